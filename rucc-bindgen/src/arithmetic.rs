//! What bindgen makes of a macro: it computes in 64 bits, whatever the types are. That only tells which type a user expects.

use crate::callbacks::{Token, TokenKind};

/// A value waits for the rest of its right operand.
enum Waiting<'a> {
    Parenthesis,
    Prefix(&'a [u8]),
    Infix(i64, &'a [u8]),
}

fn precedence(operator: &[u8]) -> u8 {
    match operator {
        b"*" | b"/" | b"%" => 6,
        b"+" | b"-" => 5,
        b"<<" | b">>" => 4,
        b"&" => 3,
        b"^" => 2,
        b"|" => 1,
        _ => 0,
    }
}

/// `None` unless `tokens` are an expression of integers. `known` has the values of names.
pub(crate) fn value(tokens: &[Token], known: &dyn Fn(&[u8]) -> Option<i64>) -> Option<i64> {
    let (mut stack, mut last) = (Vec::new(), None);
    for Token { kind, raw } in tokens {
        last = match (last, kind, &**raw) {
            (None, TokenKind::Literal, text) => Some(literal(str::from_utf8(text).ok()?)?),
            (None, TokenKind::Identifier, name) => Some(known(name)?),
            (None, _, operator) => {
                stack.push(if operator == b"(" {
                    Waiting::Parenthesis
                } else {
                    Waiting::Prefix(operator)
                });
                None
            }
            (Some(value), _, b")") => {
                Some(reduce(&mut stack, value, 0)?).filter(|_| stack.pop().is_some())
            }
            (Some(value), _, operator) => {
                let left = reduce(&mut stack, value, precedence(operator))?;
                stack.push(Waiting::Infix(left, operator));
                None
            }
        };
    }
    reduce(&mut stack, last?, 0)
}

/// Applies the operators before `value` that bind at least as tightly as `least`.
fn reduce(stack: &mut Vec<Waiting<'_>>, mut value: i64, least: u8) -> Option<i64> {
    loop {
        value = match stack.last() {
            Some(Waiting::Prefix(b"-")) => value.wrapping_neg(),
            Some(Waiting::Prefix(b"~")) => !value,
            Some(Waiting::Prefix(_)) => value,
            Some(&Waiting::Infix(left, operator)) if precedence(operator) >= least => {
                match operator {
                    b"*" => left.wrapping_mul(value),
                    b"/" => left.checked_div(value)?,
                    b"%" => left.checked_rem(value)?,
                    b"+" => left.wrapping_add(value),
                    b"-" => left.wrapping_sub(value),
                    b"<<" => left.checked_shl(value.try_into().ok()?)?,
                    b">>" => left.checked_shr(value.try_into().ok()?)?,
                    b"&" => left & value,
                    b"^" => left ^ value,
                    b"|" => left | value,
                    _ => return None,
                }
            }
            _ => return Some(value),
        };
        stack.pop();
    }
}

fn literal(text: &str) -> Option<i64> {
    let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
    let (radix, prefix) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    u64::from_str_radix(&digits[prefix..], radix).ok().map(|it| it as i64)
}
