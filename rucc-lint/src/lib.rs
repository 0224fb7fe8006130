//! gcc's warnings for C, found in a typed tree: on gcc's line, and under gcc's name.
//!
//! [`Lints`] is an [`Inspector`](rucc_ast::inspection::Inspector). A `rucc::Session` runs it by itself.
//!
//! ```
//! use rucc_pp::{Cache, Dialect, Options, Preprocessor, Target};
//!
//! let mut options = Options::new(Target::from_triple("avr")?, Dialect::default());
//! options.warnings.apply("-Wall");
//! let text = "int f(int a, int b) { return a && b || !a; }";
//! let mut tokens = Preprocessor::from_text("a.c", text, options, &Cache::default())?;
//!
//! let said = rucc_sema::check_with(&mut tokens, &mut [&mut rucc_lint::Lints::of_front_end()]);
//! assert_eq!(said[0].option.as_deref(), Some("-Wparentheses"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod call;
mod declaration;
mod dispatch;
mod expression;
mod flow;
mod format;
mod rule;
mod statement;
mod view;

pub use dispatch::Lints;
