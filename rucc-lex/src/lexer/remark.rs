//! What the lexer notices. It never stops for any of it.

use std::fmt;

use crate::diagnostic::{Concern, Warning};
use crate::source::Location;

/// Something that the lexer noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// Where.
    pub location: Location,
    /// What. Its `Display` is the message.
    pub kind: RemarkKind,
}

/// What a [`Remark`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemarkKind {
    /// A trigraph with this third character, where trigraphs are on.
    TrigraphReplaced(u8),
    /// A trigraph with this third character, where trigraphs are off.
    TrigraphIgnored(u8),
    /// Blanks between a backslash and the end of its line.
    BlankInSplice,
    /// A splice with no line after it.
    SpliceAtEnd,
    /// NUL bytes between tokens.
    NulIgnored,
    /// NUL bytes in a literal.
    NulInLiteral,
    /// A form feed or vertical tab in a directive.
    PageBreakInDirective,
    /// `/*` inside a block comment.
    CommentInComment,
    /// A `//` comment that a splice continues.
    LineCommentContinues,
    /// A `//` comment, which not every edition has.
    LineComment,
    /// A `//` comment where the dialect has none.
    LineCommentInC89,
    /// A block comment that never ends.
    UnterminatedComment,
    /// This quote has no partner on its line.
    UnmatchedQuote(u8),
    /// A raw string that never ends.
    UnterminatedRawString,
    /// A raw string whose delimiter is too long or holds a forbidden character.
    BadRawDelimiter,
    /// A macro right after a literal, which is therefore not its suffix.
    MacroAsSuffix,
    /// A macro right after a literal, which C++11 would take for its suffix.
    MacroAsFutureSuffix,
    /// Two digit separators in a row.
    AdjacentSeparators,
    /// `$` in an identifier or number.
    Dollar,
    /// This character cannot be part of an identifier.
    NotInIdentifier(u32),
    /// This character cannot start an identifier.
    NotFirstInIdentifier(u32),
    /// A character that changes the direction of text and is not closed on its line.
    UnpairedDirection,
}

impl RemarkKind {
    /// How gcc treats it.
    pub fn concern(self) -> Concern {
        use RemarkKind::*;
        match self {
            TrigraphReplaced(_) | TrigraphIgnored(_) => Concern::Warning(Some(Warning::Trigraphs)),
            BlankInSplice | NulIgnored | NulInLiteral => Concern::Warning(None),
            CommentInComment | LineCommentContinues => Concern::Warning(Some(Warning::Comment)),
            MacroAsSuffix => Concern::Warning(Some(Warning::LiteralSuffix)),
            MacroAsFutureSuffix => Concern::Warning(Some(Warning::Cxx11Compat)),
            UnpairedDirection => Concern::Warning(Some(Warning::BidiChars)),
            SpliceAtEnd | UnmatchedQuote(_) => Concern::Required(None),
            PageBreakInDirective | LineComment | Dollar => Concern::Extension(None),
            LineCommentInC89
            | UnterminatedComment
            | UnterminatedRawString
            | BadRawDelimiter
            | AdjacentSeparators
            | NotInIdentifier(_)
            | NotFirstInIdentifier(_) => Concern::Error,
        }
    }
}

impl fmt::Display for RemarkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use RemarkKind::*;
        f.write_str(match *self {
            TrigraphReplaced(third) => {
                return write!(f, "the trigraph ??{} is replaced", char::from(third));
            }
            TrigraphIgnored(third) => {
                return write!(
                    f,
                    "the trigraph ??{} is left as it is; -trigraphs replaces it",
                    char::from(third)
                );
            }
            UnmatchedQuote(quote) => {
                return write!(f, "this {} is not closed on its line", char::from(quote));
            }
            NotInIdentifier(code) => {
                return write!(f, "U+{code:04X} cannot be part of an identifier");
            }
            NotFirstInIdentifier(code) => {
                return write!(f, "U+{code:04X} cannot start an identifier");
            }
            BlankInSplice => "there are blanks between this backslash and the end of its line",
            SpliceAtEnd => "this backslash continues the last line of the file",
            NulIgnored => "NUL bytes are read as white space",
            NulInLiteral => "this literal holds NUL bytes",
            PageBreakInDirective => "only spaces and tabs may separate the tokens of a directive",
            CommentInComment => "'/*' inside a comment",
            LineCommentContinues => "a backslash continues this '//' comment on the next line",
            LineComment | LineCommentInC89 => "ISO C90 has no '//' comments",
            UnterminatedComment => "this comment is never closed",
            UnterminatedRawString => "this raw string is never closed",
            BadRawDelimiter => {
                "a raw string needs '(' here, after a delimiter of at most 16 plain characters"
            }
            MacroAsSuffix | MacroAsFutureSuffix => {
                "C++11 needs a space between a literal and a macro"
            }
            AdjacentSeparators => "two digit separators in a row",
            Dollar => "'$' in an identifier or number is an extension",
            UnpairedDirection => {
                "this character changes the direction of the text and is not closed"
            }
        })
    }
}

/// Follows the characters that change the direction of text, which can make code read differently
/// from how it runs.
#[derive(Clone, Copy, Default)]
pub(super) struct Directions {
    line: u32,
    embeddings: u32,
    isolates: u32,
    /// The opening character that has stayed open the longest.
    opening: Option<usize>,
}

impl Directions {
    /// Takes in the character at `at`, on `line`.
    #[cold]
    pub(super) fn see(&mut self, text: &[u8], at: usize, line: u32) {
        if self.opening.is_some() && line != self.line {
            return;
        }
        match text[at + 1..] {
            [0x80, 0xaa | 0xab | 0xad | 0xae, ..] => self.embeddings += 1,
            [0x81, 0xa6..=0xa8, ..] => self.isolates += 1,
            [0x80, 0xac, ..] => self.embeddings = self.embeddings.saturating_sub(1),
            [0x81, 0xa9, ..] => self.isolates = self.isolates.saturating_sub(1),
            _ => return,
        }
        self.line = line;
        self.opening = self.opening.or(Some(at)).filter(|_| self.embeddings + self.isolates > 0);
    }

    pub(super) fn unpaired(self) -> Option<usize> {
        self.opening
    }
}
