//! Reads a whole unit.

use rucc_ast::inspection::Inspector;
use rucc_ast::{Occurrences, TranslationUnit, Tree};
use rucc_compiler::FlagClass;
use rucc_lex::Diagnostic;
use rucc_pp::{Options, Preprocessor};

use crate::check::Depth;
use crate::parse::{Parser, translation_unit};
use crate::report::Audience;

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
