//! Compound literals.

use rucc_ast::{
    Address, AddressBase, DeclFlags, Designation, Element, ExprId, ExprKind, Initializer,
    InitializerList, Qualifiers, Span, Type, Value,
};
use rucc_lex::Location;

use super::cursor::{Cursor, Storage};
use super::room::Initializers;
use crate::check::context::Inside;
use crate::check::expression::Finding;
use crate::check::scope::ScopeKind;
use crate::check::types::Class;

impl Initializers<'_, '_> {
    /// Whether this is neither in a function nor in a prototype.
    fn is_outside(&self) -> bool {
        !self.cx.is_in_function() && self.scopes.kind() != ScopeKind::Prototype
    }

    /// Where the values in the braces of a compound literal go. C23 6.5.3.6.
    pub(crate) fn start_literal(&mut self, mut ty: Type, storage: Storage, at: Location) -> Cursor {
        say!(self.cx, CompoundLiteral, at);
        let is_outside = self.is_outside();
        let [is_static, is_thread_local, is_constexpr] = storage.words();
        if storage.flags.intersects(DeclFlags::INLINE | DeclFlags::NORETURN)
            || storage.is_register && is_outside
            || is_thread_local && (is_constexpr || !is_static && !is_outside)
        {
            say!(self.cx, LiteralStorage, at);
        } else if is_constexpr
            && (ty.has(Qualifiers::VOLATILE | Qualifiers::ATOMIC | Qualifiers::RESTRICT)
                || self.cx.rules().has_unsteady_member(ty))
        {
            say!(self.cx, BadConstexpr, at);
        }
        if self.cx.class(ty) == Class::Function {
            say!(self.cx, CannotInitialize, at, "a function");
            ty = Type::INVALID;
        } else if self.cx.types().has_variable_size(ty) {
            say!(self.cx, VariableLiteral, at);
            ty = Type::INVALID;
        } else if !self.cx.rules().is_unsized_array(ty)
            && !self.cx.require_complete(ty, "this compound literal", at)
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
            return self.nodes().invalid(span);
        };
        let list = match initializer {
            Initializer::List(list) if storage.flags.is_empty() => list,
            Initializer::List(list) => {
                let stored = self.cx[list].stored(storage.words());
                self.cx.tree_mut().add_initializer_list(stored)
            }
            Initializer::Expr(_) => {
                let whole = self
                    .cx
                    .tree_mut()
                    .add_elements([Element::new(Designation::Whole, initializer)]);
                self.cx.tree_mut().add_initializer_list(
                    InitializerList::new(ty, whole, span, true).stored(storage.words()),
                )
            }
        };
        // Only a static initializer reads one that is not `constexpr`.
        let is_constant = cursor.is_constant && !self.cx.tree().has_side_effects(ty);
        let is_shared =
            storage.flags.intersects(DeclFlags::STATIC_DURATION | DeclFlags::THREAD_LOCAL);
        let is_read = cursor.is_exact || self.cx.is_inside(Inside::CONSTANT) && !is_shared;
        let node = self.nodes().node(ExprKind::CompoundLiteral(list), ty, span, span.first());
        self.nodes().amend(
            node,
            Finding::CompoundLiteral { is_constant, is_read, is_register: storage.is_register },
        );
        let is_outside = self.is_outside();
        if is_outside || is_shared && !storage.flags.contains(DeclFlags::THREAD_LOCAL) {
            self.cx
                .tree_mut()
                .hold(node, Value::Address(Address::new(AddressBase::CompoundLiteral(list), 0)));
        }
        node
    }
}
