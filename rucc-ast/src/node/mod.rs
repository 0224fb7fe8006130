//! The nodes, and the arenas that hold them.

mod attribute;
mod declaration;
mod expression;
mod initializer;
mod property;
#[cfg(feature = "tools")]
mod salvage;
mod statement;
mod tree;
mod walk;

pub use attribute::Attribute;
pub use declaration::{Decl, DeclFlags, DeclKind, Linkage, StorageClass};
pub use expression::{BinaryOperator, Conversion, Expr, ExprFlags, ExprKind, UnaryOperator};
pub use initializer::{Designation, Element, Initializer, InitializerList};
pub use property::Property;
pub use statement::{Asm, AsmOperand, Stmt, StmtKind};
pub use tree::{Counts, Mark, Tree};
pub use walk::{Node, Step, Walk};
