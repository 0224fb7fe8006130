//! A unit whose declarations have been read, and of which constants can be asked.

use rucc_ast::{DeclId, DeclKind};
use rucc_lex::{Diagnostic, Location, Severity};
use rucc_pp::Preprocessor;

use super::data::{Definition, DefinitionKind, LinkedAddress, Place, RecordLayout, Value};
use super::evaluate::{self, Answer, answer, declared_type, lexemes, text, unless_fatal};
use super::macros::Macros;
use super::records::records;
use crate::check::{Depth, Nesting};
use crate::parse::Parser;
use crate::read::read;

/// A translation unit of C whose declarations have been read.
///
/// It borrows its preprocessor, which has the macros and the meaning of each [`Location`].
#[derive(Debug)]
pub struct Unit<'a> {
    parser: Parser<'a>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Unit<'a> {
    /// Reads all that `preprocessor` yields, so nothing else should have read from it. Any language
    /// but C is an error. This does not fail on bad input: look at [`Self::diagnostics`] afterwards.
    pub fn read(preprocessor: &'a mut Preprocessor) -> Self {
        let (parser, diagnostics) = read(preprocessor, Depth::Declarations);
        Self { parser, diagnostics }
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
        let defined = self.preprocessor().macros();
        let own = defined
            .iter()
            .filter(|it| !it.is_predefined)
            .map(|it| (text(self.parser.cx(), it.name), it));
        let wanted: Vec<_> = own.filter(|(name, _)| is_wanted(name)).collect();
        let (mut list, mut macros) = (Vec::with_capacity(wanted.len()), Macros::new(&defined));
        for (name, definition) in wanted {
            let (value, place) = macros.evaluate(definition.name, &mut self.parser)?;
            let (location, kind, value) =
                (definition.location, DefinitionKind::Macro, unless_fatal(value)?);
            list.push((
                self.parser.macro_position(definition.name),
                Definition { name, kind, location, value, place },
            ));
        }
        for (position, enumerator) in self.parser.enumerators().to_vec() {
            list.extend(
                self.enumerator(enumerator, &mut is_wanted)
                    .map(|definition| (Some(position), definition)),
            );
        }
        list.sort_by_key(|&(position, _)| position);
        Ok(list.into_iter().map(|(_, definition)| definition).collect())
    }

    /// Evaluates `expression` as if it stood after the unit. It may use any macro and any type.
    ///
    /// # Errors
    /// If it is not a constant, or passes one of the [`Limits`](rucc_pp::Limits).
    pub fn evaluate(&mut self, expression: impl AsRef<[u8]>) -> Result<Value, Diagnostic> {
        self.answer(expression.as_ref()).0
    }

    /// The address that `expression` is, if the linker fills it in. [`Self::evaluate`] has no value for those.
    pub fn address(&mut self, expression: impl AsRef<[u8]>) -> Option<LinkedAddress> {
        if let Place::Linked(address) = self.answer(expression.as_ref()).1? {
            Some(address)
        } else {
            None
        }
    }

    /// [`Self::evaluate`] and [`Self::address`] from one reading, which may count or declare something.
    #[doc(hidden)]
    pub fn answer(&mut self, expression: &[u8]) -> Answer {
        let expanded = self.parser.cx_mut().unit_mut().preprocessor_mut().expand(expression);
        let Some(origin) = expanded.tokens.first().map(|token| token.location) else {
            let error = expanded.diagnostics.into_iter().find(|it| it.severity > Severity::Warning);
            return (
                Err(error.unwrap_or_else(|| Diagnostic::error(None, "the expression is empty"))),
                None,
            );
        };
        let tokens = lexemes(expanded, origin, &mut self.parser);
        tokens.map_or_else(
            |error| (Err(error), None),
            |tokens| evaluate::tokens(&mut self.parser, &tokens, origin),
        )
    }

    /// The complete structs and unions at file scope, in order: those with a tag, those that a typedef
    /// names as they are, and the types of their members.
    pub fn records(&self) -> Vec<RecordLayout> {
        records(self.parser.cx())
    }

    fn enumerator(
        &mut self,
        enumerator: DeclId,
        is_wanted: &mut impl FnMut(&str) -> bool,
    ) -> Option<Definition> {
        let checker = self.parser.checker_mut();
        let cx = checker.cx();
        let node = cx.tree()[enumerator];
        let name = Some(text(cx, node.name()?)).filter(|name| is_wanted(name))?;
        let DeclKind::Enumerator { enumeration, value } = node.kind() else { return None };
        let location: Location = cx.unit().sources().use_location(node.location());
        let declared_type = declared_type(cx, cx.tree().types()[enumeration].ty());
        let value = match cx.tree().value(value) {
            Some(_) if checker.is_barred(enumerator) => {
                Err(Diagnostic::error(location, "it is unavailable"))
            }
            Some(_) => answer(checker, value).0.map(|value| Value { declared_type, ..value }),
            None => Err(evaluate::lost(location)),
        };
        Some(Definition { name, kind: DefinitionKind::Enumerator, location, value, place: None })
    }
}
