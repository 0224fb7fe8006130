//! An object as a list of its members, elements and padding, in the order of their addresses.

use std::ops::Range;

use rucc_ast::{
    AddressBase, ArrayLength, Conversion, DeclFlags, DeclId, DeclKind, Designation, Element,
    ExprId, ExprKind, Initializer, InitializerListId, Property, StorageClass, StringId, Tree, Type,
    TypeKind, Value,
};
use rucc_lex::{Diagnostic, Location};
use rucc_target::ByteOrder;

/// Copies of copies can double an object with each line, so the parts that they add are limited.
const MOST_COPIED_PARTS: usize = 1 << 20;

/// What a [`Part`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// It is an aggregate, whose own parts follow at a greater depth.
    Parts,
    /// A number, a vector or an address.
    Value(Value),
    /// It is an array that holds as much of this string as fits, and then zeros.
    Text(StringId),
    /// It has no initializer.
    Zero,
    /// It belongs to no member, and is zero.
    Padding,
}

/// A whole object, or some bits of it.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) depth: usize,
    pub(super) designation: Designation,
    pub(super) ty: Type,
    pub(super) bits: Range<u128>,
    pub(super) byte_order: ByteOrder,
    pub(super) content: Content,
    pub(super) at: Location,
}

impl Part {
    /// How many aggregates it is inside.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Which part of its aggregate it is. The object itself and padding are [`Designation::Whole`].
    pub fn designation(&self) -> Designation {
        self.designation
    }

    /// Its type, which for padding is `void`.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Where it is in the object. Of a range of elements this is the first, unless they are all [`Content::Zero`].
    /// Within a byte, big-endian storage counts from the most significant bit.
    pub fn bits(&self) -> Range<u128> {
        self.bits.clone()
    }

    /// What it holds.
    pub fn content(&self) -> &Content {
        &self.content
    }
}

/// An iterator over the parts of a static object. It ends with an error at one that has no value.
#[derive(Clone, Debug)]
pub struct Parts<'a> {
    tree: &'a Tree,
    /// Each with its initializer, and whether it is in a copy.
    pending: Vec<(Part, Option<Initializer>, bool)>,
    /// The arrays whose elements are not all pending yet. An embedded file has millions.
    arrays: Vec<OpenArray<'a>>,
    copied: usize,
    fault: Option<Diagnostic>,
}

#[derive(Clone, Debug)]
struct OpenArray<'a> {
    /// Its first element.
    model: Part,
    left: &'a [Element],
    /// The indices that have had no part yet.
    rest: Range<u64>,
    /// How many parts were pending before it.
    floor: usize,
    is_copy: bool,
}

impl OpenArray<'_> {
    /// The next element, range of elements or gap.
    fn next(&mut self) -> Option<(Part, Option<Initializer>, bool)> {
        let (first, given) = (self.rest.start, self.left.first());
        let (end, initializer) = match given.map(|it| (it.designation(), it.initializer())) {
            Some((Designation::Indices(start, last), initializer)) if start == first => {
                (last + 1, Some(initializer))
            }
            Some((Designation::Indices(start, _), _)) => (start, None),
            _ => (Some(self.rest.end).filter(|&end| end > first)?, None),
        };
        (self.rest.start, self.left) = (end, &self.left[usize::from(initializer.is_some())..]);
        let stride = self.model.bits.end - self.model.bits.start;
        let start = self.model.bits.start + u128::from(first) * stride;
        let bits = start..start + u128::from(initializer.map_or(end - first, |_| 1)) * stride;
        let part =
            Part { designation: Designation::Indices(first, end - 1), bits, ..self.model.clone() };
        Some((part, initializer, self.is_copy && initializer.is_some()))
    }
}

impl<'a> Parts<'a> {
    /// Those of a literal, or of a variable. One that is declared several times is given by its last declaration.
    pub fn of(tree: &'a Tree, object: AddressBase) -> Self {
        let mut parts =
            Self { tree, pending: Vec::new(), arrays: Vec::new(), copied: 0, fault: None };
        let (ty, initializer, at) = match object {
            AddressBase::Decl(last) => {
                let decl = &tree[tree.definition(last).unwrap_or(last)];
                let initializer = if let DeclKind::Variable(it) = decl.kind() { it } else { None };
                parts.fault = doubt(tree, last).map(|it| Diagnostic::error(decl.location(), it));
                (decl.ty(), initializer, decl.location())
            }
            AddressBase::String(it) => {
                (tree[it].ty(), Some(Initializer::Expr(it)), tree[it].location())
            }
            AddressBase::CompoundLiteral(it) => {
                (tree[it].ty(), Some(Initializer::List(it)), tree[it].span().first())
            }
            _ => return parts,
        };
        if !tree.types().is_complete(ty) {
            parts.fault.get_or_insert_with(|| Diagnostic::error(at, "its type is not complete"));
        }
        let (bits, byte_order) = (0..parts.bits_of(ty), tree.types().target().byte_order);
        let whole = Part {
            depth: 0,
            designation: Designation::Whole,
            ty,
            bits,
            byte_order,
            content: Content::Zero,
            at,
        };
        parts.pending.push((whole, initializer, false));
        parts
    }

