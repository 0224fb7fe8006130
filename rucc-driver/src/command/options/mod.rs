//! From a command and one of its inputs to the preprocessor's options.
//!
//! The order is forced: the compiler reads the triple, flags such as `-m32` change that target, the
//! target decides which installation is found, and its version decides the default dialect.

mod compiler;
mod configuration;
mod native;
mod search;
mod warnings;

use std::borrow::Cow;
use std::sync::Arc;

use rucc_lex::{Diagnostic, Dialect, Severity};
use rucc_pp::{
    Cache, Definitions, MacroEdit, Options, Prelude, Preprocessor, PrintOptions, check_predefines,
};
use rucc_target::Family;

use self::compiler::Choice;
use super::flags::Command;
use super::input::Input;
use super::language::SourceLanguage;
use crate::environment::Environment;
use crate::files::read_settings;
use crate::message::{advised, cannot, error, warning};
use crate::toolchain::{Toolchain, ToolchainRequest, Toolchains};

/// The last second of the year 9999, which is the latest date that `__DATE__` can show.
const LAST_EPOCH: i64 = 253_402_300_799;

const MICROSOFT_VERSION: &str = "-fms-compatibility-version=";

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
    /// The options that it gives to `input`.
    pub(crate) fn configure(
        &self,
        input: &Input,
        environment: &Environment,
        toolchains: &Toolchains,
    ) -> Result<Configuration, Diagnostic> {
        let kind = self.kind_of(input).ok_or_else(|| {
            error(format!(
                "the name '{}' does not tell its language; put -x c before it",
                input.path.display()
            ))
        })?;
        let (mut warnings, mut doubts) = (Vec::new(), Vec::new());
        let Choice { compiler, triple, mut target } =
            compiler::choose(self, environment, toolchains, &mut doubts)?;
        let is_known_compiler = doubts.is_empty() && self.predefines.is_none();
        let files = compiler.as_ref().map_or_else(
            || self.configurations.clone(),
            |it| {
                it.configurations(
                    (!self.no_default_configuration).then_some((self.tool, &target)),
                    &self.configurations,
                )
            },
        );
        if !files.is_empty() {
            return self.under_configuration(&files)?.configure(input, environment, toolchains);
        }
        let mut request = self.toolchain_request(environment);
        (request.compiler, request.triple) = (compiler, triple);
        let find = |target: &_| {
            toolchains.find(target, request.clone()).map_err(|cause| error(cause.to_string()))
        };
        let mut native = None;
        if let Some(processor) = environment.processor.filter(|_| target.arch.is_x86())
            && self.compiler_flags.iter().any(|flag| flag.ends_with("=native"))
        {
            let version = self.gcc_version.unwrap_or(find(&target)?.toolchain().version);
            native = native::spelled_out(&self.compiler_flags, processor, target.family(), version);
        }
        let mut given = Cow::from(native.as_ref().unwrap_or(&self.compiler_flags));
        // gcc takes these for C alone.
        let is_hosting = |flag: &String| flag == "-fhosted" || flag == "-fno-hosted";
        if (kind.language, target.family()) == (SourceLanguage::Cxx, Family::Gcc)
            && given.iter().any(is_hosting)
        {
            given.to_mut().retain(|flag| !is_hosting(flag));
        }
        let mut flags = compiler::apply_flags(self, &given, &mut target, &mut doubts)?;
        let found = find(&target)?;
        let toolchain = found.toolchain();
        let names_version = |flag: &String| {
            flag.starts_with(MICROSOFT_VERSION) || flag.starts_with("-fmsc-version=")
        };
        if let Some(version) = &toolchain.microsoft_version
            && !given.iter().any(names_version)
        {
            _ = flags.apply(&format!("{MICROSOFT_VERSION}{version}"), &mut target);
        }
        doubts.extend_from_slice(&toolchain.doubts);
        doubts.extend(compiler::distribution_doubts(self, environment, toolchain));
        compiler::voice(self, doubts, &mut warnings)?;
        let unheeded = ["DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES"]
            .into_iter()
            .filter(|it| environment.variable(it).is_some());
        warnings.extend(
            unheeded.map(|it| warning(format!("rucc writes no rule for {it}; use -MD -MF"))),
        );

        let version = self.gcc_version.unwrap_or(toolchain.version);
        let mut dialect = match kind.language {
            SourceLanguage::C => Dialect::c(version),
            SourceLanguage::Cxx => Dialect::cxx(version),
            SourceLanguage::Assembler => Dialect::assembler(version),
        };
        match toolchain.clang_version {
            Some(clang) => dialect = dialect.in_clang(clang, &target).in_default_edition(),
            None => target.check_flags(version.major).map_err(|it| error(it.to_string()))?,
        }
        apply_standards(self, &mut dialect, &mut warnings);
        let mut options = Options::new(target, dialect);
        for &(feature, is_on) in &self.syntax_edits {
            options.syntax.set(feature, is_on);
        }
        options.preprocessed = self.preprocessed.unwrap_or(kind.is_preprocessed);
        options.operator_names = !self.no_operator_names;
        options.flags = flags;
        options.flags.version_text = (self.gcc_version.is_none()
            || toolchain.clang_version.is_some())
        .then(|| toolchain.version_text.clone());
        options.predefines = predefines(self, &options)?;
        let runtime = self.runtime_macros.iter().map(|&name| MacroEdit::Define(name.into()));
        options.macros = runtime.chain(self.macros.iter().cloned()).collect();
        options.file_prefixes.clone_from(&self.file_prefixes);
        options.search = search::search_path(self, environment, &found, &options);
        options.preludes = preludes(self, found.toolchain(), &options);
        options.directory =
            Some(self.directory.clone()).filter(|path| !path.as_os_str().is_empty());
        options.missing_headers = self.rule.missing_headers();
        options.limits = self.limits;
        options.doubts = if self.gives_values() { Severity::Error } else { Severity::Warning };
        options.last_header =
            self.header.as_ref().filter(|it| it.ends_unit).map(|it| it.path.clone());
        options.is_one_of_many =
            (self.database.is_some() && self.header.is_none()) || self.inputs.len() > 2;
        // A project has a thread on each core. After a fatal error, `-H` would list what was read ahead.
        if self.database.is_none() && self.jobs.is_none_or(|it| it.get() > 1) && !self.lists_headers
        {
            options.spare_core = environment.spare_core;
        }
        options.warnings = warnings::policy(&self.warning_flags, options.warnings);
        // Nobody knows which options some other compiler has.
        if is_known_compiler && toolchain.doubts.is_empty() {
            warnings::check(
                &self.warning_flags,
                (&options.dialect, &options.warnings),
                &mut warnings,
            )?;
        }
        if self.rule.is_product() {
            options.warnings.apply("-w");
        }
        set_time(&mut options, environment)?;
        let print = print_options(self, environment);
        Ok(Configuration { options, print, toolchain: found.toolchain().clone(), warnings })
    }

    fn toolchain_request(&self, environment: &Environment) -> ToolchainRequest {
        let mut request = self.toolchain.clone();
        request.sdk_root = environment.variable("SDKROOT").map(Into::into);
        let listed = environment.variable("INCLUDE").filter(|_| !self.folders.no_include_variable);
        let listed = listed.filter(|_| request.windows_sysroot.is_none());
        request.lists_msvc_folders = listed.is_some() || self.folders.no_include_variable;
        let mut lists = self.folders.microsoft.clone();
        lists.extend(listed.map(|list| list.to_string_lossy().into()));
        request.msvc_include = (!lists.is_empty()).then(|| lists.join(";"));
        request.programs = environment.variable("PATH").map(Into::into);
        // Units in different folders share a search, unless it has a relative path.
        let paths = [
            &request.sysroot,
            &request.isysroot,
            &request.gcc_install_dir,
            &request.sdk_root,
            &request.windows_sysroot,
            &request.clang.resources,
            &request.clang.gcc_prefix,
        ];
        if paths.into_iter().flatten().chain(&request.specs).any(|path| path.is_relative())
            || request.msvc_include.is_some()
        {
            request.working_directory.clone_from(&self.directory);
        }
        request
    }
}

