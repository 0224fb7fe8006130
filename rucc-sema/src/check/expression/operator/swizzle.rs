//! The named elements of clang's extended vectors, as in `v.xy`, `v.s01` and `v.hi`.

use rucc_ast::{ExprId, ExprKind, Span, Variety};
use rucc_lex::{Location, Symbol};

use super::room::Operators;

/// How many elements `names` picks of so many `lanes`, and whether those are all different.
fn picked(names: &str, lanes: u32) -> Option<(u32, bool)> {
    let by_letter = |names: &str, letters: &str| {
        let mut seen = 0_u16;
        for name in names.chars() {
            seen |= 1 << letters.find(name).filter(|&index| index < lanes as usize)?;
        }
        (seen != 0).then_some((names.len() as u32, seen.count_ones() as usize == names.len()))
    };
    match names {
        "lo" | "hi" | "even" | "odd" => Some((lanes.div_ceil(2), true)),
        _ if names.starts_with(['s', 'S']) => {
            by_letter(&names[1..].to_ascii_lowercase(), "0123456789abcdef")
        }
        _ => by_letter(names, "xyzw").or_else(|| by_letter(names, "rgba")),
    }
}

impl Operators<'_, '_> {
    /// `vector.names`, if the vector has such elements.
    pub(super) fn swizzle(
        &mut self,
        vector: ExprId,
        names: Symbol,
        (span, at): (Span, Location),
    ) -> Option<ExprId> {
        let whole = self.cx.type_of(vector);
        let (element, lanes) = self.cx.rules().vector_parts(whole)?;
        let (count, are_distinct) = picked(self.cx.spelling(names), lanes)?;
        let types = self.cx.types_mut();
        let ty = match count {
            1 => element,
            _ => {
                let plain = types.vector_of(element, count);
                types.in_variety(plain, Variety::Extended)
            }
        };
        // What names an element twice cannot be assigned to.
        let vector = if are_distinct { vector } else { self.operands().value_of(vector) };
        let ty = ty.qualified(self.cx.type_of(vector).qualifiers());
        Some(self.nodes().node(ExprKind::Swizzle(vector, names), ty, span, at))
    }
}
