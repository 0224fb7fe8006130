//! The arenas.

use std::mem::discriminant;
use std::ops::{Index, IndexMut};

use foldhash::{HashMap, HashSet};
use rucc_base::{Integer, IntegerFormat, Rounding};
use rucc_compiler::CompilerFlags;
use rucc_lex::literal::StringLiteral;

use super::attribute::Attribute;
use super::declaration::{Decl, DeclFlags, DeclKind};
use super::expression::{Expr, ExprFlags, ExprKind, Holds};
use super::initializer::{Element, Initializer, InitializerList};
use super::property::Property;
use super::statement::{Asm, Stmt};
use crate::id::{AsmId, DeclId, ExprId, InitializerListId, List, StmtId, StringId};
use crate::types::{Marks, Type, TypeKind, Types};
use crate::value::{Address, AddressBase, Value};

/// The nodes and types of a unit. Index it with an id or a [`List`].
///
/// Indexing may panic if the id comes from another tree.
#[derive(Clone, Debug)]
pub struct Tree {
    types: Types,
    flags: CompilerFlags,
    top: Vec<DeclId>,
    decls: Vec<Decl>,
    stmts: Vec<Stmt>,
    exprs: Vec<Expr>,
    initializers: Vec<InitializerList>,
    asms: Vec<Asm>,
    strings: Vec<StringLiteral>,
    values: Vec<Value>,
    decl_lists: Vec<DeclId>,
    stmt_lists: Vec<StmtId>,
    expr_lists: Vec<ExprId>,
    elements: Vec<Element>,
    attributes: Vec<Attribute>,
    /// In the order of their declarations.
    unadjusted: Vec<(DeclId, Type)>,
    /// Each declaration that is not the first of its thing, in order, with the one before it.
    redeclarations: Vec<(DeclId, DeclId)>,
    /// By first declaration, for the few things that have any.
    properties: HashMap<DeclId, Vec<Property>>,
    /// The operands of invalid expressions.
    salvaged: HashMap<ExprId, List<ExprId>>,
}

macro_rules! arenas {
    ($($field:ident $add:ident $id:ty => $node:ty,)*) => {$(
        impl Index<$id> for Tree {
            type Output = $node;

            #[inline]
            fn index(&self, id: $id) -> &$node {
                &self.$field[id.index()]
            }
        }

        #[doc(hidden)]
        impl IndexMut<$id> for Tree {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut $node {
                &mut self.$field[id.index()]
            }
        }

        #[doc(hidden)]
        impl Tree {
            #[inline]
            pub fn $add(&mut self, node: $node) -> $id {
                self.$field.push(node);
                <$id>::at(self.$field.len() - 1)
            }
        }
    )*};
}

arenas! {
    decls add_decl DeclId => Decl,
    stmts add_stmt StmtId => Stmt,
    exprs add_expr ExprId => Expr,
    initializers add_initializer_list InitializerListId => InitializerList,
    asms add_asm AsmId => Asm,
    strings add_string StringId => StringLiteral,
}

macro_rules! pools {
    ($($field:ident $add:ident $item:ty,)*) => {$(
        impl Index<List<$item>> for Tree {
            type Output = [$item];

            #[inline]
            fn index(&self, list: List<$item>) -> &[$item] {
                &self.$field[list.range()]
            }
        }

        #[doc(hidden)]
        impl Tree {
            #[inline]
            pub fn $add(&mut self, items: impl IntoIterator<Item = $item>) -> List<$item> {
                List::append(&mut self.$field, items)
            }
        }
    )*};
}

pools! {
    decl_lists add_decls DeclId,
    stmt_lists add_stmts StmtId,
    expr_lists add_exprs ExprId,
    elements add_elements Element,
    attributes add_attributes Attribute,
}

impl Index<List<Type>> for Tree {
    type Output = [Type];

    #[inline]
    fn index(&self, list: List<Type>) -> &[Type] {
        &self.types[list]
    }
}

impl Tree {
    /// What is declared outside any function, in order. What the compiler made up is not among it.
    pub fn declarations(&self) -> &[DeclId] {
        &self.top
    }

    /// The structure and the layout of each type.
    #[inline]
    pub fn types(&self) -> &Types {
        &self.types
    }

    /// The first declaration of what `decl` declares. It stands for the thing itself.
    #[inline]
    pub fn first_declaration(&self, decl: DeclId) -> DeclId {
        self[decl].first.unwrap_or(decl)
    }

