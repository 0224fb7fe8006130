//! Labels, `goto`, `break`, `continue` and `return`.

use rucc_ast::{
    Attribute, BinaryOperator, Conversion, Decl, DeclFlags, DeclId, DeclKind, Expr, ExprFlags,
    ExprId, ExprKind, List, Span, StmtKind, Type, UnaryOperator,
};
use rucc_compiler::AttributeSubject;
use rucc_lex::{CStandard, Location, Symbol, Warning};

use crate::check::body::{Barrier, Label};
use crate::check::checker::Checker;
use crate::check::expression::Purpose;
use crate::check::types::Class;

impl Checker<'_> {
    fn new_label(&mut self, name: Symbol, depth: Option<usize>, at: Location) -> Label {
        let decl = self.tree.add_decl(Decl::new(DeclKind::Label, Some(name), Type::VOID, at));
        Label { decl, place: None, jumps: Vec::new(), depth }
    }

    /// The label that `name` means here, by the index of its function. An outer one's must be local.
    fn find_label(
        &mut self,
        name: Symbol,
        may_be_outer: bool,
        at: Location,
    ) -> Option<(usize, DeclId)> {
        let own = self.bodies.len().checked_sub(1)?;
        let is_visible = |(index, label): &(usize, &Label)| {
            *index == own || may_be_outer && label.depth.is_some()
        };
        let labels = self
            .bodies
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(index, body)| Some((index, body.labels.get(&name)?)));
        if let Some((index, label)) = labels.into_iter().find(is_visible) {
            return Some((index, label.decl));
        }
        let label = self.new_label(name, None, at);
        Some((own, self.bodies[own].labels.entry(name).or_insert(label).decl))
    }

    /// `__label__ name`.
    pub(crate) fn declare_label(&mut self, name: Symbol, at: Location) {
        let depth = self.scopes.depth();
        let label = self.new_label(name, Some(depth), at);
        let (decl, Some(body)) = (label.decl, self.bodies.last_mut()) else { return };
        let hidden = body.labels.insert(name, label);
        let is_repeated = hidden.as_ref().is_some_and(|hidden| hidden.depth == Some(depth));
        body.hidden_labels.push((depth, name, hidden));
        if is_repeated {
            say!(self, Redeclared, at, name);
        }
        *self.tree[decl].flags_mut() |= DeclFlags::LOCAL;
        self.emit(decl);
    }

    pub(super) fn close_local_labels(&mut self, depth: usize) {
        while let Some(body) = self.bodies.last_mut()
            && let Some((_, name, hidden)) = body.hidden_labels.pop_if(|hidden| hidden.0 >= depth)
        {
            let closed = match hidden {
                Some(outer) => body.labels.insert(name, outer),
                None => body.labels.remove(&name),
            };
            closed.into_iter().for_each(|label| self.check_label(label.decl));
        }
    }

    /// Checks a label whose scope ends.
    pub(in crate::check) fn check_label(&mut self, label: DeclId) {
        let node = self.tree[label];
        match self.tree.is_used(label) {
            _ if node.name().is_some_and(|name| self.excused.contains(&name)) => false,
            true if !node.is_definition() => say!(self, UndefinedLabel, node.location(), label),
            false
                if !node.flags().contains(DeclFlags::MAY_BE_UNUSED)
                    && self.reporter.policy().enables(Warning::UnusedLabel) =>
            {
                say!(self, UnusedLabel, node.location(), label)
            }
            _ => false,
        };
    }

    /// `name:`.
    pub(crate) fn define_label(&mut self, name: Symbol, attributes: List<Attribute>, span: Span) {
        let at = span.first();
        let Some((index, decl)) = self.find_label(name, false, at) else { return };
        let body = &mut self.bodies[index];
        let here = body.here();
        let Some(label) = body.labels.get_mut(&name) else { return };
        if label.place.is_some() {
            say!(self, Redefined, at, name);
            return self.note_declaration(decl);
        }
        label.place = Some(here);
        for (jump, opened) in std::mem::take(&mut label.jumps) {
            self.refuse_entry(self.bodies[index].entered_since(opened), jump);
        }
        self.tree[decl].set_location(at);
        self.tree[decl].set_span(span);
        *self.tree[decl].flags_mut() |= DeclFlags::DEFINITION;
        if !attributes.is_empty() {
            self.attribute_declaration(decl, attributes, AttributeSubject::Label);
        }
        self.add_statement(StmtKind::Label(decl), span);
    }

    pub(super) fn refuse_entry(&mut self, barrier: Option<Barrier>, at: Location) {
        match barrier.map(|barrier| barrier.decl) {
            None => {}
            Some(None) => _ = say!(self, JumpIntoExpression, at),
            Some(Some(decl)) => {
                say!(self, JumpIntoScope, at, decl);
                self.note_declaration(decl);
            }
        }
    }

    /// The label of a `goto` at `at`.
    pub(crate) fn jump_to(&mut self, name: Symbol, at: Location) -> Option<DeclId> {
        let (index, decl) = self.find_label(name, true, at)?;
        *self.tree[decl].flags_mut() |= DeclFlags::USED;
        let body = &mut self.bodies[index];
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
        say!(self, LabelAddress, span.first());
        let Some((_, decl)) = self.find_label(name, true, span.first()) else {
            say!(self, LabelOutsideFunction, span.first());
            return self.invalid(span);
        };
        *self.tree[decl].flags_mut() |= DeclFlags::USED;
        let ty = self.tree.types_mut().pointer_to(Type::VOID);
        self.tree.add_expr(
            Expr::new(ExprKind::LabelAddress(decl), ty, span, span.first(), ExprFlags::empty())
                .with_address_of(decl),
        )
    }

    /// The operand of `goto *`.
    pub(crate) fn jump_target(&mut self, operand: ExprId, at: Location) -> ExprId {
        say!(self, ComputedGoto, at);
        let value = self.usable_value(operand);
        if self.class_of(value) != Class::Pointer && !self.is_null_pointer_constant(value) {
            say!(self, NotPointer, value, "goto *", self.type_of(value));
            return self.spoiled(value);
        }
        value
    }

    /// `break` if it `is_break`, and else `continue`.
    pub(crate) fn check_leap(&mut self, is_break: bool, at: Location) {
        if self
            .bodies
            .last()
            .is_some_and(|body| body.loops == 0 && (!is_break || body.switches.is_empty()))
        {
            let (word, place) =
                if is_break { ("break", "a loop or a 'switch'") } else { ("continue", "a loop") };
            say!(self, Misplaced, at, word, place);
        }
    }

    /// The operand of the `return` at `at`, converted.
    pub(crate) fn returned(&mut self, operand: Option<ExprId>, at: Location) -> Option<ExprId> {
        let mut operand = operand;
        if std::mem::take(&mut self.bodies.last_mut()?.infers_result) {
            operand = operand.map(|it| self.value_of(it));
            self.bodies.last_mut()?.result = operand.map_or(Type::VOID, |it| self.tree[it].ty());
        }
        let (function, result) = self.bodies.last().map(|body| (body.function, body.result))?;
        if self.tree[function].flags().contains(DeclFlags::NEVER_RETURNS) {
            say!(self, ReturnFromNoreturn, at, function);
        }
        let is_void = self.class(result) == Class::Void;
        let Some(operand) = operand else {
            match (is_void || result == Type::INVALID, self.is_since(CStandard::C99)) {
                (true, _) => false,
                (_, true) => say!(self, MissingResult, at, function, result),
                (_, false) => {
                    self.reporter.policy().requests(Warning::ReturnType)
                        && say!(self, MissingResultInC89, at)
                }
            };
            return None;
        };
        let at = self.tree[operand].location();
        if is_void {
            let value = self.value_of(operand);
            match self.class_of(value) {
                Class::Void => say!(self, ReturnedVoid, value),
                _ => say!(self, UnwantedResult, value, function, self.type_of(value)),
            };
            return Some(value);
        }
        let value = self.usable_value(operand);
        if self.class(result) == Class::Pointer && self.is_local_address(value) {
            say!(self, LocalAddress, value);
        }
        Some(self.pass(value, result, Purpose::Result, at))
    }

    fn is_local_address(&self, mut value: ExprId) -> bool {
        let mut is_object = false;
        loop {
            (value, is_object) = match (self.tree[value].kind(), is_object) {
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
                ) => match (self.class_of(left), self.class_of(right)) {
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
                    let is_own = self.bodies.len() == 1
                        || self.bodies.last().is_some_and(|body| body.function < decl);
                    return is_own
                        && !self.tree[decl].has_static_duration()
                        && !matches!(self.tree[decl].kind(), DeclKind::Function { .. });
                }
                _ => return false,
            }
        }
    }
}
