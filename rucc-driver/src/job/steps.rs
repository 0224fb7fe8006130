//! The work on one input: configure it, open it, write its product, and then its rule.

use std::io::{Read, Write};

use rucc::flags::Input;
use rucc_ast::Header;
use rucc_export::Bindings;
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::Preprocessor;

use super::describe::describe;
use super::session::Session;
use super::source::Source;
use super::write::{Surveys, write};
use crate::command::{Command, Configuration, Operand};
use crate::files::{Halt, Outputs, Sink};
use crate::message::{cannot, error, shown, warning};
use crate::outcome::Outcome;
use crate::product::{Product, rule, tokens};
use crate::report::Report;

pub(super) struct Job<'a> {
    session: &'a Session,
    outputs: &'a Outputs,
    command: &'a Command,
    input: &'a Input,
    source: Source<'a>,
    stdout: &'a mut dyn Write,
    report: Report,
    header: Option<Header>,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        session: &'a Session,
        outputs: &'a Outputs,
        (command, input): (&'a Command, &'a Input),
        (stdin, stdout): (&'a mut dyn Read, &'a mut dyn Write),
    ) -> Self {
        let source = Source::new(session, command, input, stdin);
        Self {
            session,
            outputs,
            command,
            input,
            source,
            stdout,
            report: session.report(command),
            header: None,
        }
    }

    pub(super) fn run(mut self) -> Outcome {
        let mut unit = None;
        let result = match self.command.product().unwrap_or(Product::Text) {
            _ if self.command.flags().kind_of(self.input).is_none() => self.pass_over(),
            Product::RawTokens => self.dump_raw_tokens(),
            product => self.make(product, &mut unit),
        };
        Outcome { header: self.header, ..Outcome::new(result, self.report, unit) }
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
        self.keep([sink], None)
    }

    /// Makes a product that needs the unit to be read. The unit is left in `unit`.
    fn make(&mut self, product: Product, unit: &mut Option<Preprocessor>) -> Result<(), Halt> {
        let Configuration { options, print, toolchain, .. } = self.configure()?;
        let surveys = match product.compares_targets() {
            true => self.survey_earlier_targets()?,
            false => Surveys::default(),
        };
        let unit = unit.insert(self.source.unit(options)?);
        if self.command.messages().is_verbose() {
            describe(&toolchain, unit, &mut self.report);
        }
        let mut sink = self.outputs.open(&self.command.destination())?;
        let rule_destination = self.command.rule_destination(self.input);
        let mut rule_sink = rule_destination.map(|it| self.outputs.open(&it)).transpose()?;

        let (session, command) = (self.session, self.command);
        let written = sink.write(self.stdout, |out| {
            write((session, command), product, unit, &print, surveys, out)
        })?;
        self.header = written.header;
        if command.messages().lists_headers() {
            rule::list_headers(unit, &mut self.report);
        }
        let diagnostics = written.diagnostics.as_deref().unwrap_or(unit.diagnostics());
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
        let wrappers = written.bindings.map_or(Ok(None), |it| self.write_wrappers(&it))?;
        self.keep(wrappers.into_iter().chain([sink]), rule_sink)
    }

    fn write_wrappers(&mut self, bindings: &Bindings) -> Result<Option<Sink>, Halt> {
        let Some((destination, header)) = self.command.wrappers(self.input) else {
            return Ok(None);
        };
        let text = bindings
            .wrappers(std::slice::from_ref(&header), "")
            .map_err(|path| error(format!("the wrappers cannot #include '{}'", shown(path))))?;
        let mut sink = self.outputs.open(&destination)?;
        sink.write(self.stdout, |out| out.write_all(&text))?;
        Ok(Some(sink))
    }

    fn keep(
        &self,
        products: impl IntoIterator<Item = Sink>,
        rule: Option<Sink>,
    ) -> Result<(), Halt> {
        let products = products.into_iter().filter(|_| !self.report.has_errors());
        Ok(self.outputs.keep(rule.into_iter().chain(products))?)
    }

    /// Reads the unit for each target but the last, which goes the usual way.
    fn survey_earlier_targets(&mut self) -> Result<Surveys, Diagnostic> {
        let mut surveys = Surveys::default();
        for command in self.command.for_earlier_targets() {
            let Configuration { options, warnings: mut diagnostics, .. } =
                self.session.configure(&command, self.input)?;
            let mut unit = self.source.unit(options)?;
            surveys.add(&command, &mut unit, &mut diagnostics);
            diagnostics.iter().for_each(|it| self.report.add(it, Some(unit.sources())));
        }
        Ok(surveys)
    }
}
