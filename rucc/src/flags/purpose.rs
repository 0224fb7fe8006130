//! What a unit is read for.

use rucc_lex::Diagnostic;

use crate::error::{Error, error, warning};

/// What a unit is read for, which decides what becomes of a flag or a compiler that rucc does not follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Text, which can be read with a doubt in mind. A doubt is a warning.
    Text,
    /// As for text. A warning that is asked for by name, and that rucc does not have, draws one too.
    Verdict,
    /// Values, types or layouts, which would be copied. A doubt is an error.
    Values,
    /// As for values, but it is no doubt whether the C library's checked wrappers are on.
    Bindings,
}

impl Purpose {
    pub(super) fn bears_doubt(self) -> bool {
        matches!(self, Self::Text | Self::Verdict)
    }

    /// The warnings for `doubts`.
    pub(super) fn voice(self, doubts: Vec<String>) -> Result<Vec<Diagnostic>, Error> {
        if let Some(doubt) = doubts.first().filter(|_| !self.bears_doubt()) {
            return Err(Error::Unsupported(error(format!(
                "{doubt}, so the values could be wrong"
            ))));
        }
        let voiced =
            |doubt| warning(format!("{doubt}, so its output may differ from the compiler's"));
        Ok(doubts.into_iter().map(voiced).collect())
    }
}
