//! The tree that is being built, and the settings that it is built under.

use rucc_ast::{Attribute, ExprId, List, Occurrences, RecordId, Tree, Type, Types};
use rucc_compiler::{Behaviour, CodeGeneration, CompilerFlags, Conduct};
use rucc_lex::{CStandard, Location, Symbol};
use rucc_pp::{Preprocessor, Supply};
use rucc_target::Target;

use super::surroundings::{Inside, Surroundings};
use super::watch::Watch;
use crate::check::types::{Class, Records, TypeMaker, TypeRules};
use crate::fold::Folder;
use crate::report::{Audience, Reporter};

/// How much of a unit is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// The declarations outside functions.
    Declarations,
    /// The same, with their errors.
    Header,
    /// The verdict. Each body is forgotten once it is checked.
    Verdict,
    Tree,
}

/// What any rule works on: the tree and the diagnostics, and the unit's settings and spellings. It knows
/// nothing of scopes, bodies, attributes or pragmas.
pub(crate) struct Context<'a> {
    pub(super) unit: Supply<'a>,
    pub(super) tree: Tree,
    pub(super) records: Records,
    pub(super) reporter: Reporter,
    pub(super) conduct: Conduct,
    generation: CodeGeneration,
    depth: Depth,
    surroundings: Surroundings,
    /// The token after the declarator or the tag that is being checked.
    pub(super) reading: Location,
    pub(super) watch: Watch,
    /// There are none unless references are wanted.
    pub(super) occurrences: Option<Box<Occurrences>>,
}

impl<I> std::ops::Index<I> for Context<'_>
where
    Tree: std::ops::Index<I>,
{
    type Output = <Tree as std::ops::Index<I>>::Output;

    #[inline]
    fn index(&self, id: I) -> &Self::Output {
        &self.tree[id]
    }
}

impl<I> std::ops::IndexMut<I> for Context<'_>
where
    Tree: std::ops::IndexMut<I>,
{
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut Self::Output {
        &mut self.tree[id]
    }
}

impl<'a> Context<'a> {
    pub(in crate::check) fn new(unit: &'a mut Preprocessor, depth: Depth) -> Self {
        let occurrences = Self::wanted_occurrences(unit, depth);
        let options = unit.options();
        let (mut generation, flags) = (options.code_generation(), options.flags.clone());
        let conduct = Conduct::new(&options.target, &options.dialect, &flags);
        generation.least_float.take_if(|_| !conduct.does(Behaviour::FoldsWithExcessPrecision));
        generation.single_precision_constants &=
            conduct.does(Behaviour::HeedsSinglePrecisionConstants);
        let audience =
            if depth == Depth::Declarations { Audience::Listing } else { Audience::Compiler };
        Self {
            tree: Tree::new(Types::new(options.target.clone(), &generation), flags),
            records: Records::default(),
            reporter: Reporter::new(audience, options),
            unit: if depth == Depth::Declarations {
                Supply::alone(unit)
            } else {
                Supply::new(unit)
            },
            conduct,
            generation,
            depth,
            surroundings: Surroundings::default(),
            reading: Location::from_bits(0),
            watch: Watch::default(),
            occurrences,
        }
    }

    pub(in crate::check) fn into_tree(self) -> Tree {
        self.tree
    }

