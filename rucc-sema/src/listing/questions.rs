//! What can be asked of a unit that has been read.

use rucc_ast::header::{Definition, DefinitionKind, LinkedAddress, RecordLayout, Value};
use rucc_ast::{DeclId, DeclKind};
use rucc_lex::{Diagnostic, Location, Severity, Symbol};
use rucc_pp::Preprocessor;

use super::evaluate::{self, lexemes, reading, with_value};
use super::unit::Unit;
use crate::check::Nesting;

impl Unit<'_> {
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
        rucc_base::sort_by(&mut list, |a, b| a.0.cmp(&b.0));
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
