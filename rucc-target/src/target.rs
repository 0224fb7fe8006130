//! The record of one target, and the facts that follow from its fields.

use std::num::NonZeroU32;

use rucc_base::Format;

use crate::cpu::{CodeModel, Cpu};
use crate::execution::ExecutionCharsets;
use crate::platform::{
    Arch, BitFieldRules, ByteOrder, Family, Folders, Libc, Os, Variant, Version,
};
use crate::processor::Processor;
use crate::scalar::{BitInt, FloatLayout, FloatType, IntRank, IntType, Layout};
use crate::triple::Triple;

/// Everything that C code can observe about the machine it is compiled for.
///
/// A target is a value: the record of a triple, with flags such as `-fshort-wchar` applied. Change
/// it with [`Self::apply_flag`], which keeps the fields in agreement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    pub(crate) triple: &'static str,
    pub(crate) parts: Triple,
    /// Whether the version in `parts` was spelled in the triple, so that no flag changes it.
    pub(crate) is_version_fixed: bool,
    pub(crate) family: Family,
    /// The instruction set.
    pub arch: Arch,
    /// The processor and its extensions.
    #[doc(hidden)]
    pub cpu: Cpu,
    /// The choice of `-mcmodel=`, if there was one.
    pub code_model: Option<CodeModel>,
    /// The operating system.
    pub os: Os,
    /// The C library.
    pub libc: Libc,
    /// Where its compiler and headers are installed.
    pub folders: Folders,
    /// The order of a number's bytes in memory.
    pub byte_order: ByteOrder,

    /// Whether plain `char` is signed. It has eight bits everywhere, as has `_Bool`.
    pub char_is_signed: bool,

    /// The layout of `short`.
    pub short: Layout,
    /// The layout of `int`.
    pub int: Layout,
    /// The layout of `long`.
    pub long: Layout,
    /// The layout of `long long`.
    pub long_long: Layout,
    /// The layout of `__int128`, where it exists.
    pub int128: Option<Layout>,
    /// The rules for `_BitInt`, where it exists.
    pub bit_int: Option<BitInt>,
    /// The layout of a pointer.
    pub pointer: Layout,
    /// The layout of `va_list`.
    pub va_list: Layout,
    /// The alignment that a bare `__attribute__((aligned))` asks for.
    pub biggest_alignment: u32,
    /// The most that a vector type is aligned to.
    pub max_vector_alignment: u32,
    /// The value of `__alignof__` for a function type.
    pub function_alignment: u32,
    /// Whether gcc keeps every load and store aligned.
    pub strict_alignment: bool,
    /// Whether every struct is packed, as under `-fpack-struct`.
    pub packs_structs: bool,
    /// The most that a member is aligned to, as under `-fpack-struct=N`.
    pub max_member_alignment: Option<NonZeroU32>,
    /// Whether a member without a name may be any struct or union, as under `-fms-extensions`.
    pub ms_extensions: bool,
    /// How bit-fields are laid out.
    pub bit_fields: BitFieldRules,
    /// Whether an enum takes the smallest type that holds its values, as under `-fshort-enums`.
    pub short_enums: bool,

    /// The encodings of literals.
    pub charsets: ExecutionCharsets,
    /// The width of `wchar_t` in bits: 16 or 32.
    pub wchar_width: u32,
    /// Whether `wchar_t` is signed.
    pub wchar_is_signed: bool,
    /// Whether a 32-bit `wchar_t` is `long` even though `int` would do.
    pub(crate) wchar_is_long: bool,
    /// The type behind `wint_t`.
    pub wint_type: IntType,
    /// The rank of `size_t`, `ptrdiff_t`, `intptr_t` and `uintptr_t`.
    pub size_rank: IntRank,
    /// The rank of `intmax_t`.
    pub intmax_rank: IntRank,
    pub(crate) sig_atomic_rank: IntRank,
    /// The ranks of `int8_t` to `int64_t`, which the `int_leastN_t` types share.
    pub exact_ranks: [IntRank; 4],
    /// The ranks of `int_fast8_t` to `int_fast64_t`.
    pub fast_ranks: [IntRank; 4],

    /// The layout of `float`, which is binary32 everywhere.
    pub float: Layout,
    /// The layout of `double`.
    pub double: Layout,
    /// The format of `double`.
    pub double_format: Format,
    /// The layout of `long double`.
    pub long_double: Layout,
    /// The format of `long double`.
    pub long_double_format: Format,
    /// The layout of `_Float128`, where it exists.
    pub float128: Option<Layout>,
    /// The layout of the x87's extended type, on x86.
    pub float80: Option<Layout>,
    /// The first major version of gcc that has `_Float16` here, if any does; zero for all.
    pub float16_since_gcc: Option<u32>,
    /// The first major version of gcc that has arithmetic on `__bf16` and the `bf16` suffix here,
    /// if any does; zero for all.
    pub bfloat16_since_gcc: Option<u32>,
    /// Whether `__float128` is a name of the binary128 type.
    pub has_gnu_float128: bool,
    /// Whether `_Decimal32`, `_Decimal64` and `_Decimal128` exist.
    pub has_decimal_floats: bool,
    /// The type of a literal with the suffix `q`, where that is allowed.
    pub q_suffix: Option<FloatType>,
}

