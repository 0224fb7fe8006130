//! Statements. [`Jumps`](rucc::lower::Jumps) knows where each one goes and what it leaves.

use rucc::ast::{DeclId, DeclKind, ExprId, StmtId, StmtKind, Type};
use rucc::lower::Exit;

use crate::Result;
use crate::function::{Function, unsupported};
use crate::types::Value;

impl Function<'_> {
    /// Gives the statement's value, which a statement expression may need.
    pub(crate) fn statement(&mut self, id: StmtId) -> Result<Value> {
        let (unit, n, at) = (self.unit, id.index(), self.unit[id].span().first());
        match unit[id].kind() {
            StmtKind::Empty(_) => {}
            StmtKind::Expression(it) => return self.value(it),
            StmtKind::Declaration(it) => self.declare(it)?,
            StmtKind::Block(items) => {
                let last =
                    unit[items].iter().try_fold(Value::void(), |_, &it| self.statement(it))?;
                let last = self.snapshot(last);
                return self.leave(id).map(|()| last);
            }
            StmtKind::If { condition, then, otherwise } => {
                let condition = self.condition(condition)?;
                self.branch(&condition, |f, holds| {
                    if holds { Some(then) } else { otherwise }
                        .map_or(Ok(()), |it| f.statement(it).map(drop))
                })?
            }
            StmtKind::While(condition, body) => {
                self.repeat(n, Some(condition), body, None, None)?
            }
            StmtKind::DoWhile(body, condition) => {
                self.repeat(n, None, body, None, Some(condition))?
            }
            StmtKind::For { start, condition, step, body } => {
                start.map(|it| self.statement(it)).transpose()?;
                self.repeat(n, condition, body, step, None)?;
                self.leave(id)?
            }
            StmtKind::Switch(operand, body) => {
                self.dispatch(id, operand)?;
                self.statement(body)?;
                self.label(&format!("break{n}"))
            }
            StmtKind::Case(..) | StmtKind::Default => self.label(&format!("case{n}")),
            StmtKind::Label(label) => self.label(&format!("label{}", label.index())),
            kind @ (StmtKind::Goto(_) | StmtKind::Break | StmtKind::Continue) => {
                let Some(target) = self.jumps.target(id) else {
                    return unsupported(at, "this jump");
                };
                self.leave(id)?;
                match kind {
                    StmtKind::Goto(label) => emit!(self, "br label %label{}", label.index()),
                    StmtKind::Break => emit!(self, "br label %break{}", target.index()),
                    _ => emit!(self, "br label %continue{}", target.index()),
                }
            }
            StmtKind::ComputedGoto(address) => {
                let labels = self
                    .jumps
                    .addressed_labels()
                    .iter()
                    .map(|it| format!("label %label{}", it.index()));
                emit!(
                    self,
                    "indirectbr ptr {}, [{}]",
                    self.value(address)?,
                    Vec::from_iter(labels).join(", ")
                )
            }
            StmtKind::Return(value) => {
                let value =
                    value.map(|it| self.value(it).map(|it| self.snapshot(it))).transpose()?;
                self.leave(id)?;
                self.give_back(value)?
            }
            StmtKind::Asm(_) => return unsupported(at, "inline assembly"),
            _ => return unsupported(at, "this statement"),
        }
        Ok(Value::void())
    }

    /// Any of the three loops. It tests `before` or `after` each round.
    fn repeat(
        &mut self,
        n: usize,
        before: Option<ExprId>,
        body: StmtId,
        step: Option<ExprId>,
        after: Option<ExprId>,
    ) -> Result<()> {
        let test = |f: &mut Self, condition: Option<ExprId>| {
            let Some(condition) = condition.map(|it| f.condition(it)).transpose()? else {
                return Ok(());
            };
            f.branch(&condition, |f, holds| {
                Ok(if !holds {
                    emit!(f, "br label %break{n}")
                })
            })
        };
        self.label(&format!("loop{n}"));
        test(self, before)?;
        self.statement(body)?;
        self.label(&format!("continue{n}"));
        step.map(|it| self.value(it)).transpose()?;
        test(self, after)?;
        emit!(self, "br label %loop{n}");
        self.label(&format!("break{n}"));
        Ok(())
    }

    /// The head of a `switch`. LLVM's has no ranges, so those are tested first.
    fn dispatch(&mut self, switch: StmtId, operand: ExprId) -> Result<()> {
        let value = self.value(operand)?;
        let (ty, mut default, mut table) =
            (self.kind(value.ty), format!("break{}", switch.index()), String::new());
        for case in self.jumps.cases(switch) {
            let label = format!("case{}", case.label().index());
            match case.values() {
                None => default = label,
                Some([low, high]) if low == high => {
                    table += &format!(" {ty} {low}, label %{label}")
                }
                Some([low, high]) => {
                    let above = compute!(self, "sub {ty} {value}, {low}");
                    let inside =
                        compute!(self, "icmp ule {ty} {above}, {}", high.subtract(low).value);
                    self.branch(&inside, |f, holds| {
                        Ok(if holds {
                            emit!(f, "br label %{label}")
                        })
                    })?
                }
            }
        }
        emit!(self, "switch {ty} {value}, label %{default} [{table} ]");
        Ok(())
    }

    /// Ends the lives of the variables that a statement leaves.
    fn leave(&mut self, statement: StmtId) -> Result<()> {
        for exit in self.jumps.exits(statement) {
            match exit {
                Exit::Cleanup { variable, function } => {
                    let call = self.module.calls.of_type(self.unit[function].ty(), &[])?;
                    let address = Value::new(Type::NULL_POINTER, self.variable(variable).address);
                    let callee = self.variable(function).address;
                    self.invoke(&callee, &call, vec![address])?;
                }
                Exit::Array(variable) => {
                    let saved = compute!(self, "load ptr, ptr %stack{}", variable.index());
                    emit!(self, "call void @llvm.stackrestore(ptr {saved})")
                }
                _ => {
                    return unsupported(
                        self.unit[statement].span().first(),
                        "the end of this scope",
                    );
                }
            }
        }
        Ok(())
    }

    fn declare(&mut self, decl: DeclId) -> Result<()> {
        let (node, n) = (&self.unit[decl], decl.index());
        let initializer = match node.kind() {
            DeclKind::Function { body: Some(_), .. } => {
                return unsupported(node.location(), "a nested function");
            }
            DeclKind::Record(_) if self.types.is_variably_modified(node.ty()) => {
                return unsupported(node.location(), "a struct of a variable size");
            }
            DeclKind::Variable(initializer) => initializer.filter(|_| !node.has_static_duration()),
            DeclKind::Typedef => None,
            _ => return Ok(()),
        };
        self.measure(node.ty())?;
        if self.types.has_variable_size(node.ty()) && node.kind() != DeclKind::Typedef {
            let (saved, size) =
                (compute!(self, "call ptr @llvm.stacksave()"), self.size(node.ty()));
            let align = node.requested_align().unwrap_or(self.align(node.ty()));
            let room = compute!(self, "alloca i8, {} {size}, align {align}", self.kind(size.ty));
            emit!(self, "store ptr {saved}, ptr {}", self.slot(format!("stack{n}"), 8, 8));
            emit!(self, "store ptr {room}, ptr {}", self.slot(format!("array{n}"), 8, 8));
        }
        let Some(initializer) = initializer else { return Ok(()) };
        let place = self.variable(decl);
        self.initialize(&place, initializer)
    }
}
