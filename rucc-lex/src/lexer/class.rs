//! What the first byte of a token tells.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Letter,
    Digit,
    /// A punctuator that starts no longer one.
    Single,
    /// A punctuator that is whole unless an [`Class::Operator`] or [`Class::Irregular`] follows.
    Operator,
    Blank,
    LineFeed,
    /// What can change the meaning of the token before it: quotes, splices and extended characters.
    Irregular,
}

static CLASSES: [Class; 256] = {
    let mut classes = [Class::Irregular; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => Class::Letter,
            b'0'..=b'9' => Class::Digit,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b';' | b'~' => Class::Single,
            b'!' | b'#' | b'%' | b'&' | b'*' | b'+' | b'-' | b'.' | b'/' | b':' | b'<' | b'='
            | b'>' | b'^' | b'|' => Class::Operator,
            b' ' | b'\t' => Class::Blank,
            b'\n' | b'\r' => Class::LineFeed,
            _ => Class::Irregular,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
pub(super) fn class(byte: u8) -> Class {
    CLASSES[byte as usize]
}
