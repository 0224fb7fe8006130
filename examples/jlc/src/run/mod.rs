//! The two ways to run a program, and what they share: run-time errors, input and output.

mod interpret;
mod wasi;

use std::io::{self, BufRead, Write};
use std::{fmt, str::FromStr};

pub(crate) use interpret::{STACK_SIZE, interpret};
pub(crate) use wasi::run_wasm;

const DEEPEST_CALLS: usize = 250_000;
/// For the variables of all the calls that are under way.
const MOST_VALUES: usize = 1 << 24;

/// What ends a run before `main` returns.
#[derive(Debug)]
pub(crate) enum Fault {
    DivisionByZero,
    NoInt,
    NoDouble,
    TooDeep,
    Io(io::Error),
    Engine(wasmi::Error),
}

impl Fault {
    /// What the process exits with.
    pub(crate) const STATUS: i32 = 1;
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("run-time error: ")?;
        match self {
            Self::DivisionByZero => f.write_str("division by zero"),
            Self::NoInt => f.write_str("the input has no line with an int next"),
            Self::NoDouble => f.write_str("the input has no line with a double next"),
            Self::TooDeep => f.write_str("calls are nested too deeply"),
            Self::Io(cause) => write!(f, "input or output failed: {cause}"),
            Self::Engine(cause) => write!(f, "{cause}"),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

fn print_line(text: impl AsRef<[u8]>) -> Result<(), Fault> {
    Ok(io::stdout().write_all(&[text.as_ref(), b"\n"].concat())?)
}

/// Prints as `%.1f` does. WebAssembly leaves the sign of a NaN open, so that is never shown.
fn print_double(value: f64) -> Result<(), Fault> {
    print_line(if value.is_nan() { "nan".to_owned() } else { format!("{value:.1}") })
}

fn read_int() -> Result<i32, Fault> {
    read_number()?.ok_or(Fault::NoInt)
}

fn read_double() -> Result<f64, Fault> {
    read_number()?.ok_or(Fault::NoDouble)
}

/// The number on the next line that is not blank.
fn read_number<T: FromStr>() -> io::Result<Option<T>> {
    for line in io::stdin().lock().split(b'\n') {
        match String::from_utf8_lossy(&line?).trim_matches(|blank| blank <= ' ') {
            "" => {}
            text => return Ok(text.parse().ok()),
        }
    }
    Ok(None)
}
