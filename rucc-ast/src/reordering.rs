//! What a struct would take if its members stood in another order.

use std::cmp::Reverse;

use crate::id::RecordId;
use crate::node::Tree;
use crate::types::{FieldDemand, RecordRules, size_and_alignments};

/// The size of a struct with its members sorted by falling alignment, if that is less than it has.
///
/// Bit-fields go by their types or after all others, whichever takes less. An array without elements stays at the end.
pub fn size_if_reordered(tree: &Tree, id: RecordId) -> Option<u64> {
    let (types, record) = (tree.types(), &tree.types()[id]);
    let size = types.layout(record.ty()).filter(|_| !record.is_union())?.size();
    let demands = Vec::from_iter(tree[record.fields()].iter().map(|&it| tree[it].demand()));
    let align = record.declaration().and_then(|it| tree[it].requested_align());
    let rules = RecordRules::of(record, align.map(|align| align as u32));
    let (_, aligns) = size_and_alignments(types, &demands, rules).filter(|it| it.0 == size)?;

    let is_tail = |it: &FieldDemand| types.layout(it.ty).is_none_or(|it| it.size() == 0);
    let movable = demands.len() - usize::from(demands.last().is_some_and(is_tail));
    let sorted = |has_bit_fields_last: bool| {
        let mut order: Vec<_> = (0..demands.len()).collect();
        order[..movable].sort_by_key(|&index| {
            let FieldDemand { ty, width, .. } = demands[index];
            let of_type = width.and(types.layout(ty)).map(|it| it.align());
            let align = of_type.unwrap_or(aligns[index].into());
            (has_bit_fields_last && width.is_some(), Reverse(align), width.is_some())
        });
        let demands: Vec<_> = order.into_iter().map(|index| demands[index]).collect();
        size_and_alignments(types, &demands, rules).map(|(size, _)| size)
    };
    [false, true].into_iter().filter_map(sorted).min().filter(|&least| least < size)
}