fn apply_standards(command: &Command, dialect: &mut Dialect, warnings: &mut Vec<Diagnostic>) {
    let (ansi, name) = if dialect.is_cxx() { ("c++98", "C++") } else { ("c90", "C") };
    if dialect.is_assembler() {
        return;
    }
    for standard in &command.standards {
        match Dialect::from_std(if standard == "ansi" { ansi } else { standard }, dialect.gcc) {
            Some(named) if named.is_cxx() == dialect.is_cxx() => {
                (dialect.language, dialect.gnu) = (named.language, named.gnu)
            }
            _ => warnings.push(warning(format!("'-std={standard}' has no effect on {name}"))),
        }
    }
}

fn predefines(command: &Command, options: &Options) -> Result<Option<Vec<u8>>, Diagnostic> {
    let Some(path) = &command.predefines else { return Ok(None) };
    let text = read_settings(&command.directory, path, command.limits.file_size, &command.reads)?;
    let target = &options.target;
    check_predefines(&text, target).map_err(|contradiction| {
        advised(
            error(format!("{}:{}: {contradiction}", path.display(), contradiction.line)),
            format!("the target is {}; --target chooses another", target.triple()),
        )
    })?;
    // As predefined macros its lines have no numbers, so a fault is looked for here.
    let mut bare = options.clone();
    bare.predefines = Some(Vec::new());
    let mut unit = Preprocessor::from_text(path, &*text, bare, &Cache::default())
        .map_err(|cause| cannot("read", path, &cause))?;
    unit.scan_directives();
    let Some(fault) = unit.diagnostics().iter().find(|it| it.severity > Severity::Warning) else {
        return Ok(Some(text));
    };
    let line = fault.location.map_or(1, |at| unit.sources().place(at).line);
    Err(error(format!("{}:{line}: {}", path.display(), fault.message)))
}

