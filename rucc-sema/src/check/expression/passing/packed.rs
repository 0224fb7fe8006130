//! Pointers that may be less aligned than their type promises.

use rucc_ast::{Conversion, DeclKind, ExprId, ExprKind, Type, UnaryOperator};
use rucc_lex::Warning;

use super::room::Passing;
use crate::check::types::Class;

impl Passing<'_, '_> {
    /// Warns if `value` is a variable that points to a packed struct, and was cast to what is more aligned.
    pub(super) fn check_packed_pointer(&mut self, value: ExprId, to: Type) {
        let ExprKind::Cast(_, inner) = self.cx[value].kind() else { return };
        let is_plain = self.values().variable_read(inner).is_some()
            || matches!(self.cx[inner].kind(), ExprKind::Call { .. });
        let [from, to] = [self.cx.type_of(inner), to].map(|ty| self.cx.types().pointee(ty));
        let is_packed = |&ty: &Type| {
            self.cx.class(ty) == Class::Record
                && self.cx.types().tag_declaration(ty).is_some_and(|it| self.cx[it].is_packed())
        };
        let align = |ty| self.cx.types().layout(ty).map_or(1, |layout| layout.align());
        if let Some((from, to)) =
            from.filter(is_packed).zip(to).filter(|&(from, to)| is_plain && align(from) < align(to))
        {
            say!(self.cx, PackedPointer, value, from, to);
        }
    }

    /// Warns if `value` is the address of a packed member that is less aligned than a `to` promises.
    pub(super) fn check_packed_address(&mut self, value: ExprId, to: Type) {
        let (ExprKind::Unary(UnaryOperator::AddressOf, mut part)
        | ExprKind::Convert(Conversion::ArrayToPointer, mut part)) = self.cx[value].kind()
        else {
            return;
        };
        let align_of = |ty| self.cx.types().loose_layout(ty).map_or(1, |layout| layout.align());
        let wanted = self.cx.types().pointee(to).map_or(1, align_of);
        while wanted > 1 && self.cx.policy().enables(Warning::AddressOfPackedMember) {
            part = match self.cx[part].kind() {
                ExprKind::Member { base, field, is_arrow } => {
                    let whole = self
                        .cx
                        .types()
                        .pointee(self.cx.type_of(base))
                        .filter(|_| is_arrow)
                        .unwrap_or(self.cx.type_of(base));
                    let is_misplaced = matches!(self.cx[field].kind(), DeclKind::Field { offset, .. } if offset % wanted != 0);
                    if self.cx[field].is_packed() && (is_misplaced || align_of(whole) < wanted) {
                        say!(self.cx, PackedAddress, value, whole.unqualified(), to);
                        return;
                    }
                    if is_arrow { return } else { base }
                }
                ExprKind::Subscript(inner, _)
                | ExprKind::Convert(Conversion::ArrayToPointer, inner) => inner,
                _ => return,
            }
        }
    }
}
