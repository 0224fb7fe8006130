//! The bounds on time and memory.

/// How much a unit may ask for. Past a limit, preprocessing stops with a fatal error that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Files open at once.
    pub include_depth: usize,
    /// Files entered in one unit, repeats counted.
    pub files: usize,
    /// Nesting of expressions, declarators and macro arguments.
    pub nesting: usize,
    /// Macros expanded for one outermost call.
    pub macro_calls: usize,
    /// Tokens handled for one outermost call.
    pub macro_tokens: usize,
    /// Tokens held at once.
    pub held_tokens: usize,
    /// Tokens that listing a unit's constants spends on its long expansions, all together.
    pub listing_tokens: usize,
    /// Bytes in one token.
    pub token_size: usize,
    /// Bytes in one file, devices and pipes included.
    pub file_size: usize,
    /// Errors, after which work stops. Zero means no limit.
    pub errors: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            include_depth: 200,
            files: 1_000_000,
            nesting: 1024,
            macro_calls: 1 << 25,
            macro_tokens: 1 << 29,
            held_tokens: 1 << 25,
            listing_tokens: 1 << 24,
            token_size: 64 << 20,
            file_size: 1 << 30,
            errors: 100,
        }
    }
}

/// One of the [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::include_depth`].
    IncludeDepth,
    /// [`Limits::files`].
    Files,
    /// [`Limits::nesting`].
    Nesting,
    /// [`Limits::macro_calls`].
    MacroCalls,
    /// [`Limits::macro_tokens`].
    MacroTokens,
    /// [`Limits::held_tokens`].
    HeldTokens,
    /// [`Limits::listing_tokens`].
    ListingTokens,
    /// [`Limits::token_size`].
    TokenSize,
    /// [`Limits::file_size`].
    FileSize,
    /// [`Limits::errors`].
    Errors,
}

impl Limit {
    fn flag_and_subject(self) -> (&'static str, &'static str) {
        match self {
            Self::IncludeDepth => ("-fmax-include-depth", "nested includes"),
            Self::Files => ("-fmax-files", "files entered in one unit"),
            Self::Nesting => ("-fmax-nesting", "levels of nesting"),
            Self::MacroCalls => ("-fmax-macro-calls", "macros expanded for one call"),
            Self::MacroTokens => ("-fmax-macro-tokens", "tokens handled for one macro call"),
            Self::HeldTokens => ("-fmax-held-tokens", "tokens held at once"),
            Self::ListingTokens => {
                ("-fmax-listing-tokens", "tokens in the long macros of one listing")
            }
            Self::TokenSize => ("-fmax-token-size", "bytes in one token"),
            Self::FileSize => ("-fmax-file-size", "bytes in one file"),
            Self::Errors => ("-fmax-errors", "errors"),
        }
    }
}

impl Limits {
    /// The field that holds one limit.
    pub fn get_mut(&mut self, limit: Limit) -> &mut usize {
        match limit {
            Limit::IncludeDepth => &mut self.include_depth,
            Limit::Files => &mut self.files,
            Limit::Nesting => &mut self.nesting,
            Limit::MacroCalls => &mut self.macro_calls,
            Limit::MacroTokens => &mut self.macro_tokens,
            Limit::HeldTokens => &mut self.held_tokens,
            Limit::ListingTokens => &mut self.listing_tokens,
            Limit::TokenSize => &mut self.token_size,
            Limit::FileSize => &mut self.file_size,
            Limit::Errors => &mut self.errors,
        }
    }

    /// The message for stopping after as many errors as there may be under `policy`.
    pub fn message_for_errors(self, policy: &rucc_lex::WarningPolicy) -> String {
        match policy.stops_at_first_error() {
            true => "work stops at the first error, as -Wfatal-errors asks".into(),
            false => self.message(Limit::Errors),
        }
    }

    /// The message for having passed `limit`. It names the flag that raises it.
    pub fn message(mut self, limit: Limit) -> String {
        let (flag, subject) = limit.flag_and_subject();
        format!("this passes the limit of {} {subject}; {flag}=N raises it", self.get_mut(limit))
    }
}
