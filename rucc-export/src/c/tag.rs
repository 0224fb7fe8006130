//! Structs, unions and enums. Each has a tag here, and so has a definition of its own.

use rucc_ast::{DeclId, DeclKind, EnumId, RecordId, Type, TypeKind};
use rucc_lex::literal::IntegerType;

use super::declarator::Purpose;
use super::piece::Piece::{self, Indent, Line, Outdent};
use super::printer::Printer;

impl<'a> Printer<'a> {
    /// The struct, union or enum that `decl` declares.
    pub(super) fn tag_of(&self, decl: DeclId) -> Option<Type> {
        match self.unit[decl].kind() {
            DeclKind::Record(id) => Some(self.types[id].ty()),
            DeclKind::Enum(id) => Some(self.types[id].ty()),
            _ => None,
        }
    }

    fn keyword(&self, ty: Type) -> &'static str {
        match self.types.record(ty) {
            Some(id) if self.types[id].is_union() => "union ",
            Some(_) => "struct ",
            None => "enum ",
        }
    }

    /// The tag of `ty`, if it is a struct of the compiler's own.
    fn builtin_tag(&self, ty: Type) -> Option<&'a [u8]> {
        let record = &self.types[self.types.record(ty)?];
        record.tag().filter(|_| record.declaration().is_none()).map(|tag| self.unit.spelling(tag))
    }

    /// Whether `ty` is the element of a `va_list` that is an array. C has no name for it.
    pub(super) fn is_va_list_tag(&self, ty: Type) -> bool {
        self.builtin_tag(ty) == Some(b"__va_list_tag")
    }

    pub(super) fn tag_name(&mut self, ty: Type) {
        let ty = self.types.canonical(ty).unqualified();
        match self.builtin_tag(ty) {
            Some(b"__va_list_tag") => return put!(self, "__typeof__(**(__builtin_va_list *)0)"),
            Some(b"__va_list") => return put!(self, "__builtin_va_list"),
            // Arm's tuples of vectors have a typedef of the same name.
            Some(tag) => return put!(self, tag),
            None => {}
        }
        let (keyword, tag) = (self.keyword(ty), self.names.tag(ty));
        let (declaration, is_fixed) = match self.types.kind(ty) {
            TypeKind::Enum(id) => (self.types[id].declaration(), self.types[id].is_fixed()),
            _ => (self.types.record(ty).and_then(|id| self.types[id].declaration()), false),
        };
        declaration.into_iter().for_each(|decl| self.require(decl));
        // A first mention in a prototype would declare another type.
        if self.prelude.declare(ty) && !is_fixed {
            self.prelude.declare_ahead(keyword, &tag);
        }
        put!(self, keyword, tag);
    }

    /// Sees that the typedef or tag `decl` is printed, here or ahead.
    pub(super) fn require(&mut self, decl: DeclId) {
        if self.survey.is_in_place(decl) || self.unit[decl].is_builtin() {
            return;
        }
        let members = match self.unit[decl].kind() {
            _ if !self.unit[decl].is_definition() => Default::default(),
            DeclKind::Record(id) => self.types[id].fields(),
            DeclKind::Enum(id) => self.types[id].enumerators(),
            _ => Default::default(),
        };
        self.prelude.move_out(decl, self.unit[members].last().map_or(decl, |&last| last.max(decl)));
    }

    /// The declaration `decl` of the tag `ty`.
    pub(super) fn tag_declaration(&mut self, decl: DeclId, ty: Type) {
        let (keyword, tag) = (self.keyword(ty), self.names.tag(ty));
        let (is_definition, is_new) = (self.unit[decl].is_definition(), self.prelude.declare(ty));
        // What is printed ahead of it may point to it.
        if is_new && !self.survey.is_in_place(decl) && self.types.record(ty).is_some() {
            self.prelude.declare_ahead(keyword, &tag);
        }
        let record = self.types.record(ty).filter(|_| is_definition);
        let packing = record.and_then(|id| self.types[id].packing());
        if let Some(most) = packing {
            put!(self, Piece::Pragma(format!("pack(push, {most})").into_bytes().into()));
        }
        put!(self, keyword, tag);
        match self.types.kind(ty) {
            TypeKind::Enum(id) => self.enumerators(id, is_definition),
            _ => record.into_iter().for_each(|id| self.members(id)),
        }
        if is_definition {
            self.attributes(decl, " ", "");
        }
        put!(self, ";");
        if packing.is_some() {
            put!(self, Piece::Pragma(b"pack(pop)".into()));
        }
    }

    fn members(&mut self, id: RecordId) {
        put!(self, " {", Indent);
        for &field in &self.unit[self.types[id].fields()] {
            put!(self, Line, Piece::Decl(field));
        }
        put!(self, Outdent, Line, "}");
    }

    pub(super) fn member(&mut self, decl: DeclId, width: Option<u16>) {
        let (mut ty, name) = (self.unit[decl].ty(), self.names.of(decl));
        // Under -funsigned-bitfields, only the keyword makes a bit-field signed.
        if let (Some(_), TypeKind::Integer(IntegerType::Standard(integer))) =
            (width, self.types.kind(ty))
            && integer.is_signed
            && self.types.requested_align(ty).is_none()
        {
            ty = self.types.canonical(ty);
            put!(self, if integer.name().starts_with("signed") { "" } else { "signed " });
        }
        self.declarator(ty, name, Purpose::Object);
        if let Some(width) = width {
            put!(self, format!(" : {width}"));
        }
        self.attributes(decl, " ", "");
        put!(self, ";");
    }

    fn enumerators(&mut self, id: EnumId, is_definition: bool) {
        let enumeration = &self.types[id];
        if let Some(underlying) = enumeration.underlying().filter(|_| enumeration.is_fixed()) {
            put!(self, " : ");
            self.type_name(self.types.canonical(underlying));
        }
        if is_definition {
            put!(self, " {", Indent);
            for (index, &enumerator) in self.unit[enumeration.enumerators()].iter().enumerate() {
                put!(self, if index > 0 { "," } else { "" }, Line, Piece::Decl(enumerator));
            }
            put!(self, Outdent, Line, "}");
        }
    }
}
