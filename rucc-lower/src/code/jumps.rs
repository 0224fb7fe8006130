//! Where each jump of a function goes, and what it leaves on the way.
//!
//! The variables that need work when they go out of scope form a tree, in which each points to the one that was declared
//! before it. A place in the function is a node of that tree, so a jump leaves the path up to the common ancestor.

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, DeclKind, ExprKind, Node, Property, Step, StmtId, StmtKind, Tree, Value};
use rucc_base::Integer;

/// What is to be done when a variable goes out of scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exit {
    /// `function` is called with the address of `variable`.
    Cleanup {
        /// What has the attribute `cleanup`.
        variable: DeclId,
        /// What the attribute names.
        function: DeclId,
    },
    /// The stack is given back as it was before this variable array.
    Array(DeclId),
}

/// A `case` or the `default` of a `switch`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    label: StmtId,
    values: Option<[Integer; 2]>,
}

impl Case {
    /// Its statement.
    pub fn label(&self) -> StmtId {
        self.label
    }

    /// Its first and last value, in the type of the `switch`. The `default` has none.
    pub fn values(&self) -> Option<&[Integer; 2]> {
        self.values.as_ref()
    }
}

/// An index into the guards, counted from one. Zero is outside them all.
type Place = usize;

#[derive(Debug)]
struct Guard {
    exit: Exit,
    outer: Place,
}

/// The jumps of one function. Those of a nested function are its own.
#[derive(Debug, Default)]
pub struct Jumps {
    guards: Vec<Guard>,
    /// From where to where a statement goes, if that leaves anything.
    paths: HashMap<StmtId, (Place, Place)>,
    targets: HashMap<StmtId, StmtId>,
    cases: HashMap<StmtId, Vec<Case>>,
    addressed: Vec<DeclId>,
}

/// What the walk is inside.
#[derive(Default)]
struct Surroundings {
    here: Place,
    scopes: Vec<Place>,
    /// The statement that each body belongs to.
    owners: HashMap<StmtId, StmtId>,
    /// The first clauses of `for`, whose scope is the loop.
    clauses: HashSet<StmtId>,
    breaks: Vec<(StmtId, Place)>,
    loops: Vec<(StmtId, Place)>,
    switches: Vec<StmtId>,
    labels: HashMap<DeclId, (StmtId, Place)>,
    gotos: Vec<(StmtId, Place, DeclId)>,
}

impl Jumps {
    /// Those in the body of `function`.
    pub fn of(tree: &Tree, function: DeclId) -> Self {
        let (mut jumps, mut around) = (Self::default(), Surroundings::default());
        let DeclKind::Function { body: Some(body), .. } = tree[function].kind() else {
            return jumps;
        };
        let mut walk = tree.walk(body);
        while let Some(step) = walk.next() {
            match step {
                Step::Enter(Node::Stmt(it)) => jumps.enter(tree, it, &mut around),
                Step::Leave(Node::Stmt(it)) => jumps.leave(tree, it, &mut around),
                Step::Enter(Node::Decl(it))
                    if matches!(tree[it].kind(), DeclKind::Function { .. }) =>
                {
                    walk.skip_children()
                }
                Step::Leave(Node::Decl(it)) if matches!(tree[it].kind(), DeclKind::Variable(_)) => {
                    jumps.declare(tree, it, &mut around)
                }
                Step::Enter(Node::Expr(it))
                    if let ExprKind::LabelAddress(label) = tree[it].kind() =>
                {
                    jumps.addressed.push(label)
                }
                _ => {}
            }
        }
        for (goto, from, label) in around.gotos {
            jumps.add(goto, from, around.labels.get(&label));
        }
        jumps.addressed.sort_unstable();
        jumps.addressed.dedup();
        jumps
    }

    /// The loop or `switch` of a `break` or `continue`, or the label of a `goto`.
    pub fn target(&self, jump: StmtId) -> Option<StmtId> {
        self.targets.get(&jump).copied()
    }

