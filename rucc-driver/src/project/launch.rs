//! Finds the compilers that an entry runs, behind `cd`, `env`, CMake, shells and launchers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use rucc::flags::Word;
use rucc::is_launcher;
use rucc_pp::PathBytes;

use super::shell::{self, Simple};
use crate::command::Invocation;
use crate::environment::Environment;

/// Shells can be told to run shells.
const DEEPEST: usize = 4;

/// What `commands` run, in order, if they start in `directory`.
pub(super) fn invocations(commands: Vec<Simple>, directory: &Path) -> Vec<Invocation> {
    let mut found = Vec::new();
    follow(commands, Invocation::starting_in(directory), 0, &mut found);
    found
}

/// `state` has the shell's folder and variables.
fn follow(commands: Vec<Simple>, mut state: Invocation, depth: usize, found: &mut Vec<Invocation>) {
    for Simple { mut words, has_expansion } in commands {
        let mut call = state.clone();
        call.note_expansion(has_expansion);
        let (launched, launcher) = pass_launchers(&words, &mut call);
        words.drain(..words.len() - launched);
        match (words.first().map(|word| stem(word)).as_deref(), &words[..], launcher) {
            (Some("cd"), [_, .., folder], _) => {
                state.enter(&folder.as_path());
                state.note_expansion(has_expansion);
            }
            (Some("export"), [_, settings @ ..], _) => {
                state.set(settings.iter().filter_map(|it| setting(it)));
                state.note_expansion(has_expansion);
            }
            (Some("sh" | "bash" | "dash" | "ash" | "ksh" | "zsh"), [_, rest @ ..], _)
                if let Some(line) = script(rest)
                    && depth < DEEPEST =>
            {
                follow(shell::split(line).unwrap_or_default(), call, depth + 1, found);
            }
            // `distcc -c a.c` runs the default compiler.
            (_, [first, ..], Some(program)) if first.starts_with(b"-") => {
                found.push(call.running(program, words));
            }
            (Some(_), ..) => {
                let program = words.remove(0).as_path().into_owned();
                found.push(call.running(program, words));
            }
            (None, ..) => {}
        }
    }
}

/// Gives `call` what the launchers set. Returns how many words follow them, and the last launcher.
fn pass_launchers(mut words: &[Word], call: &mut Invocation) -> (usize, Option<PathBuf>) {
    let (mut launcher, mut is_in_env) = (None, false);
    let unset = |name: &[u8]| (name.as_path().as_os_str().to_owned(), OsString::new());
    loop {
        words = match words {
            [_, mode, tool, rest @ ..] if mode == b"-E" && tool == b"env" => {
                is_in_env = true;
                rest
            }
            [_, mode, tool, rest @ ..] if mode == b"-E" && tool == b"__run_co_compile" => {
                rest.iter().position(|word| word == b"--").map_or(&[][..], |at| &rest[at + 1..])
            }
            [_, mode, tool, folder, rest @ ..] if mode == b"-E" && tool == b"chdir" => {
                call.enter(&folder.as_path());
                rest
            }
            [nice, flag, _, rest @ ..] if flag == b"-n" && stem(nice) == "nice" => rest,
            [flag, name, rest @ ..] if is_in_env && flag == b"-u" => {
                call.set([unset(name)]);
                rest
            }
            [flag, folder, rest @ ..] if is_in_env && flag == b"-C" => {
                call.enter(&folder.as_path());
                rest
            }
            [flag, rest @ ..] if is_in_env && flag.starts_with(b"-") => {
                match (&flag[..], flag.split_once_str("=")) {
                    (b"--", _) => {}
                    (b"-" | b"-i" | b"--ignore-environment", _) => {
                        let names = Environment::VARIABLES.iter().filter(|&&name| name != "PATH");
                        call.set(names.map(|name| unset(name.as_bytes())));
                    }
                    (_, Some((b"--unset", name))) => call.set([unset(name)]),
                    (_, Some((b"--chdir", folder))) => call.enter(&folder.as_path()),
                    _ => call.note_expansion(true),
                }
                rest
            }
            [word, rest @ ..] if let Some(variable) = setting(word) => {
                call.set([variable]);
                rest
            }
            [word, rest @ ..] if is_launcher(&word.as_path()) => {
                (launcher, is_in_env) = (Some(word.as_path().into_owned()), stem(word) == "env");
                rest
            }
            _ => return (words.len(), launcher),
        };
    }
}

/// The command line among a shell's `arguments`, as in `-e -o pipefail -xc LINE`.
fn script(arguments: &[Word]) -> Option<&Word> {
    let has_line =
        |word: &Word| word.starts_with(b"-") && !word.starts_with(b"--") && word.contains(&b'c');
    arguments.iter().skip_while(|it| !has_line(it)).find(|it| !it.starts_with(b"-"))
}

fn stem(program: &[u8]) -> String {
    program.as_path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The two parts of `NAME=VALUE`.
fn setting(word: &[u8]) -> Option<(OsString, OsString)> {
    let (name, value) = word.split_once_str("=")?;
    let is_name = name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then(|| (name.as_path().as_os_str().into(), value.as_path().as_os_str().into()))
}
