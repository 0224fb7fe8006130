//! Parses and checks a whole program.

use rucc_ast::TranslationUnit;
use rucc_ast::inspection::Inspector;
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::Preprocessor;

use crate::check::Depth;
use crate::read::{into_unit, read, refusal};
use crate::share::check_as_one_of_many;

/// Parses and checks all that `preprocessor` yields, so nothing else should have read from it. Any language
/// but C is an error. This does not fail on bad input: ask whether the unit
/// [has errors](TranslationUnit::has_errors).
pub fn parse(preprocessor: &mut Preprocessor) -> TranslationUnit {
    parse_with(preprocessor, &mut [])
}

/// As [`parse`], with the warnings of `inspectors` too, such as those of the crate `rucc-lint`.
pub fn parse_with(
    preprocessor: &mut Preprocessor,
    inspectors: &mut [&mut dyn Inspector],
) -> TranslationUnit {
    preprocessor.outlive_missing_headers();
    let (mut parser, diagnostics) = read(preprocessor, Depth::Tree, inspectors);
    let (mut noted, mut tree) =
        (parser.cx_mut().take_occurrences(), parser.into_checker().into_tree());
    if diagnostics.iter().any(|it| it.severity > Severity::Warning) {
        tree.salvage_operands(preprocessor.sources());
    }
    if let Some((noted, mentions)) = noted.as_mut().zip(preprocessor.mentions()) {
        noted.macros.extend(mentions.names().map(|it| (it.name, it.at, it.definition)));
        noted.calls.extend(mentions.calls());
    }
    into_unit(tree, preprocessor, diagnostics, noted)
}

/// The diagnostics that [`parse`] would give, in less time and memory. The preprocessor knows their places.
pub fn check(preprocessor: &mut Preprocessor) -> Vec<Diagnostic> {
    check_with(preprocessor, &mut [])
}

/// As [`check`], with the warnings of `inspectors` too.
pub fn check_with(
    preprocessor: &mut Preprocessor,
    inspectors: &mut [&mut dyn Inspector],
) -> Vec<Diagnostic> {
    let is_readable = refusal(preprocessor.options(), Depth::Verdict).is_none();
    let shared = is_readable.then(|| check_as_one_of_many(preprocessor, inspectors)).flatten();
    shared.unwrap_or_else(|| read(preprocessor, Depth::Verdict, inspectors).1)
}
