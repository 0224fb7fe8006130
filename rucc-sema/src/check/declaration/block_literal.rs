//! clang's `^{ ... }`, which is checked as a function that has no name.

use rucc_ast::{
    Decl, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Signature, Span, StmtId, Type,
};

use super::declarator::{Declarator, Role};
use super::declare::Declarations;
use super::function::Head;
use super::specifiers::{Specifiers, Words};

impl Declarations<'_, '_> {
    /// Declares the function of a block, whose body is still to come.
    pub(crate) fn start_block_literal(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
    ) -> Head {
        let mut specifiers = *specifiers;
        let infers = specifiers.words.contains(Words::DEFAULT_INT);
        if infers {
            (specifiers.ty, specifiers.words) = (Type::VOID, specifiers.words - Words::DEFAULT_INT);
        }
        let derived = self.declarators().derive(&specifiers, declarator, Role::FunctionDefinition);
        let written =
            self.cx.types().signature(derived.ty).copied().unwrap_or(Signature::new(derived.ty));
        let parameters = written.parameter_declarations();
        let signature =
            written.with_prototype(written.parameters(), parameters, written.is_variadic());
        let ty = self.cx.types_mut().function(signature);
        let mut decl =
            Decl::new(DeclKind::Function { parameters, body: None }, None, ty, declarator.at);
        *decl.flags_mut() = DeclFlags::LOCAL | DeclFlags::DEFINITION;
        let function = self.cx.tree_mut().add_decl(decl);
        Head { function, result: (!infers).then_some(signature.result()) }
    }

    /// Puts the parameters of the block `function` in scope.
    pub(crate) fn start_block_body(&mut self, function: DeclId) {
        let DeclKind::Function { parameters, .. } = self.cx[function].kind() else { return };
        for index in 0..parameters.len() {
            self.take_parameter(self.cx[parameters][index]);
        }
    }

    pub(crate) fn finish_block_literal(
        &mut self,
        function: DeclId,
        (body, result): (StmtId, Type),
        span: Span,
    ) -> ExprId {
        let node = self.cx[function];
        let (DeclKind::Function { parameters, .. }, Some(&signature)) =
            (node.kind(), self.cx.types().signature(node.ty()))
        else {
            return self.nodes().invalid(span);
        };
        let ty = self.cx.types_mut().function(signature.with_result(result));
        self.cx[function].set_kind(DeclKind::Function { parameters, body: Some(body) });
        self.cx[function].set_type(ty);
        self.cx[function].set_span(span);
        match self.derived_types().block_pointer(ty, span.first()) {
            Type::INVALID => self.nodes().invalid(span),
            ty => self.nodes().node(ExprKind::Block(function), ty, span, span.first()),
        }
    }
}
