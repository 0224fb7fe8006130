//! String literals: C23 6.4.5.

use rucc_ast::{
    Address, AddressBase, ArrayLength, ExprId, ExprKind, Qualifiers, Span, StringId, Value,
};
use rucc_lex::{CStandard, Location, Symbol, Warning, literal};

use super::remark;
use crate::check::context::Context;
use crate::check::expression::node::Nodes;

/// Whom a string is for. Only the program's are in the execution character set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    Program,
    Compiler,
}

/// Makes the nodes of string literals.
pub(crate) struct Strings<'r, 'a> {
    cx: &'r mut Context<'a>,
}

impl<'r, 'a> Strings<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>) -> Self {
        Self { cx }
    }

    #[inline]
    fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }

    /// Joins and decodes adjacent string literals. C23 6.4.5.
    pub(crate) fn text(
        &mut self,
        symbols: &[Symbol],
        reader: Reader,
        at: Location,
    ) -> Option<StringId> {
        let spellings: Vec<_> =
            symbols.iter().map(|&symbol| self.cx.unit().spelling(symbol)).collect();
        let decode =
            if reader == Reader::Program { literal::string } else { literal::untranslated_string };
        match decode(&spellings, self.cx.conduct().dialect(), self.cx.target())
            .map(|it| (it.value, it.remarks))
        {
            Ok((text, remarks)) => {
                remark::relay(self.cx, &remarks, at);
                Some(self.cx.tree_mut().add_string(text))
            }
            Err(error) => {
                remark::refuse(self.cx, &error, at);
                None
            }
        }
    }

    /// The array that holds `text`, before the token `next`. C23 6.4.5.
    pub(crate) fn string_literal(
        &mut self,
        text: Option<StringId>,
        span: Span,
        next: rucc_lex::Location,
    ) -> ExprId {
        let Some(text) = text else { return self.nodes().invalid(span) };
        let (element, length) = (self.cx[text].element_type(), self.cx[text].elements().len());
        let most = if self.cx.is_since(CStandard::C99) { 4095 } else { 509 };
        if length > most {
            self.cx.read_up_to(next);
            let is_late = self.cx.does(rucc_compiler::Behaviour::BlamesTokenAfterString);
            let at = if is_late { self.cx.where_read(span.first()) } else { span.first() };
            say!(self.cx, LongString, at, most, length);
        }
        let mut element = self.cx.types_mut().integer(element);
        if self.cx.policy().enables(Warning::WriteStrings) {
            element = element.qualified(Qualifiers::CONST);
        }
        let Ok(ty) = self.cx.types_mut().array_of(element, ArrayLength::Fixed(length as u64 + 1))
        else {
            say!(self.cx, TooLarge, span.first(), "the string");
            return self.nodes().invalid(span);
        };
        let node = self.nodes().node(ExprKind::String(text), ty, span, span.first());
        self.cx.tree_mut().hold(node, Value::Address(Address::new(AddressBase::String(node), 0)));
        node
    }
}
