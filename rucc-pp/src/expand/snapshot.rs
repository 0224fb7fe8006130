//! The text as it stands in the middle of an expansion.

use rucc_lex::{Location, Symbol};

use super::call::Argument;
use super::expander::{Expander, Spacing};
use super::frames::FrameKind;
use crate::piece::{Origin, Piece};

/// The arguments of a call that has just been replaced.
#[derive(Clone, Copy, Default)]
pub(crate) struct Arguments<'a>(pub(super) &'a [Argument]);

impl Arguments<'_> {
    /// Each as it was written.
    pub(crate) fn written(self, expander: &Expander) -> impl Iterator<Item = &[Piece]> {
        self.0.iter().filter(|it| !it.is_absent).map(|it| &expander.frames.arena[it.raw.range()])
    }
}

impl Expander {
    /// Whether what is being expanded stands in a directive.
    pub(crate) fn is_in_directive(&self) -> bool {
        self.context.spacing != Spacing::Text
    }

    /// The tokens that are being expanded: those before the top frame, those in it, and those after it.
    /// A call that waits is shown with those of its arguments expanded that have been.
    pub(crate) fn snapshot(&self) -> [Vec<Piece>; 3] {
        let Self { frames, calls, expanded, .. } = self;
        let is_open = |kind| matches!(kind, FrameKind::Expansion | FrameKind::Argument);
        let open: Vec<_> = frames.downwards().take_while(|frame| is_open(frame.kind)).collect();
        let count = open.iter().filter(|frame| frame.kind == FrameKind::Argument).count();
        let first = calls.len() - count;
        let [mut before, mut new, mut after] = [const { Vec::new() }; 3];
        for (index, call) in calls.iter().enumerate().skip(first) {
            before.extend([call.name, mark(b'(')]);
            for argument in &self.arguments[call.first_argument as usize..call.current.0 as usize] {
                before.extend(self.tokens_of(argument).iter().copied().chain([mark(b',')]));
            }
            let end = calls.get(index + 1).map_or(expanded.len(), |it| it.expanded_floor as usize);
            before.extend(&expanded[call.current.1 as usize..end]);
        }
        let mut waiting = (first..calls.len()).rev();
        for (depth, frame) in open.into_iter().enumerate() {
            let tokens = &frames.arena[frame.at as usize..frame.end as usize];
            if depth == 0 { &mut new } else { &mut after }.extend(tokens);
            if let Some(index) =
                (frame.kind == FrameKind::Argument).then(|| waiting.next()).flatten()
            {
                let end = calls
                    .get(index + 1)
                    .map_or(self.arguments.len(), |it| it.first_argument as usize);
                let later = &self.arguments[calls[index].current.0 as usize + 1..end];
                for argument in later.iter().filter(|it| !it.is_absent) {
                    after.extend([mark(b',')].iter().chain(self.tokens_of(argument)));
                }
                after.push(mark(b')'));
            }
        }
        if let Some(first) = new.first_mut() {
            *first = first.after(self.context.pending);
        }
        [before, new, after]
    }

    fn tokens_of(&self, argument: &Argument) -> &[Piece] {
        match argument.expanded {
            Some((span, _)) => &self.expanded[span.range()],
            None => &self.frames.arena[argument.raw.range()],
        }
    }
}

fn mark(character: u8) -> Piece {
    let (symbol, nowhere) = (Symbol::ascii(character), Location::from_bits(0));
    Piece::made(rucc_lex::TokenKind::Punctuator, symbol, nowhere, Origin::default())
}
