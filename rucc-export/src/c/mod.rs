//! The tree as C in which every conversion is a cast and no question of type is left.
//!
//! Nothing here recurses on the tree. A node is turned into a short row of pieces, some of which are
//! its children, and those go on a stack that is worked off from the top.

/// Appends pieces, or what can be made into them, to a printer's row.
macro_rules! put {
    ($printer:expr, $($piece:expr),+ $(,)?) => {{
        $(let piece = $crate::c::piece::Piece::from($piece);
        $printer.row.push(piece);)+
    }};
}

mod attribute;
mod complement;
mod constant;
mod conversion;
mod declaration;
mod declarator;
mod expression;
mod initializer;
mod names;
mod piece;
mod prelude;
mod printer;
mod statement;
mod survey;
mod tag;

pub(crate) use printer::write;
