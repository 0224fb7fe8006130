//! The named elements of clang's extended vectors, as in `v.xy`, `v.s01` and `v.hi`.

use rucc_ast::{ExprId, ExprKind, Span, Variety};
use rucc_lex::{Location, Symbol};

use super::room::Operators;

/// The elements that `names` picks from a vector of so many `lanes`.
fn picked(names: &str, lanes: u32) -> Option<Vec<u32>> {
    let half = lanes.div_ceil(2);
    let by_letter = |letters: &str| -> Option<Vec<u32>> {
        names.chars().map(|name| Some(letters.find(name)? as u32)).collect()
    };
    let indices = match names {
        "lo" | "hi" | "even" | "odd" => return Some((0..half).collect()),
        _ if names.starts_with(['s', 'S']) => {
            names[1..].chars().map(|digit| digit.to_digit(16)).collect()
        }
        _ => by_letter("xyzw").or_else(|| by_letter("rgba")),
    };
    indices.filter(|all: &Vec<u32>| !all.is_empty() && all.iter().all(|&index| index < lanes))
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
        let mut indices = picked(self.cx.spelling(names), lanes)?;
        let (count, types) = (indices.len(), self.cx.types_mut());
        let ty = match count {
            1 => element,
            _ => {
                let plain = types.vector_of(element, count as u32);
                types.in_variety(plain, Variety::Extended)
            }
        };
        indices.sort_unstable();
        indices.dedup();
        // What names an element twice cannot be assigned to.
        let vector = if indices.len() == count { vector } else { self.operands().value_of(vector) };
        let ty = ty.qualified(self.cx.type_of(vector).qualifiers());
        Some(self.nodes().node(ExprKind::Swizzle(vector, names), ty, span, at))
    }
}
