//! `-ffast-math` and its parts.
//!
//! Some of these flags set several others, a flag cancels an earlier opposite as if that had never
//! been given, and `-Ofast` acts before them all. So they are kept in order and replayed.

use rucc_lex::Dialect;

use super::optimization::Optimization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Switch {
    Fast,
    Unsafe,
    Errno,
    FiniteOnly,
    Reciprocal,
    Associative,
    SignedZeros,
    Trapping,
    Rounding,
    SignalingNans,
    SinglePrecisionConstants,
    LimitedComplexRange,
    FortranComplexRules,
    Precision(ExcessPrecision),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ExcessPrecision {
    Fast,
    Standard,
    Float16,
}

/// The flags about floating-point arithmetic, as they were given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct MathFlags {
    switches: Vec<(Switch, bool)>,

    contracts_across_statements: bool,
    permits_float16_method: Option<bool>,
}

/// What the flags amount to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct MathRules {
    pub(super) is_unsafe: bool,
    pub(super) no_errno: bool,
    pub(super) finite_only: bool,
    pub(super) reciprocal: bool,
    pub(super) associative: bool,
    pub(super) no_signed_zeros: bool,
    pub(super) no_trapping: bool,
    pub(super) rounding: bool,
    pub(super) signaling_nans: bool,
    pub(super) has_full_complex_range: bool,
    /// Whether excess precision follows the standard, and not whatever is fastest.
    pub(super) standard_precision: bool,
    /// Whether `FLT_EVAL_METHOD` may be 16, which ISO C did not allow before C23.
    pub(super) permits_float16_method: bool,
    pub(super) is_fast: bool,
    pub(super) single_precision_constants: bool,
    contracts_across_statements: bool,
    is_iso: bool,
}

/// The precision in which a processor computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EvalMethod {
    /// Each type in its own precision, `_Float16` included.
    Float16,
    /// Each type in its own precision, and `_Float16` as `float`.
    Float,
    Double,
    LongDouble,
    Unpredictable,
}

impl EvalMethod {
    /// The value of `FLT_EVAL_METHOD`.
    pub(super) fn value(self, permits_float16: bool) -> &'static str {
        match self {
            Self::Float16 if permits_float16 => "16",
            Self::Float16 | Self::Float => "0",
            Self::Double => "1",
            Self::LongDouble => "2",
            Self::Unpredictable => "-1",
        }
    }
}

impl MathFlags {
    /// Takes `-f{name}` or `-fno-{name}`, and tells whether it is one of these flags.
    pub(super) fn apply(&mut self, name: &str, on: bool) -> bool {
        let switch = match name {
            "fast-math" => Switch::Fast,
            "unsafe-math-optimizations" => Switch::Unsafe,
            "math-errno" => Switch::Errno,
            "finite-math-only" => Switch::FiniteOnly,
            "reciprocal-math" => Switch::Reciprocal,
            "associative-math" => Switch::Associative,
            "signed-zeros" => Switch::SignedZeros,
            "trapping-math" => Switch::Trapping,
            "rounding-math" => Switch::Rounding,
            "signaling-nans" => Switch::SignalingNans,
            "single-precision-constant" => Switch::SinglePrecisionConstants,
            "cx-limited-range" => Switch::LimitedComplexRange,
            "cx-fortran-rules" => Switch::FortranComplexRules,
            "excess-precision=fast" => Switch::Precision(ExcessPrecision::Fast),
            "excess-precision=standard" => Switch::Precision(ExcessPrecision::Standard),
            "excess-precision=16" => Switch::Precision(ExcessPrecision::Float16),
            _ => return self.apply_choice(name),
        };
        let is_complex =
            |switch| matches!(switch, Switch::LimitedComplexRange | Switch::FortranComplexRules);
        self.switches.retain(|&(earlier, _)| {
            earlier != switch && !(is_complex(earlier) && is_complex(switch))
        });
        self.switches.push((switch, on));
        true
    }

    fn apply_choice(&mut self, flag: &str) -> bool {
        match flag.split_once('=') {
            Some(("fp-contract", value)) => self.contracts_across_statements = value == "fast",
            Some(("permitted-flt-eval-methods", value)) => {
                self.permits_float16_method = Some(value != "c11")
            }
            _ => return false,
        }
        true
    }

    pub(super) fn resolve(&self, optimization: Optimization, dialect: &Dialect) -> MathRules {
        let mut rules = MathRules::default();
        let (mut precision, mut limited_range, mut fortran_rules) = (None, false, false);
        let implied = (optimization == Optimization::Fast).then_some((Switch::Fast, true));
        for (switch, on) in implied.into_iter().chain(self.switches.iter().copied()) {
            match switch {
                Switch::Fast => {
                    rules.set_unsafe(on);
                    (rules.finite_only, rules.no_errno) = (on, on);
                    if on {
                        (rules.signaling_nans, rules.rounding) = (false, false);
                        (precision, limited_range) = (Some(ExcessPrecision::Fast), true);
                    }
                }
                Switch::Unsafe => rules.set_unsafe(on),
                Switch::Errno => rules.no_errno = !on,
                Switch::FiniteOnly => rules.finite_only = on,
                Switch::Reciprocal => rules.reciprocal = on,
                Switch::Associative => rules.associative = on,
                Switch::SignedZeros => rules.no_signed_zeros = !on,
                Switch::Trapping => rules.no_trapping = !on,
                Switch::Rounding => rules.rounding = on,
                Switch::SignalingNans => rules.signaling_nans = on,
                Switch::SinglePrecisionConstants => rules.single_precision_constants = on,
                Switch::LimitedComplexRange => limited_range = on,
                Switch::FortranComplexRules => fortran_rules = on,
                Switch::Precision(choice) => precision = Some(choice),
            }
        }
        rules.no_trapping &= !rules.signaling_nans;
        rules.associative &= rules.no_trapping && rules.no_signed_zeros;
        rules.has_full_complex_range = !limited_range && !fortran_rules;
        rules.contracts_across_statements = self.contracts_across_statements;
        // C++ learned the standard's excess precision in gcc 13.
        let is_standard = !dialect.gnu && (!dialect.is_cxx() || dialect.gcc.major >= 13);
        let default = if is_standard { ExcessPrecision::Standard } else { ExcessPrecision::Fast };
        let precision = precision.unwrap_or(default);
        rules.standard_precision = precision == ExcessPrecision::Standard;
        rules.permits_float16_method =
            self.permits_float16_method.unwrap_or(dialect.gnu && !dialect.is_cxx());
        rules.is_iso = !dialect.gnu && !dialect.is_cxx();
        rules.is_fast = precision == ExcessPrecision::Fast
            && rules.is_unsafe
            && rules.no_trapping
            && rules.finite_only
            && rules.no_signed_zeros
            && rules.no_errno;
        rules
    }
}

impl MathRules {
    fn set_unsafe(&mut self, on: bool) {
        (self.is_unsafe, self.reciprocal, self.associative) = (on, on, on);
        (self.no_trapping, self.no_signed_zeros) = (on, on);
    }

    /// Whether arithmetic under these rules conforms to IEC 60559.
    pub(super) fn conforms(&self, method: EvalMethod) -> bool {
        let is_unpredictable = match method {
            EvalMethod::LongDouble => !self.standard_precision,
            _ => method == EvalMethod::Unpredictable,
        };
        let breaks_iso = self.is_iso && (self.contracts_across_statements || is_unpredictable);
        let changes_values =
            self.is_unsafe || self.associative || self.reciprocal || self.finite_only;
        !(breaks_iso || changes_values || self.no_signed_zeros || self.single_precision_constants)
    }
}
