//! The types that gcc knows without a declaration.

use rucc_ast::{
    ArrayLength, Decl, DeclFlags, DeclKind, ExtendedType, FieldDemand, RecordRules, Type,
};
use rucc_compiler::Behaviour;
use rucc_compiler::{Number, Predeclared, VaList, VaListMember};
use rucc_lex::{Location, Symbol};
use rucc_target::{FloatType, IntRank};

use crate::check::checker::Checker;

/// Where what is built in is said to be: the start of the main file.
const NOWHERE: Location = Location::from_bits(0);

impl Checker<'_> {
    /// The type that the name of `float` stands for, if this compiler has it.
    pub(in crate::check) fn float_named(&self, float: FloatType) -> Option<Type> {
        self.conduct.float_named(float, self.target()).map(Type::from)
    }

    /// Declares `name`, which nothing has declared, if it is a typedef of gcc's own. Returns whether it is.
    pub(in crate::check) fn predeclare_type(&mut self, name: Symbol) -> bool {
        let spelling = self.unit.spelling(name);
        if !(spelling.starts_with(b"__")
            || self.known.has_neon_tuples && spelling.ends_with(b"_t")
            || spelling == b"size_t" && self.does(Behaviour::PredeclaresSizeType))
        {
            return false;
        }
        let spelling = self.spelling(name).to_owned();
        let Some(ty) = self.predeclared(&spelling) else { return false };
        let mut decl = Decl::new(DeclKind::Typedef, Some(name), ty, NOWHERE);
        *decl.flags_mut() = DeclFlags::BUILTIN | DeclFlags::IMPLICIT;
        let decl = self.tree.add_decl(decl);
        self.scopes.bind_outermost(name, decl, true);
        true
    }

    fn predeclared(&mut self, name: &str) -> Option<Type> {
        Some(match self.conduct.predeclared(name, self.target())? {
            Predeclared::Number(number) => self.number_type(number)?,
            Predeclared::Vector(element, lanes) => {
                let element = self.number_type(element)?;
                self.tree.types_mut().vector_of(element, lanes)
            }
            Predeclared::Tuple(element, lanes, count) => {
                let (element, types) = (self.number_type(element)?, self.tree.types_mut());
                let vector = types.vector_of(element, lanes);
                let array = types.array_of(vector, ArrayLength::Fixed(count)).ok()?;
                self.builtin_record(name, &[("val", array)])
            }
            Predeclared::Text => self.tree.types_mut().pointer_to(Type::CHAR),
            Predeclared::VaList => self.va_list(),
            Predeclared::Measured(described) => self.builtin_type(described),
            Predeclared::Opaque => {
                say!(self, OpaqueType, self.reading, name.to_owned());
                Type::INVALID
            }
        })
    }

    fn number_type(&mut self, number: Number) -> Option<Type> {
        Some(match number {
            Number::Holding { bits, is_signed } => self.integer_of(bits, is_signed)?,
            Number::Integer(integer) => self.tree.types_mut().integer(integer),
            Number::Float(float) => float.into(),
            Number::Extended(extended) => self.tree.types_mut().extended(extended),
        })
    }

    pub(in crate::check) fn integer_of(&mut self, bits: u32, is_signed: bool) -> Option<Type> {
        let integer = self.types().integer_holding(bits, is_signed)?;
        Some(self.tree.types_mut().integer(integer))
    }

    pub(super) fn va_list(&mut self) -> Type {
        if let Some(known) = self.known.va_list {
            return known;
        }
        let pointer = self.tree.types_mut().pointer_to(Type::VOID);
        let typed = |members: Vec<(&'static str, VaListMember)>| -> Vec<_> {
            let ty = |member| {
                if let VaListMember::Integer(integer) = member { integer.into() } else { pointer }
            };
            members.into_iter().map(|(name, member)| (name, ty(member))).collect()
        };
        let ty = match self.conduct.va_list(self.target()) {
            VaList::Text => self.tree.types_mut().pointer_to(Type::CHAR),
            VaList::Pointer => pointer,
            VaList::Record(members) => self.builtin_record("__va_list", &typed(members)),
            VaList::Array(members) => {
                let record = self.builtin_record("__va_list_tag", &typed(members));
                self.tree
                    .types_mut()
                    .array_of(record, ArrayLength::Fixed(1))
                    .unwrap_or(Type::INVALID)
            }
        };
        *self.known.va_list.insert(ty)
    }

    /// Whether `ty` is that of a `va_list`, or of the pointer that one becomes.
    pub(in crate::check) fn is_va_list(&mut self, ty: Type) -> bool {
        let list = self.va_list();
        let is_text = self.does(Behaviour::TextIsVaList)
            && self.types().pointee(ty).is_some_and(|it| self.bare(it) == Type::CHAR);
        match (self.types().element(list), self.types().pointee(ty)) {
            (Some(element), Some(pointee)) => self.bare(pointee) == element || is_text,
            _ => self.bare(ty) == list,
        }
    }

    pub(super) fn builtin_record(&mut self, tag: &str, members: &[(&str, Type)]) -> Type {
        let tag = self.unit.intern(tag.as_bytes());
        let id = self.tree.types_mut().new_record(Some(tag), false);
        let mut field = |&(name, ty): &(&str, Type)| {
            let kind = DeclKind::Field { offset: 0, bit: 0, width: None };
            self.tree.add_decl(Decl::new(
                kind,
                Some(self.unit.intern(name.as_bytes())),
                ty,
                NOWHERE,
            ))
        };
        let fields: Vec<_> = members.iter().map(&mut field).collect();
        let demands: Vec<_> = members
            .iter()
            .map(|&(_, ty)| FieldDemand {
                is_named: true,
                ty,
                width: None,
                align: None,
                is_packed: false,
            })
            .collect();
        // `-fpack-struct=N` packs it like any other.
        let is_tight = self.target().packs_structs && self.does(Behaviour::PackFlagActsAsPragma);
        let packing =
            self.target().max_member_alignment.map(|most| most.get()).or(is_tight.then_some(1));
        self.place_fields(
            id,
            &fields,
            &demands,
            RecordRules {
                byte_order: self.target().byte_order,
                bit_fields: self.target().bit_fields,
                is_packed: false,
                align: None,
                packing,
            },
            NOWHERE,
        );
        self.types()[id].ty()
    }
}
