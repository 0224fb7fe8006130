//! This stands in for the folder without the feature `fast`.

use rucc_ast::inspection::Inspector;
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

pub(crate) fn check_as_one_of_many(
    _: &mut Preprocessor,
    _: &mut [&mut dyn Inspector],
) -> Option<Vec<Diagnostic>> {
    None
}
