//! A typed tree of C. `rucc_sema::parse` makes one.
//!
//! A [`TranslationUnit`] owns everything, in arenas. Nodes refer to each other by 32-bit ids, with
//! which the unit is indexed: `unit[expression].ty()`. A [`List`] of ids gives a slice in the same way.
//!
//! - Every name is resolved to its [`Decl`], and every implicit conversion is an [`Expr`] of its own.
//! - A [`Type`] keeps its typedef name. [`Types`] gives its structure and its layout.
//! - An initializer's designators and elided braces are resolved: see [`InitializerList`].
//! - A label is a statement of its own, and so is each declarator. A struct, union or enum is declared
//!   just before the declaration or statement that it is written in.
//! - [`Tree::walk`] visits nodes in a loop, so a long chain of `else if` or `+` needs no stack.
//! - [`References`] ties each written name to what it means, and gives the bytes and the comments of a node.
//! - [`flow::Graph`] has the flow of control in a function.
//!
//! ```
//! use rucc_ast::{ExprKind, Node};
//!
//! let session = rucc::Session::default().with_buffer("main.c", "long half(char n) { return n / 2; }");
//! let unit = session.parse(["--target=avr"], "main.c")?;
//!
//! let quotient = unit.descendants(unit.declarations()[0]).find_map(|node| match node {
//!     Node::Expr(id) if matches!(unit[id].kind(), ExprKind::Binary(..)) => Some(unit[id].ty()),
//!     _ => None,
//! });
//! assert_eq!(unit.type_name(quotient.unwrap()), "int");
//! # Ok::<(), rucc::Error>(())
//! ```
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

#![forbid(unsafe_code)]
#![cfg_attr(
    not(feature = "tools"),
    allow(dead_code, unused_imports, reason = "what is left out uses it")
)]

#[cfg(feature = "tools")]
pub mod flow;
pub mod header;
mod id;
pub mod inspection;
mod node;
#[cfg_attr(not(feature = "tools"), path = "references/none.rs")]
mod references;
#[cfg(feature = "tools")]
mod reordering;
mod spelling;
mod types;
mod unit;
mod value;

pub use header::Header;
pub use id::{
    AsmId, DeclId, EnumId, ExprId, InitializerListId, List, RecordId, Span, StmtId, StringId,
};
pub use node::{
    Asm, AsmOperand, Attribute, BinaryOperator, Conversion, Decl, DeclKind, Designation, Element,
    Expr, ExprKind, Initializer, InitializerList, Linkage, Node, Property, Step, Stmt, StmtKind,
    StorageClass, Tree, UnaryOperator, Walk,
};
#[doc(hidden)]
pub use node::{Counts, DeclFlags, ExprFlags, Mark};
#[doc(hidden)]
pub use references::Occurrences;
#[cfg(feature = "tools")]
pub use references::{Reference, ReferenceKind, References, Role, SourceRange};
#[cfg(feature = "tools")]
pub use reordering::size_if_reordered;
pub use spelling::{Nameless, Spelled};
#[doc(hidden)]
pub use spelling::{Speller, spell, spell_declarator, spell_parameters, spell_quoted, spell_type};
#[doc(hidden)]
pub use types::{Alignment, FieldDemand, LayoutFault, Marks, RecordRules};
pub use types::{
    ArrayLength, CallingConvention, Enumeration, ExtendedType, Layout, Qualifiers, Record,
    Signature, Type, TypeKind, Types, Variety, encode,
};
pub use unit::TranslationUnit;
pub use value::{Address, AddressBase, Value};
