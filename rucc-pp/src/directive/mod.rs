//! Directives. This file picks the one that a `#` starts; each family has a file of its own.

mod conditional;
mod define;
mod embed;
mod include;
mod line;
mod pragma;
mod target;

pub(crate) use conditional::{Conditional, Conditionals, Verdict};
pub(crate) use pragma::PragmaState;

use bstr::ByteSlice;
use rucc_lex::{CStandard, Concern, CxxStandard, FileKind, Symbol, TokenKind, Warning, literal};

use crate::event::Event;
use crate::expand::{Spacing, write_as_spelled};
use crate::include::Guard;
use crate::names;
use crate::piece::Piece;
use crate::replay::is_replayable;
use crate::report::{Stop, quote};
use crate::unit::{Reading, Unit};

/// What a `#` at the start of a line turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    /// Ordinary text, such as a comment in assembly. The token after it is the lookahead.
    Text,
}

impl Unit {
    /// Runs the directive that `hash` starts, and leaves the lexer at the end of its line, or in the
    /// file that it includes. `within` tells why the line was read, if not by the main loop.
    pub(crate) fn directive(
        &mut self,
        hash: Piece,
        within: Option<Reading>,
    ) -> Result<Outcome, Stop> {
        self.report_remarks();
        let line = self.inputs.top.line_number();
        let is_indented = hash.is_spaced();
        let name = self.likely_directive().unwrap_or_else(|| self.next_in_directive());
        if !self.is_directive(name, is_indented) {
            self.inputs.top.lookahead = Some(name).filter(|name| !name.is_end());
            return Ok(Outcome::Text);
        }
        if !is_replayable(name.symbol) {
            self.macros.journal.stop();
        }
        if self.is_pedantic {
            self.check_portability(name, within);
        }
        if !matches!(name.symbol, names::IF | names::IFDEF | names::IFNDEF | Symbol::EMPTY) {
            self.inputs.top.guard = Guard::None;
        }
        match name.symbol {
            names::DEFINE => self.define(line),
            names::UNDEF => self.undefine(line),
            names::INCLUDE | names::INCLUDE_NEXT | names::IMPORT => {
                return self.include(name, line).map(|()| Outcome::Done);
            }
            names::EMBED if self.options.dialect.gcc.major >= 15 => self.embed(within)?,
            names::LINE => self.line_directive()?,
            names::PRAGMA => self.pragma_directive(line, within)?,
            names::ERROR | names::WARNING => self.user_message(name),
            names::IDENT | names::SCCS => self.ident(name, line)?,
            names::ASSERT | names::UNASSERT => self.assertion_directive(name)?,
            Symbol::EMPTY => {}
            _ if self.is_conditional(name.symbol) => self.conditional(name)?,
            _ if name.kind() == TokenKind::Number => self.line_marker(name)?,
            _ => {
                _ = self.error(
                    name.location,
                    format!(
                        "there is no directive {}",
                        quote(&[b"#", self.macros.spelling(name.symbol)].concat())
                    ),
                )
            }
        }
        self.end_directive()?;
        Ok(Outcome::Done)
    }

    /// Reads the name after a `#`, if it is one of the most common.
    #[inline(always)]
    fn likely_directive(&mut self) -> Option<Piece> {
        const LIKELY: [(&str, Symbol); 8] = [
            ("define", names::DEFINE),
            ("endif", names::ENDIF),
            ("include", names::INCLUDE),
            ("ifdef", names::IFDEF),
            ("ifndef", names::IFNDEF),
            ("if", names::IF),
            ("else", names::ELSE),
            ("undef", names::UNDEF),
        ];
        let input = &mut self.inputs.top;
        // Even a directive's name can be poisoned.
        let is_plain = input.lookahead.is_none() && !self.macros.has_poison();
        Some(Piece::new(is_plain.then(|| input.lexer.next_likely(&LIKELY))??, input.origin))
    }

    fn is_directive(&self, name: Piece, is_indented: bool) -> bool {
        if self.options.preprocessed {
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
            return name.is_end()
                || (!is_indented && (survives || name.kind() == TokenKind::Number));
        }
        let is_known = || match name.symbol {
            names::ELIFDEF | names::ELIFNDEF => self.is_conditional(name.symbol),
            names::EMBED => self.options.dialect.gcc.major >= 15,
            symbol => (names::DEFINE.index()..=names::UNASSERT.index()).contains(&symbol.index()),
        };
        !self.options.dialect.is_assembler() || name.is_end() || is_known()
    }

