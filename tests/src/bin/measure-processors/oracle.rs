//! Runs a compiler, once for each command.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use crate::facts;
use crate::subjects::Subject;

/// A model, and then the extensions and switches.
pub(crate) type Flags = Vec<&'static str>;
pub(crate) type Facts = Vec<&'static str>;

pub(crate) struct Oracle {
    subject: &'static Subject,
    /// `None` where the compiler refuses the command.
    answers: HashMap<String, Option<Facts>>,
    kept: File,
}

pub(crate) fn keep(text: String) -> &'static str {
    text.leak()
}

/// What a program prints, on both of its streams.
pub(crate) fn ask(command: &str) -> (bool, String, String) {
    let mut words = command.split_whitespace();
    let mut program = Command::new(words.next().expect("a program"));
    let output =
        program.args(words).env("LC_ALL", "C").stdin(Stdio::null()).output().expect(command);
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.success(), text(&output.stdout), text(&output.stderr))
}

impl Oracle {
    pub(crate) fn open(subject: &'static Subject, path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path.parent().expect("a folder"))?;
        let kept = File::options().create(true).append(true).open(path)?;
        let mut oracle = Self { subject, answers: HashMap::new(), kept };
        keep(fs::read_to_string(path)?).lines().for_each(|line| oracle.note(line));
        Ok(oracle)
    }

    fn note(&mut self, line: &'static str) {
        let (command, facts) = line.split_once('\t').expect("a command and its facts");
        let facts = (facts != "refused").then(|| facts.split(' ').collect());
        self.answers.insert(command.to_owned(), facts);
    }

    /// Runs those of the commands that are new, on all cores.
    pub(crate) fn prepare<'a>(&mut self, commands: impl IntoIterator<Item = &'a [&'static str]>) {
        let subject = self.subject;
        let commands =
            commands.into_iter().map(|flags| (subject.command(flags), subject.probe(flags)));
        let new: BTreeMap<_, _> = commands.filter(|it| !self.answers.contains_key(&it.0)).collect();
        let (queue, lines) = (Mutex::new(new.into_iter()), Mutex::new(Vec::new()));
        let next = || queue.lock().expect("no thread fails").next();
        let work = || {
            while let Some((command, probe)) = next() {
                let (succeeded, output, log) = ask(&format!("{command} -dD -v -E -nostdinc -"));
                let is_taken = succeeded && !log.contains("not a recognized");
                let mut facts = is_taken.then(|| facts::read(subject, &output, &log).join(" "));
                if let (Some(facts), Some((probe, name))) = (&mut facts, probe)
                    && ask(&format!("{probe} -dM -E -nostdinc -")).1.contains(name)
                {
                    *facts += " :latent";
                }
                let line = format!("{command}\t{}\n", facts.as_deref().unwrap_or("refused"));
                (&self.kept).write_all(line.as_bytes()).expect("room for the runs");
                lines.lock().expect("no thread fails").push(line);
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
        for line in lines.into_inner().expect("no thread fails") {
            self.note(keep(line).trim_end_matches('\n'));
        }
    }

    pub(crate) fn facts(&mut self, flags: &[&'static str]) -> Option<Facts> {
        let command = self.subject.command(flags);
        if !self.answers.contains_key(&command) {
            self.prepare([flags]);
        }
        self.answers[&command].clone()
    }
}
