//! rucc's command line over files in memory. It knows nothing of the page.

use std::io::{self, ErrorKind, Write};

use rucc::flags::{Flag, Flags, OwnFlags};
use rucc_driver::{Command, Environment, Report, Session, Status, Transcript};
use wasm_bindgen::prelude::wasm_bindgen;

/// How much of an output is kept.
const MOST_BYTES: usize = 4 << 20;

/// Some files, and what rucc has read of them.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Folder(Session);

/// What a command has printed.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Printed {
    /// Standard output.
    pub output: String,
    /// Standard error, unless the flags were refused.
    pub diagnostics: String,
    /// Why the flags were refused.
    pub refusal: Option<String>,
    /// Whether the output went on past its limit.
    #[wasm_bindgen(js_name = isCut)]
    pub is_cut: bool,
}

#[wasm_bindgen]
impl Folder {
    /// One in which each name has the text of the same index. `now` is in seconds since 1970.
    #[wasm_bindgen(constructor)]
    pub fn new(names: Vec<String>, texts: Vec<String>, now: f64) -> Self {
        let mut environment = Environment::default();
        environment.now = Some(now as i64);
        let add = |session: Session, (name, text)| session.with_buffer(name, text);
        Self(names.into_iter().zip(texts).fold(Session::new(environment), add))
    }

    /// Runs rucc with `flags`, which are split as a shell would, and then `arguments`, which name the one file.
    pub fn run(&self, flags: &str, arguments: Vec<String>) -> Printed {
        let mut output = Limited(Vec::new());
        let (report, refusal) = match command(flags, arguments) {
            Ok(command) => {
                let outcome =
                    self.0.run(&command, &command.inputs()[0], &mut io::empty(), &mut output);
                (Some((outcome.report, outcome.status)), None)
            }
            Err(refusal) => (None, Some(refusal)),
        };
        let is_cut = matches!(report, Some((_, Status::ClosedPipe)));
        let diagnostics = report.map(|(report, _)| text_of(report)).unwrap_or_default();
        Printed { output: String::from_utf8_lossy(&output.0).into(), diagnostics, refusal, is_cut }
    }

    /// The triples that rucc knows, one on each line.
    pub fn targets(&self) -> Option<String> {
        let command = Command::parse("rucc", ["--print-targets"], &Environment::default()).ok()?;
        self.0.answer(&command).ok()?
    }
}

/// The page chooses the mode and the outputs, so `flags` may only say what the unit means.
fn command(flags: &str, arguments: Vec<String>) -> Result<Command, String> {
    let words = shlex::split(flags).ok_or("a quotation mark among the flags is not closed")?;
    let parse = |words: Vec<String>| {
        Command::parse("rucc", words, &Environment::default()).map_err(|error| error.message)
    };
    let whole = parse([vec!["--check".into(), "-".into()], words.clone()].concat())?;
    if let Some(stray) = whole.inputs().get(1) {
        return Err(format!("'{}' is no flag", stray.path().display()));
    }
    let mut of_unit = Flags::new("rucc".as_ref(), "".as_ref());
    let bytes = words.iter().map(|word| word.clone().into_bytes()).collect();
    if of_unit.read_response_files(bytes).and_then(|it| of_unit.read(&it, &mut NoOthers)).is_err() {
        return Err("the page chooses what is printed, so it takes no flag about outputs".into());
    }
    if !of_unit.targets().is_empty() {
        return Err("choose targets in the field above the flags".into());
    }
    parse([words, arguments].concat())
}

struct NoOthers;

impl OwnFlags for NoOthers {
    fn table() -> impl Iterator<Item = &'static Flag<Self>> {
        std::iter::empty()
    }
}

fn text_of(report: Report) -> String {
    let mut transcript = Transcript::default();
    String::from_utf8_lossy(&[transcript.pass(report), transcript.finish()].concat()).into()
}

/// Closes like a pipe when it is full.
struct Limited(Vec<u8>);

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match MOST_BYTES - self.0.len() {
            0 => Err(ErrorKind::BrokenPipe.into()),
            room => self.0.write(&bytes[..bytes.len().min(room)]),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
