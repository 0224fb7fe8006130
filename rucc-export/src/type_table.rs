//! Types in the order in which they were first named.

use foldhash::HashMap;
use rucc_ast::Type;

#[derive(Default)]
pub(crate) struct TypeTable {
    rows: Vec<Type>,
    /// The row of each type, counted from one. Most have no qualifiers, and their ids need no hashing.
    plain: Vec<u32>,
    qualified: HashMap<Type, u32>,
}

impl TypeTable {
    pub(crate) fn rows(&self) -> &[Type] {
        &self.rows
    }

    /// The row of `ty`, which is the next one if it has none yet.
    #[inline]
    pub(crate) fn index(&mut self, ty: Type) -> usize {
        let row = if ty.qualifiers().is_empty() {
            if ty.index() >= self.plain.len() {
                self.plain.resize(ty.index() + 4096, 0);
            }
            &mut self.plain[ty.index()]
        } else {
            self.qualified.entry(ty).or_default()
        };
        if *row == 0 {
            self.rows.push(ty);
            *row = self.rows.len() as u32;
        }
        *row as usize - 1
    }

    /// Returns whether `ty` is new.
    pub(crate) fn add(&mut self, ty: Type) -> bool {
        self.rows.len() == self.index(ty)
    }
}
