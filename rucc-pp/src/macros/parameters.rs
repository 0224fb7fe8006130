//! The parameter list of a function-like macro.

use foldhash::HashSet;
use rucc_lex::{CStandard, Concern, CxxStandard, Lexer, Punctuator, Token, TokenKind, Warning};

use super::definition::{MacroKind, Span};
use super::replacement::FEW;
use super::table::MacroTable;
use crate::names;
use crate::report::Reporter;
use crate::settings::Settings;
use crate::spelling::quote;

/// Reads the list after its `(` into the table. Returns `None` after an error.
pub(crate) fn read_parameters(
    lexer: &mut Lexer,
    macros: &mut MacroTable,
    settings: &Settings,
    reporter: &mut Reporter,
) -> Option<(MacroKind, Span)> {
    let start = macros.parameter_pool.len();
    let mut many = HashSet::default();
    let mut after_name = false;
    let mut kind = MacroKind::Function;
    loop {
        let token = lexer.next_in_line(macros);
        let parameters = &macros.parameter_pool[start..];
        let name = match token.punctuator() {
            _ if token.kind == TokenKind::Comment => continue,
            Some(Punctuator::RightParen) if after_name || parameters.is_empty() => {
                return Some((kind, Span::new(start, start + parameters.len())));
            }
            _ if kind == MacroKind::Variadic => {
                return refuse(token, "')' after '...'", macros, reporter);
            }
            Some(Punctuator::Comma) if after_name => {
                after_name = false;
                continue;
            }
            Some(Punctuator::Ellipsis) => {
                kind = MacroKind::Variadic;
                let pedantic = Concern::Extension(Some(Warning::VariadicMacros));
                if after_name {
                    reporter.report(pedantic, token.location, || {
                        "naming the variable arguments is an extension".into()
                    });
                    continue;
                }
                if !settings.dialect().is_since(CStandard::C99, CxxStandard::Cxx11) {
                    reporter.report(pedantic, token.location, || {
                        "variadic macros need C99 or C++11".into()
                    });
                }
                names::VA_ARGS
            }
            _ if after_name => return refuse(token, "',' or ')'", macros, reporter),
            _ if token.kind != TokenKind::Identifier || settings.is_operator_name(token.symbol) => {
                return refuse(token, "a parameter's name", macros, reporter);
            }
            _ => {
                if macros.is_suspect(token.symbol) {
                    macros.check_name(token, settings.dialect(), reporter);
                }
                token.symbol
            }
        };
        let is_repeated = parameters.iter().take(FEW).any(|&earlier| earlier == name);
        if is_repeated || (parameters.len() >= FEW && !many.insert(name)) {
            reporter.error(
                token.location,
                format!("there is already a parameter {}", quote(macros.spelling(name))),
            );
            return None;
        }
        macros.parameter_pool.push(name);
        after_name = true;
    }
}

#[cold]
fn refuse(
    found: Token,
    expected: &str,
    macros: &MacroTable,
    reporter: &mut Reporter,
) -> Option<(MacroKind, Span)> {
    reporter.error(
        found.location,
        format!("expected {expected}, found {}", macros.describe(found.symbol)),
    );
    None
}
