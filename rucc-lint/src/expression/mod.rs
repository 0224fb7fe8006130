//! Operators and conversions.

mod address;
mod aliasing;
mod boolean;
mod cast;
mod conversion;
mod enums;
mod floats;
mod logical_op;
mod parentheses;
mod sequence_point;
mod sign_compare;
mod sizeof_div;
mod tautology;
mod type_limits;
mod unused_value;
mod xor_as_power;

use rucc_lex::Warning::*;

use crate::rule::{Hook, Rule};
pub(crate) use type_limits::decided;

const OF_CONVERSION: &[rucc_lex::Warning] = &[Conversion, SignConversion, FloatConversion];

pub(crate) static RULES: &[Rule] = &[
    Rule(&[Address], Hook::Condition(address::tested)),
    Rule(&[Address, ArrayCompare], Hook::Comparison(address::compared)),
    Rule(&[StrictAliasing], Hook::Pun(aliasing::punned)),
    Rule(&[BoolCompare, LogicalNotParentheses], Hook::Comparison(boolean::compared)),
    Rule(&[BoolOperation], Hook::Unary(boolean::operated_on)),
    Rule(&[IntInBoolContext], Hook::Condition(boolean::number_tested)),
    Rule(&[BadFunctionCast], Hook::Cast(cast::of_result)),
    Rule(&[CastAlign, CastFunctionType, CastQual], Hook::Cast(cast::of_pointer)),
    Rule(OF_CONVERSION, Hook::Conversion(conversion::converted)),
    Rule(OF_CONVERSION, Hook::Assignment(conversion::updated)),
    Rule(&[EnumCompare], Hook::Comparison(enums::compared)),
    Rule(&[EnumConversion], Hook::Conversion(enums::converted)),
    Rule(&[FloatEqual, DoublePromotion], Hook::Comparison(floats::compared)),
    Rule(&[FloatEqual], Hook::Condition(floats::tested)),
    Rule(&[DoublePromotion], Hook::Conversion(floats::promoted)),
    Rule(&[DoublePromotion], Hook::Assignment(floats::updated)),
    Rule(&[LogicalOp], Hook::Binary(logical_op::check)),
    Rule(&[Parentheses], Hook::Binary(parentheses::operands)),
    Rule(&[Parentheses], Hook::Comparison(parentheses::operands)),
    Rule(&[Parentheses], Hook::Condition(parentheses::tested)),
    Rule(&[Parentheses], Hook::Conditional(parentheses::omitted_branch)),
    Rule(&[SequencePoint], Hook::FullExpression(sequence_point::check)),
    Rule(&[SignCompare], Hook::Comparison(sign_compare::compared)),
    Rule(&[SignCompare], Hook::Conditional(sign_compare::branches)),
    Rule(&[SizeofArrayDiv, SizeofPointerDiv], Hook::Binary(sizeof_div::check)),
    Rule(&[TautologicalCompare], Hook::Comparison(tautology::check)),
    Rule(&[TypeLimits], Hook::Comparison(type_limits::check)),
    Rule(&[UnusedValue], Hook::Statement(unused_value::statement)),
    Rule(&[UnusedValue], Hook::Binary(unused_value::before_comma)),
    Rule(&[XorUsedAsPow], Hook::Binary(xor_as_power::check)),
];