    /// `last`, and each declaration of the same thing before it.
    pub fn declarations_back_from(&self, last: DeclId) -> impl Iterator<Item = DeclId> {
        std::iter::successors(Some(last), |&decl| {
            self[decl].first?;
            let links = &self.redeclarations;
            Some(links[links.binary_search_by_key(&decl, |it| it.0).ok()?].1)
        })
    }

    /// The declaration that defines what `decl` declares, if the unit has one. A tentative definition
    /// is none.
    #[inline]
    pub fn definition(&self, decl: DeclId) -> Option<DeclId> {
        let first = self.first_declaration(decl);
        self[first].definition.or(self[first].is_definition().then_some(first))
    }

    /// The array type of a parameter such as `int a[n++]`, whose length has side effects. They happen
    /// when the function is entered, though the parameter is a pointer. A [`Header`](crate::Header) has those of a fixed length.
    pub fn unadjusted_type(&self, parameter: DeclId) -> Option<Type> {
        let at = self.unadjusted.binary_search_by_key(&parameter, |&(decl, _)| decl).ok()?;
        Some(self.unadjusted[at].1)
    }

    /// Whether an expression or a `goto` names what `decl` declares.
    pub fn is_used(&self, decl: DeclId) -> bool {
        self[self.first_declaration(decl)].flags().contains(DeclFlags::USED)
    }

    /// The function that a call's `callee` names, unless it is called through a pointer.
    pub fn function_named(&self, mut callee: ExprId) -> Option<DeclId> {
        use crate::node::expression::{
            Conversion,
            UnaryOperator::{AddressOf, Dereference},
        };
        loop {
            callee = match self[callee].kind() {
                ExprKind::Name(decl) => {
                    return matches!(self[decl].kind(), DeclKind::Function { .. }).then_some(decl);
                }
                ExprKind::Convert(Conversion::FunctionToPointer, inner)
                | ExprKind::Unary(AddressOf | Dereference, inner)
                | ExprKind::Selection { chosen: inner, .. } => inner,
                _ => return None,
            }
        }
    }

    /// Whether `expression` is a call that is known not to return.
    pub fn never_returns(&self, expression: ExprId) -> bool {
        matches!(self[expression].kind(), ExprKind::Call { callee, .. } if self.leads_to_noreturn(callee))
    }

    /// Whether `pointer` points to a function that is known not to return.
    pub fn leads_to_noreturn(&self, mut pointer: ExprId) -> bool {
        while !self.types.marks(self[pointer].ty()).contains(Marks::NEVER_RETURNS) {
            pointer = match self[pointer].kind() {
                ExprKind::Name(decl) => {
                    return self[decl].flags().contains(DeclFlags::NEVER_RETURNS);
                }
                ExprKind::Convert(_, inner)
                | ExprKind::Unary(_, inner)
                | ExprKind::Selection { chosen: inner, .. } => inner,
                _ => return false,
            }
        }
        true
    }

    /// The value of `expression`, if gcc would take it in a static initializer. An
    /// lvalue has none: the conversion that reads it does.
    pub fn value(&self, expression: ExprId) -> Option<Value> {
        let node = &self[expression];
        let kind = self.types.kind(node.ty());
        if node.is_lvalue() || matches!(kind, TypeKind::Function(_) | TypeKind::Array(..)) {
            return None;
        }
        // Arithmetic may have been done in a wider format.
        let format = self.types.float_format(self.types.real_part(node.ty()));
        let rounded = |value| match (value, format) {
            (Value::Float(wide), Some(format)) if wide.format() != format => {
                Value::Float(wide.convert(format, Rounding::TiesToEven).value)
            }
            (value, _) => value,
        };
        Some(match self.held_value(expression)? {
            Value::Complex(parts) => Value::Complex(Box::new(parts.map(rounded))),
            value => rounded(value),
        })
    }
}

/// How much a tree held at some time.
#[derive(Clone, Copy, Debug)]
pub struct Mark([usize; 9]);

/// How many declarations, statements and expressions a tree held at some time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    decls: usize,
    stmts: usize,
    exprs: usize,
}

impl Counts {
    /// Whether `decl` was made by then.
    pub fn has_decl(self, decl: DeclId) -> bool {
        decl.index() < self.decls
    }

