//! Finding a call's arguments, and expanding them before they are substituted.
//!
//! Nothing is copied that need not be. A call that lies within one frame has its arguments there,
//! and an argument that names no macro is its own expansion.

use rucc_lex::{
    CStandard, Concern, CxxStandard, FileKind, Location, SourceMap, TextBehaviour, TokenKind,
    Warning,
};

use super::call::{Argument, Call};
use super::expander::{Expander, Spacing};
use super::frames::{Frame, FrameKind};
use super::stream::{Reading, Stream};
use crate::limits::Limit;
use crate::macros::{Form, MacroId, MacroKind, Span, Step};
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// Splits `tokens[start..]` at its outer commas, into at most `most` arguments. Returns the index
/// after the closing parenthesis, if there is one.
#[inline(always)]
fn split(
    tokens: &[Piece],
    mut start: usize,
    most: usize,
    arguments: &mut Vec<Argument>,
) -> Option<usize> {
    let (mut commas_left, mut depth) = (most - 1, 0_u32);
    let indices = start..tokens.len();
    for at in indices {
        match tokens[at].character() {
            Some(b'(') => depth += 1,
            Some(b')') if depth > 0 => depth -= 1,
            Some(b')') => {
                arguments.push(Argument::new(start, at));
                return Some(at + 1);
            }
            Some(b',') if depth == 0 && commas_left > 0 && !tokens[at].is_painted() => {
                arguments.push(Argument::new(start, at));
                (start, commas_left) = (at + 1, commas_left - 1);
            }
            _ => {}
        }
    }
    None
}

