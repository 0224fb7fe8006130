//! From the tree of an expression to its value, or to the reason why it has none.

use bstr::ByteSlice;
use rucc_lex::literal::{Constant, IntegerType, Real};
use rucc_lex::{Diagnostic, Location, Symbol, Symbols};

use super::data::{Definition, DefinitionKind, LinkedAddress, Place, Register, Value};
use crate::id::{DeclId, ExprId};
use crate::node::{BinaryOperator, DeclFlags, DeclKind, ExprFlags, ExprKind, Node, Tree};
use crate::spelling::spell_type;
use crate::types::{Qualifiers, Type, TypeKind};
use crate::value::{AddressBase, Value as Held};

/// Reads a header's definitions and layouts off a tree, which may still be growing.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Reading<'a> {
    pub(super) tree: &'a Tree,
    symbols: &'a Symbols,
}

impl<'a> Reading<'a> {
    pub fn new(tree: &'a Tree, symbols: &'a Symbols) -> Self {
        Self { tree, symbols }
    }

    /// `checked` is the expression as it is written and as a value, or else its error.
    pub fn definition(
        self,
        symbol: Symbol,
        kind: DefinitionKind,
        location: Location,
        checked: Result<[ExprId; 2], Diagnostic>,
    ) -> Definition {
        let ty = checked.as_ref().map_or(Type::INVALID, |&[written, _]| self.tree[written].ty());
        let (value, place) = checked.map_or_else(|error| (Err(error), None), |it| self.worth(it));
        Definition { name: self.text(symbol), kind, location, value, place, symbol, ty }
    }

    /// A definition of `symbol` that is worth the same as `other`.
    pub fn synonym(self, other: &Definition, symbol: Symbol, location: Location) -> Definition {
        let (value, place) = (other.value.clone(), other.place.clone());
        Definition { name: self.text(symbol), location, value, place, symbol, ..*other }
    }

    /// As [`Self::definition`], for `enumerator`, whose declared type is its enum.
    pub fn enumerator(
        self,
        enumerator: DeclId,
        location: Location,
        checked: Result<[ExprId; 2], Diagnostic>,
    ) -> Option<Definition> {
        let DeclKind::Enumerator { enumeration, .. } = self.tree[enumerator].kind() else {
            return None;
        };
        let mut definition = self.definition(
            self.tree[enumerator].name()?,
            DefinitionKind::Enumerator,
            location,
            checked,
        );
        if let Ok(value) = &mut definition.value {
            value.declared_type = self.declared_type(self.tree.types()[enumeration].ty());
        }
        Some(definition)
    }

    pub(super) fn text(self, name: Symbol) -> String {
        self.symbols.spelling(name).to_str_lossy().into_owned()
    }

    pub(super) fn type_name(self, ty: Type) -> String {
        spell_type(self.tree, self.symbols, ty)
    }

    /// What `expression` selects, if it is a `_Generic` or its like.
    fn chosen(self, mut expression: ExprId) -> ExprId {
        while let ExprKind::Selection { chosen, .. } = self.tree[expression].kind() {
            expression = chosen;
        }
        expression
    }

    /// A value or the reason why there is none, and what is known of its place.
    fn worth(self, [written, value]: [ExprId; 2]) -> (Result<Value, Diagnostic>, Option<Place>) {
        if let ExprKind::String(text) = self.tree[self.chosen(written)].kind() {
            let constant = Constant::String(self.tree[text].clone());
            return (Ok(Value { constant, pointer_type: None, declared_type: None }), None);
        }
        let declared = self.tree[written].ty();
        let (tree, ty) = (self.tree, self.tree[value].ty());
        let types = tree.types();
        let type_name = || self.type_name(types.canonical(ty));
        let real = |value| match (
            value,
            types.kind(self.underlying(types.real_part(types.element(ty).unwrap_or(ty)))),
        ) {
            (Held::Integer(value), TypeKind::Integer(integer)) => {
                Some(Real::Integer(integer, value))
            }
            (Held::Integer(value), TypeKind::BitField { width, is_signed }) => {
                let holder = types.integer_holding(width.into(), is_signed)?;
                Some(Real::Integer(holder, value.convert(holder.format(types.target())).value))
            }
            (Held::Integer(value), _) => {
                Some(Real::Integer(IntegerType::Standard(types.target().size_type()), value))
            }
            (Held::Decimal(value), _) => Some(Real::Decimal(value)),
            (Held::Float(value), TypeKind::Float(float)) => Some(Real::Float(float, value)),
            _ => None,
        };
        let constant = match tree.value(value) {
            Some(Held::Address(address)) => {
                let reason = Diagnostic::error(
                    tree[value].location(),
                    "it is an address, which only the linker knows",
                );
                let base = match address.base() {
                    AddressBase::Decl(decl) if tree[decl].flags().contains(DeclFlags::LOCAL) => {
                        None
                    }
                    AddressBase::Decl(decl) => tree[decl].name().map(|it| self.text(it)),
                    AddressBase::String(string) => match tree[string].kind() {
                        ExprKind::String(text) => Some(format!("{:?}", tree[text].to_string())),
                        _ => None,
                    },
                    AddressBase::CompoundLiteral(list) => {
                        Some(format!("({}){{...}}", self.type_name(tree[list].ty())))
                    }
                };
                return (
                    Err(reason),
                    base.map(|base| {
                        Place::Linked(LinkedAddress {
                            base,
                            offset: address.offset(),
                            type_name: type_name(),
                        })
                    }),
                );
            }
            Some(Held::Complex(parts)) => {
                let [a, b] = *parts;
                real(a).zip(real(b)).map(|(real, imaginary)| Constant::Complex { real, imaginary })
            }
            Some(Held::Vector(lanes)) => {
                let mut reals = Vec::new();
                for lane in &lanes {
                    let Some(lane) = real(lane.clone()) else { break };
                    reals.push(lane);
                }
                (reals.len() == lanes.len()).then_some(Constant::Vector(reals.into()))
            }
            value => value.and_then(real).map(Constant::Real),
        };
        let pointer_type =
            matches!(types.kind(ty), TypeKind::Pointer(_) | TypeKind::NullPointer).then(type_name);
        let value = constant
            .map(|constant| Value {
                constant,
                pointer_type,
                declared_type: self.declared_type(declared),
            })
            .ok_or_else(|| self.reason(value));
        let register = value.is_err().then(|| self.register(written)).flatten();
        (value, register.map(Place::Register))
    }

