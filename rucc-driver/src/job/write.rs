//! Reads a unit into the product that a command asks for.

use std::io::{self, Write};

use rucc_ast::Header;
use rucc_export::{Bindings, DataSheet, Sheet};
use rucc_lex::Diagnostic;
use rucc_pp::{Preprocessor, PrintOptions};

use super::session::Session;
use crate::command::Command;
use crate::product::constants::Survey;
use crate::product::{Product, data, layout, references, tokens, tree};

/// What each target has made of the unit, for the products that put targets side by side.
#[derive(Default)]
pub(super) struct Surveys {
    constants: Vec<Survey>,
    layouts: Vec<Sheet>,
    data: Vec<DataSheet>,
    has_failed: bool,
}

impl Surveys {
    /// Reads the unit of one target. Among several, each diagnostic says which it is about.
    pub(super) fn add(
        &mut self,
        command: &Command,
        unit: &mut Preprocessor,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let picks = command.dumps().picks();
        let added = match command.product() {
            Some(Product::Data) => data::survey(unit, picks, command.format(), diagnostics)
                .map(|sheet| self.data.push(sheet)),
            Some(Product::Layout) => {
                layout::survey(unit, picks, diagnostics).map(|sheet| self.layouts.push(sheet))
            }
            _ => {
                let survey = command.dumps().constants().survey(unit, picks, diagnostics);
                survey.map(|survey| self.constants.push(survey))
            }
        };
        self.has_failed |= added.is_none();
        for diagnostic in diagnostics.iter_mut().filter(|_| command.has_several_targets()) {
            diagnostic.message += &format!(" (on {})", unit.options().target.triple());
        }
    }
}

/// What is left when a product has been written.
#[derive(Default)]
pub(super) struct Written {
    /// The diagnostics, if they are more than the unit's.
    pub(super) diagnostics: Option<Vec<Diagnostic>>,
    pub(super) bindings: Option<Bindings>,
    pub(super) header: Option<Header>,
}

pub(super) fn write(
    (session, command): (&Session, &Command),
    product: Product,
    unit: &mut Preprocessor,
    print: &PrintOptions,
    mut surveys: Surveys,
    out: &mut dyn Write,
) -> io::Result<Written> {
    let Written { mut diagnostics, mut bindings, mut header } = Written::default();
    let (picks, format) = (command.dumps().picks(), command.format());
    match product {
        Product::Text => unit.print(print, out)?,
        Product::Verdict => {
            diagnostics = Some(rucc_sema::check_with(unit, &mut [&mut command.lints()]))
        }
        Product::Tree => {
            let checked = rucc_sema::parse_with(unit, &mut [&mut command.lints()]);
            let diagnostics = diagnostics.insert(checked.diagnostics().to_vec());
            if !checked.has_errors() {
                let look = (format, session.output_color(command));
                diagnostics.extend(tree::print(&checked, picks, look, out)?);
            }
        }
        Product::References => diagnostics = Some(references::print(unit, picks, format, out)?),
        Product::Explanation => {
            let look = (format, session.output_color(command));
            let miss =
                command.dumps().explain().print((unit, command.directory()), picks, look, out)?;
            diagnostics = miss.map(|miss| [unit.diagnostics(), &[miss]].concat());
        }
        Product::Rule | Product::RawTokens => unit.scan_directives(),
        Product::Macros => {
            unit.scan_directives();
            out.write_all(&unit.definitions_text())?;
        }
        Product::Tokens => tokens::dump(unit, format, out, diagnostics.insert(Vec::new()))?,
        Product::Declarations => {
            let diagnostics = diagnostics.insert(Vec::new());
            let header = header.insert(command.declarations().read(unit));
            bindings = command.declarations().print(header, format, out, diagnostics)?;
        }
        Product::Constants | Product::Layout | Product::Data => {
            let diagnostics = diagnostics.insert(Vec::new());
            surveys.add(command, unit, diagnostics);
            match product {
                _ if surveys.has_failed => {}
                Product::Data => diagnostics.extend(data::print(&surveys.data, picks, out)?),
                Product::Layout => {
                    diagnostics.extend(layout::print(&surveys.layouts, picks, format, out)?)
                }
                _ => command.dumps().constants().print(&surveys.constants, picks, format, out)?,
            }
        }
    }
    Ok(Written { diagnostics, bindings, header })
}
