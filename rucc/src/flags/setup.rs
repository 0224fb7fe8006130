//! From flags and an input to the preprocessor's options.
//!
//! The order is forced: the compiler reads the triple, flags such as `-m32` change that target, the
//! target decides which installation is found, and its version decides the default dialect.

use std::borrow::Cow;
use std::sync::Arc;

use rucc_lex::{Diagnostic, Dialect, Severity};
use rucc_pp::{CompilerFlags, Options};
use rucc_target::{Family, Target};

use super::compiler::Chosen;
use super::groups::Flags;
use super::input::Input;
use super::kind::{SourceKind, SourceLanguage};
use super::native;
use super::purpose::Purpose;
use super::unknown::unknown_flag;
use crate::error::{Error, error, warning};
use crate::host::Host;
use crate::toolchain::{Found, Toolchain, Toolchains, unfollowed_flag};

/// The last second of the year 9999, which is the latest date that `__DATE__` can show.
const LAST_EPOCH: i64 = 253_402_300_799;

const MICROSOFT_VERSION: &str = "-fms-compatibility-version=";

/// All that flags and a toolchain decide about one unit.
#[derive(Clone, Debug)]
pub struct Setup {
    options: Options,
    toolchain: Arc<Toolchain>,
    warnings: Vec<Diagnostic>,
}

impl Setup {
    /// What the preprocessor is to do.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The same, to start a preprocessor with.
    pub fn into_options(self) -> Options {
        self.options
    }

    /// The compiler and the C library that were found.
    pub fn toolchain(&self) -> &Arc<Toolchain> {
        &self.toolchain
    }

    /// Warnings about the flags.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Flags {
    pub(crate) fn configure(
        &self,
        (input, purpose): (&Input, Purpose),
        host: &Host,
        toolchains: &Toolchains,
    ) -> Result<Setup, Error> {
        let kind = self.kind_of(input).ok_or_else(|| Error::Language(input.path.clone()))?;
        let (choice, mut doubts) = (&self.compiler, Vec::new());
        let Chosen { compiler, triple, mut target } =
            choice.choose((&self.origin, &self.code), host, toolchains, &mut doubts)?;
        let is_known_compiler = doubts.is_empty() && choice.predefines.is_none();
        let own = (!choice.no_default_configuration).then_some((self.origin.tool, &target));
        let files = compiler.as_ref().map_or_else(
            || choice.configurations.clone(),
            |it| it.configurations(own, &choice.configurations),
        );
        if !files.is_empty() {
            return self.under_configuration(&files)?.configure((input, purpose), host, toolchains);
        }

        let mut request = choice.toolchain.for_compiler(compiler, triple);
        request.list_msvc_folders(&self.folders.microsoft, self.folders.no_include_variable, host);
        request.place(&self.origin.directory, host);
        let find = |target: &_| {
            let found = toolchains.find(target, request.clone());
            found.map_err(|cause| Error::Toolchain(error(cause.to_string())))
        };
        let (flags, found) = self.apply_to_target((kind, &mut target), host, &find, &mut doubts)?;
        let toolchain = found.toolchain();
        doubts.extend_from_slice(toolchain.doubts());
        add_distribution_doubts((self, purpose), host, toolchain, &mut doubts);
        let mut warnings = purpose.voice(doubts)?;
        for name in ["DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES"] {
            if host.variable(name).is_some() {
                warnings.push(warning(format!("rucc writes no rule for {name}; use -MD -MF")));
            }
        }

        let dialect = self.dialect(kind, (&target, toolchain), &mut warnings)?;
        let mut options = Options::new(target, dialect);
        options.flags = flags;
        self.language.apply_syntax(kind, &mut options);
        self.apply_to_options(&found, host, &mut options)?;
        options.doubts = if purpose.bears_doubt() { Severity::Warning } else { Severity::Error };
        // Nobody knows which options some other compiler has.
        if is_known_compiler && toolchain.doubts().is_empty() {
            self.warnings.check((&options.dialect, &options.warnings), &mut warnings)?;
        }
        if purpose == Purpose::Verdict {
            warnings.extend(self.warnings.absent(&options.dialect));
        }
        set_time(&mut options, host)?;
        Ok(Setup { options, toolchain: toolchain.clone(), warnings })
    }

    /// Has the compiler's flags change `target`, and then finds the toolchain for that.
    fn apply_to_target(
        &self,
        (kind, target): (SourceKind, &mut Target),
        host: &Host,
        find: &dyn Fn(&Target) -> Result<Arc<Found>, Error>,
        doubts: &mut Vec<String>,
    ) -> Result<(CompilerFlags, Arc<Found>), Error> {
        let mut given = Cow::from(&self.code.flags);
        if let Some(processor) = host.processor().filter(|_| target.arch.is_x86())
            && given.iter().any(|flag| flag.ends_with("=native"))
        {
            let version = self.compiler.gcc_version.unwrap_or(find(target)?.toolchain().version);
            given = native::spelled_out(&given, processor, target.family(), version)
                .map_or(given, Cow::from);
        }
        // gcc takes these for C alone.
        let is_hosting = |flag: &String| flag == "-fhosted" || flag == "-fno-hosted";
        if (kind.language, target.family()) == (SourceLanguage::Cxx, Family::Gcc)
            && given.iter().any(is_hosting)
        {
            given.to_mut().retain(|flag| !is_hosting(flag));
        }
        let mut flags = CompilerFlags::default();
        self.warnings.tell(&mut flags);
        let unknown = |flag: &str, target: &Target| unknown_flag(flag, Some(target), &self.origin);
        self.code.apply(&given, (&mut flags, target), &unknown, doubts)?;
        let found = find(target)?;
        let names_version = |flag: &String| {
            flag.starts_with(MICROSOFT_VERSION) || flag.starts_with("-fmsc-version=")
        };
        if let Some(version) = found.toolchain().microsoft_version()
            && !given.iter().any(names_version)
        {
            _ = flags.apply(&format!("{MICROSOFT_VERSION}{version}"), target);
        }
        Ok((flags, found))
    }

