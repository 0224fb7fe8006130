//! What an expression is made of.

use rucc_ast::{
    Attribute, Conversion, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Initializer, Span,
    StmtId, StmtKind, Type, TypeKind,
};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::room::Values;

impl Values<'_, '_> {
    /// The last statement of `block` if that is an expression, and whether there is no other.
    pub(in crate::check) fn last_value(&self, block: StmtId) -> Option<(ExprId, bool)> {
        let StmtKind::Block(items) = self.cx[block].kind() else { return None };
        let is_pragma = |kind| matches!(kind, StmtKind::Declaration(decl) if self.cx[decl].kind() == DeclKind::Pragma);
        let mut items = self.cx[items]
            .iter()
            .rev()
            .map(|&item| self.cx[item].kind())
            .filter(|&kind| !matches!(kind, StmtKind::Empty(_)) && !is_pragma(kind));
        let StmtKind::Expression(value) = items.next()? else { return None };
        Some((value, items.next().is_none()))
    }

    /// The member that `expression` is, if it is one.
    pub(in crate::check) fn member_named(&self, mut expression: ExprId) -> Option<DeclId> {
        loop {
            match self.cx[expression].kind() {
                ExprKind::Member { field, .. } => return Some(field),
                ExprKind::Selection { chosen, .. } => expression = chosen,
                _ => return None,
            }
        }
    }

    pub(in crate::check) fn bit_field_width(&self, expression: ExprId) -> Option<u16> {
        let DeclKind::Field { width, .. } = self.cx[self.member_named(expression)?].kind() else {
            return None;
        };
        width
    }

    pub(in crate::check) fn variable_read(&self, value: ExprId) -> Option<rucc_ast::DeclId> {
        let ExprKind::Convert(Conversion::Load, lvalue) = self.cx[value].kind() else {
            return None;
        };
        if let ExprKind::Name(decl) = self.cx[lvalue].kind() { Some(decl) } else { None }
    }

    pub(in crate::check) fn prefixed(&self, at: Location, operand: ExprId) -> Span {
        Span::new(at, self.cx[operand].span().last())
    }

    /// Whether `keyword` joins the strings beside it, as Microsoft's own do.
    pub(crate) fn joins_strings(&self, keyword: Symbol) -> bool {
        self.cx.does(Behaviour::FunctionNamesAreStrings)
            && !matches!(self.cx.spelling(keyword), "__func__" | "__PRETTY_FUNCTION__")
    }

    /// The string of `expression`, if that is one of these names and may initialize an array.
    pub(in crate::check) fn string_of_name(&self, expression: ExprId) -> Option<ExprId> {
        let ExprKind::Name(decl) = self.cx[expression].kind() else { return None };
        match self.cx[decl].kind() {
            DeclKind::Variable(Some(Initializer::Expr(string)))
                if self.cx[decl].is_implicit()
                    && self.cx.does(Behaviour::FunctionNamesAreStrings) =>
            {
                Some(string)
            }
            _ => None,
        }
    }

    #[inline]
    pub(in crate::check) fn joined(&self, first: ExprId, last: ExprId) -> Span {
        Span::new(self.cx[first].span().first(), self.cx[last].span().last())
    }

    /// The type of `value` after the integer promotions, which heed the width of a bit-field.
    #[inline]
    pub(in crate::check) fn promoted_value(&self, value: ExprId) -> Type {
        let ty = self.cx.type_of(value);
        if self.cx.does(Behaviour::DeclaredBitFields)
            && let Some(place) = self.source_of(value)
            && let Some((width, format)) =
                self.bit_field_width(place).zip(self.cx.types().integer_format(ty))
            && u32::from(width) <= self.cx.target().int.bits()
            && !matches!(
                self.cx.types().kind(ty),
                TypeKind::Integer(rucc_lex::literal::IntegerType::BitInt { .. })
            )
        {
            let is_signed = format.is_signed() || u32::from(width) < self.cx.target().int.bits();
            return rucc_target::IntType { rank: rucc_target::IntRank::Int, is_signed }.into();
        }
        self.cx.types().promoted(ty)
    }

    /// The object that `value` is what is now stored in, if clang keeps track of that.
    fn source_of(&self, mut value: ExprId) -> Option<ExprId> {
        use rucc_ast::UnaryOperator::{PreDecrement, PreIncrement};
        loop {
            value = match self.cx[value].kind() {
                ExprKind::Convert(Conversion::Load, place)
                | ExprKind::Assign(place, _)
                | ExprKind::CompoundAssign { left: place, .. }
                | ExprKind::Unary(PreIncrement | PreDecrement, place) => return Some(place),
                ExprKind::Binary(rucc_ast::BinaryOperator::Comma, _, last)
                | ExprKind::Selection { chosen: last, .. } => last,
                _ => return None,
            }
        }
    }

    /// The overloaded function that `expression` names, if it names one.
    pub(in crate::check) fn overloaded(&self, expression: ExprId) -> Option<DeclId> {
        let ExprKind::Name(decl) = self.cx[expression].kind() else { return None };
        self.cx[decl].flags().contains(DeclFlags::OVERLOADED).then_some(decl)
    }

    /// The member that `attribute` names, if it is `counted_by`.
    pub(in crate::check) fn counter(&self, attribute: &Attribute) -> Option<Symbol> {
        match self.cx[*self.cx[attribute.arguments()].first()?].kind() {
            ExprKind::Word(name) if self.cx.spelling(attribute.name()) == "counted_by" => {
                Some(name)
            }
            _ => None,
        }
    }
}
