//! The kinds of product, and their forms.

use rucc_export::ListForm;

/// What is written for each unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    /// `-E`.
    Text,
    /// `-dM`.
    Macros,
    /// `-M` and `-MM`.
    Rule,
    /// `--dump-tokens`.
    Tokens,
    /// `--dump-tokens=raw`.
    RawTokens,
    /// `--dump-constants` and `--eval`.
    Constants,
    /// `--dump-declarations`.
    Declarations,
    /// `--dump-layout`.
    Layout,
    /// `--dump-data`.
    Data,
    /// `--dump-references`.
    References,
    /// `--dump-ast`.
    Tree,
    /// `--explain`.
    Explanation,
    /// `-fsyntax-only` or `--check`, which has only diagnostics.
    Verdict,
}

/// `--format`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
    /// For constants and declarations only.
    Rust,
    /// For the tree only.
    C,
}

impl Product {
    /// Whether it puts the targets of several `--target` flags side by side.
    pub(crate) fn compares_targets(self) -> bool {
        matches!(self, Self::Constants | Self::Layout | Self::Data)
    }
}

impl Format {
    pub(super) fn list_form(self) -> ListForm {
        if self == Self::Json { ListForm::Json } else { ListForm::Table }
    }
}
