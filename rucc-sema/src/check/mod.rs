//! The rules of C. The parser calls these as it reduces, and gets typed nodes back.
//!
//! An error gives an invalid node or type, of which nothing more is said. That stops cascades.

/// Reports a row of the table of problems. It is true if a diagnostic was made.
macro_rules! say {
    ($checker:expr, $problem:ident, $site:expr $(, $argument:expr)*) => {{
        let (site, arguments) = ($site.into(), [$($argument.into()),*]);
        $checker.report($crate::report::Problem::$problem, site, &arguments)
    }};
}

/// Adds a row of that table as a note, if the last problem gave a diagnostic.
macro_rules! note {
    ($checker:expr, $problem:ident, $at:expr $(, $argument:expr)*) => {{
        let (at, arguments) = ($at.into(), [$($argument.into()),*]);
        $checker.note($crate::report::Problem::$problem, at, &arguments)
    }};
}

mod asm;
mod attribute;
mod body;
mod builtin;
mod checker;
mod declaration;
mod expression;
mod initializer;
mod overloads;
mod pack;
mod pragma;
mod pragma_state;
mod scope;
mod statement;
mod tags;
mod types;

pub(crate) use checker::{Checker, Depth};
pub(crate) use declaration::{Declarator, Derivation, Parameters, Specifiers, Storage};
pub(crate) use expression::Association;
pub(crate) use initializer::Cursor;
pub(crate) use scope::ScopeKind;
