//! Statements.

use rucc_lex::Symbol;

use super::attribute::Attribute;
use crate::id::{AsmId, DeclId, ExprId, List, Span, StmtId, StringId};

/// A statement, a label or a declaration in a block.
#[derive(Clone, Copy, Debug)]
pub struct Stmt {
    kind: StmtKind,
    span: Span,
}

const _: () = assert!(size_of::<Stmt>() == 28);

/// What a statement does. A condition is a scalar, which is compared with zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StmtKind {
    /// A lone `;`, with attributes such as `fallthrough`.
    Empty(List<Attribute>),
    /// An expression and a `;`.
    Expression(ExprId),
    /// One declarator, tag, assertion or pragma.
    Declaration(DeclId),
    /// `{ ... }`. A branch or a loop's body that has labels or declares a tag is a block too.
    Block(List<StmtId>),
    /// `if`.
    If {
        /// What decides.
        condition: ExprId,
        /// What is run if it is not zero.
        then: StmtId,
        /// The statement after `else`.
        otherwise: Option<StmtId>,
    },
    /// `while`, with its condition and its body.
    While(ExprId, StmtId),
    /// `do`, with its body and its condition.
    DoWhile(StmtId, ExprId),
    /// `for`.
    For {
        /// The first clause: an expression, a declaration, or a block of declarations that are in scope
        /// for the whole loop.
        start: Option<StmtId>,
        /// The second clause.
        condition: Option<ExprId>,
        /// The third clause.
        step: Option<ExprId>,
        /// What is repeated.
        body: StmtId,
    },
    /// `switch`, with its promoted operand and its body.
    Switch(ExprId, StmtId),
    /// `case`, with its value in the type of the `switch`, and the end of GNU's range.
    Case(ExprId, Option<ExprId>),
    /// `default:`.
    Default,
    /// A named label.
    Label(DeclId),
    /// `goto` a label.
    Goto(DeclId),
    /// GNU's `goto *`.
    ComputedGoto(ExprId),
    /// `continue`.
    Continue,
    /// `break`.
    Break,
    /// `return`, with its value converted to the function's result.
    Return(Option<ExprId>),
    /// `asm`.
    Asm(AsmId),
    /// Microsoft's `__try`.
    Try {
        /// The block that is guarded.
        body: StmtId,
        /// The operand of `__except`. There is none for `__finally`.
        filter: Option<ExprId>,
        /// The block of either.
        handler: StmtId,
    },
    /// Microsoft's `__leave`.
    Leave,
}

impl Stmt {
    #[doc(hidden)]
    #[inline]
    pub fn new(kind: StmtKind, span: Span) -> Self {
        Self { kind, span }
    }

    /// What it does.
    #[inline]
    pub fn kind(&self) -> StmtKind {
        self.kind
    }

    /// Its tokens.
    #[inline]
    pub fn span(&self) -> Span {
        self.span
    }
}

/// An `asm` statement.
#[derive(Clone, Debug)]
pub struct Asm {
    template: StringId,
    is_volatile: bool,
    is_inline: bool,
    is_extended: bool,
    outputs: Vec<AsmOperand>,
    inputs: Vec<AsmOperand>,
    clobbers: Vec<StringId>,
    labels: Vec<DeclId>,
}

/// `[name] "constraint" (expression)`.
#[derive(Clone, Copy, Debug)]
pub struct AsmOperand {
    name: Option<Symbol>,
    constraint: StringId,
    expression: ExprId,
}

impl Asm {
    #[doc(hidden)]
    pub fn new(
        template: StringId,
        [is_volatile, is_inline, is_extended]: [bool; 3],
        [outputs, inputs]: [Vec<AsmOperand>; 2],
        clobbers: Vec<StringId>,
        labels: Vec<DeclId>,
    ) -> Self {
        Self { template, is_volatile, is_inline, is_extended, outputs, inputs, clobbers, labels }
    }

    /// The instructions.
    pub fn template(&self) -> StringId {
        self.template
    }

    /// Whether it is written with `volatile`.
    pub fn is_volatile(&self) -> bool {
        self.is_volatile
    }

    /// Whether it is written with `inline`.
    pub fn is_inline(&self) -> bool {
        self.is_inline
    }

    /// Whether it has a colon, so that `%` in the template is special.
    pub fn is_extended(&self) -> bool {
        self.is_extended
    }

    /// The lvalues that it writes.
    pub fn outputs(&self) -> &[AsmOperand] {
        &self.outputs
    }

    /// What it reads. An operand that must be in memory is an lvalue.
    pub fn inputs(&self) -> &[AsmOperand] {
        &self.inputs
    }

    /// What else it changes.
    pub fn clobbers(&self) -> &[StringId] {
        &self.clobbers
    }

    /// The labels of an `asm goto`.
    pub fn labels(&self) -> &[DeclId] {
        &self.labels
    }
}

impl AsmOperand {
    #[doc(hidden)]
    pub fn new(name: Option<Symbol>, constraint: StringId, expression: ExprId) -> Self {
        Self { name, constraint, expression }
    }

    /// The name by which the template knows it.
    pub fn name(&self) -> Option<Symbol> {
        self.name
    }

    /// Where it may be put.
    pub fn constraint(&self) -> StringId {
        self.constraint
    }

    /// The operand itself.
    pub fn expression(&self) -> ExprId {
        self.expression
    }
}
