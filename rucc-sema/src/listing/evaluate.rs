//! From tokens to a value, or to the reason why there is none.

use rucc_ast::{
    AddressBase, Conversion, DeclKind, ExprFlags, ExprId, ExprKind, Node, Type, TypeKind,
};
use rucc_lex::literal::{Constant, IntegerType, Real};
use rucc_lex::{Diagnostic, Location, Severity, Symbol};
use rucc_pp::ExpandedText;

use super::data::{LinkedAddress, Place, Register, Value};
use crate::check::{Checker, Context, Nesting, Values};
use crate::parse::{Parser, lone_expression};
use crate::report::Audience;
use crate::token::Lexeme;

pub(super) type Result<T> = std::result::Result<T, Diagnostic>;

/// A value or the reason why there is none, and what is known of its place.
pub(super) type Answer = (Result<Value>, Option<Place>);

/// Lets a fatal error through, and keeps any other as a result.
pub(super) fn unless_fatal<T>(result: Result<T>) -> Result<Result<T>> {
    match result {
        Err(fatal) if fatal.severity == Severity::Fatal => Err(fatal),
        result => Ok(result),
    }
}

/// The tokens of an expansion that can be a constant. `origin` is what was expanded.
pub(super) fn lexemes(
    expanded: ExpandedText,
    origin: Location,
    parser: &mut Parser<'_>,
) -> Result<Vec<Lexeme>> {
    let errors = expanded.diagnostics.into_iter().filter(|it| it.severity > Severity::Warning);
    match errors.max_by_key(|error| error.severity) {
        Some(error) => {
            Err(Diagnostic::new(error.severity, error.location.unwrap_or(origin), error.message))
        }
        None if expanded.depends_on_place => {
            Err(Diagnostic::error(origin, "it depends on where or when it is expanded"))
        }
        None => {
            Ok(expanded.tokens.into_iter().filter_map(|token| parser.classify(token)).collect())
        }
    }
}

/// Reads `tokens` as an expression after the unit. `origin` stands in if there are none.
pub(super) fn expression(
    parser: &mut Parser<'_>,
    tokens: &[Lexeme],
    origin: Location,
) -> Result<ExprId> {
    if tokens.is_empty() {
        return Err(Diagnostic::error(origin, "it expands to nothing"));
    }
    let expression = lone_expression(parser, tokens);
    let cx = parser.cx_mut();
    match cx.reporter_mut().restart(Audience::Evaluation).into_iter().max_by_key(|it| it.severity) {
        Some(error) => Err(error),
        None => {
            expression.filter(|&it| cx.type_of(it) != Type::INVALID).ok_or_else(|| lost(origin))
        }
    }
}

/// What `tokens` are worth. Their nodes are forgotten afterwards.
pub(super) fn tokens(parser: &mut Parser<'_>, tokens: &[Lexeme], origin: Location) -> Answer {
    let mark = parser.cx().tree().mark();
    let answer = expression(parser, tokens, origin)
        .map_or_else(|error| (Err(error), None), |it| answer(parser.checker_mut(), it));
    parser.cx_mut().tree_mut().forget_code(mark);
    answer
}

pub(super) fn lost(at: Location) -> Diagnostic {
    Diagnostic::error(at, "it depends on something that could not be read")
}

pub(super) fn text(cx: &Context<'_>, name: Symbol) -> String {
    String::from_utf8_lossy(cx.unit().spelling(name)).into_owned()
}

pub(super) fn answer(checker: &mut Checker<'_>, written: ExprId) -> Answer {
    let cx = checker.cx();
    let (declared, mut inner) = (cx.type_of(written), written);
    while let ExprKind::Selection { chosen, .. } = cx.tree()[inner].kind() {
        inner = chosen;
    }
    if let ExprKind::String(text) = cx.tree()[inner].kind() {
        return (
            Ok(Value {
                constant: Constant::String(cx.tree()[text].clone()),
                pointer_type: None,
                declared_type: None,
            }),
            None,
        );
    }
    let value = checker.needing_constant(true, |checker| checker.operands().value_of(written));
    if let Some(error) = checker.cx_mut().reporter_mut().restart(Audience::Evaluation).pop() {
        return (Err(error), None);
    }
    let cx = checker.cx();
    let (tree, ty) = (cx.tree(), cx.type_of(value));
    let types = tree.types();
    let type_name = || cx.type_name(types.canonical(ty));
    let real = |value| match (value, types.kind(underlying(cx, types.real_part(ty)))) {
        (rucc_ast::Value::Integer(value), TypeKind::Integer(integer)) => {
            Some(Real::Integer(integer, value))
        }
        (rucc_ast::Value::Integer(value), TypeKind::BitField { width, is_signed }) => {
            let holder = types.integer_holding(width.into(), is_signed)?;
            Some(Real::Integer(holder, value.convert(holder.format(types.target())).value))
        }
        (rucc_ast::Value::Integer(value), _) => {
            Some(Real::Integer(IntegerType::Standard(types.target().size_type()), value))
        }
        (rucc_ast::Value::Float(value), TypeKind::Float(float)) => Some(Real::Float(float, value)),
        _ => None,
    };
    let constant = match tree.value(value) {
        Some(rucc_ast::Value::Address(address)) => {
            let reason = Diagnostic::error(
                tree[value].location(),
                "it is an address, which only the linker knows",
            );
            let is_designator =
                matches!(tree[value].kind(), ExprKind::Convert(Conversion::FunctionToPointer, _));
            let base = match address.base() {
                AddressBase::Decl(decl) => tree[decl].name().filter(|_| {
                    !is_designator && !tree[decl].flags().contains(rucc_ast::DeclFlags::LOCAL)
                }),
                _ => None,
            };
            return (
                Err(reason),
                base.map(|base| {
                    Place::Linked(LinkedAddress {
                        base: text(cx, base),
                        offset: address.offset(),
                        type_name: type_name(),
                    })
                }),
            );
        }
        Some(rucc_ast::Value::Complex(parts)) => {
            let [a, b] = parts.map(real);
            a.zip(b).map(|(real, imaginary)| Constant::Complex { real, imaginary })
        }
        value => value.and_then(real).map(Constant::Real),
    };
    let pointer_type =
        matches!(types.kind(ty), TypeKind::Pointer(_) | TypeKind::NullPointer).then(type_name);
    let value = constant
        .map(|constant| Value {
            constant,
            pointer_type,
            declared_type: declared_type(cx, declared),
        })
        .ok_or_else(|| reason(cx, value));
    let register = value.is_err().then(|| register(cx, written)).flatten();
    (value, register.map(Place::Register))
}

