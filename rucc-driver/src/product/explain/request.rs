//! The line to explain.

use std::path::Path;

use bstr::ByteSlice;
use rucc_pp::PathBytes;
use rucc_pp::normalized;

#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    file: Vec<u8>,
    line: u32,
    /// `--max-steps`, where zero lifts the limit.
    most_steps: Option<usize>,
}

impl Request {
    /// Takes `FILE:LINE`, or `FILE:LINE:COLUMN` as a diagnostic has it.
    pub(crate) fn aim_at(&mut self, place: &[u8]) -> Option<()> {
        fn split(place: &[u8]) -> Option<(&[u8], u32)> {
            let (file, number) = place.rsplit_once_str(":").filter(|it| !it.0.is_empty())?;
            Some((file, number.to_str().ok()?.parse().ok()?))
        }
        let last = split(place.strip_suffix(b":").unwrap_or(place))?;
        let (file, line) = split(last.0).unwrap_or(last);
        (self.file, self.line) = (file.to_vec(), line);
        (line > 0).then_some(())
    }

    pub(crate) fn limit_steps(&mut self, most: usize) {
        self.most_steps = Some(most);
    }

    pub(crate) fn most_steps(&self) -> Option<usize> {
        self.most_steps
    }

    pub(crate) fn file(&self) -> &[u8] {
        &self.file
    }

    pub(super) fn line(&self) -> u32 {
        self.line
    }
}

/// Whether `given` is the end of `path`, or another spelling of it.
pub(crate) fn names_file(given: &[u8], path: &[u8], directory: &Path) -> bool {
    let (given, path) = (given.as_path(), path.as_path());
    if given.file_name() != path.file_name() {
        return false;
    }
    let full = |path: &Path| {
        let joined = directory.join(path);
        normalized(&std::path::absolute(&joined).unwrap_or(joined))
    };
    let whole = full(&path);
    path.ends_with(&given) || whole.ends_with(normalized(&given)) || whole == full(&given)
}
