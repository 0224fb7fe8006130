//! Finding a call's arguments, and expanding them before they are substituted.
//!
//! Nothing is copied that need not be. A call that lies within one frame has its arguments there,
//! and an argument that names no macro is its own expansion.

use rucc_lex::{CStandard, Concern, CxxStandard, Location, TokenKind};

use super::frames::{Frame, FrameKind};
use super::{Expander, Spacing};
use crate::Limit;
use crate::macros::{Form, MacroId, MacroKind, Span, Step};
use crate::padding::Padding;
use crate::piece::{Origin, Piece};
use crate::report::{Stop, quote};
use crate::unit::{Reading, Unit};

#[derive(Clone, Copy, Debug)]
pub(super) struct Argument {
    /// Its tokens in the arena. The padding of the first is not part of it.
    pub(super) raw: Span,
    /// Its expansion in the output, and the padding after that, if it differs from `raw`.
    pub(super) expanded: Option<(Span, Padding)>,
    /// The variable arguments were left out, which is not the same as being empty.
    pub(super) is_absent: bool,
    /// The origin of its string, if not the current file's.
    pub(super) string_origin: Option<Origin>,
}

impl Argument {
    #[inline]
    fn new(start: usize, end: usize) -> Self {
        Self { raw: Span::new(start, end), expanded: None, is_absent: false, string_origin: None }
    }
}

/// A macro call that has its arguments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub(super) name: Piece,
    pub(super) id: MacroId,
    pub(super) site: Location,
    pub(super) first_argument: u32,
    /// The lengths of the arena and the output without this call's tokens.
    pub(super) arena_floor: u32,
    pub(super) output_floor: u32,
    /// See [`Frame::written_from`].
    written_from: u32,
    /// How many arguments have been expanded, or begun.
    progress: u32,
    /// The argument being expanded, and where its expansion starts in the output.
    current: (u32, u32),
}

impl Call {
    #[inline]
    pub(super) fn new(name: Piece, id: MacroId, expander: &Expander, output_length: usize) -> Self {
        Self {
            name,
            id,
            site: expander.context.site,
            first_argument: expander.arguments.len() as u32,
            arena_floor: expander.frames.arena.len() as u32,
            output_floor: output_length as u32,
            written_from: expander.frames.top.written_from,
            progress: 0,
            current: (0, 0),
        }
    }
}

/// Splits `tokens[start..]` at its outer commas, into at most `most` arguments. Returns the index
/// after the closing parenthesis, if there is one.
#[inline]
fn split(
    tokens: &[Piece],
    mut start: usize,
    most: usize,
    arguments: &mut Vec<Argument>,
) -> Option<usize> {
    let mut commas_left = most - 1;
    let mut depth = 0_u32;
    for (at, piece) in (start..).zip(&tokens[start..]) {
        if depth == 0 && (piece.is(b')') || (piece.is(b',') && commas_left > 0)) {
            arguments.push(Argument::new(start, at));
            if piece.is(b')') {
                return Some(at + 1);
            }
            (start, commas_left) = (at + 1, commas_left - 1);
        }
        depth = depth + u32::from(piece.is(b'(')) - u32::from(piece.is(b')'));
    }
    None
}

