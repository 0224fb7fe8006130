//! The flags, lengths and conversions of each kind of format, as gcc 12 to 15 take them.

use self::{Edition::*, Length as L, Operand::*};
use crate::call::{Family, Format, Style};

/// The first edition of C that has something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edition {
    C89,
    C99,
    C23,
    Extension,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Length {
    Plain,
    Char,
    Short,
    Long,
    LongLong,
    LongDouble,
    Size,
    Difference,
    Greatest,
    /// With its size in bytes.
    Decimal(u32),
    /// With the power of two that its size in bytes is.
    Exact(usize),
    Fast(usize),
}

/// What a conversion converts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operand {
    Nothing,
    Signed,
    Unsigned,
    Real,
    Money,
    Character,
    WideCharacter,
    Text,
    WideText,
    Pointer,
    Count,
    /// A year in two digits, in every locale or in some.
    ShortYear,
}

/// Letters, their edition, their operand and their flags. Among the flags, `w` is a width, `.` a precision and
/// `p` the left precision of `strfmon`. An `o` says that only GNU has the flag `O` there.
#[derive(Debug)]
pub(super) struct Conversion(
    pub(super) &'static str,
    pub(super) Edition,
    pub(super) Operand,
    pub(super) &'static str,
);

/// A spelling, its meaning, its edition and the first gcc that has it. Longer spellings come first.
#[derive(Debug)]
pub(super) struct Modifier(
    pub(super) &'static str,
    pub(super) Length,
    pub(super) Edition,
    pub(super) u32,
);

#[derive(Debug)]
pub(super) struct Language {
    /// The flags that come before the width.
    pub(super) flags: &'static str,
    /// The flags that ISO C lacks.
    pub(super) extensions: &'static str,
    /// A flag, and one that it overrules or excludes.
    pub(super) clashes: &'static [[u8; 2]],
    pub(super) modifiers: &'static [Modifier],
    pub(super) conversions: &'static [Conversion],
}

impl Language {
    pub(super) fn of(format: Format) -> &'static Self {
        match (format.family, format.style) {
            (Family::Printf, Style::Gnu) => &PRINTF,
            (Family::Scanf, Style::Gnu) => &SCANF,
            (Family::Strftime, Style::Gnu) => &STRFTIME,
            (Family::Printf, Style::Microsoft) => &MICROSOFT_PRINTF,
            (Family::Scanf, Style::Microsoft) => &MICROSOFT_SCANF,
            (Family::Strftime, Style::Microsoft) => &MICROSOFT_STRFTIME,
            (Family::Strfmon, _) => &STRFMON,
        }
    }

    pub(super) fn conversion(&self, letter: u8) -> Option<&'static Conversion> {
        self.conversions.iter().find(|it| it.0.as_bytes().contains(&letter))
    }
}

/// `scanf` has all but the first.
const MODIFIERS: &[Modifier] = &[
    Modifier("Z", L::Size, Extension, 0),
    Modifier("ll", L::LongLong, C99, 0),
    Modifier("l", L::Long, C89, 0),
    Modifier("z", L::Size, C99, 0),
    Modifier("hh", L::Char, C99, 0),
    Modifier("h", L::Short, C89, 0),
    Modifier("q", L::LongLong, Extension, 0),
    Modifier("L", L::LongDouble, C89, 0),
    Modifier("t", L::Difference, C99, 0),
    Modifier("j", L::Greatest, C99, 0),
    Modifier("H", L::Decimal(4), C23, 0),
    Modifier("DD", L::Decimal(16), C23, 0),
    Modifier("D", L::Decimal(8), C23, 0),
    Modifier("w8", L::Exact(0), C23, 13),
    Modifier("w16", L::Exact(1), C23, 13),
    Modifier("w32", L::Exact(2), C23, 13),
    Modifier("w64", L::Exact(3), C23, 13),
    Modifier("wf8", L::Fast(0), C23, 13),
    Modifier("wf16", L::Fast(1), C23, 13),
    Modifier("wf32", L::Fast(2), C23, 13),
    Modifier("wf64", L::Fast(3), C23, 13),
];

const MICROSOFT_MODIFIERS: &[Modifier] = &[
    Modifier("ll", L::LongLong, C99, 0),
    Modifier("l", L::Long, C89, 0),
    Modifier("h", L::Short, C89, 0),
    Modifier("L", L::LongDouble, C89, 0),
    Modifier("I32", L::Long, Extension, 0),
    Modifier("I64", L::LongLong, Extension, 0),
    Modifier("I", L::Size, Extension, 0),
];

static PRINTF: Language = Language {
    flags: " +#0-'I",
    extensions: "'I",
    clashes: &[*b"+ ", *b"-0"],
    modifiers: MODIFIERS,
    conversions: &[
        Conversion("di", C89, Signed, "-w.0 +'I"),
        Conversion("s", C89, Text, "-w."),
        Conversion("u", C89, Unsigned, "-w.0'I"),
        Conversion("oxX", C89, Unsigned, "-w.0#"),
        Conversion("c", C89, Character, "-w"),
        Conversion("p", C89, Pointer, "-w"),
        Conversion("fgG", C89, Real, "-w.0 +#'I"),
        Conversion("eE", C89, Real, "-w.0 +#I"),
        Conversion("n", C89, Count, ""),
        Conversion("F", C99, Real, "-w.0 +#'I"),
        Conversion("aA", C99, Real, "-w.0 +#"),
        Conversion("bB", C23, Unsigned, "-w.0#"),
        Conversion("C", Extension, WideCharacter, "-w"),
        Conversion("S", Extension, WideText, "-w."),
        Conversion("m", Extension, Nothing, "-w."),
    ],
};

