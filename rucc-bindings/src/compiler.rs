//! Reads a header as the command that the `cc` crate gives would read it.
//!
//! Where `cc` finds no compiler for the target, rucc stands in for that target's usual one.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use bstr::ByteSlice;
use rucc::flags::{Input, Purpose};
use rucc::pp::{Cache, Options};
use rucc::target::Family;
use rucc::{Host, Session, Target, is_launcher};

use crate::error::Error;
use crate::headers::Source;
use crate::variables::Variables;

/// A unit that is ready to be read.
pub(crate) struct Setup {
    pub(crate) options: Options,
    pub(crate) cache: Cache,
}

/// The builder's own flags, and the header that they are for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub(crate) flags: &'a [OsString],
    pub(crate) input: &'a Input,
    pub(crate) headers: &'a [Source],
}

/// Configures the unit that is `wanted` for clang, whether or not that is installed.
pub(crate) fn set_up_clang(triple: &OsStr, wanted: Wanted<'_>) -> Result<Setup, Error> {
    let call = Call {
        program: "clang".into(),
        family: Some(Family::Clang),
        flags: Vec::new(),
        host: Host::default(),
    };
    call.configure(
        &["--compiler".as_ref(), &call.program, "--target".as_ref(), triple],
        &[],
        wanted,
    )
}

/// Configures the unit that is `wanted`, for the compiler of `build`.
pub(crate) fn set_up(
    build: cc::Build,
    variables: &Variables,
    wanted: Wanted<'_>,
) -> Result<Setup, Error> {
    let triple = variables.get("TARGET").unwrap_or_default();
    let target = Target::from_triple(&triple.to_string_lossy());
    let target = target.map_err(|unknown| Error::new(unknown.to_string()))?;
    let mut build = variables.apply(build);
    // Its warnings are about compiling, and a missing compiler draws one.
    build.cargo_warnings(false);
    if variables.get("OUT_DIR").is_none() {
        build.cargo_metadata(false);
    }
    // For Apple's targets `cc` fails without an SDK.
    if let Ok(call) = Call::of(&build) {
        let failure = match call.follow(triple, &target, wanted) {
            Ok(setup) => return Ok(setup),
            Err(failure) => failure,
        };
        let is_installed = call.is_installed();
        // For a target that it has no compiler for, `cc` names the host's.
        let is_hosts = call.program == "cc" && variables.get("HOST") != Some(triple);
        let is_unguided =
            || Call::of(&variables.unguided_build()).is_ok_and(|it| it.program == call.program);
        if (is_installed && !is_hosts) || !is_unguided() {
            return Err(failure);
        }
        if call.family == Some(target.family()) {
            return call.configure(&["--target".as_ref(), triple], &[], wanted);
        }
    }
    // The flags that `cc` adds by itself are for another kind of compiler.
    let call = Call::of(build.no_default_flags(true).inherit_rustflags(false))?;
    call.configure(&["--target".as_ref(), triple], &[], wanted)
}

/// How `cc` would run the compiler.
struct Call {
    program: OsString,
    /// None if it takes Microsoft's flags.
    family: Option<Family>,
    flags: Vec<OsString>,
    host: Host,
}

impl Call {
    fn of(build: &cc::Build) -> Result<Self, Error> {
        let tool = build.try_get_compiler().map_err(|cause| Error::new(cause.to_string()))?;
        let command = tool.to_command();
        let mut words = vec![command.get_program().to_owned()];
        for word in command.get_args() {
            words.push(word.to_owned());
        }
        let words =
            &words[words.iter().position(|word| word == tool.path()).unwrap_or(words.len())..];
        let start = words
            .iter()
            .position(|word| !is_launcher(Path::new(word)))
            .ok_or(Error::new("CC names no compiler"))?;
        let variables = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
        let family = if tool.is_like_clang() { Family::Clang } else { Family::Gcc };
        Ok(Self {
            program: words[start].clone(),
            family: (!tool.is_like_msvc()).then_some(family),
            flags: words[start + 1..].to_vec(),
            host: Host::default().with_own_processor().with_variables(variables),
        })
    }

    fn is_installed(&self) -> bool {
        let Some(places) = self.host.variable("PATH") else { return false };
        let mut executable = self.program.clone();
        executable.push(std::env::consts::EXE_SUFFIX);
        std::env::split_paths(places).any(|folder| {
            folder.join(&self.program).is_file() || folder.join(&executable).is_file()
        })
    }

    /// Is the compiler itself, which must be one for `target`.
    fn follow(&self, triple: &OsStr, target: &Target, wanted: Wanted<'_>) -> Result<Setup, Error> {
        let name = self.program.display();
        // `cc` takes whatever answers `-?` for Microsoft's compiler.
        let file = Path::new(&self.program).file_name().unwrap_or_default().to_ascii_lowercase();
        if self.family.is_none() && !file.as_encoded_bytes().contains_str("cl") {
            return Err(Error::new(format!("'{name}' is neither a gcc nor a clang")));
        }
        let compiler = ["--compiler".as_ref(), &*self.program];
        let setup = self.configure(&compiler, &[], wanted)?;
        let own = &setup.options.target;
        let processor = |it: &Target| (it.arch, it.pointer, it.byte_order);
        match (processor(own) == processor(target), own.os == target.os) {
            (true, true) => Ok(setup),
            // clang is given Windows for UEFI, but the bindings must know which `c_long` Rust has.
            (true, false) if own.family() == Family::Clang => {
                self.configure(&compiler, &["--target".as_ref(), triple], wanted)
            }
            _ => Err(Error::new(format!("'{name}' does not compile for {}", triple.display()))),
        }
    }

    /// `before` and `after` go around its flags.
    fn configure(
        &self,
        before: &[&OsStr],
        after: &[&OsStr],
        Wanted { flags: rest, input, headers }: Wanted<'_>,
    ) -> Result<Setup, Error> {
        // The builder's own flags are never Microsoft's. A header is no source, so `-Werror` would mislead.
        let mut words = before.to_vec();
        for flag in &self.flags {
            words.push(flag);
        }
        words.extend_from_slice(&["--driver-mode=gcc".as_ref(), "-w".as_ref()]);
        words.extend_from_slice(after);
        for flag in rest {
            words.push(flag);
        }
        let mut session = Session::new(self.host.clone());
        for header in headers {
            if let Some(text) = &header.text {
                session = session.with_buffer(&header.path, text.clone());
            }
        }
        let flags = session.flags(words).map_err(Error::of_session)?;
        let setup =
            session.configure(&flags, input, Purpose::Bindings).map_err(Error::of_session)?;
        Ok(Setup { options: setup.into_options(), cache: session.cache(&flags) })
    }
}
