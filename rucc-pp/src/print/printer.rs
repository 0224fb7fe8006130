//! Puts tokens on their lines.

use rucc_lex::{FileKind, Symbols, Syntax, TextBehaviour, TokenKind};

use super::options::PrintOptions;
use super::spacing;
use crate::journal::Journal;
use crate::line::SourceLine;
use crate::output::{Buffer, LONG_GAP, Runs, indent_for};
use crate::padding::Padding;
use crate::piece::{Origin, Piece};
use crate::settings::Settings;
use crate::spelling::write_name;

/// Whether a passage's text is being kept.
pub(super) enum Capturing {
    No,
    /// It has had no text yet.
    Waiting,
    /// Its text starts at this offset of the buffer. Each tagged token is listed with its own offset.
    From(usize, Opening, Vec<(usize, Piece)>),
}

/// The first line of a passage.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) line: SourceLine,
    pub(super) column: u32,
    pub(super) origin: Origin,
}

pub(crate) struct Printer<'a> {
    pub(super) options: &'a PrintOptions,
    pub(super) buffer: Buffer,
    pub(super) runs: Runs,
    /// The current file's name in quotes, and its kind.
    pub(super) file: Vec<u8>,
    pub(super) kind: FileKind,
    /// The line of the tokens that are coming.
    pub(super) source_line: SourceLine,
    /// The line that the output is on.
    pub(super) line: u32,
    /// Whether that line has been begun.
    pub(super) is_open: bool,
    pub(super) previous: Option<Piece>,
    /// The origin of tokens that need no marker.
    pub(super) origin: Origin,
    /// Whether a token on a later line moves the output there. In assembly it must not.
    pub(super) follows_lines: bool,
    /// Earlier versions indent a pragma, and overlook the origin of a token that is predefined, is a
    /// pragma, or follows a marker.
    pub(super) has_unindented_pragmas: bool,
    pub(super) has_universal_names: bool,
    pub(super) has_user_suffixes: bool,
    pub(super) is_assembler: bool,
    /// The `#define` and `#undef` lines of `-dU` that wait for the end of the line.
    pub(super) used: Vec<(bool, Vec<u8>)>,
    pub(super) capturing: Capturing,
    pub(super) journal: Journal,
}

impl<'a> Printer<'a> {
    pub(crate) fn new(
        options: &'a PrintOptions,
        settings: &Settings,
        line: SourceLine,
        journal: &Journal,
    ) -> Self {
        Self {
            options,
            buffer: Buffer::default(),
            runs: Runs::default(),
            file: Vec::new(),
            kind: FileKind::User,
            source_line: line,
            line: 1,
            is_open: false,
            previous: None,
            origin: Origin::default(),
            follows_lines: options.line_markers && !settings.dialect().is_assembler(),
            has_unindented_pragmas: settings.has(TextBehaviour::UnindentedPragmas),
            has_universal_names: settings.has(TextBehaviour::PrintsUniversalNames),
            has_user_suffixes: settings.syntax().contains(Syntax::USER_SUFFIXES),
            used: Vec::new(),
            is_assembler: settings.dialect().is_assembler(),
            capturing: Capturing::No,
            journal: journal.clone(),
        }
    }

    #[inline]
    pub(super) fn tokens(&mut self, tokens: &[Piece], symbols: &Symbols) {
        for &piece in tokens {
            let is_on_line = self.source_line.number == self.line || !self.follows_lines;
            if is_on_line && piece.is_plain_after(self.origin) {
                // Most padding is beside a bracket or a comma, where nothing can join.
                let mut spaced = piece.padding().spaces(piece.is_spaced());
                if (piece.padding() != Padding::NONE) & !spaced & !spacing::is_single(piece) {
                    spaced = self.could_join(piece, symbols);
                }
                self.spell(spaced, piece, symbols);
            } else {
                self.token(piece, symbols);
            }
        }
    }

    #[inline(always)]
    fn spell(&mut self, spaced: bool, piece: Piece, symbols: &Symbols) {
        if piece.is_run() {
            self.buffer.repeat(b' ', spaced.into());
            self.buffer.extend(self.runs.take());
        } else {
            self.buffer.token(spaced, piece.symbol, symbols);
        }
        (self.previous, self.is_open) = (Some(piece), true);
    }

    #[inline]
    fn could_join(&self, piece: Piece, symbols: &Symbols) -> bool {
        match self.previous {
            Some(previous) => {
                !spacing::is_single(previous)
                    && spacing::could_join(previous, piece, symbols, self.has_user_suffixes)
            }
            // At the start of a line it would read as a directive.
            None => piece.punctuator() == Some(rucc_lex::Punctuator::Hash),
        }
    }

