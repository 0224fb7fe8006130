//! Where the members of a struct or union go. Each compiler has its own rules.

mod clang;
mod gcc;
mod microsoft;
mod record;

use record::Field;
pub(super) use record::Placement;
pub use record::{FieldDemand, RecordRules};

use super::shape::{LayoutFault, Shape};
use super::table::{LayoutRules, Types};

/// Places members by the rules of the unit's compiler.
pub(super) fn place(
    types: &Types,
    demands: &[FieldDemand],
    rules: RecordRules,
    is_union: bool,
) -> Result<Placement, LayoutFault> {
    let field = |&FieldDemand { is_named, ty, width, align, is_packed }| Field {
        is_named,
        ty,
        shape: types.shape(ty).unwrap_or(Shape::new(0, 1)),
        width,
        align,
        is_packed,
    };
    let fields = &demands.iter().map(field).collect::<Vec<_>>();
    match types.machine.rules {
        LayoutRules::Gcc => gcc::place(types, fields, rules, is_union),
        LayoutRules::Clang => clang::place(types, fields, rules, is_union),
        LayoutRules::Microsoft => microsoft::place(types, fields, rules, is_union),
    }
}

/// The size of a struct of these members, and the alignment that each gets in it.
pub(crate) fn size_and_alignments(
    types: &Types,
    demands: &[FieldDemand],
    rules: RecordRules,
) -> Option<(u64, Vec<u32>)> {
    let Placement { places, shape, .. } = place(types, demands, rules, false).ok()?;
    Some((shape.size, places.into_iter().map(|(_, align)| align).collect()))
}