impl Unit {
    /// Reads the next token if it `fits`, as the `(` after a function-like macro's name does.
    #[inline]
    pub(crate) fn take_if(&mut self, mut fits: impl FnMut(Piece) -> bool) -> Result<bool, Stop> {
        loop {
            let Expander { frames, context, lexed_origin, .. } = &mut self.expander;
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
                FrameKind::Directive => self.next_in_directive(),
                FrameKind::Text => {
                    *lexed_origin = None;
                    self.next_in_text(Reading::Parenthesis)?
                }
            };
            if fits(next) {
                return Ok(true);
            }
            self.inputs.top.lookahead = Some(next);
            break;
        }
        self.expander.context.pending = self.expander.context.pending.collapsed();
        Ok(false)
    }

    /// Reads the arguments after the `(` and begins the call. Returns false after an error.
    #[inline]
    pub(super) fn start_call(&mut self, name: Piece, id: MacroId) -> Result<bool, Stop> {
        let definition = self.macros.definition(id);
        let (wanted, is_variadic) =
            (definition.parameters.len(), definition.kind == MacroKind::Variadic);
        let most = if is_variadic { wanted } else { usize::MAX };
        let mut call = Call::new(name, id, &self.expander, self.output.len());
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
        let given = self.expander.arguments.len() - call.first_argument as usize;
        let is_usual = given == wanted && !(is_variadic && wanted == 1) && !self.is_pedantic;
        if !is_usual && !self.fit_arguments(&call) {
            self.expander.arguments.truncate(call.first_argument as usize);
            self.expander.frames.arena.truncate(call.arena_floor as usize);
            return Ok(false);
        }
        self.continue_call(call)?;
        Ok(true)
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
            let mut piece = self.next_unexpanded(Reading::Arguments)?;
            let top = &self.expander.frames.top;
            if matches!(top.kind, FrameKind::Text | FrameKind::Directive)
                || top.at > top.written_from
            {
                written_from = written_from.min(tokens.len());
            }
            match piece.kind() {
                TokenKind::End => {
                    let name = quote(self.macros.spelling(call.name.symbol));
                    // The end of a file counts as part of its last line.
                    let is_past_line = self.reporter.sources.place(self.here()).column == 1;
                    let end = rucc_lex::Location::from_bits(
                        self.here().to_bits() - u32::from(is_past_line),
                    );
                    if let Some(error) =
                        self.error(end, format!("the arguments of {name} are never closed"))
                    {
                        error.add_note(call.site, "the call starts here");
                    }
                    return Ok(false);
                }
                TokenKind::Comment => piece.symbol = self.macros.as_block_comment(piece.symbol),
                _ => {}
            }
            depth = depth + u32::from(piece.is(b'(')) - u32::from(piece.is(b')'));
            tokens.push(piece);
            if tokens.len() > self.reporter.limits.held_tokens {
                return Err(self.reporter.past_limit(Limit::HeldTokens, call.site));
            }
        }
        let Expander { frames, arguments, tokens_handled, .. } = &mut self.expander;
        let start = frames.arena.len();
        frames.arena.extend_from_slice(&tokens);
        split(&frames.arena, start, most, arguments);
        *tokens_handled += tokens.len();
        call.arena_floor = start as u32;
        call.output_floor = self.output.len() as u32;
        call.written_from = u32::try_from(start.saturating_add(written_from)).unwrap_or(u32::MAX);
        self.expander.collected = tokens;
        Ok(true)
    }

    /// Matches the arguments to the parameters where their numbers alone do not settle it.
    #[inline(never)]
    fn fit_arguments(&mut self, call: &Call) -> bool {
        let definition = *self.macros.definition(call.id);
        let (wanted, is_variadic) =
            (definition.parameters.len(), definition.kind == MacroKind::Variadic);
        let dialect = self.options.dialect;
        let here = self.here();
        let arguments = &mut self.expander.arguments;
        let first = call.first_argument as usize;
        let given = arguments.len() - first;
        let is_empty = given == 1 && arguments[first].raw.is_empty();
        let is_users = definition.origin.kind() == rucc_lex::FileKind::User;
        if is_variadic && given + 1 == wanted {
            arguments.push(Argument { is_absent: true, ..Argument::new(0, 0) });
            let is_allowed = (dialect.gnu && !dialect.is_assembler())
                || dialect.is_cxx_since(CxxStandard::Cxx20)
                || (dialect.gcc.major >= 13 && dialect.is_c_since(CStandard::C23));
            if is_users && !is_allowed {
                self.reporter.report(self.extension(), here, || {
                    "'...' needs at least one argument before C23 and C++20".into()
                });
            }
        } else if is_empty && wanted == 0 {
            arguments.pop();
        } else if given == wanted {
            // Only the GNU dialects take `F()` as leaving out the sole parameter.
            arguments[first].is_absent = is_empty && is_variadic && dialect.gnu;
        } else {
            let name = quote(self.macros.spelling(call.name.symbol));
            let (bound, least) = if is_variadic { ("at least ", wanted - 1) } else { ("", wanted) };
            let plural = if least == 1 { "" } else { "s" };
            if let Some(error) = self.error_here(format!(
                "{name} takes {bound}{least} argument{plural}, but is given {given}"
            )) {
                error.add_note(definition.location, format!("{name} is defined here"));
            }
            return false;
        }
        if is_users
            && !dialect.is_since(CStandard::C99, CxxStandard::Cxx11)
            && self.substitutes_empty(call)
        {
            self.reporter.report(
                Concern::Extension(Some(rucc_lex::Warning::Pedantic)),
                here,
                || "empty macro arguments need C99 or C++11".into(),
            );
        }
        true
    }

    fn substitutes_empty(&mut self, call: &Call) -> bool {
        let replacement = self.macros.replacement(call.id, &self.reporter.sources);
        let arguments = &self.expander.arguments[call.first_argument as usize..];
        self.macros.steps(&replacement).iter().any(|step| {
            matches!(*step, Step::Argument { index, form, .. }
                if form != Form::Stringized && arguments[index as usize].raw.is_empty())
        })
    }

    /// Begins the next argument that needs expanding, or substitutes if there is none.
    #[inline]
    fn continue_call(&mut self, mut call: Call) -> Result<(), Stop> {
        let replacement = self.macros.replacement(call.id, &self.reporter.sources);
        let Expander { frames, arguments, calls, context, tokens_handled, lexed_origin, .. } =
            &mut self.expander;
        for &(index, form) in &self.macros.expansion_order(&replacement)[call.progress as usize..] {
            call.progress += 1;
            let index = call.first_argument + index;
            if form == Form::Stringized {
                arguments[index as usize].string_origin = *lexed_origin;
                continue;
            }
            let raw = arguments[index as usize].raw.range();
            let tokens = &frames.arena[raw.clone()];
            if !tokens.iter().any(|piece| self.macros.binding(piece.symbol).id().is_some()) {
                continue;
            }
            if calls.len() >= self.reporter.limits.nesting {
                return Err(self.reporter.past_limit(Limit::Nesting, call.site));
            }
            *tokens_handled += raw.len();
            call.current = (index, self.output.len() as u32);
            calls.push(call);
            context.pending = Padding::NONE;
            let first = tokens[0];
            let mut frame = Frame::new(FrameKind::Argument, raw.start, raw.end);
            (frame.floor, frame.written_from) = (frames.arena.len() as u32, call.written_from);
            if first.padding() == Padding::NONE {
                frames.push(frame);
            } else {
                // Only a token out of a macro has padding, so its site is the call's.
                context.site = call.site;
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
        let expander = &mut self.expander;
        expander.frames.pop();
        let Some(call) = expander.calls.pop() else { return Ok(()) };
        let (index, start) = call.current;
        let trailing = expander.take_pending().when(expander.context.spacing != Spacing::Directive);
        expander.arguments[index as usize].expanded =
            Some((Span::new(start as usize, self.output.len()), trailing));
        self.continue_call(call)
    }
}