impl Target {
    /// How it stores decimal floats, if it has them.
    pub fn decimal_encoding(&self) -> Option<rucc_base::DecimalEncoding> {
        self.has_decimal_floats.then_some(match self.arch {
            Arch::PowerPc64 | Arch::S390x => rucc_base::DecimalEncoding::Dpd,
            _ => rucc_base::DecimalEncoding::Bid,
        })
    }

    /// The name of the triple that this target was made from, as `--print-targets` spells it. It has neither
    /// the [version](Self::version) nor what flags have changed.
    pub fn triple(&self) -> &'static str {
        self.triple
    }

    /// The compiler whose types these are.
    pub fn family(&self) -> Family {
        self.family
    }

    /// The subfolder of gcc's libraries and C++ headers that the flags select, such as `32` or
    /// `thumb/v7-m/nofp`.
    pub fn multilib(&self) -> Option<&'static str> {
        let of_processor =
            self.processor().and_then(|it| it.value(":multilib")).filter(|&it| it != ".");
        of_processor.filter(|_| self.os == Os::BareMetal).or(self.folders.multilib)
    }

    /// The processor, unless it is gcc's x86.
    pub fn processor(&self) -> Option<&Processor> {
        match &self.cpu {
            Cpu::Measured(processor) => Some(processor),
            _ => None,
        }
    }

    /// What the triple says beyond the processor, the system and the C library.
    pub fn variant(&self) -> Variant {
        self.parts.variant
    }

    /// The version of the system, of Android's interface or of Microsoft's compiler, if one was given.
    pub fn version(&self) -> Option<Version> {
        self.parts.version
    }

    /// The triple in clang's normal form, without a version.
    pub fn canonical_triple(&self) -> String {
        self.parts.canonical()
    }

    /// The layout of the integer types of this rank.
    pub fn int_layout(&self, rank: IntRank) -> Layout {
        match rank {
            IntRank::Char => Layout::natural(1),
            IntRank::Short => self.short,
            IntRank::Int => self.int,
            IntRank::Long => self.long,
            IntRank::LongLong => self.long_long,
        }
    }

    /// The width in bits of the integer types of this rank.
    pub fn int_width(&self, rank: IntRank) -> u32 {
        self.int_layout(rank).bits()
    }

    /// The type that has the range of plain `char`.
    pub fn char_type(&self) -> IntType {
        IntType { rank: IntRank::Char, is_signed: self.char_is_signed }
    }

    /// The type behind `wchar_t`, which follows from its width and signedness.
    pub fn wchar_type(&self) -> IntType {
        let rank = match self.wchar_width {
            ..=8 => IntRank::Char,
            9..=16 if self.wchar_is_signed => self.exact_ranks[1],
            9..=16 => IntRank::Short,
            _ if self.wchar_is_long || self.int.size < 4 => IntRank::Long,
            _ => IntRank::Int,
        };
        IntType { rank, is_signed: self.wchar_is_signed }
    }

    /// The type behind `char16_t`.
    pub fn char16_type(&self) -> IntType {
        self.exact_ranks[1].unsigned()
    }

    /// The type behind `char32_t`.
    pub fn char32_type(&self) -> IntType {
        self.exact_ranks[2].unsigned()
    }

    /// The type behind `size_t`.
    pub fn size_type(&self) -> IntType {
        self.size_rank.unsigned()
    }

    /// The type behind `ptrdiff_t`.
    pub fn ptrdiff_type(&self) -> IntType {
        self.size_rank.signed()
    }

    /// The type behind `sig_atomic_t`.
    pub fn sig_atomic_type(&self) -> IntType {
        match (self.sig_atomic_rank, self.family) {
            (IntRank::Char, Family::Gcc) => self.char_type(),
            (rank, _) => rank.signed(),
        }
    }

    /// The type of a literal with the suffix `w`, where that is allowed.
    pub fn w_suffix(&self) -> Option<FloatType> {
        let is_long_double = self.long_double_format == Format::X87;
        self.float80
            .map(|_| if is_long_double { FloatType::LongDouble } else { FloatType::GnuFloat80 })
    }

    /// How a floating type is represented, if some version of the compiler has it here.
    pub fn float_layout(&self, float_type: FloatType) -> Option<FloatLayout> {
        let float80 = self.float80.map(|layout| (Format::X87, layout));
        let float128 = self.float128.map(|layout| (Format::BINARY128, layout));
        let half = Layout::new(2, self.short.align);
        let (format, layout) = match float_type {
            FloatType::Float | FloatType::Float32 => (Format::BINARY32, self.float),
            FloatType::Double => (self.double_format, self.double),
            FloatType::LongDouble => (self.long_double_format, self.long_double),
            FloatType::Float16 => self.float16_since_gcc.map(|_| (Format::BINARY16, half))?,
            FloatType::BFloat16 => self.bfloat16_since_gcc.map(|_| (Format::BFLOAT16, half))?,
            FloatType::Float64 | FloatType::Float32x => (self.double_format == Format::BINARY64)
                .then_some((Format::BINARY64, self.double))?,
            FloatType::Float128 => float128?,
            FloatType::Float64x => {
                float80.filter(|_| self.long_double_format == Format::X87).or(float128)?
            }
            FloatType::GnuFloat80 => float80?,
            FloatType::GnuFloat128 => float128.filter(|_| self.has_gnu_float128)?,
            FloatType::Ibm128 => matches!(self.arch, Arch::PowerPc | Arch::PowerPc64)
                .then_some((Format::DOUBLE_DOUBLE, Layout::natural(16)))?,
        };
        Some(FloatLayout { format, layout })
    }

    /// Leaves nothing wider than `double`.
    pub(crate) fn drop_wide_floats(&mut self) {
        (self.long_double, self.long_double_format) = (self.double, self.double_format);
        (self.float128, self.float80) = (None, None);
        (self.has_gnu_float128, self.q_suffix) = (false, None);
    }

    /// The layout of `_BitInt(width)`, if the target has a type that wide.
    pub fn bit_int_layout(&self, width: u32) -> Option<Layout> {
        let BitInt { limb, .. } = self.bit_int.filter(|rules| width <= rules.max_width)?;
        let standard = IntRank::ALL.into_iter().find(|&rank| self.int_width(rank) >= width);
        Some(match standard {
            Some(rank) if self.family == Family::Clang => {
                Layout::new(self.int_layout(rank).size, self.int_layout(rank).align)
            }
            Some(rank) => self.int_layout(rank),
            None => Layout { size: width.div_ceil(limb.bits()) * limb.size, ..limb },
        })
    }
}
