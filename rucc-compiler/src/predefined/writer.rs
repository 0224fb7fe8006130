//! Writes `#define` lines without formatting machinery or allocation.

use rucc_lex::Dialect;

use super::flags::Pic;

pub(super) struct Writer<'a> {
    out: &'a mut Vec<u8>,
    is_gnu: bool,
}

impl<'a> Writer<'a> {
    pub(super) fn new(out: &'a mut Vec<u8>, dialect: &Dialect) -> Self {
        Self { out, is_gnu: dialect.gnu }
    }

    /// Defines a macro whose name and body each come in pieces.
    pub(super) fn pieces(&mut self, name: &[&str], body: &[&str]) {
        self.start(name);
        self.extend(body);
        self.out.push(b'\n');
    }

    pub(super) fn define(&mut self, name: &str, body: &str) {
        self.pieces(&[name], &[body]);
    }

    pub(super) fn undefine(&mut self, name: &str) {
        self.extend(&["#undef ", name, "\n"]);
    }

    /// Defines a macro as 1.
    pub(super) fn flag(&mut self, name: &str) {
        self.define(name, "1");
    }

    pub(super) fn flag_if(&mut self, condition: bool, name: &str) {
        if condition {
            self.flag(name);
        }
    }

    pub(super) fn flags(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.flag(name));
    }

    /// Defines each word of a list such as `A B=2`. One with no body is 1.
    pub(super) fn list(&mut self, words: &str) {
        for word in words.split_ascii_whitespace() {
            let (name, body) = word.split_once('=').unwrap_or((word, "1"));
            self.define(name, body);
        }
    }

    pub(super) fn list_if(&mut self, condition: bool, words: &str) {
        if condition {
            self.list(words);
        }
    }

    pub(super) fn pic(&mut self, pic: Pic) {
        for (level, names) in
            [(pic.code, ["__pic__", "__PIC__"]), (pic.executable, ["__pie__", "__PIE__"])]
        {
            if level > 0 {
                names.into_iter().for_each(|name| self.number(name, level));
            }
        }
    }

    /// Defines `__name` and `__name__`, and outside the ISO dialects `name` itself.
    pub(super) fn traditional(&mut self, name: &str) {
        self.pieces(&["__", name], &["1"]);
        self.pieces(&["__", name, "__"], &["1"]);
        self.flag_if(self.is_gnu, name);
    }

    pub(super) fn number(&mut self, name: &str, value: impl Into<u32>) {
        self.pieces(&[name], &[Decimal::new(value.into()).as_str()]);
    }

    /// Defines a macro as a string literal. The text may come from a file's name or contents.
    pub(super) fn string(&mut self, name: &str, text: &str) {
        self.start(&[name]);
        self.out.push(b'"');
        for byte in text.bytes().filter(|byte| !byte.is_ascii_control()) {
            if matches!(byte, b'"' | b'\\') {
                self.out.push(b'\\');
            }
            self.out.push(byte);
        }
        self.out.extend_from_slice(b"\"\n");
    }

    fn start(&mut self, name: &[&str]) {
        self.out.extend_from_slice(b"#define ");
        self.extend(name);
        self.out.push(b' ');
    }

    fn extend(&mut self, pieces: &[&str]) {
        pieces.iter().for_each(|piece| self.out.extend_from_slice(piece.as_bytes()));
    }
}

/// The decimal digits of a number, on the stack.
pub(super) struct Decimal {
    digits: [u8; 10],
    start: usize,
}

impl Decimal {
    pub(super) fn new(mut value: u32) -> Self {
        let mut decimal = Self { digits: [0; 10], start: 10 };
        loop {
            decimal.start -= 1;
            decimal.digits[decimal.start] = b'0' + (value % 10) as u8;
            value /= 10;
            if value == 0 {
                return decimal;
            }
        }
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.digits[self.start..]).expect("digits are ASCII")
    }
}
