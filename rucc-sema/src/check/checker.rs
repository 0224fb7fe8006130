//! The owner of the checker's parts.

use foldhash::HashSet;
use rucc_ast::{DeclId, ExprId, Stmt, StmtId, StmtKind, Tree, Type, Types};
use rucc_compiler::{CodeGeneration, CompilerFlags, LanguageRules};
use rucc_lex::{Behaviour, CStandard, Dialect, Location, Symbol};
use rucc_pp::{Limit, Preprocessor, Supply};
use rucc_target::Target;

use super::body::Body;
use super::machine::machine_of;
use super::pack::PackStack;
use super::pragma_state::PragmaState;
use super::scope::{ScopeKind, Scopes};
use super::tags::Tags;
use crate::fold::Folder;
use crate::report::{Argument, Audience, Nearest, Problem, Reporter, Site};

/// A search for a near name looks at every name, so only the first few errors get one.
const MOST_SUGGESTIONS: usize = 20;

/// How much of a unit is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// The declarations outside functions.
    Declarations,
    /// The same, with their errors.
    Header,
    /// The verdict. Each body is forgotten once it is checked.
    Verdict,
    Tree,
}

/// Where in a unit the expression that is being read stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Surroundings {
    /// How many operands around it are not evaluated, so that their arithmetic draws no warning.
    pub(super) unevaluated: u32,
    /// How many of those are of `sizeof` or `typeof`, so that a name in them needs no definition.
    pub(super) measured: u32,
    /// Whether a constant is needed, so that `__builtin_constant_p` cannot wait.
    pub(super) needs_constant: bool,
    /// Whether it is in a declaration that may declare no tag.
    pub(super) forbids_tags: bool,
}

/// What to go back to after a syntax error.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Checkpoint {
    pub(super) scopes: usize,
    pub(super) bodies: usize,
    pub(super) loops: usize,
    pub(super) switches: usize,
    pub(super) open_tags: usize,
    pub(super) extensions: u32,
    pub(super) surroundings: Surroundings,
}

/// What waits for the end of the unit.
#[derive(Clone, Copy, Debug)]
pub(super) enum Deferred {
    /// A tentative definition whose type is not complete.
    Tentative(DeclId),
    /// The first use of a static function that has no body yet.
    Used(DeclId),
    /// An inline function with external linkage that has no body yet.
    Inline(DeclId),
    /// Something that an inline definition must not have: the function, what it is, and where.
    StaticInInline(DeclId, DeclId, Location),
}

