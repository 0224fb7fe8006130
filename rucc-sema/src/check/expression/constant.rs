//! Where C needs a constant, and what `const` objects are known to hold.

use rucc_ast::{
    ArrayLength, Conversion, DeclId, DeclKind, Designation, Expr, ExprFlags, ExprId, ExprKind,
    Initializer, Type, TypeKind, Value,
};
use rucc_base::Integer;
use rucc_compiler::Behaviour;

use super::operand::{INTEGER, wrapped};
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::Folded;

/// A member is followed through at most so many `constexpr` records that are copies of others.
const MOST_COPIES: usize = 256;

/// One step from an object to a part of it.
#[derive(Clone, Copy)]
enum Part {
    Field(DeclId),
    Element(u64),
}

impl Checker<'_> {
    /// Whether the value of a `const` variable counts as a constant here.
    pub(in crate::check) fn may_read_objects(&self) -> bool {
        self.folds_objects() || self.surroundings.needs_constant
    }

    /// Whether `const` variables are folded here, even outside an initializer.
    pub(in crate::check) fn folds_objects(&self) -> bool {
        self.optimizes_here() || self.does(Behaviour::FoldsConstObjects)
    }

    /// Whether the optimiser folds `const` variables here.
    pub(in crate::check) fn optimizes_here(&self) -> bool {
        self.does(Behaviour::Optimizes) && self.is_in_function()
    }

    /// The integer that `value` is folded to outside an initializer.
    #[inline]
    pub(in crate::check) fn folded_integer(&self, value: ExprId) -> Option<Integer> {
        let is_hidden = self.flags(value).contains(ExprFlags::FROM_OBJECT) && !self.folds_objects();
        match self.tree.held_value(value)? {
            Value::Integer(integer) if !is_hidden && self.class_of(value) == Class::Integer => {
                Some(integer)
            }
            _ => None,
        }
    }

    /// The integer that `what` needs `value` to be.
    pub(in crate::check) fn integer_constant(
        &mut self,
        value: ExprId,
        what: &str,
        at: rucc_lex::Location,
    ) -> Option<Integer> {
        let (ty, flags) = (self.type_of(value), self.flags(value));
        let integer = self.folded_integer(value);
        match self.class(ty) {
            Class::Integer if integer.is_some() && !self.is_pedantic() => {}
            Class::Integer if integer.is_some() => {
                if !flags.contains(ExprFlags::INTEGER_CONSTANT) {
                    say!(self, OnlyFolded, (at, value), what);
                } else if flags.contains(ExprFlags::OVERFLOWED) {
                    say!(self, ConstantOverflow, (at, value));
                }
            }
            Class::Integer if flags.contains(ExprFlags::UNCOMPUTED) => {
                say!(self, Uncomputed, (at, value), what);
            }
            Class::Integer => _ = say!(self, NotConstant, (at, value), what),
            _ => _ = say!(self, NotInteger, (at, value), what, ty),
        }
        integer
    }

    /// Like [`Self::integer_constant`], where gcc takes nothing that it merely folds.
    pub(in crate::check) fn strict_constant(
        &mut self,
        value: ExprId,
        what: &str,
        at: rucc_lex::Location,
    ) -> Option<Integer> {
        if self.folded_integer(value).is_some()
            && !self.tree[value].is_integer_constant()
            && !self.does(Behaviour::TakesFoldedForConstant)
        {
            say!(self, NotIntegerConstant, (at, value), what);
            return None;
        }
        self.integer_constant(value, what, at)
    }

    pub(crate) fn enumerator_value(&self, enumerator: DeclId) -> Option<Value> {
        let DeclKind::Enumerator { value, .. } = self.tree[enumerator].kind() else { return None };
        self.tree.held_value(value)
    }

    /// Gives `load` the value that the `const` object `lvalue` was initialized with.
    pub(super) fn read_known_content(&mut self, load: ExprId, lvalue: ExprId) {
        let Some((content, is_constexpr)) = self.known_content(lvalue) else { return };
        let (node, ty) = (self.tree[load], self.type_of(load));
        let mut flags = match is_constexpr {
            true => INTEGER,
            false => ExprFlags::FROM_OBJECT | ExprFlags::BEYOND_ISO,
        };
        let folded = match content {
            _ if !self.class(ty).is_scalar() => Folded::Uncomputed,
            Content::Bits(bits)
                if let Some(format) =
                    self.types().integer_format(ty).filter(|it| it.bits() <= 64) =>
            {
                self.folder().integer(ty, (wrapped(bits, format) as i64).into()).into()
            }
            Content::Bits(_) => self
                .folder()
                .integer(Type::INT, 0)
                .map_or(Folded::Nothing, |zero| self.folder().convert(zero, ty, true)),
            Content::Value(value) => {
                flags |= self.flags(value) & ExprFlags::OVERFLOWED;
                self.fold([value], |[value]| Folded::Value(value))
            }
        };
        self.tree[load] = Expr::new(node.kind(), ty, node.span(), node.location(), flags);
        self.settle(load, folded);
    }

    /// Whether `value` is that of a `constexpr` object, or of a member of one.
    pub(super) fn names_constexpr(&self, value: ExprId) -> bool {
        matches!(self.tree[value].kind(), ExprKind::Convert(Conversion::Load, lvalue) if self.known_content(lvalue).is_some_and(|it| it.1))
    }

    /// What `lvalue` holds, and whether it is a member of a `constexpr` object or the whole of one.
    fn known_content(&self, lvalue: ExprId) -> Option<(Content, bool)> {
        let mut path = Vec::new();
        let (mut initializer, is_constexpr) = self.initializer_around(lvalue, &mut path)?;
        let is_constexpr = is_constexpr && path.iter().all(|part| matches!(part, Part::Field(_)));
        let mut copies = 0..MOST_COPIES;
        while let Some(&part) = path.last() {
            initializer = match initializer {
                Initializer::Expr(copy)
                    if let ExprKind::Convert(Conversion::Load, source) = self.tree[copy].kind() =>
                {
                    copies.next().filter(|_| is_constexpr)?;
                    self.initializer_around(source, &mut path)?.0
                }
                _ => match path.pop().and(self.part_of(initializer, part, is_constexpr))? {
                    Ok(inner) => inner,
                    Err(bits) => return Some((Content::Bits(bits), is_constexpr)),
                },
            };
        }
        let content = if let Initializer::Expr(value) = initializer {
            Content::Value(value)
        } else {
            Content::Bits(0)
        };
        Some((content, is_constexpr))
    }

    /// That of the object that `lvalue` is in, and whether it is `constexpr`. The steps to it are added to `path`.
    fn initializer_around(
        &self,
        mut lvalue: ExprId,
        path: &mut Vec<Part>,
    ) -> Option<(Initializer, bool)> {
        Some(loop {
            lvalue = match self.tree[lvalue].kind() {
                ExprKind::Name(decl) => match self.tree[self.tree.definition(decl)?].kind() {
                    DeclKind::Variable(initializer) => {
                        break (initializer?, self.tree[decl].is_constexpr());
                    }
                    _ => return None,
                },
                ExprKind::CompoundLiteral(list) => match self.tree[self.tree[list].elements()] {
                    [only] if only.designation() == Designation::Whole => {
                        break (only.initializer(), self.tree[list].is_constexpr());
                    }
                    _ => break (Initializer::List(list), self.tree[list].is_constexpr()),
                },
                ExprKind::String(_) => break (Initializer::Expr(lvalue), false),
                ExprKind::Member { base, field, .. } => {
                    path.push(Part::Field(field));
                    base
                }
                ExprKind::Subscript(left, right) => {
                    let (array, index) = if self.class_of(left) == Class::Integer {
                        (right, left)
                    } else {
                        (left, right)
                    };
                    path.push(Part::Element(self.tree[index].bits()?));
                    array
                }
                ExprKind::Unary(rucc_ast::UnaryOperator::Dereference, pointer) => {
                    match self.tree[pointer].kind() {
                        ExprKind::Unary(rucc_ast::UnaryOperator::AddressOf, object) => object,
                        ExprKind::Convert(Conversion::ArrayToPointer, array)
                            if self.does(Behaviour::FoldsAnyPartOfObjects) =>
                        {
                            path.push(Part::Element(0));
                            array
                        }
                        _ => return None,
                    }
                }
                ExprKind::Convert(Conversion::ArrayToPointer, inner)
                | ExprKind::Selection { chosen: inner, .. } => inner,
                _ => return None,
            }
        })
    }

    /// The initializer of a `part` of an object, or else the bits that fill it.
    fn part_of(
        &self,
        whole: Initializer,
        part: Part,
        is_constexpr: bool,
    ) -> Option<Result<Initializer, u64>> {
        let list = match (whole, part) {
            (Initializer::List(list), _) => &self.tree[list],
            (Initializer::Expr(string), Part::Element(index))
                if let ExprKind::String(text) = self.tree[string].kind() =>
            {
                let (elements, index) = (self.tree[text].elements(), usize::try_from(index).ok()?);
                return (index <= elements.len())
                    .then(|| Err(elements.get(index).copied().unwrap_or(0).into()));
            }
            _ => return None,
        };
        let elements = &self.tree[list.elements()];
        if elements.first().is_some_and(|it| it.designation() == Designation::Whole) {
            return None;
        }
        let found = elements.binary_search_by(|element| match (element.designation(), part) {
            (Designation::Field(field), Part::Field(wanted)) => field.cmp(&wanted),
            (Designation::Indices(first, last), Part::Element(index)) => {
                first.max(index.min(last)).cmp(&index)
            }
            _ => std::cmp::Ordering::Less,
        });
        // gcc leaves a part that has no initializer of its own to run time.
        let zero = (is_constexpr || self.does(Behaviour::FoldsAnyPartOfObjects)).then_some(Err(0));
        let is_inside = match (part, self.types().kind(list.ty())) {
            (Part::Element(index), TypeKind::Array(_, ArrayLength::Fixed(count))) => index < count,
            (Part::Field(_), TypeKind::Record(id)) => !self.types()[id].is_union(),
            _ => false,
        };
        found.ok().map(|index| Ok(elements[index].initializer())).or(zero.filter(|_| is_inside))
    }
}

enum Content {
    Value(ExprId),
    Bits(u64),
}