    fn bits_of(&self, ty: Type) -> u128 {
        self.tree.types().layout(ty).map_or(0, |it| u128::from(it.size()) * 8)
    }

    /// Gives `part` its content, and plans the parts in it.
    fn fill(
        &mut self,
        part: &mut Part,
        initializer: Initializer,
        is_copy: bool,
    ) -> Result<(), &'static str> {
        let tree = self.tree;
        let value = match initializer {
            Initializer::List(list) => return self.fill_from_list(part, list, is_copy),
            Initializer::Expr(value) => value,
        };
        part.at = tree[value].location();
        part.content = match (tree.value(value), tree[value].kind()) {
            (Some(Value::Aggregate(list)), _) => return self.fill_from_list(part, list, true),
            (Some(value), _) => Content::Value(value),
            (_, ExprKind::String(text)) => {
                if is_flexible(tree, part.ty) {
                    part.bits.end = part.bits.start + self.bits_of(tree[value].ty());
                }
                Content::Text(text)
            }
            (
                _,
                ExprKind::Cast(Conversion::ToUnion, inner)
                | ExprKind::Convert(Conversion::ToUnion, inner),
            ) => {
                let member = member_for(tree, part.ty, inner)
                    .ok_or("rucc cannot tell which member this is for")?;
                return self.plan_members(
                    part,
                    [(member, Initializer::Expr(inner))].into_iter(),
                    is_copy,
                );
            }
            _ => return Err("rucc has no value for this"),
        };
        Ok(())
    }

    fn fill_from_list(
        &mut self,
        part: &mut Part,
        list: InitializerListId,
        is_copy: bool,
    ) -> Result<(), &'static str> {
        let elements = &self.tree[self.tree[list].elements()];
        match elements {
            [] => Ok(()),
            [only] if only.designation() == Designation::Whole => {
                self.fill(part, only.initializer(), is_copy)
            }
            [first, ..] => match first.designation() {
                Designation::Field(_) => {
                    let members = elements.iter().filter_map(|it| match it.designation() {
                        Designation::Field(field) => Some((field, it.initializer())),
                        _ => None,
                    });
                    self.plan_members(part, members, is_copy)
                }
                Designation::Indices(..) => self.plan_elements(part, list, is_copy),
                _ => Err("rucc has no value for a copy that is then changed"),
            },
        }
    }

    fn plan_members(
        &mut self,
        whole: &mut Part,
        given: impl Iterator<Item = (DeclId, Initializer)>,
        is_copy: bool,
    ) -> Result<(), &'static str> {
        let (tree, first, mut given) = (self.tree, self.pending.len(), given.peekable());
        let record = &tree.types()[tree.types().record(whole.ty).ok_or("its type is not known")?];
        let inner = |designation, ty, bits, content| Part {
            depth: whole.depth + 1,
            designation,
            ty,
            bits,
            byte_order: record.byte_order(),
            content,
            at: whole.at,
        };
        let padding = |bits: Range<u128>| {
            (!bits.is_empty()).then(|| {
                (inner(Designation::Whole, Type::VOID, bits, Content::Padding), None, false)
            })
        };
        let mut end = whole.bits.start;
        for &field in &tree[record.fields()] {
            let DeclKind::Field { offset, bit, width } = tree[field].kind() else { continue };
            let (ty, initializer) =
                (tree[field].ty(), given.next_if(|it| it.0 == field).map(|it| it.1));
            let start = whole.bits.start + u128::from(offset) * 8 + u128::from(bit);
            let bits = start..start + width.map_or_else(|| self.bits_of(ty), u128::from);
            if initializer.is_none()
                && (record.is_union()
                    || bits.is_empty()
                    || width.is_some() && tree[field].name().is_none())
            {
                continue;
            } else if is_flexible(tree, ty)
                && (is_copy || whole.depth > 0)
                && initializer.is_some_and(|it| !is_empty(tree, it))
            {
                return Err(
                    "rucc has no value for a flexible array inside another object or a copy",
                );
            }
            self.pending.extend(padding(end..start));
            end = if is_flexible(tree, ty) { whole.bits.end } else { bits.end };
            self.pending.push((
                inner(Designation::Field(field), ty, bits, Content::Zero),
                initializer,
                is_copy,
            ));
        }
        self.pending.extend(padding(end..whole.bits.end));
        self.pending[first..].reverse();
        whole.content = Content::Parts;
        Ok(())
    }

    fn plan_elements(
        &mut self,
        whole: &mut Part,
        list: InitializerListId,
        is_copy: bool,
    ) -> Result<(), &'static str> {
        let tree = self.tree;
        let ty = tree.types().element(whole.ty).ok_or("its type is not known")?;
        let is_vector = matches!(tree.types().kind(whole.ty), TypeKind::Vector(..));
        if is_vector
            && (tree.types().canonical(ty).unqualified() == Type::BOOL
                || whole.byte_order != tree.types().target().byte_order)
        {
            return Err("rucc does not know how this vector is stored");
        }
        let (stride, start) = (self.bits_of(ty), whole.bits.start);
        let left = &tree[tree[list].elements()];
        if stride > 0
            && let Some(Designation::Indices(_, last)) = left.last().map(Element::designation)
        {
            whole.bits.end = whole.bits.end.max(start + u128::from(last + 1) * stride);
            let model = Part {
                depth: whole.depth + 1,
                ty,
                bits: start..start + stride,
                content: Content::Zero,
                ..whole.clone()
            };
            let rest = 0..((whole.bits.end - start) / stride) as u64;
            self.arrays.push(OpenArray { model, left, rest, floor: self.pending.len(), is_copy });
        }
        whole.content = Content::Parts;
        Ok(())
    }
}