fn preludes(command: &Command, toolchain: &Toolchain, options: &Options) -> Vec<Prelude> {
    if options.preprocessed {
        return Vec::new();
    }
    let is_hosted = !options.flags.freestanding && !command.folders.no_standard;
    let implicit = (toolchain.preincludes_stdc_predef && is_hosted)
        .then(|| Prelude::Implicit("stdc-predef.h".into()));
    let macros = command.macro_files.iter().cloned().map(Prelude::Macros);
    // CMake names a precompiled header in both ways.
    let precompiled =
        command.precompiled.iter().filter(|path| !command.forced_includes.contains(path));
    macros
        .chain(implicit)
        .chain(precompiled.chain(&command.forced_includes).cloned().map(Prelude::Include))
        .collect()
}

fn set_time(options: &mut Options, environment: &Environment) -> Result<(), Diagnostic> {
    options.utc_offset = environment.utc_offset;
    (options.time, options.time_is_local) = match environment.variable("SOURCE_DATE_EPOCH") {
        None => (environment.now, true),
        Some(text) => match text.to_string_lossy().parse() {
            Ok(seconds @ 0..=LAST_EPOCH) => (Some(seconds), false),
            _ => {
                return Err(error(format!(
                    "SOURCE_DATE_EPOCH must be a number from 0 to {LAST_EPOCH}, not '{}'",
                    text.display()
                )));
            }
        },
    };
    Ok(())
}

fn print_options(command: &Command, environment: &Environment) -> PrintOptions {
    let mut print = command.print.clone();
    if command.debug_level == 3 && print.definitions == Definitions::None {
        print.definitions = Definitions::All;
    }
    if print.line_markers && command.marks_directory.unwrap_or(command.debug_level > 0) {
        // gcc prefers the shell's name for the folder, which may go through links.
        let real = dunce::canonicalize(command.directory.join(".")).ok();
        let named = environment.variable("PWD").map(std::path::PathBuf::from);
        print.working_directory = named
            .filter(|path| path.is_absolute() && dunce::canonicalize(path).ok() == real)
            .or(real);
    }
    print
}
