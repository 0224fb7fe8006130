//! The flags that say which compiler a unit is for, and which target.

use std::path::PathBuf;
use std::sync::Arc;

use rucc_lex::{GccVersion, Severity};
use rucc_pp::{Cache, Options, Preprocessor, check_predefines};
use rucc_target::{Family, Libc, Target};

use super::code::CodeFlags;
use super::origin::Origin;
use crate::error::{Error, error, shown};
use crate::host::Host;
use crate::toolchain::{Compiler, ToolchainRequest, Toolchains};

const PREDEFINES: &str =
    "for another compiler, save the output of its -dM -E and name it with --predefines";

#[derive(Clone, Debug, Default)]
pub(super) struct CompilerChoice {
    /// `--compiler`.
    pub(super) named: Option<PathBuf>,
    /// The first word of a database's entry.
    pub(super) program: Option<PathBuf>,
    /// Each `--config`.
    pub(super) configurations: Vec<PathBuf>,
    pub(super) no_default_configuration: bool,
    pub(super) triple: Option<String>,
    /// Each `--target`.
    pub(super) named_triples: Vec<String>,
    pub(super) toolchain: ToolchainRequest,
    pub(super) gcc_version: Option<GccVersion>,
    pub(super) predefines: Option<PathBuf>,
}

pub(super) struct Chosen {
    /// The compiler that was named, unless `--target` has replaced it.
    pub(super) compiler: Option<Arc<Compiler>>,
    /// The target as it was spelled, unless it is the host.
    pub(super) triple: Option<String>,
    pub(super) target: Target,
}

impl CompilerChoice {
    /// Takes what it leaves open from `first`, the choice of the configuration files. Those are then done with.
    pub(super) fn follow(&mut self, first: Self) {
        (self.configurations, self.no_default_configuration) = (Vec::new(), true);
        self.triple = self.triple.take().or(first.triple);
        self.gcc_version = self.gcc_version.or(first.gcc_version);
        self.toolchain.follow(first.toolchain);
    }

    pub(super) fn choose(
        &self,
        (origin, code): (&Origin, &CodeFlags),
        host: &Host,
        toolchains: &Toolchains,
        doubts: &mut Vec<String>,
    ) -> Result<Chosen, Error> {
        let mut compiler = self.named_compiler(origin, host, toolchains, doubts)?;
        let own = compiler.as_ref().and_then(|it| it.triple().map(String::from));
        let asked = self.triple.clone().or_else(|| apple_triple(code, own.as_deref()));
        let triple = asked.clone().or_else(|| own.clone());
        let as_family = |triple: Option<&str>, family| match triple {
            Some(triple) => Target::for_family(triple, family),
            None => Target::for_family(Target::host()?.triple(), family),
        };
        let target = match (compiler.as_ref().map(|it| it.family()), &asked) {
            (None, None) => Target::host(),
            (None, Some(asked)) => Target::from_triple(asked),
            (Some(Family::Clang), _) => as_family(triple.as_deref(), Family::Clang),
            (Some(Family::Gcc), None) => as_family(own.as_deref(), Family::Gcc),
            // A gcc has one target. For another, it is that target's usual compiler.
            (Some(Family::Gcc), Some(asked)) => Target::from_triple(asked).inspect(|target| {
                let platform = |it: &Target| (it.family(), it.folders.gcc, it.libc);
                let own = as_family(own.as_deref(), Family::Gcc);
                compiler.take_if(|_| !own.is_ok_and(|own| platform(&own) == platform(target)));
            }),
        }?;
        if let (Some(name), None, None) = (&self.named, &compiler, &self.predefines) {
            let message = format!("'{}' does not compile for {}", shown(name), target.triple());
            let advice = "--target alone chooses the target's usual compiler";
            return Err(Error::Toolchain(error(message).with_note(None, advice)));
        }
        Ok(Chosen { compiler, triple, target })
    }

    fn named_compiler(
        &self,
        origin: &Origin,
        host: &Host,
        toolchains: &Toolchains,
        doubts: &mut Vec<String>,
    ) -> Result<Option<Arc<Compiler>>, Error> {
        // `--compiler` is rucc's own flag, so its path does not start from an entry's folder.
        let (name, directory) = match (&self.named, &self.program) {
            (Some(name), _) => (name, host.directory()),
            (None, Some(name)) => (name, &*origin.directory),
            (None, None) => return Ok(None),
        };
        let is_flag = self.named.is_some();
        match toolchains.compiler(name, host.variable("PATH"), directory) {
            Some(found) if is_flag && !found.is_installed() && name.components().count() > 1 => {
                return Err(Error::Toolchain(error(format!(
                    "there is no compiler at '{}'",
                    shown(name)
                ))));
            }
            Some(found) => return Ok(Some(found)),
            None if self.predefines.is_some() => {}
            None if is_flag => {
                let message = format!("'{}' is neither a gcc nor a clang", shown(name));
                return Err(Error::Toolchain(error(message).with_note(None, PREDEFINES)));
            }
            // Builds run their compilers through wrappers of any name.
            None => doubts.push(format!(
                "rucc does not know '{}', and has neither --compiler nor --predefines for it",
                shown(name)
            )),
        }
        Ok(None)
    }

    /// The text of `--predefines`, if it suits the unit of `options`.
    pub(super) fn read_predefines(
        &self,
        origin: &Origin,
        limit: usize,
        options: &Options,
    ) -> Result<Option<Vec<u8>>, Error> {
        let Some(path) = &self.predefines else { return Ok(None) };
        let (text, target) = (origin.read_file(path, limit)?, &options.target);
        check_predefines(&text, target).map_err(|contradiction| {
            let fault =
                error(format!("{}:{}: {contradiction}", path.display(), contradiction.line));
            let advice = format!("the target is {}; --target chooses another", target.triple());
            Error::Toolchain(fault.with_note(None, advice))
        })?;
        // As predefined macros its lines have no numbers, so a fault is looked for here.
        let mut bare = options.clone();
        bare.predefines = Some(Vec::new());
        let mut unit = Preprocessor::from_text(path, &*text, bare, &Cache::default())
            .map_err(|cause| Error::unreadable(path, cause))?;
        unit.scan_directives();
        let Some(fault) = unit.diagnostics().iter().find(|it| it.severity > Severity::Warning)
        else {
            return Ok(Some(text));
        };
        let line = fault.location.map_or(1, |at| unit.sources().place(at).line);
        Err(Error::Toolchain(error(format!("{}:{line}: {}", path.display(), fault.message))))
    }
}

/// Only Apple's targets have `-arch`, so on another host it names the target too.
fn apple_triple(code: &CodeFlags, own: Option<&str>) -> Option<String> {
    let arch = code.flags.iter().rev().find_map(|flag| flag.strip_prefix("-arch="))?;
    let usual = own.map_or_else(Target::host, Target::from_triple);
    (!usual.is_ok_and(|target| target.libc == Libc::Apple)).then(|| format!("{arch}-apple-darwin"))
}