    /// The same, but with only as many declarations as `earlier` has.
    #[must_use]
    pub fn with_decls_of(self, earlier: Self) -> Self {
        Self { decls: earlier.decls, ..self }
    }

    /// Whether a statement or an expression was made between `earlier` and then.
    pub fn has_code_beyond(self, earlier: Self) -> bool {
        self.exprs > earlier.exprs || self.stmts > earlier.stmts
    }

    /// Whether `expression` was made by then.
    pub fn has_expr(self, expression: ExprId) -> bool {
        expression.index() < self.exprs
    }
}

impl Tree {
    pub(super) fn keep_operands(&mut self, invalid: ExprId, operands: Vec<ExprId>) {
        let list = self.add_exprs(operands);
        self.salvaged.insert(invalid, list);
    }

    pub(super) fn salvaged(&self, invalid: ExprId) -> &[ExprId] {
        self.salvaged.get(&invalid).map_or(&[], |&it| &self[it])
    }

    pub(crate) fn stmts_since(
        &self,
        start: Counts,
    ) -> impl DoubleEndedIterator<Item = StmtId> + use<> {
        (start.stmts..self.stmts.len()).map(StmtId::at)
    }

    pub(crate) fn exprs_since(
        &self,
        start: Counts,
    ) -> impl DoubleEndedIterator<Item = ExprId> + Clone + use<> {
        (start.exprs..self.exprs.len()).map(ExprId::at)
    }
}

#[doc(hidden)]
impl Tree {
    pub fn new(types: Types, flags: CompilerFlags) -> Self {
        let (top, decls, stmts, exprs, initializers, asms, strings, values) = Default::default();
        let (decl_lists, stmt_lists, expr_lists, elements, attributes) = Default::default();
        Self {
            types,
            flags,
            top,
            decls,
            stmts,
            exprs,
            initializers,
            asms,
            strings,
            values,
            decl_lists,
            stmt_lists,
            expr_lists,
            elements,
            attributes,
            unadjusted: Vec::new(),
            redeclarations: Vec::new(),
            properties: HashMap::default(),
            salvaged: HashMap::default(),
        }
    }

    /// Those that it was read under.
    pub fn flags(&self) -> &CompilerFlags {
        &self.flags
    }

    /// Each declaration that is not the first of its thing, in order.
    pub fn redeclarations(&self) -> impl Iterator<Item = DeclId> {
        self.redeclarations.iter().map(|it| it.0)
    }

    #[inline]
    pub fn types_mut(&mut self) -> &mut Types {
        &mut self.types
    }

    /// Notes the type with which the latest declaration, a parameter, is written.
    pub fn keep_unadjusted(&mut self, parameter: DeclId, ty: Type) {
        self.unadjusted.push((parameter, ty));
    }

    /// Marks the elements under `list` whose initializers an earlier one has too.
    pub fn mark_repeats(&mut self, list: InitializerListId) {
        let (mut seen, mut pending) = (HashSet::default(), vec![self[list].elements().range()]);
        while let Some(indices) = pending.last_mut() {
            let Some(index) = indices.next() else {
                pending.pop();
                continue;
            };
            let initializer = self.elements[index].initializer();
            match (initializer, seen.insert(initializer)) {
                (Initializer::List(inner), true) => pending.push(self[inner].elements().range()),
                (_, is_new) => self.elements[index].is_repeated = !is_new,
            }
        }
    }

    pub fn add_top(&mut self, decl: DeclId) {
        self.top.push(decl);
    }

    /// Makes `later` the next declaration of what `earlier` declares.
    pub fn redeclare(&mut self, earlier: DeclId, later: DeclId) {
        self.redeclarations.push((later, earlier));
        self[later].first = Some(self.first_declaration(earlier));
        for property in self.properties.remove(&later).unwrap_or_default() {
            self.add_property(earlier, property);
        }
    }

    /// What all the declarations of the thing that `decl` declares say of it, those in blocks too.
    pub fn properties(&self, decl: DeclId) -> &[Property] {
        self.properties.get(&self.first_declaration(decl)).map_or(&[], Vec::as_slice)
    }

    /// Of two of one kind, the first stays.
    pub fn add_property(&mut self, decl: DeclId, property: Property) {
        let known = self.properties.entry(self.first_declaration(decl)).or_default();
        if known.iter().all(|it| discriminant(it) != discriminant(&property)) {
            known.push(property);
        }
    }

