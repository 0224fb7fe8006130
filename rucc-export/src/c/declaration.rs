//! Declarations.

use rucc_ast::{DeclId, DeclKind, Initializer, StmtId, StorageClass, Type};

use super::declarator::Purpose;
use super::names::Name;
use super::piece::{
    Piece::{self, Indent, Line, Outdent},
    value,
};
use super::printer::Printer;
use super::survey::{takes_type_of_initializer, variable_layers};
use crate::literal::spelled;

impl<'a> Printer<'a> {
    /// Puts `decl`, unless it is a type that moves to file scope.
    pub(super) fn declaration_in_place(&mut self, decl: DeclId) {
        match self.unit[decl].kind() {
            DeclKind::Typedef | DeclKind::Record(_) | DeclKind::Enum(_)
                if !self.survey.is_in_place(decl) =>
            {
                self.require(decl)
            }
            _ => self.declaration(decl),
        }
    }

    pub(super) fn declaration(&mut self, decl: DeclId) {
        let (unit, node) = (self.unit, &self.unit[decl]);
        match node.kind() {
            DeclKind::Variable(initializer) => self.variable(decl, initializer),
            DeclKind::Parameter => {
                self.storage(decl);
                let name = self.names.of(decl);
                let written = unit.unadjusted_type(decl).unwrap_or(node.ty());
                self.declarator(written, name, Purpose::Parameter(node.ty().qualifiers()));
                self.attributes(decl, " ", "");
            }
            DeclKind::Function { parameters, body } => self.function(decl, &unit[parameters], body),
            DeclKind::Typedef => {
                self.name_shared_types(node.ty());
                let name = self.names.of(decl);
                self.type_definition(node.ty(), name, Some(decl));
            }
            DeclKind::Field { width, .. } => self.member(decl, width),
            DeclKind::Enumerator { value, .. } => {
                put!(self, self.names.of(decl));
                self.attributes(decl, " ", "");
                put!(self, " = ");
                self.number(value);
            }
            DeclKind::Record(id) => {
                if node.is_definition() {
                    let fields = &unit[self.types[id].fields()];
                    fields.iter().for_each(|&field| self.name_shared_types(unit[field].ty()));
                }
                self.tag_declaration(decl, self.types[id].ty());
            }
            DeclKind::Enum(id) => self.tag_declaration(decl, self.types[id].ty()),
            DeclKind::Label => put!(self, "__label__ ", self.names.of(decl), ";"),
            DeclKind::StaticAssert { condition, message } => {
                let message = message.map_or("\"\"".to_owned(), |it| spelled(&unit[it]));
                put!(self, "_Static_assert(", value(condition), ", ", message, ");");
            }
            DeclKind::Asm(text) => put!(self, "__asm__(", spelled(&unit[text]), ");"),
            DeclKind::Pragma
                if unit
                    .properties(decl)
                    .iter()
                    .any(|it| matches!(it, rucc_ast::Property::Unknown(_))) =>
            {
                put!(self, Piece::Unprintable("this pragma"))
            }
            DeclKind::Pragma => {
                let text = self.names.of(decl);
                let mut words = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
                // Each record has its own packing, and the warnings were those of other text.
                match (words.next(), words.next()) {
                    (Some(b"pack" | b"scalar_storage_order" | b"message"), _)
                    | (Some(b"GCC"), Some(b"diagnostic")) => {}
                    _ => put!(self, Piece::Pragma(text)),
                }
            }
            _ => put!(self, Piece::Unprintable("this declaration")),
        }
    }

    /// Puts a typedef for each part of `ty` whose lengths must not be evaluated a second time.
    fn name_shared_types(&mut self, ty: Type) {
        let layers = variable_layers(self.types, ty).take_while(|it| !self.shared.contains_key(it));
        let layers: Vec<_> = layers.filter(|&layer| self.survey.is_shared(layer)).collect();
        for layer in layers.into_iter().rev() {
            let name = self.names.invent();
            self.type_definition(layer, name.clone(), None);
            put!(self, Line);
            self.shared.insert(layer, name);
        }
    }

    pub(super) fn type_definition(&mut self, ty: Type, name: Name<'a>, decl: Option<DeclId>) {
        put!(self, "typedef ");
        self.declarator(ty, name, Purpose::Typedef);
        self.attributes_with_type(decl, ty, self.own_alignment(ty), [" ", ""]);
        put!(self, ";");
    }

    fn storage(&mut self, decl: DeclId) {
        let node = &self.unit[decl];
        let class = match node.storage_class() {
            StorageClass::Extern => "extern ",
            StorageClass::Static => "static ",
            StorageClass::Auto => "auto ",
            StorageClass::Register => "register ",
            _ => "",
        };
        let keywords = [
            (true, class),
            (node.is_thread_local(), "__thread "),
            (node.is_constexpr(), "constexpr "),
            (node.is_inline(), "__inline__ "),
            (node.is_noreturn(), "_Noreturn "),
        ];
        keywords.into_iter().filter(|it| it.0).for_each(|(_, keyword)| put!(self, keyword));
    }

    /// What may follow a declarator that has no body.
    fn label_and_attributes(&mut self, decl: DeclId) {
        if let Some(label) = self.unit[decl].asm_label() {
            put!(self, " __asm__(", spelled(&self.unit[label]), ")");
        }
        self.attributes(decl, " ", "");
    }

    fn variable(&mut self, decl: DeclId, initializer: Option<Initializer>) {
        let (ty, name) = (self.unit[decl].ty(), self.names.of(decl));
        if takes_type_of_initializer(self.unit, decl) {
            self.storage(decl);
            self.qualifiers(ty.qualifiers());
            put!(self, "__auto_type ", name);
        } else {
            self.name_shared_types(ty);
            self.storage(decl);
            self.declarator(ty, name, Purpose::Object);
        }
        self.label_and_attributes(decl);
        if let Some(initializer) = initializer {
            put!(self, " = ", Piece::Initializer(initializer));
        }
        put!(self, ";");
    }

    fn function(&mut self, decl: DeclId, parameters: &[DeclId], body: Option<StmtId>) {
        let (unit, name) = (self.unit, self.names.of(decl));
        self.name_shared_types(unit[decl].ty());
        if body.is_some() {
            self.attributes(decl, "", " ");
        }
        self.storage(decl);
        self.declarator(unit[decl].ty(), name, Purpose::Function(decl));
        let Some(body) = body else {
            self.label_and_attributes(decl);
            return put!(self, ";");
        };
        if unit[decl].is_old_style() {
            // A length may name a parameter that comes later in the list of names.
            let mut ordered = parameters.to_vec();
            ordered.sort_by_key(|&it| (unit.descendants(it).nth(1).is_some(), it));
            ordered
                .into_iter()
                .for_each(|it| put!(self, Indent, Line, Piece::Decl(it), ";", Outdent));
        }
        let kept = self.survey.kept_in(decl);
        if kept.is_empty() {
            return put!(self, Line, Piece::Stmt(body));
        }
        put!(self, Line, "{", Indent);
        kept.iter().for_each(|&value| self.declare_keeper(value));
        put!(self, Line, Piece::Stmt(body), Outdent, Line, "}");
    }
}
