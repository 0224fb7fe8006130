//! A compiler's flags, for a program that needs more than [`Session::open`](crate::Session::open).
//!
//! [`Flags`] holds all that decides what a unit means. What to make of the unit, and where to put that, is
//! the program's business, and it can read [flags of its own](OwnFlags) from the same words:
//!
//! ```
//! use rucc::flags::{Action, Flag, Flags, Form, OwnFlags, Purpose};
//!
//! struct Depth(u32);
//!
//! impl OwnFlags for Depth {
//!     fn table() -> impl Iterator<Item = &'static Flag<Self>> {
//!         static SET: Flag<Depth> = Flag::new(&["--depth"], Form::Long("N"), "How far to look",
//!             Action::Check(|depth, argument| argument.number("a number").map(|it| depth.0 = it)));
//!         std::iter::once(&SET)
//!     }
//! }
//!
//! let (mut flags, mut depth) = (Flags::default(), Depth(0));
//! flags.read(&["--target=avr", "--depth", "3", "a.c"].map(Vec::from), &mut depth)?;
//! let inputs = flags.take_inputs();
//! let setup = rucc::Session::default().configure(&flags, &inputs[0], Purpose::Values)?;
//! assert_eq!((depth.0, setup.options().target.int.size), (3, 2));
//! # Ok::<(), rucc::Error>(())
//! ```

// `table` lists the flags, and `parse` matches words against it. Each group of `Flags` has a file with what
// it does to a unit, and `setup` puts those in order.

mod argument;
mod code;
mod compiler;
mod configuration;
#[cfg(feature = "tools")]
mod entry;
mod flag;
mod folders;
mod groups;
mod input;
mod kind;
mod language;
mod long;
mod macros;
mod microsoft;
mod native;
mod origin;
mod parse;
mod passed_over;
mod precedence;
mod purpose;
mod response;
mod setup;
mod table;
#[cfg_attr(not(feature = "tools"), path = "unadvised.rs")]
mod unknown;
mod warnings;

pub use argument::{Argument, Word};
#[cfg(feature = "tools")]
pub use entry::Reading;
pub use flag::{Action, Flag, Form, OwnFlags};
pub use groups::Flags;
pub use input::Input;
pub use kind::SourceKind;
pub(crate) use passed_over::PassedOver;
pub use purpose::Purpose;
pub use response::split_for_windows;
pub use setup::Setup;
pub use table::Topic;