/// The object at a fixed address that `lvalue` designates, if it does.
fn register(cx: &Context<'_>, lvalue: ExprId) -> Option<Register> {
    let (tree, types) = (cx.tree(), cx.tree().types());
    let ty = tree[lvalue].ty();
    let is_object = tree[lvalue].is_lvalue()
        && types.is_complete(ty)
        && Values::new(cx).bit_field_width(lvalue).is_none();
    let rucc_ast::Value::Integer(address) = tree.held_value(lvalue).filter(|_| is_object)? else {
        return None;
    };
    Some(Register {
        address: address.to_u128()?.try_into().ok()?,
        type_name: cx.type_name(types.canonical(ty)),
        integer: types.integer_format(ty),
        is_const: ty.has(rucc_ast::Qualifiers::CONST),
    })
}

fn underlying(cx: &Context<'_>, ty: Type) -> Type {
    let types = cx.tree().types();
    if let TypeKind::Enum(id) = types.kind(ty) { types[id].underlying().unwrap_or(ty) } else { ty }
}

pub(super) fn declared_type(cx: &Context<'_>, ty: Type) -> Option<String> {
    let (tree, types) = (cx.tree(), cx.tree().types());
    match (types.typedef(ty), types.kind(ty)) {
        (Some((typedef, _)), _) => Some(text(cx, tree[typedef].name()?)),
        (None, TypeKind::Enum(id)) => {
            let tagged = types[id].tag().map(|tag| format!("enum {}", text(cx, tag)));
            types.alias(ty).map(|alias| text(cx, alias)).or(tagged)
        }
        _ => None,
    }
}

/// Why `value` is no constant: the first of its parts that is none, although all its own parts are.
fn reason(cx: &Context<'_>, mut value: ExprId) -> Diagnostic {
    let tree = cx.tree();
    let lacks_value =
        |it: ExprId| tree.value(it).is_none() && !matches!(tree[it].kind(), ExprKind::String(_));
    let named =
        |decl| tree[decl as rucc_ast::DeclId].name().map(|name| text(cx, name)).unwrap_or_default();
    loop {
        let mut next = None;
        tree.for_each_child(value.into(), |child| {
            if let Node::Expr(child) = child
                && lacks_value(child)
            {
                next.get_or_insert(child);
            }
        });
        let message = match (tree[value].kind(), next) {
            (ExprKind::Name(decl), _) if matches!(tree[decl].kind(), DeclKind::Function { .. }) => {
                format!("'{}' is a function", named(decl))
            }
            (ExprKind::Name(decl), _) => format!("'{}' is a variable", named(decl)),
            _ if tree[value].flags().contains(ExprFlags::UNCOMPUTED)
                && next.is_none_or(|it| !tree[it].flags().contains(ExprFlags::UNCOMPUTED)) =>
            {
                format!("rucc does not evaluate this {}", cx.type_name(tree[value].ty()))
            }
            (ExprKind::Call { callee, .. }, _)
                if next.is_none()
                    || !tree.function_named(callee).is_some_and(|it| tree[it].is_builtin()) =>
            {
                tree.function_named(callee).map_or("it calls a function".into(), |function| {
                    format!("it calls '{}'", named(function))
                })
            }
            (ExprKind::Assign(..) | ExprKind::CompoundAssign { .. }, _) => "it assigns".into(),
            (ExprKind::Binary(rucc_ast::BinaryOperator::Comma, ..), _) => {
                "a comma is not allowed in a constant".into()
            }
            (_, Some(child)) => {
                value = child;
                continue;
            }
            (
                ExprKind::Binary(
                    rucc_ast::BinaryOperator::Divide | rucc_ast::BinaryOperator::Remainder,
                    _,
                    divisor,
                ),
                _,
            ) if Values::new(cx).truth(divisor) == Some(false) => "this divides by zero".into(),
            _ if tree[value].is_lvalue() => "it reads an object".into(),
            _ => format!("this {} is not a constant", cx.type_name(tree[value].ty())),
        };
        return Diagnostic::error(tree[value].location(), message);
    }
}