    pub fn define(&mut self, decl: DeclId) {
        *self[decl].flags_mut() |= DeclFlags::DEFINITION;
        let first = self.first_declaration(decl);
        self[first].definition = Some(decl);
    }

    /// What `expression` holds: its value with any excess precision, or an lvalue's address.
    #[inline]
    pub fn held_value(&self, expression: ExprId) -> Option<Value> {
        let node = &self[expression];
        let [low, high] = node.bits;
        Some(match node.holds {
            Holds::Nothing => return None,
            Holds::Stored => self.values[low as usize].clone(),
            Holds::Address => {
                let base = AddressBase::Decl(DeclId::at(low as usize));
                Value::Address(Address::new(base, (high as i32).into()))
            }
            Holds::Bits => {
                let own = self.types.integer_format(node.ty()).filter(|_| !node.is_lvalue());
                let format =
                    own.unwrap_or(IntegerFormat::unsigned(self.types.target().pointer.bits()));
                Value::Integer(Integer::from_i128(format, (node.bits()? as i64).into()).value)
            }
        })
    }

    /// Has `expression` hold `value`, which is in the format of its type.
    pub fn hold(&mut self, expression: ExprId, value: Value) {
        let node = &mut self.exprs[expression.index()];
        match value {
            Value::Integer(integer) if integer.format().bits() <= 64 => {
                *node = node.with_bits(integer.to_i128().unwrap_or_default() as u64)
            }
            value => {
                if let Value::Address(address) = &value
                    && let (AddressBase::Decl(decl), Ok(offset)) =
                        (address.base(), i32::try_from(address.offset()))
                {
                    (node.holds, node.bits) =
                        (Holds::Address, [decl.index() as u32, offset as u32]);
                    return;
                }
                (node.holds, node.bits) = (Holds::Stored, [self.values.len() as u32, 0]);
                self.values.push(value);
            }
        }
    }

    /// Whether ids are about to run out.
    pub fn is_full(&self) -> bool {
        self.types.is_full()
            || self.exprs.len().max(self.decls.len()).max(self.elements.len()) > 1 << 30
    }

    #[inline]
    pub fn counts(&self) -> Counts {
        Counts { decls: self.decls.len(), stmts: self.stmts.len(), exprs: self.exprs.len() }
    }

    pub fn decls_since(&self, start: Counts) -> impl DoubleEndedIterator<Item = DeclId> + use<> {
        (start.decls..self.decls.len()).map(DeclId::at)
    }

    /// Notes that the expressions since `start` are in an operand that is not evaluated.
    pub fn mark_unevaluated(&mut self, start: Counts) {
        let made = self.exprs.iter_mut().skip(start.exprs);
        made.for_each(|node| *node.flags_mut() |= ExprFlags::UNEVALUATED);
    }

    pub fn mark(&self) -> Mark {
        let Self {
            stmts,
            exprs,
            initializers,
            asms,
            values,
            stmt_lists,
            expr_lists,
            elements,
            attributes,
            ..
        } = self;
        Mark([
            stmts.len(),
            exprs.len(),
            initializers.len(),
            asms.len(),
            values.len(),
            stmt_lists.len(),
            expr_lists.len(),
            elements.len(),
            attributes.len(),
        ])
    }

    /// Drops the statements and expressions since `mark`, so that their memory is used again. Ids of
    /// them that declarations and types hold mean nothing afterwards. The arguments of attributes stay,
    /// without their operands, since another block can declare the same name and ask for them.
    pub fn forget_code(&mut self, Mark(lengths): Mark) {
        let mut kept = Vec::new();
        for attribute in &self.attributes[lengths[8]..] {
            for &argument in &self[attribute.arguments()] {
                kept.push(self[argument].without_operands());
            }
        }
        self.stmts.truncate(lengths[0]);
        self.exprs.truncate(lengths[1]);
        self.initializers.truncate(lengths[2]);
        self.asms.truncate(lengths[3]);
        self.values.truncate(lengths[4]);
        self.stmt_lists.truncate(lengths[5]);
        self.expr_lists.truncate(lengths[6]);
        self.elements.truncate(lengths[7]);

        let mut next = self.exprs.len();
        self.exprs.append(&mut kept);
        for attribute in &mut self.attributes[lengths[8]..] {
            let own = next..next + attribute.arguments().len();
            next = own.end;
            attribute.arguments = List::append(&mut self.expr_lists, own.map(ExprId::at));
        }
    }
}
