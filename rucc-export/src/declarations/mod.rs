//! A list of what a header declares, for people and for the writers of other generators.

mod json;
mod lowering;
mod table;

use std::io::{self, BufWriter, Write};

use rucc_ast::Header;

use crate::interface::{Interface, Item, Reach, Selection, select};

/// What a list is printed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListForm {
    /// Aligned text.
    Table,
    /// JSON.
    Json,
}

/// Lists the functions, variables, types and constants that `selection` wants, with the types that
/// they need. Returns how many there are.
///
/// # Errors
/// Those of `out`.
pub fn write_declarations(
    header: &Header,
    selection: &dyn Selection,
    form: ListForm,
    out: &mut dyn Write,
) -> io::Result<usize> {
    let interface = Interface::new(header);
    let mut items = select(&interface, selection, Reach::Named);
    items.retain(|&item| !matches!(item, Item::Macro(_)) || interface.ty(item).is_some());
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match form {
        ListForm::Table => {
            items.sort_by_cached_key(|&item| !interface.is_wanted(item, selection));
            table::write(&interface, &items, &mut out)
        }
        ListForm::Json => json::write(&interface, &items, selection.wants_lowering(), &mut out),
    }?;
    out.flush().map(|()| items.len())
}
