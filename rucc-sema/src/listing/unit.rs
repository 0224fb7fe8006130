//! A unit whose declarations have been read, and of which constants can be asked.

use std::fmt;

use rucc_ast::header::{Definition, Header};
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::{Macro, Preprocessor};

use super::macros::Macros;
use crate::check::Depth;
use crate::parse::Parser;
use crate::read::{into_unit, read, refusal};

/// Reads a [`Unit`] strictly, and keeps all of it: the tree of its declarations, and the macros that `is_wanted` takes.
/// It is asked of the predefined ones too.
///
/// A declaration that cannot be read is an error here, and there are no warnings.
pub fn read_header(
    preprocessor: &mut Preprocessor,
    is_wanted: impl Fn(&Preprocessor, &Macro) -> bool,
) -> Header {
    let mut unit = Unit::at_depth(preprocessor, Depth::Header);
    unit.diagnostics.retain(|diagnostic| diagnostic.severity > Severity::Warning);
    let mut macros = Vec::new();
    if !unit.has_errors() {
        let mut defined = unit.preprocessor().macros();
        rucc_base::sort_by(&mut defined, |a, b| a.location.cmp(&b.location));
        match unit.macros(&defined, is_wanted) {
            Ok(evaluated) => macros = evaluated,
            Err(fatal) => unit.diagnostics.push(fatal),
        }
    }
    let (tree, diagnostics) = (unit.parser.into_checker().into_tree(), unit.diagnostics);
    let options = preprocessor.options();
    Header::new(
        into_unit(tree, preprocessor, diagnostics, None),
        macros,
        options.flags.unfollowed(&options.target),
    )
}

/// A translation unit of C whose declarations have been read.
///
/// It borrows its preprocessor, which has the macros and the meaning of each [`Location`](rucc_lex::Location).
pub struct Unit<'a> {
    pub(super) parser: Parser<'a>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// Whether its language or its flags kept it from being read, so that not even `sizeof(int)` is known.
    pub(super) is_refused: bool,
}

impl fmt::Debug for Unit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unit").finish_non_exhaustive()
    }
}

impl<'a> Unit<'a> {
    /// Reads all that `preprocessor` yields, so nothing else should have read from it. Any language
    /// but C is an error. This does not fail on bad input: look at [`Self::diagnostics`] afterwards.
    pub fn read(preprocessor: &'a mut Preprocessor) -> Self {
        Self::at_depth(preprocessor, Depth::Declarations)
    }

    fn at_depth(preprocessor: &'a mut Preprocessor, depth: Depth) -> Self {
        let is_refused = refusal(preprocessor.options(), depth).is_some();
        let (parser, diagnostics) = read(preprocessor, depth, &mut []);
        Self { parser, diagnostics, is_refused }
    }

    /// The preprocessor's diagnostics, a warning for each declaration that could not be read, and an error
    /// for each false `_Static_assert`.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether any diagnostic is an error. If so, no value is to be trusted.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity > Severity::Warning)
    }

    /// The preprocessor that the unit was read from.
    pub fn preprocessor(&self) -> &Preprocessor {
        self.parser.cx().unit().preprocessor()
    }

    /// Evaluates those of the macros `defined` that are wanted.
    pub(super) fn macros(
        &mut self,
        defined: &[Macro],
        mut is_wanted: impl FnMut(&Preprocessor, &Macro) -> bool,
    ) -> Result<Vec<Definition>, Diagnostic> {
        let (mut macros, mut list) = (Macros::new(defined), Vec::with_capacity(defined.len()));
        for definition in defined {
            if is_wanted(self.preprocessor(), definition) {
                list.push(macros.evaluate(definition, &mut self.parser)?);
            }
        }
        Ok(list)
    }
}
