//! What happens before the main file: predefined macros, `-D` and `-U`, and forced includes.

use std::collections::VecDeque;
use std::sync::Arc;

use bstr::ByteSlice;
use foldhash::HashSet;
use rucc_compiler::{write_builtin, write_command_line};
use rucc_lex::{Concern, FileKind, Location, SourceMap, TextBehaviour, Warning};

use crate::expand::Stream;
use crate::include::{Delimiter, Failure, HeaderName, Includes};
use crate::input::Reader;
use crate::macros::Definition;
use crate::options::{MacroEdit, Options, Prelude};
use crate::output::FileReason;
use crate::path::path_bytes;
use crate::piece::Origin;
use crate::report::Stop;
use crate::spelling::quote;

pub(super) struct Prologue {
    /// The forced files that are still to come.
    preludes: VecDeque<Prelude>,
    /// The texts that hold the compiler's own definitions end here.
    predefined_end: Location,
    /// The path of `stdc-predef.h`, whose macros count as predefined.
    implicit_header: Option<Arc<[u8]>>,
}

impl Prologue {
    pub(super) fn new(options: &Options, start: Location) -> Self {
        Self {
            preludes: options.preludes.iter().cloned().collect(),
            predefined_end: start,
            implicit_header: None,
        }
    }

    /// Whether a definition is the compiler's, and not that of a file or a `-D`.
    pub(super) fn is_predefined(&self, definition: &Definition, sources: &SourceMap) -> bool {
        let label = sources.label(definition.location());
        (definition.location() < self.predefined_end && label.line.is_none())
            || definition.origin().is_builtin()
            || self.implicit_header.as_ref() == Some(&label.name)
    }

    pub(super) fn start(&mut self, stream: &mut Stream<'_>) -> Result<(), Stop> {
        let Reader { settings, options, .. } = stream.reader;
        let (target, dialect) = (settings.target(), settings.dialect());
        stream.reader.check_encoding()?;
        let is_warned = options.warnings.enables(Warning::UnusedMacros);
        stream.reader.macros.notice_uses(is_warned || stream.output.interests().uses);
        if settings.is_preprocessed() {
            return start_preprocessed(stream);
        }
        let first_line = (!settings.has(TextBehaviour::PrologueAtLineZero)).into();
        announce(stream, first_line);

        let mut text = Vec::with_capacity(20 << 10);
        match &options.predefines {
            Some(given) => text.extend_from_slice(given),
            None => write_builtin(&mut text, target, dialect, &options.flags),
        }
        stream.reader.push_text("<built-in>", text, Origin::BUILTIN)?;
        announce(stream, first_line);
        stream.reader.macros.define_builtins(dialect, stream.reader.here());
        run_directives(stream)?;
        stream.reader.macros.mark_contextual();

        stream.reader.push_text("<command-line>", Vec::new(), Origin::default())?;
        announce(stream, first_line);
        report_missing_folders(&mut stream.reader, stream.includes);
        let mut implied = Vec::new();
        if options.predefines.is_none() {
            write_command_line(&mut implied, target, dialect, &options.flags);
        }
        let length = implied.len();
        stream.reader.push_text("<command-line>", implied, Origin::default())?;
        self.predefined_end = stream.reader.here().advanced(length);
        run_directives(stream)?;
        // Each edit is a text of its own, so that an open comment cannot swallow the next.
        for text in options.macros.iter().map(directive_for) {
            stream.reader.push_text("<command-line>", text, Origin::default())?;
            run_directives(stream)?;
        }
        Ok(())
    }

    /// At the end of `<command-line>`, includes the next forced file, or else goes on to the main one.
    pub(super) fn next_prelude(&mut self, stream: &mut Stream<'_>) -> Result<(), Stop> {
        let Stream { reader, includes, output, .. } = stream;
        let Some(prelude) = self.preludes.pop_front() else {
            reader.inputs.pop();
            announce(stream, 1);
            return Ok(());
        };
        let (path, delimiter) = match &prelude {
            Prelude::Implicit(path) => (path_bytes(path), Delimiter::Angles),
            Prelude::Macros(path) | Prelude::Include(path) => (path_bytes(path), Delimiter::Quotes),
        };
        reader.inputs.top_mut().set_directives_only(matches!(prelude, Prelude::Macros(_)));
        let (symbol, location) = (reader.macros.intern(path), reader.here());
        let start = includes.start(path, delimiter, b"./", FileKind::User);
        match includes.find(start, symbol, path) {
            Ok(header) => {
                if delimiter == Delimiter::Angles {
                    self.implicit_header = Some(includes.path(header).clone());
                }
                reader.enter(includes, output, header, location)
            }
            Err(Failure::NotFound) if delimiter == Delimiter::Angles => Ok(()),
            Err(failure) => {
                let name = HeaderName { symbol, delimiter, location, spelled_at: location };
                reader.fail_to_include(includes, failure, start, name)
            }
        }
    }
}

fn announce(stream: &mut Stream<'_>, line: u32) {
    stream.output.emit(stream.reader.file_change(FileReason::Rename, line));
}

/// Preprocessed text takes its name from the line marker that it starts with.
fn start_preprocessed(stream: &mut Stream<'_>) -> Result<(), Stop> {
    if !matches!(stream.reader.lexer().file().text(), [b'#', b' ', b'0' | b'1', b' ', ..]) {
        announce(stream, 1);
        return Ok(());
    }
    let hash = stream.reader.next_in_directive();
    stream.directive(hash, None)?;
    stream.reader.inputs.adopt_main_name();
    Ok(())
}

/// Runs the directives of the top text, and leaves it.
fn run_directives(stream: &mut Stream<'_>) -> Result<(), Stop> {
    while let hash = stream.reader.skip_to_directive()
        && !hash.is_end()
    {
        stream.directive(hash, None)?;
    }
    stream.reader.report_remarks();
    stream.reader.inputs.pop();
    Ok(())
}

fn report_missing_folders(reader: &mut Reader<'_>, includes: &Includes) {
    for folder in includes.missing_folders() {
        let name = folder.name();
        if !name.ends_with(b".hmap") || !reader.settings.has(TextBehaviour::HeaderMaps) {
            continue;
        }
        let message = format!(
            "rucc does not read the header map {}, so it may find other headers",
            quote(name)
        );
        reader.reporter.doubt(reader.options.doubts, reader.here(), message);
    }
    if !reader.reporter.policy().enables(Warning::MissingIncludeDirs) {
        return;
    }
    let path = &reader.options.search;
    let mut users = HashSet::default();
    for folder in path.quote.iter().chain(&path.angle) {
        users.insert(folder.name());
    }
    for folder in includes.missing_folders() {
        let name = folder.name();
        if !users.contains(name) {
            continue;
        }
        let message = || format!("the include folder {} does not exist", quote(name));
        reader.report(Concern::Warning(Some(Warning::MissingIncludeDirs)), reader.here(), message);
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
