//! The named elements of clang's extended vectors, as in `v.xy`, `v.s01` and `v.hi`.

use rucc_ast::{ExprFlags, ExprId, ExprKind, Span, Variety};
use rucc_lex::{Location, Symbol};

use super::operand::CONTAGIOUS;
use crate::check::checker::Checker;

/// The elements that `names` picks from a vector of so many `lanes`.
fn picked(names: &str, lanes: u32) -> Option<Vec<u32>> {
    let half = lanes.div_ceil(2);
    let by_letter = |letters: &str| -> Option<Vec<u32>> {
        names.chars().map(|name| Some(letters.find(name)? as u32)).collect()
    };
    let indices = match names {
        "lo" | "hi" | "even" | "odd" => return Some((0..half).collect()),
        _ if let Some(digits) = names.strip_prefix(['s', 'S']) => {
            digits.chars().map(|digit| digit.to_digit(16)).collect()
        }
        _ => by_letter("xyzw").or_else(|| by_letter("rgba")),
    };
    indices.filter(|all: &Vec<u32>| !all.is_empty() && all.iter().all(|&index| index < lanes))
}

impl Checker<'_> {
    /// `vector.names`, if the vector has such elements.
    pub(super) fn swizzle(
        &mut self,
        vector: ExprId,
        names: Symbol,
        (span, at): (Span, Location),
    ) -> Option<ExprId> {
        let whole = self.type_of(vector);
        let (element, lanes) = self.vector_parts(whole)?;
        let mut indices = picked(self.spelling(names), lanes)?;
        let (count, types) = (indices.len(), self.tree.types_mut());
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
        let (vector, kept) = match indices.len() == count {
            true => (vector, CONTAGIOUS | ExprFlags::LVALUE),
            false => (self.value_of(vector), CONTAGIOUS),
        };
        let (ty, flags) =
            (ty.qualified(self.type_of(vector).qualifiers()), self.flags(vector) & kept);
        Some(self.node(ExprKind::Swizzle(vector, names), ty, span, at, flags))
    }
}
