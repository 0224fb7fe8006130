//! The text that `gcc -E` prints.
//!
//! The printer keeps the output on the same line as the source: with blank lines for a short gap,
//! and a line marker for a long one. A whole expansion stands at its outermost call. Where tokens
//! spelled in a system header meet the user's, a marker tells the compiler which to keep quiet about.

mod buffer;
mod capture;
mod runs;
mod spacing;

use std::io::{self, Write};
use std::path::PathBuf;

use base64::Engine;
use bstr::ByteSlice;
use rucc_lex::{FileKind, Symbol, Symbols, Syntax, TokenKind};

use self::buffer::Buffer;
use self::capture::Capturing;
pub(crate) use self::capture::{Capture, Printed};
pub(crate) use self::runs::{Joining, Runs};
use crate::event::{Event, FileChange, FileReason, Interests, PassedPragma, SourceLine};
use crate::expand::write_quoted;
use crate::include::path_bytes;
use crate::macros::MacroKind;
use crate::padding::Padding;
use crate::piece::{Origin, Piece};
use crate::unit::{Stage, Unit};

/// Which definitions stay in the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Definitions {
    /// None of them.
    #[default]
    None,
    /// `-dD`: each `#define` and `#undef`.
    All,
    /// `-dN`: the same, but only the macros' names.
    Names,
    /// `-dU`: each macro, where it is first expanded or tested.
    Used,
}

/// How preprocessed text is printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Whether there are line markers. `-P` turns them off.
    pub line_markers: bool,
    /// Which definitions stay in the text.
    pub definitions: Definitions,
    /// `-dI`: whether include directives stay in the text.
    pub includes: bool,
    /// The folder for the marker that `-g` puts on the second line.
    pub working_directory: Option<PathBuf>,
}

impl Default for PrintOptions {
    /// What `gcc -E` does.
    fn default() -> Self {
        Self {
            line_markers: true,
            definitions: Definitions::None,
            includes: false,
            working_directory: None,
        }
    }
}

/// A gap of this many lines gets a marker and not blank lines.
const LONG_GAP: u32 = 8;
/// gcc does not keep track of columns beyond this one.
const LAST_COLUMN: u32 = 4046;
const FLUSH_AT: usize = 60 << 10;
const LONGEST_PASSAGE: usize = 4 << 20;

pub(crate) fn print(
    unit: &mut Unit,
    options: &PrintOptions,
    out: &mut dyn Write,
) -> io::Result<()> {
    let definitions = matches!(options.definitions, Definitions::All | Definitions::Names);
    let uses = options.definitions == Definitions::Used;
    unit.interests =
        Interests { lines: true, definitions, includes: options.includes, uses, skipped: false };
    unit.shows_sites = true;
    unit.joining = match options.line_markers {
        _ if uses => Joining::WithinLines,
        true => Joining::AcrossShortGaps,
        false => Joining::AcrossLines,
    };
    unit.join_earlier_units(options);
    let mut printer = Printer::new(unit, options);
    while unit.advance() {
        let mut done = 0;
        let events = std::mem::take(&mut unit.events);
        std::mem::swap(&mut printer.runs, &mut unit.runs);
        for (at, event) in printer.open_capture(&events) {
            printer.tokens(&unit.output[done..*at], &unit.macros.symbols);
            done = *at;
            match *event {
                Event::LineStart { line, column } if printer.used.is_empty() => {
                    printer.start_line(line, column)
                }
                Event::LineReached(line) => printer.reach(line),
                _ => printer.event(event, unit),
            }
        }
        printer.tokens(&unit.output[done..], &unit.macros.symbols);
        unit.events = events;
        if let Stage::Paused(boundary) = unit.stage {
            unit.cross_boundary(boundary, &mut printer);
        }
        // A passage's text stays in the buffer until it is whole.
        let is_held =
            unit.macros.journal.is_on() && matches!(printer.capturing, Capturing::From(..));
        if printer.buffer.filled().len() >= if is_held { LONGEST_PASSAGE } else { FLUSH_AT } {
            if let Capturing::From(..) = printer.capturing {
                printer.capturing = Capturing::No;
                unit.macros.journal.stop();
            }
            out.write_all(printer.buffer.filled())?;
            printer.buffer.clear();
        }
    }
    printer.write_used();
    printer.end_line();
    out.write_all(printer.buffer.filled())
}

/// How many spaces go before a line whose first token is in `column`. That token brings one more.
#[inline]
fn indent_for(column: u32) -> usize {
    if column <= LAST_COLUMN { column.saturating_sub(2) as usize } else { 0 }
}

