//! Builds the result of a call at the top of the arena, by following the steps of its macro.
//!
//! Operands of `##` are laid down side by side with a mark on the left one, and pasted in a second
//! pass. An empty operand is gcc's placemarker: it leaves no token and takes the mark away.

use rucc_lex::Location;

use super::call::Argument;
use super::expander::Spacing;
use crate::counter::Counter;
use crate::limits::Limit;
use crate::macros::{Form, MacroId, MacroKind, MacroTable, Quirk, Replacement, Span, Step};
use crate::padding::Padding;
use crate::piece::{Origin, Piece};
use crate::report::{Reporter, Stop};
use crate::settings::Settings;

/// What one substitution reads and writes.
pub(super) struct Substitution<'a> {
    pub(super) arena: &'a mut Vec<Piece>,
    pub(super) arguments: &'a [Argument],
    pub(super) expanded: &'a [Piece],
    pub(super) counter: &'a mut Counter,
    pub(super) spelling: &'a mut Vec<u8>,
    pub(super) macros: &'a mut MacroTable,
    pub(super) reporter: &'a mut Reporter,
    pub(super) settings: &'a Settings,
    pub(super) name: Piece,
    pub(super) site: Location,
    pub(super) spacing: Spacing,
    pub(super) file_origin: Origin,
    /// The bytes that `#` and `##` make count as work too.
    pub(super) bytes_made: &'a mut usize,
}

/// Where the content of a `__VA_OPT__` starts.
#[derive(Clone, Copy)]
struct Optional {
    start: usize,
    /// The padding before it, which is held apart from that of its content.
    before: Padding,
    /// Nothing at all comes before it, in which case gcc pads its first argument like any other.
    is_first: bool,
}

/// Does what [`Substitution::run`] does, for the many macros that only copy tokens and put in expanded
/// arguments. The body's tokens get the locations from `relocated` on, if that is given. Returns `None`, having done nothing, if the arena would hold more than `most` tokens.
#[inline(always)]
pub(super) fn substitute_plainly(
    arena: &mut Vec<Piece>,
    macros: &MacroTable,
    (replacement, relocated): (&Replacement, Option<Location>),
    arguments: &[Argument],
    expanded: &[Piece],
    spacing: Spacing,
    most: usize,
) -> Option<Padding> {
    let (start, gap) = (arena.len(), Padding::GAP.when(spacing >= Spacing::Pragma));
    let mut pending = Padding::NONE;
    for &step in macros.replacements().steps(replacement) {
        let first = arena.len();
        let mut after = Padding::NONE;
        match step {
            Step::Copy(span) => {
                let tokens = macros.replacements().body_tokens(span);
                match relocated {
                    None => append(arena, tokens),
                    Some(base) => {
                        let offset = span.range().start - replacement.tokens().range().start;
                        arena.extend(tokens.iter().enumerate().map(|(index, &(mut piece))| {
                            piece.location = base.advanced(offset + index);
                            piece
                        }));
                    }
                }
            }
            Step::Argument { index, lead, .. } => {
                let argument = &arguments[index as usize];
                let (span, trailing) = argument.expanded.unwrap_or((argument.raw, Padding::NONE));
                (pending, after) =
                    (pending.then(lead.when(spacing >= Spacing::Include)), trailing.then(gap));
                if first + span.len() > most {
                    arena.truncate(start);
                    return None;
                } else if span.is_empty() {
                    pending = pending.then(after);
                    continue;
                } else if argument.expanded.is_some() {
                    pending = pending.then(expanded[span.range().start].padding());
                    append(arena, &expanded[span.range()]);
                } else if span.len() == 1 {
                    arena.push(arena[span.range().start]);
                } else {
                    arena.extend_from_within(span.range());
                }
            }
            Step::OptionalStart { .. } | Step::OptionalEnd { .. } => continue,
        }
        arena[first] = arena[first].with_padding(std::mem::replace(&mut pending, after));
    }
    Some(pending)
}

/// Most of what is copied is one token, which is not worth a call of `memcpy`.
#[inline(always)]
fn append(arena: &mut Vec<Piece>, tokens: &[Piece]) {
    match *tokens {
        [one] => arena.push(one),
        _ => arena.extend_from_slice(tokens),
    }
}

