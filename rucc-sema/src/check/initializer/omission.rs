//! What an initializer leaves out: braces, members, or the null of a string.

use rucc_ast::{DeclId, ExprId, Initializer, Type};
use rucc_lex::{Location, Warning};

use super::cursor::{Braces, Cursor, Frame, Parts};
use super::room::Initializers;
use crate::check::types::Class;

impl Initializers<'_, '_> {
    /// Whether `value` is the integer zero or a null pointer.
    pub(super) fn is_zero(&self, value: ExprId) -> bool {
        matches!(self.cx.class_of(value), Class::Integer | Class::Pointer | Class::NullPointer)
            && self.cx.tree().held_value(value).and_then(|it| self.cx.folder().truth(&it))
                == Some(false)
    }

    /// Judges a `frame` that has been taken off the cursor at `end`, and whose entries are still in the log.
    #[inline]
    pub(super) fn check_omissions(&mut self, cursor: &mut Cursor, frame: &Frame, end: Location) {
        if !self.cx.wants(Warning::MissingBraces)
            && !self.cx.wants(Warning::MissingFieldInitializers)
        {
            return;
        }
        match cursor.log[frame.start..] {
            [] => cursor.is_zero |= frame.whole.is_none(),
            [only] => {
                cursor.is_zero |=
                    matches!(only.initializer, Initializer::Expr(it) if self.is_zero(it))
            }
            _ => cursor.is_zero = false,
        }
        if cursor.is_zero {
            cursor.is_zero = !frame.is_braced || matches!(frame.parts, Parts::Scalar);
            return;
        }
        if frame.is_braced && cursor.braces == Braces::Elided {
            cursor.braces = Braces::Reported;
            say!(self.cx, ElidedBraces, cursor.frames.first().unwrap_or(frame).at);
        }
        if let Parts::Fields { fields, is_union: false } = frame.parts
            && !frame.has_designator
            && let Some(&field) =
                self.cx[fields].iter().skip(frame.next as usize).find(|&&it| self.takes_value(it))
        {
            let at = self.cx.unit().sources().use_location(end);
            say!(self.cx, OmittedMember, at, field, frame.ty.unqualified());
            self.cx.note_declaration(field);
        }
    }

    fn takes_value(&self, field: DeclId) -> bool {
        let node = &self.cx[field];
        self.cx.size_of(node.ty()).is_some_and(|size| size > 0)
            && (node.name().is_some() || self.cx.class(node.ty()) == Class::Record)
    }

    /// Warns that `string` fills the array `ty` without its null, unless the array is declared to hold no string.
    #[cold]
    pub(super) fn report_lost_null(&mut self, cursor: &Cursor, ty: Type, string: ExprId) {
        let member = cursor.frames.iter().rev().find_map(|frame| match frame.parts {
            Parts::Fields { fields, .. } => self.cx[fields].get(frame.next as usize).copied(),
            _ => None,
        });
        let is_meant = member.or(cursor.variable).is_some_and(|holder| {
            self.cx.tree().declarations_back_from(holder).any(|decl| {
                let attributes = &self.cx[self.cx[decl].attributes()];
                attributes.iter().any(|it| self.cx.bare_spelling(it.name()) == "nonstring")
            })
        });
        _ = say!(self.cx, CxxUnterminated, string, ty)
            || !is_meant && say!(self.cx, Unterminated, string, ty);
    }
}
