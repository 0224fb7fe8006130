//! The kinds of product, and their forms.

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
    /// `--dump-ast`.
    Tree,
    /// `-fsyntax-only`, which has only diagnostics.
    Verdict,
}

/// `--format`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
    /// For constants only.
    Rust,
    /// For the tree only.
    C,
}
