//! Reading from the frames, and replacing the macros that are found there.

use rucc_lex::{Location, Symbol, Syntax, TokenKind};

use super::call::Call;
use super::expander::{Context, Expander, Spacing};
use super::frames::{Frame, FrameKind};
use super::snapshot::Arguments;
use super::stream::{News, Reading, Stream};
use super::substitute::{Substitution, substitute_plainly};
use crate::limits::Limit;
use crate::macros::{Binding, MacroId, MacroKind, MacroTable};
use crate::output::Event;
use crate::padding::Padding;
use crate::piece::{Origin, Piece};
use crate::report::Stop;

/// Moves `tokens` to `sink`, up to the next macro. Returns that, and how many were taken.
#[inline(always)]
fn copy_to_macro(
    tokens: &[Piece],
    (pending, lexed_origin): (&mut Padding, &mut Option<Origin>),
    site: Option<Location>,
    macros: &mut MacroTable,
    sink: &mut Vec<Piece>,
) -> (Option<(Piece, Binding, MacroId)>, usize) {
    let Some(first) = tokens.first() else { return (None, 0) };
    let (mut piece, mut taken) = (first.after(std::mem::take(pending)), 1);
    loop {
        if piece.take_paste() {
            *lexed_origin = None;
        }
        let binding = macros.binding(piece.symbol);
        if let Some(id) = binding.id().filter(|_| !piece.is_painted()) {
            return (Some((piece, binding, id)), taken);
        }
        piece.location = site.unwrap_or(piece.location);
        sink.push(piece);
        let Some(&next) = tokens.get(taken) else { return (None, taken) };
        (piece, taken) = (next, taken + 1);
    }
}

