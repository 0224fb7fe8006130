//! Visits the nodes under a node, with a stack on the heap.

use super::declaration::DeclKind;
use super::expression::ExprKind;
use super::initializer::Initializer;
use super::statement::StmtKind;
use super::tree::Tree;
use crate::id::{DeclId, ExprId, InitializerListId, StmtId};
use crate::types::{ArrayLength, Type, TypeKind};

/// Any node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Node {
    /// A declaration.
    Decl(DeclId),
    /// A statement.
    Stmt(StmtId),
    /// An expression.
    Expr(ExprId),
    /// An initializer in braces, written or not.
    List(InitializerListId),
}

macro_rules! conversions {
    ($($variant:ident $id:ty,)*) => {$(
        impl From<$id> for Node {
            fn from(id: $id) -> Self {
                Self::$variant(id)
            }
        }
    )*};
}

conversions! { Decl DeclId, Stmt StmtId, Expr ExprId, List InitializerListId, }

impl From<Initializer> for Node {
    fn from(initializer: Initializer) -> Self {
        match initializer {
            Initializer::Expr(expression) => expression.into(),
            Initializer::List(list) => list.into(),
        }
    }
}

/// Where a [`Walk`] has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Before a node's children.
    Enter(Node),
    /// After them.
    Leave(Node),
}

/// An iterator over a node and all under it, in the order of the source.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    tree: &'a Tree,
    pending: Vec<Step>,
    /// The node that was just entered, whose children are not yet pending.
    entered: Option<Node>,
}

impl Walk<'_> {
    /// Passes over the children of the node that was just entered.
    pub fn skip_children(&mut self) {
        self.entered = None;
    }
}

impl Iterator for Walk<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if let Some(node) = self.entered.take() {
            let start = self.pending.len();
            self.tree.for_each_child(node, |child| self.pending.push(Step::Enter(child)));
            self.pending[start..].reverse();
        }
        let step = self.pending.pop()?;
        if let Step::Enter(node) = step {
            self.pending.push(Step::Leave(node));
            self.entered = Some(node);
        }
        Some(step)
    }
}

