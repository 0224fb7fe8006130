//! Calls.

use rucc_ast::{DeclFlags, DeclId, ExprFlags, ExprId, ExprKind, Signature, Span, Type};
use rucc_lex::Location;

use super::passing::Purpose;
use crate::check::checker::Checker;
use crate::check::types::Class;

impl Checker<'_> {
    /// `callee(arguments)`, up to the `)` at `end`. The arguments are values already.
    pub(crate) fn call(
        &mut self,
        callee: ExprId,
        arguments: &mut [ExprId],
        end: Location,
    ) -> ExprId {
        let callee =
            self.overloaded(callee).map_or(callee, |it| self.resolve_call(callee, it, arguments));
        let (span, at) =
            (Span::new(self.tree[callee].span().first(), end), self.tree[callee].location());
        let function =
            if let ExprKind::Name(decl) = self.tree[callee].kind() { Some(decl) } else { None };
        let builtin = function.filter(|&decl| self.tree[decl].is_builtin());
        if let Some(special) = builtin.and_then(|decl| self.special(decl)) {
            return self.special_call(special, callee, arguments, span);
        }
        let pointer = self.callee(callee);
        let ty = self.type_of(pointer);
        let Some(&signature) = self.types().pointee(ty).and_then(|it| self.types().signature(it))
        else {
            say!(self, NotCallable, callee, ty);
            function.into_iter().for_each(|decl| self.note_declaration(decl));
            return self.invalid(span);
        };
        if !self.pass_arguments(signature, function, arguments, at) {
            return self.invalid(span);
        }
        if let Some(builtin) = builtin.filter(|_| !signature.has_prototype()) {
            self.check_against_builtin(builtin, arguments, at);
        }
        let result = signature.result().unqualified();
        if self.class(result) != Class::Void
            && !self.require_complete(result, "the result of this call", at)
        {
            return self.invalid(span);
        }
        let node = self.call_node(pointer, arguments, result, span);
        if function.is_some_and(|decl| self.tree[decl].flags().contains(DeclFlags::PURE)) {
            self.drop_side_effects(node, arguments);
        }
        match builtin {
            Some(builtin) if arguments.iter().all(|&argument| self.is_constant(argument)) => {
                self.fold_call(node, builtin, arguments)
            }
            _ => node,
        }
    }

    pub(in crate::check) fn call_node(
        &mut self,
        pointer: ExprId,
        arguments: &[ExprId],
        result: Type,
        span: Span,
    ) -> ExprId {
        let arguments = self.tree.add_exprs(arguments.iter().copied());
        self.node(
            ExprKind::Call { callee: pointer, arguments },
            result,
            span,
            self.tree[pointer].location(),
            ExprFlags::SIDE_EFFECTS,
        )
    }

    /// Leaves the call `node` with only the side effects of its arguments.
    pub(in crate::check) fn drop_side_effects(&mut self, node: ExprId, arguments: &[ExprId]) {
        let flags = arguments
            .iter()
            .fold(ExprFlags::empty(), |flags, &argument| flags | self.flags(argument));
        *self.tree[node].flags_mut() = flags & (ExprFlags::SIDE_EFFECTS | ExprFlags::FROM_OBJECT);
    }

    /// Converts each argument. Returns whether there is the right number, and none is invalid.
    pub(in crate::check) fn pass_arguments(
        &mut self,
        signature: Signature,
        function: Option<DeclId>,
        arguments: &mut [ExprId],
        at: Location,
    ) -> bool {
        let (wanted, name) =
            (signature.parameters().len(), function.and_then(|decl| self.tree[decl].name()));
        let (faults, mut is_valid) = (self.reporter.faults(), true);
        for (index, argument) in arguments.iter_mut().enumerate() {
            if index == wanted && signature.has_prototype() && !signature.is_variadic() {
                break;
            }
            let (value, at) = (self.usable_value(*argument), self.tree[*argument].location());
            *argument = match self.tree[signature.parameters()].get(index).copied() {
                Some(ty) if !self.require_complete(ty, "this argument's parameter", value) => {
                    self.spoiled(value)
                }
                Some(ty) => self.pass(value, ty, Purpose::Argument(index + 1, name), at),
                None => self.convert(value, self.promoted_argument(self.type_of(value)), true),
            };
            is_valid &= self.type_of(*argument) != Type::INVALID;
        }
        let is_too_many =
            arguments.len() > wanted && signature.has_prototype() && !signature.is_variadic();
        if arguments.len() < wanted || is_too_many {
            let least = if signature.is_variadic() { "at least " } else { "" };
            say!(
                self,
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
        if let Some(function) = function.filter(|_| self.reporter.faults() > faults) {
            self.note_declaration(function);
        }
        is_valid
    }

    /// A library function that was declared without a prototype is still known to gcc.
    fn check_against_builtin(&mut self, builtin: DeclId, arguments: &[ExprId], at: Location) {
        let first = self.tree.first_declaration(builtin);
        let Some(&signature) =
            self.types().signature(self.tree[first].ty()).filter(|it| it.has_prototype())
        else {
            return;
        };
        let wanted = self.tree[signature.parameters()].to_vec();
        if arguments.len() < wanted.len()
            || arguments.len() > wanted.len() && !signature.is_variadic()
        {
            say!(self, BuiltinCount, at, builtin, wanted.len());
        }
        for (index, (&argument, ty)) in arguments.iter().zip(wanted).enumerate() {
            let (from, at) = (self.type_of(argument), self.tree[argument].location());
            let purpose = Purpose::Argument(index + 1, self.tree[builtin].name());
            let classes = [self.class(from), self.class(ty)];
            if classes.iter().all(|class| matches!(class, Class::Integer | Class::Pointer))
                && classes.contains(&Class::Pointer)
            {
                if ![from, ty]
                    .iter()
                    .any(|&it| matches!(self.types().kind(it), rucc_ast::TypeKind::Enum(_)))
                {
                    self.pass(argument, ty, purpose, at);
                }
            } else if classes[0] != classes[1]
                || self.size_of(from) != self.size_of(self.promoted_argument(ty))
                    && !(self.is_constant(argument)
                        && classes[0] == Class::Integer
                        && self.size_of(from) < self.size_of(ty))
            {
                say!(self, BuiltinArgument, argument, purpose, from, ty);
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
        let list = if self.class_of(list) == Class::Array { self.value_of(list) } else { list };
        if !self.is_va_list(self.type_of(list)) {
            say!(self, NotVaList, (type_at, list), self.type_of(list));
            return self.invalid(span);
        } else if !self.require_complete(ty, "what 'va_arg' gives", type_at) {
            return self.invalid(span);
        }
        self.node(
            ExprKind::VaArg(list),
            ty.unqualified(),
            span,
            span.first(),
            ExprFlags::SIDE_EFFECTS,
        )
    }
}
