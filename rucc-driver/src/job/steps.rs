//! The work on one input: configure it, open it, write its product, and then its rule.

use std::io::{self, Read, Write};

use rucc_lex::{Diagnostic, Severity};
use rucc_pp::{Preprocessor, PrintOptions};

use super::source::Source;
use crate::command::{Command, Configuration, Input};
use crate::describe::describe;
use crate::files::{Halt, Outputs, Sink};
use crate::message::{cannot, shown, warning};
use crate::outcome::Outcome;
use crate::product::constants::Survey;
use crate::product::{Product, rule, tokens, tree};
use crate::report::Report;
use crate::session::Session;

pub(super) struct Job<'a> {
    session: &'a Session,
    outputs: &'a Outputs,
    command: &'a Command,
    input: &'a Input,
    source: Source<'a>,
    stdout: &'a mut dyn Write,
    report: Report,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        session: &'a Session,
        outputs: &'a Outputs,
        (command, input): (&'a Command, &'a Input),
        (stdin, stdout): (&'a mut dyn Read, &'a mut dyn Write),
    ) -> Self {
        let source = Source::new(session, command, input, stdin);
        Self { session, outputs, command, input, source, stdout, report: session.report(command) }
    }

    pub(super) fn run(mut self) -> Outcome {
        let mut unit = None;
        let result = match self.command.product().unwrap_or(Product::Text) {
            _ if !self.command.takes(self.input) => self.pass_over(),
            Product::RawTokens => self.dump_raw_tokens(),
            product => self.make(product, &mut unit),
        };
        Outcome::new(result, self.report, unit)
    }

    /// Object files and libraries come with a build's flags, and gcc only warns of them.
    fn pass_over(&mut self) -> Result<(), Halt> {
        let path = self.input.path();
        self.command
            .directory()
            .join(path)
            .metadata()
            .map_err(|cause| cannot("read", path, &cause))?;
        let message = format!(
            "'{}' is unused, as its name does not tell a language; put -x c before it to preprocess it",
            shown(path)
        );
        self.report.add(&warning(message), None);
        Ok(())
    }

    fn configure(&mut self) -> Result<Configuration, Diagnostic> {
        let configuration = self.session.configure(self.command, self.input)?;
        configuration.warnings.iter().for_each(|warning| self.report.add(warning, None));
        Ok(configuration)
    }

    fn dump_raw_tokens(&mut self) -> Result<(), Halt> {
        let (options, text) = (self.configure()?.options, self.source.text()?);
        let (name, format) = (self.input.name(), self.command.format());
        let mut sink = self.outputs.open(&self.command.destination())?;
        sink.write(self.stdout, |out| {
            tokens::dump_raw(name, text, &options, format, out, &mut self.report)
        })?;
        self.keep(sink, None)
    }

    /// Makes a product that needs the unit to be read. The unit is left in `unit`.
    fn make(&mut self, product: Product, unit: &mut Option<Preprocessor>) -> Result<(), Halt> {
        let Configuration { options, print, toolchain, .. } = self.configure()?;
        let surveys = match product {
            Product::Constants => self.survey_earlier_targets()?,
            _ => Vec::new(),
        };
        let unit = unit.insert(self.source.unit(options)?);
        if self.command.is_verbose() {
            describe(&toolchain, unit, &mut self.report);
        }
        let mut sink = self.outputs.open(&self.command.destination())?;
        let rule_destination = self.command.rule_destination(self.input);
        let mut rule_sink = rule_destination.map(|it| self.outputs.open(&it)).transpose()?;

        let (session, command) = (self.session, self.command);
        let own = sink.write(self.stdout, |out| {
            write((session, command), product, unit, &print, surveys, out)
        })?;
        if command.lists_headers() {
            rule::list_headers(unit, &mut self.report);
        }
        let diagnostics = own.as_deref().unwrap_or(unit.diagnostics());
        diagnostics.iter().for_each(|it| self.report.add(it, Some(unit.sources())));

        // After an ordinary error the list of headers is still whole, and gcc writes it.
        if command.rule().is_asked() && diagnostics.iter().all(|it| it.severity != Severity::Fatal)
        {
            let files = (self.input.path(), command.object());
            let rule = rule::render(command.rule(), command.format(), files, unit);
            rule_sink
                .as_mut()
                .unwrap_or(&mut sink)
                .write(self.stdout, |out| out.write_all(&rule))?;
        } else {
            rule_sink = None;
        }
        self.keep(sink, rule_sink)
    }

    fn keep(&self, product: Sink, rule: Option<Sink>) -> Result<(), Halt> {
        let product = (!self.report.has_errors()).then_some(product);
        Ok(self.outputs.keep(rule.into_iter().chain(product))?)
    }

    /// The constants on each target but the last, whose unit goes the usual way.
    fn survey_earlier_targets(&mut self) -> Result<Vec<Option<Survey>>, Diagnostic> {
        let each = |command: Command| {
            let Configuration { options, warnings: mut diagnostics, .. } =
                self.session.configure(&command, self.input)?;
            let mut unit = self.source.unit(options)?;
            let survey = survey(&command, &mut unit, &mut diagnostics);
            diagnostics.iter().for_each(|it| self.report.add(it, Some(unit.sources())));
            Ok(survey)
        };
        self.command.for_earlier_targets().map(each).collect()
    }
}

/// Reads `unit` and writes its product. Returns the diagnostics, if they are more than the unit's.
fn write(
    (session, command): (&Session, &Command),
    product: Product,
    unit: &mut Preprocessor,
    print: &PrintOptions,
    mut surveys: Vec<Option<Survey>>,
    out: &mut dyn Write,
) -> io::Result<Option<Vec<Diagnostic>>> {
    let mut diagnostics = None;
    match product {
        Product::Text => unit.print(print, out)?,
        Product::Verdict => diagnostics = Some(rucc_sema::check(unit)),
        Product::Tree => {
            let checked = rucc_sema::parse(unit);
            let diagnostics = diagnostics.insert(checked.diagnostics().to_vec());
            if !checked.has_errors() {
                let (picks, look) = (
                    [command.names(), command.files()],
                    (command.format(), session.output_color(command)),
                );
                diagnostics.extend(tree::print(&checked, picks, look, out)?);
            }
        }
        Product::Rule | Product::RawTokens => unit.scan_directives(),
        Product::Macros => {
            unit.scan_directives();
            out.write_all(&unit.definitions_text())?;
        }
        Product::Tokens => {
            tokens::dump(unit, command.format(), out, diagnostics.insert(Vec::new()))?
        }
        Product::Constants => {
            surveys.push(survey(command, unit, diagnostics.insert(Vec::new())));
            if let Some(all) = surveys.into_iter().collect::<Option<Vec<_>>>() {
                command.constants().print(&all, command.format(), out)?;
            }
        }
    }
    Ok(diagnostics)
}

/// Among several targets, each diagnostic says which it is about.
fn survey(
    command: &Command,
    unit: &mut Preprocessor,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Survey> {
    let survey = command.constants().survey(unit, command.names(), diagnostics);
    for diagnostic in diagnostics.iter_mut().filter(|_| command.has_several_targets()) {
        diagnostic.message += &format!(" (on {})", unit.options().target.triple());
    }
    survey
}
