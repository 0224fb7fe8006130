//! From tokens to a value, or to the reason why there is none.

use rucc_ast::header::{Definition, DefinitionKind, Reading};
use rucc_ast::{ExprId, Type};
use rucc_lex::{Diagnostic, Location, Severity, Symbol, Token};
use rucc_pp::ExpandedText;

use crate::check::{Checker, Context, Nesting};
use crate::parse::{Parser, lone_expression};
use crate::report::Audience;
use crate::token::Lexeme;

pub(super) type Result<T> = std::result::Result<T, Diagnostic>;

/// Lets a fatal error through, and keeps any other as a result.
pub(super) fn unless_fatal<T>(result: Result<T>) -> Result<Result<T>> {
    match result {
        Err(fatal) if fatal.severity == Severity::Fatal => Err(fatal),
        result => Ok(result),
    }
}

/// The tokens of an expansion that can be a constant. `origin` is what was expanded.
pub(super) fn lexemes(
    expanded: ExpandedText,
    origin: Location,
    parser: &mut Parser<'_>,
) -> Result<Vec<Lexeme>> {
    let mut gravest: Option<&Diagnostic> = None;
    for said in &expanded.diagnostics {
        if said.severity >= gravest.map_or(Severity::Error, |it| it.severity) {
            gravest = Some(said);
        }
    }
    match gravest {
        Some(error) => {
            Err(Diagnostic::new(error.severity, error.location.unwrap_or(origin), &error.message))
        }
        None if expanded.depends_on_place => {
            Err(Diagnostic::error(origin, "it depends on where or when it is expanded"))
        }
        None => Ok(classified(&expanded.tokens, parser)),
    }
}

/// Reads `tokens` as an expression after the unit. `origin` stands in if there are none.
pub(super) fn expression(
    parser: &mut Parser<'_>,
    tokens: &[Lexeme],
    origin: Location,
) -> Result<ExprId> {
    if tokens.is_empty() {
        return Err(Diagnostic::error(origin, "it expands to nothing"));
    }
    let expression = lone_expression(parser, tokens);
    let cx = parser.cx_mut();
    match cx.reporter_mut().restart(Audience::Evaluation).into_iter().max_by_key(|it| it.severity) {
        Some(error) => Err(error),
        None => {
            expression.filter(|&it| cx.type_of(it) != Type::INVALID).ok_or_else(|| lost(origin))
        }
    }
}

/// `written`, and the same as a value.
pub(super) fn with_value(checker: &mut Checker<'_>, written: ExprId) -> Result<[ExprId; 2]> {
    let value = checker.needing_constant(true, |checker| checker.operands().value_of(written));
    checker
        .cx_mut()
        .reporter_mut()
        .restart(Audience::Evaluation)
        .pop()
        .map_or(Ok([written, value]), Err)
}

/// What `tokens` are worth, as the definition of `name` at `origin`. Their nodes are forgotten afterwards.
pub(super) fn definition(
    parser: &mut Parser<'_>,
    (name, kind): (Symbol, DefinitionKind),
    tokens: Result<&[Lexeme]>,
    origin: Location,
) -> Definition {
    let mark = parser.cx().tree().mark();
    let written = tokens.and_then(|tokens| expression(parser, tokens, origin));
    // Such a type refers to the nodes of its lengths.
    let is_kept = written
        .as_ref()
        .is_ok_and(|&it| parser.cx().types().is_variably_modified(parser.cx().type_of(it)));
    let checked = written.and_then(|it| with_value(parser.checker_mut(), it));
    let definition = reading(parser.cx()).definition(name, kind, origin, checked);
    if !is_kept {
        parser.cx_mut().tree_mut().forget_code(mark);
    }
    definition
}

pub(super) fn reading<'c>(cx: &'c Context<'_>) -> Reading<'c> {
    Reading::new(cx.tree(), cx.unit().symbols())
}

pub(super) fn lost(at: Location) -> Diagnostic {
    Diagnostic::error(at, "it depends on something that could not be read")
}

pub(super) fn classified(tokens: &[Token], parser: &mut Parser<'_>) -> Vec<Lexeme> {
    let mut lexemes = Vec::with_capacity(tokens.len());
    for &token in tokens {
        if let Some(lexeme) = parser.classify(token) {
            lexemes.push(lexeme);
        }
    }
    lexemes
}
