//! The name under which each thing is printed.
//!
//! A cast can need a type anywhere, so no tag, typedef or enumerator may be hidden. Each has a name
//! that nothing else in the unit has. What is declared at file scope gets the first choice.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, DeclKind, TranslationUnit, Type, TypeKind};

use super::survey::Survey;

pub(super) type Name<'a> = Cow<'a, [u8]>;

const ANONYMOUS: &[u8] = b"anonymous";

/// The names that are given out in one of C's name spaces.
#[derive(Debug, Default)]
struct Space<'a> {
    taken: HashSet<Name<'a>>,
    /// The last number that was put after each name.
    numbers: HashMap<&'a [u8], u32>,
}

impl<'a> Space<'a> {
    /// `wanted` itself if it `may_stay` and is free, or else `wanted` with a number.
    fn take(
        &mut self,
        wanted: &'a [u8],
        may_stay: bool,
        is_barred: impl Fn(&[u8]) -> bool,
    ) -> Name<'a> {
        if may_stay && self.taken.insert(wanted.into()) {
            return wanted.into();
        }
        let number = self.numbers.entry(wanted).or_default();
        loop {
            *number += 1;
            let name: Name<'_> = [wanted, format!("_{number}").as_bytes()].concat().into();
            if !is_barred(&name) && self.taken.insert(name.clone()) {
                return name;
            }
        }
    }
}

#[derive(Debug)]
pub(super) struct Names<'a> {
    unit: &'a TranslationUnit,
    survey: &'a Survey<'a>,
    ordinary: Space<'a>,
    tag_space: Space<'a>,
    member_space: Space<'a>,
    member_names: HashSet<&'a [u8]>,
    given: HashMap<DeclId, Name<'a>>,
    /// The variables of one name get one new name, so that they hide each other as before.
    variables: HashMap<&'a [u8], Name<'a>>,
    tags: HashMap<Type, Name<'a>>,
}

impl<'a> Names<'a> {
    pub(super) fn new(unit: &'a TranslationUnit, survey: &'a Survey<'a>) -> Self {
        let (ordinary, tag_space, member_space, given, variables, tags) = Default::default();
        let types = unit.types();
        let members = types.records().flat_map(|id| &unit[types[id].fields()]);
        let member_names =
            members.filter_map(|&it| Some(unit.spelling(unit[it].name()?))).collect();
        let mut names = Self {
            unit,
            survey,
            ordinary,
            tag_space,
            member_space,
            member_names,
            given,
            variables,
            tags,
        };
        names.name_file_scope();
        names
    }

    fn name_file_scope(&mut self) {
        let (unit, types) = (self.unit, self.unit.types());
        for &decl in unit.declarations() {
            let (members, tag) = match unit[decl].kind() {
                DeclKind::Typedef => (&[decl][..], None),
                DeclKind::Record(id) => (&[][..], types[id].tag().and(Some(types[id].ty()))),
                DeclKind::Enum(id) => {
                    (&unit[types[id].enumerators()], types[id].tag().and(Some(types[id].ty())))
                }
                _ => continue,
            };
            tag.into_iter().for_each(|ty| _ = self.tag(ty));
            for &member in members {
                let (wanted, survey) = (self.written(member), self.survey);
                self.given.entry(unit.first_declaration(member)).or_insert_with(|| {
                    let may_stay = !survey.is_fixed(wanted);
                    self.ordinary.take(wanted, may_stay, |name| survey.names_object(name))
                });
            }
        }
        // The struct of `typedef struct { ... } point;` is best called `struct point`.
        for &decl in unit.declarations().iter().filter(|&&it| unit[it].kind() == DeclKind::Typedef)
        {
            let (ty, wanted) = (types.canonical(unit[decl].ty()).unqualified(), self.written(decl));
            if matches!(types.kind(ty), TypeKind::Record(_) | TypeKind::Enum(_)) {
                self.tags.entry(ty).or_insert_with(|| self.tag_space.take(wanted, true, |_| false));
            }
        }
    }

    fn written(&self, decl: DeclId) -> &'a [u8] {
        self.unit[decl].name().map_or(&[], |name| self.unit.spelling(name))
    }

    /// The name of anything but a tag. It is empty for a parameter or a bit-field that has none.
    pub(super) fn of(&mut self, decl: DeclId) -> Name<'a> {
        let (first, wanted, survey) =
            (self.unit.first_declaration(decl), self.written(decl), self.survey);
        let kind = self.unit[decl].kind();
        let stays = match kind {
            DeclKind::Typedef => self.unit[decl].is_builtin(),
            DeclKind::Enumerator { .. } => false,
            DeclKind::Variable(_) | DeclKind::Parameter => !self.ordinary.taken.contains(wanted),
            DeclKind::Field { width, .. } => !wanted.is_empty() || width.is_some(),
            _ => true,
        };
        if stays {
            return wanted.into();
        }
        let is_barred = |name: &[u8]| survey.names_object(name);
        let mut ordinary = || self.ordinary.take(wanted, !is_barred(wanted), is_barred);
        let name = match kind {
            DeclKind::Field { .. } => self.given.entry(first).or_insert_with(|| {
                self.member_space.take(ANONYMOUS, false, |name| self.member_names.contains(name))
            }),
            DeclKind::Variable(_) | DeclKind::Parameter => {
                self.variables.entry(wanted).or_insert_with(&mut ordinary)
            }
            _ => self.given.entry(first).or_insert_with(&mut ordinary),
        };
        name.clone()
    }

    /// The tag of a struct, union or enum, by its canonical type.
    pub(super) fn tag(&mut self, ty: Type) -> Name<'a> {
        let (unit, types) = (self.unit, self.unit.types());
        let name = self.tags.entry(ty).or_insert_with(|| {
            let tag = match types.kind(ty) {
                TypeKind::Record(id) => types[id].tag(),
                TypeKind::Enum(id) => types[id].tag(),
                _ => None,
            };
            let wanted = tag.map_or(ANONYMOUS, |tag| unit.spelling(tag));
            self.tag_space.take(wanted, tag.is_some(), |_| false)
        });
        name.clone()
    }

    /// A name for a typedef that the source does not have.
    pub(super) fn invent(&mut self) -> Name<'a> {
        self.ordinary.take(b"type", false, |name| self.survey.names_object(name))
    }
}
