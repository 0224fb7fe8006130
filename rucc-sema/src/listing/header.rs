//! Reads a header for those who list its declarations or bind to them.

use rucc_ast::{Header, MacroValue};
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::{Macro, Preprocessor};

use super::evaluate::{Result, answer, expression, unless_fatal};
use super::macros::Macros;
use crate::check::{Depth, Nesting};
use crate::parse::Parser;
use crate::read::{into_unit, read};

/// Checks the declarations that `preprocessor` yields, and evaluates the macros that `is_wanted` takes.
/// It steps over the bodies of functions, and keeps only errors.
pub fn read_header(
    preprocessor: &mut Preprocessor,
    is_wanted: impl Fn(&Preprocessor, &Macro) -> bool,
) -> Header {
    let (mut parser, mut diagnostics) = read(preprocessor, Depth::Header);
    diagnostics.retain(|diagnostic| diagnostic.severity > Severity::Warning);
    let mut values = Vec::new();
    if diagnostics.is_empty() {
        let mut defined = parser.cx().unit().preprocessor().macros();
        defined.sort_by_key(|definition| definition.location);
        let mut macros = Macros::new(&defined);
        values.reserve(defined.len());
        for definition in defined.iter().filter(|it| !it.is_predefined) {
            if is_wanted(parser.cx().unit().preprocessor(), definition) {
                match evaluate(definition, &mut macros, &mut parser) {
                    Ok(value) => values.push(value),
                    Err(fatal) => {
                        diagnostics.push(fatal);
                        break;
                    }
                }
            }
        }
    }
    let tree = parser.into_checker().into_tree();
    let options = preprocessor.options();
    let unfollowed = options.flags.unfollowed(&options.target);
    Header::new(into_unit(tree, preprocessor, diagnostics), values).under(unfollowed)
}

/// An error is a fatal one.
fn evaluate(
    definition: &Macro,
    macros: &mut Macros,
    parser: &mut Parser<'_>,
) -> Result<MacroValue> {
    let tokens = macros.tokens(definition.name, parser)?;
    let value = tokens.map_err(Diagnostic::clone).and_then(|tokens| {
        let written = expression(parser, tokens, definition.location)?;
        let ty = parser.cx().type_of(written);
        Ok((ty, answer(parser.checker_mut(), written).0?.constant))
    });
    let value = unless_fatal(value)?.map_err(|reason| reason.message);
    Ok(MacroValue::new(definition.name, definition.location, value))
}
