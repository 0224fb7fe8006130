//! Statements. [`Jumps`](rucc::lower::Jumps) knows where each one goes and what it leaves.

use rucc::ast::StmtKind::*;
use rucc::ast::{self, DeclId, DeclKind, ExprId, StmtId, Type};
use rucc::lower::Exit;

use crate::{Function, Value, types::commas};

impl Function<'_> {
    /// Gives the statement's value, which a statement expression may need.
    pub(crate) fn statement(&mut self, id: StmtId) -> Value {
        let (unit, n, at) = (self.unit, id.index(), self.unit[id].span().first());
        match (unit[id].kind(), self.jumps.target(id)) {
            (Empty(_), _) => {}
            (Expression(it), _) => return self.value(it),
            (Declaration(it), _) => self.declare(it),
            (Block(items), _) => {
                let last = unit[items].iter().fold(Value::VOID, |_, &it| self.statement(it));
                return self.leave(id, last);
            }
            (If { condition, then, otherwise }, _) => {
                let (condition, arms) = (self.condition(condition), [otherwise, Some(then)]);
                self.branch(&condition, |f, holds| {
                    _ = arms[holds as usize].map(|it| f.statement(it))
                })
            }
            (While(condition, body), _) => self.repeat(id, body, [Some(condition), None, None]),
            (DoWhile(body, condition), _) => self.repeat(id, body, [None, None, Some(condition)]),
            (For { start, condition, step, body }, _) => {
                start.map(|it| self.statement(it));
                self.repeat(id, body, [condition, step, None]);
                self.leave(id, Value::VOID);
            }
            (Switch(operand, body), _) => {
                self.dispatch(id, operand);
                self.statement(body);
                self.label(&format!("break{n}"))
            }
            (Case(..) | Default, _) => self.label(&format!("case{n}")),
            (Label(label), _) => self.label(&format!("label{}", label.index())),
            (Goto(label), Some(_)) => self.jump(id, "label", label.index()),
            (Break, Some(target)) => self.jump(id, "break", target.index()),
            (Continue, Some(target)) => self.jump(id, "continue", target.index()),
            (ComputedGoto(address), _) => {
                let labels = self.jumps.addressed_labels().iter();
                let labels = commas(labels.map(|it| format!("label %label{}", it.index())));
                emit!(self, "indirectbr {}, [{labels}]", self.value(address))
            }
            (Return(value), _) => {
                let value = value.map_or(Value::VOID, |it| self.value(it));
                let value = self.leave(id, value);
                self.give_back(value)
            }
            (Asm(_), _) => self.module.refuse(at, "inline assembly"),
            _ => self.module.refuse(at, "this statement"),
        }
        Value::VOID
    }

    fn jump(&mut self, id: StmtId, kind: &str, number: usize) {
        self.leave(id, Value::VOID);
        emit!(self, "br label %{kind}{number}");
    }

    /// Any of the three loops. It tests `before` or `after` each round.
    fn repeat(&mut self, id: StmtId, body: StmtId, [before, step, after]: [Option<ExprId>; 3]) {
        let (n, end) = (id.index(), format!("break{}", id.index()));
        let test = |f: &mut Self, condition: Option<ExprId>| {
            condition.map(|it| f.condition(it)).inspect(|it| f.jump_if(it, false, &end));
        };
        self.label(&format!("loop{n}"));
        test(self, before);
        self.statement(body);
        self.label(&format!("continue{n}"));
        step.map(|it| self.value(it));
        test(self, after);
        emit!(self, "br label %loop{n}");
        self.label(&end);
    }

    /// The head of a `switch`. LLVM's has no ranges, so those are tested first.
    fn dispatch(&mut self, switch: StmtId, operand: ExprId) {
        let (value, mut table) = (self.value(operand), String::new());
        let (ty, mut default) = (value.kind, format!("break{}", switch.index()));
        for case in self.jumps.cases(switch) {
            let label = format!("case{}", case.label().index());
            match case.values() {
                None => default = label,
                // The other cases may call a function that does not exist.
                Some([low, high])
                    if let Some(ast::Value::Integer(it)) = self.unit.value(operand) =>
                {
                    let is_inside = low.compare(&it).is_le() && it.compare(high).is_le();
                    self.jump_if(&self.typed(Type::BOOL, is_inside), true, &label)
                }
                Some([low, high]) if low == high => {
                    table += &format!("{ty} {low}, label %{label} ")
                }
                Some([low, high]) => {
                    let (above, most) = (compute!(self, "sub {value}, {low}"), high.subtract(low));
                    let inside = compute!(self, "icmp ule {ty} {above}, {}", most.value);
                    self.jump_if(&self.typed(Type::BOOL, inside), true, &label)
                }
            }
        }
        emit!(self, "switch {value}, label %{default} [{table}]");
    }

    /// Ends the lives of the variables that a statement leaves. `value` outlives them.
    fn leave(&mut self, id: StmtId, value: Value) -> Value {
        let value =
            if self.jumps.exits(id).next().is_some() { self.snapshot(value) } else { value };
        for exit in self.jumps.exits(id) {
            if let Exit::Cleanup { variable, function } = exit {
                let [object, callee] = [variable, function].map(|it| self.variable(it).address);
                let call = self.module.calls.of_type(self.unit[function].ty(), &[]);
                self.invoke(&callee, call, vec![self.pointer(object)]);
            } else if let Exit::Array(variable) = exit {
                let saved = self.read("ptr", &format!("%array{}", variable.index()), 8);
                emit!(self, "call void @llvm.stackrestore(ptr {saved})")
            }
        }
        value
    }

    fn declare(&mut self, decl: DeclId) {
        let (node, ty, at) = (&self.unit[decl], self.unit[decl].ty(), self.unit[decl].location());
        let is_variable = self.types.has_variable_size(ty);
        match node.kind() {
            DeclKind::Function { body: Some(_), .. } => self.module.refuse(at, "a nested function"),
            DeclKind::Record(_) if is_variable => {
                self.module.refuse(at, "a struct with such a member")
            }
            DeclKind::Record(id) if node.is_definition() => self.unit[self.types[id].fields()]
                .iter()
                .for_each(|&it| self.measure(self.unit[it].ty())),
            DeclKind::Typedef | DeclKind::Variable(_) => self.measure(ty),
            _ => {}
        }
        let DeclKind::Variable(initializer) = node.kind() else { return };
        if is_variable {
            // Its slot has its address, and the stack's before it.
            let slot = self.slot(format!("array{}", decl.index()), 16, 8);
            let align = node.requested_align().unwrap_or(self.align(ty));
            let saved = compute!(self, "call ptr @llvm.stacksave()");
            let room = compute!(self, "alloca i8, {}, align {align}", self.size(ty));
            self.write(self.pointer(room), &slot, 0);
            self.write(self.pointer(saved), &slot, 8);
        }
        if let Some(initializer) = initializer.filter(|_| !node.has_static_duration()) {
            let place = self.variable(decl);
            self.initialize(&place, initializer)
        }
    }
}
