//! Response files: `@file` stands for the words in the file.

use bstr::ByteSlice;
use rucc_pp::PathBytes;

use super::argument::Word;
use super::groups::Flags;
use crate::error::Error;
use crate::toolchain::Tool;

/// Response files can name each other in a circle.
const MOST_FILES: usize = 2000;
const MOST_BYTES: usize = 64 << 20;

impl Flags {
    /// The words, with each `@file` among them replaced by the words in that file.
    ///
    /// # Errors
    /// A file that cannot be read, or files that name each other without end.
    pub fn read_response_files(&self, mut pending: Vec<Word>) -> Result<Vec<Word>, Error> {
        let mut words = Vec::with_capacity(pending.len());
        let (mut files, mut bytes) = (0, 0);
        pending.reverse();
        while let Some(word) = pending.pop() {
            let Some(path) = word.strip_prefix(b"@").map(PathBytes::as_path) else {
                words.push(word);
                continue;
            };
            let text = self.read_file(&path, MOST_BYTES)?;
            (files, bytes) = (files + 1, bytes + text.len());
            if files > MOST_FILES || bytes > MOST_BYTES {
                return Err(Error::flag(format!(
                    "response files pass the limit of {MOST_FILES} files or {} MiB at '{}'; does it name itself?",
                    MOST_BYTES >> 20,
                    path.display()
                )));
            }
            let split = if self.origin.tool == Tool::Cl { split_for_windows } else { split };
            pending.extend(split(&text).into_iter().rev());
        }
        Ok(words)
    }
}

/// Splits a command line as a Windows program does, for which a backslash is part of a path.
pub fn split_for_windows(text: &[u8]) -> Vec<Word> {
    let mut words = Vec::new();
    for line in text.lines() {
        for word in winsplit::split(&line.to_str_lossy()) {
            words.push(word.into_bytes());
        }
    }
    words
}

/// Splits as gcc does. Unlike in a shell, a backslash escapes inside single quotes too, `#` starts
/// no comment, and a carriage return is white space.
fn split(text: &[u8]) -> Vec<Word> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<Word>, None);
    let mut bytes = text.iter().copied().peekable();
    // gcc would drop the backslashes of `C:\src\a.c`, which nobody on Windows means.
    let escapes = |next: &u8| !cfg!(windows) || b"\\'\" ".contains(next);
    while let Some(byte) = bytes.next() {
        match (byte, quote) {
            (b'\\', _) if bytes.peek().is_none_or(escapes) => {
                word.get_or_insert_default().extend(bytes.next())
            }
            (_, Some(open)) if byte == open => quote = None,
            (b'\'' | b'"', None) => {
                quote = Some(byte);
                word.get_or_insert_default();
            }
            (b' ' | b'\t'..=b'\r', None) => words.extend(word.take()),
            _ => word.get_or_insert_default().push(byte),
        }
    }
    words.extend(word);
    words
}
