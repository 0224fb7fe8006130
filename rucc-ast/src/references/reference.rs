//! One written name.

use rucc_lex::{Location, Symbol};

use super::range::SourceRange;
use crate::id::DeclId;
use crate::node::Linkage;

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReferenceKind {
    /// A variable.
    Variable,
    /// A parameter. Those of two declarations of a function are apart.
    Parameter,
    /// A function.
    Function,
    /// A typedef.
    Typedef,
    /// The tag of a struct, a union or an enum.
    Tag,
    /// A member.
    Field,
    /// An enumerator.
    Enumerator,
    /// A label.
    Label,
    /// A macro. Each `#define` makes another. A name that is tested while it is not defined means the first.
    Macro,
}

/// What a name does where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Role {
    /// It defines the thing. Only a typedef can have two. Without an initializer, the first tentative definition is one.
    Definition,
    /// It declares the thing, and does not define it.
    Declaration,
    /// Any other.
    Use,
}

/// A name where it is written, with what it means there. A name in a macro's body has one for each thing that it comes to mean.
#[derive(Clone, Debug)]
pub struct Reference<'u> {
    pub(super) record: &'u Record,
    pub(super) range: SourceRange<'u>,
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) name: Symbol,
    /// Where it is spelled.
    pub(super) at: Location,
    pub(super) length: u32,
    pub(super) kind: ReferenceKind,
    pub(super) role: Role,
    pub(super) entity: u32,
    pub(super) declaration: Option<DeclId>,
    pub(super) linkage: Linkage,
    pub(super) is_builtin: bool,
    pub(super) is_pasted: bool,
}

impl<'u> Reference<'u> {
    /// The name.
    pub fn name(&self) -> Symbol {
        self.record.name
    }

    /// Where it is spelled.
    pub fn location(&self) -> Location {
        self.record.at
    }

    /// Its bytes in the real file.
    pub fn range(&self) -> &SourceRange<'u> {
        &self.range
    }

    /// What it stands for.
    pub fn kind(&self) -> ReferenceKind {
        self.record.kind
    }

    /// What it does there.
    pub fn role(&self) -> Role {
        self.record.role
    }

    /// A number that all references to one thing in this unit share. They count up from zero.
    pub fn entity(&self) -> u32 {
        self.record.entity
    }

    /// The first declaration of the thing, unless it is a macro.
    pub fn declaration(&self) -> Option<DeclId> {
        self.record.declaration
    }

    /// The thing's linkage.
    pub fn linkage(&self) -> Linkage {
        self.record.linkage
    }

    /// Whether the compiler or its flags declare the thing.
    pub fn is_builtin(&self) -> bool {
        self.record.is_builtin
    }

    /// Whether `##` made the name. Its [range](Self::range) is then that of a token that it was made from, or near one.
    pub fn is_pasted(&self) -> bool {
        self.record.is_pasted
    }
}
