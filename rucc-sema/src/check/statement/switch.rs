//! `switch` and its labels.

use rucc_ast::{BinaryOperator, ExprId, ExprKind, Span, StmtKind, Type, UnaryOperator, Value};
use rucc_base::{Integer, IntegerFormat};
use rucc_lex::Location;

use super::body::Switch;
use super::room::Statements;
use crate::check::types::Class;

/// A number that orders the values of one format as they are ordered.
fn key(value: &Integer) -> u128 {
    match value.format().is_signed() {
        true => {
            value.convert(IntegerFormat::signed(128)).value.to_i128().unwrap_or_default() as u128
                ^ 1 << 127
        }
        false => value.convert(IntegerFormat::unsigned(128)).value.to_u128().unwrap_or_default(),
    }
}

impl Statements<'_, '_> {
    /// Returns the promoted operand. C23 6.8.5.3.
    pub(in crate::check) fn start_switch(&mut self, operand: ExprId, at: Location) -> ExprId {
        let mut value = self.operands().usable_value(operand);
        if self.cx.class_of(value) != Class::Integer {
            say!(self.cx, NotInteger, value, "the operand of 'switch'", self.cx.type_of(value));
            value = self.nodes().spoiled(value);
        }
        let is_boolean = match self.cx[value].kind() {
            ExprKind::Cast(..) => false,
            ExprKind::Binary(operator, ..) => {
                operator.is_comparison()
                    || matches!(operator, BinaryOperator::LogicalAnd | BinaryOperator::LogicalOr)
            }
            kind => {
                matches!(kind, ExprKind::Unary(UnaryOperator::Not, _))
                    || self.cx.bare(self.cx.type_of(value)) == Type::BOOL
            }
        };
        let promoted = self.operands().promote(value);
        let types = [value, promoted].map(|it| self.cx.type_of(it));
        if let Some(body) = self.bodies.open.last_mut() {
            let barriers = body.barriers_opened();
            body.switches.push(Switch {
                location: at,
                types,
                cases: Default::default(),
                default: None,
                barriers,
                is_boolean,
                goes_past_one: false,
            });
        }
        promoted
    }

    pub(in crate::check) fn finish_switch(&mut self) {
        let Some(switch) = self.bodies.open.last_mut().and_then(|body| body.switches.pop()) else {
            return;
        };
        let count = || {
            switch
                .cases
                .iter()
                .map(|(first, (last, _))| (last - first).saturating_add(1))
                .fold(0, u128::saturating_add)
        };
        if switch.is_boolean && (switch.goes_past_one || switch.default.is_some() && count() == 2) {
            say!(self.cx, BooleanSwitch, switch.location);
        }
    }

    fn switch(&mut self) -> Option<&mut Switch> {
        self.bodies.open.last_mut()?.switches.last_mut()
    }

    /// The types of the `switch` that the label `word` is in. C23 6.8.2.
    fn enter_case(&mut self, word: &str, at: Location) -> Option<[Type; 2]> {
        let Some((types, opened)) = self.switch().map(|switch| (switch.types, switch.barriers))
        else {
            say!(self.cx, Misplaced, at, word, "a 'switch'");
            return None;
        };
        self.refuse_entry(self.bodies.open.last()?.entered_since(opened), at);
        Some(types)
    }

    /// `default:`. C23 6.8.5.3.
    pub(crate) fn default_label(&mut self, span: Span) {
        if self.enter_case("default", span.first()).is_some()
            && let Some(earlier) = self.switch().and_then(|it| it.default.replace(span.first()))
        {
            say!(self.cx, RepeatedDefault, span.first());
            note!(self.cx, EarlierOne, earlier);
        }
        self.blocks().add_statement(StmtKind::Default, span);
    }

    /// `case first:`, or `case first ... last:`. C23 6.8.5.3.
    pub(crate) fn case_label(&mut self, first: ExprId, last: Option<ExprId>, span: Span) {
        let at = span.first();
        let Some([written, ty]) = self.enter_case("case", at) else { return };
        if last.is_some() {
            say!(self.cx, CaseRange, at);
        }
        let mut convert = |value| {
            self.operands().integer_constant(value, "the value of this case", at)?;
            let value = self.operands().convert_with_care(value, ty, true, at);
            if let Value::Integer(integer) = self.cx.tree().held_value(value)? {
                Some((value, integer))
            } else {
                None
            }
        };
        let Some((first, low)) = convert(first) else { return };
        let Some((last, high)) = last.map_or(Some((None, low.clone())), |last| {
            convert(last).map(|(last, high)| (Some(last), high))
        }) else {
            return;
        };
        self.blocks().add_statement(StmtKind::Case(first, last), span);
        let (from, to) = (key(&low), key(&high));
        if from > to {
            say!(self.cx, EmptyCaseRange, at);
            return;
        }
        if self
            .cx
            .types()
            .integer_format(written)
            .is_some_and(|format| low.convert(format).overflowed || high.convert(format).overflowed)
        {
            say!(self.cx, CaseOutOfRange, at, written);
        }
        let Some(switch) = self.switch() else { return };
        switch.goes_past_one |= low.is_negative() || high.magnitude_bits() > 1;
        match switch.cases.range(..=to).next_back().filter(|(_, (end, _))| *end >= from) {
            Some((_, &(_, earlier))) => {
                say!(self.cx, RepeatedCase, (at, first));
                note!(self.cx, EarlierOne, earlier);
            }
            None => _ = switch.cases.insert(from, (to, at)),
        }
    }
}
