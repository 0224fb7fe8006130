//! Indented text, for `--emit`.

use std::fmt::{self, Display};

/// Deeper lines are not indented further, so that the text grows no faster than the program.
const DEEPEST_INDENT: usize = 40;

#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) text: String,
    depth: usize,
}

impl Outline {
    pub(crate) fn line(&mut self, line: impl Display) {
        let indent = 2 * self.depth.min(DEEPEST_INDENT);
        self.text += &format!("{:indent$}{line}\n", "");
    }

    /// A line, and under it whatever `write_body` writes.
    pub(crate) fn section(&mut self, heading: impl Display, write_body: impl FnOnce(&mut Self)) {
        self.line(heading);
        self.depth += 1;
        write_body(self);
        self.depth -= 1;
    }
}

/// The items, with commas between them.
pub(crate) fn list(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        let mut numbered = items.clone().into_iter().enumerate();
        numbered.try_for_each(|(index, item)| match index {
            0 => write!(f, "{item}"),
            _ => write!(f, ", {item}"),
        })
    })
}

/// A string's bytes, in quotes and in ASCII.
pub(crate) fn quoted(bytes: &[u8]) -> String {
    format!("\"{}\"", bytes.escape_ascii())
}
