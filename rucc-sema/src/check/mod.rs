//! The rules of C. The parser calls these as it reduces, and gets typed nodes back.
//!
//! [`Checker`] only owns the parts of the state. The rules are in *rooms*: each is a struct that borrows the
//! parts that it may touch, and can enter the rooms below it and no others. From the bottom:
//!
//! 1. `types/` relates types. It says nothing and builds nothing.
//! 2. `context/` has the tree and the diagnostics, and `derived/` makes the types that C can forbid.
//! 3. `expression/` builds nodes. It reads `scope/`, and changes it only to declare what is used undeclared.
//! 4. `initializer/` and `attribute/` use expressions.
//! 5. `statement/` owns the open bodies, `pragma/` what pragmas have said, and `declaration/` the scopes and tags.
//!
//! An error gives an invalid node or type, of which nothing more is said. That stops cascades.
//!
//! Sections of C23 are numbered as in its draft N3220.

/// Reports a row of the table of problems. It is true if a diagnostic was made.
macro_rules! say {
    ($cx:expr, $problem:ident, $site:expr $(, $argument:expr)*) => {{
        let (site, arguments) = ($site.into(), [$($argument.into()),*]);
        $cx.report($crate::report::Problem::$problem, site, &arguments)
    }};
}

/// Adds a row of that table as a note, if the last problem gave a diagnostic.
macro_rules! note {
    ($cx:expr, $problem:ident, $at:expr $(, $argument:expr)*) => {{
        let (at, arguments) = ($at.into(), [$($argument.into()),*]);
        $cx.note($crate::report::Problem::$problem, at, &arguments)
    }};
}

mod attribute;
mod builtin;
mod checker;
mod context;
mod declaration;
mod derived;
#[cfg(feature = "fast")]
mod effects;
mod expression;
mod initializer;
mod nesting;
mod pragma;
mod scope;
mod statement;
mod types;

pub(crate) use attribute::aligns_next_tag;
pub(crate) use checker::Checker;
pub(crate) use context::{Context, Depth, NamedTag};
pub(crate) use declaration::{
    Declarator, Derivation, OpenTag, Parameters, QualifierList, Specifiers,
};
#[cfg(feature = "fast")]
pub(crate) use effects::{Aftermath, Declared, Effects, Observer, Watched};
pub(crate) use expression::{Association, Reader};
pub(crate) use initializer::{Cursor, Storage};
pub(crate) use nesting::{Nesting, ScopeChain};
pub(crate) use scope::ScopeKind;
#[cfg(feature = "tools")]
pub use types::{Member, TypeBuilder};
