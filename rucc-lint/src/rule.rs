//! What a warning is made of: the options that turn it on, and a function for one kind of node.

use rucc_ast::{BinaryOperator, DeclId, ExprId, StmtId, Type, UnaryOperator};
use rucc_lex::{Location, Warning};

pub(crate) use crate::view::Function;
use crate::view::View;

/// A check that is run while any of its warnings is on. One that has none is always run.
#[derive(Debug)]
pub(crate) struct Rule(pub(crate) &'static [Warning], pub(crate) Hook);

/// `left operator right`, with the operands as they have been converted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Binary {
    pub(crate) node: ExprId,
    pub(crate) operator: BinaryOperator,
    pub(crate) left: ExprId,
    pub(crate) right: ExprId,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Call<'a> {
    pub(crate) node: ExprId,
    pub(crate) callee: ExprId,
    /// The function, unless it is called through a pointer.
    pub(crate) function: Option<DeclId>,
    pub(crate) arguments: &'a [ExprId],
}

/// What an unwritten conversion is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// It gives an operand the type of the other, which comes with the operator unless that is `?:`.
    Balance(Option<(BinaryOperator, ExprId)>),
    /// An assignment, an initializer, a result or a parameter.
    Store,
    /// An argument that no prototype speaks of.
    Promotion,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Converted {
    /// The value before any promotion.
    pub(crate) value: ExprId,
    pub(crate) to: Type,
    pub(crate) occasion: Occasion,
    /// Where gcc speaks of it.
    pub(crate) at: Location,
}

macro_rules! hooks {
    ($($(#[$doc:meta])* $variant:ident $field:ident($($argument:ty),*);)*) => {
        /// The nodes that a rule looks at.
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Hook {
            $($(#[$doc])* $variant(fn(&View<'_> $(, $argument)*)),)*
        }

        /// The functions of some rules, by what they look at.
        #[derive(Debug, Default)]
        pub(crate) struct Hooks {
            $(pub(crate) $field: Vec<fn(&View<'_> $(, $argument)*)>,)*
        }

        impl Hooks {
            pub(crate) fn add(&mut self, hook: Hook) {
                match hook {
                    $(Hook::$variant(check) => self.$field.push(check),)*
                }
            }
        }
    };
}

hooks! {
    /// One of the six comparisons.
    Comparison comparison(Binary);
    /// Any other binary operator.
    Binary binary(Binary);
    /// The node, its operator and its operand.
    Unary unary(ExprId, UnaryOperator, ExprId);
    /// An arithmetic value that takes another type without a cast.
    Conversion conversion(Converted);
    /// A cast and its operand.
    Cast cast(ExprId, ExprId);
    /// A cast of a pointer that is followed at once, as in `*(int *)p`.
    Pun pun(ExprId);
    Call call(Call<'_>);
    /// `=`, or a compound assignment.
    Assignment assignment(ExprId);
    /// `?:`.
    Conditional conditional(ExprId);
    /// A value that is compared with zero: by a statement, a logical operator, `?:` or a conversion to `_Bool`.
    Condition condition(ExprId);
    /// An expression that is part of no other: that of a statement, or the initializer of a variable.
    FullExpression full_expression(ExprId);
    /// An expression that is a statement, or is before a comma. Its value is not used, unless a `({ ... })` gives it.
    Dropped dropped(ExprId);
    Statement statement(StmtId);
    /// The body of a `switch`.
    Switch switch(StmtId);
    Declaration declaration(DeclId);
    /// A definition, nested ones too.
    Function function(Function<'_>);
    /// The end of a declaration outside functions, after all its nodes.
    End end();
    /// The end of a unit. Only its declarations are left.
    Unit unit();
}
