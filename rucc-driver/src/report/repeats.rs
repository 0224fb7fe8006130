//! The warnings in headers, which each unit of a project would say again.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rucc_lex::{Diagnostic, Severity, SourceMap};
use rucc_pp::PathBytes;

use super::paths::resolved;

/// What is said, and where a header draws it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Saying {
    file: PathBuf,
    line_and_column: (u32, u32),
    severity: Severity,
    message: String,
}

impl Saying {
    /// There is none for a true error, nor for a macro that the main file uses. Relative paths start from `directory`.
    pub(super) fn of(
        diagnostic: &Diagnostic,
        sources: &SourceMap,
        directory: &Path,
    ) -> Option<Self> {
        let place = sources.place(sources.use_location(diagnostic.location?));
        let is_promoted = diagnostic.option.as_ref().is_some_and(|it| it.starts_with("-Werror"));
        let is_warning = diagnostic.severity == Severity::Warning || is_promoted;
        (is_warning && place.included_from.is_some()).then(|| Self {
            file: directory.join(place.file.as_path()),
            line_and_column: (place.line, place.column),
            severity: diagnostic.severity,
            message: diagnostic.message.clone(),
        })
    }
}

/// One diagnostic of a report: its bytes if it is text, and else its index among the items.
#[derive(Debug)]
pub(super) struct Piece {
    pub(super) saying: Option<Saying>,
    /// The include chain, which in text is only shown when it changes.
    pub(super) chain: Range<usize>,
    pub(super) body: Range<usize>,
    pub(super) is_in_header: bool,
}

/// What the earlier units have said.
#[derive(Debug, Default)]
pub(super) struct Heard(HashSet<Saying>);

impl Heard {
    /// Which of a unit's `pieces` repeat an earlier unit.
    fn repeats(&mut self, pieces: &[Piece]) -> Vec<bool> {
        let whole = |it: &Saying| Saying { file: resolved(&it.file), ..it.clone() };
        let sayings: Vec<_> = pieces.iter().map(|it| it.saying.as_ref().map(whole)).collect();
        let repeats =
            sayings.iter().map(|it| it.as_ref().is_some_and(|it| self.0.contains(it))).collect();
        self.0.extend(sayings.into_iter().flatten());
        repeats
    }

    /// Takes the repeated `pieces` out of `items`.
    pub(super) fn thin_items(&mut self, pieces: &[Piece], items: &mut Vec<Vec<u8>>) {
        for (piece, _) in pieces.iter().zip(self.repeats(pieces)).filter(|it| it.1) {
            items[piece.body.clone()].iter_mut().for_each(Vec::clear);
        }
        items.retain(|it| !it.is_empty());
    }

    /// `text` without the repeated `pieces`.
    pub(super) fn thin_text(&mut self, pieces: &[Piece], text: &str) -> String {
        let (mut kept, mut done, mut unshown) = (String::new(), 0, "");
        for (piece, is_repeat) in pieces.iter().zip(self.repeats(pieces)) {
            kept += &text[done..piece.chain.start];
            if !piece.chain.is_empty() || !piece.is_in_header {
                unshown = &text[piece.chain.clone()];
            }
            if !is_repeat {
                kept.extend([std::mem::take(&mut unshown), &text[piece.body.clone()]]);
            }
            done = piece.body.end;
        }
        kept + &text[done..]
    }
}
