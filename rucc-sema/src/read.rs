//! Reads a whole unit.

use rucc_ast::inspection::Inspector;
use rucc_ast::{Occurrences, TranslationUnit, Tree};
use rucc_compiler::FlagClass;
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::{Options, Preprocessor};

use crate::check::Depth;
use crate::parse::{Parser, translation_unit};
use crate::report::Audience;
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

pub(crate) fn into_unit(
    tree: Tree,
    preprocessor: &Preprocessor,
    diagnostics: Vec<Diagnostic>,
    noted: Option<Occurrences>,
) -> TranslationUnit {
    let (symbols, sources) = (preprocessor.symbols().clone(), preprocessor.sources().clone());
    let Options { dialect, spare_core, .. } = *preprocessor.options();
    TranslationUnit::new(tree, symbols, sources, (dialect, spare_core), diagnostics, noted)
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

pub(crate) fn read<'a>(
    preprocessor: &'a mut Preprocessor,
    depth: Depth,
    inspectors: &mut [&mut dyn Inspector],
) -> (Parser<'a>, Vec<Diagnostic>) {
    let refusal = refusal(preprocessor.options(), depth);
    let mut parser = Parser::new(preprocessor, depth);
    if refusal.is_none() {
        translation_unit(&mut parser, inspectors);
    }
    let said = parser.cx_mut().reporter_mut().restart(Audience::Evaluation);
    (parser, refusal.map_or(said, |why| vec![Diagnostic::error(None, why)]))
}

/// Why a unit cannot be read at all.
pub(crate) fn refusal(options: &Options, depth: Depth) -> Option<String> {
    if options.dialect.is_cxx() || options.dialect.is_assembler() {
        let language = if options.dialect.is_cxx() { "C++" } else { "assembly" };
        return Some(format!(
            "rucc preprocesses {language}, and parses only C; -x c reads a file as C"
        ));
    }
    // A flag of which nothing is known leaves a verdict likely, and no value sure.
    let least = if depth == Depth::Verdict { FlagClass::Layouts } else { FlagClass::Unknown };
    let flag = options.flags.first_unfollowed(&options.target, least)?;
    Some(format!("rucc does not support '{flag}' here, since it does not know that flag's layouts"))
}