    fn dialect(
        &self,
        kind: SourceKind,
        (target, toolchain): (&Target, &Toolchain),
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Dialect, Error> {
        let version = self.compiler.gcc_version.unwrap_or(toolchain.version);
        let mut dialect = match kind.language {
            SourceLanguage::C => Dialect::c(version),
            SourceLanguage::Cxx => Dialect::cxx(version),
            SourceLanguage::Assembler => Dialect::assembler(version),
        };
        match toolchain.clang_version() {
            Some(clang) => dialect = dialect.in_clang(clang, target).in_default_edition(),
            None => target.check_flags(version.major).map_err(|it| Error::flag(it.to_string()))?,
        }
        self.language.apply_standards(&mut dialect, warnings);
        Ok(dialect)
    }

    /// Adds the macros, the folders, the limits and the warnings to `options`.
    fn apply_to_options(
        &self,
        found: &Found,
        host: &Host,
        options: &mut Options,
    ) -> Result<(), Error> {
        let (toolchain, directory) = (found.toolchain(), &self.origin.directory);
        let has_own_version =
            self.compiler.gcc_version.is_none() || toolchain.clang_version().is_some();
        options.flags.version_text = has_own_version.then(|| toolchain.version_text.clone());
        options.predefines =
            self.compiler.read_predefines(&self.origin, self.limits.file_size, options)?;
        let is_hosted = !options.flags.freestanding && !self.folders.no_standard;
        self.macros.apply(
            (toolchain.preincludes_stdc_predef && is_hosted).then_some("stdc-predef.h"),
            options,
        );
        options.search = self.folders.search_path(host, found, options);
        options.directory = Some(directory.clone()).filter(|path| !path.as_os_str().is_empty());
        options.limits = self.limits;
        self.warnings.apply(&mut options.warnings);
        if options.warnings.stops_at_first_error() {
            options.limits.errors = 1;
        }
        Ok(())
    }
}

/// What a distribution adds to its compiler's flags.
fn add_distribution_doubts(
    (flags, purpose): (&Flags, Purpose),
    host: &Host,
    toolchain: &Toolchain,
    doubts: &mut Vec<String>,
) {
    if toolchain.is_of_nix()
        && let Some(flag) = host.variable("NIX_CFLAGS_COMPILE").and_then(unfollowed_flag)
    {
        doubts.push(format!("rucc does not follow '{flag}' in NIX_CFLAGS_COMPILE"));
    }
    let level = flags.code.flags.iter().rfind(|flag| flag.starts_with("-O"));
    // The checked wrappers that it turns on call the same functions, so bindings are the same.
    let is_open = level.is_some_and(|it| it != "-O0")
        && purpose != Purpose::Bindings
        && toolchain.fortifies_by_itself()
        && !flags.macros.settle("_FORTIFY_SOURCE");
    if is_open {
        doubts.push(
            "this compiler may define _FORTIFY_SOURCE by itself, and no -D or -U says how".into(),
        );
    }
    let triple = toolchain.later_gcc().unwrap_or_default();
    let names_format = flags.code.flags.iter().any(|it| it.ends_with("longdouble"));
    doubts.push(String::from(match triple.split_once('-').unwrap_or_default() {
        ("arm", "linux-gnueabi" | "linux-gnueabihf") if !flags.macros.settle("_TIME_BITS") => {
            "this compiler may define _TIME_BITS by itself, and no -D or -U says how"
        }
        ("powerpc64le" | "ppc64le", rest) if !rest.starts_with("conda") && !names_format => {
            "this compiler may have either long double, and no -mabi= says which"
        }
        _ => return,
    }));
}

fn set_time(options: &mut Options, host: &Host) -> Result<(), Error> {
    options.utc_offset = host.utc_offset();
    (options.time, options.time_is_local) = match host.variable("SOURCE_DATE_EPOCH") {
        None => (host.now(), true),
        Some(text) => match text.to_string_lossy().parse() {
            Ok(seconds @ 0..=LAST_EPOCH) => (Some(seconds), false),
            _ => {
                return Err(Error::Variable(error(format!(
                    "SOURCE_DATE_EPOCH must be a number from 0 to {LAST_EPOCH}, not '{}'",
                    text.display()
                ))));
            }
        },
    };
    Ok(())
}
