//! The static objects of a unit, and the symbols by which they refer to each other.

use foldhash::HashSet;
use rucc_ast::{AddressBase, DeclId, DeclKind, Linkage, Node, Step, TranslationUnit, Type};
use rucc_lex::Diagnostic;

use super::image::Image;
use super::parts::is_defined;
use crate::names::MadeNames;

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
    names: MadeNames,
}

impl<'a> StaticData<'a> {
    /// The variables that `unit` defines and that are `wanted`, in the order of the source.
    pub fn of(unit: &'a TranslationUnit, mut wanted: impl FnMut(DeclId) -> bool) -> Self {
        let (mut data, variables) =
            (Self { unit, objects: Vec::new(), names: MadeNames::default() }, variables(unit));
        let name_of =
            |function: Option<DeclId>| function.map(|it| unit.name(it)).unwrap_or_default();
        for &(decl, function) in variables.iter().filter(|it| it.1.is_some()) {
            data.names.add(unit, AddressBase::Decl(decl), &name_of(function));
        }
        for (decl, function) in variables.into_iter().filter(|it| wanted(it.0)) {
            let mut pending = vec![AddressBase::Decl(decl)];
            // Literals are counted for each variable, so that their symbols do not depend on the others.
            let own = String::from_utf8_lossy(&data.symbol(pending[0])).into_owned();
            while let Some(base) = pending.pop() {
                let (image, start) = (Image::at(unit, base), pending.len());
                for target in image.iter().flat_map(Image::targets) {
                    let local = if let AddressBase::Decl(it) = target {
                        Some(unit[it].kind())
                    } else {
                        None
                    };
                    let is_new = data.names.add(
                        unit,
                        target,
                        &local.map_or((&own).into(), |_| name_of(function)),
                    );
                    pending.extend((is_new && local != Some(DeclKind::Label)).then_some(target));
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
    /// What has linkage has its name, or the one that `asm`, a pragma or `weakref` gives it. For the rest one is made up,
    /// with a dot in it: `main.count` for a local or a label, and `table.string.1` or `table.literal.1`.
    pub fn symbol(&self, base: AddressBase) -> Vec<u8> {
        self.names.symbol(self.unit, base)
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
