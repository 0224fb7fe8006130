//! What a passage gave.

use super::tokens::Fed;
#[cfg(feature = "print")]
use crate::print::Printed;

pub(crate) enum Product {
    Nothing,
    #[cfg(feature = "print")]
    Text(Printed),
    Tokens(Fed),
}

impl Product {
    /// Roughly how many bytes it takes, beside its own.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Nothing => 0,
            #[cfg(feature = "print")]
            Self::Text(text) => text.size(),
            Self::Tokens(tokens) => tokens.size(),
        }
    }

    pub(super) fn tokens(&self) -> Option<&Fed> {
        if let Self::Tokens(fed) = self { Some(fed) } else { None }
    }
}
