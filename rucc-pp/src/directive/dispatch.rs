//! Picks the directive that a `#` starts.

use bstr::ByteSlice;
use rucc_lex::{CStandard, Concern, CxxStandard, Symbol, TextBehaviour, TokenKind, Warning};

use super::conditional::{conditional, is_conditional};
use super::define::{define, undefine};
use super::embed::{embed, has_embed};
use super::include::include;
use super::line::{line_directive, line_marker};
use super::message::{ident, user_message};
use super::pragma::{pragma_directive, pragma_operator};
use super::pragma_state::PragmaState;
use crate::condition::{OperatorStack, assertion_directive};
use crate::expand::{Directives, EmbedQuery, Outcome, Reading, Stream};
use crate::input::{Guard, Reader};
use crate::journal::{Journal, Watched};
use crate::names;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// Runs directives, and keeps what only they need.
pub(crate) struct Dispatcher {
    pragmas: Watched<PragmaState>,
    /// Kept between conditions for its memory.
    operators: OperatorStack,
}

impl Dispatcher {
    pub(crate) fn new(journal: &Journal) -> Self {
        Self { pragmas: journal.watch(PragmaState::default()), operators: OperatorStack::default() }
    }
}

impl Directives for Dispatcher {
    fn run(
        &mut self,
        stream: &mut Stream<'_>,
        hash: Piece,
        within: Option<Reading>,
    ) -> Result<Outcome, Stop> {
        let reader = &mut stream.reader;
        reader.report_remarks();
        let line = reader.inputs.top().line_number();
        let name = reader.likely_directive().unwrap_or_else(|| reader.next_in_directive());
        if !is_directive(reader, name, hash.is_spaced()) {
            reader.inputs.top_mut().put_back(Some(name).filter(|name| !name.is_end()));
            return Ok(Outcome::Text);
        }
        if reader.settings.is_pedantic() {
            check_portability(reader, name, within);
        }
        if !matches!(name.symbol, names::IF | names::IFDEF | names::IFNDEF | Symbol::EMPTY) {
            reader.inputs.top_mut().set_guard(Guard::None);
        }
        match name.symbol {
            names::DEFINE => define(reader, stream.output, line),
            names::UNDEF => undefine(reader, stream.output, line),
            names::INCLUDE | names::INCLUDE_NEXT | names::IMPORT => {
                return include(stream, name, line, within);
            }
            names::EMBED if reader.settings.has(TextBehaviour::Embed) => embed(stream, within)?,
            names::LINE => line_directive(stream)?,
            names::PRAGMA => pragma_directive(stream, &mut self.pragmas, line, within)?,
            names::ERROR | names::WARNING => user_message(reader, name),
            names::IDENT | names::SCCS => ident(stream, name, line)?,
            names::ASSERT | names::UNASSERT => assertion_directive(stream, name)?,
            Symbol::EMPTY => {}
            _ if is_conditional(reader, name.symbol) => {
                conditional(stream, &mut self.operators, name)?
            }
            _ if name.kind() == TokenKind::Number => line_marker(stream, name)?,
            _ => {
                let shown = quote(&[b"#", reader.macros.spelling(name.symbol)].concat());
                reader.error(name.location, format!("there is no directive {shown}"));
            }
        }
        stream.reader.end_directive()?;
        Ok(Outcome::Done)
    }

    fn run_operator(
        &mut self,
        stream: &mut Stream<'_>,
        name: Piece,
        text: Vec<u8>,
    ) -> Result<(), Stop> {
        pragma_operator(stream, &mut self.pragmas, name, text)
    }

    fn embed_query(&self) -> EmbedQuery {
        has_embed
    }
}

fn is_directive(reader: &Reader<'_>, name: Piece, is_indented: bool) -> bool {
    if reader.settings.is_preprocessed() {
        // A `#` that a macro produced is printed after a space, so that it cannot be taken for one.
        let survives = matches!(
            name.symbol,
            names::DEFINE
                | names::UNDEF
                | names::PRAGMA
                | names::IDENT
                | names::SCCS
                | names::EMBED
        );
        return name.is_end() || (!is_indented && (survives || name.kind() == TokenKind::Number));
    }
    let is_known = || match name.symbol {
        names::ELIFDEF | names::ELIFNDEF => is_conditional(reader, name.symbol),
        names::EMBED => reader.settings.has(TextBehaviour::Embed),
        symbol => (names::DEFINE.index()..=names::UNASSERT.index()).contains(&symbol.index()),
    };
    !reader.settings.dialect().is_assembler() || name.is_end() || is_known()
}

#[cold]
fn check_portability(reader: &mut Reader<'_>, name: Piece, within: Option<Reading>) {
    if within == Some(Reading::Arguments) {
        reader.report(reader.settings.extension(), name.location, || {
            "a directive among a macro's arguments is not portable".into()
        });
    }
    let dialect = reader.settings.dialect();
    let is_extension = match name.symbol {
        names::INCLUDE_NEXT
        | names::IMPORT
        | names::IDENT
        | names::SCCS
        | names::ASSERT
        | names::UNASSERT => true,
        names::WARNING => {
            !dialect.has(TextBehaviour::StandardWarningDirective)
                || !dialect.is_since(CStandard::C23, CxxStandard::Cxx23)
        }
        names::ELIFDEF | names::ELIFNDEF => {
            dialect.gnu && !dialect.is_since(CStandard::C23, CxxStandard::Cxx23)
        }
        names::EMBED => {
            dialect.has(TextBehaviour::Embed)
                && !dialect.is_since(CStandard::C23, CxxStandard::Cxx26)
        }
        _ => name.kind() == TokenKind::Number && !reader.settings.is_preprocessed(),
    };
    if is_extension {
        let shown = match name.kind() {
            TokenKind::Number => "a line marker".into(),
            _ => format!("'#{}'", reader.macros.spelling(name.symbol).to_str_lossy()),
        };
        let concern = match name.symbol {
            _ if !dialect.is_cxx() || !dialect.has(TextBehaviour::NamedPedanticWarnings) => {
                reader.settings.extension()
            }
            names::WARNING | names::ELIFDEF | names::ELIFNDEF => {
                Concern::Extension(Some(Warning::Cxx23Extensions))
            }
            names::EMBED => Concern::Extension(Some(Warning::Cxx26Extensions)),
            _ => reader.settings.extension(),
        };
        reader
            .report(concern, name.location, || format!("{shown} is an extension in this dialect"));
    }
}
