//! Why something could not be read, or has no value.
//!
//! Most faults are never shown: many macros are not constants, and `0 && 1/0` is. So a fault is
//! cheap to make, and becomes text only on demand.

use std::borrow::Cow;

use rucc_lex::{Diagnostic, Location, Severity, Symbol, Symbols};

pub(crate) type Result<T> = std::result::Result<T, Fault>;

/// Passes a fatal fault on, and keeps any other outcome for the caller to deal with.
pub(crate) fn unless_fatal<T>(result: Result<T>) -> Result<Result<T>> {
    match result {
        Err(fault) if fault.is_fatal => Err(fault),
        result => Ok(result),
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) location: Location,
    /// `{}` stands for the subject.
    template: Cow<'static, str>,
    subject: Option<Symbol>,
    /// A limit was passed, so there is no recovery.
    pub(crate) is_fatal: bool,
}

impl Fault {
    pub(crate) fn new(location: Location, message: impl Into<Cow<'static, str>>) -> Self {
        Self { location, template: message.into(), subject: None, is_fatal: false }
    }

    pub(crate) fn about(
        location: Location,
        template: impl Into<Cow<'static, str>>,
        subject: Symbol,
    ) -> Self {
        Self { subject: Some(subject), ..Self::new(location, template) }
    }

    pub(crate) fn fatal(location: Location, message: String) -> Self {
        Self { is_fatal: true, ..Self::new(location, message) }
    }

    pub(crate) fn into_diagnostic(self, symbols: &Symbols) -> Diagnostic {
        let severity = if self.is_fatal { Severity::Fatal } else { Severity::Error };
        Diagnostic::new(severity, self.location, self.message(symbols))
    }

    pub(crate) fn message(&self, symbols: &Symbols) -> String {
        const LONGEST: usize = 200;
        let Some(subject) = self.subject else { return self.template.to_string() };
        let spelling = symbols.spelling(subject);
        let start = String::from_utf8_lossy(&spelling[..spelling.len().min(LONGEST)]);
        let ellipsis = if spelling.len() > LONGEST { "..." } else { "" };
        self.template.replacen("{}", &format!("'{start}{ellipsis}'"), 1)
    }
}
