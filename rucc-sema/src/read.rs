//! Reads a whole unit.

use rucc_ast::{TranslationUnit, Tree};
use rucc_compiler::FlagClass;
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use crate::check::Depth;
use crate::parse::{Parser, translation_unit};
use crate::report::Audience;

/// Parses and checks all that `preprocessor` yields, so nothing else should have read from it. Any language
/// but C is an error. This does not fail on bad input: ask whether the unit
/// [has errors](TranslationUnit::has_errors).
pub fn parse(preprocessor: &mut Preprocessor) -> TranslationUnit {
    let (parser, diagnostics) = read(preprocessor, Depth::Tree);
    into_unit(parser.into_checker().into_tree(), preprocessor, diagnostics)
}

pub(crate) fn into_unit(
    tree: Tree,
    preprocessor: &Preprocessor,
    diagnostics: Vec<Diagnostic>,
) -> TranslationUnit {
    let (symbols, sources) = (preprocessor.symbols().clone(), preprocessor.sources().clone());
    TranslationUnit::new(tree, symbols, sources, preprocessor.options().dialect, diagnostics)
}

/// The diagnostics that [`parse`] would give, in less time and memory. The preprocessor knows their places.
pub fn check(preprocessor: &mut Preprocessor) -> Vec<Diagnostic> {
    read(preprocessor, Depth::Verdict).1
}

pub(crate) fn read(preprocessor: &mut Preprocessor, depth: Depth) -> (Parser<'_>, Vec<Diagnostic>) {
    let options = preprocessor.options();
    // A flag of which nothing is known leaves a verdict likely, and no value sure.
    let least = if depth == Depth::Verdict { FlagClass::Layouts } else { FlagClass::Unknown };
    let unfollowed = options.flags.unfollowed(&options.target);
    let (dialect, layout_flag) = (options.dialect, unfollowed.into_iter().find(|it| it.1 >= least));
    let mut parser = Parser::new(preprocessor, depth);
    let refusal = match layout_flag {
        _ if dialect.is_cxx() => {
            "rucc preprocesses C++, and parses only C; -x c reads a file as C".to_owned()
        }
        _ if dialect.is_assembler() => {
            "rucc preprocesses assembly, and parses only C; -x c reads a file as C".to_owned()
        }
        Some((flag, _)) => format!(
            "rucc does not support '{flag}' here, since it does not know that flag's layouts"
        ),
        None => {
            translation_unit(&mut parser);
            let diagnostics = parser.cx_mut().reporter_mut().restart(Audience::Evaluation);
            return (parser, diagnostics);
        }
    };
    parser.cx_mut().reporter_mut().restart(Audience::Evaluation);
    (parser, vec![Diagnostic::error(None, refusal)])
}
