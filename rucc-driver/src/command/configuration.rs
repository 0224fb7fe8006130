//! What the work of a command adds to the options that its flags give to a unit.

use std::sync::Arc;

use rucc::Toolchain;
use rucc::flags::Input;
use rucc_lex::Diagnostic;
use rucc_pp::{Options, PrintOptions, SpareCore};

use super::line::Command;

/// All that a command line decides about one unit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Configuration {
    /// What the preprocessor is to do.
    pub options: Options,
    /// How its text is to be printed.
    pub print: PrintOptions,
    /// The compiler and the C library that were found.
    pub toolchain: Arc<Toolchain>,
    /// Warnings about the command line.
    pub warnings: Vec<Diagnostic>,
}

impl Command {
    pub(crate) fn configure(
        &self,
        input: &Input,
        session: &rucc::Session,
        spare_core: SpareCore,
    ) -> Result<Configuration, Diagnostic> {
        let (work, project) = (&self.work, &self.work.project);
        let setup = session.configure(&self.flags, input, work.product.purpose())?;
        let (toolchain, warnings) = (setup.toolchain().clone(), setup.warnings().to_vec());
        let mut options = setup.into_options();
        options.missing_headers = work.rule.missing_headers();
        if work.rule.is_product() {
            options.warnings.apply("-w");
        }
        options.last_header =
            project.header.as_ref().filter(|it| it.ends_unit).map(|it| it.path.clone());
        // After a fatal error, `-H` would list what was read ahead.
        let may_read_ahead = !work.messages.lists_headers;
        options.is_one_of_many = may_read_ahead
            && ((project.database.is_some() && project.header.is_none()) || self.inputs.len() > 2);
        // A project has a thread on each core.
        if may_read_ahead && project.database.is_none() {
            options.spare_core = spare_core;
        }
        let print = work.text.print_options(&self.flags, session.host(&self.flags).variable("PWD"));
        Ok(Configuration { options, print, toolchain, warnings })
    }
}