    #[inline]
    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    #[inline]
    pub(crate) fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }

    #[inline]
    pub(crate) fn types(&self) -> &Types {
        self.tree.types()
    }

    #[inline]
    pub(in crate::check) fn types_mut(&mut self) -> &mut Types {
        self.tree.types_mut()
    }

    #[inline]
    pub(in crate::check) fn target(&self) -> &Target {
        self.tree.types().target()
    }

    #[inline]
    pub(in crate::check) fn records(&self) -> &Records {
        &self.records
    }

    #[inline]
    pub(in crate::check) fn records_mut(&mut self) -> &mut Records {
        &mut self.records
    }

    /// The index of the member of `record` that is called `name`, or that is anonymous and has such a one.
    #[inline]
    pub(in crate::check) fn find_member(
        &mut self,
        record: RecordId,
        name: Symbol,
    ) -> Option<usize> {
        self.records.find(&self.tree, record, name)
    }

    #[inline]
    pub(in crate::check) fn rules(&self) -> TypeRules<'_> {
        TypeRules::new(&self.tree, &self.records, &self.conduct)
    }

    #[inline]
    pub(in crate::check) fn maker(&mut self) -> TypeMaker<'_> {
        TypeMaker::new(&mut self.tree, &self.records, &self.conduct)
    }

    #[inline]
    pub(in crate::check) fn folder(&self) -> Folder<'_> {
        Folder::new(
            &self.tree,
            &self.conduct,
            self.generation.least_float,
            self.is_inside(Inside::CONSTANT),
        )
    }

    #[inline]
    pub(in crate::check) fn class(&self, ty: Type) -> Class {
        self.rules().class(ty)
    }

    #[inline]
    pub(in crate::check) fn bare(&self, ty: Type) -> Type {
        self.rules().bare(ty)
    }

    #[inline]
    pub(in crate::check) fn size_of(&self, ty: Type) -> Option<u64> {
        self.rules().size_of(ty)
    }

    #[inline]
    pub(crate) fn unit(&self) -> &Supply<'a> {
        &self.unit
    }

    #[inline]
    pub(crate) fn unit_mut(&mut self) -> &mut Supply<'a> {
        &mut self.unit
    }

    #[inline]
    pub(in crate::check) fn watch_mut(&mut self) -> &mut Watch {
        &mut self.watch
    }

    pub(crate) fn depth(&self) -> Depth {
        self.depth
    }

    #[inline]
    pub(crate) fn conduct(&self) -> &Conduct {
        &self.conduct
    }

    #[inline]
    pub(crate) fn does(&self, behaviour: Behaviour) -> bool {
        self.conduct.does(behaviour)
    }

    /// Has the compiler do this from now on, as a pragma asks.
    pub(in crate::check) fn adopt_behaviour(&mut self, behaviour: Behaviour) {
        self.conduct.adopt(behaviour);
    }

    pub(in crate::check) fn flags(&self) -> &CompilerFlags {
        self.tree.flags()
    }

    pub(in crate::check) fn generation(&self) -> &CodeGeneration {
        &self.generation
    }

    #[inline]
    pub(in crate::check) fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    #[inline]
    pub(in crate::check) fn set_surroundings(&mut self, surroundings: Surroundings) {
        self.surroundings = surroundings;
    }

    #[inline]
    pub(in crate::check) fn is_inside(&self, what: Inside) -> bool {
        self.surroundings.is_inside(what)
    }

    #[inline]
    pub(crate) fn is_in_function(&self) -> bool {
        self.surroundings.function().is_some()
    }

    #[inline]
    pub(in crate::check) fn class_of(&self, expression: ExprId) -> Class {
        self.class(self.type_of(expression))
    }

    /// `__packed__` is `packed`.
    pub(in crate::check) fn bare_spelling(&self, symbol: Symbol) -> &str {
        let word = self.spelling(symbol);
        word.strip_prefix("__").and_then(|word| word.strip_suffix("__")).unwrap_or(word)
    }

    #[inline(always)]
    pub(crate) fn concatenated(
        &mut self,
        first: List<Attribute>,
        second: List<Attribute>,
    ) -> List<Attribute> {
        match (first.is_empty(), second.is_empty()) {
            (true, _) => second,
            (_, true) => first,
            _ => self.copied_together(first, second),
        }
    }

    #[inline(never)]
    fn copied_together(&mut self, one: List<Attribute>, other: List<Attribute>) -> List<Attribute> {
        self.tree.add_attributes([&self.tree[one], &self.tree[other]].concat())
    }

    #[inline]
    pub(in crate::check) fn is_since(&self, standard: CStandard) -> bool {
        self.conduct.dialect().is_c_since(standard)
    }

    /// The last line of the main file, where an empty unit is said to be.
    pub(crate) fn end_of_main_file(&self) -> Location {
        let start = Location::from_bits(0);
        start.advanced(self.unit.sources().file(start).0.text().len())
    }

    #[inline]
    pub(crate) fn type_of(&self, expression: ExprId) -> Type {
        self.tree[expression].ty()
    }

    pub(crate) fn type_name(&self, ty: Type) -> String {
        rucc_ast::spell_type(&self.tree, self.unit.symbols(), ty)
    }

    pub(crate) fn spelling(&self, symbol: Symbol) -> &str {
        str::from_utf8(self.unit.spelling(symbol)).unwrap_or_default()
    }
}
