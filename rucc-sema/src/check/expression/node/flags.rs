//! The flags of an expression. They follow from its kind, its type and its operands, and are then amended
//! by what the checker finds out.

use rucc_ast::{
    BinaryOperator, Conversion, DeclFlags, DeclId, DeclKind, ExprFlags, ExprId, ExprKind,
    Qualifiers, StmtId, StorageClass, Type, UnaryOperator, Value,
};
use rucc_lex::CStandard;

use crate::check::context::Context;
use crate::check::expression::value::Values;
use crate::check::types::Class;
use crate::fold::Folded;

/// What a result has if any operand has it.
const CONTAGIOUS: ExprFlags = ExprFlags::SIDE_EFFECTS
    .union(ExprFlags::FROM_OBJECT)
    .union(ExprFlags::BEYOND_ISO)
    .union(ExprFlags::OVERFLOWED);
/// What an integer constant expression has. A result has it if all its operands do.
pub(super) const INTEGER: ExprFlags =
    ExprFlags::INTEGER_CONSTANT.union(ExprFlags::INTEGER_OPERANDS);
/// What an address shares with the object that it is of.
const OF_OBJECT: ExprFlags = CONTAGIOUS.union(ExprFlags::KNOWN_CONTENT);
const NONE: ExprFlags = ExprFlags::empty();

/// What the checker can find out about a node that its operands do not tell.
#[derive(Clone, Copy)]
pub(in crate::check) enum Finding {
    /// It is an integer constant expression, if it gets a value.
    IntegerConstant,
    /// It is folded, although ISO C has no such constant.
    BeyondIso,
    /// It is a null pointer constant that has a pointer's type.
    NullPointer,
    /// It shifts too far, or out of its type.
    UndefinedShift,
    /// It reads a `const` object whose initializer is known.
    ReadFromObject {
        is_constexpr: bool,
        has_overflowed: bool,
    },
    /// It is a call that has no side effects but those of its arguments.
    PureCall,
    /// It is a call that does not even evaluate those.
    UnevaluatedArguments,
    TailCall,
    /// It is a cast to a variable type whose length has side effects.
    TypeHasEffects,
    /// It is a `register` array that gcc lets be subscripted.
    SubscriptedRegister,
    /// It is a compound literal. Its content `is_read` where that can be folded.
    CompoundLiteral {
        is_constant: bool,
        is_read: bool,
        is_register: bool,
    },
    Parenthesized,
}

#[inline]
fn only_if(holds: bool, flags: ExprFlags) -> ExprFlags {
    if holds { flags } else { NONE }
}

/// Those that a result takes from two operands.
#[inline]
fn inherited(a: ExprFlags, b: ExprFlags) -> ExprFlags {
    (a | b) & CONTAGIOUS | a & b & INTEGER
}

