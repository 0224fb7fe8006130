//! Reads one directive: `%`, a position, flags, a width, a precision, a length and a letter.

use std::ops::Range;

use super::language::{Language, Modifier};
use crate::call::Family;

/// Which argument something takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Position {
    Next,
    /// As in `%2$d`.
    Numbered(usize),
}

/// A set of the flags that `Conversion` lists.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flags(u128);

impl Flags {
    pub(super) fn has(self, flag: u8) -> bool {
        self.0 >> flag & 1 != 0
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let flag = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(flag)
        })
    }
}

#[derive(Debug)]
pub(super) struct Directive {
    pub(super) range: Range<usize>,
    pub(super) position: Position,
    pub(super) flags: Flags,
    /// The `*` of the width, and that of the precision.
    pub(super) stars: [Option<Position>; 2],
    pub(super) modifier: Option<&'static Modifier>,
    /// There is none if the format or the directive ends too soon.
    pub(super) letter: Option<u8>,
    /// What is wrong with its form.
    pub(super) flaw: Option<&'static str>,
}

/// What decides how a directive is read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grammar {
    pub(super) family: Family,
    pub(super) language: &'static Language,
    pub(super) gcc: u32,
    /// Before C99, `%as` has `scanf` allocate.
    pub(super) has_flag_a: bool,
}

struct Reader<'a> {
    text: &'a [u8],
    directive: Directive,
}

/// The directive whose `%` is at `start`.
pub(super) fn read(text: &[u8], start: usize, grammar: Grammar) -> Directive {
    let (flags, stars, modifier, letter, flaw) = Default::default();
    let (range, position) = (start..start + 1, Position::Next);
    let directive = Directive { range, position, flags, stars, modifier, letter, flaw };
    let mut reader = Reader { text, directive };
    if matches!(grammar.family, Family::Printf | Family::Scanf) {
        reader.directive.position = reader.position();
    }
    reader.flags(grammar.language);
    reader.sizes(grammar);
    let rest = reader.rest();
    let is_written = |it: &&Modifier| it.3 <= grammar.gcc && rest.starts_with(it.0.as_bytes());
    reader.directive.modifier = grammar.language.modifiers.iter().find(is_written);
    reader.directive.range.end += reader.directive.modifier.map_or(0, |it| it.0.len());
    reader.letter(grammar.family);
    reader.directive
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text[self.directive.range.end..]
    }

    fn take(&mut self, is_wanted: impl Fn(&u8) -> bool) -> Option<u8> {
        let byte = self.rest().first().copied().filter(is_wanted)?;
        self.directive.range.end += 1;
        Some(byte)
    }

    fn skip(&mut self, byte: u8) -> bool {
        self.take(|&it| it == byte).is_some()
    }

    fn number(&mut self) -> Option<usize> {
        let digits = std::iter::from_fn(|| self.take(u8::is_ascii_digit));
        digits
            .map(|it| usize::from(it - b'0'))
            .reduce(|all, it| all.saturating_mul(10).saturating_add(it))
    }

    fn position(&mut self) -> Position {
        let start = self.directive.range.end;
        match self.number() {
            Some(number) if self.skip(b'$') => Position::Numbered(number),
            _ => {
                self.directive.range.end = start;
                Position::Next
            }
        }
    }

    fn add(&mut self, flag: u8) {
        if self.directive.flags.has(flag) {
            self.directive.flaw = Some("has a flag twice");
        }
        self.directive.flags.0 |= 1 << flag;
    }

    fn flags(&mut self, language: &Language) {
        while let Some(flag) = self.take(|it| language.flags.as_bytes().contains(it)) {
            self.add(flag);
            if flag == b'=' {
                self.take(|_| true);
            }
        }
    }

    /// The width, and what may follow it before the length.
    fn sizes(&mut self, grammar: Grammar) {
        let family = grammar.family;
        if family == Family::Printf && self.skip(b'*') {
            self.add(b'w');
            self.directive.stars[0] = Some(self.position());
        } else if let Some(width) = self.number() {
            self.add(b'w');
            if width == 0 && family == Family::Scanf {
                self.directive.flaw = Some("has a width of zero");
            }
        }
        match family {
            Family::Printf if self.skip(b'.') => {
                self.add(b'.');
                self.directive.stars[1] = self.skip(b'*').then(|| self.position());
                if self.directive.stars[1].is_none() {
                    self.number();
                }
            }
            Family::Printf => {}
            Family::Scanf => {
                let is_flag_a = matches!(self.rest(), [b'a', b's' | b'S' | b'[', ..]);
                if let Some(flag) = self.take(|&it| it == b'm' || is_flag_a && grammar.has_flag_a) {
                    self.add(flag);
                }
            }
            Family::Strftime => {
                while let Some(flag) = self.take(|it| b"EO".contains(it)) {
                    self.add(flag);
                }
            }
            Family::Strfmon => {
                for (mark, flag) in [*b"#p", *b".."].map(<(u8, u8)>::from) {
                    if self.skip(mark) {
                        self.add(flag);
                        if self.number().is_none() {
                            self.directive.flaw = Some("has a precision without digits");
                        }
                    }
                }
            }
        }
    }

    fn letter(&mut self, family: Family) {
        self.directive.letter = self.take(|&it| it != b'%' || family == Family::Strftime);
        if self.directive.letter == Some(b'[') && family == Family::Scanf {
            self.skip(b'^');
            self.skip(b']');
            while self.take(|&it| it != b']').is_some() {}
            if !self.skip(b']') {
                self.directive.flaw = Some("lacks its ']'");
            }
        }
    }
}
