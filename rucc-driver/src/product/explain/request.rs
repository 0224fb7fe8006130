//! The line or the macro to explain.

use std::path::Path;

use bstr::ByteSlice;
use rucc_pp::{PathBytes, Preprocessor, normalized};

#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    subject: Option<Subject>,
    /// `--max-steps`.
    most_steps: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Line(Line),
    Macro(Vec<u8>),
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(super) file: Vec<u8>,
    pub(super) number: u32,
}

impl Request {
    /// Takes a name, `FILE:LINE`, or `FILE:LINE:COLUMN` as a diagnostic has it.
    pub(crate) fn aim_at(&mut self, text: &[u8]) -> Option<()> {
        let is_letter = |&it: &u8| it.is_ascii_alphanumeric() || matches!(it, b'_' | b'$' | 128..);
        self.subject = Some(match !text.first()?.is_ascii_digit() && text.iter().all(is_letter) {
            true => Subject::Macro(text.to_vec()),
            false => Subject::Line(Line::parse(text)?),
        });
        Some(())
    }

    /// Zero lifts the limit.
    pub(crate) fn limit_steps(&mut self, most: usize) {
        self.most_steps = Some(if most == 0 { usize::MAX } else { most });
    }

    pub(crate) fn most_steps(&self) -> Option<usize> {
        self.most_steps
    }

    pub(crate) fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()
    }

    pub(crate) fn line(&self) -> Option<&Line> {
        match &self.subject {
            Some(Subject::Line(line)) => Some(line),
            _ => None,
        }
    }
}

impl Line {
    fn parse(place: &[u8]) -> Option<Self> {
        fn split(place: &[u8]) -> Option<(&[u8], u32)> {
            let (file, number) = place.rsplit_once_str(":").filter(|it| !it.0.is_empty())?;
            Some((file, number.to_str().ok()?.parse().ok()?))
        }
        let last = split(place.strip_suffix(b":").unwrap_or(place))?;
        let (file, number) = split(last.0).unwrap_or(last);
        (number > 0).then(|| Self { file: file.to_vec(), number })
    }

    pub(crate) fn file(&self) -> &[u8] {
        &self.file
    }

    /// Whether `unit`, which has been read, includes the file.
    pub(crate) fn is_in(&self, unit: &Preprocessor, directory: &Path) -> bool {
        unit.inclusions().iter().any(|it| names_file(&self.file, &it.path, directory))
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
