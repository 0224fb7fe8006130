//! What a caller chooses about the printed text.

use std::path::PathBuf;

use crate::output::{Interests, Joining};

/// Which definitions stay in the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Definitions {
    /// None of them.
    #[default]
    None,
    /// `-dD`: each `#define` and `#undef`.
    All,
    /// `-dN`: the same, but only the macros' names.
    Names,
    /// `-dU`: each macro, where it is first expanded or tested.
    Used,
}

/// How preprocessed text is printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Whether there are line markers. `-P` turns them off.
    pub line_markers: bool,
    /// Which definitions stay in the text.
    pub definitions: Definitions,
    /// `-dI`: whether include directives stay in the text.
    pub includes: bool,
    /// The folder for the marker that `-g` puts on the second line.
    pub working_directory: Option<PathBuf>,
}

impl Default for PrintOptions {
    /// What `gcc -E` does.
    fn default() -> Self {
        Self {
            line_markers: true,
            definitions: Definitions::None,
            includes: false,
            working_directory: None,
        }
    }
}

impl PrintOptions {
    /// What the printer needs of a unit.
    pub(crate) fn interests(&self) -> Interests {
        let uses = self.definitions == Definitions::Used;
        Interests {
            compiles: false,
            text: true,
            lines: true,
            joining: match self.line_markers {
                _ if uses => Joining::WithinLines,
                true => Joining::AcrossShortGaps,
                false => Joining::AcrossLines,
            },
            definitions: matches!(self.definitions, Definitions::All | Definitions::Names),
            includes: self.includes,
            uses,
            skipped: false,
        }
    }
}
