//! Which compiler a command is for, its target, and what that compiler makes of the flags.

use std::sync::Arc;

use rucc_lex::{Diagnostic, Warning};
use rucc_pp::{CompilerFlags, FlagEffect, MacroEdit};
use rucc_target::{Family, Libc, Target};

use super::warnings;
use crate::command::flags::Command;
use crate::command::parse::unknown_flag;
use crate::environment::Environment;
use crate::message::{advised, error, shown, warning};
use crate::toolchain::{Compiler, Toolchain, Toolchains, unfollowed_flag};

const PREDEFINES: &str =
    "for another compiler, save the output of its -dM -E and name it with --predefines";

pub(super) struct Choice {
    /// The compiler that was named, unless `--target` has replaced it.
    pub(super) compiler: Option<Arc<Compiler>>,
    /// The target as it was spelled, unless it is the host.
    pub(super) triple: Option<String>,
    pub(super) target: Target,
}

pub(super) fn choose(
    command: &Command,
    environment: &Environment,
    toolchains: &Toolchains,
    doubts: &mut Vec<String>,
) -> Result<Choice, Diagnostic> {
    let mut compiler = named_compiler(command, environment, toolchains, doubts)?;
    let own = compiler.as_ref().and_then(|it| it.triple.clone());
    let asked = command.triple.clone().or_else(|| apple_triple(command, own.as_deref()));
    let triple = asked.clone().or_else(|| own.clone());
    let as_family = |triple: Option<&str>, family| match triple {
        Some(triple) => Target::for_family(triple, family),
        None => Target::for_family(Target::host()?.triple(), family),
    };
    let target = match (compiler.as_ref().map(|it| it.family), &asked) {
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
    };
    let target = target.map_err(|unknown| {
        advised(error(unknown.to_string()), "--print-targets lists the targets")
    })?;
    if let (Some(name), None) = (&command.compiler, &compiler)
        && command.predefines.is_none()
    {
        let message = format!("'{}' does not compile for {}", shown(name), target.triple());
        return Err(advised(error(message), "--target alone chooses the target's usual compiler"));
    }
    Ok(Choice { compiler, triple, target })
}

fn named_compiler(
    command: &Command,
    environment: &Environment,
    toolchains: &Toolchains,
    doubts: &mut Vec<String>,
) -> Result<Option<Arc<Compiler>>, Diagnostic> {
    // `--compiler` is rucc's own flag, so its path does not start from an entry's folder.
    let (name, directory) = match (&command.compiler, &command.program) {
        (Some(name), _) => (name, &environment.directory),
        (None, Some(name)) => (name, &command.directory),
        (None, None) => return Ok(None),
    };
    let is_flag = command.compiler.is_some();
    match toolchains.compiler(name, environment.variable("PATH"), directory) {
        Some(found) if is_flag && found.program.is_none() && name.components().count() > 1 => {
            return Err(error(format!("there is no compiler at '{}'", shown(name))));
        }
        Some(found) => return Ok(Some(found)),
        None if command.predefines.is_some() => {}
        None if is_flag => {
            let message = format!("'{}' is neither a gcc nor a clang", shown(name));
            return Err(advised(error(message), PREDEFINES));
        }
        // Builds run their compilers through wrappers of any name.
        None => doubts.push(format!(
            "rucc does not know '{}', and has neither --compiler nor --predefines for it",
            shown(name)
        )),
    }
    Ok(None)
}

/// Only Apple's targets have `-arch`, so on another host it names the target too.
fn apple_triple(command: &Command, own: Option<&str>) -> Option<String> {
    let arch = command.compiler_flags.iter().rev().find_map(|flag| flag.strip_prefix("-arch="))?;
    let usual = own.map_or_else(Target::host, Target::from_triple);
    (!usual.is_ok_and(|target| target.libc == Libc::Apple)).then(|| format!("{arch}-apple-darwin"))
}