/// Appends an identifier, with its extended characters as universal character names.
pub(crate) fn write_name(name: &[u8], out: &mut Vec<u8>) {
    for character in name.chars() {
        if character.is_ascii() {
            out.push(character as u8);
        } else {
            out.extend(format!("\\U{:08x}", u32::from(character)).bytes());
        }
    }
}

pub(crate) struct Printer<'a> {
    options: &'a PrintOptions,
    buffer: Buffer,
    runs: Runs,
    /// The current file's name in quotes, and its kind.
    file: Vec<u8>,
    kind: FileKind,
    /// The line of the tokens that are coming.
    source_line: SourceLine,
    /// The line that the output is on.
    line: u32,
    /// Whether that line has been begun.
    is_open: bool,
    previous: Option<Piece>,
    /// The origin of tokens that need no marker.
    origin: Origin,
    /// Whether a token on a later line moves the output there. In assembly it must not.
    follows_lines: bool,
    /// Earlier versions indent a pragma, and overlook the origin of a token that is predefined, is a
    /// pragma, or follows a marker.
    is_since_gcc_13: bool,
    has_user_suffixes: bool,
    /// The `#define` and `#undef` lines of `-dU` that wait for the end of the line.
    used: Vec<(bool, Vec<u8>)>,
    capturing: Capturing,
}

impl<'a> Printer<'a> {
    fn new(unit: &Unit, options: &'a PrintOptions) -> Self {
        Self {
            options,
            buffer: Buffer::default(),
            runs: Runs::default(),
            file: Vec::new(),
            kind: FileKind::User,
            source_line: unit.text_line(),
            line: 1,
            is_open: false,
            previous: None,
            origin: Origin::default(),
            follows_lines: options.line_markers && !unit.options.dialect.is_assembler(),
            is_since_gcc_13: unit.options.dialect.gcc.major >= 13,
            has_user_suffixes: unit.options.syntax.contains(Syntax::USER_SUFFIXES),
            used: Vec::new(),
            capturing: Capturing::No,
        }
    }

