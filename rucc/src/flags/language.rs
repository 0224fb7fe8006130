//! The flags that choose the dialect and the syntax.

use rucc_lex::{Diagnostic, Dialect, GccVersion, Syntax};
use rucc_pp::Options;

use super::argument::Argument;
use super::kind::SourceKind;
use super::precedence::put_before;
use crate::error::{Error, warning};
use rucc_target::Charset;

#[derive(Clone, Debug, Default)]
pub(super) struct LanguageFlags {
    /// Each `-std=` and `-ansi`. Those for another language than the unit's do not count.
    standards: Vec<String>,
    pub(super) syntax_edits: Vec<(Syntax, bool)>,
    pub(super) preprocessed: Option<bool>,
    pub(super) no_operator_names: bool,
    pub(super) charset: Option<Charset>,
}

impl LanguageFlags {
    pub(super) fn add_standard(&mut self, argument: Argument<'_>) -> Result<(), Error> {
        let name = if argument.name == "-ansi" { "ansi".into() } else { argument.text() };
        if argument.name != "-ansi" && Dialect::from_std(&name, GccVersion::default()).is_none() {
            return Err(argument.invalid("a dialect such as c99, gnu17, c23 or c++20"));
        }
        self.standards.push(name.into());
        // In gcc, a dialect overrides an earlier `-trigraphs`.
        self.syntax_edits.retain(|&(syntax, _)| syntax != Syntax::TRIGRAPHS);
        Ok(())
    }

    /// Puts the flags of `first` before its own.
    pub(super) fn follow(&mut self, first: Self) {
        put_before(&mut self.standards, first.standards);
        put_before(&mut self.syntax_edits, first.syntax_edits);
    }

    pub(super) fn apply_standards(&self, dialect: &mut Dialect, warnings: &mut Vec<Diagnostic>) {
        let (ansi, name) = if dialect.is_cxx() { ("c++98", "C++") } else { ("c90", "C") };
        if dialect.is_assembler() {
            return;
        }
        for standard in &self.standards {
            match Dialect::from_std(if standard == "ansi" { ansi } else { standard }, dialect.gcc) {
                Some(named) if named.is_cxx() == dialect.is_cxx() => {
                    (dialect.language, dialect.gnu) = (named.language, named.gnu)
                }
                _ => warnings.push(warning(format!("'-std={standard}' has no effect on {name}"))),
            }
        }
    }

    pub(super) fn apply_syntax(&self, kind: SourceKind, options: &mut Options) {
        for &(feature, is_on) in &self.syntax_edits {
            options.syntax.set(feature, is_on);
        }
        options.preprocessed = self.preprocessed.unwrap_or(kind.is_preprocessed);
        options.operator_names = !self.no_operator_names;
    }
}
