//! Compound literals.

use rucc_ast::{
    Address, AddressBase, DeclFlags, Designation, Element, ExprFlags, ExprId, ExprKind,
    Initializer, InitializerList, Qualifiers, Span, Type, Value,
};
use rucc_lex::Location;

use super::cursor::Cursor;
use crate::check::checker::Checker;
use crate::check::declaration::Storage;
use crate::check::types::Class;

impl Checker<'_> {
    /// Where the values in the braces of a compound literal go.
    pub(crate) fn start_literal(&mut self, mut ty: Type, storage: Storage, at: Location) -> Cursor {
        say!(self, CompoundLiteral, at);
        let is_outside = !self.is_in_function() && !self.is_in_prototype();
        let [is_static, is_thread_local, is_constexpr] = storage.words();
        if storage.flags.intersects(DeclFlags::INLINE | DeclFlags::NORETURN)
            || storage.is_register && is_outside
            || is_thread_local && (is_constexpr || !is_static && !is_outside)
        {
            say!(self, LiteralStorage, at);
        } else if is_constexpr
            && (ty.has(Qualifiers::VOLATILE | Qualifiers::ATOMIC | Qualifiers::RESTRICT)
                || self.has_unsteady_member(ty))
        {
            say!(self, BadConstexpr, at);
        }
        if self.class(ty) == Class::Function {
            say!(self, CannotInitialize, at, "a function");
            ty = Type::INVALID;
        } else if self.types().has_variable_size(ty) {
            say!(self, VariableLiteral, at);
            ty = Type::INVALID;
        } else if !self.is_unsized_array(ty)
            && !self.require_complete(ty, "this compound literal", at)
        {
            ty = Type::INVALID;
        } else if is_constexpr {
            ty = ty.qualified(Qualifiers::CONST);
        }
        Cursor::new(ty, is_static || is_constexpr || is_outside, None).exact_if(is_constexpr)
    }

    pub(crate) fn compound_literal(
        &mut self,
        cursor: &Cursor,
        storage: Storage,
        span: Span,
    ) -> ExprId {
        let Some((initializer, ty)) = cursor.result.filter(|result| result.1 != Type::INVALID)
        else {
            return self.invalid(span);
        };
        let list = match initializer {
            Initializer::List(list) if storage.flags.is_empty() => list,
            Initializer::List(list) => {
                self.tree.add_initializer_list(self.tree[list].stored(storage.words()))
            }
            Initializer::Expr(_) => {
                let whole = self.tree.add_elements([Element::new(Designation::Whole, initializer)]);
                self.tree.add_initializer_list(
                    InitializerList::new(ty, whole, span, true).stored(storage.words()),
                )
            }
        };
        // Only a static initializer reads one that is not `constexpr`.
        let is_constant = cursor.is_constant && !self.tree.has_side_effects(ty);
        let is_shared =
            storage.flags.intersects(DeclFlags::STATIC_DURATION | DeclFlags::THREAD_LOCAL);
        let is_read = cursor.is_exact || self.surroundings.needs_constant && !is_shared;
        let mut flags = ExprFlags::LVALUE;
        flags.set(ExprFlags::KNOWN_CONTENT, is_constant && is_read);
        flags.set(ExprFlags::SIDE_EFFECTS, !is_constant);
        flags.set(ExprFlags::IN_REGISTER, storage.is_register);
        let node = self.node(ExprKind::CompoundLiteral(list), ty, span, span.first(), flags);
        let is_outside = !self.is_in_function() && !self.is_in_prototype();
        if is_outside || is_shared && !storage.flags.contains(DeclFlags::THREAD_LOCAL) {
            self.tree
                .hold(node, Value::Address(Address::new(AddressBase::CompoundLiteral(list), 0)));
        }
        node
    }
}
