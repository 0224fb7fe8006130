//! Statements. Each starts where the line has come to, and leaves its last line open.

use rucc_ast::{Asm, AsmOperand, DeclKind, StmtId, StmtKind};

use super::piece::{
    Piece::{self, Indent, Line, Outdent},
    whole,
};
use super::printer::Printer;
use crate::literal::spelled;

impl<'a> Printer<'a> {
    pub(super) fn statement(&mut self, id: StmtId) {
        let unit = self.unit;
        match unit[id].kind() {
            StmtKind::Empty(attributes) => {
                self.statement_attributes(&unit[attributes]);
                put!(self, ";");
            }
            StmtKind::Expression(expression) => put!(self, whole(expression), ";"),
            StmtKind::Declaration(decl) => put!(self, Piece::Decl(decl)),
            StmtKind::Block(items) => self.block(&unit[items]),
            StmtKind::If { condition, then, otherwise } => {
                put!(self, "if (", whole(condition), ")");
                self.branches(then, otherwise);
            }
            StmtKind::While(condition, body) => {
                put!(self, "while (", whole(condition), ")");
                self.body(body);
            }
            StmtKind::DoWhile(body, condition) => {
                put!(self, "do");
                let gap = self.body(body);
                put!(self, gap, "while (", whole(condition), ");");
            }
            StmtKind::Try { body, filter, handler } => {
                put!(self, "__try ", Piece::Stmt(body));
                match filter {
                    Some(filter) => put!(self, " __except (", whole(filter), ") "),
                    None => put!(self, " __finally "),
                }
                put!(self, Piece::Stmt(handler));
            }
            StmtKind::Leave => put!(self, "__leave;"),
            StmtKind::For { .. } => self.for_loop(id, &[]),
            StmtKind::Switch(operand, body) => {
                put!(self, "switch (", whole(operand), ")");
                self.body(body);
            }
            StmtKind::Case(first, last) => {
                put!(self, "case ");
                self.number(first);
                if let Some(last) = last {
                    put!(self, " ... ");
                    self.number(last);
                }
                put!(self, ":");
            }
            StmtKind::Default => put!(self, "default:"),
            StmtKind::Label(label) => {
                put!(self, self.names.of(label), ":");
                self.attributes(label, " ", ";");
            }
            StmtKind::Goto(label) => put!(self, "goto ", self.names.of(label), ";"),
            StmtKind::ComputedGoto(target) => put!(self, "goto *(", whole(target), ");"),
            StmtKind::Continue => put!(self, "continue;"),
            StmtKind::Break => put!(self, "break;"),
            StmtKind::Return(None) => put!(self, "return;"),
            StmtKind::Return(Some(result)) => {
                let inner = |&it: &rucc_ast::ExprId| match self.unit[it].kind() {
                    rucc_ast::ExprKind::Convert(_, inner) => Some(inner),
                    _ => None,
                };
                let is_jump = std::iter::successors(Some(result), inner)
                    .any(|it| self.unit[it].is_tail_call());
                put!(
                    self,
                    if is_jump { "__attribute__((musttail)) return " } else { "return " },
                    whole(result),
                    ";"
                )
            }
            StmtKind::Asm(asm) => self.asm(&unit[asm]),
            _ => put!(self, Piece::Unprintable("this statement")),
        }
    }

    fn is_label(&self, id: StmtId) -> bool {
        matches!(self.unit[id].kind(), StmtKind::Label(_) | StmtKind::Case(..) | StmtKind::Default)
    }

    fn is_pragma(&self, id: StmtId) -> bool {
        matches!(self.unit[id].kind(), StmtKind::Declaration(it) if self.unit[it].kind() == DeclKind::Pragma)
    }

    fn block(&mut self, items: &[StmtId]) {
        put!(self, "{", Indent);
        let mut at = 0;
        while let Some(&item) = items.get(at) {
            let pragmas = items[at..].iter().take_while(|&&it| self.is_pragma(it)).count();
            let next = items.get(at + pragmas.max(1)).map(|&it| (it, self.unit[it].kind()));
            put!(self, Line);
            match next {
                Some((next, StmtKind::For { .. })) if pragmas > 0 => {
                    self.for_loop(next, &items[at..at + pragmas]);
                    at += 1;
                }
                _ if pragmas > 0 => {
                    items[at..at + pragmas].iter().for_each(|&it| put!(self, Piece::Stmt(it)))
                }
                // Before C23 a label needs a statement, and it would take that one's attributes.
                None | Some((_, StmtKind::Declaration(_) | StmtKind::Empty(_)))
                    if self.is_label(item) =>
                {
                    put!(self, Outdent, Piece::Stmt(item), ";", Indent)
                }
                _ if self.is_label(item) => put!(self, Outdent, Piece::Stmt(item), Indent),
                _ => put!(self, Piece::Stmt(item)),
            }
            at += pragmas.max(1);
        }
        put!(self, Outdent, Line, "}");
    }

