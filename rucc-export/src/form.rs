//! The forms, and the one way in to them.

use std::io::{self, BufWriter, Write};

use rucc_ast::{DeclId, TranslationUnit};

use crate::color::Color;
use crate::{c, outline};

/// What a tree is printed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// An indented tree for people, with types, values, conversions and places.
    Text(Color),
    /// One JSON document, with tables of nodes, types, macro expansions and files.
    Json,
    /// Preprocessed GNU C with the same behaviour, in which conversions are casts, and `sizeof`,
    /// `_Generic`, `typeof` and their like are resolved.
    C,
}

/// Prints `declarations`, which are some or all of [`unit.declarations()`](rucc_ast::Tree::declarations).
///
/// # Errors
///
/// Those of `out`. A unit that [has errors](TranslationUnit::has_errors) cannot be printed as
/// [`Form::C`], and gives [`io::ErrorKind::InvalidInput`]. So does a construct that plain C cannot say
/// faithfully, with a located `rucc_lex::Diagnostic` as the inner error. Nothing is written then.
pub fn write(
    unit: &TranslationUnit,
    declarations: &[DeclId],
    form: Form,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match form {
        Form::Text(color) => outline::write_text(unit, declarations, color, &mut out),
        Form::Json => outline::write_json(unit, declarations, &mut out),
        Form::C if unit.has_errors() => {
            Err(io::Error::new(io::ErrorKind::InvalidInput, "a unit with errors has no plain C"))
        }
        Form::C => c::write(unit, declarations, &mut out),
    }?;
    out.flush()
}
