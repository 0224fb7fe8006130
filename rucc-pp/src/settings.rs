//! The options that a passage may depend on.

use rucc_lex::{Concern, Dialect, FileKind, Symbol, Syntax, TextBehaviour, Warning};
use rucc_target::Target;

use crate::limits::Limits;
use crate::names;
use crate::options::Options;

/// Only units with equal settings share passages, so these can be read freely. The rest of the
/// options are watched.
#[derive(Clone, PartialEq)]
pub(crate) struct Settings {
    target: Target,
    dialect: Dialect,
    syntax: Syntax,
    file_prefixes: Vec<(Vec<u8>, Vec<u8>)>,
    limits: Limits,
    has_operator_names: bool,
    is_preprocessed: bool,
    is_pedantic: bool,
}

impl Settings {
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            target: options.target.clone(),
            dialect: options.dialect,
            syntax: options.syntax,
            file_prefixes: options.file_prefixes.clone(),
            limits: options.limits,
            has_operator_names: options.dialect.is_cxx() && options.operator_names,
            is_preprocessed: options.preprocessed,
            is_pedantic: options.warnings.is_pedantic(),
        }
    }

    pub(crate) fn target(&self) -> &Target {
        &self.target
    }

    pub(crate) fn dialect(&self) -> &Dialect {
        &self.dialect
    }

    #[inline]
    pub(crate) fn has(&self, behaviour: TextBehaviour) -> bool {
        self.dialect.has(behaviour)
    }

    pub(crate) fn syntax(&self) -> Syntax {
        self.syntax
    }

    pub(crate) fn is_preprocessed(&self) -> bool {
        self.is_preprocessed
    }

    pub(crate) fn is_pedantic(&self) -> bool {
        self.is_pedantic
    }

    #[inline]
    pub(crate) fn is_operator_name(&self, name: Symbol) -> bool {
        self.has_operator_names && names::is_operator(name)
    }

    /// The concern about an extension that gcc has filed under `-Wpedantic` since version 15.
    pub(crate) fn extension(&self) -> Concern {
        Concern::Extension(
            self.has(TextBehaviour::NamedPedanticWarnings).then_some(Warning::Pedantic),
        )
    }

    /// The features with which a file of this `kind` is lexed.
    pub(crate) fn syntax_for(&self, kind: FileKind) -> Syntax {
        // Comments in directives are kept only in `#define`, which turns that on for itself.
        let mut syntax = self.syntax - Syntax::KEEP_DIRECTIVE_COMMENTS;
        if kind != FileKind::User {
            syntax |= Syntax::LINE_COMMENTS;
        } else if self.is_pedantic {
            syntax |= Syntax::PEDANTIC;
        }
        if self.is_preprocessed {
            (syntax | Syntax::NO_SPLICES) - Syntax::TRIGRAPHS
        } else {
            syntax
        }
    }

    /// A file's name as `__FILE__` shows it.
    pub(crate) fn shown_name(&self, file: &[u8]) -> Vec<u8> {
        let mut prefixes = self.file_prefixes.iter().rev();
        let mapped =
            prefixes.find_map(|(old, new)| Some([new, file.strip_prefix(&old[..])?].concat()));
        mapped.unwrap_or_else(|| file.to_vec())
    }
}
