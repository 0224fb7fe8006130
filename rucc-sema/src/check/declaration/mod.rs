//! Declarations: from specifiers and a declarator to a type, and from that to a name in its scope.

mod block_literal;
#[cfg(feature = "tools")]
mod bounds;
mod declarator;
mod declare;
#[cfg(feature = "tools")]
mod enum_mismatch;
mod enumeration;
mod function;
mod overload;
#[cfg(feature = "tools")]
mod padding;
mod parameters;
mod record;
mod redeclare;
#[cfg_attr(not(feature = "tools"), path = "unwarned.rs")]
mod shadow;
mod skim;
mod specifiers;
mod specify;
mod tag;
mod underspecified;
mod unit_end;

pub(crate) use declarator::{Declarator, Derivation, Parameters};
pub(super) use declarator::{Declarators, Prototypes};
pub(super) use declare::Declarations;
pub(super) use function::Head;
pub(super) use skim::Skim;
pub(crate) use specifiers::{QualifierList, Specifiers};
pub(super) use specify::Specifying;
pub(crate) use tag::OpenTag;
pub(super) use tag::{OpenTags, Tags};
