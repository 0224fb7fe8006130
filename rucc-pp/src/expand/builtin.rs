//! Expands the macros whose value the preprocessor works out, such as `__LINE__` and `__has_builtin`.

use rucc_lex::{Concern, Location, Names, TextBehaviour, TokenKind, Warning};

use super::calendar;
use super::expander::Spacing;
use super::frames::FrameKind;
use super::snapshot::Arguments;
use super::stream::{News, Stream};
use crate::limits::Limit;
use crate::macros::{Builtin, MacroId};
use crate::padding::Padding;
use crate::path::split;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::{quote, write_quoted};

/// Built-in macros recurse to read their operands, so their nesting has a small, fixed limit.
const DEEPEST_OPERAND: usize = 64;

impl Stream<'_> {
    /// Pushes the value of `name`, or gives the name back if it has none here.
    #[inline(never)]
    pub(super) fn expand_builtin(
        &mut self,
        name: Piece,
        id: MacroId,
        builtin: Builtin,
    ) -> Result<Option<Piece>, Stop> {
        let is_inert =
            self.expander.context.spacing != Spacing::Text || !self.expander.calls.is_empty();
        let is_pragma = matches!(builtin, Builtin::Pragma | Builtin::MicrosoftPragma);
        if is_pragma && is_inert {
            return Ok(Some(name));
        }
        if is_pragma {
            self.output.interrupt_line();
        }
        let result = self.within_operand(|this| match builtin {
            Builtin::Pragma => this.pragma_operator(name),
            Builtin::MicrosoftPragma => this.microsoft_pragma(name),
            _ => this.push_value(name, builtin),
        });
        self.expander.calls_made += 1;
        if self.witness.is_some() && matches!(result, Ok(None)) {
            if is_pragma {
                // It leaves nothing, and the news is of the top frame.
                self.expander.push_tokens(&[]);
            }
            self.tell(News::Replaced(name.symbol, id, Arguments::default()));
        }
        result
    }

    /// Runs `read`, which expands what follows a built-in macro, and so recurses.
    pub(super) fn within_operand<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let site = self.expander.site();
        if self.expander.operand_depth >= DEEPEST_OPERAND {
            let message = format!("built-in macros are nested more than {DEEPEST_OPERAND} deep");
            return Err(self.reader.reporter.fatal(site, message));
        }
        self.expander.operand_depth += 1;
        let result = read(self);
        self.expander.operand_depth -= 1;
        self.expander.context.site = site;
        result
    }

    fn push_value(&mut self, name: Piece, builtin: Builtin) -> Result<Option<Piece>, Stop> {
        let line = self.output.line();
        let value = self.builtin_value(name, builtin)?;
        let mut lead = name.padding();
        if self.output.line() != line {
            // The operand has started other lines, but the value belongs on that of the name.
            self.output.return_to_line(line);
            lead = Padding::GAP.when(lead != Padding::NONE);
        }
        let expander = &mut *self.expander;
        // Only inside another macro does gcc mark the token as its own.
        let is_nested = matches!(expander.source(), FrameKind::Expansion | FrameKind::Argument);
        let origin = if is_nested { name.origin().calling_builtin() } else { name.origin() };
        expander.lexed_origin = Some(name.origin());
        let pads = expander.pads();
        expander.context.pending = lead.then(Padding::source(name.is_spaced()).when(pads));
        expander.frames.push_one(value.with_origin(origin), Padding::GAP.when(pads));
        Ok(None)
    }

    fn builtin_value(&mut self, name: Piece, builtin: Builtin) -> Result<Piece, Stop> {
        use Builtin::*;
        let token = |kind, symbol| Piece::made(kind, symbol, name.location, name.origin());
        self.expander.depends_on_place |=
            !matches!(builtin, Query(_) | EvalMethod | MicrosoftIdentifier);
        let number = match builtin {
            File | FileName | BaseFile | Date | Time | Timestamp => {
                let mut string = vec![b'"'];
                write_quoted(&self.builtin_text(name, builtin), &mut string);
                string.push(b'"');
                return Ok(token(TokenKind::String, self.reader.macros.intern(&string)));
            }
            Line if self.reader.settings.has(TextBehaviour::LineOfCallEnd) => {
                let end = self.expander.context.call_end;
                let is_own_place =
                    end == name.location && self.expander.source() != FrameKind::Expansion;
                let is_early = !is_own_place
                    && self.reader.settings.has(TextBehaviour::PlacesFollowSplicesAndLines);
                self.line_of(end)
                    .saturating_sub(if is_early { self.splices_before(end) } else { 0 })
                    .into()
            }
            Line => {
                let context = &self.expander.context;
                self.line_of(context.object_like_site.unwrap_or(context.site)).into()
            }
            IncludeLevel => self.reader.inputs.include_level().into(),
            Counter => {
                return Ok(self.expander.counter.take(self.reader.macros.symbols(), |digits| {
                    token(TokenKind::Number, digits)
                }));
            }
            HasInclude | HasIncludeNext | HasEmbed => {
                if self.expander.pads() {
                    self.error_here(format!(
                        "{} belongs in '#if' or '#elif'",
                        quote(self.reader.macros.spelling(name.symbol))
                    ));
                }
                if builtin == HasEmbed {
                    (self.door.embed_query)(self, name)?
                } else {
                    self.has_include(name, builtin == HasIncludeNext)?.into()
                }
            }
            Query(query) => match self.answer_query(name, query)?.unwrap_or(0) {
                date @ 2.. if self.reader.settings.has(TextBehaviour::WiderQueries) => {
                    let symbol = self.reader.macros.intern(format!("{date}L").as_bytes());
                    return Ok(token(TokenKind::Number, symbol));
                }
                answer => answer.into(),
            },
            EvalMethod => {
                let digits = self.reader.options.code_generation().eval_method;
                return Ok(token(TokenKind::Number, self.reader.macros.intern(digits.as_bytes())));
            }
            MicrosoftIdentifier => return self.microsoft_identifier(name),
            Pragma | MicrosoftPragma => 0,
        };
        Ok(token(
            TokenKind::Number,
            self.reader.macros.intern(itoa::Buffer::new().format(number).as_bytes()),
        ))
    }

    /// The number of splices that directly precede the token at `location`.
    fn splices_before(&self, location: Location) -> u32 {
        let reporter = &self.reader.reporter;
        let (file, offset) = reporter.sources().file(reporter.trail().spelling(location));
        let shorter = |text: &[u8]| {
            let line = text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n"))?;
            line.strip_suffix(b"\\").map(<[u8]>::len)
        };
        let text = file.text();
        std::iter::successors(Some(offset), |&end| shorter(&text[..end])).count() as u32 - 1
    }

    fn builtin_text(&mut self, name: Piece, builtin: Builtin) -> Vec<u8> {
        let file = match builtin {
            Builtin::BaseFile
                if self.reader.settings.has(TextBehaviour::PlacesFollowSplicesAndLines) =>
            {
                self.reader.inputs.outermost_name().unwrap_or(b"<built-in>")
            }
            Builtin::BaseFile => self.reader.inputs.main_name(),
            Builtin::File => self.reader.inputs.top().name(),
            Builtin::FileName => split(self.reader.inputs.top().name()).1,
            _ => {
                let message = || {
                    format!(
                        "{} makes the build impossible to reproduce",
                        quote(self.reader.macros.spelling(name.symbol))
                    )
                };
                self.reader.reporter.report(
                    Concern::Warning(Some(Warning::DateTime)),
                    self.reader.here(),
                    message,
                );
                let (time, is_local) = match builtin {
                    Builtin::Timestamp => (
                        self.reader
                            .inputs
                            .top()
                            .header()
                            .and_then(|id| self.includes.file(id).modified),
                        true,
                    ),
                    _ => (self.reader.options.time, self.reader.options.time_is_local),
                };
                let time = time.map(|utc| {
                    if is_local {
                        utc.saturating_add((self.reader.options.utc_offset)(utc))
                    } else {
                        utc
                    }
                });
                return calendar::format(builtin, time).into();
            }
        };
        self.reader.settings.shown_name(file)
    }

    /// Reads the operand of a `_Pragma`, and runs it. Gives the name back if the operand is wrong.
    fn pragma_operator(&mut self, name: Piece) -> Result<Option<Piece>, Stop> {
        let site = self.expander.site();
        if self.expect(name, "'('", |piece| piece.is(b'('))?.is_some()
            && let Some(string) =
                self.expect(name, "a string", |piece| piece.kind() == TokenKind::String)?
            && self.expect(name, "')'", |piece| piece.is(b')'))?.is_some()
        {
            let text = self.reader.destringize(string);
            self.expander.context.site = site;
            self.through_door(|directives, stream| directives.run_operator(stream, name, text))?;
            return Ok(None);
        }
        Ok(Some(name))
    }

    /// Runs `__pragma(words)`.
    #[cold]
    fn microsoft_pragma(&mut self, name: Piece) -> Result<Option<Piece>, Stop> {
        let site = self.expander.site();
        if self.expect(name, "'('", |piece| piece.is(b'('))?.is_none() {
            return Ok(Some(name));
        }
        let (mut text, mut depth) = (Vec::new(), 1);
        loop {
            let piece = self.next_expanded()?;
            depth += i64::from(piece.is(b'(')) - i64::from(piece.is(b')'));
            if depth == 0 {
                break;
            } else if piece.is_end() {
                self.error(site, "the '(' of this '__pragma' is never closed");
                return Ok(None);
            } else if text.len() > self.reader.reporter.limits().token_size {
                return Err(self.reader.reporter.past_limit(Limit::TokenSize, site));
            }
            text.extend([self.reader.macros.spelling(piece.symbol), b" "].concat());
        }
        self.expander.context.site = site;
        self.through_door(|directives, stream| directives.run_operator(stream, name, text))?;
        Ok(None)
    }

    /// The name in `__identifier(name)`.
    #[cold]
    fn microsoft_identifier(&mut self, operator: Piece) -> Result<Piece, Stop> {
        let is_word = |piece: Piece| piece.is_name() || piece.kind() == TokenKind::String;
        if self.expect(operator, "'('", |piece| piece.is(b'('))?.is_some()
            && let Some(word) = self.expect(operator, "a name", is_word)?
            && self.expect(operator, "')'", |piece| piece.is(b')'))?.is_some()
        {
            let text = self.reader.string_value(word);
            let symbol = text.map_or(word.symbol, |text| self.reader.macros.intern(&text));
            return Ok(Piece::made(
                TokenKind::Identifier,
                symbol,
                operator.location,
                operator.origin(),
            )
            .painted());
        }
        Ok(operator.painted())
    }

    /// Reads the next token of the operand of `operator`, and reports it unless it `fits`.
    pub(crate) fn expect(
        &mut self,
        operator: Piece,
        wanted: &str,
        fits: fn(Piece) -> bool,
    ) -> Result<Option<Piece>, Stop> {
        let piece = self.next_expanded()?;
        if !fits(piece) {
            self.refuse_operand(operator, wanted, piece);
        }
        Ok(Some(piece).filter(|&piece| fits(piece)))
    }

    pub(super) fn refuse_operand(&mut self, operator: Piece, wanted: &str, found: Piece) {
        let (operator, found) = (
            self.reader.macros.describe(operator.symbol),
            self.reader.macros.describe(found.symbol),
        );
        self.error_here(format!("{operator} needs {wanted} here, not {found}"));
    }
}
