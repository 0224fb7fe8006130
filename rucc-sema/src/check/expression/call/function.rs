//! Calls.

use rucc_ast::{DeclFlags, DeclId, ExprId, ExprKind, Signature, Span, Type};
use rucc_lex::Location;

use super::room::Calls;
use crate::check::expression::node::Finding;
use crate::check::expression::passing::Purpose;
use crate::check::types::Class;

impl Calls<'_, '_> {
    /// `callee(arguments)`, up to the `)` at `end`. The arguments are values already. C23 6.5.3.3.
    pub(crate) fn call(
        &mut self,
        callee: ExprId,
        arguments: &mut [ExprId],
        end: Location,
    ) -> ExprId {
        let callee = self
            .values()
            .overloaded(callee)
            .map_or(callee, |it| self.references().resolve_call(callee, it, arguments));
        let (span, at) =
            (Span::new(self.cx[callee].span().first(), end), self.cx[callee].location());
        let function =
            if let ExprKind::Name(decl) = self.cx[callee].kind() { Some(decl) } else { None };
        let builtin = function.filter(|&decl| self.cx[decl].is_builtin());
        if let Some(special) = builtin.and_then(|decl| self.special(decl)) {
            return self.special_call(special, callee, arguments, span);
        }
        let pointer = self.operands().callee(callee);
        let ty = self.cx.type_of(pointer);
        let Some(&signature) =
            self.cx.types().pointee(ty).and_then(|it| self.cx.types().signature(it))
        else {
            say!(self.cx, NotCallable, callee, ty);
            function.into_iter().for_each(|decl| self.cx.note_declaration(decl));
            return self.nodes().invalid(span);
        };
        if !self.pass_arguments(signature, function, arguments, at) {
            return self.nodes().invalid(span);
        }
        if let Some(builtin) = builtin.filter(|_| !signature.has_prototype()) {
            self.check_against_builtin(builtin, arguments, at);
        }
        let result = signature.result().unqualified();
        if self.cx.class(result) != Class::Void
            && !self.cx.require_complete(result, "the result of this call", at)
        {
            return self.nodes().invalid(span);
        }
        let node = self.call_node(pointer, arguments, result, span);
        if function.is_some_and(|decl| self.cx[decl].flags().contains(DeclFlags::PURE)) {
            self.nodes().amend(node, Finding::PureCall);
        }
        if let Some(folded) = builtin.and_then(|it| self.fold_query(node, it, arguments)) {
            return folded;
        }
        match builtin {
            Some(builtin)
                if arguments.iter().all(|&argument| self.values().is_constant(argument)) =>
            {
                self.fold_call(node, builtin, arguments)
            }
            _ => node,
        }
    }

    pub(super) fn call_node(
        &mut self,
        pointer: ExprId,
        arguments: &[ExprId],
        result: Type,
        span: Span,
    ) -> ExprId {
        let arguments = self.cx.tree_mut().add_exprs(arguments.iter().copied());
        let at = self.cx[pointer].location();
        self.nodes().node(ExprKind::Call { callee: pointer, arguments }, result, span, at)
    }

    /// Converts each argument. Returns whether there is the right number, and none is invalid. C23 6.5.3.3.
    fn pass_arguments(
        &mut self,
        signature: Signature,
        function: Option<DeclId>,
        arguments: &mut [ExprId],
        at: Location,
    ) -> bool {
        let wanted = signature.parameters().len();
        let (faults, mut is_valid) = (self.cx.reporter().faults(), true);
        for (index, argument) in arguments.iter_mut().enumerate() {
            if index == wanted && signature.has_prototype() && !signature.is_variadic() {
                break;
            }
            let (value, at) =
                (self.operands().usable_value(*argument), self.cx[*argument].location());
            *argument = match self.cx[signature.parameters()].get(index).copied() {
                Some(ty) if !self.cx.require_complete(ty, "this argument's parameter", value) => {
                    self.nodes().spoiled(value)
                }
                Some(ty) => {
                    self.passing().pass(value, ty, Purpose::Argument(index + 1, function), at)
                }
                None => {
                    let promoted = self.cx.types().promoted_argument(self.cx.type_of(value));
                    self.operands().convert(value, promoted, true)
                }
            };
            is_valid &= self.cx.type_of(*argument) != Type::INVALID;
        }
        let is_too_many =
            arguments.len() > wanted && signature.has_prototype() && !signature.is_variadic();
        if arguments.len() < wanted || is_too_many {
            let name = function.and_then(|decl| self.cx[decl].name());
            let least = if signature.is_variadic() { "at least " } else { "" };
            say!(
                self.cx,
                ArgumentCount,
                at,
                name,
                least,
                wanted,
                if wanted == 1 { "" } else { "s" },
                arguments.len()
            );
            is_valid = false;
        }
        if let Some(function) = function.filter(|_| self.cx.reporter().faults() > faults) {
            self.cx.note_declaration(function);
        }
        is_valid
    }

    /// A library function that was declared without a prototype is still known to gcc.
    fn check_against_builtin(&mut self, builtin: DeclId, arguments: &[ExprId], at: Location) {
        let first = self.cx.tree().first_declaration(builtin);
        let Some(&signature) =
            self.cx.types().signature(self.cx[first].ty()).filter(|it| it.has_prototype())
        else {
            return;
        };
        let wanted = self.cx[signature.parameters()].to_vec();
        if arguments.len() < wanted.len()
            || arguments.len() > wanted.len() && !signature.is_variadic()
        {
            say!(self.cx, BuiltinCount, at, builtin, wanted.len());
        }
        for (index, (&argument, ty)) in arguments.iter().zip(wanted).enumerate() {
            let (from, at) = (self.cx.type_of(argument), self.cx[argument].location());
            let purpose = Purpose::Argument(index + 1, Some(builtin));
            let classes = [self.cx.class(from), self.cx.class(ty)];
            if classes.iter().all(|class| matches!(class, Class::Integer | Class::Pointer))
                && classes.contains(&Class::Pointer)
            {
                if ![from, ty]
                    .iter()
                    .any(|&it| matches!(self.cx.types().kind(it), rucc_ast::TypeKind::Enum(_)))
                {
                    self.passing().pass(argument, ty, purpose, at);
                }
            } else if classes[0] != classes[1]
                || self.cx.size_of(from) != self.cx.size_of(self.cx.types().promoted_argument(ty))
            {
                say!(self.cx, BuiltinArgument, argument, purpose, from, ty);
            }
        }
    }

    /// `__builtin_va_arg`.
    pub(crate) fn va_arg(
        &mut self,
        list: ExprId,
        ty: Type,
        span: Span,
        type_at: Location,
    ) -> ExprId {
        let list = if self.cx.class_of(list) == Class::Array {
            self.operands().value_of(list)
        } else {
            list
        };
        let given = self.cx.type_of(list);
        if !self.builtin_records().is_va_list(given) {
            say!(self.cx, NotVaList, (type_at, list), self.cx.type_of(list));
            return self.nodes().invalid(span);
        } else if !self.cx.require_complete(ty, "what 'va_arg' gives", type_at) {
            return self.nodes().invalid(span);
        }
        self.nodes().node(ExprKind::VaArg(list), ty.unqualified(), span, span.first())
    }
}