#[derive(Debug)]
pub(crate) struct Checker<'a> {
    pub(super) unit: Supply<'a>,
    pub(super) tree: Tree,
    pub(super) reporter: Reporter,
    pub(super) scopes: Scopes,
    pub(super) tags: Tags,
    pub(super) packing: PackStack,
    pub(super) pragmas: PragmaState,
    /// The functions whose bodies are open, the innermost last.
    pub(super) bodies: Vec<Body>,
    /// The statements of the blocks that are open.
    pub(super) items: Vec<StmtId>,
    pub(super) surroundings: Surroundings,
    pub(super) deferred: Vec<Deferred>,
    /// The names that are not to be reported as unknown, since an error has been.
    pub(super) excused: HashSet<Symbol>,
    pub(super) known: super::builtin::Known,
    /// The token after the declarator or the tag that is being checked.
    pub(super) reading: Location,
    pub(super) depth: Depth,
    pub(super) dialect: Dialect,
    pub(super) rules: LanguageRules,
    pub(super) flags: CompilerFlags,
    pub(super) generation: CodeGeneration,
    /// How many members have been looked at as those of an anonymous one.
    pub(super) inherited_members: usize,
    suggestions: usize,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(unit: &'a mut Preprocessor, depth: Depth) -> Self {
        let options = unit.options();
        let (mut generation, dialect) = (options.code_generation(), options.dialect);
        if dialect.has(Behaviour::ClangFolding) {
            (generation.least_float, generation.single_precision_constants) = (None, false);
        }
        let machine = machine_of(&options.target, &dialect, &generation);
        let flags = options.flags.clone();
        let audience =
            if depth == Depth::Declarations { Audience::Listing } else { Audience::Compiler };
        let (scopes, tags, bodies, items, surroundings, deferred, excused, known) =
            Default::default();
        Self {
            tree: Tree::new(Types::new(options.target.clone(), machine)),
            reporter: Reporter::new(audience, options),
            packing: PackStack::new(options.target.max_member_alignment.map(|most| most.get())),
            pragmas: PragmaState::default(),
            rules: flags.language_rules(&dialect).on(&options.target),
            flags,
            unit: if depth == Depth::Declarations {
                Supply::alone(unit)
            } else {
                Supply::new(unit)
            },
            scopes,
            tags,
            bodies,
            items,
            surroundings,
            deferred,
            excused,
            known,
            depth,
            dialect,
            generation,

            reading: Location::from_bits(0),
            inherited_members: 0,
            suggestions: 0,
        }
    }

    pub(crate) fn into_tree(self) -> Tree {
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
    pub(crate) fn unit(&self) -> &Supply<'a> {
        &self.unit
    }

    #[inline]
    pub(crate) fn unit_mut(&mut self) -> &mut Supply<'a> {
        &mut self.unit
    }

    #[inline]
    pub(crate) fn reporter(&mut self) -> &mut Reporter {
        &mut self.reporter
    }

    pub(crate) fn depth(&self) -> Depth {
        self.depth
    }

    #[inline]
    pub(crate) fn has(&self, rule: LanguageRules) -> bool {
        self.rules.contains(rule)
    }

    #[inline]
    pub(crate) fn does(&self, behaviour: Behaviour) -> bool {
        self.dialect.has(behaviour)
    }

    /// Whether types are as Microsoft's compiler has them, and not only its keywords.
    pub(super) fn has_microsoft_types(&self) -> bool {
        self.does(Behaviour::ClangLayout) && self.target().libc == rucc_target::Libc::Msvc
    }

    #[inline]
    pub(crate) fn is_since(&self, standard: CStandard) -> bool {
        self.dialect.is_c_since(standard)
    }

    #[inline]
    pub(crate) fn is_pedantic(&self) -> bool {
        self.reporter.is_pedantic()
    }

    #[inline]
    pub(crate) fn is_in_function(&self) -> bool {
        !self.bodies.is_empty()
    }

    pub(crate) fn is_at_file_scope(&self) -> bool {
        self.scopes.depth() == 0
    }

    pub(crate) fn is_in_prototype(&self) -> bool {
        self.scopes.kind() == ScopeKind::Prototype
    }

    /// The last line of the main file, where an empty unit is said to be.
    pub(crate) fn end_of_main_file(&self) -> Location {
        let start = Location::from_bits(0);
        start.advanced(self.unit.sources().file(start).0.text().len())
    }

    #[inline]
    pub(super) fn types(&self) -> &Types {
        self.tree.types()
    }

    #[inline]
    pub(super) fn target(&self) -> &Target {
        self.tree.types().target()
    }

    #[inline]
    pub(super) fn folder(&self) -> Folder<'_> {
        Folder::new(&self.tree, self.generation.least_float, self.does(Behaviour::ClangFolding))
            .rounding_late(
                self.has(LanguageRules::DYNAMIC_ROUNDING) && !self.surroundings.needs_constant,
            )
    }

    #[inline]
    pub(crate) fn type_of(&self, expression: ExprId) -> Type {
        self.tree[expression].ty()
    }

    pub(crate) fn spelling(&self, symbol: Symbol) -> &str {
        str::from_utf8(self.unit.spelling(symbol)).unwrap_or_default()
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn report(
        &mut self,
        problem: Problem,
        site: Site,
        arguments: &[Argument<'_>],
    ) -> bool {
        self.reporter.report((&self.tree, &self.unit), problem, site, arguments)
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn note(
        &mut self,
        problem: Problem,
        at: Option<Location>,
        arguments: &[Argument<'_>],
    ) {
        self.reporter.note((&self.tree, &self.unit), problem, at, arguments);
    }

    /// Takes over the preprocessor's first `count` diagnostics.
    pub(crate) fn adopt_diagnostics(&mut self, count: usize) {
        self.reporter.adopt(&self.unit, count);
    }

    #[cold]
    pub(crate) fn past_limit(&mut self, limit: Limit, at: Location) {
        self.reporter.stop(at, self.unit.options().limits.message(limit));
    }

    #[inline]
    pub(crate) fn read_up_to(&mut self, token: Location) {
        self.reading = token;
    }

    /// gcc reports some things on the line that it has read up to. This is `at`, if that is on the same line.
    pub(super) fn where_read(&self, at: Location) -> Location {
        let (sources, read) = (self.unit.sources(), self.unit.sources().use_location(self.reading));
        if sources.share_line(at, read) { at } else { read }
    }

    /// Whether a system header declares `decl`, which excuses some of what its users do with it.
    pub(super) fn is_of_system(&self, decl: DeclId) -> bool {
        let (sources, first) = (self.unit.sources(), self.tree.first_declaration(decl));
        sources.label(sources.use_location(self.tree[first].location())).kind
            != rucc_lex::FileKind::User
    }

    /// Says where `decl` is, under the last diagnostic.
    pub(super) fn note_declaration(&mut self, decl: DeclId) {
        let node = self.tree[decl];
        match (node.is_builtin() && node.is_implicit(), node.is_definition()) {
            (true, _) => note!(self, BuiltinHasType, None, decl, node.ty()),
            (_, true) => note!(self, DefinedHere, node.location(), decl),
            (_, false) => note!(self, DeclaredHere, node.location(), decl, node.ty()),
        }
    }

    /// Names the one of `candidates` that `name` is a slip for, under the last diagnostic.
    pub(super) fn suggest(&mut self, name: Symbol, candidates: impl FnOnce(&Self) -> Vec<DeclId>) {
        self.suggestions += 1;
        if self.suggestions > MOST_SUGGESTIONS || self.reporter.audience() != Audience::Compiler {
            return;
        }
        let candidates = candidates(self);
        let names = candidates.iter().filter_map(|&decl| self.tree[decl].name());
        let near = Nearest::among(name, names, self.unit.symbols());
        if let Some(&decl) =
            candidates.iter().find(|&&decl| near.is_some() && self.tree[decl].name() == near)
        {
            let at = Some(self.tree[decl].location()).filter(|_| !self.tree[decl].is_implicit());
            note!(self, NearName, at, decl);
        }
    }

    /// Whether the unknown `name` is to be reported. That is once in a unit, but in each macro that is evaluated.
    pub(super) fn is_first_miss(&mut self, name: Symbol) -> bool {
        match self.reporter.audience() {
            Audience::Evaluation => !self.excused.contains(&name),
            Audience::Compiler | Audience::Listing => self.excused.insert(name),
        }
    }

    /// Keeps `name` from being reported as unknown, since its declaration may have been passed over.
    pub(crate) fn excuse(&mut self, name: Symbol) {
        self.excused.insert(name);
    }

    /// Notes that a declaration outside functions has been passed over, so that its names stay excused.
    pub(crate) fn note_skipped_declaration(&mut self) {
        self.known.has_skipped_declarations = true;
    }

    #[inline]
    pub(crate) fn enter_scope(&mut self, kind: ScopeKind) {
        self.scopes.enter(kind);
    }

    /// Adds a declaration to the innermost block, or to the unit.
    #[inline]
    pub(super) fn emit(&mut self, decl: DeclId) {
        if self.is_in_function() {
            let statement =
                self.tree.add_stmt(Stmt::new(StmtKind::Declaration(decl), self.tree[decl].span()));
            self.items.push(statement);
        } else if self.reporter.audience() != Audience::Evaluation {
            self.tree.add_top(decl);
        }
    }

    /// Enters or leaves an operand that is not evaluated, if it `holds`.
    #[inline]
    pub(crate) fn skip_evaluation(&mut self, holds: bool, step: i32) {
        self.surroundings.unevaluated =
            self.surroundings.unevaluated.wrapping_add_signed(step * i32::from(holds));
    }

    /// Enters or leaves the operand of `sizeof` or its kin.
    #[inline]
    pub(crate) fn measure(&mut self, step: i32) {
        self.skip_evaluation(true, step);
        self.surroundings.measured = self.surroundings.measured.wrapping_add_signed(step);
    }

    /// Returns whether one was needed before.
    #[inline]
    pub(crate) fn need_constant(&mut self, is_needed: bool) -> bool {
        std::mem::replace(&mut self.surroundings.needs_constant, is_needed)
    }

    #[inline]
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let (loops, switches) =
            self.bodies.last().map_or((0, 0), |body| (body.loops, body.switches.len()));
        Checkpoint {
            scopes: self.scopes.depth(),
            bodies: self.bodies.len(),
            loops,
            switches,
            open_tags: self.tags.open_count(),
            extensions: self.reporter.extensions(),
            surroundings: self.surroundings,
        }
    }

    /// Closes, without a word, all that has been opened since `checkpoint`.
    #[cold]
    pub(crate) fn restore(&mut self, checkpoint: Checkpoint) {
        self.bodies.truncate(checkpoint.bodies);
        while self.scopes.depth() > checkpoint.scopes {
            self.scopes.leave();
        }
        if let Some(body) = self.bodies.last_mut() {
            body.loops = checkpoint.loops;
            body.switches.truncate(checkpoint.switches);
            body.close_barriers(checkpoint.scopes + 1);
        }
        for unfinished in self.tags.open().split_off(checkpoint.open_tags) {
            self.tags.lose(unfinished);
        }
        self.reporter.set_extensions(checkpoint.extensions);
        self.surroundings = checkpoint.surroundings;
    }
}
