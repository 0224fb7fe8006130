//! A unit whose declarations have been read, and of which constants can be asked.

use rucc_ast::header::{Definition, DefinitionKind, Header, LinkedAddress, RecordLayout, Value};
use rucc_ast::{DeclId, DeclKind};
use rucc_lex::{Diagnostic, Location, Severity, Symbol};
use rucc_pp::{Macro, Preprocessor};

use super::evaluate::{self, lexemes, reading, with_value};
use super::macros::Macros;
use crate::check::{Depth, Nesting};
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
        defined.sort_by_key(|definition| definition.location);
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
/// It borrows its preprocessor, which has the macros and the meaning of each [`Location`].
#[derive(Debug)]
pub struct Unit<'a> {
    parser: Parser<'a>,
    diagnostics: Vec<Diagnostic>,
    /// Whether its language or its flags kept it from being read, so that not even `sizeof(int)` is known.
    is_refused: bool,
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

    /// The enumerators, and the macros at the end of the unit that are not predefined, in the order
    /// of their definitions. Only the names that `is_wanted` takes are evaluated.
    ///
    /// # Errors
    /// If a macro passes one of the [`Limits`](rucc_pp::Limits).
    pub fn definitions(
        &mut self,
        mut is_wanted: impl FnMut(&str) -> bool,
    ) -> Result<Vec<Definition>, Diagnostic> {
        let mut is_wanted = |unit: &Preprocessor, name| {
            is_wanted(&String::from_utf8_lossy(unit.symbols().spelling(name)))
        };
        let macros = self.macros(&self.preprocessor().macros(), |unit, it| {
            !it.is_predefined && is_wanted(unit, it.name)
        })?;
        let mut list: Vec<_> =
            macros.into_iter().map(|it| (self.parser.macro_position(it.symbol()), it)).collect();
        for (position, enumerator) in self.parser.enumerators().to_vec() {
            if self.parser.cx()[enumerator]
                .name()
                .is_some_and(|it| is_wanted(self.preprocessor(), it))
            {
                list.extend(self.enumerator(enumerator).map(|it| (Some(position), it)));
            }
        }
        list.sort_by_key(|&(position, _)| position);
        Ok(list.into_iter().map(|(_, definition)| definition).collect())
    }

    /// Evaluates `expression` as if it stood after the unit. It may use any macro and any type.
    ///
    /// # Errors
    /// If it is not a constant, or passes one of the [`Limits`](rucc_pp::Limits).
    pub fn evaluate(&mut self, expression: impl AsRef<[u8]>) -> Result<Value, Diagnostic> {
        self.examine(expression).value
    }

    /// The address that `expression` is, if the linker fills it in. [`Self::evaluate`] has no value for those.
    pub fn address(&mut self, expression: impl AsRef<[u8]>) -> Option<LinkedAddress> {
        self.examine(expression).address().cloned()
    }

    /// All that is known of `expression`, from one reading, which may count or declare something.
    pub fn examine(&mut self, expression: impl AsRef<[u8]>) -> Definition {
        let expanded =
            self.parser.cx_mut().unit_mut().preprocessor_mut().expand(expression.as_ref());
        let origin = expanded.tokens.first().map(|token| token.location);

        let tokens = match origin {
            _ if self.is_refused => Err(self.diagnostics[0].clone()),
            Some(origin) => lexemes(expanded, origin, &mut self.parser),
            None => {
                let error =
                    expanded.diagnostics.into_iter().find(|it| it.severity > Severity::Warning);
                Err(error.unwrap_or_else(|| Diagnostic::error(None, "the expression is empty")))
            }
        };
        let (tokens, origin) = (
            tokens.as_deref().map_err(Diagnostic::clone),
            origin.unwrap_or(Location::from_bits(0)),
        );
        evaluate::definition(
            &mut self.parser,
            (Symbol::EMPTY, DefinitionKind::Expression),
            tokens,
            origin,
        )
    }

    /// The complete structs and unions at file scope, in order: those with a tag, those that a typedef
    /// names as they are, and the types of their members.
    pub fn records(&self) -> Vec<RecordLayout> {
        reading(self.parser.cx()).records()
    }

    /// Evaluates those of the macros `defined` that are wanted.
    fn macros(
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

    fn enumerator(&mut self, enumerator: DeclId) -> Option<Definition> {
        let checker = self.parser.checker_mut();
        let node = checker.cx()[enumerator];
        let DeclKind::Enumerator { value, .. } = node.kind() else { return None };
        let location = checker.cx().unit().sources().use_location(node.location());
        let checked = match checker.cx().tree().value(value) {
            Some(_) if checker.is_barred(enumerator) => {
                Err(Diagnostic::error(location, "it is unavailable"))
            }
            Some(_) => with_value(checker, value),
            None => Err(evaluate::lost(location)),
        };
        reading(checker.cx()).enumerator(enumerator, location, checked)
    }
}