pub(super) fn apply_flags(
    command: &Command,
    given: &[String],
    target: &mut Target,
    doubts: &mut Vec<String>,
) -> Result<CompilerFlags, Diagnostic> {
    let mut flags = CompilerFlags::default();
    flags.debug_info = command.debug_level > 0;
    flags.pedantic_errors = command.pedantic_errors;
    flags.no_deprecation_warnings =
        !warnings::policy(&command.warning_flags, Default::default()).enables(Warning::Deprecated);
    let unmodelled = |flag| format!("rucc does not follow '{flag}'");
    doubts.extend(command.unmodelled_flags.iter().map(unmodelled));
    let mut given: Vec<_> = given.iter().collect();
    given.sort_by_key(|flag| !rucc_compiler::CompilerFlags::acts_first(flag));
    for flag in given {
        match flags.apply(flag, target) {
            FlagEffect::Accepted => {}
            FlagEffect::InvalidValue => {
                let compiler = if target.family() == Family::Gcc { "gcc" } else { "clang" };
                return Err(error(format!(
                    "'{flag}' has a value that {compiler} does not take for {}",
                    target.triple()
                )));
            }
            FlagEffect::Unknown => {
                let unknown = unknown_flag(flag, rucc_compiler::CompilerFlags::known_flags(target));
                return Err(match flag.starts_with("-m") {
                    true => advised(unknown, format!("the target is {}", target.triple())),
                    false => unknown,
                });
            }
            _ => doubts.push(unmodelled(flag)),
        }
    }
    Ok(flags)
}

/// What a distribution adds to its compiler's flags.
pub(super) fn distribution_doubts(
    command: &Command,
    environment: &Environment,
    toolchain: &Toolchain,
) -> impl Iterator<Item = String> {
    let added = environment.variable("NIX_CFLAGS_COMPILE").filter(|_| toolchain.is_of_nix());
    let added = added
        .and_then(unfollowed_flag)
        .map(|flag| format!("rucc does not follow '{flag}' in NIX_CFLAGS_COMPILE"));
    let level = command.compiler_flags.iter().rfind(|flag| flag.starts_with("-O"));
    let settles = |name: &str| {
        command.macros.iter().any(|edit| {
            let (MacroEdit::Define(text) | MacroEdit::Undefine(text)) = edit else { return false };
            text.starts_with(name.as_bytes())
        })
    };
    // The checked wrappers that it turns on call the same functions, so bindings are the same.
    let is_open = level.is_some_and(|it| it != "-O0")
        && !command.writes_bindings()
        && toolchain.fortifies_by_itself()
        && !settles("_FORTIFY_SOURCE");
    let fortified = is_open.then(|| {
        "this compiler may define _FORTIFY_SOURCE by itself, and no -D or -U says how".into()
    });
    let triple = toolchain.later_gcc().unwrap_or_default();
    let names_format = command.compiler_flags.iter().any(|it| it.ends_with("longdouble"));
    let built = match triple.split_once('-').unwrap_or_default() {
        ("arm", "linux-gnueabi" | "linux-gnueabihf") if !settles("_TIME_BITS") => {
            Some("this compiler may define _TIME_BITS by itself, and no -D or -U says how")
        }
        ("powerpc64le" | "ppc64le", rest) if !rest.starts_with("conda") && !names_format => {
            Some("this compiler may have either long double, and no -mabi= says which")
        }
        _ => None,
    };
    added.into_iter().chain(fortified).chain(built.map(String::from))
}

/// Text can be read with a doubt in mind. A value would be copied, so none is given.
pub(super) fn voice(
    command: &Command,
    doubts: Vec<String>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(), Diagnostic> {
    if let Some(doubt) = doubts.first().filter(|_| command.gives_values()) {
        return Err(error(format!("{doubt}, so the values could be wrong")));
    }
    let voiced = |doubt| warning(format!("{doubt}, so its output may differ from the compiler's"));
    warnings.extend(doubts.into_iter().map(voiced));
    Ok(())
}
