//! Types, as specifiers and a declarator around a name.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rucc_ast::{
    DeclId, DeclKind, ExprId, ExprKind, Marks, Node, Qualifiers, Signature, Speller, Type,
    TypeKind, Types, Variety, spell_declarator, spell_parameters,
};

use super::names::Name;
use super::piece::{Piece, value};
use super::printer::Printer;

/// `typeof` can double the length of a type at each step. What is past this many parts gets an alias.
const MOST_PARTS: usize = 48;

/// What a type is spelled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// An object, or the type in a cast.
    Object,
    /// A typedef, whose attributes give the outermost part what a declarator cannot.
    Typedef,
    /// This function, which names its parameters.
    Function(DeclId),
    /// A parameter that has a declaration, with the qualifiers that it has if it is written as an array.
    Parameter(Qualifiers),
    /// A parameter of a function's type, where no length is evaluated.
    Prototype,
}

/// The printer, while it spells one declarator.
struct Declarator<'p, 'a> {
    printer: &'p mut Printer<'a>,
    name: Name<'a>,
    purpose: Purpose,
    parts: &'p mut usize,
}

impl Declarator<'_, '_> {
    /// The function that is declared, if the type at this `depth` is its own and it writes out its parameters.
    fn function(&self, depth: usize) -> Option<DeclId> {
        let Purpose::Function(decl) = self.purpose else { return None };
        (depth == 0 && self.printer.writes_parameters(decl)).then_some(decl)
    }
}

impl<'a> Speller<'a> for Declarator<'_, 'a> {
    fn types(&self) -> &'a Types {
        self.printer.types
    }

    fn text(&mut self, text: Cow<'static, str>) {
        put!(self.printer, text);
    }

    fn name(&mut self) {
        put!(self.printer, std::mem::take(&mut self.name));
    }

    fn qualifier(&mut self, keyword: &'static str) {
        put!(self.printer, in_any_dialect(keyword));
    }

    fn by_name(&mut self, ty: Type, depth: usize) -> bool {
        let (printer, purpose) = (&*self.printer, self.purpose);
        if let (Purpose::Parameter(_) | Purpose::Prototype, 0) = (purpose, depth)
            && let Some(pointee) =
                printer.types.pointee(ty).filter(|&it| printer.is_va_list_tag(it))
        {
            self.printer.qualifiers(pointee.qualifiers());
            put!(self.printer, "__builtin_va_list");
            return true;
        }
        let takes_attributes =
            depth == 0 && matches!(purpose, Purpose::Typedef | Purpose::Function(_));
        let is_named = self.function(depth).is_none()
            && self.printer.by_name(ty, purpose, takes_attributes, *self.parts);
        if !is_named {
            *self.parts = self.parts.saturating_sub(self.printer.parts_of(ty));
        }
        is_named
    }

    fn base(&mut self, ty: Type) {
        self.printer.base(ty);
    }

    fn length(&mut self, length: Option<ExprId>, depth: usize) {
        let Some(length) = length.filter(|_| self.purpose != Purpose::Prototype) else {
            return put!(self.printer, "*");
        };
        if let (Purpose::Parameter(qualifiers), 0) = (self.purpose, depth) {
            self.printer.qualifiers(qualifiers);
        }
        put!(self.printer, value(length));
    }

    fn parameters(&mut self, signature: &Signature, depth: usize) {
        let (unit, function) = (self.printer.unit, self.function(depth));
        let declared = match function.map(|decl| unit[decl].kind()) {
            Some(DeclKind::Function { parameters, .. }) => &unit[parameters],
            _ => &[],
        };
        if function.is_some_and(|decl| unit[decl].is_old_style()) {
            return self.printer.separated(declared, |this, &it| put!(this, this.names.of(it)));
        }
        for early in self.printer.named_early(declared) {
            put!(self.printer, Piece::Decl(early), "; ");
        }
        spell_parameters(self, signature, |this, index| {
            match declared.get(index) {
                Some(&decl) => put!(this.printer, Piece::Decl(decl)),
                None => {
                    let ty = unit[signature.parameters()][index];
                    this.printer.declarator_within(
                        ty,
                        Name::default(),
                        Purpose::Prototype,
                        this.parts,
                    )
                }
            }
            true
        });
    }
}

