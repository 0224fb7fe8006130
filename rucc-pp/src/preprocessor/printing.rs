//! The text of `-E`, and how its lines come about.

use std::io::{self, Write};

use super::Preprocessor;
use crate::observe::Observer;
use crate::print::{Definitions, PrintOptions, Printer};
use crate::replay::{Mode, Player};
use crate::unit::Batch;

impl Preprocessor {
    /// Reads the unit, and tells `observer` how the lines that it wants become what they do.
    pub fn observe(&mut self, observer: &mut impl Observer) {
        self.unit.observe(observer);
    }

    /// Writes the unit as `gcc -E` does.
    ///
    /// # Errors
    /// Those of `out`, and [`io::ErrorKind::InvalidInput`] if the unit has been read from before.
    pub fn print(&mut self, options: &PrintOptions, mut out: impl Write) -> io::Result<()> {
        if !self.unit.is_new() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the unit has been read from"));
        }
        self.print_to(options, &mut out)
    }

    fn print_to(&mut self, options: &PrintOptions, out: &mut dyn Write) -> io::Result<()> {
        let unit = &mut *self.unit;
        let output = unit.batch().output;
        output.set_interests(options.interests());
        let line = output.line();
        let mut printer = Printer::new(options, unit.settings(), line, unit.journal());
        if options.definitions == Definitions::None && !options.includes {
            let mode = Mode::Print { line_markers: options.line_markers };
            self.sharing.player =
                Player::join(unit, mode, self.sharing.cache.memories()).map(Box::new);
        }
        while unit.advance() {
            let Batch { output, macros, reporter } = unit.batch();
            printer.batch(output, macros, reporter.sources());
            if let Some(player) = &mut self.sharing.player {
                player.cross(unit, &mut printer);
            }
            printer.flush(out)?;
        }
        printer.finish(out)
    }
}
