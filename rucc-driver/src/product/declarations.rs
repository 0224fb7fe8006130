//! `--dump-declarations`: a list, or Rust bindings and what they leave out.

use std::io::{self, Write};

use rucc_ast::Header;
use rucc_export::json::Object;
use rucc_export::options::{RustOptions, Style};
use rucc_export::{
    Bindings, Filter, ItemKind, Omission, Selection, bind, visible, write_columns,
    write_declarations,
};
use rucc_lex::{Diagnostic, SourceMap};
use rucc_pp::{Macro, Preprocessor};

use super::format::Format;
use super::picks::Picks;

/// What the flags ask of Rust bindings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request<'a> {
    picks: &'a Picks,
    style: Style,
}

impl<'a> Request<'a> {
    pub(crate) fn new(picks: &'a Picks, has_c_strings: bool, wraps_functions: bool) -> Self {
        let mut style = Style::empty();
        style.set(Style::C_STRINGS, has_c_strings);
        style.set(Style::WRAPPERS, wraps_functions);
        Self { picks, style }
    }

    pub(crate) fn read(&self, unit: &mut Preprocessor) -> Header {
        let is_wanted = |unit: &Preprocessor, definition: &Macro| {
            !definition.is_predefined
                && self.wanted().is_none_or(|wanted| {
                    let name = String::from_utf8_lossy(unit.spelling(definition.name));
                    wanted.contains(
                        ItemKind::Macro,
                        &name,
                        &unit.sources().label(definition.location).name,
                    )
                })
        };
        rucc_sema::read_header(unit, is_wanted)
    }

    /// Prints the product of `header`, unless it has errors. Returns the bindings, if it made any.
    pub(crate) fn print(
        self,
        header: &Header,
        format: Format,
        out: &mut dyn Write,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> io::Result<Option<Bindings>> {
        diagnostics.extend_from_slice(header.unit().diagnostics());
        if header.unit().has_errors() {
            return Ok(None);
        }
        if format != Format::Rust && !self.picks.lists_skipped() {
            let count = write_declarations(header, self.picks, format.list_form(), out)?;
            diagnostics.extend(self.picks.missed(count, "declaration"));
            return Ok(None);
        }
        let bindings = bind(header, &self);
        let count = bindings.count + bindings.omissions.len();
        diagnostics.extend(self.picks.missed(count, "declaration"));
        match self.picks.lists_skipped() {
            true => write_omissions(&bindings.omissions, header.unit().sources(), format, out),
            false => out.write_all(bindings.rust.as_bytes()),
        }?;
        Ok(Some(bindings))
    }
}

fn write_omissions(
    omissions: &[Omission],
    sources: &SourceMap,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let file_and_line = |omission: &Omission| {
        let place = omission.location.map(|at| sources.place(at));
        place.map_or((&b""[..], 0), |place| (place.file, place.line))
    };
    let mut text = Vec::new();
    if format == Format::Json {
        for omission in omissions {
            let (file, line) = file_and_line(omission);
            Object::write(&mut text, |object| {
                object.string("name", &omission.name);
                object.string("kind", omission.kind);
                object.string("file", file);
                object.number("line", line);
                object.string("reason", &omission.reason);
            });
            text.push(b'\n');
        }
    } else if !omissions.is_empty() {
        let row = |it: &Omission| {
            let (file, line) = file_and_line(it);
            let place = format!("{}:{line}", visible(file));
            [&it.name, it.kind, &it.reason, &place].map(|it| visible(it.as_bytes()).into_owned())
        };
        let titles = ["name", "kind", "reason", "declared at"].map(String::from);
        let table: Vec<_> =
            std::iter::once(titles).chain(omissions.iter().map(row)).map(Vec::from).collect();
        write_columns(&table, &mut text)?;
    }
    out.write_all(&text)
}

impl Selection for Request<'_> {
    fn wanted(&self) -> Option<&dyn Filter> {
        self.picks.wanted()
    }
}

impl RustOptions for Request<'_> {
    fn style(&self) -> Style {
        self.style
    }
}
