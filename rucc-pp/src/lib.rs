//! A C and C++ preprocessor that matches gcc, for any target on any host.
//!
//! ```
//! use rucc_pp::{Cache, Dialect, Options, Preprocessor, Target};
//!
//! let options = Options::new(Target::from_triple("i686-linux-gnu")?, Dialect::default());
//! let text = "#include <limits.h>\nLONG_MAX";
//! let mut unit = Preprocessor::from_text("main.c", text, options, &Cache::default())?;
//! let token = unit.next_token().unwrap();
//! assert_eq!(unit.spelling(token.symbol), b"0x7fffffffL");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

#![forbid(unsafe_code)]

mod afterwards;
mod builtin_headers;
mod cache;
mod condition;
mod directive;
mod event;
mod expand;
mod features;
mod file_system;
mod include;
mod item;
mod limits;
mod macros;
mod make;
mod names;
mod options;
mod padding;
mod piece;
mod predefined;
mod preprocessor;
mod print;
mod replay;
mod report;
mod unit;

pub use afterwards::{ExpandedText, Macro};
pub use cache::Cache;
pub use file_system::{Disk, FileContent, FileSystem, MemoryFiles, normalized};
pub use item::Item;
pub use limits::{Limit, Limits};
pub use make::{Inclusion, MakeRule};
pub use options::{Folder, MacroEdit, MissingHeaders, Options, Prelude, SearchPath};
pub use predefined::{CodeGeneration, CompilerFlags, Contradiction, FlagEffect, check_predefines};
pub use preprocessor::Preprocessor;
pub use print::{Definitions, PrintOptions};

#[doc(no_inline)]
pub use rucc_lex::Dialect;
#[doc(no_inline)]
pub use rucc_target::Target;
