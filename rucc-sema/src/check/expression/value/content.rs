//! What `const` objects are known to hold.

use rucc_ast::{
    ArrayLength, Conversion, DeclId, DeclKind, Designation, ExprId, ExprKind, Initializer, TypeKind,
};
use rucc_compiler::Behaviour;

use super::room::Values;
use crate::check::types::Class;

/// A member is followed through at most so many records that are copies of others.
const MOST_COPIES: usize = 256;

/// One step from an object to a part of it.
#[derive(Clone, Copy)]
enum Part {
    Field(DeclId),
    Element(u64),
}

impl Values<'_, '_> {
    /// Whether `value` is that of a `constexpr` object, or of a member of one.
    pub(in crate::check) fn names_constexpr(&self, value: ExprId) -> bool {
        matches!(self.cx[value].kind(), ExprKind::Convert(Conversion::Load, lvalue) if self.known_content(lvalue).is_some_and(|it| it.1))
    }

    /// What `lvalue` holds, and whether it is a member of a `constexpr` object or the whole of one.
    pub(in crate::check) fn known_content(&self, lvalue: ExprId) -> Option<(Content, bool)> {
        let mut path = Vec::new();
        let (mut initializer, is_constexpr) = self.initializer_around(lvalue, &mut path)?;
        let is_constexpr = is_constexpr && path.iter().all(|part| matches!(part, Part::Field(_)));
        let mut copies = 0..MOST_COPIES;
        while let Some(&part) = path.last() {
            initializer = if let Initializer::Expr(copy) = initializer
                && let ExprKind::Convert(Conversion::Load, source) = self.cx[copy].kind()
            {
                copies.next()?;
                self.initializer_around(source, &mut path)?.0
            } else {
                match path.pop().and(self.part_of(initializer, part, is_constexpr))? {
                    Ok(inner) => inner,
                    Err(bits) => return Some((Content::Bits(bits), is_constexpr)),
                }
            };
        }
        Some((Content::Initial(initializer), is_constexpr))
    }

    /// That of the object that `lvalue` is in, and whether it is `constexpr`. The steps to it are added to `path`.
    fn initializer_around(
        &self,
        mut lvalue: ExprId,
        path: &mut Vec<Part>,
    ) -> Option<(Initializer, bool)> {
        Some(loop {
            lvalue = match self.cx[lvalue].kind() {
                ExprKind::Name(decl) => match self.cx[self.cx.tree().definition(decl)?].kind() {
                    DeclKind::Variable(initializer) => {
                        break (initializer?, self.cx[decl].is_constexpr());
                    }
                    _ => return None,
                },
                ExprKind::CompoundLiteral(list) => match self.cx[self.cx[list].elements()] {
                    [only] if only.designation() == Designation::Whole => {
                        break (only.initializer(), self.cx[list].is_constexpr());
                    }
                    _ => break (Initializer::List(list), self.cx[list].is_constexpr()),
                },
                ExprKind::String(_) => break (Initializer::Expr(lvalue), false),
                ExprKind::Member { base, field, is_arrow } => {
                    path.push(Part::Field(field));
                    match self.cx[base].kind() {
                        _ if !is_arrow => base,
                        ExprKind::Unary(rucc_ast::UnaryOperator::AddressOf, object) => object,
                        _ => return None,
                    }
                }
                ExprKind::Subscript(left, right) => {
                    let (array, index) = if self.cx.class_of(left) == Class::Integer {
                        (right, left)
                    } else {
                        (left, right)
                    };
                    path.push(Part::Element(self.cx[index].bits()?));
                    array
                }
                ExprKind::Unary(rucc_ast::UnaryOperator::Dereference, pointer) => {
                    match self.cx[pointer].kind() {
                        ExprKind::Unary(rucc_ast::UnaryOperator::AddressOf, object) => object,
                        ExprKind::Convert(Conversion::ArrayToPointer, array)
                            if self.cx.does(Behaviour::FoldsAnyPartOfObjects) =>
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
            (Initializer::List(list), _) => &self.cx[list],
            (Initializer::Expr(string), Part::Element(index)) => {
                let ExprKind::String(text) = self.cx[string].kind() else { return None };
                let (elements, index) = (self.cx[text].elements(), usize::try_from(index).ok()?);
                return (index <= elements.len())
                    .then(|| Err(elements.get(index).copied().unwrap_or(0).into()));
            }
            _ => return None,
        };
        let elements = &self.cx[list.elements()];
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
        let zero =
            (is_constexpr || self.cx.does(Behaviour::FoldsAnyPartOfObjects)).then_some(Err(0));
        let is_inside = match (part, self.cx.types().kind(list.ty())) {
            (Part::Element(index), TypeKind::Array(_, ArrayLength::Fixed(count))) => index < count,
            (Part::Field(_), TypeKind::Record(id)) => !self.cx.types()[id].is_union(),
            _ => false,
        };
        found.ok().map(|index| Ok(elements[index].initializer())).or(zero.filter(|_| is_inside))
    }
}

/// What a `const` object is known to hold.
pub(in crate::check) enum Content {
    Initial(Initializer),
    Bits(u64),
}
