//! The compiler and the flags that the `cc` crate would use.

use std::ffi::OsString;
use std::path::Path;

use rucc_driver::{Command, Environment, Processor, Session, is_launcher};
use rucc_pp::Options;
use rucc_target::{Arch, Family, Target};

use crate::error::Error;
use crate::variables::Variables;

/// Many tools change these, and they seldom change the result.
const UNWATCHED: [&str; 2] = ["PATH", "PWD"];

pub(crate) struct Compiler {
    environment: Environment,
    triple: String,
    target: Target,
    /// What `CC` names, and the flags after it.
    named: Option<(String, Vec<String>)>,
    /// `CFLAGS`.
    flags: Vec<String>,
}

/// A unit that is ready to be read.
pub(crate) struct Setup {
    pub(crate) session: Session,
    pub(crate) command: Command,
    pub(crate) options: Options,
}

impl Compiler {
    pub(crate) fn new(variables: &mut Variables<'_>) -> Result<Self, Error> {
        let text = |value: OsString| value.to_string_lossy().into_owned();
        let (triple, host) =
            (variables.unwatched("TARGET").map(text), variables.unwatched("HOST").map(text));
        let target = triple.as_deref().map_or_else(Target::host, Target::from_triple);
        let target = target.map_err(|unknown| Error::new(unknown.to_string()))?;
        let kind = if triple == host { "HOST" } else { "TARGET" };
        let triple = triple.unwrap_or_else(|| target.triple().to_owned());
        let is_quoted = variables
            .watched("CC_SHELL_ESCAPED_FLAGS")
            .is_some_and(|value| !["0", "false", "no"].iter().any(|off| value == *off));
        // The most particular comes first.
        let mut spellings = |name: &str| {
            let plain = triple.replace(['-', '.'], "_");
            [
                format!("{name}_{triple}"),
                format!("{name}_{plain}"),
                format!("{kind}_{name}"),
                name.into(),
            ]
            .map(|name| variables.watched(&name).map(text))
        };
        let named = spellings("CC").into_iter().flatten().next().and_then(|it| program(&it));
        let mut flags = Vec::new();
        for value in spellings("CFLAGS").into_iter().flatten().rev() {
            let words = if is_quoted { shlex::split(&value) } else { Some(words(&value)) };
            flags.extend(words.ok_or_else(|| Error::new("CFLAGS has an unclosed quote"))?);
        }
        Ok(Self { environment: environment(variables), triple, target, named, flags })
    }

    /// Configures the unit that `arguments` name.
    pub(crate) fn set_up(&self, arguments: &[OsString]) -> Result<Setup, Error> {
        let mut rows = Target::all().iter().zip(Target::commands());
        let Some((program, own)) = &self.named else {
            return self.configure(&["--target", &self.triple], arguments);
        };
        let row = rows.find(|(it, _)| it.triple() == self.target.triple());
        let (spelling, mut flags) = row.map_or((&*self.triple, Vec::new()), |(_, row)| row);
        let spelling = if self.target.family() == Family::Clang { spelling } else { &self.triple };
        flags
            .splice(..0, ["--compiler", program].into_iter().chain(own.iter().map(String::as_str)));
        self.configure(&[&flags[..], &["--target", spelling]].concat(), arguments).or_else(
            |error| {
                // A gcc is given no target, so its own will do if that is the same machine.
                flags.extend((self.target.arch == Arch::X86).then_some("-m32"));
                let machine = |it: &Target| (it.arch, it.os, it.pointer, it.byte_order);
                let setup = self.configure(&flags, arguments).ok();
                setup.filter(|it| machine(&it.options.target) == machine(&self.target)).ok_or(error)
            },
        )
    }

    fn configure(&self, first: &[&str], arguments: &[OsString]) -> Result<Setup, Error> {
        let words = first.iter().copied().chain(["--dump-declarations"]);
        let words = words.chain(self.flags.iter().map(String::as_str)).map(OsString::from);
        let parsed =
            Command::parse("rucc", words.chain(arguments.iter().cloned()), &self.environment);
        let (command, session) =
            (parsed.map_err(|it| Error::of(&it))?, Session::new(self.environment.clone()));
        let [input] = command.inputs() else {
            let stray = command.inputs()[0].path().display();
            return Err(Error::new(format!("'{stray}' is among the flags, but is no flag")));
        };
        let options = session.configure(&command, input).map_err(|it| Error::of(&it))?.options;
        Ok(Setup { session, command, options })
    }
}

fn words(text: &str) -> Vec<String> {
    text.split_ascii_whitespace().map(String::from).collect()
}

/// The compiler in a value of `CC`, and the flags after it.
fn program(value: &str) -> Option<(String, Vec<String>)> {
    if Path::new(value.trim()).is_file() {
        return Some((value.trim().to_owned(), Vec::new()));
    }
    let mut words = words(value).into_iter().skip_while(|word| is_launcher(Path::new(word)));
    Some((words.next()?, words.collect()))
}

fn environment(variables: &mut Variables<'_>) -> Environment {
    let mut environment = Environment::default();
    environment.processor = Processor::HOST;
    for &name in Environment::VARIABLES {
        let value = match UNWATCHED.contains(&name) {
            true => variables.unwatched(name),
            false => variables.watched(name),
        };
        environment.variables.extend(value.map(|value| (name.into(), value)));
    }
    environment
}
