//! What must be known of a whole unit before any of it is printed.

use foldhash::{HashMap, HashSet};
use rucc_ast::{
    Conversion, DeclId, DeclKind, ExprId, ExprKind, Initializer, Linkage, Node, Step,
    TranslationUnit, Type, TypeKind, Types,
};

use super::complement::tested_complements;

#[derive(Debug, Default)]
pub(super) struct Survey<'a> {
    /// The names of all variables, parameters and functions.
    object_names: HashSet<&'a [u8]>,
    /// Those among them that the linker or `__func__` sees.
    fixed_names: HashSet<&'a [u8]>,
    /// The declarations of types that are printed where they stand.
    in_place: HashSet<DeclId>,
    /// The variably modified types that are written once and used again: `typeof(int[n++]) a, b;`.
    shared: HashSet<Type>,
    /// Each `~` that is printed inside a compound literal, where gcc does not look.
    tested_complements: HashSet<ExprId>,
    /// For each function, the values with side effects that several elements of an initializer take.
    kept: HashMap<DeclId, Vec<ExprId>>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(unit: &'a TranslationUnit) -> Self {
        let mut survey = Self::default();
        let (mut written, mut entered, mut repeated) =
            (HashSet::default(), Vec::new(), HashSet::default());
        for &top in unit.declarations() {
            let (mut walk, mut local_types) = (unit.walk(top), Vec::new());
            let (mut has_variable_type, mut functions) = (false, Vec::new());
            while let Some(step) = walk.next() {
                if let Step::Enter(node) = step {
                    survey.tested_complements.extend(tested_complements(unit, node));
                }
                match step {
                    Step::Enter(Node::Decl(decl)) => {
                        let node = &unit[decl];
                        survey.note_name(unit, decl);
                        functions.extend(
                            matches!(node.kind(), DeclKind::Function { .. }).then_some(decl),
                        );
                        if !takes_type_of_initializer(unit, decl) {
                            // gcc evaluates the `p++` of `typeof(*p++) a, b;` for each declarator.
                            let types = unit.types();
                            let has_effect = |it| {
                                types.type_of(it).is_some_and(|it| unit[it].has_side_effects())
                            };
                            if let Some(last) =
                                variable_layers(types, node.ty()).find(|&it| has_effect(it))
                            {
                                written.remove(&last);
                            }
                            survey.note_type(types, node.ty(), &mut written);
                        }
                        if matches!(node.kind(), DeclKind::Typedef | DeclKind::Field { .. }) {
                            has_variable_type |= unit.types().is_variably_modified(node.ty());
                        }
                        if let DeclKind::Typedef | DeclKind::Record(_) | DeclKind::Enum(_) =
                            node.kind()
                        {
                            local_types.push(decl);
                        }
                    }
                    Step::Leave(Node::Decl(decl)) => _ = functions.pop_if(|it| *it == decl),
                    Step::Enter(Node::List(list)) if let Some(&function) = functions.last() => {
                        let elements =
                            unit[unit[list].elements()].iter().filter(|it| it.is_repeated());
                        survey.note_repeats(
                            unit,
                            function,
                            elements.map(|it| it.initializer()).collect(),
                            &mut repeated,
                        );
                    }
                    Step::Enter(Node::Expr(id)) => {
                        // A length is under each declaration that shares it.
                        entered.resize(entered.len().max(id.index() + 1), false);
                        if std::mem::replace(&mut entered[id.index()], true) {
                            walk.skip_children();
                        } else if let ExprKind::Name(decl) = unit[id].kind()
                            && unit[decl].is_implicit()
                        {
                            survey.note_name(unit, decl);
                        } else if let ExprKind::Cast(..) | ExprKind::VaArg(_) = unit[id].kind() {
                            survey.note_type(unit.types(), unit[id].ty(), &mut written);
                        }
                    }
                    _ => {}
                }
            }
            // A type with a variable array cannot leave its block, and any other type may refer to it.
            survey.in_place.extend(local_types.into_iter().filter(|_| has_variable_type));
            survey.in_place.insert(top);
        }
        survey
    }

    fn note_name(&mut self, unit: &'a TranslationUnit, decl: DeclId) {
        let node = &unit[decl];
        let is_fixed = match node.kind() {
            DeclKind::Function { .. } => true,
            DeclKind::Variable(_) | DeclKind::Parameter => node.linkage() != Linkage::None,
            _ => return,
        };
        let name = node.name().map(|name| unit.spelling(name));
        self.object_names.extend(name);
        self.fixed_names.extend(name.filter(|_| is_fixed));
    }

    fn note_repeats(
        &mut self,
        unit: &TranslationUnit,
        function: DeclId,
        mut pending: Vec<Initializer>,
        seen: &mut HashSet<Initializer>,
    ) {
        while let Some(initializer) = pending.pop() {
            match initializer {
                _ if !seen.insert(initializer) => {}
                Initializer::List(list) => {
                    pending.extend(unit[unit[list].elements()].iter().map(|it| it.initializer()))
                }
                Initializer::Expr(value) if unit[value].has_side_effects() => {
                    self.kept.entry(function).or_default().push(value)
                }
                Initializer::Expr(_) => {}
            }
        }
    }

    pub(super) fn kept_in(&self, function: DeclId) -> &[ExprId] {
        self.kept.get(&function).map_or(&[], Vec::as_slice)
    }

    fn note_type(&mut self, types: &Types, ty: Type, written: &mut HashSet<Type>) {
        self.shared.extend(variable_layers(types, ty).find(|&layer| !written.insert(layer)));
    }

    pub(super) fn names_object(&self, name: &[u8]) -> bool {
        self.object_names.contains(name)
    }

    pub(super) fn is_fixed(&self, name: &[u8]) -> bool {
        self.fixed_names.contains(name)
    }

    pub(super) fn is_in_place(&self, decl: DeclId) -> bool {
        self.in_place.contains(&decl)
    }

    pub(super) fn is_tested_complement(&self, expression: ExprId) -> bool {
        self.tested_complements.contains(&expression)
    }

    pub(super) fn is_shared(&self, layer: Type) -> bool {
        self.shared.contains(&layer)
    }
}

/// The parts of `ty` whose spelling evaluates something, outermost first.
pub(super) fn variable_layers(types: &Types, ty: Type) -> impl Iterator<Item = Type> {
    let inner = |&ty: &Type| match types.kind(ty) {
        _ if types.type_of(ty).is_some() => None,
        TypeKind::Pointer(inner) => Some(inner),
        TypeKind::Array(..) => types.element(ty),
        TypeKind::Function(signature) => Some(signature.result()),
        _ => None,
    };
    let is_nameless = |ty| types.typedef(ty).is_none() && types.record(ty).is_none();
    std::iter::successors(Some(ty), inner)
        .take_while(move |&ty| {
            types.is_variably_modified(ty) && (types.type_of(ty).is_some() || is_nameless(ty))
        })
        .map(Type::unqualified)
}

/// Whether the lengths in the type of `decl` were evaluated for its initializer, and not for it.
pub(super) fn takes_type_of_initializer(unit: &TranslationUnit, decl: DeclId) -> bool {
    use Conversion::{ArrayToPointer, FunctionToPointer, Load};
    let DeclKind::Variable(Some(Initializer::Expr(value))) = unit[decl].kind() else {
        return false;
    };
    let is_converted = matches!(unit[value].kind(), ExprKind::Convert(conversion, _)
        if !matches!(conversion, Load | ArrayToPointer | FunctionToPointer));
    let ty = unit[decl].ty();
    unit.types().is_variably_modified(ty) && ty.unqualified() == unit[value].ty() && !is_converted
}
