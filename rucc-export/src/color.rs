//! Colour in text for people.

/// Whether text is coloured with a terminal's escape sequences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// Plain text.
    Never,
    /// Kinds, names, types, values and places each have a colour.
    Always,
}
