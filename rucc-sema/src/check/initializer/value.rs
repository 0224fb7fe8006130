//! One expression as the initializer of an object or a part.

use rucc_ast::{
    ArrayLength, Designation, ExprFlags, ExprId, ExprKind, Initializer, StringId, Type, TypeKind,
};
use rucc_lex::literal::IntegerType;
use rucc_lex::{CStandard, Location};
use rucc_target::IntRank;

use super::cursor::Cursor;
use crate::check::checker::Checker;
use crate::check::expression::Purpose;
use crate::check::types::Class;

impl Checker<'_> {
    /// The string literal that `expression` is or selects.
    #[inline]
    pub(super) fn string_in(&self, mut expression: ExprId) -> Option<(ExprId, StringId)> {
        loop {
            match self.tree[expression].kind() {
                ExprKind::String(text) => return Some((expression, text)),
                ExprKind::Selection { chosen, .. } => expression = chosen,
                ExprKind::Name(_) => expression = self.string_of_name(expression)?,
                _ => return None,
            }
        }
    }

    /// Whether a string initializes all of `ty`, rightly or not.
    pub(super) fn takes_string(&self, ty: Type) -> bool {
        matches!(self.types().kind(ty), TypeKind::Array(element, _) if self.class(element) == Class::Integer)
    }

    pub(super) fn string_length(&self, string: ExprId) -> u64 {
        self.string_in(string).map_or(0, |(_, text)| self.tree[text].elements().len() as u64 + 1)
    }

    /// Checks the string in `written` as the initializer of the array `ty`.
    pub(super) fn string_for(
        &mut self,
        ty: Type,
        written: ExprId,
        is_exact: bool,
        at: Location,
    ) -> ExprId {
        let (Some((string, text)), TypeKind::Array(element, length)) =
            (self.string_in(written), self.types().kind(ty))
        else {
            return written;
        };
        let is_narrow = |it| {
            matches!(it, IntegerType::Char)
                || matches!(it, IntegerType::Standard(it) if it.rank == IntRank::Char)
        };
        let own = self.tree[text].element_type();
        let own_type = self.tree.types_mut().integer(own);
        let suits = match self.types().kind(element) {
            TypeKind::Integer(wanted) if is_narrow(wanted) => is_narrow(own),
            _ => !is_narrow(own) && self.are_compatible(element.unqualified(), own_type),
        };
        if !suits || ty.has(rucc_ast::Qualifiers::ATOMIC) {
            say!(self, WrongString, (at, written), own_type, ty);
            return self.spoiled(written);
        } else if self.tree[written].is_parenthesized() {
            say!(self, ParenthesizedString, at);
        }
        if matches!(length, ArrayLength::Fixed(length) if length < self.string_length(string) - 1) {
            say!(self, LongInitializer, (at, written), ty);
        }
        let [from, to] = [own_type, element].map(|it| self.types().integer_format(it));
        if is_exact && from != to && self.tree[text].elements().iter().any(|&code| code > 127) {
            say!(self, InexactConstexpr, (at, written), element);
        }
        string
    }

    /// `written` as the initializer of a whole `ty`.
    pub(super) fn initial_value(
        &mut self,
        cursor: &mut Cursor,
        ty: Type,
        written: ExprId,
        at: Location,
    ) -> Initializer {
        let is_literal = matches!(self.tree[written].kind(), ExprKind::CompoundLiteral(list) if !self.tree[list].is_constexpr());
        let value = match self.class(ty) {
            Class::Array if self.string_in(written).is_some() && self.takes_string(ty) => {
                return Initializer::Expr(self.string_for(ty, written, cursor.is_exact, at));
            }
            Class::Array
                if let ExprKind::CompoundLiteral(list) = self.tree[written].kind()
                    && cursor.needs_constants
                    && self
                        .are_compatible(self.type_of(written).unqualified(), ty.unqualified()) =>
            {
                say!(self, NotIsoConstant, (at, written));
                return match self.tree[self.tree[list].elements()] {
                    [only] if only.designation() == Designation::Whole => only.initializer(),
                    _ => Initializer::List(list),
                };
            }
            Class::Array => {
                if self.type_of(written) != Type::INVALID {
                    say!(self, ArrayNeedsList, (at, written), ty);
                }
                self.spoiled(written)
            }
            _ => {
                let value = self.usable_value(written);
                let converted = self.pass(value, ty, Purpose::Initializer, at);
                if cursor.is_exact && self.is_constant(converted) {
                    self.check_constexpr(value, converted);
                }
                converted
            }
        };
        let is_constant = self.is_constant(value);
        cursor.is_constant &= is_constant;
        if self.type_of(value) == Type::INVALID {
        } else if cursor.needs_constants && !is_constant {
            say!(self, NotConstant, (at, written), "the initializer of this static object");
        } else if self.is_pedantic() {
            let flags = self.flags(value);
            if !cursor.needs_constants {
                _ = !is_constant
                    && !cursor.frames.is_empty()
                    && !self.is_since(CStandard::C99)
                    && say!(self, VariableElement, (at, written));
            } else if flags.contains(ExprFlags::OVERFLOWED) {
                say!(self, ConstantOverflow, (at, written));
            } else if is_literal && self.class_of(written) != Class::Array
                || flags.contains(ExprFlags::BEYOND_ISO) && !flags.contains(ExprFlags::FROM_OBJECT)
            {
                say!(self, NotIsoConstant, (at, written));
            }
        }
        Initializer::Expr(value)
    }

    /// Takes an initializer that has no braces.
    pub(crate) fn initialize(&mut self, cursor: &mut Cursor, written: ExprId) {
        let (mut ty, at) = (cursor.ty, self.tree[written].span().first());
        if self.types().has_variable_size(ty) {
            ty = self.refuse_variable_size(at);
        }
        let initializer = self.initial_value(cursor, ty, written, at);
        if let Some(element) = self.types().element(ty).filter(|_| self.is_unsized_array(ty)) {
            ty = match (
                self.string_in(written),
                self.types().kind(self.type_of(written)),
                initializer,
            ) {
                (_, _, Initializer::Expr(value)) if self.type_of(value) == Type::INVALID => {
                    Type::INVALID
                }
                (_, TypeKind::Array(_, length), _) => self.array(element, length, at),
                _ => Type::INVALID,
            };
        }
        cursor.result = Some((initializer, ty));
    }
}
