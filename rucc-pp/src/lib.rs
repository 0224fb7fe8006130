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
#![cfg_attr(
    not(feature = "print"),
    allow(dead_code, unused_imports, reason = "the printer and replay use them")
)]

mod builtin_headers;
mod cache;
mod condition;
mod counter;
mod directive;
mod expand;
mod feed;
mod file_system;
mod include;
mod input;
mod item;
mod journal;
mod limits;
mod line;
mod macros;
#[cfg(feature = "tools")]
mod make;
#[cfg_attr(not(feature = "tools"), path = "unmentioned.rs")]
mod mentions;
mod names;
#[cfg(feature = "print")]
pub mod observe;
mod options;
mod output;
mod padding;
mod path;
mod piece;
mod predefines;
mod preprocessor;
#[cfg(feature = "print")]
mod print;
#[cfg(feature = "fast")]
mod replay;
mod report;
mod settings;
mod spelling;
mod store;
#[cfg_attr(not(feature = "fast"), path = "supply/at_hand.rs")]
mod supply;
mod trail;
mod unit;

pub use cache::Cache;
pub use feed::{Aside, Feed};
pub use file_system::{Disk, FileContent, FileSystem, normalized};
pub use include::{IncludeEdge, Inclusion};
pub use item::Item;
pub use limits::{Limit, Limits};
pub use options::{Folder, MacroEdit, MissingHeaders, Options, Prelude, SearchPath, SpareCore};
pub use path::PathBytes;
pub use predefines::{Contradiction, check_predefines};
pub use preprocessor::Preprocessor;
#[cfg(feature = "print")]
pub use print::{Definitions, PrintOptions};
pub use supply::Supply;
pub use unit::{ExpandedText, Macro};
#[cfg(feature = "tools")]
pub use {file_system::MemoryFiles, make::MakeRule};

#[cfg(feature = "tools")]
pub use mentions::{Mention, Mentions};
#[cfg(feature = "fast")]
#[doc(hidden)]
pub use replay::{Run, Transcript};
#[doc(no_inline)]
pub use rucc_compiler::{CodeGeneration, CompilerFlags, FlagClass, FlagEffect};
#[doc(no_inline)]
pub use rucc_lex::Dialect;
#[doc(no_inline)]
pub use rucc_target::Target;
