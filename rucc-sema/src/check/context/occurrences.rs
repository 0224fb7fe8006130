//! Notes what each written name means, for a caller that wants references.

use rucc_ast::{DeclId, DeclKind, Occurrences, Role, Type};
use rucc_lex::Location;
use rucc_pp::Preprocessor;

use super::parts::{Context, Depth};

impl Context<'_> {
    pub(super) fn wanted_occurrences(
        unit: &Preprocessor,
        depth: Depth,
    ) -> Option<Box<Occurrences>> {
        unit.mentions().filter(|_| depth == Depth::Tree).map(|_| Box::default())
    }

    /// The token `at` names `decl`.
    #[inline]
    pub(in crate::check) fn note_use(&mut self, decl: DeclId, at: Location) {
        if let Some(noted) = &mut self.occurrences {
            add(noted, (at, decl, Role::Use));
        }
    }

    /// The token `at` is the tag of `ty`.
    #[inline]
    pub(in crate::check) fn note_use_of_tag(&mut self, ty: Type, at: Location) {
        if self.occurrences.is_some() {
            self.types().tag_declaration(ty).into_iter().for_each(|decl| self.note_use(decl, at));
        }
    }

    /// The use that was just noted at `at` is only implied.
    pub(in crate::check) fn forget_use(&mut self, at: Location) {
        self.occurrences.iter_mut().for_each(|noted| _ = noted.uses.pop_if(|it| it.0 == at));
    }

    /// The token `at` declares `label` in `__label__`, which the tree has no place for.
    pub(in crate::check) fn note_label_declaration(&mut self, label: DeclId, at: Location) {
        self.occurrences.iter_mut().for_each(|noted| add(noted, (at, label, Role::Declaration)));
    }

    /// `twin` declares the same thing as `main`, though the tree keeps them apart.
    pub(in crate::check) fn note_twin(&mut self, twin: DeclId, main: DeclId) {
        let twin = self.tree.first_declaration(twin);
        if let Some(noted) =
            self.occurrences.as_mut().filter(|_| twin != self.tree.first_declaration(main))
        {
            noted.twins.insert(twin, main);
        }
    }

    /// The same for a tag that C23 lets be defined again, and for all in it.
    pub(in crate::check) fn note_repeated_tag(&mut self, twin: Type, main: Type) {
        let mut pending = Vec::from_iter(self.occurrences.is_some().then_some([twin, main]));
        while let Some(pair) = pending.pop() {
            let [Some(twin), Some(main)] = pair.map(|it| self.types().tag_declaration(it)) else {
                continue;
            };
            let members = |decl: DeclId| match self.tree[decl].kind() {
                DeclKind::Record(id) => self.tree[self.types()[id].fields()].to_vec(),
                _ => Vec::new(),
            };
            let pairs = members(twin).into_iter().zip(members(main)).filter(|_| twin != main);
            for (a, b) in pairs.collect::<Vec<_>>() {
                pending.extend(
                    self.tree[a].name().is_none().then_some([self.tree[a].ty(), self.tree[b].ty()]),
                );
                self.note_twin(a, b);
            }
            self.note_twin(twin, main);
        }
    }

    pub(crate) fn take_occurrences(&mut self) -> Option<Occurrences> {
        self.occurrences.take().map(|it| *it)
    }
}

#[cold]
fn add(noted: &mut Occurrences, occurrence: (Location, DeclId, Role)) {
    noted.uses.push(occurrence);
}
