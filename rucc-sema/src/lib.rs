//! The front end of C: from a preprocessor's tokens to a typed tree, checked as gcc checks it, for any target.
//!
//! [`parse`] gives the tree, and [`check`] only the diagnostics.
//!
//! ```
//! use rucc_ast::DeclKind;
//! use rucc_pp::{Cache, Dialect, Options, Preprocessor, Target};
//!
//! let text = "typedef unsigned long size; size twice(size n) { return 2 * n; }";
//! let options = Options::new(Target::from_triple("x86_64-linux-gnu")?, Dialect::default());
//! let unit = rucc_sema::parse(&mut Preprocessor::from_text("a.c", text, options, &Cache::default())?);
//!
//! let twice = unit.declarations()[1];
//! assert!(matches!(unit[twice].kind(), DeclKind::Function { body: Some(_), .. }));
//! assert_eq!(unit.type_name(unit[twice].ty()), "size (size)");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Unit`] is for a header's constants. It steps over function bodies, and can then list every macro and
//! enumerator with its value, evaluate any expression, and give the layout of each struct. It never guesses:
//! what it cannot work out has no value. [`read_header`] keeps such a unit whole, with its tree, for listings and bindings.
//!
//! ```
//! use rucc_pp::{Cache, Dialect, Options, Preprocessor, Target};
//! use rucc_sema::Unit;
//!
//! let text = "struct event { char kind; double time; };\n#define EVENT_SIZE sizeof(struct event)";
//! let options = Options::new(Target::from_triple("i686-linux-gnu")?, Dialect::default());
//! let mut preprocessor = Preprocessor::from_text("event.h", text, options, &Cache::default())?;
//! let mut unit = Unit::read(&mut preprocessor);
//!
//! let size = unit.definitions(|name| name == "EVENT_SIZE")?.remove(0).value?;
//! assert_eq!((size.type_name(), size.to_string()), ("unsigned int".into(), "12".into()));
//! assert_eq!(unit.evaluate("EVENT_SIZE / 8.0")?.to_string(), "1.5");
//! assert_eq!(unit.records()[0].members[1].bit_offset, 32);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "fast"), allow(dead_code, unused_imports, reason = "sharing uses them"))]

#[macro_use]
mod check;
mod fold;
mod listing;
mod parse;
#[cfg(feature = "tools")]
mod program;
mod read;
mod report;
#[cfg(feature = "tools")]
#[cfg_attr(not(feature = "fast"), path = "share/alone.rs")]
mod share;
mod token;
mod words;

#[cfg(feature = "tools")]
pub use check::{Member, TypeBuilder};
pub use listing::{Unit, read_header};
#[cfg(feature = "tools")]
pub use program::{check, check_with, parse, parse_with};
pub use rucc_ast::header::{
    Definition, DefinitionKind, LinkedAddress, MemberLayout, RecordLayout, Register, Value,
};