    /// Puts what a statement governs. Returns the gap before a keyword that follows it.
    fn body(&mut self, body: StmtId) -> Piece<'a> {
        if let StmtKind::Block(_) = self.unit[body].kind() {
            put!(self, " ", Piece::Stmt(body));
            " ".into()
        } else {
            put!(self, Indent, Line, Piece::Stmt(body), Outdent);
            Line
        }
    }

    fn branches(&mut self, then: StmtId, otherwise: Option<StmtId>) {
        use StmtKind::{For, If, Switch, While};
        let Some(otherwise) = otherwise else {
            self.body(then);
            return;
        };
        // An `if` at the end of these would take the `else`.
        if let If { .. } | While(..) | For { .. } | Switch(..) = self.unit[then].kind() {
            put!(self, " ");
            self.block(&[then]);
            put!(self, " else");
        } else {
            let gap = self.body(then);
            put!(self, gap, "else");
        }
        match self.unit[otherwise].kind() {
            If { .. } => put!(self, " ", Piece::Stmt(otherwise)),
            _ => _ = self.body(otherwise),
        }
    }

    /// A `for`, after the pragmas that must stand just before it.
    fn for_loop(&mut self, id: StmtId, pragmas: &[StmtId]) {
        let unit = self.unit;
        let StmtKind::For { start, condition, step, body } = unit[id].kind() else { return };
        // The first clause holds one declaration. Several go before the loop, in a block.
        let ahead = match start.map(|it| unit[it].kind()) {
            Some(StmtKind::Block(items)) => &unit[items],
            Some(StmtKind::Declaration(decl))
                if !matches!(unit[decl].kind(), DeclKind::Variable(_))
                    || self.types.is_variably_modified(unit[decl].ty()) =>
            {
                start.as_slice()
            }
            _ => &[],
        };
        if !ahead.is_empty() {
            put!(self, "{", Indent);
        }
        ahead.iter().chain(pragmas).for_each(|&item| put!(self, Line, Piece::Stmt(item), Line));
        let is_inside =
            |&it: &StmtId| ahead.is_empty() && !matches!(unit[it].kind(), StmtKind::Block(_));
        put!(self, "for (", start.filter(is_inside).map_or(";".into(), Piece::Stmt));
        for (clause, end) in [(condition, ";"), (step, ")")] {
            clause.into_iter().for_each(|clause| put!(self, " ", whole(clause)));
            put!(self, end);
        }
        self.body(body);
        if !ahead.is_empty() {
            put!(self, Outdent, Line, "}");
        }
    }

    fn asm(&mut self, asm: &Asm) {
        let (unit, has_labels) = (self.unit, !asm.labels().is_empty());
        put!(self, "__asm__", if asm.is_volatile() { " __volatile__" } else { "" });
        put!(self, if asm.is_inline() { " __inline__" } else { "" });
        put!(self, if has_labels { " goto(" } else { "(" }, spelled(&unit[asm.template()]));
        if asm.is_extended() {
            for operands in [asm.outputs(), asm.inputs()] {
                put!(self, " : ");
                self.separated(operands, Self::asm_operand);
            }
            put!(self, " : ");
            self.separated(asm.clobbers(), |this, &clobber| put!(this, spelled(&unit[clobber])));
        }
        if has_labels {
            put!(self, " : ");
            self.separated(asm.labels(), |this, &label| put!(this, this.names.of(label)));
        }
        put!(self, ");");
    }

    fn asm_operand(&mut self, operand: &AsmOperand) {
        if let Some(name) = operand.name() {
            put!(self, "[", self.unit.spelling(name), "] ");
        }
        put!(
            self,
            spelled(&self.unit[operand.constraint()]),
            "(",
            whole(operand.expression()),
            ")"
        );
    }
}
