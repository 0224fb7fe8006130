//! The state of macro expansion.

use rucc_lex::Location;

use super::call::{Argument, Call};
use super::frames::{Frame, FrameKind, Frames};
use crate::counter::Counter;
use crate::journal::Journal;
use crate::macros::MacroId;
use crate::padding::Padding;
use crate::piece::{Origin, Piece};

/// Which paddings an expansion gets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub(super) spacing: Spacing,
    /// The padding before the next token.
    pub(super) pending: Padding,
    /// The name, written in a file, that started the expansion now being read.
    pub(super) site: Location,
    /// The last `)`, written in a file, of the calls that the site started. Only clang and references need it.
    pub(super) call_end: Location,
    /// The outermost name, if it is object-like: gcc gives its line to every `__LINE__` under it.
    pub(super) object_like_site: Option<Location>,
    /// How many calls were waiting when this context began.
    pub(super) waiting_below: usize,
}

pub(crate) struct Expander {
    pub(super) frames: Frames,
    pub(super) context: Context,
    pub(super) calls: Vec<Call>,
    pub(super) arguments: Vec<Argument>,
    /// The expansions of those arguments that have one.
    pub(super) expanded: Vec<Piece>,
    /// A buffer for arguments that are not all in one frame.
    pub(super) collected: Vec<Piece>,
    /// A buffer for the spellings that `#` and `##` make.
    pub(super) spelling: Vec<u8>,
    /// gcc gives the result of `#` the origin of the last token that it lexed. That is the current
    /// file's, unless a built-in macro has been expanded since the last token was lexed or pasted.
    pub(super) lexed_origin: Option<Origin>,
    pub(super) calls_made: usize,
    pub(super) tokens_handled: usize,
    /// The sum of those two over all earlier outermost calls.
    pub(super) earlier_work: usize,
    /// How many built-in macros are reading their operands, which is the only recursion.
    pub(super) operand_depth: usize,
    pub(super) counter: Counter,
    /// A built-in macro has told the place or the time.
    pub(super) depends_on_place: bool,
    /// The next of AltiVec's keywords comes right after `vector`.
    pub(super) follows_vector: bool,
}

/// What one line of text leaves to the next, besides the counter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Carry {
    pending: Padding,
    follows_vector: bool,
}

impl Expander {
    /// The macros expanded and the tokens handled in the whole unit, as a count that may wrap.
    pub(crate) fn work(&self) -> usize {
        self.earlier_work.wrapping_add(self.calls_made + self.tokens_handled)
    }

    pub(crate) fn new(journal: &Journal) -> Self {
        Self {
            frames: Frames::new(),
            context: Context {
                spacing: Spacing::Text,
                pending: Padding::NONE,
                site: Location::from_bits(0),
                call_end: Location::from_bits(0),
                object_like_site: None,
                waiting_below: 0,
            },
            calls: Vec::new(),
            arguments: Vec::new(),
            expanded: Vec::new(),
            collected: Vec::new(),
            spelling: Vec::new(),
            lexed_origin: None,
            calls_made: 0,
            tokens_handled: 0,
            earlier_work: 0,
            operand_depth: 0,
            counter: Counter::new(journal),
            depends_on_place: false,
            follows_vector: false,
        }
    }

    /// What the next token would be read from.
    #[inline]
    pub(crate) fn source(&self) -> FrameKind {
        self.frames.top.kind
    }

    #[inline]
    pub(crate) fn is_in_argument(&self) -> bool {
        self.calls.len() > self.context.waiting_below
    }

    #[inline]
    pub(crate) fn take_pending(&mut self) -> Padding {
        std::mem::take(&mut self.context.pending)
    }

    #[inline]
    pub(crate) fn start_line(&mut self) {
        self.context.pending = self.context.pending.at_line_start();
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
    pub(super) fn pads(&self) -> bool {
        self.context.spacing >= Spacing::Pragma
    }

    #[inline]
    pub(super) fn new_call(&self, name: Piece, id: MacroId) -> Call {
        Call {
            name,
            id,
            site: self.context.site,
            end: self.context.call_end,
            first_argument: self.arguments.len() as u32,
            arena_floor: self.frames.arena.len() as u32,
            expanded_floor: self.expanded.len() as u32,
            written_from: self.frames.top.written_from,
            progress: 0,
            current: (0, 0),
        }
    }

    pub(crate) fn counter(&self) -> &Counter {
        &self.counter
    }

    pub(crate) fn counter_mut(&mut self) -> &mut Counter {
        &mut self.counter
    }

    /// Whether a built-in macro has told the place or the time since this was last asked.
    pub(crate) fn take_dependence_on_place(&mut self) -> bool {
        std::mem::take(&mut self.depends_on_place)
    }

    /// What the next line depends on, unless an expansion is under way.
    pub(crate) fn carry(&self) -> Option<Carry> {
        // Every field is named, so that a new one cannot be added without a decision here.
        let Self {
            context:
                Context {
                    pending,
                    spacing: _,
                    site: _,
                    call_end: _,
                    object_like_site: _,
                    waiting_below: _,
                },
            follows_vector,
            ref frames,
            // A passage records it.
            counter: _,
            // These are empty, or set afresh, at each outermost call.
            calls: _,
            arguments: _,
            expanded: _,
            collected: _,
            spelling: _,
            lexed_origin: _,
            calls_made: _,
            tokens_handled: _,
            operand_depth: _,
            // Only their change over a condition or an isolated expansion is read.
            earlier_work: _,
            depends_on_place: _,
        } = *self;
        (frames.depth() == 0).then_some(Carry { pending: pending.at_line_start(), follows_vector })
    }

    pub(crate) fn set_carry(&mut self, carry: Carry) {
        Carry { pending: self.context.pending, follows_vector: self.follows_vector } = carry;
    }
}
