//! The progress bar of a project.
//!
//! The usual crate for this links the maths library, and loading that slows every start of rucc.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::show;

const CELLS: usize = 30;
/// Also the time before the first drawing, so that a short run shows no bar.
const INTERVAL: Duration = Duration::from_millis(100);

/// A bar on the last line of standard error, if that is a terminal.
pub(crate) struct Progress {
    done: usize,
    total: usize,
    /// When to draw next. `None` means never.
    due: Option<Instant>,
    /// The width of what is on the screen.
    shown: usize,
}

impl Progress {
    pub(crate) fn new(total: usize) -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + INTERVAL);
        Self { done: 0, total, due, shown: 0 }
    }

    /// Counts one more unit as finished.
    pub(crate) fn advance(&mut self) {
        self.done += 1;
        if self.due.is_some_and(|due| due <= Instant::now()) {
            let filled = "#".repeat(self.done * CELLS / self.total);
            let bar = format!("\r[{filled:CELLS$}] {}/{} units", self.done, self.total);
            show(bar.as_bytes());
            (self.due, self.shown) = (Some(Instant::now() + INTERVAL), bar.len() - 1);
        }
    }

    /// Clears the line for other output.
    pub(crate) fn hide(&mut self) {
        if self.shown > 0 {
            show(format!("\r{:1$}\r", "", std::mem::take(&mut self.shown)).as_bytes());
        }
    }
}
