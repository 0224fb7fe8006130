//! `#pragma pack`, followed through a unit before it is parsed.
//!
//! A struct takes the packing in force at its closing brace, so all that the parser needs is a
//! list of the tokens at which the packing changes. Pragmas in skipped function bodies count too.

use rucc_lex::literal::{self, Constant, Real};
use rucc_lex::{Symbol, Token, TokenKind};
use rucc_pp::Preprocessor;

/// The greatest alignment of a member, if there is one.
pub(crate) type Packing = Option<u64>;

#[derive(Clone, Debug)]
pub(crate) struct PackHistory {
    initial: Packing,
    /// Each packing, with the index of the first token that has it.
    changes: Vec<(usize, Packing)>,
    /// What each `push` saved, with its label.
    saved: Vec<(Option<Symbol>, Packing)>,
    /// How often each label is in `saved`, so that a missing one costs no search.
    labels: foldhash::HashMap<Symbol, usize>,
}

impl PackHistory {
    pub(crate) fn new(initial: Packing) -> Self {
        Self { initial, changes: Vec::new(), saved: Vec::new(), labels: Default::default() }
    }

    pub(crate) fn at(&self, token: usize) -> Packing {
        let earlier = self.changes.partition_point(|&(start, _)| start <= token);
        self.changes[..earlier].last().map_or(self.initial, |&(_, packing)| packing)
    }

    /// Forgets all but the last packing, which holds for whatever is evaluated after the unit.
    pub(crate) fn finish(&mut self) {
        *self = Self::new(self.at(usize::MAX));
    }

    /// Applies the `operands` of a pragma that stands before token number `next`. Like gcc, it
    /// ignores a malformed one, for which it returns `None`.
    pub(crate) fn apply(
        &mut self,
        operands: &[Token],
        next: usize,
        unit: &Preprocessor,
    ) -> Option<()> {
        let spelling = |token: &Token| unit.spelling(token.symbol);
        let close = operands.iter().position(|token| spelling(token) == b")")?;
        let inside = operands[..close].split_first().filter(|(open, _)| spelling(open) == b"(")?.1;
        let (mut action, mut label, mut alignment) = (None::<&[u8]>, None, None);
        for words in inside.split(|token| spelling(token) == b",").filter(|_| !inside.is_empty()) {
            let [word] = words else { return None };
            match (word.kind, action) {
                (TokenKind::Identifier, None) if alignment.is_none() => {
                    action = Some(spelling(word))
                }
                (TokenKind::Identifier, Some(_)) if label.is_none() => label = Some(word.symbol),
                (TokenKind::Number, None | Some(b"push")) if alignment.is_none() => {
                    alignment = Some(packing(spelling(word), unit)?)
                }
                _ => return None,
            }
        }
        let current = self.at(next);
        let packing = match action {
            None => alignment.unwrap_or(self.initial),
            Some(b"push") => {
                self.saved.push((label, current));
                label.inspect(|&label| *self.labels.entry(label).or_default() += 1);
                alignment.unwrap_or(current)
            }
            Some(b"pop") => self.pop(label)?,
            Some(_) => return None,
        };
        self.changes.push((next, packing));
        Some(())
    }

    /// Pops through `label`, or once if no entry has it.
    fn pop(&mut self, label: Option<Symbol>) -> Option<Packing> {
        let wanted = label.filter(|label| self.labels.get(label).is_some_and(|&count| count > 0));
        loop {
            let (label, packing) = self.saved.pop()?;
            label.inspect(|&label| *self.labels.entry(label).or_default() -= 1);
            if wanted.is_none() || wanted == label {
                return Some(packing);
            }
        }
    }
}

fn packing(spelling: &[u8], unit: &Preprocessor) -> Option<Packing> {
    let options = unit.options();
    let number = literal::number(spelling, &options.dialect, &options.target).ok()?.value;
    let Constant::Real(Real::Integer(_, number)) = number else { return None };
    match number.to_u128()? {
        0 => Some(None),
        bytes @ (1 | 2 | 4 | 8 | 16) => Some(Some(bytes as u64)),
        _ => None,
    }
}
