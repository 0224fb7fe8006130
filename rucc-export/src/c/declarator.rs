//! Types, as specifiers and a declarator around a name.

use std::collections::BTreeSet;

use rucc_ast::{
    ArrayLength, CallingConvention, DeclId, DeclKind, ExprKind, Node, Qualifiers, Signature, Type,
    TypeKind, Variety,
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

/// One step from a name towards its specifiers.
enum Layer {
    Pointer(Qualifiers, Variety),
    Array(ArrayLength),
    Function(Signature, Option<DeclId>),
}

impl<'a> Printer<'a> {
    pub(super) fn type_name(&mut self, ty: Type) {
        self.declarator(ty, Name::default(), Purpose::Object);
    }

    pub(super) fn declarator(&mut self, ty: Type, name: Name<'a>, purpose: Purpose) {
        self.declarator_within(ty, name, purpose, &mut { MOST_PARTS });
    }

    fn declarator_within(&mut self, ty: Type, name: Name<'a>, purpose: Purpose, parts: &mut usize) {
        let layers = self.specifiers(ty, purpose, parts);
        let follows_pointer = |at: usize| at > 0 && matches!(layers[at - 1], Layer::Pointer(..));
        if !layers.is_empty() || !name.is_empty() {
            put!(self, " ");
        }
        for (at, layer) in layers.iter().enumerate().rev() {
            match layer {
                Layer::Pointer(qualifiers, variety) => {
                    put!(self, variety.declarator());
                    self.qualifiers(*qualifiers);
                }
                _ if follows_pointer(at) => put!(self, "("),
                _ => {}
            }
        }
        put!(self, name);
        for (at, layer) in layers.iter().enumerate() {
            if follows_pointer(at) && !matches!(layer, Layer::Pointer(..)) {
                put!(self, ")");
            }
            match *layer {
                Layer::Pointer(..) => {}
                Layer::Array(ArrayLength::Fixed(count)) => put!(self, format!("[{count}]")),
                Layer::Array(ArrayLength::Unknown) => put!(self, "[]"),
                Layer::Array(ArrayLength::Variable(Some(length)))
                    if purpose != Purpose::Prototype =>
                {
                    put!(self, "[");
                    if let (Purpose::Parameter(qualifiers), 0) = (purpose, at) {
                        self.qualifiers(qualifiers);
                    }
                    put!(self, value(length), "]")
                }
                Layer::Array(_) => put!(self, "[*]"),
                Layer::Function(signature, decl) => self.parameters(signature, decl, parts),
            }
        }
    }

    pub(super) fn qualifiers(&mut self, qualifiers: Qualifiers) {
        for keyword in qualifiers.keywords() {
            put!(self, if keyword == "restrict" { "__restrict" } else { keyword }, " ");
        }
    }

    /// Puts the specifiers of `ty`, and returns what is left for the declarator.
    fn specifiers(&mut self, mut ty: Type, purpose: Purpose, parts: &mut usize) -> Vec<Layer> {
        let (types, mut layers) = (self.types, Vec::new());
        if matches!(purpose, Purpose::Parameter(_) | Purpose::Prototype)
            && let Some(pointee) = types.pointee(ty).filter(|&it| self.is_va_list_tag(it))
        {
            self.qualifiers(pointee.qualifiers());
            put!(self, "__builtin_va_list");
            return layers;
        }
        loop {
            let outermost = Some(purpose).filter(|_| layers.is_empty());
            let function = match outermost {
                Some(Purpose::Function(decl)) if self.writes_parameters(decl) => Some(decl),
                _ => None,
            };
            let takes_attributes =
                matches!(outermost, Some(Purpose::Typedef | Purpose::Function(_)));
            if function.is_none() && self.by_name(ty, purpose, takes_attributes, *parts) {
                return layers;
            }
            *parts = parts.saturating_sub(self.parts_of(ty));
            let (layer, inner) = match types.kind(ty) {
                TypeKind::Pointer(pointee) => {
                    (Layer::Pointer(ty.qualifiers(), types.variety(ty)), pointee)
                }
                TypeKind::Array(element, length) => {
                    (Layer::Array(length), element.qualified(ty.qualifiers()))
                }
                TypeKind::Function(signature) => {
                    (Layer::Function(signature, function), signature.result())
                }
                _ => {
                    self.qualifiers(ty.qualifiers());
                    self.basic_type(ty);
                    return layers;
                }
            };
            layers.push(layer);
            ty = inner;
        }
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
            _ if self.own_alignment(ty).is_some() => true,
            _ if typedef.is_some() => false,
            TypeKind::Vector(..) | TypeKind::BitField { .. } | TypeKind::NullPointer => true,
            TypeKind::Function(it) if it.convention() != CallingConvention::Default => true,
            _ => self.parts_of(ty) > parts,
        };
        if needs_alias && may_have_alias {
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

    fn basic_type(&mut self, ty: Type) {
        match self.types.kind(ty) {
            TypeKind::Void => put!(self, "void"),
            TypeKind::Integer(integer) => put!(self, integer.to_string()),
            TypeKind::Float(float) => put!(self, float.name()),
            TypeKind::Extended(extended) => put!(self, extended.name()),
            TypeKind::NullPointer => put!(self, "__typeof__(nullptr)"),
            TypeKind::Complex(part) => {
                put!(self, "_Complex ");
                self.basic_type(part);
            }
            // Only a typedef comes here, and its attributes give the size.
            TypeKind::Vector(element, _)
                if !matches!(self.types.variety(ty), Variety::Mask | Variety::Pixel) =>
            {
                self.basic_type(element)
            }
            // Only an expression has this type, and `typeof` refuses the member itself.
            TypeKind::BitField { width, is_signed } => {
                put!(self, "__typeof__(((void)0, ((");
                self.bit_field_holder(width, is_signed);
                put!(self, " *)0)->bits))");
            }
            TypeKind::Record(_) | TypeKind::Enum(_) => self.tag_name(ty),
            _ => put!(self, Piece::Unprintable),
        }
    }

    /// A struct whose one member `bits` is a bit-field.
    pub(super) fn bit_field_holder(&mut self, width: u16, is_signed: bool) {
        match self.types.integer_holding(width.into(), is_signed) {
            Some(integer) => put!(self, format!("struct {{ {integer} bits : {width}; }}")),
            None => put!(self, Piece::Unprintable),
        }
    }

    /// Puts clang's `^ result (parameters) { ... }`.
    pub(super) fn block_literal(&mut self, function: DeclId) {
        let node = &self.unit[function];
        let (DeclKind::Function { body: Some(body), .. }, Some(&signature)) =
            (node.kind(), self.types.signature(node.ty()))
        else {
            return put!(self, Piece::Unprintable);
        };
        put!(self, "^__typeof__(");
        self.type_name(signature.result());
        put!(self, ") ");
        self.parameters(signature, Some(function), &mut { MOST_PARTS });
        put!(self, " ", Piece::Stmt(body));
    }

    /// Whether the function `decl` has a list of parameters of its own, and not a typedef's.
    fn writes_parameters(&self, decl: DeclId) -> bool {
        matches!(self.unit[decl].kind(), DeclKind::Function { parameters, body }
            if body.is_some() || !parameters.is_empty())
    }

    fn parameters(&mut self, signature: Signature, function: Option<DeclId>, parts: &mut usize) {
        let unit = self.unit;
        put!(self, "(");
        match function.map(|decl| (unit[decl].kind(), unit[decl].is_old_style())) {
            Some((DeclKind::Function { parameters, .. }, true)) => {
                self.separated(&unit[parameters], |this, &it| put!(this, this.names.of(it)));
                return put!(self, ")");
            }
            Some((DeclKind::Function { parameters, .. }, false)) => {
                for early in self.named_early(&unit[parameters]) {
                    put!(self, Piece::Decl(early), "; ");
                }
                self.separated(&unit[parameters], |this, &it| put!(this, Piece::Decl(it)));
            }
            _ => self.separated(&unit[signature.parameters()], |this, &it| {
                this.declarator_within(it, Name::default(), Purpose::Prototype, parts)
            }),
        }
        match (signature.parameters().is_empty(), signature.is_variadic()) {
            (true, true) => put!(self, "..."),
            (false, true) => put!(self, ", ..."),
            (true, false) if signature.has_prototype() => put!(self, "void"),
            _ => {}
        }
        put!(self, ")");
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
