//! What an inspector is shown.

use std::borrow::Cow;
use std::cell::{Cell, RefCell, RefMut};
use std::ops::Deref;

use bstr::ByteSlice;
use rucc_compiler::{CompilerFlags, Conduct};
use rucc_lex::{Location, SourceMap, Symbol, Symbols, Warning, WarningPolicy, WarningSet};

use super::finding::{Finding, Topic};
use crate::id::{DeclId, ExprId, StmtId};
use crate::node::{Counts, ExprFlags, Node, Tree};
use crate::spelling::spell_quoted;
use crate::types::Type;

/// Something that has warnings to give.
pub trait Inspector {
    /// Looks at one declaration or definition outside functions. It is not shown those that have an error,
    /// nor those of system headers unless `-Wsystem-headers` is on.
    fn inspect(&mut self, declaration: &Inspection<'_>);

    /// Looks at a whole unit that has no error. Only its declarations are left.
    fn finish(&mut self, _unit: &Inspection<'_>) {}

    /// Starts a unit afresh, and names its rules. With a name, it is not shown what has drawn nothing from those rules in
    /// another unit of the project. So it must tell when it [remembers](Inspection::remember) a declaration.
    #[doc(hidden)]
    fn restart(&mut self) -> Option<&'static str> {
        None
    }
}

/// The nodes that a stretch of a unit has added to its [`Tree`], to which this dereferences.
///
/// Ids of statements and expressions mean nothing once the stretch has been inspected.
#[derive(Debug)]
pub struct Inspection<'a> {
    tree: &'a Tree,
    start: Counts,
    symbols: &'a Symbols,
    sources: &'a SourceMap,
    conduct: &'a Conduct,
    flags: &'a CompilerFlags,
    policy: &'a WarningPolicy,
    wanted: WarningSet,
    findings: RefCell<Vec<Finding>>,
    is_remembered: Cell<bool>,
}

#[doc(hidden)]
impl<'a> Inspection<'a> {
    pub fn new(
        (tree, start): (&'a Tree, Counts),
        (symbols, sources): (&'a Symbols, &'a SourceMap),
        (conduct, flags): (&'a Conduct, &'a CompilerFlags),
        (policy, wanted): (&'a WarningPolicy, WarningSet),
    ) -> Self {
        let (findings, is_remembered) = Default::default();
        Self {
            tree,
            start,
            symbols,
            sources,
            conduct,
            flags,
            policy,
            wanted,
            findings,
            is_remembered,
        }
    }

    /// Tells that something is kept of the stretch, to be said if a later one names what it declares.
    pub fn remember(&self) {
        self.is_remembered.set(true);
    }

    pub fn is_remembered(&self) -> bool {
        self.is_remembered.get()
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.findings.into_inner()
    }

    pub fn conduct(&self) -> &'a Conduct {
        self.conduct
    }
}

impl<'a> Inspection<'a> {
    /// The declarations of the stretch, at any depth, in the order in which they were begun.
    pub fn decls(&self) -> impl DoubleEndedIterator<Item = DeclId> + use<> {
        self.tree.decls_since(self.start)
    }

    /// Its statements, each after those in it.
    pub fn stmts(&self) -> impl DoubleEndedIterator<Item = StmtId> + use<> {
        self.tree.stmts_since(self.start)
    }

    /// Its expressions, each after its operands. Those that no node refers to, as in `typeof`, are among them.
    pub fn exprs(&self) -> impl DoubleEndedIterator<Item = ExprId> + Clone + use<> {
        self.tree.exprs_since(self.start)
    }

    /// Whether `expression` is outside operands such as that of `sizeof` and the last of `0 && x`.
    #[inline]
    pub fn is_evaluated(&self, expression: ExprId) -> bool {
        !self.tree[expression].flags().contains(ExprFlags::UNEVALUATED)
    }

    /// The warnings that are on anywhere in the stretch.
    #[inline]
    pub fn wanted(&self) -> &WarningSet {
        &self.wanted
    }

    /// What flags and pragmas have said where the stretch starts.
    pub fn policy(&self) -> &'a WarningPolicy {
        self.policy
    }

    /// The flags that the unit is read under.
    pub fn flags(&self) -> &'a CompilerFlags {
        self.flags
    }

    /// What locations stand for.
    #[inline]
    pub fn sources(&self) -> &'a SourceMap {
        self.sources
    }

    /// The bytes of a name or a literal.
    #[inline]
    pub fn spelling(&self, symbol: Symbol) -> &'a [u8] {
        self.symbols.spelling(symbol)
    }

    /// The name of `decl`, which is empty if it has none.
    pub fn name(&self, decl: DeclId) -> Cow<'a, str> {
        self.spelling(self.tree[decl].name().unwrap_or(Symbol::EMPTY)).to_str_lossy()
    }

    /// `ty` in quotes for a message, and what it stands for if it has a typedef in it.
    pub fn quoted(&self, ty: Type) -> String {
        spell_quoted(self.tree, self.symbols, ty)
    }

    /// Gives one of the compiler's warnings about `node`, if it is on there.
    #[cold]
    pub fn warn(
        &self,
        warning: Warning,
        node: impl Into<Node>,
        message: impl Into<String>,
    ) -> RefMut<'_, Finding> {
        self.add(Topic::Option(warning), node.into(), message.into())
    }

    /// Gives a warning that no flag names, though `-w` and `-Werror` act on it. It shows its `name` as an option.
    #[cold]
    pub fn warn_as(
        &self,
        name: impl Into<Option<&'static str>>,
        node: impl Into<Node>,
        message: impl Into<String>,
    ) -> RefMut<'_, Finding> {
        self.add(Topic::Own(name.into()), node.into(), message.into())
    }

    /// Where a message about `node` points: at a name, an operator, or else a first token.
    pub fn location(&self, node: impl Into<Node>) -> Location {
        match node.into() {
            Node::Decl(decl) => self.tree[decl].location(),
            Node::Stmt(statement) => self.tree[statement].span().first(),
            Node::Expr(expression) => self.tree[expression].location(),
            Node::List(list) => self.tree[list].span().first(),
        }
    }

    fn add(&self, topic: Topic, node: Node, message: String) -> RefMut<'_, Finding> {
        let finding = Finding::new(topic, node, self.location(node), message);
        RefMut::map(self.findings.borrow_mut(), |all| {
            let place = all.len();
            all.push(finding);
            &mut all[place]
        })
    }
}

impl Deref for Inspection<'_> {
    type Target = Tree;

    #[inline]
    fn deref(&self) -> &Tree {
        self.tree
    }
}
