//! `#pragma pack`. A struct takes the packing in force at its closing brace, or in clang its opening one.

use rucc_compiler::{Behaviour, Conduct};
use rucc_lex::literal::{Constant, Real};
use rucc_lex::{Symbol, Token, TokenKind, literal};
use rucc_pp::Supply;

/// The greatest alignment of a member, if there is one.
pub(super) type Packing = Option<u32>;

#[derive(Clone, Default, PartialEq)]
pub(super) struct PackStack {
    initial: Packing,
    current: Packing,
    /// What each `push` saved, with its label.
    saved: Vec<(Option<Symbol>, Packing)>,
    /// How often each label is in `saved`, so that a missing one costs no search.
    labels: foldhash::HashMap<Symbol, usize>,
}

impl PackStack {
    pub(super) fn new(initial: Packing) -> Self {
        Self { initial, current: initial, saved: Vec::new(), labels: Default::default() }
    }

    pub(super) fn current(&self) -> Packing {
        self.current
    }

    /// Applies the `operands` of a pragma. Like gcc, it ignores a malformed one, for which it returns `None`.
    pub(super) fn apply(
        &mut self,
        operands: &[Token],
        unit: &Supply<'_>,
        conduct: &Conduct,
    ) -> Option<()> {
        let spelling = |token: &Token| unit.spelling(token.symbol);
        let close = operands.iter().position(|token| spelling(token) == b")")?;
        let inside = operands[..close].split_first().filter(|(open, _)| spelling(open) == b"(")?.1;
        let pop_takes_number = conduct.does(Behaviour::PackPopTakesNumber);
        let (mut action, mut label, mut alignment) = (None::<&[u8]>, None, None);
        for words in inside.split(|token| spelling(token) == b",").filter(|_| !inside.is_empty()) {
            let [word] = words else { return None };
            match (word.kind, action) {
                (TokenKind::Identifier, None) if alignment.is_none() => {
                    action = Some(spelling(word))
                }
                (TokenKind::Identifier, Some(_))
                    if label.is_none() && !(pop_takes_number && alignment.is_some()) =>
                {
                    label = Some(word.symbol)
                }
                (TokenKind::Number, _)
                    if alignment.is_none() && (pop_takes_number || action != Some(b"pop")) =>
                {
                    let stated = packing(spelling(word), unit)?;
                    alignment =
                        Some(if pop_takes_number { stated.or(self.initial) } else { stated })
                }
                _ => return None,
            }
        }
        self.current = match action {
            None => alignment.unwrap_or(self.initial),
            Some(b"push") => {
                self.saved.push((label, self.current));
                label.inspect(|&label| *self.labels.entry(label).or_default() += 1);
                alignment.unwrap_or(self.current)
            }
            // Nothing is popped for a label that is missing.
            Some(b"pop") if pop_takes_number => {
                let popped = label.is_none_or(|it| self.has_label(it)).then(|| self.pop(label));
                alignment.or(popped.flatten())?
            }
            Some(b"pop") => self.pop(label)?,
            Some(_) => return None,
        };
        Some(())
    }

    /// Applies Apple's `#pragma options align=MODE`, which shares this stack.
    pub(super) fn align(&mut self, mode: &str) -> Option<()> {
        let packing = match mode {
            "reset" => {
                self.current = self.pop(None).unwrap_or(self.initial);
                return Some(());
            }
            "packed" => Some(1),
            "native" | "natural" | "power" => self.initial,
            _ => return None,
        };
        self.saved.push((None, std::mem::replace(&mut self.current, packing)));
        Some(())
    }

    fn has_label(&self, label: Symbol) -> bool {
        self.labels.get(&label).is_some_and(|&count| count > 0)
    }

    /// Pops through `label`, or once if no entry has it.
    fn pop(&mut self, label: Option<Symbol>) -> Option<Packing> {
        let wanted = label.filter(|&label| self.has_label(label));
        loop {
            let (label, packing) = self.saved.pop()?;
            label.inspect(|&label| *self.labels.entry(label).or_default() -= 1);
            if wanted.is_none() || wanted == label {
                return Some(packing);
            }
        }
    }
}

fn packing(spelling: &[u8], unit: &Supply<'_>) -> Option<Packing> {
    let options = unit.options();
    let number = literal::number(spelling, &options.dialect, &options.target).ok()?.value;
    let Constant::Real(Real::Integer(_, number)) = number else { return None };
    match number.to_u128()? {
        0 => Some(None),
        bytes @ (1 | 2 | 4 | 8 | 16) => Some(Some(bytes as u32)),
        _ => None,
    }
}
