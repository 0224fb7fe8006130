//! clang's `^{ ... }`, which is checked as a function that has no name.

use rucc_ast::{
    Decl, DeclFlags, DeclId, DeclKind, ExprFlags, ExprId, ExprKind, Signature, Span, StmtId, Type,
    Variety,
};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::declarator::{Context, Declarator};
use super::specifiers::{Specifiers, Words};
use crate::check::body::Body;
use crate::check::checker::Checker;
use crate::check::scope::ScopeKind;
use crate::check::types::Class;

impl Checker<'_> {
    /// The type that `^` derives from `function`.
    pub(super) fn block_pointer(&mut self, function: Type, at: Location) -> Type {
        if !self.does(Behaviour::AllowsBlocks) {
            say!(self, NoBlocks, at);
            return Type::INVALID;
        } else if self.class(function) != Class::Function {
            say!(self, BadOperand, at, "^", function);
            return Type::INVALID;
        }
        let pointer = self.tree.types_mut().pointer_to(function);
        self.tree.types_mut().in_variety(pointer, Variety::Block)
    }

    /// Opens the body, with the parameters in scope.
    pub(crate) fn start_block_literal(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
    ) -> DeclId {
        let mut specifiers = *specifiers;
        let infers = specifiers.words.contains(Words::DEFAULT_INT);
        if infers {
            (specifiers.ty, specifiers.words) = (Type::VOID, specifiers.words - Words::DEFAULT_INT);
        }
        let derived = self.derive(&specifiers, declarator, Context::FunctionDefinition);
        let written =
            self.types().signature(derived.ty).copied().unwrap_or(Signature::new(derived.ty));
        let parameters = written.parameter_declarations();
        let signature =
            written.with_prototype(written.parameters(), parameters, written.is_variadic());
        let ty = self.tree.types_mut().function(signature);
        let mut decl =
            Decl::new(DeclKind::Function { parameters, body: None }, None, ty, declarator.at);
        *decl.flags_mut() = DeclFlags::LOCAL | DeclFlags::DEFINITION;
        let function = self.tree.add_decl(decl);
        let mut body = Body::new(function, signature.result());
        body.infers_result = infers;
        self.bodies.push(body);
        self.scopes.enter(ScopeKind::Block);
        for index in 0..parameters.len() {
            self.take_parameter(self.tree[parameters][index]);
        }
        function
    }

    pub(crate) fn finish_block_literal(
        &mut self,
        function: DeclId,
        body: StmtId,
        span: Span,
    ) -> ExprId {
        let (result, node) = (self.close_body(), self.tree[function]);
        let (DeclKind::Function { parameters, .. }, Some(&signature)) =
            (node.kind(), self.types().signature(node.ty()))
        else {
            return self.invalid(span);
        };
        let ty = self.tree.types_mut().function(signature.with_result(result));
        self.tree[function].set_kind(DeclKind::Function { parameters, body: Some(body) });
        self.tree[function].set_type(ty);
        self.tree[function].set_span(span);
        match self.block_pointer(ty, span.first()) {
            Type::INVALID => self.invalid(span),
            ty => {
                self.node(ExprKind::Block(function), ty, span, span.first(), ExprFlags::UNCOMPUTED)
            }
        }
    }
}
