//! An operand as it was written, its type and its value.

use rucc_ast::{
    BinaryOperator, Conversion, DeclId, DeclKind, EnumId, ExprFlags, ExprId, ExprKind, Type,
    TypeKind, UnaryOperator, Value,
};
use rucc_compiler::Behaviour;

use super::parts::View;

impl View<'_> {
    /// `expression` without the conversions that are not written.
    #[inline]
    pub(crate) fn written(&self, mut expression: ExprId) -> ExprId {
        while let ExprKind::Convert(_, inner) | ExprKind::Selection { chosen: inner, .. } =
            self[expression].kind()
        {
            expression = inner;
        }
        expression
    }

    /// `expression` without any conversion or cast.
    pub(crate) fn uncast(&self, mut expression: ExprId) -> ExprId {
        while let ExprKind::Convert(_, inner)
        | ExprKind::Cast(_, inner)
        | ExprKind::Selection { chosen: inner, .. } = self[expression].kind()
        {
            expression = inner;
        }
        expression
    }

    /// `value` without the conversions that came after it was read, or after it became a pointer.
    #[inline]
    pub(crate) fn unconverted(&self, mut value: ExprId) -> ExprId {
        use Conversion::{ArrayToPointer, FunctionToPointer, Load};
        loop {
            match self[value].kind() {
                ExprKind::Convert(Load | ArrayToPointer | FunctionToPointer, _) => return value,
                ExprKind::Convert(_, inner) => value = inner,
                _ => return value,
            }
        }
    }

    /// The type of `expression`, without its names and qualifiers.
    #[inline]
    pub(crate) fn bare_type(&self, expression: ExprId) -> Type {
        self.bare(self[expression].ty())
    }

    #[inline]
    pub(crate) fn bare(&self, ty: Type) -> Type {
        self.types().canonical(ty).unqualified()
    }

    #[inline]
    pub(crate) fn type_kind(&self, expression: ExprId) -> TypeKind {
        self.types().kind(self[expression].ty())
    }

    pub(crate) fn size_of(&self, ty: Type) -> Option<u64> {
        self.types().layout(ty).map(|it| it.size())
    }

    /// The value that gcc's front end sees. It reads a `const` variable only when it optimises.
    #[inline]
    pub(crate) fn constant(&self, expression: ExprId) -> Option<Value> {
        let node = &self[expression];
        let is_seen = || {
            !node.flags().contains(ExprFlags::FROM_OBJECT)
                || self.conduct().does(Behaviour::Optimizes)
        };
        (node.holds_value() && is_seen()).then(|| self.value(expression))?
    }

    /// The same, if it is an integer or a pointer that is made from one.
    #[inline]
    pub(crate) fn integer(&self, expression: ExprId) -> Option<i128> {
        match self.constant(expression)? {
            Value::Integer(value) => value.to_i128(),
            _ => None,
        }
    }

    /// The variable or parameter that `expression` names.
    #[inline]
    pub(crate) fn variable(&self, expression: ExprId) -> Option<DeclId> {
        let ExprKind::Name(decl) = self[self.written(expression)].kind() else { return None };
        matches!(self[decl].kind(), DeclKind::Variable(_) | DeclKind::Parameter).then_some(decl)
    }

    /// The enum that `expression` is written as, though an enumerator has the type `int`.
    pub(crate) fn enumeration(&self, expression: ExprId) -> Option<EnumId> {
        let mut written = self.written(expression);
        while let ExprKind::Binary(BinaryOperator::Comma, _, last) = self[written].kind() {
            written = self.written(last);
        }
        let ty = match self[written].kind() {
            ExprKind::Name(decl)
                if let DeclKind::Enumerator { enumeration, .. } = self[decl].kind() =>
            {
                return Some(enumeration);
            }
            ExprKind::Member { field, .. } => self[field].ty(),
            _ => self[written].ty(),
        };
        if let TypeKind::Enum(id) = self.types().kind(ty) { Some(id) } else { None }
    }

    pub(crate) fn is_float(&self, ty: Type) -> bool {
        matches!(self.types().kind(ty), TypeKind::Float(_))
    }

    /// Whether the operator of `expression` gives zero or one.
    pub(crate) fn is_test(&self, expression: ExprId) -> bool {
        use BinaryOperator::{LogicalAnd, LogicalOr};
        match self[expression].kind() {
            ExprKind::Binary(operator, ..) => {
                operator.is_comparison() || matches!(operator, LogicalAnd | LogicalOr)
            }
            kind => matches!(kind, ExprKind::Unary(UnaryOperator::Not, _)),
        }
    }

    /// Whether `expression` is written as a test, or has the type `_Bool`.
    pub(crate) fn is_boolean(&self, expression: ExprId) -> bool {
        let written = self.written(expression);
        self.is_test(written) || self.bare_type(written) == Type::BOOL
    }
}
