//! The built-in functions whose types depend on their arguments.

/// The rule by which a call of one is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum SpecialBuiltin {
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
    CountedBy,
    Atomic(AtomicForm),
    /// One of clang's, with the least number of its arguments.
    Derived(DerivedResult, usize),
    Unsupported,
}

/// How the type of a call follows from that of its first argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum DerivedResult {
    Same,
    /// The same, which is a number or a vector.
    Elementwise,
    Element,
    Pointee,
    /// `_Bool`.
    Truth,
    /// `void`.
    Nothing,
}

/// The form of a `__sync_` or `__atomic_` function. Its first argument points to the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct AtomicForm {
    /// For each further parameter: `v` is a value of the object's type, `p` a pointer to one, `i` an `int`.
    parameters: &'static str,
    /// `v` likewise, `b` for `_Bool`, or a space for `void`.
    result: u8,
    /// Whether the object may be of any type, and not only an integer or a pointer.
    takes_any: bool,
    computes: bool,
    is_variadic: bool,
}

impl SpecialBuiltin {
    /// Those that are keywords to gcc, and so have no type in its table.
    pub fn is_untyped(name: &str) -> bool {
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

    /// clang's intrinsics for scalable vectors and for MVE, which its table does not list.
    pub fn is_left_out(name: &str) -> bool {
        let stem = name.strip_prefix("__builtin_").unwrap_or_default();
        ["sve_", "sme_", "rvv_", "arm_mve_", "arm_cde_"].iter().any(|it| stem.starts_with(it))
    }

    /// The rule of a function, where types may be derived from arguments. Where it `lacks_type`, its declaration says nothing of its result.
    pub fn with_derived(name: &str, lacks_type: bool) -> Option<Self> {
        let (form, least) = match name.strip_prefix("__builtin_").unwrap_or(name) {
            "elementwise_fma" | "elementwise_fshl" | "elementwise_fshr" => {
                (DerivedResult::Elementwise, 3)
            }
            stem if stem.starts_with("elementwise_") => (DerivedResult::Elementwise, 1),
            stem if stem.starts_with("reduce_") => (DerivedResult::Element, 1),
            "nondeterministic_value"
            | "preserve_access_index"
            | "__arithmetic_fence"
            | "launder"
            | "bswapg"
            | "arm_ldg" => (DerivedResult::Same, 1),
            "annotation" | "align_up" | "align_down" | "arm_irg" | "arm_addg" => {
                (DerivedResult::Same, 2)
            }
            stem if stem.starts_with("ptrauth_")
                && ["strip", "auth", "sign_un", "sign_con"]
                    .iter()
                    .any(|it| stem[8..].starts_with(it)) =>
            {
                (DerivedResult::Same, 2)
            }
            "vsx_xxpermdi" | "vsx_xxsldwi" => (DerivedResult::Same, 3),
            "is_aligned" => (DerivedResult::Truth, 2),
            "nontemporal_load" | "arm_ldrex" | "arm_ldaex" => (DerivedResult::Pointee, 1),
            "nontemporal_store" | "dump_struct" => (DerivedResult::Nothing, 2),
            "__atomic_clear" => (DerivedResult::Nothing, 2),
            "addressof" | "function_start" => return Some(Self::Unsupported),
            "va_start" | "__va_start" if !name.starts_with("__builtin_") => {
                return Some(Self::VaStart);
            }
            _ => return Self::named(name).or(lacks_type.then_some(Self::Unsupported)),
        };
        Some(Self::Derived(form, least))
    }

    pub fn named(name: &str) -> Option<Self> {
        if let Some(atomic) = AtomicForm::named(name) {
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
            "counted_by_ref" => Self::CountedBy,
            stem if stem.starts_with("vec_") => Self::Unsupported,
            _ => return None,
        })
    }
}

impl AtomicForm {
    pub fn parameters(&self) -> &'static str {
        self.parameters
    }

    pub fn result(&self) -> u8 {
        self.result
    }

    pub fn takes_any(&self) -> bool {
        self.takes_any
    }

    pub fn computes(&self) -> bool {
        self.computes
    }

    pub fn is_variadic(&self) -> bool {
        self.is_variadic
    }

    /// clang's for `<stdatomic.h>`, which take values of any type.
    fn of_c11(stem: &str) -> Option<Self> {
        let (parameters, result) = match stem {
            "init" => ("v", b' '),
            "load" => ("i", b'v'),
            "store" => ("vi", b' '),
            "compare_exchange_strong" | "compare_exchange_weak" => ("pvii", b'b'),
            _ if stem == "exchange" || stem.starts_with("fetch_") => ("vi", b'v'),
            _ => return None,
        };
        let computes = stem.starts_with("fetch_");
        Some(Self { parameters, result, takes_any: true, computes, is_variadic: false })
    }

    fn named(name: &str) -> Option<Self> {
        if let Some(stem) = name.strip_prefix("__c11_atomic_") {
            return Self::of_c11(stem);
        } else if let Some(stem) = name.strip_prefix("__scoped_atomic_") {
            // They take one more argument, the scope.
            return Some(Self { is_variadic: true, ..Self::named(&format!("__atomic_{stem}"))? });
        }
        let (is_sync, stem) = name
            .strip_prefix("__sync_")
            .map(|it| (true, it))
            .or(name.strip_prefix("__atomic_").map(|it| (false, it)))?;
        let stem = if is_sync && stem == "swap" { "lock_test_and_set" } else { stem };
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

/// Whether the built-in function `name` does not return, though no attribute says so.
pub fn builtin_never_returns(name: &str) -> bool {
    matches!(
        name.strip_prefix("__builtin_").unwrap_or(name),
        "_Exit"
            | "_exit"
            | "abort"
            | "eh_return"
            | "exit"
            | "longjmp"
            | "return"
            | "trap"
            | "unreachable"
            | "verbose_trap"
    )
}
