//! `va_list`, and the other structs that the compiler knows without a declaration.

use rucc_ast::{ArrayLength, Decl, DeclKind, FieldDemand, RecordRules, Type};
use rucc_compiler::{Behaviour, VaList, VaListMember};
use rucc_lex::Location;

use super::table::Builtins;
use crate::check::context::Context;
use crate::check::derived::DerivedTypes;

/// Where what is built in is said to be: the start of the main file.
pub(in crate::check) const NOWHERE: Location = Location::from_bits(0);

/// Makes the structs that the compiler knows without a declaration.
pub(in crate::check) struct BuiltinRecords<'r, 'a> {
    cx: &'r mut Context<'a>,
    builtins: &'r mut Builtins,
}

impl<'r, 'a> BuiltinRecords<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>, builtins: &'r mut Builtins) -> Self {
        Self { cx, builtins }
    }

    #[inline]
    fn derived_types(&mut self) -> DerivedTypes<'_, 'a> {
        DerivedTypes::new(self.cx)
    }

    pub(in crate::check) fn va_list(&mut self) -> Type {
        if let Some(known) = self.builtins.va_list {
            return known;
        }
        let pointer = self.cx.types_mut().pointer_to(Type::VOID);
        let typed = |members: Vec<(&'static str, VaListMember)>| {
            let mut typed = Vec::new();
            for &(name, member) in &members {
                typed.push((
                    name,
                    if let VaListMember::Integer(integer) = member {
                        integer.into()
                    } else {
                        pointer
                    },
                ));
            }
            typed
        };
        let ty = match self.cx.conduct().va_list(self.cx.target()) {
            VaList::Text => self.cx.types_mut().pointer_to(Type::CHAR),
            VaList::Pointer => pointer,
            VaList::Record(members) => self.builtin_record("__va_list", &typed(members)),
            VaList::Array(members) => {
                let record = self.builtin_record("__va_list_tag", &typed(members));
                self.cx.types_mut().array_of(record, ArrayLength::Fixed(1)).unwrap_or(Type::INVALID)
            }
        };
        *self.builtins.va_list.insert(ty)
    }

    /// Whether `ty` is that of a `va_list`, or of the pointer that one becomes.
    pub(in crate::check) fn is_va_list(&mut self, ty: Type) -> bool {
        let list = self.va_list();
        let is_text = self.cx.does(Behaviour::TextIsVaList)
            && self.cx.types().pointee(ty).is_some_and(|it| self.cx.bare(it) == Type::CHAR);
        match (self.cx.types().element(list), self.cx.types().pointee(ty)) {
            (Some(element), Some(pointee)) => self.cx.bare(pointee) == element || is_text,
            _ => self.cx.bare(ty) == list,
        }
    }

    pub(in crate::check) fn builtin_record(&mut self, tag: &str, members: &[(&str, Type)]) -> Type {
        let tag = self.cx.unit_mut().intern(tag.as_bytes());
        let id = self.cx.types_mut().new_record(Some(tag), false);
        let (mut fields, mut demands) = (Vec::new(), Vec::new());
        for &(name, ty) in members {
            let kind = DeclKind::Field { offset: 0, bit: 0, width: None };
            let decl =
                Decl::new(kind, Some(self.cx.unit_mut().intern(name.as_bytes())), ty, NOWHERE);
            fields.push(self.cx.tree_mut().add_decl(decl));
            demands.push(FieldDemand {
                is_named: true,
                ty,
                width: None,
                align: None,
                is_packed: false,
            });
        }
        // `-fpack-struct=N` packs it like any other.
        let is_tight =
            self.cx.target().packs_structs && self.cx.does(Behaviour::PackFlagActsAsPragma);
        let packing =
            self.cx.target().max_member_alignment.map(|most| most.get()).or(is_tight.then_some(1));
        let rules = RecordRules {
            byte_order: self.cx.target().byte_order,
            bit_fields: self.cx.target().bit_fields,
            is_packed: false,
            align: None,
            packing,
        };
        self.derived_types().place_fields(id, &fields, &demands, rules, NOWHERE);
        self.cx.types()[id].ty()
    }
}