static MICROSOFT_PRINTF: Language = Language {
    flags: " +#0-'",
    modifiers: MICROSOFT_MODIFIERS,
    conversions: &[
        Conversion("di", C89, Signed, "-w.0 +'"),
        Conversion("s", C89, Text, "-w."),
        Conversion("u", C89, Unsigned, "-w.0'"),
        Conversion("oxX", C89, Unsigned, "-w.0#"),
        Conversion("c", C89, Character, "-w"),
        Conversion("p", C89, Pointer, "-w"),
        Conversion("fgG", C89, Real, "-w.0 +#'"),
        Conversion("eE", C89, Real, "-w.0 +#"),
        Conversion("n", C89, Count, ""),
        Conversion("aA", C99, Real, "-w.0 +#"),
        Conversion("C", Extension, WideCharacter, "-w"),
        Conversion("S", Extension, WideText, "-w."),
    ],
    ..PRINTF
};

static SCANF: Language = Language {
    flags: "*'I",
    extensions: "'Iam",
    clashes: &[*b"am"],
    modifiers: MODIFIERS.split_at(1).1,
    conversions: &[
        Conversion("di", C89, Signed, "*w'I"),
        Conversion("u", C89, Unsigned, "*w'I"),
        Conversion("oxX", C89, Unsigned, "*w"),
        Conversion("s[", C89, Text, "*wam"),
        Conversion("c", C89, Text, "*wm"),
        Conversion("efgEG", C89, Real, "*w'"),
        Conversion("p", C89, Pointer, "*w"),
        Conversion("n", C89, Count, ""),
        Conversion("aAF", C99, Real, "*w'"),
        Conversion("b", C23, Unsigned, "*w"),
        Conversion("C", Extension, WideText, "*wm"),
        Conversion("S", Extension, WideText, "*wam"),
    ],
};

static MICROSOFT_SCANF: Language = Language {
    flags: "*'",
    modifiers: MICROSOFT_MODIFIERS,
    conversions: &[
        Conversion("di", C89, Signed, "*w'"),
        Conversion("u", C89, Unsigned, "*w'"),
        Conversion("oxX", C89, Unsigned, "*w"),
        Conversion("s[c", C89, Text, "*wa"),
        Conversion("efgEG", C89, Real, "*w'"),
        Conversion("p", C89, Pointer, "*w"),
        Conversion("n", C89, Count, ""),
        Conversion("CS", Extension, WideText, "*wa"),
    ],
    ..SCANF
};

static STRFTIME: Language = Language {
    flags: "_-0^#",
    extensions: "_-0^#w",
    clashes: &[*b"EO", *b"_-", *b"_0", *b"-0", *b"^#"],
    modifiers: &[],
    conversions: &[
        Conversion("dmwHIMSUW", C89, Nothing, "_-0wO"),
        Conversion("Y", C89, Nothing, "_-0wEOo"),
        Conversion("aAZ", C89, Nothing, "^#"),
        Conversion("bB", C89, Nothing, "^#O"),
        Conversion("cx", C89, ShortYear, "E"),
        Conversion("y", C89, ShortYear, "_-0wEO"),
        Conversion("j", C89, Nothing, "_-0wOo"),
        Conversion("p", C89, Nothing, "#"),
        Conversion("X", C89, Nothing, "E"),
        Conversion("euV", C99, Nothing, "_-0wO"),
        Conversion("nrtFRT", C99, Nothing, ""),
        Conversion("g", C99, ShortYear, "_-0wOo"),
        Conversion("G", C99, Nothing, "_-0wOo"),
        Conversion("h", C99, Nothing, "^#"),
        Conversion("z", C99, Nothing, "Oo"),
        Conversion("C", C99, Nothing, "_-0wEOo"),
        Conversion("D", C99, ShortYear, ""),
        Conversion("kls", Extension, Nothing, "_-0wO"),
        Conversion("P", Extension, Nothing, ""),
    ],
};

static MICROSOFT_STRFTIME: Language = Language {
    flags: "#",
    conversions: &[
        Conversion("abdjmpwABHIMSUWXYZ", C89, Nothing, "#"),
        Conversion("cxy", C89, ShortYear, "#"),
        Conversion("z", C99, Nothing, "#"),
    ],
    ..STRFTIME
};

static STRFMON: Language = Language {
    flags: "=^+(!-",
    extensions: "",
    clashes: &[*b"+("],
    modifiers: &[Modifier("L", L::LongDouble, C89, 0)],
    conversions: &[Conversion("in", C89, Money, "=^+(!-wp.")],
};
