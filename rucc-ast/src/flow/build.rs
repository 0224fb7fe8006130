//! From a body to its graph.
//!
//! Each construct is replaced by a short list of tasks, much as it would be by labels and jumps in assembly. The
//! tasks wait on a stack of their own, so deep nesting needs no recursion.

use foldhash::{HashMap, HashSet};
use rucc_base::Category;

use super::graph::{BlockId, Graph};
use super::switch::Switch;
use crate::id::{DeclId, ExprId, StmtId};
use crate::node::BinaryOperator::{Comma, LogicalAnd, LogicalOr};
use crate::node::{Conversion, DeclKind, ExprKind, Node, StmtKind, Tree, UnaryOperator};
use crate::value::Value;

impl Graph {
    /// The graph of a function's definition. Any other declaration has none.
    pub fn of(tree: &Tree, function: DeclId) -> Option<Self> {
        Self::assuming(tree, function, |test| match tree.value(test)? {
            Value::Integer(value) => Some(!value.is_zero()),
            Value::Float(value) => Some(value.category() != Category::Zero),
            _ => None,
        })
    }

    /// The same, where `truth` gives the outcome of each test that it knows. It is asked about the operands of `!`,
    /// `&&`, `||` and `?:` too.
    pub fn assuming(
        tree: &Tree,
        function: DeclId,
        truth: impl Fn(ExprId) -> Option<bool>,
    ) -> Option<Self> {
        let DeclKind::Function { body: Some(body), .. } = tree[function].kind() else {
            return None;
        };
        let (pending, labels, switches, exits, addressed, computed) = Default::default();
        let (graph, current, truth) = (Self::new(), Self::ENTRY, &truth);
        let mut builder = Builder {
            tree,
            truth,
            graph,
            current,
            pending,
            labels,
            switches,
            exits,
            addressed,
            computed,
        };
        builder.plan([Task::Run(body.into()), Task::Jump(Self::END)]);
        while let Some(task) = builder.pending.pop() {
            builder.perform(task);
        }
        Some(builder.finish())
    }
}

#[derive(Clone, Copy, Debug)]
enum Task {
    Run(Node),
    /// Evaluates a condition, and goes to the first block if it holds and else to the second.
    Test(ExprId, [BlockId; 2]),
    /// The same for one that has just been evaluated.
    Fork(ExprId, [BlockId; 2]),
    /// Adds a node whose operands have been evaluated.
    Step(Node),
    Jump(BlockId),
    /// Falls into a block.
    Enter(BlockId),
    /// Says where `break`, `continue` and `__leave` go, until `Close`.
    Open(Exits),
    Close,
    OpenSwitch(ExprId),
    /// With the block after it.
    CloseSwitch(BlockId),
}

#[derive(Clone, Copy, Debug, Default)]
struct Exits {
    on_break: Option<BlockId>,
    on_continue: Option<BlockId>,
    on_leave: Option<BlockId>,
}

struct Builder<'a> {
    tree: &'a Tree,
    truth: &'a dyn Fn(ExprId) -> Option<bool>,
    graph: Graph,
    current: BlockId,
    pending: Vec<Task>,
    labels: HashMap<DeclId, BlockId>,
    switches: Vec<Switch>,
    exits: Vec<Exits>,
    addressed: Vec<DeclId>,
    /// The one block that every computed `goto` goes through, which keeps the edges few.
    computed: Option<BlockId>,
}

