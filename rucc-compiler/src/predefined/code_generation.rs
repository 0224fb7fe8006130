//! What the flags behind the predefined macros also mean for layout and constant folding.

use rucc_lex::Dialect;
use rucc_target::{Family, FloatType, Target, X86Feature};

use super::flags::CompilerFlags;
use super::math::EvalMethod;
use super::setting::Setting;

/// The facts about types and arithmetic that follow from the target and the flags together.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CodeGeneration {
    /// `__BIGGEST_ALIGNMENT__`, which grows with the processor's vectors.
    pub biggest_alignment: u32,
    /// Whether there are MMX registers, without which x86 holds a small vector as an integer.
    pub has_mmx: bool,
    /// Narrower floating types are computed in this one, until a cast rounds them.
    pub least_float: Option<FloatType>,
    /// `FLT_EVAL_METHOD`, which clang works out at each use.
    pub eval_method: &'static str,
    /// `-fsingle-precision-constant`: a floating constant without a suffix is a `float`.
    pub single_precision_constants: bool,
}

impl CodeGeneration {
    /// What a compiler with these flags would make of types and arithmetic.
    pub fn new(target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> Self {
        if let (Family::Clang, Some(processor)) = (target.family(), target.processor()) {
            let uses_x87 = target.arch.is_x86() && !processor.has("__SSE__");
            return Self {
                biggest_alignment: target.biggest_alignment,
                has_mmx: processor.has("__MMX__"),
                least_float: Some(FloatType::Float).filter(|_| {
                    !processor.has("__AVX512FP16__")
                        && !processor.has("__ARM_FEATURE_FP16_SCALAR_ARITHMETIC")
                }),
                eval_method: if uses_x87 { "2" } else { "0" },
                single_precision_constants: false,
            };
        }
        let Setting { math, abilities, .. } = Setting::new(target, dialect, flags);
        Self {
            biggest_alignment: abilities.biggest_alignment(target),
            has_mmx: abilities.x86_features.contains(X86Feature::Mmx),
            least_float: match abilities.eval_method {
                EvalMethod::Float16 => None,
                EvalMethod::Double if math.standard_precision => Some(FloatType::Double),
                EvalMethod::LongDouble if math.standard_precision => Some(FloatType::LongDouble),
                _ => Some(FloatType::Float),
            },
            eval_method: abilities.eval_method.value(math.permits_float16_method),
            single_precision_constants: math.single_precision_constants,
        }
    }
}