impl Stream<'_> {
    /// Runs `read` over the rest of the lexer's line, apart from any expansion that is under way.
    pub(crate) fn in_directive<T>(
        &mut self,
        spacing: Spacing,
        read: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let expander = &mut *self.expander;
        let (outer, depth) = (expander.context, expander.frames.depth());
        let (calls, arguments, expanded) =
            (expander.calls.len(), expander.arguments.len(), expander.expanded.len());
        expander.context =
            Context { spacing, pending: Padding::NONE, waiting_below: calls, ..outer };
        expander.frames.push_directive();
        let result = read(self);
        while self.expander.frames.depth() > depth {
            self.leave_frame();
        }
        self.expander.calls.truncate(calls);
        self.expander.arguments.truncate(arguments);
        self.expander.expanded.truncate(expanded);
        self.expander.context = outer;
        self.reader.inputs.top_mut().put_back(None);
        result
    }

    /// Drops all that is being expanded, after a fatal error.
    pub(crate) fn abandon_expansion(&mut self) {
        while self.expander.frames.depth() > 0 {
            self.leave_frame();
        }
        self.expander.calls.clear();
        self.expander.arguments.clear();
        self.expander.expanded.clear();
    }

    /// Moves tokens from the frames to the output, until the frames are gone, or the output holds
    /// `enough` and no argument is being expanded.
    pub(crate) fn rescan(&mut self, enough: usize) -> Result<(), Stop> {
        loop {
            let in_argument = self.expander.is_in_argument();
            let Expander { frames, context, lexed_origin, expanded, .. } = &mut *self.expander;
            let site = (self.output.interests().lines && !in_argument).then_some(context.site);
            let sink =
                if in_argument { expanded } else { self.output.pieces_after(self.reader.reporter) };
            let tokens = &frames.arena[frames.top.at as usize..frames.top.end as usize];
            let state = (&mut context.pending, lexed_origin);
            let (found, taken) = copy_to_macro(tokens, state, site, self.reader.macros, sink);
            frames.top.at += taken as u32;
            match (found, frames.top.kind) {
                (Some((name, binding, id)), _) => {
                    if let Some(unexpanded) = self.expand(name, binding, id)? {
                        self.put(unexpanded);
                    }
                }
                (None, FrameKind::Expansion) => self.leave_frame(),
                (None, FrameKind::Argument) => self.finish_argument()?,
                (None, FrameKind::Directive | FrameKind::Text) => return Ok(()),
            }
            if self.output.pieces().len() >= enough && !self.expander.is_in_argument() {
                return Ok(());
            }
        }
    }

    /// Outputs a name that was not expanded after all.
    #[inline]
    fn put(&mut self, mut piece: Piece) {
        if self.expander.is_in_argument() {
            return self.expander.expanded.push(piece);
        }
        if self.output.interests().lines {
            piece.location = self.expander.context.site;
        }
        self.output.pieces_after(self.reader.reporter).push(piece);
    }

    /// The next token, with macros expanded.
    #[inline]
    pub(crate) fn next_expanded(&mut self) -> Result<Piece, Stop> {
        self.expand_next().map(|piece| self.hand_out(piece))
    }

    /// The next token as it stands, or the end of the directive.
    #[inline]
    pub(crate) fn next_unexpanded(&mut self) -> Result<Piece, Stop> {
        self.next_raw(Reading::Operand).map(|piece| self.hand_out(piece))
    }

    #[inline(always)]
    fn hand_out(&mut self, piece: Piece) -> Piece {
        self.tell(News::Operand(piece));
        self.expander.counter.reveal(piece)
    }

    fn expand_next(&mut self) -> Result<Piece, Stop> {
        loop {
            let piece = self.next_raw(Reading::Operand)?;
            let binding = self.reader.macros.binding(piece.symbol);
            let Some(id) = binding.id().filter(|_| !piece.is_painted()) else { return Ok(piece) };
            if let Some(unexpanded) = self.replace_now(piece, binding, id)? {
                return Ok(unexpanded);
            }
        }
    }

    /// As [`Self::expand`], but the result is in the top frame when this returns.
    #[inline]
    pub(super) fn replace_now(
        &mut self,
        name: Piece,
        binding: Binding,
        id: MacroId,
    ) -> Result<Option<Piece>, Stop> {
        let waiting = self.expander.calls.len();
        let unexpanded = self.expand(name, binding, id)?;
        if unexpanded.is_none() && self.expander.calls.len() > waiting {
            // Stop the rescan as soon as this call has its arguments, even inside an outer one.
            let outer = std::mem::replace(&mut self.expander.context.waiting_below, waiting);
            let result = self.rescan(0);
            self.expander.context.waiting_below = outer;
            result?;
        }
        Ok(unexpanded)
    }

    /// The next token as it stands, or the end of the argument, directive or file.
    #[inline]
    pub(super) fn next_raw(&mut self, reading: Reading) -> Result<Piece, Stop> {
        let piece = loop {
            if let Some(mut piece) = self.expander.frames.peek() {
                self.expander.frames.top.at += 1;
                if piece.take_paste() {
                    self.expander.lexed_origin = None;
                }
                break if self.reader.macros.is_disabled(piece.symbol) {
                    piece.painted()
                } else {
                    piece
                };
            }
            match self.expander.source() {
                FrameKind::Expansion => self.leave_frame(),
                FrameKind::Argument => {
                    return Ok(Piece::made(
                        TokenKind::End,
                        Symbol::EMPTY,
                        self.reader.here(),
                        Origin::default(),
                    ));
                }
                FrameKind::Directive => break self.reader.next_in_directive(),
                FrameKind::Text => {
                    self.expander.lexed_origin = None;
                    break self.next_in_text(reading)?;
                }
            }
        };
        Ok(piece.after(self.expander.take_pending()))
    }

    #[inline]
    pub(super) fn leave_frame(&mut self) {
        let Expander { frames, context, .. } = &mut *self.expander;
        self.reader.macros.set_disabled(frames.top.name, false);
        context.pending = context.pending.then(frames.top.trailing);
        frames.pop();
    }

    /// Starts to expand `name`, which has just been read. Gives it back if it is to stay as it is.
    #[inline]
    pub(super) fn expand(
        &mut self,
        name: Piece,
        binding: Binding,
        id: MacroId,
    ) -> Result<Option<Piece>, Stop> {
        if binding.is_disabled() {
            return Ok(Some(name.painted()));
        }
        let definition = self.reader.macros.definition(id);
        let (kind, is_contextual) = (definition.kind(), definition.is_contextual());
        if self.expander.source() != FrameKind::Expansion {
            self.choose_site(name, kind)?;
        }
        match kind {
            MacroKind::Object => {
                let id = if is_contextual { self.choose_contextual(name)? } else { Some(id) };
                let Some(id) = id else { return Ok(Some(name)) };
                self.substitute(&self.expander.new_call(name, id))?
            }
            MacroKind::Builtin(builtin) => return self.expand_builtin(name, id, builtin),
            MacroKind::Function | MacroKind::Variadic => {
                if !(self.take_parenthesis()? && self.start_call(name, id)?) {
                    // gcc has read the next token as it reads arguments.
                    self.reader.close_peeked_comment();
                    return Ok(Some(name));
                }
            }
        }
        Ok(None)
    }

    /// Decides which written name is responsible for the expansion of `name`, which no macro's frame holds.
    fn choose_site(&mut self, name: Piece, kind: MacroKind) -> Result<(), Stop> {
        let Expander { frames, context, calls, .. } = &mut *self.expander;
        if frames.top.kind == FrameKind::Argument {
            let is_written = frames.top.at > frames.top.written_from;
            let outer = calls.last().filter(|_| !is_written);
            (context.site, context.call_end) =
                outer.map_or((name.location, name.location), |call| (call.site, call.end));
            return Ok(());
        }
        (context.site, context.call_end) = (name.location, name.location);
        context.object_like_site = (kind == MacroKind::Object).then_some(name.location);
        if self.expander.operand_depth == 0 {
            self.expander.earlier_work = self.expander.work();
            (self.expander.calls_made, self.expander.tokens_handled) = (0, 0);
        }
        self.expander.lexed_origin = None;
        self.reader.reporter.check_errors(name.location)
    }

    /// Replaces a call, whose arguments are ready, with a frame that holds its result.
    #[inline]
    pub(super) fn substitute(&mut self, call: &Call) -> Result<(), Stop> {
        let replacement = self.reader.macros.replacement(call.id, self.reader.reporter.sources());

        if self.reader.reporter.mentions().is_some() {
            let definition = self.reader.macros.definition(call.id).location();
            self.reader.reporter.mention_call(call.name, definition, [call.site, call.end]);
        }
        let reported = self.reader.reporter.diagnostics().len();
        let expander = &mut *self.expander;
        let start = expander.frames.arena.len();
        let trail = self.reader.reporter.trail_mut();
        let is_traced = trail.is_on();
        let relocated = (is_traced && replacement.is_plain()).then(|| {
            let body = replacement.tokens();
            let tokens = self.reader.macros.replacements().body_tokens(body);
            trail.enter(call.name, body.range().start, tokens)
        });
        let relocated = relocated.flatten();
        let plain = if replacement.is_plain() && (!is_traced || relocated.is_some()) {
            let arguments = &expander.arguments[call.first_argument as usize..];
            let (arena, spacing) = (&mut expander.frames.arena, expander.context.spacing);
            let most = self.reader.reporter.limits().held_tokens;
            substitute_plainly(
                arena,
                self.reader.macros,
                (&replacement, relocated),
                arguments,
                &expander.expanded,
                spacing,
                most,
            )
        } else {
            None
        };
        let trailing = match plain {
            Some(trailing) => trailing,
            None => Substitution {
                arena: &mut expander.frames.arena,
                arguments: &expander.arguments[call.first_argument as usize..],
                expanded: &expander.expanded,
                counter: &mut expander.counter,
                spelling: &mut expander.spelling,
                macros: self.reader.macros,
                reporter: self.reader.reporter,
                settings: self.reader.settings,
                name: call.name,
                site: call.site,
                spacing: expander.context.spacing,

                file_origin: self.reader.inputs.top().origin(),
                bytes_made: &mut expander.tokens_handled,
            }
            .run(call.id, &replacement)?,
        };
        if !expander.pads()
            && self.reader.settings.syntax().contains(Syntax::KEEP_DIRECTIVE_COMMENTS)
        {
            expander.frames.drop_comments(start);
        }
        // Microsoft's `/##/` makes a comment.
        if replacement.has_paste()
            && expander.frames.arena.len() > start
            && expander.frames.arena.pop_if(|last| last.is_end()).is_some()
            && expander.frames.drop_rest()
        {
            self.reader.inputs.top_mut().lexer_mut().skip_line(self.reader.macros);
        }
        let end = expander.frames.arena.len();
        expander.expanded.truncate(call.expanded_floor as usize);
        let pads = expander.pads();
        expander.context.pending =
            call.name.padding().then(Padding::source(call.name.is_spaced()).when(pads));
        (expander.context.site, expander.context.call_end) = (call.site, call.end);
        expander.frames.push(Frame {
            floor: call.arena_floor,
            has_paste: replacement.has_paste(),
            name: call.name.symbol,
            called_at: call.name.location,
            trailing: trailing.then(Padding::GAP.when(pads)),
            ..Frame::new(FrameKind::Expansion, start, end)
        });
        self.reader.macros.set_disabled(call.name.symbol, true);
        expander.calls_made += 1;
        expander.tokens_handled += end - start;
        match self.witness {
            None => expander.arguments.truncate(call.first_argument as usize),
            Some(_) => self.tell_of_call(call),
        }
        if !self.reader.macros.definition(call.id).is_used() {
            let id = self.reader.macros.binding(call.name.symbol).id();
            self.note_use(call.name.symbol, id);
        }
        if self.reader.reporter.diagnostics().len() != reported {
            self.explain_expansions(reported);
            self.reader.reporter.check_errors(call.site)?;
        }
        self.check_work()
    }

    /// Tells of `call`, and drops its arguments.
    #[cold]
    #[inline(never)]
    fn tell_of_call(&mut self, call: &Call) {
        let arguments = self.expander.arguments.split_off(call.first_argument as usize);
        self.tell(News::Replaced(call.name.symbol, call.id, Arguments(&arguments)));
    }

    #[inline]
    fn check_work(&mut self) -> Result<(), Stop> {
        let (expander, limits) = (&self.expander, self.reader.reporter.limits());
        let limit = if expander.calls_made > limits.macro_calls {
            Limit::MacroCalls
        } else if expander.tokens_handled > limits.macro_tokens {
            Limit::MacroTokens
        } else if expander.frames.arena.len() + expander.expanded.len() > limits.held_tokens {
            Limit::HeldTokens
        } else {
            return Ok(());
        };
        Err(self.reader.reporter.past_limit(limit, expander.context.site))
    }

    /// Records that a macro was expanded or that a name was tested.
    #[inline(never)]
    fn note_use(&mut self, name: Symbol, id: Option<MacroId>) {
        let is_wanted = self.output.interests().uses;
        let is_first = match id {
            Some(id) => !self.reader.macros.set_used(id, true),
            None => is_wanted && !self.reader.macros.set_tested(name, true),
        };
        if is_first && is_wanted {
            self.output.emit(Event::Use { name, id });
        }
    }

    /// Answers `#ifdef` or `defined`, which counts as a use.
    #[inline]
    pub(crate) fn is_defined(&mut self, name: Piece) -> bool {
        let id = self.reader.macros.binding(name.symbol).id();
        self.note_use(name.symbol, id);
        self.reader
            .reporter
            .mention(name, id.map(|it| self.reader.macros.definition(it).location()));
        id.is_some_and(|id| !self.reader.macros.definition(id).is_contextual())
    }
}
