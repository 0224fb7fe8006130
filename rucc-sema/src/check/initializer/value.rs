//! One expression as the initializer of an object or a part.

use rucc_ast::{
    ArrayLength, Designation, ExprFlags, ExprId, ExprKind, Initializer, StringId, Type, TypeKind,
};
use rucc_lex::literal::IntegerType;
use rucc_lex::{CStandard, Location};
use rucc_target::IntRank;

use super::cursor::Cursor;
use super::room::Initializers;
use crate::check::expression::Purpose;
use crate::check::types::Class;

impl Initializers<'_, '_> {
    /// The string literal that `expression` is or selects.
    #[inline]
    pub(super) fn string_in(&self, mut expression: ExprId) -> Option<(ExprId, StringId)> {
        loop {
            match self.cx[expression].kind() {
                ExprKind::String(text) => return Some((expression, text)),
                ExprKind::Selection { chosen, .. } => expression = chosen,
                ExprKind::Name(_) => expression = self.values().string_of_name(expression)?,
                _ => return None,
            }
        }
    }

    /// Whether a string initializes all of `ty`, rightly or not.
    pub(super) fn takes_string(&self, ty: Type) -> bool {
        matches!(self.cx.types().kind(ty), TypeKind::Array(element, _) if self.cx.class(element) == Class::Integer)
    }

    pub(super) fn string_length(&self, string: ExprId) -> u64 {
        self.string_in(string).map_or(0, |(_, text)| self.cx[text].elements().len() as u64 + 1)
    }

    /// Checks the string in `written` as the initializer of the array `ty`. C23 6.7.11.
    pub(super) fn string_for(
        &mut self,
        ty: Type,
        written: ExprId,
        cursor: &Cursor,
        at: Location,
    ) -> ExprId {
        let (Some((string, text)), TypeKind::Array(element, length)) =
            (self.string_in(written), self.cx.types().kind(ty))
        else {
            return written;
        };
        let is_narrow = |it| {
            matches!(it, IntegerType::Char)
                || matches!(it, IntegerType::Standard(it) if it.rank == IntRank::Char)
        };
        let own = self.cx[text].element_type();
        let own_type = self.cx.types_mut().integer(own);
        let suits = match self.cx.types().kind(element) {
            TypeKind::Integer(wanted) if is_narrow(wanted) => is_narrow(own),
            _ => !is_narrow(own) && self.cx.rules().are_compatible(element.unqualified(), own_type),
        };
        if !suits || ty.has(rucc_ast::Qualifiers::ATOMIC) {
            say!(self.cx, WrongString, (at, written), own_type, ty);
            return self.nodes().spoiled(written);
        } else if self.cx[written].is_parenthesized() {
            say!(self.cx, ParenthesizedString, at);
        }
        if matches!(length, ArrayLength::Fixed(length) if length < self.string_length(string) - 1) {
            say!(self.cx, LongInitializer, (at, written), ty);
        } else if length == ArrayLength::Fixed(self.string_length(string) - 1) {
            self.report_lost_null(cursor, ty, written);
        }
        let [from, to] = [own_type, element].map(|it| self.cx.types().integer_format(it));
        if cursor.is_exact && from != to && self.cx[text].elements().iter().any(|&code| code > 127)
        {
            say!(self.cx, InexactConstexpr, (at, written), element);
        }
        string
    }

    /// `written` as the initializer of a whole `ty`. C23 6.7.11.
    pub(super) fn initial_value(
        &mut self,
        cursor: &mut Cursor,
        ty: Type,
        written: ExprId,
        at: Location,
    ) -> Initializer {
        let is_literal = matches!(self.cx[written].kind(), ExprKind::CompoundLiteral(list) if !self.cx[list].is_constexpr());
        let value = match self.cx.class(ty) {
            Class::Array if self.string_in(written).is_some() && self.takes_string(ty) => {
                return Initializer::Expr(self.string_for(ty, written, cursor, at));
            }
            Class::Array => {
                if let ExprKind::CompoundLiteral(list) = self.cx[written].kind()
                    && cursor.needs_constants
                    && self
                        .cx
                        .rules()
                        .are_compatible(self.cx.type_of(written).unqualified(), ty.unqualified())
                {
                    say!(self.cx, NotIsoConstant, (at, written));
                    return match self.cx[self.cx[list].elements()] {
                        [only] if only.designation() == Designation::Whole => only.initializer(),
                        _ => Initializer::List(list),
                    };
                }
                if self.cx.type_of(written) != Type::INVALID {
                    say!(self.cx, ArrayNeedsList, (at, written), ty);
                }
                self.nodes().spoiled(written)
            }
            _ => {
                let value = self.operands().usable_value(written);
                let converted = self.passing().pass(value, ty, Purpose::Initializer, at);
                if cursor.is_exact && self.values().is_constant(converted) {
                    self.check_constexpr(value, converted);
                }
                converted
            }
        };
        let is_constant = self.values().is_constant(value);
        cursor.is_constant &= is_constant;
        if self.cx.type_of(value) == Type::INVALID {
        } else if cursor.needs_constants && !is_constant {
            say!(self.cx, NotConstant, (at, written), "the initializer of this static object");
        } else if self.cx.is_pedantic() {
            let flags = self.cx[value].flags();
            if !cursor.needs_constants {
                _ = !is_constant
                    && !cursor.frames.is_empty()
                    && !self.cx.is_since(CStandard::C99)
                    && say!(self.cx, VariableElement, (at, written));
            } else if flags.contains(ExprFlags::OVERFLOWED) {
                say!(self.cx, ConstantOverflow, (at, written));
            } else if is_literal && self.cx.class_of(written) != Class::Array
                || flags.contains(ExprFlags::BEYOND_ISO) && !flags.contains(ExprFlags::FROM_OBJECT)
            {
                say!(self.cx, NotIsoConstant, (at, written));
            }
        }
        Initializer::Expr(value)
    }

    /// Takes an initializer that has no braces. C23 6.7.11.
    pub(crate) fn initialize(&mut self, cursor: &mut Cursor, written: ExprId) {
        let (mut ty, at) = (cursor.ty, self.cx[written].span().first());
        if self.cx.types().has_variable_size(ty) {
            ty = self.refuse_variable_size(at);
        }
        let initializer = self.initial_value(cursor, ty, written, at);
        if let Some(element) =
            self.cx.types().element(ty).filter(|_| self.cx.rules().is_unsized_array(ty))
        {
            ty = match (
                self.string_in(written),
                self.cx.types().kind(self.cx.type_of(written)),
                initializer,
            ) {
                (_, _, Initializer::Expr(value)) if self.cx.type_of(value) == Type::INVALID => {
                    Type::INVALID
                }
                (_, TypeKind::Array(_, length), _) => {
                    self.derived_types().array(element, length, at)
                }
                _ => Type::INVALID,
            };
        }
        cursor.result = Some((initializer, ty));
    }
}
