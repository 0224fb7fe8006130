//! The built-in functions on integers and strings that gcc folds when their arguments are constants.
//!
//! The prototype has converted the arguments and gives the result's type, so a suffix that names a type,
//! as in `clzll`, means nothing more here.

use rucc_ast::{AddressBase, DeclFlags, DeclKind, ExprKind, Initializer, Qualifiers, Tree, Value};
use rucc_base::{Integer, IntegerFormat};
use rucc_compiler::Behaviour;

use super::convert::{Call, Folded, Folder};

/// The bytes from `address` to the end of the narrow string that it points into, terminator included.
fn text_of(tree: &Tree, address: &Value) -> Option<Vec<u8>> {
    let Value::Address(address) = address else { return None };
    let literal = match address.base() {
        AddressBase::String(literal) => literal,
        // A `const` array, unless its string is cut short.
        AddressBase::Decl(decl) => {
            let array = &tree[tree.definition(decl)?];
            let DeclKind::Variable(Some(Initializer::Expr(literal))) = array.kind() else {
                return None;
            };
            let size = |ty| tree.types().layout(ty).map(|it| it.size());
            let is_known = array.ty().has(Qualifiers::CONST)
                && !array.ty().has(Qualifiers::VOLATILE)
                && !array.flags().contains(DeclFlags::WEAK);
            (is_known && size(array.ty()) >= size(tree[literal].ty())).then_some(literal)?
        }
        _ => return None,
    };
    let ExprKind::String(text) = tree[literal].kind() else { return None };
    let mut bytes = tree[text].narrow_bytes()?;
    bytes.push(0);
    bytes.get(usize::try_from(address.offset()).ok()?..).map(<[u8]>::to_vec)
}

impl Folder<'_> {
    pub(crate) fn call(self, call: Call<'_>) -> Folded {
        let number = match call.arguments {
            [Value::Integer(value), ..] if value.format().bits() > 128 => {
                return Folded::Uncomputed;
            }
            [Value::Integer(value), Value::Integer(second)] => {
                with_second(call.name, value, second)
            }
            [Value::Integer(value)] => on_bits(call.name, value)
                .or_else(|| on_characters(call.name, value))
                .or_else(|| self.zeros_of_zero(call.name, value)),
            [Value::Address(_), ..] => self.on_strings(call),
            _ => None,
        };
        match number {
            Some(number) => self.integer(call.result, number).into(),
            None if matches!(
                call.name,
                "strchr" | "strrchr" | "memchr" | "strstr" | "index" | "rindex" | "strpbrk"
            ) =>
            {
                self.search(call).into()
            }
            None => self.on_floats(call),
        }
    }

    fn zeros_of_zero(self, name: &str, value: &Integer) -> Option<i128> {
        let width = match name.trim_end_matches("imax").trim_end_matches('l') {
            "clz" if self.conduct.does(Behaviour::CountsLeadingZerosInRegister) => 64,
            "clz" | "ctz" => value.format().bits(),
            _ => return None,
        };
        self.conduct.does(Behaviour::CountsZerosOfZero).then_some(width.into())
    }

    /// A narrow string, up to its first zero.
    pub(super) fn string(self, address: &Value) -> Option<Vec<u8>> {
        let mut bytes = text_of(self.tree, address)?;
        bytes.truncate(bytes.iter().position(|&byte| byte == 0)?);
        Some(bytes)
    }

    fn on_strings(self, Call { name, arguments, .. }: Call<'_>) -> Option<i128> {
        let count = |value: &Integer| usize::try_from(value.to_u128()?).ok();
        Some(match (name, arguments) {
            ("strlen", [text]) => self.string(text)?.len() as i128,
            ("strcmp", [a, b]) => self.string(a)?.cmp(&self.string(b)?) as i128,
            ("strncmp", [a, b, Value::Integer(most)]) => {
                let [a, b] = [self.string(a)?, self.string(b)?];
                a.iter().take(count(most)?).cmp(b.iter().take(count(most)?)) as i128
            }
            ("memcmp" | "bcmp", [a, b, Value::Integer(length)]) => {
                let [a, b] = [text_of(self.tree, a)?, text_of(self.tree, b)?];
                a.get(..count(length)?)?.cmp(b.get(..count(length)?)?) as i128
            }
            ("strspn" | "strcspn", [text, set]) => {
                let set = self.string(set)?;
                self.string(text)?
                    .iter()
                    .take_while(|byte| set.contains(byte) == (name == "strspn"))
                    .count() as i128
            }
            _ => return None,
        })
    }

    fn search(self, Call { name, arguments, .. }: Call<'_>) -> Option<Value> {
        let (start, wanted) = (arguments.first()?, arguments.get(1)?);
        let mut text = self.string(start)?;
        text.push(0);
        let byte = if let Value::Integer(byte) = wanted {
            byte.to_i128().map(|byte| byte as u8)
        } else {
            None
        };
        let found = match (name, arguments.get(2)) {
            ("strstr", _) => {
                let part = self.string(wanted)?;
                (0..text.len()).find(|&at| text[at..].starts_with(&part))
            }
            ("strpbrk", _) => {
                let set = self.string(wanted)?;
                text.iter().position(|it| set.contains(it))
            }
            ("memchr", Some(Value::Integer(length))) => {
                let text = text_of(self.tree, start)?;
                text.get(..usize::try_from(length.to_u128()?).ok()?)?
                    .iter()
                    .position(|&it| Some(it) == byte)
            }
            ("strrchr" | "rindex", _) => text.iter().rposition(|&it| Some(it) == byte),
            _ => text.iter().position(|&it| Some(it) == byte),
        };
        let null = Value::Integer(Integer::zero(IntegerFormat::unsigned(
            self.tree.types().target().pointer.bits(),
        )));
        found.map_or(Some(null), |index| self.offset(start, index as i64))
    }
}

