//! The layouts of a unit's structs and unions.

use foldhash::HashMap;

use super::data::{MemberLayout, RecordLayout};
use super::reading::Reading;
use crate::node::{DeclFlags, DeclKind};
use crate::types::Qualifiers;

impl Reading<'_> {
    /// The complete structs and unions at file scope.
    pub fn records(self) -> Vec<RecordLayout> {
        let (tree, types) = (self.tree, self.tree.types());
        // A record comes before those that are defined in it.
        let (mut layouts, mut inner_names) = (Vec::new(), HashMap::default());
        for id in types.records() {
            let record = &types[id];
            let name = match (record.tag(), types.alias(record.ty())) {
                (Some(_), _) => Some(self.type_name(record.ty())),
                (None, Some(alias)) => Some(self.text(alias)),
                (None, None) => inner_names.remove(&id),
            };
            let is_outermost = record
                .declaration()
                .is_some_and(|decl| !tree[decl].flags().contains(DeclFlags::LOCAL));
            let (Some(name), Some(layout), true) = (name, types.layout(record.ty()), is_outermost)
            else {
                continue;
            };
            let mut members = Vec::new();
            let mut pending: Vec<_> =
                tree[record.fields()].iter().rev().map(|&field| (field, 0)).collect();
            while let Some((field, start)) = pending.pop() {
                let (DeclKind::Field { offset, bit, width }, ty) =
                    (tree[field].kind(), tree[field].ty())
                else {
                    continue;
                };
                let bit_offset = start + u128::from(offset) * 8 + u128::from(bit);
                let Some(member) = tree[field].name().map(|member| self.text(member)) else {
                    let inner =
                        types.record(ty).map(|inner| types[inner].fields()).unwrap_or_default();
                    pending.extend(tree[inner].iter().rev().map(|&field| (field, bit_offset)));
                    continue;
                };
                let (ty, index) = types.element(ty).map_or((ty, ""), |element| (element, "[0]"));
                if let Some(inner) = types.record(ty).filter(|&inner| {
                    inner > id && types.requested_align(ty).is_none() && !ty.has(Qualifiers::ATOMIC)
                }) {
                    inner_names
                        .entry(inner)
                        .or_insert_with(|| format!("__typeof__((({name} *)0)->{member}{index})"));
                }
                members.push(MemberLayout {
                    name: member,
                    bit_offset,
                    bit_width: width.map(u32::from),
                });
            }
            layouts.push(RecordLayout {
                name,
                size: layout.size(),
                align: layout.align(),
                members,
            });
        }
        layouts
    }
}
