//! An inspection, with what has been worked out about it.

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::ops::{Deref, Range};
use std::rc::Rc;

use foldhash::HashSet;
use rucc_ast::inspection::Inspection;
use rucc_ast::{ExprId, ExprKind, StmtId, StmtKind};
use rucc_lex::{Location, Symbols, Warning};

/// What rules keep from one declaration to the next.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    /// For tokens that are read again from the text.
    pub(super) symbols: RefCell<Option<Symbols>>,
    kept: RefCell<Vec<(TypeId, Rc<dyn Any>)>>,
}

/// One declaration outside functions. It dereferences to its [`Inspection`], and so to the tree.
#[derive(Debug)]
pub(crate) struct View<'a> {
    inspection: &'a Inspection<'a>,
    pub(super) memory: &'a Memory,
    /// The outermost calls of macros, each from its name to its `)`, in order.
    pub(super) macro_calls: OnceCell<Vec<Range<Location>>>,
    /// The statements that give statement expressions their values.
    valued: OnceCell<HashSet<StmtId>>,
}

impl<'a> View<'a> {
    pub(crate) fn new(inspection: &'a Inspection<'a>, memory: &'a Memory) -> Self {
        Self { inspection, memory, macro_calls: OnceCell::new(), valued: OnceCell::new() }
    }

    /// Whether `warning` is on anywhere in the declaration.
    #[inline]
    pub(crate) fn wants(&self, warning: Warning) -> bool {
        self.wanted().contains(warning)
    }

    /// Whether `statement` is the last of a `({ ... })`.
    pub(crate) fn gives_value(&self, statement: StmtId) -> bool {
        let last = |expression: ExprId| {
            let ExprKind::Statements(block) = self[expression].kind() else { return None };
            let StmtKind::Block(items) = self[block].kind() else { return None };
            self[items].iter().rfind(|&&it| !matches!(self[it].kind(), StmtKind::Empty(_))).copied()
        };
        self.valued.get_or_init(|| self.exprs().filter_map(last).collect()).contains(&statement)
    }

    /// The unit's one value of a type that is a rule's own.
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