impl Stream<'_> {
    /// Reads the next token if it is a `(`.
    #[inline(always)]
    pub(crate) fn take_parenthesis(&mut self) -> Result<bool, Stop> {
        self.take_if(|next| next.is(b'('))
    }

    /// Reads the next token if it `fits`.
    #[inline(always)]
    pub(super) fn take_if(&mut self, mut fits: impl FnMut(Piece) -> bool) -> Result<bool, Stop> {
        loop {
            let Expander { frames, context, lexed_origin, .. } = &mut *self.expander;
            if let Some(mut next) = frames.peek() {
                if fits(next) {
                    frames.top.at += 1;
                    return Ok(true);
                }
                if next.take_paste() {
                    *lexed_origin = None;
                }
                if next.padding() != Padding::NONE {
                    // The frame may be an argument that is still needed as it was written.
                    frames.top.at += 1;
                    let padding = std::mem::take(&mut context.pending).then(next.padding());
                    frames.push_one(next.with_padding(padding.collapsed()), Padding::NONE);
                }
                break;
            }
            let next = match frames.top.kind {
                FrameKind::Expansion => {
                    self.leave_frame();
                    continue;
                }
                FrameKind::Argument => break,
                FrameKind::Directive => self.reader.next_in_directive(),
                FrameKind::Text => {
                    *lexed_origin = None;
                    self.next_in_text(Reading::Parenthesis)?
                }
            };
            if fits(next) {
                return Ok(true);
            }
            self.reader.inputs.top_mut().put_back(Some(next));
            break;
        }
        self.expander.context.pending = self.expander.context.pending.collapsed();
        Ok(false)
    }

    /// Reads the arguments after the `(` and begins the call. Returns false after an error.
    #[inline]
    pub(super) fn start_call(&mut self, name: Piece, id: MacroId) -> Result<bool, Stop> {
        let definition = self.reader.macros.definition(id);
        let (wanted, is_variadic) =
            (definition.parameter_count(), definition.kind() == MacroKind::Variadic);
        let most = if is_variadic { wanted } else { usize::MAX };
        let mut call = self.expander.new_call(name, id);
        let Expander { frames, arguments, context, tokens_handled, lexed_origin, .. } =
            &mut self.expander;
        context.pending = Padding::NONE;
        let start = frames.top.at as usize;
        if let Some(end) = split(&frames.arena[..frames.top.end as usize], start, most, arguments) {
            frames.top.at = end as u32;
            *tokens_handled += end - start;
            if frames.top.has_paste
                && frames.arena[start..end]
                    .iter_mut()
                    .fold(false, |any, piece| any | piece.take_paste())
            {
                *lexed_origin = None;
            }
        } else {
            arguments.truncate(call.first_argument as usize);
            if !self.collect(&mut call, most)? {
                return Ok(false);
            }
        }
        if self.reader.settings.has(TextBehaviour::LineOfCallEnd)
            || self.reader.reporter.mentions().is_some()
        {
            self.note_end(&mut call);
            if self.reader.settings.has(TextBehaviour::MsvcQuirks) {
                self.release_commas(&call);
            }
        }
        let given = self.expander.arguments.len() - call.first_argument as usize;
        let is_usual =
            given == wanted && !(is_variadic && wanted == 1) && !self.reader.settings.is_pedantic();
        if !is_usual && !self.fit_arguments(&call) {
            self.expander.arguments.truncate(call.first_argument as usize);
            self.expander.frames.arena.truncate(call.arena_floor as usize);
            return Ok(false);
        }
        self.continue_call(call)?;
        Ok(true)
    }

    /// A comma that [`Self::finish_argument`] has painted passes through one call, and splits the next.
    #[inline(never)]
    fn release_commas(&mut self, call: &Call) {
        let Expander { frames, arguments, .. } = &mut *self.expander;
        for argument in &arguments[call.first_argument as usize..] {
            let commas = frames.arena[argument.raw.range()].iter_mut().filter(|it| it.is(b','));
            commas.for_each(|comma| *comma = comma.unpainted());
        }
    }

    /// A `)` out of a macro's body lies before the site, or in another file.
    #[inline(never)]
    fn note_end(&self, call: &mut Call) {
        let Expander { frames, arguments, .. } = &*self.expander;
        let close = arguments.last().and_then(|last| frames.arena.get(last.raw.range().end));
        let written =
            close.map(|it| it.location).filter(|at| (call.end..=self.reader.here()).contains(at));
        call.end = written.unwrap_or(call.end);
    }

    /// Gathers arguments that run past the top frame into the arena.
    #[inline(never)]
    fn collect(&mut self, call: &mut Call, most: usize) -> Result<bool, Stop> {
        // A directive among the arguments may collect arguments of its own.
        let mut tokens = std::mem::take(&mut self.expander.collected);
        tokens.clear();
        let mut written_from = usize::MAX;
        let mut depth = 1_u32;
        while depth > 0 {
            let mut piece = self.next_raw(Reading::Arguments)?;
            let top = &self.expander.frames.top;
            if matches!(top.kind, FrameKind::Text | FrameKind::Directive)
                || top.at > top.written_from
            {
                written_from = written_from.min(tokens.len());
            }
            match piece.kind() {
                TokenKind::End => {
                    let name = quote(self.reader.macros.spelling(call.name.symbol));
                    // The end of a file counts as part of its last line.
                    let is_past_line =
                        self.reader.reporter.sources().place(self.reader.here()).column == 1;
                    let end =
                        Location::from_bits(self.reader.here().to_bits() - u32::from(is_past_line));
                    if let Some(error) =
                        self.error(end, format!("the arguments of {name} are never closed"))
                    {
                        error.add_note(call.site, "the call starts here");
                    }
                    return Ok(false);
                }
                TokenKind::Comment => {
                    piece.symbol = self.reader.macros.as_block_comment(piece.symbol)
                }
                _ => {}
            }
            depth = depth + u32::from(piece.is(b'(')) - u32::from(piece.is(b')'));
            tokens.push(piece);
            if tokens.len() > self.reader.reporter.limits().held_tokens {
                return Err(self.reader.reporter.past_limit(Limit::HeldTokens, call.site));
            }
        }
        let Expander { frames, arguments, tokens_handled, .. } = &mut *self.expander;
        let start = frames.arena.len();
        frames.arena.extend_from_slice(&tokens);
        split(&frames.arena, start, most, arguments);
        *tokens_handled += tokens.len();
        call.arena_floor = start as u32;
        call.expanded_floor = self.expander.expanded.len() as u32;
        call.written_from = u32::try_from(start.saturating_add(written_from)).unwrap_or(u32::MAX);
        self.expander.collected = tokens;
        Ok(true)
    }

    /// Matches the arguments to the parameters where their numbers alone do not settle it.
    #[inline(never)]
    fn fit_arguments(&mut self, call: &Call) -> bool {
        let definition = *self.reader.macros.definition(call.id);
        let (wanted, is_variadic) =
            (definition.parameter_count(), definition.kind() == MacroKind::Variadic);
        let dialect = self.reader.settings.dialect();
        let here = self.reader.here();
        let arguments = &mut self.expander.arguments;
        let first = call.first_argument as usize;
        let given = arguments.len() - first;
        let is_empty = given == 1 && arguments[first].raw.is_empty();
        // Its origin does not tell, since `pop_macro` changes that.
        let is_users =
            |sources: &SourceMap| sources.label(definition.location()).kind == FileKind::User;
        if is_variadic && given + 1 == wanted {
            arguments.push(Argument { is_absent: true, ..Argument::new(0, 0) });
            let is_allowed = (dialect.gnu && !dialect.is_assembler())
                || dialect.is_cxx_since(CxxStandard::Cxx20)
                || (dialect.has(TextBehaviour::FinalC23) && dialect.is_c_since(CStandard::C23));
            if !is_allowed && is_users(self.reader.reporter.sources()) {
                self.reader.reporter.report(self.reader.settings.extension(), here, || {
                    "'...' needs at least one argument before C23 and C++20".into()
                });
            }
        } else if is_empty && wanted == 0 {
            arguments.pop();
        } else if given == wanted {
            // Only the GNU dialects take `F()` as leaving out the sole parameter.
            let elides = dialect.gnu
                || dialect.has(TextBehaviour::ElidesSoleCommaWidely)
                    && !dialect.is_c_since(CStandard::C99);
            arguments[first].is_absent = is_empty && is_variadic && elides;
        } else {
            let name = quote(self.reader.macros.spelling(call.name.symbol));
            let (bound, least) = if is_variadic { ("at least ", wanted - 1) } else { ("", wanted) };
            let plural = if least == 1 { "" } else { "s" };
            if let Some(error) = self.error_here(format!(
                "{name} takes {bound}{least} argument{plural}, but is given {given}"
            )) {
                error.add_note(definition.location(), format!("{name} is defined here"));
            }
            return false;
        }
        if !dialect.is_since(CStandard::C99, CxxStandard::Cxx11)
            && is_users(self.reader.reporter.sources())
            && self.substitutes_empty(call)
        {
            self.reader.reporter.report(Concern::Extension(Some(Warning::Pedantic)), here, || {
                "empty macro arguments need C99 or C++11".into()
            });
        }
        true
    }

    fn substitutes_empty(&mut self, call: &Call) -> bool {
        let replacement = self.reader.macros.replacement(call.id, self.reader.reporter.sources());
        let arguments = &self.expander.arguments[call.first_argument as usize..];
        self.reader.macros.replacements().steps(&replacement).iter().any(|step| {
            matches!(*step, Step::Argument { index, form, .. }
                if form != Form::Stringized && arguments[index as usize].raw.is_empty())
        })
    }

    /// Begins the next argument that needs expanding, or substitutes if there is none.
    #[inline]
    fn continue_call(&mut self, mut call: Call) -> Result<(), Stop> {
        let replacement = self.reader.macros.replacement(call.id, self.reader.reporter.sources());
        let Expander {
            frames,
            arguments,
            expanded,
            calls,
            context,
            tokens_handled,
            lexed_origin,
            ..
        } = &mut self.expander;
        while let Some(&(index, form)) = self
            .reader
            .macros
            .replacements()
            .expansion_order(&replacement)
            .get(call.progress as usize)
        {
            call.progress += 1;
            let index = call.first_argument + index;
            if form == Form::Stringized {
                arguments[index as usize].string_origin = *lexed_origin;
                continue;
            }
            let raw = arguments[index as usize].raw.range();
            let tokens = &frames.arena[raw.clone()];
            if !tokens.iter().any(|piece| self.reader.macros.binding(piece.symbol).id().is_some()) {
                continue;
            }
            if calls.len() >= self.reader.reporter.limits().nesting {
                return Err(self.reader.reporter.past_limit(Limit::Nesting, call.site));
            }
            *tokens_handled += raw.len();
            call.current = (index, expanded.len() as u32);
            calls.push(call);
            context.pending = Padding::NONE;
            let first = tokens[0];
            let mut frame = Frame::new(FrameKind::Argument, raw.start, raw.end);
            (frame.floor, frame.written_from) = (frames.arena.len() as u32, call.written_from);
            if first.padding() == Padding::NONE {
                frames.push(frame);
            } else {
                // Only a token out of a macro has padding, so its site is the call's.
                (context.site, context.call_end) = (call.site, call.end);
                frames.push(Frame { at: frame.at + 1, ..frame });
                frames.push_one(first.with_padding(Padding::NONE), Padding::NONE);
            }
            return Ok(());
        }
        self.substitute(&call)
    }

    /// Ends the argument whose frame is on top.
    #[inline]
    pub(super) fn finish_argument(&mut self) -> Result<(), Stop> {
        let expander = &mut *self.expander;
        expander.frames.pop();
        let Some(call) = expander.calls.pop() else { return Ok(()) };
        let (index, start) = call.current;
        let trailing = expander.take_pending().when(expander.context.spacing != Spacing::Directive);
        if let [only] = &mut expander.expanded[start as usize..]
            && only.is(b',')
            && self.reader.settings.has(TextBehaviour::MsvcQuirks)
        {
            // Microsoft's compiler splits no call at an argument that expands to a comma alone.
            *only = only.painted();
        }
        expander.arguments[index as usize].expanded =
            Some((Span::new(start as usize, expander.expanded.len()), trailing));
        self.continue_call(call)
    }
}