/// The flags of a new node. Nearly every caller knows its `kind`, so only one arm is left of this.
#[inline(always)]
pub(super) fn derived(cx: &Context<'_>, kind: ExprKind, ty: Type) -> ExprFlags {
    let of = |operand: ExprId| cx[operand].flags();
    match kind {
        ExprKind::Literal(_) if ty == Type::NULL_POINTER => ExprFlags::NULL_POINTER,
        ExprKind::Literal(_) => INTEGER,
        ExprKind::String(_) => ExprFlags::LVALUE | ExprFlags::KNOWN_CONTENT,
        ExprKind::CompoundLiteral(_) => ExprFlags::LVALUE,
        ExprKind::Name(decl) => of_name(cx, decl),
        ExprKind::Selection { chosen, .. } => of(chosen) - ExprFlags::PARENTHESIZED,
        ExprKind::Member { base, is_arrow: true, .. } => of(base) & OF_OBJECT | ExprFlags::LVALUE,
        ExprKind::Member { base, .. } => {
            of(base) & (OF_OBJECT | ExprFlags::LVALUE | ExprFlags::IN_REGISTER)
        }
        ExprKind::Subscript(left, right) => of_subscript(cx, left, right),
        ExprKind::Swizzle(vector, _) => of(vector) & (CONTAGIOUS | ExprFlags::LVALUE),
        ExprKind::Unary(UnaryOperator::Dereference, pointer) => {
            of(pointer) & OF_OBJECT | only_if(cx.class(ty) != Class::Function, ExprFlags::LVALUE)
        }
        ExprKind::Unary(UnaryOperator::AddressOf, object)
        | ExprKind::Convert(Conversion::ArrayToPointer | Conversion::FunctionToPointer, object) => {
            of(object) & OF_OBJECT
        }
        ExprKind::Unary(UnaryOperator::Real | UnaryOperator::Imaginary, whole) => {
            of(whole) & (OF_OBJECT | ExprFlags::LVALUE | ExprFlags::IN_REGISTER)
        }
        ExprKind::Unary(
            UnaryOperator::Plus
            | UnaryOperator::Minus
            | UnaryOperator::Complement
            | UnaryOperator::Not,
            operand,
        ) => of(operand) & (CONTAGIOUS | INTEGER),
        ExprKind::Convert(Conversion::Load, object) => {
            of(object) & ExprFlags::SIDE_EFFECTS
                | only_if(
                    cx.type_of(object).has(Qualifiers::VOLATILE | Qualifiers::ATOMIC),
                    ExprFlags::SIDE_EFFECTS,
                )
        }
        ExprKind::Convert(Conversion::Splat, value)
        | ExprKind::BitCast(value)
        | ExprKind::ConvertVector(value) => of(value) & CONTAGIOUS,
        ExprKind::Convert(_, value) | ExprKind::Cast(_, value) => {
            let class = cx.class(ty);
            let is_folded = class != Class::Void && Values::new(cx).is_constant(value);
            let kept = CONTAGIOUS | only_if(class == Class::Integer, INTEGER);
            of(value) & kept.difference(only_if(!is_folded, ExprFlags::OVERFLOWED))
        }
        ExprKind::Binary(
            operator @ (BinaryOperator::LogicalAnd | BinaryOperator::LogicalOr),
            left,
            right,
        ) if Values::new(cx).truth(left) == Some(operator == BinaryOperator::LogicalOr) => {
            // The right operand is not evaluated.
            of(left)
                & (CONTAGIOUS | only_if(of(right).contains(ExprFlags::INTEGER_OPERANDS), INTEGER))
        }
        // Since C99, a constant may have a comma where it is not evaluated.
        ExprKind::Binary(BinaryOperator::Comma, left, right) => {
            inherited(of(left), of(right))
                - ExprFlags::INTEGER_CONSTANT
                - ExprFlags::OVERFLOWED
                - only_if(!cx.is_since(CStandard::C99), INTEGER)
        }
        ExprKind::Binary(_, left, right) => inherited(of(left), of(right)),
        ExprKind::Conditional { condition, then, otherwise } => {
            of_conditional(cx, condition, [then.unwrap_or(condition), otherwise])
        }
        ExprKind::SizeOf(operand) => of(operand) & ExprFlags::SIDE_EFFECTS,
        ExprKind::SizeOfType(measured) => {
            only_if(cx.tree().has_side_effects(measured), ExprFlags::SIDE_EFFECTS)
        }
        ExprKind::OffsetOf(member) => {
            of(member) & ExprFlags::SIDE_EFFECTS
                | only_if(matches!(cx.tree().held_value(member), Some(Value::Integer(_))), INTEGER)
        }
        ExprKind::Statements(block) => of_statements(cx, block),
        ExprKind::Block(_) => ExprFlags::UNCOMPUTED,
        ExprKind::Invalid
        | ExprKind::Implied
        | ExprKind::Word(_)
        | ExprKind::Available
        | ExprKind::LabelAddress(_) => NONE,
        // Assignments, steps and calls. Any other kind is safe with this too.
        _ => ExprFlags::SIDE_EFFECTS,
    }
}

#[inline]
fn of_name(cx: &Context<'_>, decl: DeclId) -> ExprFlags {
    let node = &cx[decl];
    match node.kind() {
        DeclKind::Enumerator { value, .. } => INTEGER | cx[value].flags() & ExprFlags::OVERFLOWED,
        DeclKind::Function { .. } => NONE,
        kind => {
            let is_known = node.ty().has(Qualifiers::CONST)
                && kind != DeclKind::Parameter
                && !node.flags().contains(DeclFlags::WEAK);
            ExprFlags::LVALUE
                | only_if(node.storage_class() == StorageClass::Register, ExprFlags::IN_REGISTER)
                | only_if(is_known, ExprFlags::KNOWN_CONTENT)
        }
    }
}

fn of_subscript(cx: &Context<'_>, left: ExprId, right: ExprId) -> ExprFlags {
    let base = &cx[if cx.class_of(left) == Class::Integer { right } else { left }];
    let of_base = match base.kind() {
        _ if cx.class(base.ty()) == Class::Vector => base.flags() & ExprFlags::LVALUE,
        ExprKind::Convert(Conversion::ArrayToPointer, _) => {
            ExprFlags::LVALUE | base.flags() & ExprFlags::KNOWN_CONTENT
        }
        _ => ExprFlags::LVALUE,
    };
    (cx[left].flags() | cx[right].flags()) & CONTAGIOUS | of_base
}

