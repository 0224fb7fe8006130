//! Types as C spells them. One printer of declarators serves messages, listings, plain C and wrappers.

mod declarator;
mod text;

pub use declarator::{Speller, spell_declarator, spell_parameters};
pub use text::{Nameless, Spelled, spell, spell_quoted, spell_type};