impl Substitution<'_> {
    /// Returns the padding after the last token.
    #[inline(never)]
    pub(super) fn run(mut self, id: MacroId, replacement: &Replacement) -> Result<Padding, Stop> {
        let start = self.arena.len();
        let definition = self.macros.definition(id);
        let (is_builtin, is_variadic) =
            (definition.origin().is_builtin(), definition.kind() == MacroKind::Variadic);
        let relocated = if self.reporter.trail().is_on() {
            Some(self.relocate(replacement.tokens())?)
        } else {
            None
        };
        let mut pending = Padding::NONE;
        let mut optional = None;
        let mut at = 0;
        while let Some(&step) = self.macros.replacements().steps(replacement).get(at) {
            at += 1;
            match step {
                Step::Copy(span) => {
                    let first = self.arena.len();
                    self.arena.extend_from_slice(self.macros.replacements().body_tokens(span));
                    self.arena[first] =
                        self.arena[first].with_padding(std::mem::take(&mut pending));
                    if is_builtin || relocated.is_some() {
                        let offset = span.range().start - replacement.tokens().range().start;
                        self.restamp(
                            first,
                            is_builtin,
                            relocated.map(|base| base.advanced(offset)),
                        );
                    }
                }
                Step::Argument { index, form, quirk, lead, pastes } => {
                    let argument = self.arguments[index as usize];
                    if quirk == Quirk::AfterComma && argument.is_absent {
                        self.arena.pop();
                    }
                    let opens_optional = optional.is_some_and(|optional: Optional| {
                        !optional.is_first
                            && optional.start == self.arena.len()
                            && pending == Padding::NONE
                    });
                    let is_right_operand = form == Form::Raw && !pastes;
                    if is_right_operand && pending == Padding::NONE && self.arena.len() > start {
                        let takes_rest = is_variadic && index as usize + 1 == self.arguments.len();
                        let is_hidden = optional.is_some_and(|o| {
                            o.start == self.arena.len() && o.before != Padding::NONE
                        });
                        if !is_hidden {
                            pending = self.prepare_left_operand(argument, takes_rest);
                        }
                    }
                    pending = pending
                        .then(lead.when(self.spacing >= Spacing::Include && !opens_optional));
                    pending = self.put_argument(argument, form, pending, opens_optional, pastes)?;
                    if matches!(quirk, Quirk::Character | Quirk::Wide) {
                        self.requote(quirk)?;
                    }
                    pending =
                        pending.then(Padding::GAP.when(self.spacing >= Spacing::Pragma && !pastes));
                }
                Step::OptionalStart { steps, lead } => {
                    let before = std::mem::take(&mut pending).then(lead);
                    let is_first = self.arena.len() == start && before == Padding::NONE;
                    optional = Some(Optional { start: self.arena.len(), before, is_first });
                    let is_empty = |last: &Argument| {
                        last.expanded.map_or(last.raw, |(span, _)| span).is_empty()
                    };
                    if self.arguments.last().is_some_and(is_empty) {
                        at += steps as usize;
                    }
                }
                Step::OptionalEnd { stringized, pastes } => {
                    if let Some(optional) = optional.take() {
                        pending =
                            self.end_optional(start, optional, pending, stringized, pastes)?;
                    }
                }
            }
        }
        if replacement.has_paste() {
            self.paste_all(start, pending, self.spacing >= Spacing::Pragma)
        } else {
            Ok(pending)
        }
    }

    fn relocate(&mut self, body: Span) -> Result<Location, Stop> {
        let first = self.reporter.trail_mut().enter(
            self.name,
            body.range().start,
            self.macros.replacements().body_tokens(body),
        );
        first.ok_or_else(|| {
            self.reporter
                .fatal(self.site, "this expansion has more tokens than there are locations")
        })
    }

    /// Gives the tokens from `first` on what they take from this call and not from their definition.
    fn restamp(&mut self, first: usize, is_builtin: bool, relocated: Option<Location>) {
        for (offset, piece) in self.arena[first..].iter_mut().enumerate() {
            if is_builtin {
                *piece = piece.with_origin(self.name.origin().calling_builtin());
            }
            piece.location = relocated.map_or(piece.location, |base| base.advanced(offset));
        }
    }

    /// Deals with the last token before `## argument`. Returns the padding that is then pending.
    fn prepare_left_operand(&mut self, argument: Argument, takes_rest: bool) -> Padding {
        let Some(left) = self.arena.last_mut() else { return Padding::NONE };
        // `, ## __VA_ARGS__` pastes nothing. It drops the comma in `F(a)`, but keeps it in `F(a,)`.
        let is_elision = takes_rest && left.is(b',');
        if is_elision || argument.raw.is_empty() {
            *left = left.with_paste(false);
        }
        self.arena
            .pop_if(|_| is_elision && argument.is_absent)
            .map_or(Padding::NONE, Piece::padding)
    }

    /// Returns the padding that is pending after the argument.
    #[inline]
    fn put_argument(
        &mut self,
        argument: Argument,
        form: Form,
        pending: Padding,
        opens_optional: bool,
        pastes: bool,
    ) -> Result<Padding, Stop> {
        let first = self.arena.len();
        let (mut leading, mut trailing) = (Padding::NONE, Padding::NONE);
        let (span, is_expanded) = match (form, argument.expanded) {
            (Form::Expanded, Some((span, after))) => {
                trailing = after;
                (span, true)
            }
            _ => (argument.raw, false),
        };
        if first + span.len() > self.reporter.limits().held_tokens {
            return Err(self.reporter.past_limit(Limit::HeldTokens, self.site));
        }
        if form == Form::Stringized {
            let string = self.stringize(span.range(), argument.string_origin)?;
            self.arena.push(string);
        } else if span.is_empty() {
            return Ok(pending.then(trailing.when(!opens_optional)));
        } else if is_expanded {
            self.arena.extend_from_slice(&self.expanded[span.range()]);
            leading = self.arena[first].padding().when(!opens_optional);
        } else {
            self.arena.extend_from_within(span.range());
        }
        self.arena[first] = self.arena[first].with_padding(pending.then(leading));
        if pastes {
            self.mark_paste(true);
        }
        Ok(trailing)
    }

    fn mark_paste(&mut self, pastes: bool) {
        if let Some(last) = self.arena.last_mut() {
            *last = last.with_paste(pastes);
        }
    }

    /// Returns the padding that is pending after the `__VA_OPT__`.
    fn end_optional(
        &mut self,
        start: usize,
        optional: Optional,
        mut pending: Padding,
        stringized: bool,
        pastes: bool,
    ) -> Result<Padding, Stop> {
        if stringized {
            self.paste_all(optional.start, pending, false)?;
            let string = self.stringize(optional.start..self.arena.len(), None)?;
            self.arena.truncate(optional.start);
            self.arena.push(string.with_padding(optional.before).with_paste(pastes));
            return Ok(Padding::NONE);
        }
        let is_empty = self.arena.len() == optional.start;
        if is_empty
            && pending == Padding::NONE
            && optional.before == Padding::NONE
            && self.arena.len() > start
        {
            self.mark_paste(false);
        }
        if pastes {
            pending = pending.without_gap();
        }
        match self.arena.get_mut(optional.start) {
            Some(first) => *first = first.after(optional.before),
            None => pending = optional.before.then(pending),
        }
        if pastes && pending == Padding::NONE && self.arena.len() > start {
            self.mark_paste(true);
        }
        Ok(pending.then(Padding::GAP.when(!pastes)))
    }

    /// Interns the spelling that `#` or `##` has built.
    pub(super) fn intern_spelling(&mut self) -> Result<rucc_lex::Symbol, Stop> {
        /// More would not leave room for the spellings of the source itself.
        const ALL_SPELLINGS: usize = 1 << 31;
        self.check_spelling()?;
        *self.bytes_made += self.spelling.len();
        if self.macros.spellings().size() > ALL_SPELLINGS {
            return Err(self
                .reporter
                .fatal(self.site, "the distinct tokens of this unit take more than 2 GiB"));
        }
        Ok(self.macros.intern(self.spelling))
    }

    #[inline]
    pub(super) fn check_spelling(&mut self) -> Result<(), Stop> {
        if self.spelling.len() > self.reporter.limits().token_size {
            return Err(self.reporter.past_limit(Limit::TokenSize, self.site));
        }
        Ok(())
    }
}
