//! The static objects of a unit, and the symbols by which they refer to each other.

use foldhash::{HashMap, HashSet};
use rucc_ast::{
    AddressBase, DeclId, DeclKind, Linkage, Node, Property, Step, TranslationUnit, Type,
};
use rucc_lex::Diagnostic;

use super::image::Image;
use super::parts::is_defined;

/// A variable that a unit defines, or a literal that one points to.
#[derive(Clone, Debug)]
pub struct Object {
    base: AddressBase,
    ty: Type,
    function: Option<DeclId>,
    image: Result<Image, Diagnostic>,
}

impl Object {
    /// Which it is. A variable is given by its last declaration.
    pub fn base(&self) -> AddressBase {
        self.base
    }

    /// Its type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The function that a variable is local to.
    pub fn function(&self) -> Option<DeclId> {
        self.function
    }

    /// Its bytes.
    ///
    /// # Errors
    /// The reason why they are not known.
    pub fn image(&self) -> Result<&Image, &Diagnostic> {
        self.image.as_ref()
    }
}

/// Objects with static storage, each followed by the literals that it is the first to point to.
#[derive(Debug)]
pub struct StaticData<'a> {
    unit: &'a TranslationUnit,
    objects: Vec<Object>,
    /// The symbols of what has no linkage.
    made: HashMap<AddressBase, Vec<u8>>,
    /// How often each of those has been wanted.
    taken: HashMap<Vec<u8>, usize>,
}

impl<'a> StaticData<'a> {
    /// The variables that `unit` defines and that are `wanted`, in the order of the source.
    pub fn of(unit: &'a TranslationUnit, mut wanted: impl FnMut(DeclId) -> bool) -> Self {
        let (objects, made, taken) = Default::default();
        let (mut data, variables) = (Self { unit, objects, made, taken }, variables(unit));
        for &(decl, function) in variables.iter().filter(|it| it.1.is_some()) {
            data.name(AddressBase::Decl(decl), function);
        }
        for (decl, function) in variables.into_iter().filter(|it| wanted(it.0)) {
            let mut pending = vec![AddressBase::Decl(decl)];
            while let Some(base) = pending.pop() {
                let (image, start) = (Image::at(unit, base), pending.len());
                for relocation in image.iter().flat_map(Image::written_relocations) {
                    for target in [relocation.target().base()]
                        .into_iter()
                        .chain(relocation.subtracted().map(AddressBase::Decl))
                    {
                        let is_label = matches!(target, AddressBase::Decl(it) if unit[it].kind() == DeclKind::Label);
                        pending
                            .extend((data.name(target, function) && !is_label).then_some(target));
                    }
                }
                pending[start..].reverse();
                let (ty, function) = match base {
                    AddressBase::Decl(it) => {
                        (unit[unit.definition(it).unwrap_or(it)].ty(), function)
                    }
                    AddressBase::String(it) => (unit[it].ty(), None),
                    AddressBase::CompoundLiteral(it) => (unit[it].ty(), None),
                    _ => continue,
                };
                data.objects.push(Object { base, ty, function, image });
            }
        }
        data
    }

    /// The objects.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The symbol of one of the objects, or of what one points to.
    ///
    /// What has linkage has its name, or the one that `asm` or a pragma gives it. For the rest one is made up, with a
    /// dot in it: `main.count` for a local or a label, and `.string.1` or `.literal.1`.
    pub fn symbol(&self, base: AddressBase) -> Vec<u8> {
        let unit = self.unit;
        let (None, AddressBase::Decl(decl)) = (self.made.get(&base), base) else {
            return self.made.get(&base).cloned().unwrap_or_default();
        };
        let label = |it: &Property| {
            if let Property::Label(text) = *it { unit[text].narrow_bytes() } else { None }
        };
        let renamed =
            |it: &Property| if let Property::Renamed(name) = *it { Some(name) } else { None };
        let name = unit.properties(decl).iter().find_map(renamed).or(unit[decl].name());
        unit.properties(decl)
            .iter()
            .find_map(label)
            .unwrap_or_else(|| name.map_or(&[][..], |it| unit.spelling(it)).to_vec())
    }

    /// Makes up a symbol for `base` if it needs one, and tells whether it did.
    fn name(&mut self, base: AddressBase, function: Option<DeclId>) -> bool {
        let unit = self.unit;
        let (stem, is_numbered) = match base {
            _ if self.made.contains_key(&base) => return false,
            AddressBase::Decl(decl)
                if unit[decl].linkage() != Linkage::None
                    || matches!(unit[decl].kind(), DeclKind::Function { .. }) =>
            {
                return false;
            }
            AddressBase::Decl(decl) => (
                format!(
                    "{}.{}",
                    function.map(|it| unit.name(it)).unwrap_or_default(),
                    unit.name(decl)
                ),
                false,
            ),
            AddressBase::String(_) => (".string".into(), true),
            _ => (".literal".into(), true),
        };
        let count = self.taken.entry(stem.clone().into()).and_modify(|it| *it += 1).or_insert(1);
        self.made.insert(
            base,
            if is_numbered || *count > 1 { format!("{stem}.{count}") } else { stem }.into(),
        );
        true
    }
}

/// The last declaration of each variable that `unit` defines, with the function that it is local to.
fn variables(unit: &TranslationUnit) -> Vec<(DeclId, Option<DeclId>)> {
    let (mut found, mut seen) = (Vec::new(), HashSet::default());
    for &decl in unit.declarations().iter().rev() {
        let start = found.len();
        match unit[decl].kind() {
            DeclKind::Variable(_)
                if seen.insert(unit.first_declaration(decl)) && is_defined(unit, decl) =>
            {
                found.push((decl, None))
            }
            DeclKind::Function { body: Some(_), .. } => add_locals(unit, decl, &mut found),
            _ => {}
        }
        found[start..].reverse();
    }
    found.reverse();
    found
}

fn add_locals(unit: &TranslationUnit, function: DeclId, found: &mut Vec<(DeclId, Option<DeclId>)>) {
    let mut functions = Vec::new();
    for step in unit.walk(function) {
        let (Step::Enter(Node::Decl(decl)) | Step::Leave(Node::Decl(decl))) = step else {
            continue;
        };
        match (unit[decl].kind(), step) {
            (DeclKind::Function { .. }, Step::Enter(_)) => functions.push(decl),
            (DeclKind::Function { .. }, Step::Leave(_)) => drop(functions.pop()),
            (DeclKind::Variable(_), Step::Enter(_))
                if unit[decl].has_static_duration() && unit[decl].linkage() == Linkage::None =>
            {
                found.push((decl, functions.last().copied()))
            }
            _ => {}
        }
    }
}
