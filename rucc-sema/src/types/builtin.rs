//! The types that gcc knows without a declaration, and those that the `mode` attribute names.

use rucc_base::Format;
use rucc_lex::literal::IntegerType;
use rucc_lex::{Dialect, Location};
use rucc_target::{Arch, FloatType, Layout, Target};

use super::{Arithmetic, Kind, Shape, Type, Types};

/// A type that has a layout here, and no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opaque {
    VaList,
    Decimal32,
    Decimal64,
    Decimal128,
    /// Arm's `__fp16`.
    Half,
    /// `__bf16`, before gcc could compute with it.
    BrainHalf,
    /// 32-bit Arm's only integer of 128 bits.
    Polynomial,
}

impl Opaque {
    pub(super) fn shape(self, target: &Target) -> Shape {
        let size = match self {
            Self::VaList => {
                // Where it is a struct, `-fpack-struct=N` packs it like any other.
                let Layout { size, align, .. } = target.va_list;
                let is_struct = size > target.pointer.size || target.arch == Arch::Arm;
                let most =
                    target.max_member_alignment.filter(|_| is_struct).map_or(align, u32::from);
                return Shape::new(size.into(), align.min(most).into());
            }
            Self::Half | Self::BrainHalf => 2,
            Self::Decimal32 => 4,
            Self::Decimal64 => 8,
            Self::Decimal128 | Self::Polynomial => 16,
        };
        Shape::new(size, size.min(target.biggest_alignment.into()))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::VaList => "__builtin_va_list",
            Self::Decimal32 => "_Decimal32",
            Self::Decimal64 => "_Decimal64",
            Self::Decimal128 => "_Decimal128",
            Self::Polynomial => "__builtin_neon_poly128",
            Self::Half => "__fp16",
            Self::BrainHalf => "__bf16",
        }
    }
}

impl Types {
    /// The type that the name of `float` stands for, if this compiler has it.
    pub(crate) fn float(&self, float: FloatType, dialect: &Dialect) -> Option<FloatType> {
        let target = &self.target;
        let format = target.float_layout(float)?.format;
        let since = |version: Option<u32>| (version? <= dialect.gcc.major).then_some(float);
        match float {
            FloatType::Float16 => since(target.float16_since_gcc),
            FloatType::BFloat16 => since(target.bfloat16_since_gcc),
            FloatType::GnuFloat128 => Some(FloatType::Float128),
            FloatType::GnuFloat80 | FloatType::Ibm128 if format == target.long_double_format => {
                Some(FloatType::LongDouble)
            }
            _ => Some(float),
        }
    }

    /// The type of a typedef that gcc declares itself.
    pub(crate) fn predeclared(
        &mut self,
        name: &[u8],
        dialect: &Dialect,
        at: Location,
    ) -> Option<Type> {
        let name = str::from_utf8(name).ok()?;
        if !name.starts_with("__") {
            return self.has_neon_tuples.then(|| self.neon_tuple(name, at))?;
        }
        let arch = self.target.arch;
        let is_arm = matches!(arch, Arch::Arm | Arch::Aarch64);
        let float = FloatType::ALL.iter().copied().find(|float| float.name() == name);
        if let Some(float) = float.and_then(|float| self.float(float, dialect)) {
            return Some(float.into());
        }
        Some(match name {
            "__builtin_va_list" => Kind::Opaque(Opaque::VaList).into(),
            "__builtin_ms_va_list" if arch == Arch::X86_64 => {
                self.pointer_to(IntegerType::Char.into())
            }
            "__builtin_sysv_va_list" if arch == Arch::X86_64 && self.target.va_list.size > 8 => {
                Kind::Opaque(Opaque::VaList).into()
            }
            "__int128_t" => self.integer_holding(128, true)?.into(),
            "__uint128_t" => self.integer_holding(128, false)?.into(),
            "__ieee128" if arch == Arch::PowerPc64 => FloatType::Float128.into(),
            "__fp16" if arch == Arch::Aarch64 => Kind::Opaque(Opaque::Half).into(),
            "__bf16" if is_arm => Kind::Opaque(Opaque::BrainHalf).into(),
            _ if arch == Arch::Aarch64 => self.aarch64_neon(name, at)?,
            _ if arch == Arch::Arm => self.arm_neon(name, at)?,
            _ => return None,
        })
    }

    /// What `__attribute__((mode(NAME)))` makes of `ty`.
    pub(crate) fn in_mode(&mut self, ty: Type, mode: &str, at: Location) -> Option<Type> {
        if let Some(vector) = mode.strip_prefix('V') {
            let (lanes, mode) = vector.split_at(vector.find(|c: char| !c.is_ascii_digit())?);
            let element = self.in_mode(ty, Some(mode).filter(|mode| mode.len() == 2)?, at)?;
            let size = self.shape(element)?.size * u64::from(lanes.parse::<u16>().ok()?);
            return self.vector_of(element, size, at).ok();
        }
        let kind = match (ty.kind, self.real(ty)) {
            (Kind::Pointer(_), _) => {
                return (self.mode_width(mode)? == self.target.pointer.bits()).then_some(ty);
            }
            (_, Some(Arithmetic::Integer(integer))) => {
                let is_signed = self.format(integer).is_signed();
                Type::from(self.integer_holding(self.mode_width(mode)?, is_signed)?).kind
            }
            (_, Some(Arithmetic::Float(_))) => {
                Kind::Real(self.mode_float(mode.strip_suffix('F')?)?)
            }
            (Kind::Complex(Arithmetic::Float(_)), _) => {
                Kind::Complex(self.mode_float(mode.strip_suffix('C')?)?)
            }
            _ => return None,
        };
        Some(Type::from(kind).qualified(ty.qualifiers))
    }

    /// The width of an integer mode.
    pub(crate) fn mode_width(&self, mode: &str) -> Option<u32> {
        let target = &self.target;
        Some(match mode {
            "QI" | "byte" => 8,
            "HI" => 16,
            "SI" => 32,
            "DI" => 64,
            "TI" => target.int128.map(Layout::bits)?,
            "pointer" => target.pointer.bits(),
            "word" | "unwind_word" | "libgcc_cmp_return" | "libgcc_shift_count" => {
                match target.arch {
                    Arch::X86_64 => 64,
                    Arch::Avr => 8,
                    _ => target.pointer.bits(),
                }
            }
            _ => return None,
        })
    }

    fn mode_float(&self, letter: &str) -> Option<Arithmetic> {
        use FloatType::*;
        let is_power = self.target.arch == Arch::PowerPc64;
        let format = match letter {
            "H" => Format::BINARY16,
            "B" => Format::BFLOAT16,
            "S" => Format::BINARY32,
            "D" => Format::BINARY64,
            "X" => Format::X87,
            "T" if is_power => self.target.long_double_format,
            "I" if is_power => Format::DOUBLE_DOUBLE,
            "K" if is_power => Format::BINARY128,
            "T" => Format::BINARY128,
            _ => return None,
        };
        let has_format = |&float: &FloatType| {
            self.target.float_layout(float).is_some_and(|layout| layout.format == format)
        };
        let preferred =
            [Float, Double, LongDouble, Float16, Float128, BFloat16, GnuFloat80, Ibm128];
        preferred.into_iter().find(has_format).map(Arithmetic::Float)
    }
}
