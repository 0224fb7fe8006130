//! Labels, `goto`, `break`, `continue` and `return`.

use rucc_ast::{
    BinaryOperator, Conversion, Decl, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Span,
    StmtKind, Type, UnaryOperator,
};
use rucc_lex::{CStandard, Location, Symbol, Warning};

use super::body::{Barrier, Label};
use super::room::Statements;
use crate::check::expression::{Holding, Purpose};
use crate::check::types::Class;

impl Statements<'_, '_> {
    fn new_label(&mut self, name: Symbol, depth: Option<usize>, at: Location) -> Label {
        let decl =
            self.cx.tree_mut().add_decl(Decl::new(DeclKind::Label, Some(name), Type::VOID, at));
        Label { decl, place: None, jumps: Vec::new(), depth }
    }

    /// The label that `name` means here, by the index of its function. An outer one's must be local.
    fn find_label(
        &mut self,
        name: Symbol,
        may_be_outer: bool,
        at: Location,
    ) -> Option<(usize, DeclId)> {
        let own = self.bodies.open.len().checked_sub(1)?;
        for index in (0..own + 1).rev() {
            if let Some(label) = self.bodies.open[index].labels.get(&name)
                && (index == own || may_be_outer && label.depth.is_some())
            {
                return Some((index, label.decl));
            }
        }
        let label = self.new_label(name, None, at);
        let decl = label.decl;
        self.bodies.open[own].labels.insert(name, label);
        Some((own, decl))
    }

    /// `__label__ name`.
    pub(crate) fn declare_label(&mut self, name: Symbol, at: Location) {
        let depth = self.scopes.depth();
        let label = self.new_label(name, Some(depth), at);
        let (decl, Some(body)) = (label.decl, self.bodies.open.last_mut()) else { return };
        let hidden = body.labels.insert(name, label);
        let is_repeated = hidden.as_ref().is_some_and(|hidden| hidden.depth == Some(depth));
        body.hidden_labels.push((depth, name, hidden));
        if is_repeated {
            say!(self.cx, Redeclared, at, name);
        }
        *self.cx[decl].flags_mut() |= DeclFlags::LOCAL;
        self.cx.note_label_declaration(decl, at);
        self.blocks().emit(decl);
    }

    /// `name:`. Returns the label, unless it is defined already. C23 6.8.2.
    pub(crate) fn define_label(&mut self, name: Symbol, span: Span) -> Option<DeclId> {
        let at = span.first();
        let (index, decl) = self.find_label(name, false, at)?;
        let body = &mut self.bodies.open[index];
        let here = body.here();
        let label = body.labels.get_mut(&name)?;
        if label.place.is_some() {
            say!(self.cx, Redefined, at, name);
            self.cx.note_declaration(decl);
            return None;
        }
        label.place = Some(here);
        for (jump, opened) in std::mem::take(&mut label.jumps) {
            self.refuse_entry(self.bodies.open[index].entered_since(opened), jump);
        }
        self.cx[decl].set_location(at);
        self.cx[decl].set_span(span);
        *self.cx[decl].flags_mut() |= DeclFlags::DEFINITION;
        self.blocks().add_statement(StmtKind::Label(decl), span);
        Some(decl)
    }

    /// Reports a jump at `at` that enters `barrier`. C23 6.8.7.2, 6.8.5.3.
    pub(super) fn refuse_entry(&mut self, barrier: Option<Barrier>, at: Location) {
        match barrier.map(|barrier| barrier.decl) {
            None => {}
            Some(None) => _ = say!(self.cx, JumpIntoExpression, at),
            Some(Some(decl)) => {
                say!(self.cx, JumpIntoScope, at, decl);
                self.cx.note_declaration(decl);
            }
        }
    }

    /// The label that a jump at `at` names.
    pub(crate) fn jump_to_written(
        &mut self,
        (name, written): (Symbol, Location),
        at: Location,
    ) -> Option<DeclId> {
        self.jump_to(name, at).inspect(|&label| self.cx.note_use(label, written))
    }

    /// The same, for a name that need not be written.
    pub(super) fn jump_to(&mut self, name: Symbol, at: Location) -> Option<DeclId> {
        let (index, decl) = self.find_label(name, true, at)?;
        *self.cx[decl].flags_mut() |= DeclFlags::USED;
        let body = &mut self.bodies.open[index];
        let opened = body.barriers_opened();
        let label = body.labels.get_mut(&name)?;
        match label.place {
            Some(place) => {
                let entered = body.entered_back_at(place);
                self.refuse_entry(entered, at)
            }
            None => label.jumps.push((at, opened)),
        }
        Some(decl)
    }

    /// `&&name`.
    pub(crate) fn label_address(&mut self, name: Symbol, span: Span) -> ExprId {
        say!(self.cx, LabelAddress, span.first());
        let Some((_, decl)) = self.find_label(name, true, span.first()) else {
            say!(self.cx, LabelOutsideFunction, span.first());
            return self.nodes().invalid(span);
        };
        *self.cx[decl].flags_mut() |= DeclFlags::USED;
        self.cx.note_use(decl, span.last());
        let ty = self.cx.types_mut().pointer_to(Type::VOID);
        self.nodes().node_holding(
            ExprKind::LabelAddress(decl),
            ty,
            span,
            span.first(),
            Holding::AddressOf(decl),
        )
    }