    #[inline]
    fn tokens(&mut self, tokens: &[Piece], symbols: &Symbols) {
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
    fn token(&mut self, piece: Piece, symbols: &Symbols) {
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
        } else if self.is_since_gcc_13 {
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
    fn place(&mut self, piece: Piece, symbols: &Symbols) -> (bool, bool) {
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
        self.capture_token(piece.symbol);
        let spelling = symbols.spelling(piece.symbol);
        if piece.kind() == TokenKind::Identifier && !spelling.is_ascii() {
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
    fn start_line(&mut self, line: SourceLine, column: u32) {
        self.source_line = line;
        self.indent(line.number, column, self.kind);
    }

    #[inline]
    fn reach(&mut self, line: SourceLine) {
        (self.source_line, self.line) = (line, line.number);
    }

    /// Goes to `line`, and indents it for a token in `column`.
    #[inline]
    fn indent(&mut self, line: u32, column: u32, kind: FileKind) -> bool {
        self.write_used();
        let has_marker = self.go_to(line, kind);
        self.buffer.repeat(b' ', indent_for(column));
        (self.previous, self.is_open) = (None, true);
        has_marker
    }

    #[inline]
    fn end_line(&mut self) {
        if std::mem::take(&mut self.is_open) {
            self.buffer.push(b'\n');
            self.line = self.line.wrapping_add(1);
        }
    }

    /// Goes to the start of `line`. Returns whether that took a marker.
    #[inline]
    fn go_to(&mut self, line: u32, kind: FileKind) -> bool {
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
    fn marker(&mut self, line: u32, flag: &[u8], kind: FileKind) {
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

    /// Prints a directive on `line`.
    fn directive(&mut self, line: u32, parts: &[&[u8]]) {
        self.go_to(line, self.kind);
        parts.iter().for_each(|part| self.buffer.extend(part));
        self.is_open = true;
        self.end_line();
    }

    #[inline]
    fn write_used(&mut self) {
        if !self.used.is_empty() {
            self.write_each_used();
        }
    }

    #[cold]
    fn write_each_used(&mut self) {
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

    #[inline(never)]
    fn event(&mut self, event: &Event, unit: &mut Unit) {
        let mut text = Vec::new();
        let is_assembler = unit.options.dialect.is_assembler();
        let (macros, sources) = (&mut unit.macros, &unit.reporter.sources);
        match *event {
            Event::LineStart { line, column } => self.start_line(line, column),
            Event::LineReached(line) => self.reach(line),
            Event::LineMove(line) => self.source_line = line,
            Event::LineRestart { number, column } => _ = self.indent(number, column, self.kind),
            Event::Ident { .. } if is_assembler => {}
            Event::Pragma(ref pragma) if is_assembler && pragma.registered.is_none() => {}
            Event::File(ref change) => self.change_file(change),
            Event::Pragma(ref pragma) => self.pragma(pragma, &macros.symbols),
            Event::Ident { line, text } => {
                self.directive(line, &[b"#ident ", macros.spelling(text)])
            }
            Event::Include { line, text } => self.directive(line, &[b"#", macros.spelling(text)]),
            Event::Define { .. } | Event::Undefine { .. }
                if self.options.definitions == Definitions::Used =>
            {
                self.write_each_used()
            }
            // The text is to be gcc's, so it shows none of rucc's own macros.
            Event::Define { id, .. } if macros.is_ruccs_own(id) => {}
            Event::Undefine { line, name, .. } => {
                self.directive(line, &[b"#undef ", macros.spelling(name)])
            }
            Event::Define { line, id } => {
                match self.options.definitions {
                    Definitions::Names => text.extend(macros.spelling(macros.definition(id).name)),
                    _ => macros.write_definition(id, sources, &mut text),
                }
                self.directive(line, &[b"#define ", &text]);
            }
            Event::Use { name, id: None } => {
                self.used.push((true, [b"#undef ", macros.spelling(name)].concat()))
            }
            Event::Use { id: Some(id), .. }
                if !matches!(macros.definition(id).kind, MacroKind::Builtin(_)) =>
            {
                text.extend(b"#define ");
                macros.write_definition(id, sources, &mut text);
                self.used.push((false, text));
            }
            Event::Bytes { line, ref bytes } => self.bytes(line, &bytes.0),
            Event::Use { .. } | Event::Skipped { .. } => {}
        }
    }

    fn change_file(&mut self, change: &FileChange) {
        if !self.options.line_markers {
            return;
        }
        let flag: &[u8] = match change.reason {
            FileReason::Enter { from_line } => {
                self.go_to(from_line, self.kind);
                b" 1"
            }
            FileReason::Leave => b" 2",
            FileReason::Rename => b"",
        };
        let is_first = self.file.is_empty();
        self.file.clear();
        self.file.extend(b" \"");
        write_quoted(&change.name, &mut self.file);
        self.file.push(b'"');
        self.kind = change.kind;
        self.marker(change.line, flag, change.kind);
        if let Some(directory) = self.options.working_directory.as_ref().filter(|_| is_first) {
            let mut text = b"# 1 \"".to_vec();
            write_quoted(path_bytes(directory), &mut text);
            self.buffer.extend(&text);
            self.buffer.extend(b"//\"\n");
        }
    }

    fn pragma(&mut self, pragma: &PassedPragma, symbols: &Symbols) {
        if pragma.registered.is_some() {
            let mut opening = pragma.tokens[0].respelled(TokenKind::End, Symbol::EMPTY, false);
            if self.is_since_gcc_13 {
                opening.location = self.source_line.start;
            }
            let (spaced, _) = self.place(opening, symbols);
            self.buffer.repeat(b' ', spaced.into());
            self.is_open |= spaced;
        }
        self.go_to(
            pragma.line,
            pragma.registered.map_or(self.kind, |_| pragma.tokens[0].origin().kind()),
        );
        self.buffer.extend(b"#pragma ");
        let outer = (std::mem::take(&mut self.follows_lines), self.origin, self.previous.take());
        for (index, piece) in pragma.tokens.iter().enumerate() {
            let is_name = index < pragma.registered.unwrap_or(1);
            self.token(
                if is_name {
                    piece.with_padding(Padding::NONE).with_space(index > 0)
                } else {
                    *piece
                },
                symbols,
            );
        }
        (self.follows_lines, self.origin, self.previous) =
            (outer.0, outer.1, outer.2.filter(|_| pragma.registered.is_none()));
        if pragma.registered.is_some() && self.is_since_gcc_13 {
            self.origin = pragma.tokens[0].origin();
        }
        self.is_open = true;
        self.end_line();
    }

    /// Prints the middle of a long `#embed` in the form that gcc reads back quickly.
    fn bytes(&mut self, line: u32, bytes: &[u8]) {
        /// They make 76 characters.
        const BYTES_A_LINE: usize = 57;
        self.go_to(line, self.kind);
        self.buffer.extend(b"#embed \".\" __gnu__::__base64__(");
        for part in bytes.chunks(BYTES_A_LINE) {
            self.buffer.extend(b" \\\n\"");
            self.buffer.extend(base64::engine::general_purpose::STANDARD.encode(part).as_bytes());
            self.buffer.push(b'"');
        }
        self.buffer.push(b')');
        self.is_open = true;
        self.go_to(line, self.kind);
    }
}