impl Builder<'_> {
    fn plan(&mut self, tasks: impl IntoIterator<Item = Task, IntoIter: DoubleEndedIterator>) {
        self.pending.extend(tasks.into_iter().rev());
    }

    fn blocks<const N: usize>(&mut self) -> [BlockId; N] {
        std::array::from_fn(|_| self.graph.add_block())
    }

    fn label(&mut self, label: DeclId) -> BlockId {
        *self
            .labels
            .entry(self.tree.first_declaration(label))
            .or_insert_with(|| self.graph.add_block())
    }

    /// Ends the current block. What follows is dead until something enters it.
    fn leave(&mut self, targets: impl IntoIterator<Item = BlockId>) {
        targets.into_iter().for_each(|it| self.graph.add_edge(self.current, it));
        self.current = self.graph.add_block();
    }

    fn enter(&mut self, block: BlockId) {
        self.graph.add_edge(self.current, block);
        self.current = block;
    }

    fn perform(&mut self, task: Task) {
        match task {
            Task::Run(Node::Stmt(statement)) => self.statement(statement),
            Task::Run(Node::Expr(expression)) => self.expression(expression),
            Task::Run(Node::Decl(decl)) => self.declaration(decl),
            Task::Run(list) => self.operands(list),
            Task::Test(condition, ways) => self.test(condition, ways),
            Task::Fork(condition, ways) => match (self.truth)(condition) {
                Some(holds) => self.leave([ways[usize::from(!holds)]]),
                None => self.leave(ways),
            },
            Task::Step(node) => self.step(node),
            Task::Jump(target) => self.leave([target]),
            Task::Enter(block) => self.enter(block),
            Task::Open(exits) => self.exits.push(exits),
            Task::Close => drop(self.exits.pop()),
            Task::OpenSwitch(operand) => {
                self.switches.push(Switch::new(self.current, operand));
                self.leave([]);
            }
            Task::CloseSwitch(after) => {
                if let Some(switch) = self.switches.pop().filter(|it| it.can_miss(self.tree)) {
                    self.graph.add_edge(switch.head, switch.default.unwrap_or(after));
                }
            }
        }
    }

    fn step(&mut self, node: Node) {
        self.graph.add_step(self.current, node);
        match node {
            Node::Expr(call) if self.tree.never_returns(call) => self.leave([]),
            Node::Stmt(statement) => match self.tree[statement].kind() {
                StmtKind::Return(_) => self.leave([Graph::EXIT]),
                StmtKind::Asm(asm) if !self.tree[asm].labels().is_empty() => {
                    for &label in self.tree[asm].labels() {
                        let target = self.label(label);
                        self.graph.add_edge(self.current, target);
                    }
                    let [next] = self.blocks();
                    self.enter(next);
                }
                _ => {}
            },
            _ => {}
        }
    }

    /// Evaluates the children of `node` in order.
    fn operands(&mut self, node: Node) {
        let start = self.pending.len();
        self.tree.for_each_child(node, |child| self.pending.push(Task::Run(child)));
        self.pending[start..].reverse();
    }

    fn operation(&mut self, node: Node) {
        self.pending.push(Task::Step(node));
        self.operands(node);
    }

    fn declaration(&mut self, decl: DeclId) {
        match self.tree[decl].kind() {
            DeclKind::Variable(_) if !self.tree[decl].has_static_duration() => {
                self.operation(decl.into())
            }
            DeclKind::Typedef => self.operands(decl.into()),
            DeclKind::Variable(_) | DeclKind::Function { .. } => self.note_labels(decl),
            _ => {}
        }
    }

    /// Finds the labels that a static table holds, or that a nested function jumps to.
    fn note_labels(&mut self, decl: DeclId) {
        for node in self.tree.descendants(decl) {
            match node {
                Node::Expr(it) => {
                    if let ExprKind::LabelAddress(label) = self.tree[it].kind() {
                        self.addressed.push(label)
                    }
                }
                // A label that is older than the nested function belongs to one around it.
                Node::Stmt(it) => {
                    if let StmtKind::Goto(label) = self.tree[it].kind()
                        && self.tree.first_declaration(label) < decl
                    {
                        let target = self.label(label);
                        self.graph.add_edge(Graph::ENTRY, target);
                    }
                }
                _ => {}
            }
        }
    }

    fn statement(&mut self, statement: StmtId) {
        use Task::*;
        let exits = self.exits.last().copied().unwrap_or_default();
        let in_loop =
            |after, again| Open(Exits { on_break: Some(after), on_continue: Some(again), ..exits });
        match self.tree[statement].kind() {
            StmtKind::If { condition, then, otherwise } => {
                let [yes, no, after] = self.blocks();
                let first = [
                    Test(condition, [yes, no]),
                    Enter(yes),
                    Run(then.into()),
                    Jump(after),
                    Enter(no),
                ];
                self.plan(
                    first
                        .into_iter()
                        .chain(otherwise.map(|it| Run(it.into())))
                        .chain([Enter(after)]),
                );
            }
            StmtKind::While(condition, body) => {
                let [head, inside, after] = self.blocks();
                self.plan([
                    Enter(head),
                    Test(condition, [inside, after]),
                    Enter(inside),
                    in_loop(after, head),
                    Run(body.into()),
                    Close,
                    Jump(head),
                    Enter(after),
                ]);
            }
            StmtKind::DoWhile(body, condition) => {
                let [inside, foot, after] = self.blocks();
                self.plan([
                    Enter(inside),
                    in_loop(after, foot),
                    Run(body.into()),
                    Close,
                    Enter(foot),
                    Test(condition, [inside, after]),
                    Enter(after),
                ]);
            }
            StmtKind::For { start, condition, step, body } => {
                let [head, inside, foot, after] = self.blocks();
                let (start, step) = (start.map(|it| Run(it.into())), step.map(|it| Run(it.into())));
                let test = condition.map(|it| Test(it, [inside, after]));
                let body =
                    [Enter(inside), in_loop(after, foot), Run(body.into()), Close, Enter(foot)];
                let tasks =
                    start.into_iter().chain([Enter(head)]).chain(test).chain(body).chain(step);
                self.plan(tasks.chain([Jump(head), Enter(after)]));
            }
            StmtKind::Switch(operand, body) => {
                let [after] = self.blocks();
                let inside = Open(Exits { on_break: Some(after), ..exits });
                self.plan([
                    Run(operand.into()),
                    OpenSwitch(operand),
                    inside,
                    Run(body.into()),
                    Close,
                    CloseSwitch(after),
                    Enter(after),
                ]);
            }
            kind @ (StmtKind::Case(..) | StmtKind::Default) => {
                let [block] = self.blocks();
                match (kind, self.switches.last_mut()) {
                    (StmtKind::Case(first, last), Some(switch)) => {
                        if switch.takes(self.tree, first, last) {
                            self.graph.add_edge(switch.head, block);
                        }
                    }
                    (_, Some(switch)) => switch.default = Some(block),
                    (_, None) => {}
                }
                self.plan([Enter(block), Step(statement.into())]);
            }
            StmtKind::Label(label) => {
                let block = self.label(label);
                self.plan([Enter(block), Step(statement.into())]);
            }
            StmtKind::Goto(label) => {
                let target = self.label(label);
                self.leave([target]);
            }
            StmtKind::ComputedGoto(address) => {
                let hub = *self.computed.get_or_insert_with(|| self.graph.add_block());
                self.plan([Run(address.into()), Jump(hub)]);
            }
            StmtKind::Break => self.leave(exits.on_break),
            StmtKind::Continue => self.leave(exits.on_continue),
            StmtKind::Leave => self.leave(exits.on_leave),
            StmtKind::Try { body, filter, handler } => {
                let [inside, foot, catch, after] = self.blocks();
                self.leave([inside, catch]);
                let guarded = [
                    Enter(inside),
                    Open(Exits { on_leave: Some(foot), ..exits }),
                    Run(body.into()),
                    Close,
                    Enter(foot),
                    Jump(if filter.is_some() { after } else { catch }),
                    Enter(catch),
                ];
                let filter = filter.map(|it| Run(it.into()));
                self.plan(
                    guarded.into_iter().chain(filter).chain([Run(handler.into()), Enter(after)]),
                );
            }
            StmtKind::Return(_) | StmtKind::Asm(_) => self.operation(statement.into()),
            _ => self.operands(statement.into()),
        }
    }

    fn expression(&mut self, expression: ExprId) {
        use Task::*;
        let (tree, done) = (self.tree, Step(expression.into()));
        match tree[expression].kind() {
            ExprKind::Binary(LogicalAnd | LogicalOr, ..) => {
                let [after] = self.blocks();
                self.plan([Enter(after), done]);
                self.short_circuit(expression, [after; 2]);
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                let [yes, no, after] = self.blocks();
                let first = [Test(condition, [yes, no]), Enter(yes)];
                let last = [Jump(after), Enter(no), Run(otherwise.into()), Enter(after), done];
                self.plan(first.into_iter().chain(then.map(|it| Run(it.into()))).chain(last));
            }
            ExprKind::Selection { chosen, .. } => self.plan([Run(chosen.into()), done]),
            ExprKind::SizeOf(operand) if tree.types().has_variable_size(tree[operand].ty()) => {
                self.operation(expression.into())
            }
            ExprKind::SizeOf(_)
            | ExprKind::AlignOf(_)
            | ExprKind::OffsetOf(_)
            | ExprKind::Block(_) => self.plan([done]),
            ExprKind::LabelAddress(label) => {
                self.addressed.push(label);
                self.plan([done]);
            }
            _ => self.operation(expression.into()),
        }
    }

    /// An operator that only steers is no step of a test, since no one block evaluates it.
    fn test(&mut self, condition: ExprId, ways @ [yes, no]: [BlockId; 2]) {
        use Task::*;
        match self.tree[condition].kind() {
            ExprKind::Unary(UnaryOperator::Not, operand) => self.plan([Test(operand, [no, yes])]),
            ExprKind::Convert(Conversion::ToBool, operand) => self.plan([Test(operand, ways)]),
            ExprKind::Binary(LogicalAnd | LogicalOr, ..) => self.short_circuit(condition, ways),
            ExprKind::Binary(Comma, left, right) => {
                self.plan([Run(left.into()), Test(right, ways)])
            }
            ExprKind::Conditional { condition, then: Some(then), otherwise } => {
                let [first, second] = self.blocks();
                self.plan([
                    Test(condition, [first, second]),
                    Enter(first),
                    Test(then, ways),
                    Enter(second),
                    Test(otherwise, ways),
                ]);
            }
            _ => self.plan([Run(condition.into()), Fork(condition, ways)]),
        }
    }

    fn short_circuit(&mut self, operation: ExprId, ways @ [yes, no]: [BlockId; 2]) {
        let ExprKind::Binary(operator, left, right) = self.tree[operation].kind() else { return };
        let [next] = self.blocks();
        let first = if operator == LogicalAnd { [next, no] } else { [yes, next] };
        self.plan([Task::Test(left, first), Task::Enter(next), Task::Test(right, ways)]);
    }

    fn finish(mut self) -> Graph {
        if let Some(hub) = self.computed {
            let mut seen = HashSet::default();
            for label in std::mem::take(&mut self.addressed) {
                let target = self.label(label);
                if seen.insert(target) {
                    self.graph.add_edge(hub, target);
                }
            }
        }
        self.graph.finished()
    }
}
