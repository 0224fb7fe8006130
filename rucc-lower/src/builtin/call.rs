//! From the name of a built-in function to what it does.

use rucc_ast::{BinaryOperator, DeclId, ExprId, ExprKind, TranslationUnit, Type, Value};
use rucc_compiler::{CompilerFlags, builtin_function};

use super::atomic::{Atomic, operator_named};
use super::operand::Operand::{self, Number};

/// A function of the bits of an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BitOperation {
    /// `clz`. A second argument is the result for zero.
    LeadingZeros,
    /// `ctz`, likewise.
    TrailingZeros,
    /// `clrsb`: how many bits after the sign are copies of it.
    RedundantSigns,
    /// `ffs`: one more than the index of the lowest one, or zero.
    FirstSet,
    /// `popcount`.
    Ones,
    /// `parity`.
    Parity,
    /// `bswap`.
    SwapBytes,
}

/// What a built-in function does. All its widths and spellings are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Builtin {
    /// `va_start`, with the address of the list.
    VaStart(Operand),
    /// `va_end`, likewise.
    VaEnd(Operand),
    /// `va_copy`, with the addresses of the new list and of the old.
    VaCopy(Operand, Operand),
    /// Takes as many bytes as its argument says from the stack, with this alignment.
    Alloca(u64),
    /// It gives its first argument, or nothing. The rest is a hint, as for `__builtin_expect` or `__builtin_prefetch`.
    Hint,
    /// It gives this number and evaluates nothing, as `__builtin_constant_p` does without an optimiser.
    Constant(i8),
    /// `__builtin_unreachable`.
    Unreachable,
    /// `__builtin_trap`.
    Trap,
    /// A function of the bits of its first argument.
    Bits(BitOperation),
    /// Tells whether the exact result of the operator does not fit. The third argument points to where that goes, or else
    /// has the type that it must fit.
    Overflow(BinaryOperator),
    /// Gives one of these if its last argument is a NaN, plus infinity, minus infinity, normal, subnormal or zero.
    Classify([Operand; 6]),
    /// Gives one of these if its first argument is less than its second, equal, greater or unordered. It raises nothing.
    Compare([bool; 4]),
    /// `signbit`.
    SignBit,
    /// `fabs`.
    Magnitude,
    /// `copysign`.
    CopySign,
    /// Makes a complex number of two parts.
    Complex,
    /// `__builtin_frame_address`.
    FrameAddress,
    /// `__builtin_return_address`.
    ReturnAddress,
    /// An atomic access.
    Atomic(Atomic),
    /// A fence between threads, or against a signal.
    Fence,
    /// Any other, such as a processor's intrinsic. There is no function to call in its place.
    Other,
}

/// A call that the compiler must carry out itself.
///
/// ```
/// use rucc::ast::Node;
/// use rucc_lower::{BitOperation, Builtin, BuiltinCall};
///
/// let text = "int f(char *p) { return __builtin_ctzll(__builtin_strlen(p)); }";
/// let unit = rucc::Session::default().with_buffer("a.c", text).parse(["--target=avr"], "a.c")?;
/// let calls = unit.descendants(unit.declarations()[0]).filter_map(|node| match node {
///     Node::Expr(it) => BuiltinCall::of(&unit, it),
///     _ => None,
/// });
///
/// // The other is a call of the library's `strlen`.
/// let [call] = calls.collect::<Vec<_>>()[..] else { panic!() };
/// assert_eq!(call.builtin(), Builtin::Bits(BitOperation::TrailingZeros));
/// assert_eq!(unit.type_name(call.parameters().next().unwrap()), "unsigned long long");
/// # Ok::<(), rucc::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BuiltinCall<'u> {
    unit: &'u TranslationUnit,
    builtin: Builtin,
    function: DeclId,
    arguments: &'u [ExprId],
    result: Type,
}

impl<'u> BuiltinCall<'u> {
    /// `None` unless `call` is one. A call of `__builtin_memcpy` is an ordinary one, to the symbol `memcpy`.
    ///
    /// Ask the tree for the call's [value](rucc_ast::Tree::value) first: some, such as `__builtin_inf`, have only that.
    pub fn of(unit: &'u TranslationUnit, call: ExprId) -> Option<Self> {
        let ExprKind::Call { callee, arguments } = unit[call].kind() else { return None };
        let function = unit.function_named(callee).filter(|&it| unit[it].is_builtin())?;
        let name = str::from_utf8(unit.spelling(unit[function].name()?)).ok()?;
        let (arguments, stem) = (&unit[arguments], name.strip_prefix("__builtin_"));
        let builtin = match stem.or((name == "alloca").then_some(name)) {
            Some(stem) => named(unit, stem, arguments),
            None if !name.starts_with("__")
                || !unit[function].is_implicit()
                    && !name.starts_with("__sync_")
                    && !name.starts_with("__atomic_") =>
            {
                return None;
            }
            None if name.ends_with("_fence") || name == "__sync_synchronize" => {
                Some(Builtin::Fence)
            }
            None => Atomic::named(unit, name, arguments).map(Builtin::Atomic),
        };
        let builtin = builtin
            .or_else(|| (!is_in_library(unit, stem.unwrap_or(name))).then_some(Builtin::Other))?;
        Some(Self { unit, builtin, function, arguments, result: unit[call].ty() })
    }

