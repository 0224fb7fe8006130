//! The composite of two compatible types: C23 6.2.7.

use rucc_ast::{ArrayLength, Qualifiers, Type, TypeKind};

use super::rules::TypeMaker;

/// A composite is built from at most so many parts. Past that, one of the two types stands for it.
const MOST_PARTS: usize = 256;

impl TypeMaker<'_> {
    /// The type that has all that two compatible types say. It is spelled as `later` where they agree.
    /// C23 6.2.7.
    #[inline]
    pub(in crate::check) fn composite(&mut self, earlier: Type, later: Type) -> Type {
        self.composite_within(earlier, later, &mut { MOST_PARTS })
    }

    fn composite_within(&mut self, a: Type, b: Type, parts: &mut usize) -> Type {
        if self.rules().bare(a) == self.rules().bare(b) || *parts == 0 {
            return b;
        }
        *parts -= 1;
        let made = match (self.types().kind(a), self.types().kind(b)) {
            (TypeKind::Enum(_), TypeKind::Integer(_)) => a.unqualified(),
            (TypeKind::Pointer(first), TypeKind::Pointer(second)) => {
                let (pointee, variety) =
                    (self.composite_within(first, second, parts), self.types().variety(b));
                let pointer = self.tree.types_mut().pointer_to(pointee);
                self.tree.types_mut().in_variety(pointer, variety)
            }
            (TypeKind::Array(a, first), TypeKind::Array(b, second)) => {
                let element = self.composite_within(a, b, parts);
                let is_first =
                    matches!(first, ArrayLength::Fixed(_)) || second == ArrayLength::Unknown;
                self.tree
                    .types_mut()
                    .array_of(element, if is_first { first } else { second })
                    .unwrap_or(Type::INVALID)
            }
            (TypeKind::Function(first), TypeKind::Function(second)) => {
                let result = self.composite_within(first.result(), second.result(), parts);
                let mut signature = if second.has_prototype() { second } else { first };
                if first.has_prototype() && second.has_prototype() {
                    let mut merged = Vec::new();
                    for index in 0..first.parameters().len().min(second.parameters().len()) {
                        let (a, b) = (
                            self.tree[first.parameters()][index],
                            self.tree[second.parameters()][index],
                        );
                        merged.push(self.composite_within(a, b, parts));
                    }
                    let list = self.tree.types_mut().add_list(merged);
                    signature = signature.with_prototype(
                        list,
                        second.parameter_declarations(),
                        second.is_variadic(),
                    );
                }
                self.tree.types_mut().function(signature.with_result(result))
            }
            _ => b,
        };
        made.qualified(b.qualifiers())
    }

    /// What two pointers that `?:` or `==` joins point to, if those types agree but for qualifiers.
    pub(in crate::check) fn common_pointee(&mut self, a: Type, b: Type) -> Option<Type> {
        let kept = |ty: Type| ty.unqualified().qualified(ty.qualifiers() & Qualifiers::ATOMIC);
        self.rules().are_compatible(kept(a), kept(b)).then(|| {
            self.composite(b.unqualified(), a.unqualified())
                .qualified(a.qualifiers() | b.qualifiers())
        })
    }
}