fn of_conditional(cx: &Context<'_>, test: ExprId, [yes, no]: [ExprId; 2]) -> ExprFlags {
    let values = Values::new(cx);
    let chosen = values.truth(test).map(|truth| if truth { yes } else { no });
    let (of_test, of_both) =
        (cx[test].flags() - ExprFlags::OVERFLOWED, inherited(cx[yes].flags(), cx[no].flags()));
    let flags = match chosen {
        Some(chosen) => inherited(of_test, cx[chosen].flags()),
        None => inherited(of_test, of_both | INTEGER),
    };
    // gcc takes any constant after `__builtin_constant_p(x) ?` for an integer constant expression.
    if values.asks_if_constant(test) && chosen.is_some_and(|it| values.folded_integer(it).is_some())
    {
        return (flags | INTEGER) - ExprFlags::BEYOND_ISO;
    }
    flags - only_if(!of_both.contains(ExprFlags::INTEGER_OPERANDS), INTEGER)
}

/// gcc takes a lone expression in `({ ... })` for itself.
fn of_statements(cx: &Context<'_>, block: StmtId) -> ExprFlags {
    let Some((only, true)) = Values::new(cx).last_value(block) else {
        return ExprFlags::SIDE_EFFECTS;
    };
    match cx[only].kind() {
        ExprKind::Convert(Conversion::Load, _) if !cx[only].holds_value() => {
            cx[only].flags() & ExprFlags::SIDE_EFFECTS | ExprFlags::LVALUE
        }
        _ => cx[only].flags() & (CONTAGIOUS | ExprFlags::UNCOMPUTED) | ExprFlags::BEYOND_ISO,
    }
}

/// The flags of `node` in the light of `finding`.
#[inline(always)]
pub(super) fn amended(cx: &Context<'_>, node: ExprId, finding: Finding) -> ExprFlags {
    let flags = cx[node].flags();
    match finding {
        Finding::IntegerConstant => flags | INTEGER,
        Finding::BeyondIso => flags | ExprFlags::BEYOND_ISO,
        Finding::NullPointer => flags | ExprFlags::NULL_POINTER,
        Finding::UndefinedShift => (flags - ExprFlags::INTEGER_CONSTANT) | ExprFlags::BEYOND_ISO,
        Finding::ReadFromObject { is_constexpr, has_overflowed } => {
            let source =
                if is_constexpr { INTEGER } else { ExprFlags::FROM_OBJECT | ExprFlags::BEYOND_ISO };
            source | only_if(has_overflowed, ExprFlags::OVERFLOWED)
        }
        Finding::PureCall => {
            let ExprKind::Call { arguments, .. } = cx[node].kind() else { return flags };
            cx[arguments].iter().fold(NONE, |all, &it| all | cx[it].flags())
                & (ExprFlags::SIDE_EFFECTS | ExprFlags::FROM_OBJECT)
        }
        Finding::UnevaluatedArguments => NONE,
        Finding::TailCall => flags | ExprFlags::TAIL_CALL,
        Finding::TypeHasEffects => ExprFlags::SIDE_EFFECTS,
        Finding::SubscriptedRegister => flags - ExprFlags::IN_REGISTER,
        Finding::CompoundLiteral { is_constant, is_read, is_register } => {
            flags
                | only_if(is_constant && is_read, ExprFlags::KNOWN_CONTENT)
                | only_if(!is_constant, ExprFlags::SIDE_EFFECTS)
                | only_if(is_register, ExprFlags::IN_REGISTER)
        }
        Finding::Parenthesized => flags | ExprFlags::PARENTHESIZED,
    }
}

/// The flags of `node` once it has been `folded`.
#[inline]
pub(super) fn settled(cx: &Context<'_>, node: ExprId, folded: &Folded) -> ExprFlags {
    let (flags, of_value) = (
        cx[node].flags() - ExprFlags::UNCOMPUTED,
        ExprFlags::INTEGER_CONSTANT | ExprFlags::OVERFLOWED,
    );
    let flags = match folded {
        Folded::Value(_) => flags,
        Folded::Overflowed(_) => flags | ExprFlags::OVERFLOWED,
        Folded::Uncomputed => (flags - of_value) | ExprFlags::UNCOMPUTED,
        Folded::Nothing => flags - of_value,
    };
    flags - only_if(flags.intersects(INTEGER) && cx.class_of(node) != Class::Integer, INTEGER)
}

/// The flags of `node`, a test of `operands`, once it is known whether it `has_value`.
#[inline]
pub(super) fn settled_test(
    cx: &Context<'_>,
    node: ExprId,
    has_value: bool,
    operands: [ExprId; 2],
) -> ExprFlags {
    let flags = cx[node].flags();
    let is_uncomputed = !has_value
        && operands.iter().all(|&it| Values::new(cx).is_constant(it))
        && operands.iter().any(|&it| !cx[it].holds_value());
    let is_exact = has_value && !flags.contains(ExprFlags::OVERFLOWED);
    (flags - only_if(!is_exact, ExprFlags::OVERFLOWED | ExprFlags::INTEGER_CONSTANT))
        | only_if(is_uncomputed, ExprFlags::UNCOMPUTED)
}