    /// The operand of `goto *`.
    pub(crate) fn jump_target(&mut self, operand: ExprId, at: Location) -> ExprId {
        say!(self.cx, ComputedGoto, at);
        let value = self.operands().usable_value(operand);
        if self.cx.class_of(value) != Class::Pointer
            && !self.values().is_null_pointer_constant(value)
        {
            say!(self.cx, NotPointer, value, "goto *", self.cx.type_of(value));
            return self.nodes().spoiled(value);
        }
        value
    }

    /// `break` if it `is_break`, and else `continue`. C23 6.8.7.3, 6.8.7.4.
    pub(crate) fn check_leap(&mut self, is_break: bool, at: Location) {
        if self
            .bodies
            .open
            .last()
            .is_some_and(|body| !body.is_in_loop && (!is_break || body.switches.is_empty()))
        {
            let (word, place) =
                if is_break { ("break", "a loop or a 'switch'") } else { ("continue", "a loop") };
            say!(self.cx, Misplaced, at, word, place);
        }
    }

    /// The operand of the `return` at `at`, converted. C23 6.8.7.5.
    pub(crate) fn returned(&mut self, operand: Option<ExprId>, at: Location) -> Option<ExprId> {
        let mut operand = operand;
        if std::mem::take(&mut self.bodies.open.last_mut()?.infers_result) {
            operand = operand.map(|it| self.operands().value_of(it));
            self.bodies.open.last_mut()?.result = operand.map_or(Type::VOID, |it| self.cx[it].ty());
        }
        let (function, result) =
            self.bodies.open.last().map(|body| (body.function, body.result))?;
        if self.cx[function].flags().contains(DeclFlags::NEVER_RETURNS) {
            say!(self.cx, ReturnFromNoreturn, at, function);
        }
        let is_void = self.cx.class(result) == Class::Void;
        let Some(operand) = operand else {
            match (is_void || result == Type::INVALID, self.cx.is_since(CStandard::C99)) {
                (true, _) => false,
                (_, true) => say!(self.cx, MissingResult, at, function, result),
                (_, false) => {
                    self.cx.policy().requests(Warning::ReturnType)
                        && say!(self.cx, MissingResultInC89, at)
                }
            };
            return None;
        };
        let at = self.cx[operand].location();
        if is_void {
            let value = self.operands().value_of(operand);
            match self.cx.class_of(value) {
                Class::Void => say!(self.cx, ReturnedVoid, value),
                _ => say!(self.cx, UnwantedResult, value, function, self.cx.type_of(value)),
            };
            return Some(value);
        }
        let value = self.operands().usable_value(operand);
        if self.cx.class(result) == Class::Pointer && self.is_local_address(value) {
            say!(self.cx, LocalAddress, value);
        }
        Some(self.passing().pass(value, result, Purpose::Result, at))
    }

    fn is_local_address(&self, mut value: ExprId) -> bool {
        let mut is_object = false;
        loop {
            (value, is_object) = match (self.cx[value].kind(), is_object) {
                (
                    ExprKind::Unary(UnaryOperator::AddressOf, object)
                    | ExprKind::Convert(Conversion::ArrayToPointer, object),
                    false,
                ) => (object, true),
                (ExprKind::Convert(Conversion::Load, _), _) => return false,
                (ExprKind::Convert(_, inner) | ExprKind::Cast(_, inner), false) => (inner, false),
                (
                    ExprKind::Binary(BinaryOperator::Add | BinaryOperator::Subtract, left, right),
                    false,
                ) => match (self.cx.class_of(left), self.cx.class_of(right)) {
                    (Class::Pointer, Class::Pointer) => return false,
                    (_, class) => (if class == Class::Pointer { right } else { left }, false),
                },
                (ExprKind::LabelAddress(_), false) => return true,
                (ExprKind::Member { base, is_arrow: false, .. }, true) => (base, true),
                (
                    ExprKind::Subscript(pointer, _)
                    | ExprKind::Unary(UnaryOperator::Dereference, pointer),
                    true,
                ) => (pointer, false),

                (ExprKind::Name(decl), true) => {
                    let is_own = self.bodies.open.len() == 1
                        || self.bodies.open.last().is_some_and(|body| body.function < decl);
                    return is_own
                        && !self.cx[decl].has_static_duration()
                        && !matches!(self.cx[decl].kind(), DeclKind::Function { .. });
                }
                _ => return false,
            }
        }
    }

    /// Warns if `expression` calls a function whose result is not to be dropped. C23 6.7.13.
    pub(crate) fn check_discarded(&mut self, expression: ExprId) {
        let ExprKind::Call { callee, .. } = self.cx[expression].kind() else { return };
        if let Some(function) = self
            .cx
            .tree()
            .function_named(callee)
            .filter(|&it| self.cx[it].flags().contains(DeclFlags::NO_DISCARD))
        {
            say!(self.cx, Discarded, expression, function);
        }
    }
}