    /// The object at a fixed address that `lvalue` designates, if it does.
    fn register(self, lvalue: ExprId) -> Option<Register> {
        let (tree, types) = (self.tree, self.tree.types());
        let ty = tree[lvalue].ty();
        let is_object = tree[lvalue].is_lvalue()
            && types.is_complete(ty)
            && !matches!(tree[self.chosen(lvalue)].kind(), ExprKind::Member { field, .. } if matches!(tree[field].kind(), DeclKind::Field { width: Some(_), .. }));
        let Held::Integer(address) = tree.held_value(lvalue).filter(|_| is_object)? else {
            return None;
        };
        Some(Register {
            address: address.to_u128()?.try_into().ok()?,
            type_name: self.type_name(types.canonical(ty)),
            integer: types.integer_format(ty),
            is_const: ty.has(Qualifiers::CONST),
        })
    }

    fn underlying(self, ty: Type) -> Type {
        let types = self.tree.types();
        if let TypeKind::Enum(id) = types.kind(ty) {
            types[id].underlying().unwrap_or(ty)
        } else {
            ty
        }
    }

    fn declared_type(self, ty: Type) -> Option<String> {
        let (tree, types) = (self.tree, self.tree.types());
        match (types.typedef(ty), types.kind(ty)) {
            (Some((typedef, _)), _) => Some(self.text(tree[typedef].name()?)),
            (None, TypeKind::Enum(id)) => {
                let tagged = types[id].tag().map(|tag| format!("enum {}", self.text(tag)));
                types.alias(ty).map(|alias| self.text(alias)).or(tagged)
            }
            _ => None,
        }
    }

    /// Why `value` is no constant: the first of its parts that is none, although all its own parts are.
    fn reason(self, mut value: ExprId) -> Diagnostic {
        let tree = self.tree;
        let lacks_value = |it: ExprId| {
            tree.value(it).is_none() && !matches!(tree[it].kind(), ExprKind::String(_))
        };
        let named =
            |decl| tree[decl as DeclId].name().map(|name| self.text(name)).unwrap_or_default();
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
                (ExprKind::Name(decl), _)
                    if matches!(tree[decl].kind(), DeclKind::Function { .. }) =>
                {
                    format!("'{}' is a function", named(decl))
                }
                (ExprKind::Name(decl), _) => format!("'{}' is a variable", named(decl)),
                _ if tree.value(value).is_some() => {
                    format!("this {} is not a number or a string", self.type_name(tree[value].ty()))
                }
                _ if tree[value].flags().contains(ExprFlags::UNCOMPUTED)
                    && next.is_none_or(|it| !tree[it].flags().contains(ExprFlags::UNCOMPUTED)) =>
                {
                    format!("rucc does not evaluate this {}", self.type_name(tree[value].ty()))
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
                (ExprKind::Binary(BinaryOperator::Comma, ..), _) => {
                    "a comma is not allowed in a constant".into()
                }
                (_, Some(child)) => {
                    value = child;
                    continue;
                }
                (
                    ExprKind::Binary(
                        BinaryOperator::Divide | BinaryOperator::Remainder,
                        _,
                        divisor,
                    ),
                    _,
                ) if tree.value(divisor).is_some_and(is_zero) => "this divides by zero".into(),
                _ if tree[value].is_lvalue() => "it reads an object".into(),
                _ => format!("this {} is not a constant", self.type_name(tree[value].ty())),
            };
            return Diagnostic::error(tree[value].location(), message);
        }
    }
}

fn is_zero(value: Held) -> bool {
    match value {
        Held::Integer(integer) => integer.is_zero(),
        Held::Float(float) => float.category() == rucc_base::Category::Zero,
        Held::Complex(parts) => parts.into_iter().all(is_zero),
        _ => false,
    }
}
