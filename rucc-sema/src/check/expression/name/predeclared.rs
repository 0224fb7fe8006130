//! Declares each typedef that the compiler knows when it is first met.

use rucc_ast::{ArrayLength, Decl, DeclFlags, DeclKind, Type};
use rucc_compiler::{Behaviour, Number, Predeclared};
use rucc_lex::Symbol;

use super::room::Names;
use crate::check::builtin::NOWHERE;

impl Names<'_, '_> {
    /// Declares `name`, which nothing has declared, if it is a typedef of gcc's own. Returns whether it is.
    pub(super) fn predeclare_type(&mut self, name: Symbol) -> bool {
        let spelling = self.cx.unit().spelling(name);
        if !(spelling.starts_with(b"__")
            || self.builtins.has_vector_tuples() && spelling.ends_with(b"_t")
            || spelling == b"size_t" && self.cx.does(Behaviour::PredeclaresSizeType))
        {
            return false;
        }
        let spelling = self.cx.spelling(name).to_owned();
        let Some(ty) = self.predeclared(&spelling) else { return false };
        let mut decl = Decl::new(DeclKind::Typedef, Some(name), ty, NOWHERE);
        *decl.flags_mut() = DeclFlags::BUILTIN | DeclFlags::IMPLICIT;
        let decl = self.cx.tree_mut().add_decl(decl);
        self.scopes.bind_outermost(name, decl, true);
        true
    }

    fn predeclared(&mut self, name: &str) -> Option<Type> {
        Some(match self.cx.conduct().predeclared(name, self.cx.target())? {
            Predeclared::Number(number) => self.number_type(number)?,
            Predeclared::Vector(element, lanes) => {
                let element = self.number_type(element)?;
                self.cx.types_mut().vector_of(element, lanes)
            }
            Predeclared::Tuple(element, lanes, count) => {
                let (element, types) = (self.number_type(element)?, self.cx.types_mut());
                let vector = types.vector_of(element, lanes);
                let array = types.array_of(vector, ArrayLength::Fixed(count)).ok()?;
                self.builtin_records().builtin_record(name, &[("val", array)])
            }
            Predeclared::Text => self.cx.types_mut().pointer_to(Type::CHAR),
            Predeclared::VaList => self.builtin_records().va_list(),
            Predeclared::Measured(described) => self.builtin_type(described),
            Predeclared::Opaque => {
                say!(self.cx, OpaqueType, self.cx.reading(), name.to_owned());
                Type::INVALID
            }
        })
    }

    fn number_type(&mut self, number: Number) -> Option<Type> {
        Some(match number {
            Number::Holding { bits, is_signed } => self.cx.maker().integer_of(bits, is_signed)?,
            Number::Integer(integer) => self.cx.types_mut().integer(integer),
            Number::Float(float) => float.into(),
            Number::Extended(extended) => self.cx.types_mut().extended(extended),
        })
    }
}
