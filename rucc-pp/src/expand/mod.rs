//! Macro expansion, as gcc does it.
//!
//! The result of a macro is pushed as a frame and rescanned. The macro is disabled while its frame
//! lives, and a name that is read while its macro is disabled is painted for good. A frame dies only
//! when a token beyond it is asked for, so a call can take its arguments from after the macro that
//! produced its name.
//!
//! Expansion does not recurse. A call whose arguments need expanding waits on a stack of calls while
//! each argument is read through a frame of its own. What comes out goes to the top of the output,
//! from where the call takes it when its last argument is done.

mod altivec;
mod arguments;
mod builtin;
mod calendar;
mod frames;
mod paste;
mod stringize;
mod substitute;
mod trail;

pub(crate) use frames::FrameKind;
pub(crate) use stringize::{write_as_spelled, write_quoted};
pub(crate) use trail::Trail;

use rucc_lex::{Location, Symbol, Syntax, TokenKind};

use self::arguments::{Argument, Call};
use self::frames::{Frame, Frames};
use self::substitute::{Substitution, substitute_plainly};
use crate::Limit;
use crate::event::Event;
use crate::macros::{Binding, MacroId, MacroKind};
use crate::padding::Padding;
use crate::piece::{Origin, Piece};
use crate::report::{Stop, quote};
use crate::unit::{Reading, Unit};

/// Which paddings an expansion gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spacing {
    /// None, as in most directives.
    Directive,
    /// Only those before arguments, as in `#include`.
    Include,
    /// All of them, in a pragma whose macros are expanded.
    Pragma,
    Text,
}

/// The state that belongs to one outermost call, which a directive in its arguments puts aside.
#[derive(Clone, Copy, Debug)]
struct Context {
    spacing: Spacing,
    /// The padding before the next token.
    pending: Padding,
    /// The name, written in a file, that started the expansion now being read.
    site: Location,
    /// The outermost name, if it is object-like: gcc gives its line to every `__LINE__` under it.
    object_like_site: Option<Location>,
    /// How many calls were waiting when this context began.
    waiting_below: usize,
}

#[derive(Debug)]
pub(crate) struct Expander {
    frames: Frames,
    context: Context,
    calls: Vec<Call>,
    arguments: Vec<Argument>,
    /// A buffer for arguments that are not all in one frame.
    collected: Vec<Piece>,
    /// A buffer for the spellings that `#` and `##` make.
    spelling: Vec<u8>,
    /// gcc gives the result of `#` the origin of the last token that it lexed. That is the current
    /// file's, unless a built-in macro has been expanded since the last token was lexed or pasted.
    lexed_origin: Option<Origin>,
    calls_made: usize,
    tokens_handled: usize,
    /// The sum of those two over all earlier outermost calls.
    earlier_work: usize,
    /// How many built-in macros are reading their operands, which is the only recursion.
    operand_depth: usize,
    pub(crate) counter: u64,
    /// A built-in macro has told the place or the time.
    pub(crate) depends_on_place: bool,
    /// The next of AltiVec's keywords comes right after `vector`.
    pub(crate) follows_vector: bool,
}

impl Expander {
    /// The macros expanded and the tokens handled in the whole unit, as a count that may wrap.
    pub(crate) fn work(&self) -> usize {
        self.earlier_work.wrapping_add(self.calls_made + self.tokens_handled)
    }

    pub(crate) fn new() -> Self {
        Self {
            frames: Frames::new(),
            context: Context {
                spacing: Spacing::Text,
                pending: Padding::NONE,
                site: Location::from_bits(0),
                object_like_site: None,
                waiting_below: 0,
            },
            calls: Vec::new(),
            arguments: Vec::new(),
            collected: Vec::new(),
            spelling: Vec::new(),
            lexed_origin: None,
            calls_made: 0,
            tokens_handled: 0,
            earlier_work: 0,
            operand_depth: 0,
            counter: 0,
            depends_on_place: false,
            follows_vector: false,
        }
    }

