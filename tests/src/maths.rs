//! Calls of the maths functions in each format, with seeded arguments.

use fastrand::Rng;
use rucc_base::maths::Function;
use rucc_base::{Float, Format, Rounding::TiesToEven};

use crate::objects::Images;

/// A type that has some format on some target.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// The target.
    pub triple: &'static str,
    /// The type.
    pub ty: &'static str,
    /// Its format.
    pub format: Format,
    /// The suffix of its functions and its literals.
    pub suffix: &'static str,
    /// The first gcc that has those functions.
    pub gcc: u32,
}

/// Each format for which gcc has the functions. It has none for bfloat16.
pub const SUBJECTS: [Subject; 6] = {
    const fn subject(
        triple: &'static str,
        ty: &'static str,
        format: Format,
        suffix: &'static str,
        gcc: u32,
    ) -> Subject {
        Subject { triple, ty, format, suffix, gcc }
    }
    [
        subject("x86_64-linux-gnu", "_Float16", Format::BINARY16, "f16", 13),
        subject("x86_64-linux-gnu", "float", Format::BINARY32, "f", 12),
        subject("x86_64-linux-gnu", "double", Format::BINARY64, "", 12),
        subject("x86_64-linux-gnu", "long double", Format::X87, "l", 12),
        subject("aarch64-linux-gnu", "long double", Format::BINARY128, "l", 12),
        subject("powerpc64le-linux-gnu", "long double", Format::DOUBLE_DOUBLE, "l", 12),
    ]
};

impl Subject {
    /// The name of each function, and how many arguments it takes.
    pub fn functions(self) -> impl Iterator<Item = (&'static str, usize)> {
        let unary = Function::ALL.iter().map(|it| (it.name(), 1));
        let others =
            [("pow", 2), ("atan2", 2), ("hypot", 2), ("fmod", 2), ("remainder", 2), ("fma", 3)];
        unary.chain(others).filter(move |it| it.0 != "exp10" || self.format != Format::BINARY16)
    }

    /// A call, as C.
    pub fn call(self, name: &str, arguments: &[Float]) -> String {
        let arguments: Vec<_> =
            arguments.iter().map(|it| format!("{it:x}{}", self.suffix)).collect();
        format!("{name}{}({})", self.suffix, arguments.join(", "))
    }

    /// Seeded calls of one function. A quarter have results near a tie, a subnormal number or overflow.
    pub fn calls(self, rng: &mut Rng, (name, arity): (&str, usize), count: usize) -> Vec<String> {
        let call = |index| {
            let arguments: Vec<_> =
                (0..arity).map(|_| self.argument(rng, index % 4 == 0)).collect();
            let edge = (index % 8 == 0).then(|| self.near_range_end(rng, name)).flatten();
            self.call(name, &edge.unwrap_or(arguments))
        };
        (0..count).map(call).collect()
    }

    fn number(self, units: u128, exponent: i32) -> Float {
        Float::parse(
            self.format,
            format!("0x{units:x}p{exponent}"),
            rucc_base::Rounding::TowardZero,
        )
        .expect("a number")
        .value
    }

    fn argument(self, rng: &mut Rng, is_hard: bool) -> Float {
        let (precision, format) = (self.format.precision() as i32, self.format);
        let (one, small) = (1 << (precision - 1), rng.u128(1..8));
        let top = match rng.u32(..6) {
            0 => rng.i32(format.min_exponent() - precision..=format.max_exponent()),
            1 => rng.i32(-precision..12),
            _ => rng.i32(-3..5),
        };
        let size = match rng.u32(..5) {
            _ if !is_hard => self.number(rng.u128(one..2 * one), top + 1 - precision),
            // The first terms of a series then end at or just past the last place.
            0 => self.number(small, -rng.i32(precision - 2..precision + 3)),
            1 => self.number(small, -precision / 2 - rng.i32(0..3)),
            2 => self.number(one + small, 1 - precision),
            3 => self.number(2 * one - small, -precision),
            // Its square or cube has about one bit too many.
            _ => self.number(rng.u128(..) >> (127 - precision / rng.i32(2..4)) | 1, 0),
        };
        let size =
            if is_hard && rng.u32(..6) == 0 { self.number(small, rng.i32(-1..1)) } else { size };
        size.with_sign(rng.u32(..4) == 0)
    }

    /// Arguments whose result is just inside or outside the format's normal numbers.
    fn near_range_end(self, rng: &mut Rng, name: &str) -> Option<Vec<Float>> {
        let twos =
            if rng.bool() { self.format.max_exponent() + 1 } else { self.format.min_exponent() };
        let power = self
            .number(u128::from(twos.unsigned_abs()) * 1024 + rng.u128(..3072) - 1024, -10)
            .with_sign(twos < 0);
        let times = |function: Function| {
            power.multiply(function.of(self.number(2, 0), TiesToEven).value, TiesToEven).value
        };
        Some(match name {
            "exp" | "expm1" | "sinh" | "cosh" => vec![times(Function::Log)],
            "exp10" => vec![times(Function::Log10)],
            "exp2" => vec![power],
            "pow" => vec![self.number(2, 0), power],
            _ => return None,
        })
    }

    /// A program with the result of each call in the array `results`. One that is not folded gives a NaN.
    pub fn program(self, calls: &[String]) -> String {
        let results: String = calls.iter().map(|it| format!("FOLDED(__builtin_{it}),\n")).collect();
        format!(
            "#define FOLDED(x) __builtin_constant_p(x) ? x : __builtin_nan(\"\")\n{} results[] = {{\n{results}}};\n",
            self.ty
        )
    }
}

/// The bytes of each of the `count` results of a [`Subject::program`].
pub fn results(images: &Images, count: usize) -> Vec<String> {
    let bytes = &images["results"].0;
    bytes.chunks(bytes.len() / count).map(crate::probe::hexadecimal).collect()
}