    /// Prints a token with all that may have to come before it.
    #[inline(never)]
    pub(super) fn token(&mut self, piece: Piece, symbols: &Symbols) {
        let (mut spaced, has_marker) = self.place(piece, symbols);
        let origin = piece.origin();
        let mut previous = Some(piece);
        if origin != self.origin && !origin.is_builtin() && !has_marker {
            if self.follows_lines
                && (origin.kind() == FileKind::User) != (self.origin.kind() == FileKind::User)
            {
                self.buffer.repeat(b' ', usize::from(std::mem::take(&mut spaced)));
                self.move_to(piece);
                // gcc forgets the token that a marker is for, even though it then prints it.
                previous = previous.filter(|piece| piece.is_run());
            }
            self.origin = origin;
        } else if self.has_unindented_pragmas {
            self.origin = Origin::of(origin.kind());
        }
        if piece.is_irregular() {
            self.irregular_token(spaced, piece, symbols);
        } else {
            self.spell(spaced, piece, symbols);
        }
        (self.previous, self.is_open) = (previous, true);
    }

    /// Moves to the line of `piece` if it may. Returns whether it needs a space, and whether a marker was printed.
    #[inline]
    pub(super) fn place(&mut self, piece: Piece, symbols: &Symbols) -> (bool, bool) {
        let is_padded = piece.padding() != Padding::NONE;
        if (is_padded || piece.is_spaced())
            && self.follows_lines
            && self.source_line.number != self.line
        {
            return (true, self.move_to(piece));
        }
        (
            piece.padding().spaces(piece.is_spaced())
                || (is_padded && self.could_join(piece, symbols)),
            false,
        )
    }

    #[cold]
    fn irregular_token(&mut self, spaced: bool, piece: Piece, symbols: &Symbols) {
        self.buffer.repeat(b' ', spaced.into());
        if let (Capturing::From(start, _, tagged), Some(_)) = (&mut self.capturing, piece.tag()) {
            tagged.push((self.buffer.filled().len() - *start, piece));
        }
        let spelling = symbols.spelling(piece.symbol);
        if piece.kind() == TokenKind::Identifier && !spelling.is_ascii() && self.has_universal_names
        {
            let mut name = Vec::new();
            write_name(spelling, &mut name);
            self.buffer.extend(&name);
        } else {
            self.buffer.extend(spelling);
            self.line = self.line.wrapping_add(memchr::memchr_iter(b'\n', spelling).count() as u32);
        }
    }

    /// Starts an output line for `piece`. Returns whether that took a marker.
    #[inline(never)]
    fn move_to(&mut self, piece: Piece) -> bool {
        let column = self.source_line.column(piece.location);
        self.indent(self.source_line.number, column, piece.origin().kind())
    }

    #[inline]
    pub(super) fn start_line(&mut self, line: SourceLine, column: u32) {
        self.source_line = line;
        self.indent(line.number, column, self.kind);
    }

    #[inline]
    pub(super) fn reach(&mut self, line: SourceLine) {
        (self.source_line, self.line) = (line, line.number);
    }

    /// Goes to `line`, and indents it for a token in `column`.
    #[inline]
    pub(super) fn indent(&mut self, line: u32, column: u32, kind: FileKind) -> bool {
        self.write_used();
        let has_marker = self.go_to(line, kind);
        self.buffer.repeat(b' ', indent_for(column));
        (self.previous, self.is_open) = (None, true);
        has_marker
    }

    #[inline]
    pub(super) fn end_line(&mut self) {
        if std::mem::take(&mut self.is_open) {
            self.buffer.push(b'\n');
            self.line = self.line.wrapping_add(1);
        }
    }

    /// Goes to the start of `line`. Returns whether that took a marker.
    #[inline]
    pub(super) fn go_to(&mut self, line: u32, kind: FileKind) -> bool {
        self.end_line();
        if !self.options.line_markers {
            return false;
        }
        match line.checked_sub(self.line) {
            Some(gap @ ..LONG_GAP) => {
                self.buffer.repeat(b'\n', gap as usize);
                self.line = line;
                false
            }
            _ => {
                self.marker(line, b"", kind);
                true
            }
        }
    }

    #[inline(never)]
    pub(super) fn marker(&mut self, line: u32, flag: &[u8], kind: FileKind) {
        self.end_line();
        self.line = line;
        self.buffer.extend(b"# ");
        self.buffer.extend(itoa::Buffer::new().format(line).as_bytes());
        self.buffer.extend(&self.file);
        self.buffer.extend(flag);
        match kind {
            FileKind::User => self.buffer.push(b'\n'),
            FileKind::System => self.buffer.extend(b" 3\n"),
            FileKind::SystemC => self.buffer.extend(b" 3 4\n"),
        }
    }

    #[inline]
    pub(super) fn write_used(&mut self) {
        if !self.used.is_empty() {
            self.write_each_used();
        }
    }

    #[cold]
    pub(super) fn write_each_used(&mut self) {
        // gcc prints the latest first.
        self.used.reverse();
        self.used.sort_by_key(|(is_undefined, _)| *is_undefined);
        for (_, text) in std::mem::take(&mut self.used) {
            self.end_line();
            self.buffer.extend(&text);
            self.is_open = true;
        }
        self.end_line();
    }
}