    /// What the next token would be read from.
    #[inline]
    pub(crate) fn source(&self) -> FrameKind {
        self.frames.top.kind
    }

    /// How much of an output of `length` tokens is final, and not an argument being expanded.
    #[inline]
    pub(crate) fn settled(&self, length: usize) -> usize {
        self.calls.first().map_or(length, |call| call.output_floor as usize)
    }

    #[inline]
    pub(crate) fn is_in_argument(&self) -> bool {
        self.calls.len() > self.context.waiting_below
    }

    #[inline]
    pub(crate) fn take_pending(&mut self) -> Padding {
        std::mem::take(&mut self.context.pending)
    }

    /// At the start of an output line gcc forgets the sources of the pending padding, but not that there is some.
    #[inline]
    pub(crate) fn start_line(&mut self) {
        self.context.pending = Padding::GAP.when(self.context.pending != Padding::NONE);
    }

    #[inline]
    pub(crate) fn restore_pending(&mut self, padding: Padding) {
        self.context.pending = self.context.pending.then(padding);
    }

    /// Has `tokens` read next.
    pub(crate) fn push_tokens(&mut self, tokens: &[Piece]) {
        let start = self.frames.arena.len();
        self.frames.arena.extend_from_slice(tokens);
        self.frames.push(Frame::new(FrameKind::Expansion, start, start + tokens.len()));
    }

    pub(crate) fn site(&self) -> Location {
        self.context.site
    }

    #[inline]
    fn pads(&self) -> bool {
        self.context.spacing >= Spacing::Pragma
    }
}

impl Unit {
    /// Runs `read` over the rest of the lexer's line, apart from any expansion that is under way.
    pub(crate) fn in_directive<T>(
        &mut self,
        spacing: Spacing,
        read: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let expander = &mut self.expander;
        let (outer, depth) = (expander.context, expander.frames.depth());
        let (calls, arguments, output) =
            (expander.calls.len(), expander.arguments.len(), self.output.len());
        expander.context =
            Context { spacing, pending: Padding::NONE, waiting_below: calls, ..outer };
        expander.frames.push_directive();
        let result = read(self);
        while self.expander.frames.depth() > depth {
            self.leave_frame();
        }
        self.expander.calls.truncate(calls);
        self.expander.arguments.truncate(arguments);
        self.output.truncate(output);
        self.expander.context = outer;
        self.inputs.top.lookahead = None;
        result
    }

    /// Drops all that is being expanded, after a fatal error.
    pub(crate) fn abandon_expansion(&mut self) {
        while self.expander.frames.depth() > 0 {
            self.leave_frame();
        }
        self.expander.calls.clear();
        self.expander.arguments.clear();
    }

    /// Moves tokens from the frames to the output, until the frames are gone, or the output holds
    /// `enough` and no argument is being expanded.
    pub(crate) fn rescan(&mut self, enough: usize) -> Result<(), Stop> {
        loop {
            let in_argument = self.expander.is_in_argument();
            let Expander { frames, context, lexed_origin, .. } = &mut self.expander;
            let site = (self.shows_sites && !in_argument).then_some(context.site);
            let mut pending = std::mem::take(&mut context.pending);
            let mut found = None;
            for piece in &frames.arena[frames.top.at as usize..frames.top.end as usize] {
                frames.top.at += 1;
                let mut piece = piece.after(std::mem::take(&mut pending));
                if piece.take_paste() {
                    *lexed_origin = None;
                }
                let binding = self.macros.binding(piece.symbol);
                if let Some(id) = binding.id().filter(|_| !piece.is_painted()) {
                    found = Some((piece, binding, id));
                    break;
                }
                piece.location = site.unwrap_or(piece.location);
                self.output.push(piece);
            }
            context.pending = pending;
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
            if self.output.len() >= enough && !self.expander.is_in_argument() {
                return Ok(());
            }
        }
    }

    /// Outputs a name that was not expanded after all.
    #[inline]
    pub(crate) fn put(&mut self, mut piece: Piece) {
        if self.shows_sites && !self.expander.is_in_argument() {
            piece.location = self.expander.context.site;
        }
        self.output.push(piece);
    }