    /// What it does.
    pub fn builtin(&self) -> Builtin {
        self.builtin
    }

    /// The function, which has the name that is written.
    pub fn function(&self) -> DeclId {
        self.function
    }

    /// Its arguments.
    pub fn arguments(&self) -> &'u [ExprId] {
        self.arguments
    }

    /// The types that it takes here. The declaration of a generic one does not show them.
    pub fn parameters(&self) -> impl Iterator<Item = Type> {
        self.arguments.iter().map(|&it| self.unit[it].ty())
    }

    /// The type that it gives here.
    pub fn result(&self) -> Type {
        self.result
    }
}

/// Whether a library has a function `name`, whatever the flags say of taking it for a built-in one.
fn is_in_library(unit: &TranslationUnit, name: &str) -> bool {
    let mut dialect = unit.dialect();
    dialect.gnu = true;
    let function = builtin_function(
        name.as_bytes(),
        unit.types().target(),
        &dialect,
        &CompilerFlags::default(),
    );
    name == "__atomic_is_lock_free"
        || name.ends_with("_chk")
        || !name.starts_with("__sync_")
            && !name.starts_with("__atomic_")
            && function.is_some_and(|it| it.is_library_name())
}

fn named(unit: &TranslationUnit, stem: &str, arguments: &[ExprId]) -> Option<Builtin> {
    use Builtin::*;
    let list = |index: usize| arguments.get(index).map(|&it| Operand::va_list(unit, it));
    let second = || {
        if let Value::Integer(it) = unit.value(*arguments.get(1)?)? { it.to_u128() } else { None }
    };
    let classes = |answers: [i8; 6]| Classify(answers.map(Number));
    // The endings that only choose a type.
    let is = |name: &str, endings: &str| {
        stem.strip_prefix(name)
            .is_some_and(|rest| rest.is_empty() || endings.split(' ').any(|it| it == rest))
    };
    let (is_integer, is_float) =
        (|name| is(name, "l ll imax g"), |name| is(name, "f l q f16 f32 f64 f128 f32x f64x"));
    Some(match stem {
        "va_start" | "c23_va_start" => VaStart(list(0)?),
        "va_end" => VaEnd(list(0)?),
        "va_copy" => VaCopy(list(0)?, list(1)?),
        "alloca" => Alloca(unit.types().target().biggest_alignment.into()),
        "alloca_with_align" | "alloca_with_align_and_max" => Alloca(second()? as u64 / 8),
        "expect"
        | "expect_with_probability"
        | "assume_aligned"
        | "prefetch"
        | "assoc_barrier"
        | "unpredictable" => Hint,
        "constant_p" | "assume" => Constant(0),
        "object_size" | "dynamic_object_size" => Constant(if second()? & 2 == 0 { -1 } else { 0 }),
        "unreachable" => Unreachable,
        "trap" => Trap,
        "complex" => Complex,
        "frame_address" => FrameAddress,
        "return_address" => ReturnAddress,
        "isless" => Compare([true, false, false, false]),
        "islessequal" => Compare([true, true, false, false]),
        "isgreater" => Compare([false, false, true, false]),
        "isgreaterequal" => Compare([false, true, true, false]),
        "islessgreater" => Compare([true, false, true, false]),
        "isunordered" => Compare([false, false, false, true]),
        "isinf_sign" => classes([0, 1, -1, 0, 0, 0]),
        "isnormal" => classes([0, 0, 0, 1, 0, 0]),
        "fpclassify" => Classify([0, 1, 1, 2, 3, 4].map(|it| Operand::Value(arguments[it]))),
        _ if is_float("isnan") => classes([1, 0, 0, 0, 0, 0]),
        _ if is_float("isinf") => classes([0, 1, 1, 0, 0, 0]),
        _ if is_float("isfinite") || is_float("finite") => classes([0, 0, 0, 1, 1, 1]),
        _ if is_float("signbit") => SignBit,
        _ if is_float("fabs") => Magnitude,
        _ if is_float("copysign") => CopySign,
        _ if is_integer("clz") => Bits(BitOperation::LeadingZeros),
        _ if is_integer("ctz") => Bits(BitOperation::TrailingZeros),
        _ if is_integer("clrsb") => Bits(BitOperation::RedundantSigns),
        _ if is_integer("ffs") => Bits(BitOperation::FirstSet),
        _ if is_integer("popcount") => Bits(BitOperation::Ones),
        _ if is_integer("parity") => Bits(BitOperation::Parity),
        _ if is("bswap", "16 32 64 128") => Bits(BitOperation::SwapBytes),
        _ => {
            let word = stem.strip_suffix("_overflow").or(stem.strip_suffix("_overflow_p"))?;
            Overflow(operator_named(
                ["add", "sub", "mul"].into_iter().find(|it| word.contains(it))?,
            )?)
        }
    })
}
