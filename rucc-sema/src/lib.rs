//! The declarations, type layouts and constants of C, as gcc has them on any target.
//!
//! A [`Unit`] reads the file-scope declarations that a [`Preprocessor`](rucc_pp::Preprocessor)
//! yields. It can then list every macro and enumerator with its value, evaluate any expression, and
//! give the layout of each struct. It never guesses: what it cannot work out has no value.
//!
//! ```
//! use rucc_lex::Dialect;
//! use rucc_pp::{Cache, Options, Preprocessor};
//! use rucc_sema::Unit;
//! use rucc_target::Target;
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

mod fault;
mod fold;
mod lexeme;
mod listing;
mod macros;
mod model;
mod pack;
mod parse;
mod scope;
mod types;
mod unit;

pub use listing::{Definition, DefinitionKind, MemberLayout, RecordLayout, Value};
pub use unit::Unit;
