//! What the checker knows of structs, unions and enums beyond the tree: chiefly which member has a name.

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, RecordId, Tree, Type, Types};
use rucc_lex::Symbol;

/// A record with more members than this gets an index when it is first searched.
const MOST_SCANNED: usize = 12;

rucc_base::flag_set! {
    #[derive(Clone, Copy, Debug, Default)]
    pub(in crate::check) struct RecordFacts: u8 {
        const HAS_CONST_MEMBER = 1;
        const ENDS_IN_FLEXIBLE_ARRAY = 1 << 1;
        const WANTS_DESIGNATORS = 1 << 2;
        const HAS_ANONYMOUS_MEMBER = 1 << 3;
        const IS_INDEXED = 1 << 4;
        /// A member, at any depth, is `volatile`, `restrict` or `_Atomic`.
        const HAS_UNSTEADY_MEMBER = 1 << 5;
    }
}

#[derive(Debug, Default)]
pub(in crate::check) struct Records {
    facts: Vec<RecordFacts>,
    /// The index of the member that has a name, or that holds it as an anonymous one.
    members: HashMap<(RecordId, Symbol), usize>,
    /// The members whose alignment is not their type's.
    aligns: HashMap<DeclId, u32>,

    /// The types whose definitions had an error. They stay incomplete, and nothing is said of that.
    lost: HashSet<Type>,
}

impl Records {
    #[inline]
    pub(in crate::check) fn facts(&self, types: &Types, record: RecordId) -> RecordFacts {
        // They follow from its definition, so a project must hear that it is consulted.
        _ = &types[record];
        self.facts.get(record.index()).copied().unwrap_or_default()
    }

    pub(in crate::check) fn learn(&mut self, record: RecordId, facts: RecordFacts) {
        self.facts.resize(self.facts.len().max(record.index() + 1), RecordFacts::empty());
        self.facts[record.index()] |= facts;
    }

    /// The index of the member of `record` that is called `name`, or that is anonymous and has such a one.
    #[inline]
    pub(in crate::check) fn find(
        &mut self,
        tree: &Tree,
        record: RecordId,
        name: Symbol,
    ) -> Option<usize> {
        let (fields, facts) =
            (&tree[tree.types()[record].fields()], self.facts(tree.types(), record));
        if fields.len() <= MOST_SCANNED && !facts.contains(RecordFacts::HAS_ANONYMOUS_MEMBER) {
            return fields.iter().position(|&field| tree[field].name() == Some(name));
        }
        if !facts.contains(RecordFacts::IS_INDEXED) {
            self.learn(record, RecordFacts::IS_INDEXED);
            for (index, &field) in fields.iter().enumerate() {
                for member in named_members(tree, field) {
                    if let Some(name) = tree[member].name() {
                        self.members.insert((record, name), index);
                    }
                }
            }
        }
        self.members.get(&(record, name)).copied()
    }

    pub(in crate::check) fn align_of(&self, field: DeclId) -> Option<u32> {
        self.aligns.get(&field).copied()
    }

    pub(in crate::check) fn note_align(&mut self, field: DeclId, align: u32) {
        self.aligns.insert(field, align);
    }

    pub(in crate::check) fn lose(&mut self, ty: Type) {
        self.lost.insert(ty);
    }

    /// `ty` is canonical and has no qualifiers.
    pub(in crate::check) fn is_lost(&self, ty: Type) -> bool {
        self.lost.contains(&ty)
    }
}

/// `field` if it has a name, or else the named members in it, in order.
pub(in crate::check) fn named_members(tree: &Tree, field: DeclId) -> impl Iterator<Item = DeclId> {
    let (mut next, mut pending) = (Some(field), Vec::new());
    std::iter::from_fn(move || {
        loop {
            let field = next.take().or_else(|| pending.pop())?;
            match (tree[field].name(), tree.types().record(tree[field].ty())) {
                (Some(_), _) => return Some(field),
                (None, Some(inner)) => {
                    pending.extend(tree[tree.types()[inner].fields()].iter().rev())
                }
                (None, None) => {}
            }
        }
    })
}
