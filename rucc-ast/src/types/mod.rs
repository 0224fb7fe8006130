//! C's types on one target.
//!
//! A [`Type`] is an index into [`Types`], with qualifiers in its low bits. An entry holds its structure
//! with typedefs seen through, and its size is worked out when it is made. So nothing here recurses,
//! however long a chain of typedefs grows.

mod consulted;
mod derive;
mod encode;
mod id;
mod kind;
mod lay_out;
mod placement;
mod promote;
mod query;
mod shape;
mod table;
mod tag;

pub use encode::encode;
pub use id::{Qualifiers, Type};
pub use kind::{ArrayLength, Signature, TypeKind, Variety};
pub(crate) use placement::size_and_alignments;
pub use placement::{FieldDemand, RecordRules};
pub use rucc_compiler::{CallingConvention, ExtendedType};
pub use shape::{Layout, LayoutFault};
pub use table::{Alignment, Marks, Types};
pub use tag::{Enumeration, Record};