fn in_any_dialect(qualifier: &'static str) -> &'static str {
    if qualifier == "restrict" { "__restrict" } else { qualifier }
}

impl<'a> Printer<'a> {
    pub(super) fn type_name(&mut self, ty: Type) {
        self.declarator(ty, Name::default(), Purpose::Object);
    }

    pub(super) fn declarator(&mut self, ty: Type, name: Name<'a>, purpose: Purpose) {
        self.declarator_within(ty, name, purpose, &mut { MOST_PARTS });
    }

    fn declarator_within(&mut self, ty: Type, name: Name<'a>, purpose: Purpose, parts: &mut usize) {
        let is_named = !name.is_empty();
        spell_declarator(&mut Declarator { printer: self, name, purpose, parts }, ty, is_named);
    }

    pub(super) fn qualifiers(&mut self, qualifiers: Qualifiers) {
        qualifiers.keywords().for_each(|keyword| put!(self, in_any_dialect(keyword), " "));
    }

    fn parts_of(&self, ty: Type) -> usize {
        match self.types.kind(ty) {
            TypeKind::Function(signature) => 1 + signature.parameters().len(),
            TypeKind::Pointer(_) | TypeKind::Array(..) => 1,
            _ => 0,
        }
    }

    /// Puts `ty` as a typedef's name or a `__typeof__`, if it has one or needs one.
    fn by_name(
        &mut self,
        ty: Type,
        purpose: Purpose,
        takes_attributes: bool,
        parts: usize,
    ) -> bool {
        let types = self.types;
        if types.marks(ty).contains(Marks::UNSPELLED) {
            put!(self, Piece::Unprintable("an attribute of this type"));
            return true;
        }
        let is_variable = types.is_variably_modified(ty);
        if is_variable && purpose != Purpose::Prototype {
            if let Some(name) = self.shared.get(&ty.unqualified()).cloned() {
                self.qualifiers(ty.qualifiers());
                put!(self, name);
                return true;
            } else if let Some(operand) = types.type_of(ty) {
                self.qualifiers(ty.qualifiers());
                put!(self, "__typeof__(", value(operand), ")");
                return true;
            }
        }
        let may_have_alias = !takes_attributes && !is_variable;
        let typedef = types.typedef(ty);
        let needs_alias = match types.kind(ty) {
            _ if self.own_alignment(ty).is_some() || types.marks(ty).contains(Marks::MAY_ALIAS) => {
                true
            }
            _ if typedef.is_some() => false,
            TypeKind::Vector(..) | TypeKind::BitField { .. } | TypeKind::NullPointer => true,

            _ => self.parts_of(ty) > parts,
        };
        if is_variable && !takes_attributes && needs_alias {
            put!(self, Piece::Unprintable("this variably modified type"));
            return true;
        } else if needs_alias && may_have_alias {
            // `_Atomic` aligns differently before and after an attribute.
            let kept = ty.qualifiers() & Qualifiers::ATOMIC;
            self.qualifiers(ty.qualifiers() - kept);
            put!(
                self,
                self.prelude.alias(ty.unqualified().qualified(kept), || self.names.invent())
            );
        } else if let Some((decl, added)) = typedef {
            self.qualifiers(added);
            self.require(decl);
            put!(self, self.names.of(decl));
        }
        needs_alias && may_have_alias || typedef.is_some()
    }

    /// The alignment that an attribute gives to `ty`, unless its typedef has that already.
    pub(super) fn own_alignment(&self, ty: Type) -> Option<u64> {
        let align = self.types.requested_align(ty)?;
        let named = self.types.typedef(ty).map(|(decl, _)| self.unit[decl].ty());
        Some(align).filter(|_| named.and_then(|it| self.types.requested_align(it)) != Some(align))
    }

    fn base(&mut self, ty: Type) {
        match self.types.kind(ty) {
            TypeKind::NullPointer => put!(self, "__typeof__(nullptr)"),
            // Only a typedef comes here, and its attributes give the size.
            TypeKind::Vector(element, _)
                if !matches!(self.types.variety(ty), Variety::Mask | Variety::Pixel) =>
            {
                self.type_name(element)
            }
            // Only an expression has this type, and `typeof` refuses the member itself.
            TypeKind::BitField { width, is_signed } => {
                put!(self, "__typeof__(((void)0, ((");
                self.bit_field_holder(width, is_signed);
                put!(self, " *)0)->bits))");
            }
            TypeKind::Record(_) | TypeKind::Enum(_) => self.tag_name(ty),
            _ => put!(self, Piece::Unprintable("this type")),
        }
    }

    /// A struct whose one member `bits` is a bit-field.
    pub(super) fn bit_field_holder(&mut self, width: u16, is_signed: bool) {
        match self.types.integer_holding(width.into(), is_signed) {
            Some(integer) => put!(self, format!("struct {{ {integer} bits : {width}; }}")),
            None => put!(self, Piece::Unprintable("the type of this bit-field")),
        }
    }

    /// Puts clang's `^ result (parameters) { ... }`.
    pub(super) fn block_literal(&mut self, function: DeclId) {
        let node = &self.unit[function];
        let (DeclKind::Function { body: Some(body), .. }, Some(&signature)) =
            (node.kind(), self.types.signature(node.ty()))
        else {
            return put!(self, Piece::Unprintable("this block"));
        };
        put!(self, "^__typeof__(");
        self.type_name(signature.result());
        put!(self, ") (");
        let (name, purpose) = (Name::default(), Purpose::Function(function));
        Declarator { printer: self, name, purpose, parts: &mut { MOST_PARTS } }
            .parameters(&signature, 0);
        put!(self, ") ", Piece::Stmt(body));
    }

    /// Whether the function `decl` has a list of parameters of its own, and not a typedef's.
    fn writes_parameters(&self, decl: DeclId) -> bool {
        matches!(self.unit[decl].kind(), DeclKind::Function { parameters, body }
            if body.is_some() || !parameters.is_empty())
    }

    /// The parameters that need GNU's forward declaration: `f(int n; int a[n][n], int n)`.
    fn named_early(&self, parameters: &[DeclId]) -> BTreeSet<DeclId> {
        let (unit, mut early, mut pending) = (self.unit, BTreeSet::new(), parameters.to_vec());
        while let Some(parameter) = pending.pop() {
            for node in unit.descendants(parameter) {
                if let Node::Expr(id) = node
                    && let ExprKind::Name(decl) = unit[id].kind()
                    && unit[decl].kind() == DeclKind::Parameter
                    && unit[decl].is_implicit()
                    && early.insert(decl)
                {
                    pending.push(decl);
                }
            }
        }
        early
    }
}
