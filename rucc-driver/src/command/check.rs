//! Flags that contradict each other, or that lack another.

use rucc_lex::Diagnostic;

use super::line::Command;
use super::operand::Operand;
use crate::message::error;
use crate::product::{Format, Product};

impl Command {
    pub(super) fn check(&self) -> Result<(), Diagnostic> {
        let (product, is_project) = (self.product(), self.work.project.database.is_some());
        let has_work = is_project || !self.inputs.is_empty();
        if self.work.product.question.is_some() || (self.work.messages.is_verbose && !has_work) {
            return Ok(());
        }
        let is_whole_project = is_project && self.inputs.is_empty();
        let has_json = self.work.product.dump.is_some() || product == Some(Product::Rule);
        let writes_text = matches!(product, Some(Product::Text | Product::Macros));
        let (picks, has_targets) = (&self.work.dumps.picks, self.has_several_targets());
        let lists_names =
            product == Some(Product::Constants) && self.work.dumps.constants.lists_names();
        let has_declarations = product == Some(Product::Declarations);
        let has_rust = self.work.product.format == Format::Rust;
        let has_bindings = has_declarations && (has_rust || picks.lists_skipped());
        let has_tree = product == Some(Product::Tree);
        let faults = [
            (!has_work, "no input files; 'rucc --help' shows the usage"),
            (
                product.is_none(),
                "rucc does not compile, assemble or link; give -fsyntax-only to check C, -E for text or -M for make rules, or see 'rucc --help'",
            ),
            (
                self.work.files.output.is_some() && self.inputs.len() > 1,
                "-o cannot be used with several inputs",
            ),
            (
                !self.work.rule.is_asked() && self.work.rule.has_details(),
                "-MF, -MP, -MT and -MQ need one of -M, -MM, -MD and -MMD",
            ),
            (
                self.work.rule.generates_missing() && !self.work.rule.is_product(),
                "-MG needs -M or -MM",
            ),
            (
                self.work.product.format == Format::Json && !has_json,
                "--format=json needs -M, -MM, --eval, --explain or one of the --dump flags",
            ),
            (
                has_rust && !(has_declarations || (lists_names && !picks.lists_skipped())),
                "--format=rust needs --dump-declarations, or --dump-constants without --skipped or --eval",
            ),
            (
                has_rust && ((has_targets && lists_names) || self.inputs.len() > 1),
                "--format=rust needs one file and one target",
            ),
            (
                picks.has_patterns()
                    && !(lists_names
                        || has_tree
                        || self.explains()
                        || has_declarations
                        || matches!(
                            product,
                            Some(Product::Layout | Product::Data | Product::References)
                        )),
                "--only and --from need --dump-ast, --dump-data, --dump-declarations, --dump-layout, --dump-references, or --dump-constants without --eval",
            ),
            (
                self.explains() && (picks.has_files() || self.inputs.len() > 1),
                "--explain takes one source, and no --from",
            ),
            (
                !self.explains() && self.work.dumps.explain.most_steps().is_some(),
                "--max-steps needs --explain",
            ),
            (
                picks.lists_skipped() && !(lists_names || has_declarations),
                "--skipped needs --dump-declarations, or --dump-constants without --eval",
            ),
            (
                (self.work.dumps.has_c_strings || self.work.files.wrappers.is_some())
                    && !has_bindings,
                "--cstr and --wrappers need --dump-declarations --format=rust",
            ),
            (
                self.work.files.wrappers.is_some()
                    && !matches!(&self.inputs[..], [input] if !input.is_stdin()),
                "--wrappers needs one file, which the wrappers include",
            ),
            (
                rucc_export::Selection::wants_lowering(picks)
                    && !(has_declarations
                        && self.work.product.format == Format::Json
                        && !has_bindings),
                "--lowering needs --dump-declarations --format=json",
            ),
            (!has_tree && self.work.product.format == Format::C, "--format=c needs --dump-ast"),
            (
                picks.keeps_differing()
                    && !(product.is_some_and(Product::compares_targets) && has_targets),
                "--differing needs --dump-constants, --dump-data, --dump-layout or --eval, and more than one --target",
            ),
            (
                is_whole_project && self.work.product.dump.is_some() && !self.explains(),
                "with --compile-commands, --eval and the --dump flags need a source or a header",
            ),
            (
                is_whole_project && writes_text && self.work.files.out_dir.is_none(),
                "--compile-commands with -E needs --out-dir, or a file",
            ),
            (
                self.work.files.out_dir.is_some() && !(is_project && writes_text),
                "--out-dir needs --compile-commands and -E",
            ),
            (
                self.work.files.out_dir.is_some()
                    && (self.work.files.output.is_some() || self.work.rule.named_file().is_some()),
                "--out-dir names the files itself, so it cannot be used with -o or -MF",
            ),
        ];
        faults
            .into_iter()
            .find(|(holds, _)| *holds)
            .map_or(Ok(()), |(_, message)| Err(error(message)))
    }
}
