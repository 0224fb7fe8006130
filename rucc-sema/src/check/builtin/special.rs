//! The built-in functions whose types depend on their arguments.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum Special {
    ConstantP,
    ClassifyType,
    /// `__builtin_isnan` and its like: so many arguments, of which the last is a float.
    Classify(usize),
    /// `__builtin_isless` and its like.
    CompareFloats,
    /// `__builtin_add_overflow` and its like. The `_p` forms store nothing.
    Overflow {
        stores: bool,
    },
    VaStart,
    Complex,
    Shuffle,
    ShuffleVector,
    Tgmath,
    /// Its value is its first argument.
    Identity,
    /// `__builtin_clzg`, `__builtin_stdc_bit_width` and their like.
    Bits,
    Atomic(Atomic),
    Unsupported,
}

/// The form of a `__sync_` or `__atomic_` function. Its first argument points to the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) struct Atomic {
    /// For each further parameter: `v` is a value of the object's type, `p` a pointer to one, `i` an `int`.
    pub(super) parameters: &'static str,
    /// `v` likewise, `b` for `_Bool`, or a space for `void`.
    pub(super) result: u8,
    /// Whether the object may be of any type, and not only an integer or a pointer.
    pub(super) takes_any: bool,
    pub(super) computes: bool,
    pub(super) is_variadic: bool,
}

impl Special {
    /// Those that are keywords to gcc, and so have no type in its table.
    pub(super) fn is_untyped(name: &str) -> bool {
        let stem = name.strip_prefix("__builtin_").unwrap_or_default();
        matches!(
            stem,
            "complex"
                | "shuffle"
                | "shufflevector"
                | "tgmath"
                | "assoc_barrier"
                | "call_with_static_chain"
        )
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        if let Some(atomic) = Atomic::named(name) {
            return Some(Self::Atomic(atomic));
        }
        Some(match name.strip_prefix("__builtin_")? {
            "constant_p" => Self::ConstantP,
            "classify_type" => Self::ClassifyType,
            "isnan" | "isinf" | "isinf_sign" | "isfinite" | "isnormal" | "issignaling"
            | "signbit" => Self::Classify(1),
            "fpclassify" => Self::Classify(6),
            "isless" | "isgreater" | "islessequal" | "isgreaterequal" | "islessgreater"
            | "isunordered" | "iseqsig" => Self::CompareFloats,
            "add_overflow" | "sub_overflow" | "mul_overflow" => Self::Overflow { stores: true },
            "add_overflow_p" | "sub_overflow_p" | "mul_overflow_p" => {
                Self::Overflow { stores: false }
            }
            "va_start" | "c23_va_start" | "ms_va_start" | "sysv_va_start" => Self::VaStart,
            "complex" => Self::Complex,
            "shuffle" => Self::Shuffle,
            "shufflevector" => Self::ShuffleVector,
            "tgmath" => Self::Tgmath,
            "assoc_barrier" | "speculation_safe_value" | "call_with_static_chain" => Self::Identity,
            "clzg" | "ctzg" | "clrsbg" | "ffsg" | "parityg" | "popcountg" => Self::Bits,
            stem if stem.starts_with("stdc_") => Self::Bits,
            stem if stem.starts_with("vec_") || stem == "counted_by_ref" => Self::Unsupported,
            _ => return None,
        })
    }
}

impl Atomic {
    fn named(name: &str) -> Option<Self> {
        let (is_sync, stem) = name
            .strip_prefix("__sync_")
            .map(|it| (true, it))
            .or(name.strip_prefix("__atomic_").map(|it| (false, it)))?;
        let computes = stem.contains("fetch") && !stem.ends_with(|c: char| c.is_ascii_digit());
        let (parameters, result) = match (is_sync, stem) {
            (true, _) if computes => ("v", b'v'),
            (true, "bool_compare_and_swap") => ("vv", b'b'),
            (true, "val_compare_and_swap") => ("vv", b'v'),
            (true, "lock_test_and_set") => ("v", b'v'),
            (true, "lock_release") => ("", b' '),
            (false, _) if computes => ("vi", b'v'),
            (false, "load_n") => ("i", b'v'),
            (false, "store_n") => ("vi", b' '),
            (false, "exchange_n") => ("vi", b'v'),
            (false, "compare_exchange_n") => ("pviii", b'b'),
            (false, "load" | "store") => ("pi", b' '),
            (false, "exchange") => ("ppi", b' '),
            (false, "compare_exchange") => ("ppiii", b'b'),
            _ => return None,
        };
        Some(Self {
            parameters,
            result,
            takes_any: !is_sync && !parameters.contains('v') && result != b'v',
            computes,
            is_variadic: is_sync,
        })
    }
}