    /// What is to be done, in order, before a jump or a `return`, or at the end of a block or a `for`. The value of a
    /// `return` or of a statement expression is computed first. A computed `goto` does nothing, as in gcc.
    pub fn exits(&self, statement: StmtId) -> impl Iterator<Item = Exit> {
        let (mut from, mut to) = self.paths.get(&statement).copied().unwrap_or_default();
        std::iter::from_fn(move || {
            // A guard comes after those around it.
            while to > from {
                to = self.guards[to - 1].outer;
            }
            let guard = self.guards.get(from.checked_sub(1).filter(|_| from != to)?)?;
            from = guard.outer;
            Some(guard.exit)
        })
    }

    /// The labels of a `switch`, in the order of the source. An empty range is left out.
    pub fn cases(&self, switch: StmtId) -> &[Case] {
        self.cases.get(&switch).map_or(&[], Vec::as_slice)
    }

    /// The labels whose address is taken, to any of which a computed `goto` may go.
    pub fn addressed_labels(&self) -> &[DeclId] {
        &self.addressed
    }

    fn add(&mut self, jump: StmtId, from: Place, target: Option<&(StmtId, Place)>) {
        let Some(&(target, to)) = target else { return };
        self.targets.insert(jump, target);
        self.add_path(jump, from, to);
    }

    fn add_path(&mut self, statement: StmtId, from: Place, to: Place) {
        self.paths.extend((from != to).then_some((statement, (from, to))));
    }

    fn declare(&mut self, tree: &Tree, variable: DeclId, around: &mut Surroundings) {
        let array =
            tree.types().has_variable_size(tree[variable].ty()).then_some(Exit::Array(variable));
        let cleanup = |it: &Property| {
            if let Property::Cleanup(function) = *it {
                Some(Exit::Cleanup { variable, function })
            } else {
                None
            }
        };
        for exit in array.into_iter().chain(tree.properties(variable).iter().filter_map(cleanup)) {
            self.guards.push(Guard { exit, outer: around.here });
            around.here = self.guards.len();
        }
    }

    fn enter(&mut self, tree: &Tree, statement: StmtId, around: &mut Surroundings) {
        let (kind, here) = (tree[statement].kind(), around.here);
        if let Some(&owner) = around.owners.get(&statement) {
            around.breaks.push((owner, here));
            match tree[owner].kind() {
                StmtKind::Switch(..) => around.switches.push(owner),
                _ => around.loops.push((owner, here)),
            }
        }
        match kind {
            StmtKind::Block(_) => around.scopes.push(here),
            StmtKind::For { start, body, .. } => {
                around.scopes.push(here);
                around.clauses.extend(start);
                around.owners.insert(body, statement);
            }
            StmtKind::While(_, body) | StmtKind::DoWhile(body, _) | StmtKind::Switch(_, body) => {
                _ = around.owners.insert(body, statement)
            }
            StmtKind::Break => self.add(statement, here, around.breaks.last()),
            StmtKind::Continue => self.add(statement, here, around.loops.last()),
            StmtKind::Return(_) => self.add_path(statement, here, 0),
            StmtKind::Goto(label) => around.gotos.push((statement, here, label)),
            StmtKind::Label(label) => _ = around.labels.insert(label, (statement, here)),
            StmtKind::Case(..) | StmtKind::Default
                if let Some(&switch) = around.switches.last() =>
            {
                self.cases.entry(switch).or_default().extend(case(tree, statement))
            }
            _ => {}
        }
    }

    fn leave(&mut self, tree: &Tree, statement: StmtId, around: &mut Surroundings) {
        if matches!(tree[statement].kind(), StmtKind::Block(_) | StmtKind::For { .. })
            && let Some(outer) = around.scopes.pop()
            && !around.clauses.remove(&statement)
        {
            self.add_path(statement, std::mem::replace(&mut around.here, outer), outer);
        }
        if let Some(owner) = around.owners.remove(&statement) {
            around.breaks.pop();
            around.loops.pop_if(|it| it.0 == owner);
            around.switches.pop_if(|it| *it == owner);
        }
    }
}

fn case(tree: &Tree, label: StmtId) -> Option<Case> {
    let StmtKind::Case(first, last) = tree[label].kind() else {
        return Some(Case { label, values: None });
    };
    let (Value::Integer(low), Value::Integer(high)) =
        (tree.value(first)?, tree.value(last.unwrap_or(first))?)
    else {
        return None;
    };
    low.compare(&high).is_le().then_some(Case { label, values: Some([low, high]) })
}