    #[cold]
    fn check_portability(&mut self, name: Piece, within: Option<Reading>) {
        if within == Some(Reading::Arguments) {
            self.report(self.extension(), name.location, || {
                "a directive among a macro's arguments is not portable".into()
            });
        }
        let dialect = self.options.dialect;
        let is_extension = match name.symbol {
            names::INCLUDE_NEXT
            | names::IMPORT
            | names::IDENT
            | names::SCCS
            | names::ASSERT
            | names::UNASSERT => true,
            names::WARNING => {
                dialect.gcc.major < 13 || !dialect.is_since(CStandard::C23, CxxStandard::Cxx23)
            }
            names::ELIFDEF | names::ELIFNDEF => {
                dialect.gnu && !dialect.is_since(CStandard::C23, CxxStandard::Cxx23)
            }
            names::EMBED => dialect.gcc.major >= 15 && !dialect.is_c_since(CStandard::C23),
            _ => name.kind() == TokenKind::Number && !self.options.preprocessed,
        };
        if is_extension {
            let shown = match name.kind() {
                TokenKind::Number => "a line marker".into(),
                _ => format!("'#{}'", self.macros.spelling(name.symbol).to_str_lossy()),
            };
            let concern = match name.symbol {
                _ if !dialect.is_cxx() || dialect.gcc.major < 15 => self.extension(),
                names::WARNING | names::ELIFDEF | names::ELIFNDEF => {
                    Concern::Extension(Some(Warning::Cxx23Extensions))
                }
                names::EMBED => Concern::Extension(Some(Warning::Cxx26Extensions)),
                _ => self.extension(),
            };
            self.report(concern, name.location, || {
                format!("{shown} is an extension in this dialect")
            });
        }
    }

    /// The concern about an extension that gcc has filed under `-Wpedantic` since version 15.
    pub(crate) fn extension(&self) -> Concern {
        Concern::Extension((self.options.dialect.gcc.major >= 15).then_some(Warning::Pedantic))
    }

    /// Passes over what is left of the directive.
    #[inline]
    fn end_directive(&mut self) -> Result<(), Stop> {
        let input = &mut self.inputs.top;
        input.lookahead = None;
        input.lexer.skip_line(&mut self.macros);
        self.report_remarks();
        self.reporter.check_errors(self.inputs.top.lexer.location())
    }

    /// Reports `next` unless it is the end of the line.
    #[inline]
    fn expect_end(&mut self, next: Piece, directive: Symbol, warning: Option<Warning>) {
        if !next.is_end() {
            let message = format!(
                "there is more after the end of this '#{}'",
                self.macros.spelling(directive).to_str_lossy()
            );
            self.report(Concern::Required(warning), self.blame(next), || message);
        }
    }

    /// Reads the name after `#define`, `#undef` or `#ifdef`. Returns `None` after an error.
    #[inline]
    fn macro_name(&mut self, directive: Symbol) -> Option<Piece> {
        let name = self.next_in_directive();
        let is_reserved =
            name.symbol == names::DEFINED && matches!(directive, names::DEFINE | names::UNDEF);
        if name.is_name() && !is_reserved && !self.is_operator_name(name.symbol) {
            return Some(name).filter(|name| !self.macros.binding(name.symbol).is_poisoned());
        }
        let (directive, found) =
            (self.macros.spelling(directive).to_str_lossy(), self.macros.describe(name.symbol));
        let message = format!("'#{directive}' needs a macro's name, not {found}");
        self.error(name.location, message);
        None
    }

    #[inline]
    pub(crate) fn is_operator_name(&self, name: Symbol) -> bool {
        names::is_operator(name) && self.options.dialect.is_cxx() && self.options.operator_names
    }

    /// The rest of the directive, unexpanded.
    fn rest_of_line(&mut self) -> Vec<Piece> {
        std::iter::repeat_with(|| self.next_in_directive())
            .take_while(|piece| !piece.is_end())
            .collect()
    }

    /// `#error` and `#warning`.
    fn user_message(&mut self, directive: Piece) {
        let mut text = [b"#", self.macros.spelling(directive.symbol)].concat();
        for (index, piece) in self.rest_of_line().into_iter().enumerate() {
            if piece.is_spaced() || index == 0 {
                text.push(b' ');
            }
            write_as_spelled(piece, &mut self.macros, &self.reporter.sources, &mut text);
        }
        self.report_remarks();
        let concern = if directive.symbol == names::ERROR {
            Concern::Error
        } else {
            Concern::Warning(Some(Warning::Cpp))
        };
        // A header that goes to the trouble of warning is heard, even a system header.
        self.reporter.report_as(FileKind::User, concern, directive.location, || {
            text.to_str_lossy().into_owned()
        });
    }

    fn ident(&mut self, directive: Piece, line: u32) -> Result<(), Stop> {
        self.in_directive(Spacing::Directive, |unit| {
            if let Some(string) =
                unit.expect(directive, "a string", |piece| piece.kind() == TokenKind::String)?
            {
                unit.emit(Event::Ident { line, text: string.symbol });
            }
            let next = unit.next_unexpanded(Reading::Operand)?;
            unit.expect_end(next, directive.symbol, None);
            Ok(())
        })
    }

    /// The bytes of a plain string literal, with its escapes decoded.
    fn string_value(&self, string: Piece) -> Option<Vec<u8>> {
        let spelling = self.macros.spelling(string.symbol);
        let is_plain =
            string.kind() == TokenKind::String && matches!(spelling, [b'"' | b'R', .., b'"']);
        literal::string(
            &[is_plain.then_some(spelling)?],
            &self.options.dialect,
            &self.options.target,
        )
        .ok()?
        .value
        .narrow_bytes()
    }
}
