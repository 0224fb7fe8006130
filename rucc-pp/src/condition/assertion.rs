//! Assertions, a deprecated extension: `#assert machine(vax)` and `#if #machine(vax)`.

use rucc_lex::{Concern, Symbol, Warning};

use crate::names;
use crate::piece::Piece;
use crate::report::Stop;
use crate::unit::{Reading, Unit};

/// A predicate, with the tokens of an answer if one is given.
type Assertion = (Symbol, Option<Vec<Symbol>>);

impl Unit {
    /// `#assert` and `#unassert`.
    pub(crate) fn assertion_directive(&mut self, directive: Piece) -> Result<(), Stop> {
        let read = self.in_directive(crate::expand::Spacing::Directive, |unit| {
            unit.read_assertion(directive)
        })?;
        let Some((predicate, answer)) = read else { return Ok(()) };
        let answers = self.pragmas.assertions.entry(predicate).or_default();
        match (directive.symbol, answer) {
            (names::ASSERT, Some(answer)) => {
                if !answers.insert(answer) {
                    self.report(Concern::Warning(None), directive.location, || {
                        "this has been asserted already".into()
                    });
                }
            }
            (names::ASSERT, None) => {
                _ = self.error_here("'#assert' needs an answer in parentheses")
            }
            (_, Some(answer)) => _ = answers.remove(&answer),
            (_, None) => answers.clear(),
        }
        Ok(())
    }

    /// Answers the test that `hash` starts in a condition.
    pub(super) fn test_assertion(&mut self, hash: Piece) -> Result<bool, Stop> {
        self.macros.journal.stop();
        self.report(self.extension(), self.blame(hash), || "assertions are an extension".into());
        let Some((predicate, answer)) = self.read_assertion(hash)? else { return Ok(false) };
        let answers = self.pragmas.assertions.get(&predicate);
        Ok(answers.is_some_and(|answers| {
            answer.map_or(!answers.is_empty(), |answer| answers.contains(&answer))
        }))
    }

    /// Returns `None` after an error.
    fn read_assertion(&mut self, start: Piece) -> Result<Option<Assertion>, Stop> {
        if !self.is_pedantic {
            self.report(Concern::Warning(Some(Warning::Deprecated)), self.blame(start), || {
                "assertions are a deprecated extension".into()
            });
        }
        let predicate = self.next_unexpanded(Reading::Operand)?;
        if !predicate.is_name() {
            self.error_here("an assertion needs the name of a predicate");
            return Ok(None);
        }
        if !self.take_if(|next| next.is(b'('))? {
            return Ok(Some((predicate.symbol, None)));
        }
        let mut answer = Vec::new();
        while let piece = self.next_unexpanded(Reading::Operand)?
            && (!piece.is(b')') || answer.is_empty())
        {
            if piece.is_end() || piece.is(b')') {
                self.error_here("an assertion's answer needs some tokens and a ')'");
                return Ok(None);
            }
            answer.push(piece.symbol);
        }
        Ok(Some((predicate.symbol, Some(answer))))
    }
}