    /// The next token, with macros expanded.
    pub(crate) fn next_expanded(&mut self) -> Result<Piece, Stop> {
        loop {
            let piece = self.next_unexpanded(Reading::Operand)?;
            let binding = self.macros.binding(piece.symbol);
            let Some(id) = binding.id().filter(|_| !piece.is_painted()) else { return Ok(piece) };
            let waiting = self.expander.calls.len();
            if let Some(unexpanded) = self.expand(piece, binding, id)? {
                return Ok(unexpanded);
            }
            if self.expander.calls.len() > waiting {
                // Stop the rescan as soon as this call has its arguments, even inside an outer one.
                let outer = std::mem::replace(&mut self.expander.context.waiting_below, waiting);
                let result = self.rescan(0);
                self.expander.context.waiting_below = outer;
                result?;
            }
        }
    }

    /// The next token as it stands, or the end of the argument, directive or file.
    #[inline]
    pub(crate) fn next_unexpanded(&mut self, reading: Reading) -> Result<Piece, Stop> {
        let piece = loop {
            if let Some(mut piece) = self.expander.frames.peek() {
                self.expander.frames.top.at += 1;
                if piece.take_paste() {
                    self.expander.lexed_origin = None;
                }
                break if self.macros.binding(piece.symbol).is_disabled() {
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
                        self.here(),
                        Origin::default(),
                    ));
                }
                FrameKind::Directive => break self.next_in_directive(),
                FrameKind::Text => {
                    self.expander.lexed_origin = None;
                    break self.next_in_text(reading)?;
                }
            }
        };
        Ok(piece.after(self.expander.take_pending()))
    }

    #[inline]
    fn leave_frame(&mut self) {
        let Expander { frames, context, .. } = &mut self.expander;
        self.macros.set_disabled(frames.top.name, false);
        context.pending = context.pending.then(frames.top.trailing);
        frames.pop();
    }

    /// Starts to expand `name`, which has just been read. Gives it back if it is to stay as it is.
    #[inline]
    pub(crate) fn expand(
        &mut self,
        name: Piece,
        binding: Binding,
        id: MacroId,
    ) -> Result<Option<Piece>, Stop> {
        if binding.is_disabled() {
            return Ok(Some(name.painted()));
        }
        let kind = self.macros.definition(id).kind;
        if self.expander.source() != FrameKind::Expansion {
            self.choose_site(name, kind)?;
        }
        match kind {
            MacroKind::Object => {
                let id =
                    if self.is_contextual(id) { self.choose_contextual(name)? } else { Some(id) };
                let Some(id) = id else { return Ok(Some(name)) };
                self.substitute(&Call::new(name, id, &self.expander, self.output.len()))?
            }
            MacroKind::Builtin(builtin) => return self.expand_builtin(name, builtin),
            MacroKind::Function | MacroKind::Variadic => {
                if !(self.take_if(|next| next.is(b'('))? && self.start_call(name, id)?) {
                    return Ok(Some(name));
                }
            }
        }
        Ok(None)
    }

    /// Decides which written name is responsible for the expansion of `name`, which no macro's frame holds.
    fn choose_site(&mut self, name: Piece, kind: MacroKind) -> Result<(), Stop> {
        let Expander { frames, context, calls, .. } = &mut self.expander;
        if frames.top.kind == FrameKind::Argument {
            let is_written = frames.top.at > frames.top.written_from;
            context.site =
                calls.last().filter(|_| !is_written).map_or(name.location, |call| call.site);
            return Ok(());
        }
        context.site = name.location;
        context.object_like_site = (kind == MacroKind::Object).then_some(name.location);
        if self.expander.operand_depth == 0 {
            self.expander.earlier_work = self.expander.work();
            (self.expander.calls_made, self.expander.tokens_handled) = (0, 0);
        }
        self.expander.lexed_origin = None;
        self.reporter.check_errors(name.location)
    }

    /// Replaces a call, whose arguments are ready, with a frame that holds its result.
    #[inline]
    fn substitute(&mut self, call: &Call) -> Result<(), Stop> {
        let replacement = self.macros.replacement(call.id, &self.reporter.sources);
        if self.macros.journal.is_on() {
            self.macros.note_body(replacement.tokens);
        }
        let reported = self.reporter.diagnostics().len();
        let expander = &mut self.expander;
        let start = expander.frames.arena.len();
        let plain = if replacement.is_plain && !self.reporter.trail.is_on() {
            let arguments = &expander.arguments[call.first_argument as usize..];
            let (arena, spacing) = (&mut expander.frames.arena, expander.context.spacing);
            let most = self.reporter.limits.held_tokens;
            substitute_plainly(
                arena,
                &self.macros,
                &replacement,
                arguments,
                &self.output,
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
                output: &self.output,
                spelling: &mut expander.spelling,
                macros: &mut self.macros,
                reporter: &mut self.reporter,
                options: &self.options,
                name: call.name,
                site: call.site,
                spacing: expander.context.spacing,

                file_origin: self.inputs.top.origin,
                bytes_made: &mut expander.tokens_handled,
            }
            .run(call.id, &replacement)?,
        };
        if !expander.pads() && self.options.syntax.contains(Syntax::KEEP_DIRECTIVE_COMMENTS) {
            expander.frames.drop_comments(start);
        }
        let end = expander.frames.arena.len();
        expander.arguments.truncate(call.first_argument as usize);
        self.output.truncate(call.output_floor as usize);
        let pads = expander.pads();
        expander.context.pending =
            call.name.padding().then(Padding::source(call.name.is_spaced()).when(pads));
        expander.context.site = call.site;
        expander.frames.push(Frame {
            floor: call.arena_floor,
            has_paste: replacement.has_paste,
            name: call.name.symbol,
            called_at: call.name.location,
            trailing: trailing.then(Padding::GAP.when(pads)),
            ..Frame::new(FrameKind::Expansion, start, end)
        });
        self.macros.set_disabled(call.name.symbol, true);
        expander.calls_made += 1;
        expander.tokens_handled += end - start;
        if !self.macros.definition(call.id).is_used {
            self.note_use(call.name.symbol);
        }
        if self.reporter.diagnostics().len() != reported {
            self.explain_expansions(reported);
            self.reporter.check_errors(call.site)?;
        }
        self.check_work()
    }

    #[inline]
    fn check_work(&mut self) -> Result<(), Stop> {
        let (expander, limits) = (&self.expander, &self.reporter.limits);
        let limit = if expander.calls_made > limits.macro_calls {
            Limit::MacroCalls
        } else if expander.tokens_handled > limits.macro_tokens {
            Limit::MacroTokens
        } else if expander.frames.arena.len() + self.output.len() > limits.held_tokens {
            Limit::HeldTokens
        } else {
            return Ok(());
        };
        Err(self.reporter.past_limit(limit, expander.context.site))
    }

    /// Records that a macro was expanded or that a name was tested.
    #[inline(never)]
    pub(crate) fn note_use(&mut self, name: Symbol) {
        let id = self.macros.binding(name).id();
        let is_first = match id {
            Some(id) => !std::mem::replace(&mut self.macros.definition_mut(id).is_used, true),
            None => self.interests.uses && self.tested_names.insert(name),
        };
        if is_first && self.interests.uses {
            self.emit(Event::Use { name, id });
        }
    }

    /// Adds the macros being expanded to each diagnostic after the first `count`.
    #[cold]
    pub(crate) fn explain_expansions(&mut self, count: usize) {
        const SHOWN: usize = 10;
        let active = self.expander.frames.active_macros().take(SHOWN);
        let note = |name| format!("in the expansion of {}", quote(self.macros.spelling(name)));
        let mut notes: Vec<_> = active.map(|(name, location)| (location, note(name))).collect();
        if notes.len() == SHOWN {
            notes.push((self.expander.context.site, "in the expansion of this macro".into()));
        }
        self.reporter.annotate(count, &notes);
    }
}
