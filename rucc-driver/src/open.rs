//! From flags and a file to a unit, in one call.

use std::ffi::OsStr;
use std::path::Path;

use rucc_ast::TranslationUnit;
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use crate::command::Command;
use crate::message::{cannot, error, shown};
use crate::session::Session;

impl Session {
    /// A preprocessor for `file` under the compiler's `flags`, with the headers of the toolchain that they
    /// choose. A flag that would change a value, and that rucc does not follow, is an error.
    ///
    /// ```
    /// use rucc_driver::Session;
    /// use rucc_pp::Item;
    ///
    /// let mut unit = Session::default().open(["--target=avr", "-DNDEBUG"], "../samples/ring.c")?;
    /// assert!(unit.any(|item| matches!(item, Item::Token(_))));
    /// # Ok::<(), rucc_lex::Diagnostic>(())
    /// ```
    ///
    /// # Errors
    /// A bad flag, or a file that cannot be read. Faults in the text are among the unit's diagnostics.
    pub fn open(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
    ) -> Result<Preprocessor, Diagnostic> {
        let file = file.as_ref();
        // A stand-in takes the last `-x`, since a name may start like a flag.
        let words = flags.into_iter().map(|flag| flag.as_ref().to_owned());
        let words = words.chain(["--dump-tokens", "-"].map(Into::into));
        let command = Command::parse("rucc", words, self.environment())?;
        let [input] = command.inputs() else {
            let stray = shown(command.inputs()[0].path());
            return Err(error(format!("'{stray}' is among the flags, but is no flag")));
        };
        let options = self.configure(&command, &input.renamed(file))?.options;
        Preprocessor::open(file, options, &self.cache(&command))
            .map_err(|cause| cannot("read", file, &cause))
    }

    /// The checked tree of the C in `file`.
    ///
    /// # Errors
    /// As for [`Self::open`]. Ask the unit whether it [has errors](TranslationUnit::has_errors) of its own.
    pub fn parse(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
    ) -> Result<TranslationUnit, Diagnostic> {
        Ok(rucc_sema::parse(&mut self.open(flags, file)?))
    }
}
