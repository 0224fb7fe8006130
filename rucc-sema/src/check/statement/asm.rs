//! The operands of `asm`.

use rucc_ast::{Asm, AsmOperand, ExprId, Span, StmtKind, StringId};
use rucc_lex::{Location, Symbol};

use super::room::Statements;
use crate::check::types::Class;

impl Statements<'_, '_> {
    /// A string of an `asm`, which must be a narrow one.
    pub(crate) fn asm_text(&mut self, text: Option<StringId>, at: Location) -> Option<StringId> {
        if self.cx[text?].encoding() != rucc_lex::literal::Encoding::Plain {
            say!(self.cx, WideAsm, at);
        }
        text
    }

    pub(crate) fn asm_operand(
        &mut self,
        name: Option<Symbol>,
        constraint: StringId,
        operand: ExprId,
        is_output: bool,
        at: Location,
    ) -> AsmOperand {
        let has = |letters: &[u8]| {
            self.cx[constraint].elements().iter().any(|&code| letters.contains(&(code as u8)))
        };
        let (is_written, may_be_memory) = (has(b"=+"), has(b"moV<>gXQ"));
        let is_only_memory =
            self.cx[constraint].elements().iter().all(|&code| b"=+&mo".contains(&(code as u8)))
                && may_be_memory;
        if is_written != is_output || !is_output && has(b"&") {
            let (kind, rule) = if is_output {
                ("output", "needs '=' or '+'")
            } else {
                ("input", "can have no '=', '+' or '&'")
            };
            say!(self.cx, BadConstraint, at, kind, rule);
        }
        let mut value = operand;
        if is_output {
            // gcc looks through casts that change no bits.
            while let rucc_ast::ExprKind::Cast(_, inner)
            | rucc_ast::ExprKind::Convert(rucc_ast::Conversion::Load, inner) =
                self.cx[value].kind()
                && self.cx.size_of(self.cx.type_of(inner))
                    == self.cx.size_of(self.cx.type_of(value))
            {
                value = inner;
            }
            _ = matches!(self.cx.class_of(value), Class::Array | Class::Void)
                && self.cx[value].is_lvalue()
                || self.operators().check_modifiable(value, "the output of an 'asm'", at);
        } else if !(may_be_memory && self.cx[operand].is_lvalue()) {
            value = if may_be_memory {
                self.operands().value_of(operand)
            } else {
                self.operands().usable_value(operand)
            };
        }
        if is_only_memory
            && (self.values().bit_field_width(value).is_some()
                || self.cx[value].flags().contains(rucc_ast::ExprFlags::IN_REGISTER))
        {
            say!(self.cx, NotInMemory, value);
        }
        AsmOperand::new(name, constraint, value)
    }

    pub(crate) fn asm_statement(&mut self, asm: Asm, span: Span) {
        let mut names = Vec::new();
        for operand in asm.outputs().iter().chain(asm.inputs()) {
            names.push(operand.name());
        }
        for &label in asm.labels() {
            names.push(self.cx[label].name());
        }
        let mut seen = foldhash::HashSet::default();
        for &name in names.iter().flatten() {
            if !seen.insert(name) {
                say!(self.cx, RepeatedOperand, span.first(), name);
            }
        }
        let (has_digit, mut is_numbered) =
            (|name: &[u8]| name.iter().any(u8::is_ascii_digit), false);
        for input in asm.inputs() {
            let constraint = self.cx[input.constraint()].to_string();
            is_numbered |= constraint.starts_with('[') && has_digit(constraint.as_bytes());
            let is_output = |name: &str| {
                asm.outputs()
                    .iter()
                    .any(|it| it.name().is_some_and(|own| self.cx.spelling(own) == name))
            };
            let is_dangling = match constraint
                .strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(']'))
            {
                Some(name) => !is_output(name),
                None => constraint.parse::<usize>().is_ok_and(|index| index >= asm.outputs().len()),
            };
            if is_dangling {
                say!(self.cx, BadConstraint, input.expression(), "input", "names no output");
            }
        }
        let template = self.cx[asm.template()]
            .narrow_bytes()
            .filter(|_| asm.is_extended())
            .unwrap_or_default();
        for name in named_in(&template) {
            is_numbered |= has_digit(name);
            let name = self.cx.unit_mut().intern(name);
            if seen.insert(name) {
                say!(self.cx, UnknownOperand, span.first(), name);
            }
        }
        self.cx.watch_mut().traces.spells_numbered_name |= is_numbered;
        let asm = self.cx.tree_mut().add_asm(asm);
        self.blocks().add_statement(StmtKind::Asm(asm), span);
    }
}

/// The `name` of each `%[name]` and `%x[name]`.
fn named_in(mut template: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        loop {
            template = &template[template.iter().position(|&byte| byte == b'%')? + 1..];
            match template {
                [b'[', rest @ ..] | [b'a'..=b'z' | b'A'..=b'Z', b'[', rest @ ..] => {
                    let name;
                    (name, template) = rest.split_at(rest.iter().position(|&byte| byte == b']')?);
                    return Some(name);
                }
                [b'%', rest @ ..] => template = rest,
                _ => {}
            }
        }
    })
}
