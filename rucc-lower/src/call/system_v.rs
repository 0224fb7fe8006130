//! x86-64 outside Windows. Each eight bytes of a small aggregate get a class from the numbers in them.

use rucc_base::Format;

use super::passing::{Mode, Passing, Piece, RegisterClass};
use super::rules::Abi;
use super::subject::{Form, ODD_MEMBER, Result, Subject, Traits};
use super::va_arg::{Counter, Move, VaArg};

pub(super) struct SystemV {
    has_revised_x87_rule: bool,
    /// The general and the vector registers that are left.
    free: [usize; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    None,
    Integer,
    Sse,
    SseUp,
    X87,
    X87Up,
    Memory,
}

fn merged(a: Class, b: Class) -> Class {
    match (a, b) {
        _ if a == b => a,
        (Class::None, other) | (other, Class::None) => other,
        (Class::Memory, _) | (_, Class::Memory) => Class::Memory,
        (Class::Integer, _) | (_, Class::Integer) => Class::Integer,
        (Class::X87 | Class::X87Up, _) | (_, Class::X87 | Class::X87Up) => Class::Memory,
        _ => Class::Sse,
    }
}

impl SystemV {
    pub(super) fn new(has_revised_x87_rule: bool) -> Self {
        Self { has_revised_x87_rule, free: [6, 8] }
    }

    /// Its pieces if there were registers enough. `None` is for memory.
    fn classify(&self, value: &Subject<'_>) -> Result<Option<Passing>> {
        match (value.size, value.is_aggregate()) {
            (0, _) => return Ok(Some(Passing::ignored())),
            (17.., _) => return Ok(None),
            (9.., false) if !value.has_floats() => {
                return Ok(Some(Passing::pair(Piece::integer(0, 8), Piece::integer(8, 8))));
            }
            (_, false) => return Ok(Some(value.number(4))),
            _ if value.has(Traits::EMPTY_ARRAY) && value.has_floats() => return Err(ODD_MEMBER),
            _ if value.has(Traits::ZERO_WIDTH)
                && value.has(Traits::UNION)
                && value.has_floats() =>
            {
                return Err(ODD_MEMBER);
            }
            _ => {}
        }
        let (mut classes, mut ends) = ([Class::None; 2], [0; 2]);
        for leaf in &value.leaves {
            let own = match leaf.form {
                Form::Precise { .. } if leaf.size > 8 && leaf.offset() == 0 => [Class::Integer; 2],
                _ if leaf.width.is_none() && leaf.offset() % leaf.size != 0 => return Ok(None),
                // gcc holds a bit-field of a union as a whole number, which may be out of line.
                _ if leaf.width.is_some()
                    && value.has(Traits::UNION)
                    && leaf.offset() % leaf.piece().size != 0 =>
                {
                    return Err("a union and a bit-field that is not aligned");
                }
                Form::Float(Format::X87) => [Class::X87, Class::X87Up],
                Form::Float(_) => [Class::Sse, Class::SseUp],
                _ => [Class::Integer; 2],
            };
            for (word, class) in (leaf.offset() / 8..leaf.end().div_ceil(8)).zip(own) {
                classes[word as usize] = merged(classes[word as usize], class);
                ends[word as usize] = (leaf.end() - 8 * word).clamp(ends[word as usize], 8);
            }
        }
        let piece = |word: usize| match (classes[word], 8 * word as u64, ends[word]) {
            (Class::Integer, offset, end) => Piece::integer(offset, end.next_power_of_two()),
            (_, offset, ..=2) => Piece::float(offset, 2, Format::BINARY16),
            (_, offset, ..=4) => Piece::float(offset, 4, Format::BINARY32),
            (_, offset, _) => Piece::float(offset, 8, Format::BINARY64),
        };
        Ok(Some(match classes {
            [Class::X87, Class::X87Up] => Passing::single(Piece::float(0, 16, Format::X87)),
            [Class::Sse, Class::SseUp] => Passing::single(Piece::float(0, 16, Format::BINARY128)),
            [Class::Integer, Class::X87Up] if !self.has_revised_x87_rule => {
                return Err("a union with a long double");
            }
            [Class::Memory | Class::X87, _] | [_, Class::Memory | Class::X87Up] => return Ok(None),
            [Class::None, Class::None] => return Err("nothing but padding"),
            [_, Class::None] => Passing::single(piece(0)),
            [Class::None, _] => Passing::single(piece(1)),
            _ => Passing::pair(piece(0), piece(1)),
        }))
    }
}

fn is_x87(passing: &Passing) -> bool {
    passing.pieces().any(|it| it.class == RegisterClass::Float(Format::X87))
}

fn bank(piece: &Piece) -> usize {
    usize::from(piece.class != RegisterClass::Integer)
}

impl Abi for SystemV {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        if value.form == Form::Complex && value.holds(|it| it == Form::Float(Format::X87)) {
            return Ok(Passing::pair(value.leaves[0].piece(), value.leaves[1].piece()));
        }
        let passing = self.classify(value)?;
        self.free[0] -= usize::from(passing.is_none());
        Ok(passing.unwrap_or(Passing::pointer()))
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        let in_memory = Passing::memory(value.align.max(8));
        let Some(passing) = self.classify(value)? else { return Ok(in_memory) };
        let needed = [0, 1].map(|wanted| passing.pieces().filter(|it| bank(it) == wanted).count());
        if needed[0] <= self.free[0] && needed[1] <= self.free[1] && !is_x87(&passing) {
            self.free = [self.free[0] - needed[0], self.free[1] - needed[1]];
            return Ok(passing);
        }
        // A number goes to the stack by itself. An aggregate is never split.
        Ok(if value.is_aggregate() || passing.pieces().len() > 1 { in_memory } else { passing })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        let mut fetch = VaArg::on_stack(passing, value.size, 8, 8, value.align);
        let in_registers = passing.mode() == Mode::Pieces && !is_x87(passing);
        for (wanted, slot, limit) in [(0, 8, 48), (1, 16, 176)].into_iter().filter(|_| in_registers)
        {
            let pieces = passing.pieces().filter(|it| bank(it) == wanted).zip(0..);
            let moves = pieces.map(|(it, index)| Move {
                from: index * slot,
                to: it.offset,
                size: it.size.min(value.size - it.offset),
            });
            let (moves, offset) = (Vec::from_iter(moves), 4 * wanted as u64);
            let step = moves.len() as u64 * slot;
            let counter = Counter {
                offset,
                size: 4,
                align: 1,
                step,
                limit,
                area: 16,
                scale: 1,
                always_steps: false,
                moves,
            };
            fetch.counters.extend((step > 0).then_some(counter));
        }
        Ok(fetch)
    }

    fn knows(&self, _: Form) -> bool {
        true
    }

    fn prepares_for_variadic(&self) -> bool {
        true
    }
}
