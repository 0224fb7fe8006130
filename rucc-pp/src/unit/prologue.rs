//! What happens before the main file: predefined macros, `-D` and `-U`, and forced includes.

use std::sync::Arc;

use bstr::ByteSlice;
use rucc_lex::{Concern, FileKind, Label, SourceFile, Symbol, Syntax, Warning};

use super::Unit;
use crate::event::FileReason;
use crate::include::{Delimiter, Failure, Input, Role, path_bytes};
use crate::macros::{Builtin, Definition, MacroKind, Span};
use crate::piece::{Origin, Piece};
use crate::report::{Stop, quote};
use crate::{MacroEdit, Prelude, predefined};

impl Unit {
    pub(super) fn start(&mut self) -> Result<(), Stop> {
        let file = self.reporter.sources.file(self.here()).0.clone();
        self.check_encoding(&file)?;
        self.choose_to_notice_uses();
        if self.options.preprocessed {
            return self.start_preprocessed(&file);
        }
        self.announce_file(FileReason::Rename, 0);

        let mut text = Vec::with_capacity(20 << 10);
        match &self.options.predefines {
            Some(given) => text.extend_from_slice(given),
            None => predefined::write_builtin(
                &mut text,
                &self.options.target,
                &self.options.dialect,
                &self.options.flags,
            ),
        }
        self.push_prologue("<built-in>", text)?;
        self.announce_file(FileReason::Rename, 0);
        self.define_builtins();
        self.inputs.top.origin = Origin::BUILTIN;
        self.run_prologue()?;
        let vector = self.macros.symbols.intern(b"vector");
        self.has_contextual_macros = self.macros.binding(vector).id().is_some();

        self.push_prologue("<command-line>", Vec::new())?;
        self.announce_file(FileReason::Rename, 0);
        self.report_missing_folders();
        let mut implied = Vec::new();
        if self.options.predefines.is_none() {
            predefined::write_command_line(
                &mut implied,
                &self.options.target,
                &self.options.dialect,
                &self.options.flags,
            );
        }
        // Each edit is a text of its own, so that an open comment cannot swallow the next.
        let edits: Vec<_> = self.options.macros.iter().map(directive_for).collect();
        self.push_prologue("<command-line>", implied)?;
        self.predefined_end =
            self.here().advanced(self.reporter.sources.file(self.here()).0.text().len());
        self.run_prologue()?;
        for text in edits {
            self.push_prologue("<command-line>", text)?;
            self.run_prologue()?;
        }
        Ok(())
    }

    /// Preprocessed text takes its name from the line marker that it starts with.
    fn start_preprocessed(&mut self, file: &SourceFile) -> Result<(), Stop> {
        if !matches!(file.text(), [b'#', b' ', b'0' | b'1', b' ', ..]) {
            self.announce_file(FileReason::Rename, 1);
            return Ok(());
        }
        let hash = self.next_in_directive();
        self.directive(hash, None)?;
        self.inputs.set_main_name(self.inputs.top.name.clone());
        Ok(())
    }

    pub(crate) fn push_prologue(&mut self, name: &str, text: Vec<u8>) -> Result<(), Stop> {
        let label = Label::of(name.as_bytes().into(), None, FileKind::User, None);
        let mut lexer = self.lexer_for(Arc::new(SourceFile::new(text)), label.clone())?;
        *lexer.syntax_mut() = (*lexer.syntax_mut() | Syntax::NO_SPLICES | Syntax::LINE_COMMENTS)
            - Syntax::TRIGRAPHS
            - Syntax::PEDANTIC;
        self.inputs.push(Input::new(lexer, Role::Prologue, &label));
        Ok(())
    }

    /// Changes predefined macros in the middle of the unit. No consumer hears of it.
    pub(crate) fn redefine_quietly(&mut self, directives: Vec<u8>) -> Result<(), Stop> {
        self.report_remarks();
        self.push_prologue("<built-in>", directives)?;
        self.inputs.top.origin = Origin::BUILTIN;
        let outer = (std::mem::take(&mut self.interests), std::mem::take(&mut self.notices_uses));
        let result = self.run_prologue();
        (self.interests, self.notices_uses) = outer;
        result
    }

    /// Runs the directives of the top text, and leaves it.
    fn run_prologue(&mut self) -> Result<(), Stop> {
        loop {
            let input = &mut self.inputs.top;
            let hash = Piece::new(input.lexer.skip_to_directive(&mut self.macros), input.origin);
            if hash.is_end() {
                self.report_remarks();
                self.inputs.pop();
                return Ok(());
            }
            self.directive(hash, None)?;
        }
    }

    fn define_builtins(&mut self) {
        let location = self.here();
        for (name, builtin) in Builtin::all(&self.options.dialect) {
            let name = self.macros.symbols.intern(name.as_bytes());
            self.macros.define(Definition {
                name,
                location,
                kind: MacroKind::Builtin(builtin),
                parameters: Span::default(),
                body: location,
                body_length: 0,
                syntax: self.options.syntax,
                origin: Origin::BUILTIN,
                is_used: true,
                has_suffix: false,
                text: Symbol::EMPTY,
                replacement: None,
            });
        }
    }

    fn report_missing_folders(&mut self) {
        let here = self.here();
        let path = &self.options.search;
        for folder in self
            .search
            .missing_folders()
            .iter()
            .filter(|folder| path.quote.contains(folder) || path.angle.contains(folder))
        {
            let message = || format!("the include folder {} does not exist", quote(folder.name()));
            self.reporter.report(
                Concern::Warning(Some(Warning::MissingIncludeDirs)),
                here,
                message,
            );
        }
    }

    /// At the end of `<command-line>`, includes the next forced file, or else goes on to the main one.
    pub(super) fn next_prelude(&mut self) -> Result<(), Stop> {
        let Some(prelude) = self.preludes.pop_front() else {
            self.inputs.pop();
            self.announce_file(FileReason::Rename, 1);
            return Ok(());
        };
        let (path, delimiter) = match &prelude {
            Prelude::Implicit(path) => (path_bytes(path), Delimiter::Angles),
            Prelude::Macros(path) | Prelude::Include(path) => (path_bytes(path), Delimiter::Quotes),
        };
        self.inputs.top.is_directives_only = matches!(prelude, Prelude::Macros(_));
        let name = self.macros.symbols.intern(path);
        let start = self.search.start(path, delimiter, b"./", FileKind::User);
        match self.search.find(start, name, path) {
            Ok(header) => {
                if delimiter == Delimiter::Angles {
                    self.implicit_header = Some(self.search.headers[header].path.clone());
                }
                self.enter(header, self.here())
            }
            Err(Failure::NotFound) if delimiter == Delimiter::Angles => Ok(()),
            Err(failure) => self.fail_to_include(failure, name, delimiter, start, self.here()),
        }
    }
}

fn directive_for(edit: &MacroEdit) -> Vec<u8> {
    let mut text = match edit {
        MacroEdit::Undefine(name) => [b"#undef ", &name[..]].concat(),
        MacroEdit::Define(text) => {
            let (name, body) = text.split_once_str("=").unwrap_or((text, b"1"));
            [b"#define ", name, b" ", body].concat()
        }
    };
    text.truncate(text.find_byteset(b"\r\n").unwrap_or(text.len()));
    text
}
