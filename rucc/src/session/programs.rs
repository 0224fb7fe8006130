//! Parses and checks whole programs.

use std::ffi::OsStr;
use std::path::Path;

use rucc_ast::TranslationUnit;
use rucc_ast::inspection::Inspector;
use rucc_pp::Preprocessor;

use super::Session;
use crate::error::Error;

impl Session {
    /// The checked tree of the C in `file`, with the diagnostics of `rucc -fsyntax-only`.
    ///
    /// # Errors
    /// As for [`Self::open`]. Ask the unit whether it [has errors](TranslationUnit::has_errors) of its own.
    pub fn parse(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
    ) -> Result<TranslationUnit, Error> {
        Ok(parse(&mut self.open(flags, file)?))
    }

    /// As [`Self::parse`], and the unit also has its [references](TranslationUnit::references).
    ///
    /// # Errors
    /// As for [`Self::open`].
    pub fn index(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
    ) -> Result<TranslationUnit, Error> {
        let mut preprocessor = self.open(flags, file)?;
        preprocessor.record_references();
        Ok(parse(&mut preprocessor))
    }

    /// As [`Self::parse`], with the diagnostics of `rucc --check`, and with the warnings of your `own` inspectors.
    ///
    /// ```
    /// use rucc::ast::StmtKind;
    /// use rucc::ast::inspection::{Inspection, Inspector};
    ///
    /// struct NoGoto;
    ///
    /// impl Inspector for NoGoto {
    ///     fn inspect(&mut self, code: &Inspection<'_>) {
    ///         for jump in code.stmts().filter(|&it| matches!(code[it].kind(), StmtKind::Goto(_))) {
    ///             code.warn_as("goto", jump, "this project has no 'goto'");
    ///         }
    ///     }
    /// }
    ///
    /// let session = rucc::Session::default().with_buffer("a.c", "void f(void) { again: goto again; }");
    /// let unit = session.check(["--target=avr", "-Wall"], "a.c", &mut [&mut NoGoto])?;
    /// assert_eq!(unit.diagnostics()[0].option.as_deref(), Some("-Wgoto"));
    /// # Ok::<(), rucc::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::open`].
    #[cfg(feature = "lint")]
    pub fn check(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
        own: &mut [&mut dyn Inspector],
    ) -> Result<TranslationUnit, Error> {
        let mut lints = rucc_lint::Lints::of_compiler();
        let mut all: Vec<&mut dyn Inspector> = vec![&mut lints];
        all.extend(own.iter_mut().map(|it| &mut **it as &mut dyn Inspector));
        Ok(rucc_sema::parse_with(&mut self.open(flags, file)?, &mut all))
    }
}

fn parse(preprocessor: &mut Preprocessor) -> TranslationUnit {
    let inspectors: &mut [&mut dyn Inspector] = &mut [
        #[cfg(feature = "lint")]
        &mut rucc_lint::Lints::of_front_end(),
    ];
    rucc_sema::parse_with(preprocessor, inspectors)
}