impl Iterator for Parts<'_> {
    type Item = Result<Part, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut part, initializer, is_copy) = loop {
            match self
                .arrays
                .last_mut()
                .filter(|it| it.floor == self.pending.len())
                .map(OpenArray::next)
            {
                Some(Some(element)) => break element,
                Some(None) => drop(self.arrays.pop()),
                None => break self.pending.pop()?,
            }
        };
        self.copied += usize::from(is_copy);
        let filled = match initializer {
            _ if self.copied > MOST_COPIED_PARTS => {
                Err("it copies more than a million members of other objects")
            }
            Some(initializer) => self.fill(&mut part, initializer, is_copy),
            None => Ok(()),
        };
        let fault = self
            .fault
            .take()
            .or_else(|| filled.err().map(|reason| Diagnostic::error(part.at, reason)));
        if fault.is_some() {
            (self.pending, self.arrays) = Default::default();
        }
        Some(fault.map_or(Ok(part), Err))
    }
}

pub(super) fn is_flexible(tree: &Tree, ty: Type) -> bool {
    matches!(tree.types().kind(ty), TypeKind::Array(_, ArrayLength::Unknown))
}

fn is_empty(tree: &Tree, initializer: Initializer) -> bool {
    matches!(initializer, Initializer::List(list) if tree[list].elements().is_empty())
}

/// Whether the unit gives storage to the variable whose `last` declaration this is.
pub(super) fn is_defined(tree: &Tree, last: DeclId) -> bool {
    let flags = tree[last].flags();
    (flags.contains(DeclFlags::TENTATIVE) || tree.definition(last).is_some())
        && !flags.contains(DeclFlags::ALIAS)
        && tree[last].storage_class() != StorageClass::Register
}

/// Why the bytes of what `decl` declares cannot be told, if they cannot.
fn doubt(tree: &Tree, decl: DeclId) -> Option<&'static str> {
    if !matches!(tree[decl].kind(), DeclKind::Variable(_)) || !tree[decl].has_static_duration() {
        return Some("it is not a variable with static storage");
    } else if !is_defined(tree, decl) {
        return Some("it is not defined in this unit");
    }
    let is_unknown = tree.properties(decl).iter().any(|it| matches!(it, Property::Unknown(_)));
    is_unknown.then_some("it has an attribute that rucc does not follow")
}

/// The member of a `union` that `value` is cast to.
fn member_for(tree: &Tree, union: Type, value: ExprId) -> Option<DeclId> {
    let (types, bare) = (tree.types(), |ty| tree.types().canonical(ty).unqualified());
    tree[types[types.record(union)?].fields()]
        .iter()
        .copied()
        .find(|&it| bare(tree[it].ty()) == bare(tree[value].ty()))
}
