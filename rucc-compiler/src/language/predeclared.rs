//! The types that a compiler knows without a declaration.

use rucc_lex::literal::IntegerType;
use rucc_target::{Arch, FloatType, Target};

use super::behaviour::Behaviour;
use super::conduct::Conduct;
use super::extended::{ExtendedType, Number, Predeclared};
use super::neon;
use crate::features::predeclared_scalar;

/// How the names of clang's scalable vectors, matrices and references start.
const OPAQUE: [&str; 6] = ["__SV", "__clang_sv", "__rvv_", "__vector_", "__dmr", "__externref_t"];

impl Conduct {
    /// The type that the name of `float` stands for, if the compiler has it.
    pub fn float_named(&self, float: FloatType, target: &Target) -> Option<FloatType> {
        let format = target.float_layout(float)?.format;
        let since = |version: Option<u32>| (version? <= self.dialect.gcc.major).then_some(float);
        match float {
            FloatType::Float128 if self.does(Behaviour::SizedFloatsAreNames) => {
                Some(FloatType::GnuFloat128)
            }
            _ if self.does(Behaviour::SizedFloatsAreNames) => Some(float),
            FloatType::Float16 => since(target.float16_since_gcc),
            FloatType::BFloat16 => since(target.bfloat16_since_gcc),
            FloatType::GnuFloat128 => Some(FloatType::Float128),
            FloatType::GnuFloat80 | FloatType::Ibm128 if format == target.long_double_format => {
                Some(FloatType::LongDouble)
            }
            _ => Some(float),
        }
    }

    /// What the typedef `name` is. The caller knows when a name without `__` can be one.
    pub fn predeclared(&self, name: &str, target: &Target) -> Option<Predeclared> {
        let (arch, is_clang) = (target.arch, self.dialect.clang().is_some());
        let is_arm = matches!(arch, Arch::Arm | Arch::Aarch64);
        let float = FloatType::ALL.iter().copied().find(|float| float.name() == name);
        let float = float.and_then(|it| self.float_named(it, target));
        let number = match name {
            _ if float.is_some() => Number::Float(float?),
            "__builtin_va_list" => return Some(Predeclared::VaList),
            "__builtin_ms_va_list" if arch == Arch::X86_64 || is_clang && arch == Arch::Aarch64 => {
                return Some(Predeclared::Text);
            }
            "__builtin_sysv_va_list" if arch == Arch::X86_64 && target.va_list.size > 8 => {
                return Some(Predeclared::VaList);
            }
            "size_t" if is_clang => Number::Integer(IntegerType::Standard(target.size_type())),
            "__wchar_t" if self.does(Behaviour::WindowsKeywords) => {
                Number::Integer(IntegerType::Standard(target.wchar_type()))
            }
            "__int24" | "__uint24" if arch == Arch::Avr && !is_clang => {
                Number::Integer(IntegerType::Int24 { is_signed: name == "__int24" })
            }
            "__int128_t" | "__uint128_t" => {
                Number::Holding { bits: 128, is_signed: name == "__int128_t" }
            }
            "__ieee128" if arch == Arch::PowerPc64 => {
                Number::Float(self.float_named(FloatType::Float128, target)?)
            }
            "__fp16" if is_clang || arch == Arch::Aarch64 => Number::Extended(ExtendedType::Half),
            "__bf16" if is_arm => Number::Extended(ExtendedType::BrainHalf),
            "__mfp8" if is_clang && arch == Arch::Aarch64 => Number::Extended(ExtendedType::Modal8),
            _ if is_clang && OPAQUE.iter().any(|it| name.starts_with(it)) => {
                return Some(Predeclared::Opaque);
            }
            _ if is_arm => {
                let measured =
                    || predeclared_scalar(name.as_bytes(), target).map(Predeclared::Measured);
                return neon::named(name, arch).or_else(measured);
            }
            _ => return None,
        };
        Some(Predeclared::Number(number))
    }
}
