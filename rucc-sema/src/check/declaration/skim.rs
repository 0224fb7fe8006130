//! What must be known of a body that a header's reader would rather step over.

use rucc_ast::{DeclKind, Property};

use crate::check::checker::Checker;
use crate::token::{Kind, Lexeme};

/// gcc's built-ins that want constants, and say so only when they generate code.
const WANT_CONSTANTS: [&str; 11] = [
    "ia32_",
    "aarch64_",
    "arm_",
    "neon_",
    "s390_",
    "altivec_",
    "vsx_",
    "riscv_",
    "avr_",
    "return_address",
    "frame_address",
];

/// The same, for all arguments but the first.
const WANT_LATER_CONSTANTS: [&str; 3] = ["prefetch", "object_size", "dynamic_object_size"];

impl Checker<'_> {
    /// Looks through the tokens of the open body. Returns whether nothing after it depends on them.
    pub(crate) fn skim_body(&mut self, body: &[Lexeme]) -> bool {
        if let Some(function) = self.bodies.last().map(|it| it.function)
            && self.needs_constants(body)
        {
            self.tree.add_property(function, Property::NeedsConstants);
        }
        let is_end =
            |it: &Lexeme| matches!(it.kind, Kind::Semicolon | Kind::LeftBrace | Kind::RightBrace);
        !body.split(is_end).any(may_redeclare)
    }

    /// Whether a parameter is used where only a constant compiles.
    fn needs_constants(&self, body: &[Lexeme]) -> bool {
        // The depths inside the brackets that want constants, now and after their next comma.
        let (mut depth, mut now, mut later) = (0, None, None);
        for pair in body.windows(2) {
            let (token, is_called) = (pair[0], pair[1].kind == Kind::LeftParen);
            depth += token.kind.nesting();
            let has_ended = |&inside: &isize| token.kind.nesting() < 0 && depth < inside;
            (now, later) = (now.filter(|it| !has_ended(it)), later.filter(|it| !has_ended(it)));
            match token.kind {
                Kind::Comma if later == Some(depth) => now = now.or(later),
                Kind::Text if is_called && is_immediate(self.spelling(token.symbol)) => {
                    _ = now.get_or_insert(depth + 1)
                }
                Kind::Name if is_called => {
                    let properties = self
                        .scopes
                        .get(token.symbol)
                        .map_or(&[][..], |it| self.tree.properties(it));
                    let builtin =
                        self.spelling(token.symbol).strip_prefix("__builtin_").unwrap_or_default();
                    if properties.contains(&Property::Forbidden) {
                        return true;
                    } else if properties.contains(&Property::NeedsConstants)
                        || WANT_CONSTANTS.iter().any(|it| builtin.starts_with(it))
                    {
                        now.get_or_insert(depth + 1);
                    } else if WANT_LATER_CONSTANTS.contains(&builtin) {
                        later = Some(depth + 1);
                    }
                }
                Kind::Name if now.is_some() => {
                    if self
                        .scopes
                        .get(token.symbol)
                        .is_some_and(|it| self.tree[it].kind() == DeclKind::Parameter)
                    {
                        return true;
                    }
                }
                _ => {}
            }
        }
        false
    }
}

/// Whether the constraint of an `asm` operand offers no register and no memory.
fn is_immediate(constraint: &str) -> bool {
    !constraint
        .contains(|letter: char| letter.is_ascii_digit() || "=+rmgabcdfqwxlQSD".contains(letter))
}

/// Whether `statement` may give an attribute or an `asm` name to something that has linkage.
fn may_redeclare(statement: &[Lexeme]) -> bool {
    let has = |kind| statement.iter().any(|it| it.kind == kind);
    let is_bracketed =
        || statement.windows(2).any(|pair| pair.iter().all(|it| it.kind == Kind::LeftBracket));
    let starts_declaration = |it: &Lexeme| {
        it.kind.is_specifier()
            || matches!(it.kind, Kind::Name | Kind::LeftBracket | Kind::Extension)
    };
    (has(Kind::Attribute) || has(Kind::Asm) || has(Kind::Alignas) || is_bracketed())
        && (has(Kind::Extern)
            || !has(Kind::Equal) && statement.first().is_some_and(starts_declaration))
}
