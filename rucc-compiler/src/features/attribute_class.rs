//! What is at stake if an attribute is passed over.

use crate::sorted_table::SortedTable;

const CLASSES: SortedTable = SortedTable::new(include_str!("attribute_classes.txt"));

/// What an attribute can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeClass {
    /// No layout, no symbol, and nothing that a caller must do.
    Harmless,
    /// Any of those, and the checker follows it where it is written on a declaration or a type.
    Followed,
    /// A symbol or a call. It changes no layout.
    Calls,
    /// Anything.
    Unknown,
}

/// The class of the attribute `name`, which has no underscores around it, in any compiler.
pub fn attribute_class(name: &[u8]) -> AttributeClass {
    match CLASSES.row(name).and_then(|mut row| row.next()) {
        Some("harmless") => AttributeClass::Harmless,
        Some("followed") => AttributeClass::Followed,
        Some("calls") => AttributeClass::Calls,
        _ => AttributeClass::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_measured_attribute_has_a_class() {
        let names = |table: SortedTable| table.rows().filter_map(|mut row| row.next());
        let measured = [include_str!("attributes.txt"), include_str!("clang/attributes.txt")];
        let measured: BTreeSet<_> = measured
            .map(SortedTable::new)
            .into_iter()
            .flat_map(names)
            .chain(super::super::avr::ATTRIBUTES)
            .collect();
        assert_eq!(Vec::from_iter(names(CLASSES)), Vec::from_iter(measured));
    }
}