impl Tree {
    /// Enters and leaves `root` and each node under it.
    pub fn walk(&self, root: impl Into<Node>) -> Walk<'_> {
        Walk { tree: self, pending: vec![Step::Enter(root.into())], entered: None }
    }

    /// `root` and each node under it, parents first.
    pub fn descendants(&self, root: impl Into<Node>) -> impl Iterator<Item = Node> {
        self.walk(root)
            .filter_map(|step| if let Step::Enter(node) = step { Some(node) } else { None })
    }

    /// Calls `visit` with the nodes just under `node`. The lengths of variable arrays are under the
    /// declaration or expression that writes them. What a name refers to is not under the name.
    pub fn for_each_child(&self, node: Node, mut visit: impl FnMut(Node)) {
        match node {
            Node::Decl(decl) => self.under_decl(decl, &mut visit),
            Node::Stmt(statement) => self.under_stmt(statement, &mut visit),
            Node::Expr(expression) => self.under_expr(expression, &mut visit),
            Node::List(list) => {
                let elements = self[self[list].elements()].iter().filter(|it| !it.is_repeated());
                elements.for_each(|it| visit(it.initializer().into()))
            }
        }
    }

    fn under_decl(&self, decl: DeclId, visit: &mut dyn FnMut(Node)) {
        let (node, types) = (&self[decl], self.types());
        self.under_type(self.unadjusted_type(decl).unwrap_or(node.ty()), visit);
        let members = match node.kind() {
            DeclKind::Function { parameters, .. } => parameters,
            DeclKind::Record(record) if node.is_definition() => types[record].fields(),
            DeclKind::Enum(enumeration) if node.is_definition() => types[enumeration].enumerators(),
            _ => Default::default(),
        };
        self[members].iter().for_each(|&member| visit(member.into()));
        match node.kind() {
            DeclKind::Variable(Some(initializer)) => visit(initializer.into()),
            DeclKind::Function { body: Some(body), .. } => visit(body.into()),
            DeclKind::Enumerator { value, .. }
            | DeclKind::StaticAssert { condition: value, .. } => visit(value.into()),
            _ => {}
        }
    }

    /// What is evaluated where `ty` is written: the lengths of its variable arrays, and an operand of `typeof` that has such a type.
    ///
    /// Declarators can share one, and an inferred type has those of its initializer. Each is evaluated only where it is first met.
    pub fn lengths(&self, ty: Type) -> Vec<ExprId> {
        let mut found = Vec::new();
        self.under_type(ty, &mut |it| {
            found.extend(if let Node::Expr(it) = it { Some(it) } else { None })
        });
        found
    }

    /// Whether the lengths that are written in `ty` have side effects.
    #[inline]
    pub fn has_side_effects(&self, ty: Type) -> bool {
        let mut found = false;
        self.under_type(ty, &mut |it| {
            found |= matches!(it, Node::Expr(it) if self[it].has_side_effects())
        });
        found
    }

    fn under_type(&self, mut ty: Type, visit: &mut dyn FnMut(Node)) {
        let types = self.types();
        while types.is_variably_modified(ty) {
            if let Some(operand) = types.type_of(ty) {
                return visit(operand.into());
            } else if types.typedef(ty).is_some() {
                return;
            }
            ty = match types.kind(ty) {
                TypeKind::Array(element, ArrayLength::Variable(Some(length))) => {
                    visit(length.into());
                    element
                }
                TypeKind::Array(inner, _) | TypeKind::Pointer(inner) => inner,
                TypeKind::Function(signature) => signature.result(),
                _ => return,
            }
        }
    }

    fn under_stmt(&self, statement: StmtId, visit: &mut dyn FnMut(Node)) {
        let (expr, stmt) = (|id: ExprId| Node::from(id), |id: StmtId| Node::from(id));
        let children = match self[statement].kind() {
            StmtKind::Block(items) => {
                return self[items].iter().for_each(|&item| visit(item.into()));
            }
            StmtKind::Asm(asm) => {
                let operands = self[asm].outputs().iter().chain(self[asm].inputs());
                return operands.for_each(|operand| visit(operand.expression().into()));
            }
            StmtKind::Declaration(decl) => return visit(decl.into()),
            StmtKind::Expression(value)
            | StmtKind::ComputedGoto(value)
            | StmtKind::Return(Some(value)) => {
                return visit(value.into());
            }
            StmtKind::If { condition, then, otherwise } => {
                [Some(expr(condition)), Some(stmt(then)), otherwise.map(stmt), None]
            }
            StmtKind::While(head, body) | StmtKind::Switch(head, body) => {
                [Some(expr(head)), Some(stmt(body)), None, None]
            }
            StmtKind::DoWhile(body, condition) => {
                [Some(stmt(body)), Some(expr(condition)), None, None]
            }
            StmtKind::For { start, condition, step, body } => {
                [start.map(stmt), condition.map(expr), step.map(expr), Some(stmt(body))]
            }
            StmtKind::Try { body, filter, handler } => {
                [Some(stmt(body)), filter.map(expr), Some(stmt(handler)), None]
            }
            StmtKind::Case(first, last) => [Some(expr(first)), last.map(expr), None, None],
            _ => return,
        };
        children.into_iter().flatten().for_each(visit);
    }

    fn under_expr(&self, expression: ExprId, visit: &mut dyn FnMut(Node)) {
        use ExprKind::*;
        match self[expression].kind() {
            Cast(..) | VaArg(_) | CompoundLiteral(_) => {
                self.under_type(self[expression].ty(), visit)
            }
            SizeOfType(ty) => self.under_type(ty, visit),
            _ => {}
        }
        let operands = match self[expression].kind() {
            Call { callee, arguments } => {
                return [callee]
                    .iter()
                    .chain(&self[arguments])
                    .for_each(|&operand| visit(operand.into()));
            }
            Invalid => return self.salvaged(expression).iter().for_each(|&it| visit(it.into())),
            CompoundLiteral(list) => return visit(list.into()),
            Statements(block) => return visit(block.into()),
            Block(function) => return visit(function.into()),
            Convert(_, only)
            | Swizzle(only, _)
            | BitCast(only)
            | Cast(_, only)
            | Unary(_, only)
            | Member { base: only, .. }
            | SizeOf(only)
            | AlignOf(only)
            | OffsetOf(only)
            | VaArg(only)
            | ConvertVector(only) => return visit(only.into()),
            Binary(_, left, right)
            | Assign(left, right)
            | CompoundAssign { left, right, .. }
            | Subscript(left, right)
            | Selection { controlling: left, chosen: right } => [Some(left), Some(right), None],
            Conditional { condition, then, otherwise } => [Some(condition), then, Some(otherwise)],
            _ => return,
        };
        operands.into_iter().flatten().for_each(|operand| visit(operand.into()));
    }
}
