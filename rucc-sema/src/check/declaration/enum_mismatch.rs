//! `-Wenum-int-mismatch`: two declarations that agree only because an enum is compatible with its integer type.

use rucc_ast::{DeclId, TypeKind};
use rucc_lex::Warning;

use super::declare::Declarations;

/// Types can share parts, so a whole walk need not be linear.
const MOST_PARTS: usize = 256;

impl Declarations<'_, '_> {
    pub(super) fn compare_enums(&mut self, earlier: DeclId, later: DeclId) {
        if !self.cx.wants(Warning::EnumIntMismatch) || self.cx[earlier].is_implicit() {
            return;
        }
        let types = self.cx.types();
        let mut pending = vec![(self.cx[earlier].ty(), self.cx[later].ty())];
        for _ in 0..MOST_PARTS {
            let Some((a, b)) = pending.pop() else { return };
            match (types.kind(a), types.kind(b)) {
                _ if a == b => {}
                (TypeKind::Enum(_), TypeKind::Integer(_))
                | (TypeKind::Integer(_), TypeKind::Enum(_)) => {
                    say!(self.cx, EnumForInteger, self.cx[later].location(), later);
                    return self.cx.note_declaration(earlier);
                }
                _ => {
                    let inner = |ty| types.pointee(ty).or(types.element(ty));
                    pending.extend(inner(a).zip(inner(b)));
                    if let Some((a, b)) = types.signature(a).zip(types.signature(b)) {
                        let [one, other] =
                            [a, b].map(|it| self.cx[it.parameters()].iter().copied());
                        pending.extend(one.zip(other).chain([(a.result(), b.result())]));
                    }
                }
            }
        }
    }
}
