//! What can be read off an expression.

mod constant;
mod content;
mod fit;
mod form;
mod room;

pub(super) use constant::wrapped;
pub(super) use content::Content;
pub(crate) use room::Values;
