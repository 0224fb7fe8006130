//! An inspection, with what has been worked out about it.

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::ops::{Deref, Range};
use std::rc::Rc;

use foldhash::HashSet;
use rucc_ast::inspection::Inspection;
use rucc_ast::{DeclId, DeclKind, ExprId, ExprKind, StmtId, StmtKind};
use rucc_lex::{Location, Symbols, Warning};

/// What rules keep from one declaration to the next.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    /// For tokens that are read again from the text.
    pub(super) symbols: RefCell<Option<Symbols>>,
    kept: RefCell<Vec<(TypeId, Rc<dyn Any>)>>,
}

/// The definition of a function.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Function<'a> {
    pub(crate) decl: DeclId,
    pub(crate) parameters: &'a [DeclId],
    pub(crate) body: StmtId,
}

/// One declaration outside functions. It dereferences to its [`Inspection`], and so to the tree.
#[derive(Debug)]
pub(crate) struct View<'a> {
    inspection: &'a Inspection<'a>,
    pub(super) memory: &'a Memory,
    /// The outermost calls of macros, each from its name to its `)`, in order.
    pub(super) macro_calls: OnceCell<Vec<Range<Location>>>,
    /// The expressions that give statement expressions their values.
    valued: OnceCell<HashSet<ExprId>>,
    function: OnceCell<Option<DeclId>>,
}

impl<'a> View<'a> {
    pub(crate) fn new(inspection: &'a Inspection<'a>, memory: &'a Memory) -> Self {
        let (macro_calls, valued, function) = Default::default();
        Self { inspection, memory, macro_calls, valued, function }
    }

    /// Whether `warning` is on anywhere in the declaration.
    #[inline]
    pub(crate) fn wants(&self, warning: Warning) -> bool {
        self.wanted().contains(warning)
    }

    /// What `decl` defines, if that is a function.
    #[inline]
    pub(crate) fn defined_by(&self, decl: DeclId) -> Option<Function<'a>> {
        let inspection = self.inspection;
        let DeclKind::Function { parameters, body: Some(body) } = inspection[decl].kind() else {
            return None;
        };
        Some(Function { decl, parameters: &inspection[parameters], body })
    }

    /// The outermost function, if the declaration defines one.
    #[inline]
    pub(crate) fn function(&self) -> Option<Function<'a>> {
        self.defined_by(
            (*self
                .function
                .get_or_init(|| self.decls().find(|&it| self.defined_by(it).is_some())))?,
        )
    }

    /// Whether `expression` is the last statement of a `({ ... })`.
    pub(crate) fn gives_value(&self, expression: ExprId) -> bool {
        let last = |whole: ExprId| {
            let ExprKind::Statements(block) = self[whole].kind() else { return None };
            self.last_expression(block)
        };
        self.valued.get_or_init(|| self.exprs().filter_map(last).collect()).contains(&expression)
    }

    /// What the last statement of `block` evaluates, if it is an expression.
    pub(crate) fn last_expression(&self, block: StmtId) -> Option<ExprId> {
        let StmtKind::Block(items) = self[block].kind() else { return None };
        let mut kinds = self[items].iter().map(|&it| self[it].kind());
        match kinds.rfind(|it| !matches!(it, StmtKind::Empty(_)))? {
            StmtKind::Expression(value) => Some(value),
            _ => None,
        }
    }

    /// The unit's one value of a type that is a rule's own. Unless it only saves work, the rule must
    /// [say](Inspection::remember) when it adds to it, since a project passes over declarations that left no trace.
    pub(crate) fn kept<T: Any + Default>(&self) -> Rc<RefCell<T>> {
        let mut kept = self.memory.kept.borrow_mut();
        let known = kept.iter().find(|it| it.0 == TypeId::of::<T>());
        known.and_then(|it| it.1.clone().downcast().ok()).unwrap_or_else(|| {
            let fresh = Rc::<RefCell<T>>::default();
            kept.push((TypeId::of::<T>(), fresh.clone()));
            fresh
        })
    }
}

impl<'a> Deref for View<'a> {
    type Target = Inspection<'a>;

    #[inline]
    fn deref(&self) -> &Inspection<'a> {
        self.inspection
    }
}
