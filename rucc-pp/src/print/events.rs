//! Prints a batch: its tokens, and what happened between them.

use std::io::{self, Write};

use base64::Engine;
use rucc_lex::{SourceMap, Symbol, Symbols, TokenKind};

use super::options::Definitions;
use super::printer::{Capturing, Printer};
use crate::macros::{MacroKind, MacroTable};
use crate::output::{Event, FileChange, FileReason, Output, PassedPragma};
use crate::padding::Padding;
use crate::path::path_bytes;
use crate::spelling::write_quoted;

const FLUSH_AT: usize = 60 << 10;
const LONGEST_PASSAGE: usize = 4 << 20;

impl Printer<'_> {
    #[inline]
    pub(crate) fn batch(
        &mut self,
        output: &mut Output,
        macros: &mut MacroTable,
        sources: &SourceMap,
    ) {
        output.swap_runs(&mut self.runs);
        let (pieces, mut done) = (output.pieces(), 0);
        for (at, event) in self.open_capture(output) {
            self.tokens(&pieces[done..*at], macros.spellings());
            done = *at;
            match *event {
                Event::LineStart { line, column } if self.used.is_empty() => {
                    self.start_line(line, column)
                }
                Event::LineReached(line) => self.reach(line),
                _ => self.event(event, macros, sources),
            }
        }
        self.tokens(&pieces[done..], macros.spellings());
    }

    /// Writes the text so far, if there is enough of it.
    pub(crate) fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        // A passage's text stays in the buffer until it is whole.
        let is_kept = matches!(self.capturing, Capturing::From(..));
        if self.buffer.filled().len()
            >= if is_kept && self.journal.is_on() { LONGEST_PASSAGE } else { FLUSH_AT }
        {
            if is_kept {
                self.spoil_capture();
            }
            out.write_all(self.buffer.filled())?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.write_used();
        self.end_line();
        out.write_all(self.buffer.filled())
    }

    #[inline(never)]
    fn event(&mut self, event: &Event, macros: &mut MacroTable, sources: &SourceMap) {
        // Only these leave nothing behind that a capture does not keep.
        let is_kept = matches!(
            event,
            Event::LineStart { .. }
                | Event::LineMove(_)
                | Event::LineRestart { .. }
                | Event::Pragma(_)
        );
        if !is_kept {
            self.spoil_capture();
        }
        let mut text = Vec::new();
        match *event {
            Event::LineStart { line, column } => self.start_line(line, column),
            Event::LineReached(line) => self.reach(line),
            Event::LineMove(line) => self.source_line = line,
            Event::LineRestart { number, column } => _ = self.indent(number, column, self.kind),
            Event::LineSkip(number) => {
                self.write_used();
                self.go_to(number, self.kind);
            }
            Event::Ident { .. } if self.is_assembler => {}
            Event::Pragma(ref pragma) if self.is_assembler && pragma.registered.is_none() => {}
            Event::File(ref change) => self.change_file(change),
            Event::Pragma(ref pragma) => self.pragma(pragma, macros.spellings()),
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
                    Definitions::Names => {
                        text.extend(macros.spelling(macros.definition(id).name()))
                    }
                    _ => macros.write_definition(id, sources, &mut text),
                }
                self.directive(line, &[b"#define ", &text]);
            }
            Event::Use { name, id: None } => {
                self.used.push((true, [b"#undef ", macros.spelling(name)].concat()))
            }
            Event::Use { id: Some(id), .. }
                if !matches!(macros.definition(id).kind(), MacroKind::Builtin(_)) =>
            {
                text.extend(b"#define ");
                macros.write_definition(id, sources, &mut text);
                self.used.push((false, text));
            }
            Event::Bytes { line, ref bytes } => self.bytes(line, &bytes.0),
            Event::Use { .. }
            | Event::Skipped { .. }
            | Event::Diagnostics(_)
            | Event::Refused { .. }
            | Event::Target(_) => {}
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
            if self.has_unindented_pragmas {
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
        if pragma.registered.is_some() && self.has_unindented_pragmas {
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

    /// Prints a directive on `line`.
    fn directive(&mut self, line: u32, parts: &[&[u8]]) {
        self.go_to(line, self.kind);
        parts.iter().for_each(|part| self.buffer.extend(part));
        self.is_open = true;
        self.end_line();
    }
}
