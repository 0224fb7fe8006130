//! `__has_attribute` and the other questions about the compiler. `rucc-compiler` has the answers.

use rucc_compiler::{
    has_attribute, has_constexpr_builtin, has_declspec_attribute, has_feature,
    has_openmp_attribute, has_warning, is_identifier, is_target,
};
use rucc_lex::{Punctuator, TextBehaviour, TokenKind};

use super::stream::Stream;
use crate::input::Reader;
use crate::macros::Query;
use crate::piece::Piece;
use crate::report::Stop;

impl Stream<'_> {
    /// Reads the operand of `operator` and answers the question. Returns `None` after an error.
    pub(super) fn answer_query(
        &mut self,
        operator: Piece,
        query: Query,
    ) -> Result<Option<u32>, Stop> {
        let is_wider = self.reader.settings.has(TextBehaviour::WiderQueries);
        let expands = !is_wider || matches!(query, Query::Attribute(_) | Query::Declspec);
        let read =
            |this: &mut Self| if expands { this.next_expanded() } else { this.next_unexpanded() };
        if self.expect(operator, "'('", |piece| piece.is(b'('))?.is_none() {
            return Ok(None);
        }
        let mut name = read(self)?;
        let (wanted, fits) = match query {
            Query::Warning => ("a string", name.kind() == TokenKind::String),
            Query::Identifier => ("a token", !name.is_end() && !name.is(b')')),
            _ => ("a name", name.is_name()),
        };
        if !fits {
            self.refuse_operand(operator, wanted, name);
            return Ok(None);
        }
        let (mut scope, mut option, mut next) = (None, Vec::new(), read(self)?);
        if query == Query::Warning {
            option.extend(self.reader.string_value(name).unwrap_or_default());
            while let Some(more) = self.reader.string_value(next) {
                option.extend(more);
                next = read(self)?;
            }
        } else if let Query::Attribute(_) = query {
            let is_split = next.is(b':')
                && self.reader.settings.has(TextBehaviour::SplitScope)
                && read(self)?.is(b':');
            if is_split || next.punctuator() == Some(Punctuator::ColonColon) {
                let Some(inner) = self.expect(operator, "a name", Piece::is_name)? else {
                    return Ok(None);
                };
                scope = Some(std::mem::replace(&mut name, inner).symbol);
                next = read(self)?;
            }
        }
        if !next.is(b')') {
            self.refuse_operand(operator, "')'", next);
            return Ok(None);
        }

        let Reader { macros, settings, options, reporter, .. } = &mut self.reader;
        let (text, scope) = (macros.spelling(name.symbol), scope.map(|it| macros.spelling(it)));
        // To read the options spoils a passage, so they are read only for a question that needs them.
        let (target, dialect, flags) = (settings.target(), settings.dialect(), || &options.flags);
        let is_extension = query == Query::Extension;
        Ok(Some(match query {
            Query::Attribute(syntax)
                if scope
                    .is_some_and(|it| has_openmp_attribute(syntax, it, text, dialect, flags())) =>
            {
                1
            }
            Query::Attribute(syntax) => has_attribute(syntax, scope, text, target, dialect),
            Query::Declspec => has_declspec_attribute(text, target, dialect, flags()),
            Query::Builtin => {
                let answer = macros.pragma_targets().has_builtin(text, target, dialect, flags());
                answer.unwrap_or_else(|guess| {
                    let shown = String::from_utf8_lossy(text);
                    let message = format!("rucc does not know whether this processor has '{shown}', and would answer {guess}");
                    reporter.doubt(options.doubts, name.location, message);
                    guess
                })
            }
            Query::ConstexprBuiltin => has_constexpr_builtin(text, target, dialect, flags()),
            Query::Feature | Query::Extension => {
                has_feature(text, is_extension, target, dialect, flags()).into()
            }
            Query::Warning => has_warning(&option).into(),
            Query::Identifier => (name.is_name() && is_identifier(text, dialect)).into(),
            Query::Target(part) => is_target(part, text, target).into(),
            Query::Never => 0,
        }))
    }
}