fn on_bits(name: &str, value: &Integer) -> Option<i128> {
    let width = value.format().bits();
    let unsigned = |it: &Integer| it.convert(IntegerFormat::unsigned(width)).value.to_u128();
    let (bits, spare) = (unsigned(value)?, 128u32.checked_sub(width)?);
    if let Some(name) = name.strip_prefix("stdc_") {
        return standard_bits(name, bits, width);
    }
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let stem = ["imax", "ll", "l", "g"]
        .iter()
        .find_map(|suffix| stem.strip_suffix(suffix))
        .unwrap_or(stem);
    Some(match stem {
        "bswap" => (bits.swap_bytes() >> spare) as i128,
        "abs" | "labs" | "llabs" | "imaxabs" => value.to_i128()?.wrapping_abs(),
        // These two are undefined for zero.
        "clz" if bits != 0 => (bits.leading_zeros() - spare).into(),
        "ctz" if bits != 0 => bits.trailing_zeros().into(),
        "clrsb" => {
            let bits = if value.is_negative() { unsigned(&value.not())? } else { bits };
            (bits.leading_zeros() - spare).checked_sub(1)?.into()
        }
        "ffs" => ((bits.trailing_zeros() + 1) % 129).into(),
        "popcount" => bits.count_ones().into(),
        "parity" => (bits.count_ones() % 2).into(),
        _ => return None,
    })
}

/// The functions on bits that take a count, or an answer for zero.
fn with_second(name: &str, value: &Integer, second: &Integer) -> Option<i128> {
    let width = value.format().bits();
    let left = match name {
        "clzg" | "ctzg" => {
            return if value.is_zero() { second.to_i128() } else { on_bits(name, value) };
        }
        "stdc_rotate_left" => (second.to_u128()? % u128::from(width)) as u32,
        "stdc_rotate_right" => width - (second.to_u128()? % u128::from(width)) as u32,
        _ => return None,
    };
    let bits = value.to_u128()?;
    Some(
        ((bits.unbounded_shl(left) | bits.unbounded_shr(width - left)) & u128::MAX >> (128 - width))
            as i128,
    )
}

fn on_characters(name: &str, value: &Integer) -> Option<i128> {
    let code = value.to_i128()?;
    match name {
        "isdigit" => Some((48..58).contains(&code).into()),
        "isascii" => Some((0..128).contains(&code).into()),
        "toascii" => Some(code & 127),
        _ => None,
    }
}

/// The functions of C23's `<stdbit.h>`, for a number of `width` bits.
fn standard_bits(name: &str, bits: u128, width: u32) -> Option<i128> {
    let bits = if name.contains("zero") { !bits & u128::MAX >> (128 - width) } else { bits };
    let (top, used) = (bits << (128 - width), 128 - bits.leading_zeros());
    let first = |skipped: u32| if bits == 0 { 0 } else { skipped + 1 };
    Some(
        match name
            .trim_end_matches("zeros")
            .trim_end_matches("ones")
            .trim_end_matches("zero")
            .trim_end_matches("one")
        {
            "leading_" => top.leading_ones().into(),
            "trailing_" => bits.trailing_ones().into(),
            "first_leading_" => first(top.leading_zeros()).into(),
            "first_trailing_" => first(bits.trailing_zeros()).into(),
            "count_" => bits.count_ones().into(),
            "has_single_bit" => bits.is_power_of_two().into(),
            "bit_width" => used.into(),
            "bit_floor" => used.checked_sub(1).map_or(0, |power| 1 << power),
            "bit_ceil" => bits.checked_next_power_of_two()? as i128,
            _ => return None,
        },
    )
}
