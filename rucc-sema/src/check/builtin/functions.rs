//! Declares the built-in functions, and folds calls of them.

use rucc_ast::{
    Decl, DeclFlags, DeclId, DeclKind, ExprFlags, ExprId, ExtendedType, Linkage, Qualifiers,
    Signature, StorageClass, Type,
};
use rucc_compiler::Behaviour;
use rucc_compiler::{
    BuiltinBase, BuiltinFunction, BuiltinType, builtin_function, has_builtin, has_constexpr_builtin,
};
use rucc_lex::{Location, Symbol};

use super::special::Special;
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::{Call, Folded};

impl Checker<'_> {
    /// The built-in function `name`, which has not been declared yet. Only a name of the library's stays
    /// out of scope.
    pub(in crate::check) fn builtin(&mut self, name: Symbol, at: Location) -> Option<DeclId> {
        if let Some(known) = self.scopes.linked(name) {
            return self.tree[known].is_builtin().then_some(known);
        }
        let (spelling, flags) = (self.unit.spelling(name), &self.flags);
        let function = builtin_function(spelling, self.target(), self.conduct.dialect(), flags);
        if function.is_none() && !spelling.starts_with(b"__builtin_") {
            return None;
        }
        let (has_derived, word) = (self.does(Behaviour::DerivedBuiltins), self.spelling(name));
        let lacks_type = |it: BuiltinFunction| {
            !it.has_prototype() && it.result(self.target()).base == BuiltinBase::Void
        };
        let mut special = match has_derived {
            true => Special::with_derived(word, function.is_none_or(lacks_type)),
            false => Special::named(word),
        };
        let exists = function.is_some()
            || if has_derived { Special::is_left_out(word) } else { Special::is_untyped(word) }
            || special.is_some()
                && has_builtin(spelling, self.target(), self.conduct.dialect(), flags) != 0;
        exists.then_some(())?;
        let place = self.place_signature(name).inspect(|_| special = None);
        let ty = place.or_else(|| function.map(|function| self.builtin_signature(function)));
        if ty == Some(Type::INVALID) {
            special = Some(Special::Unsupported);
        }
        let ty = ty
            .filter(|&ty| ty != Type::INVALID)
            .unwrap_or_else(|| self.tree.types_mut().function(Signature::new(Type::INT)));
        let mut decl = Decl::new(
            DeclKind::Function { parameters: Default::default(), body: None },
            Some(name),
            ty,
            at,
        );
        *decl.flags_mut() = DeclFlags::BUILTIN | DeclFlags::IMPLICIT;
        decl.set_storage(StorageClass::Extern, Linkage::External);
        let decl = self.tree.add_decl(decl);
        self.scopes.link(name, decl);
        self.known.specials.extend(special.map(|special| (decl, special)));
        match function.filter(BuiltinFunction::is_library_name) {
            Some(function)
                if function
                    .parameters(self.target())
                    .iter()
                    .any(|it| matches!(it.base, BuiltinBase::LibraryRecord)) =>
            {
                self.known.loosely_typed.insert(decl);
            }
            None if self.scopes.get(name).is_none() => {
                self.scopes.bind_outermost(name, decl, false)
            }
            _ => {}
        }
        Some(decl)
    }

    /// Refuses the address of a built-in function that no library has.
    pub(in crate::check) fn check_addressable(&mut self, function: ExprId) {
        let rucc_ast::ExprKind::Name(decl) = self.tree[function].kind() else { return };
        let name = self.tree[decl]
            .name()
            .filter(|_| self.tree[decl].is_builtin() && self.tree[decl].is_implicit());
        let Some(stem) = name.and_then(|it| self.unit.spelling(it).strip_prefix(b"__builtin_"))
        else {
            return;
        };
        let mut permissive = *self.conduct.dialect();
        permissive.gnu = true;
        if !self.does(Behaviour::BuiltinsHaveLibraryAddress)
            || has_builtin(stem, self.target(), &permissive, &Default::default()) == 0
        {
            say!(self, BuiltinNotCalled, function, decl);
        }
    }

    /// The type of `__builtin_LINE` or one of its kin, which are keywords to clang.
    fn place_signature(&mut self, name: Symbol) -> Option<Type> {
        let stem = self.spelling(name).strip_prefix("__builtin_");
        let result = match stem.filter(|_| self.does(Behaviour::PlaceBuiltinsAreKeywords))? {
            "LINE" | "COLUMN" => rucc_target::IntRank::Int.unsigned().into(),
            "FILE" | "FILE_NAME" | "FUNCTION" | "FUNCSIG" => {
                self.tree.types_mut().pointer_to(Type::CHAR.qualified(Qualifiers::CONST))
            }
            _ => return None,
        };
        let signature =
            Signature::new(result).with_prototype(Default::default(), Default::default(), false);
        Some(self.tree.types_mut().function(signature))
    }

    fn builtin_signature(&mut self, function: BuiltinFunction) -> Type {
        if let Some(&known) = self.known.signatures.get(&function.signature_id()) {
            return known;
        }
        let result = self.builtin_type(function.result(self.target()));
        let parameters: Vec<_> = function
            .parameters(self.target())
            .into_iter()
            .map(|it| self.builtin_type(it))
            .collect();
        if result == Type::INVALID || parameters.contains(&Type::INVALID) {
            return Type::INVALID;
        }
        let types = self.tree.types_mut();
        let mut signature = Signature::new(result);
        if function.has_prototype() {
            signature = signature.with_prototype(
                types.add_list(parameters),
                Default::default(),
                function.is_variadic(),
            );
        }
        *self.known.signatures.entry(function.signature_id()).or_insert(types.function(signature))
    }

    pub(super) fn builtin_type(&mut self, described: BuiltinType) -> Type {
        let mut ty = match described.base {
            BuiltinBase::Void | BuiltinBase::LibraryRecord => Type::VOID,
            BuiltinBase::Integer(integer) => self.tree.types_mut().integer(integer),
            BuiltinBase::Float(float) if self.target().float_layout(float).is_none() => {
                return Type::INVALID;
            }
            BuiltinBase::Float(float) => float.into(),
            BuiltinBase::Complex(float) => self.tree.types_mut().complex(float.into()),
            BuiltinBase::Decimal(32) => self.tree.types_mut().extended(ExtendedType::Decimal32),
            BuiltinBase::Decimal(64) => self.tree.types_mut().extended(ExtendedType::Decimal64),
            BuiltinBase::Decimal(_) => self.tree.types_mut().extended(ExtendedType::Decimal128),
            BuiltinBase::VaList | BuiltinBase::VaListReference => {
                let list = self.va_list();
                self.types()
                    .element(list)
                    .map_or(list, |element| self.tree.types_mut().pointer_to(element))
            }
            BuiltinBase::Function => self.tree.types_mut().function(Signature::new(Type::VOID)),
            BuiltinBase::Named(name) => {
                let name = self.unit.intern(name.as_bytes());
                if self.is_typedef_name(name) { self.typedef_type(name) } else { Type::INVALID }
            }
            BuiltinBase::Unknown => return Type::INVALID,
        };
        if described.lanes > 0 {
            ty = self.tree.types_mut().vector_of(ty, described.lanes);
        }
        let only_if = |holds, qualifier| if holds { qualifier } else { Qualifiers::empty() };
        ty = ty.qualified(
            only_if(described.is_const, Qualifiers::CONST)
                | only_if(described.is_volatile, Qualifiers::VOLATILE),
        );
        for level in 0..described.pointers {
            let inner = only_if(described.is_inner_pointer_const, Qualifiers::CONST)
                | only_if(described.is_inner_pointer_volatile, Qualifiers::VOLATILE);
            ty = self.tree.types_mut().pointer_to(ty).qualified(only_if(level == 0, inner));
        }
        ty.unqualified()
    }

    pub(in crate::check) fn special(&self, builtin: DeclId) -> Option<Special> {
        self.known.specials.get(&self.tree.first_declaration(builtin)).copied()
    }

    /// Whether `expression` is a call of `__builtin_constant_p`.
    pub(in crate::check) fn asks_if_constant(&self, expression: ExprId) -> bool {
        let rucc_ast::ExprKind::Call { callee, .. } = self.tree[expression].kind() else {
            return false;
        };
        self.tree
            .function_named(callee)
            .is_some_and(|function| self.special(function) == Some(Special::ConstantP))
    }

    /// Whether a declaration with the type `ty` is near enough to that of `builtin` to be the same function.
    pub(in crate::check) fn matches_builtin(&self, builtin: DeclId, ty: Type) -> bool {
        let [Some(known), Some(new)] =
            [self.tree[builtin].ty(), ty].map(|ty| self.types().signature(ty))
        else {
            return false;
        };
        let is_loose = self.known.loosely_typed.contains(&builtin);
        let is_close = |a: Type, b: Type| match (self.types().pointee(a), self.types().pointee(b)) {
            (Some(a), Some(b)) => {
                let is_record = is_loose && self.class(a) == Class::Void;
                is_record
                    || self.are_compatible(a.unqualified(), b.unqualified())
                    || [a, b].iter().all(|&it| self.class(it) == Class::Function)
            }
            _ => self.class(a) == self.class(b) && self.size_of(a) == self.size_of(b),
        };
        let [wanted, given] = [known, new].map(|it| &self.tree[it.parameters()]);
        let has_same_mode = self.class(known.result()) == self.class(new.result())
            && self.size_of(known.result()) == self.size_of(new.result());
        has_same_mode
            && (is_close(known.result(), new.result())
                || self.class(new.result()) == Class::Pointer && !new.has_prototype())
            && (!known.has_prototype()
                || !new.has_prototype() && !known.is_variadic()
                || wanted.len() == given.len()
                    && known.is_variadic() == new.is_variadic()
                    && wanted.iter().zip(given).all(|(&a, &b)| is_close(a, b)))
    }

    /// Folds the call `node`, whose arguments are constants.
    pub(in crate::check) fn fold_call(
        &mut self,
        node: ExprId,
        builtin: DeclId,
        arguments: &[ExprId],
    ) -> ExprId {
        let Some(name) = self.tree[builtin].name() else { return node };
        let (spelling, result) = (self.spelling(name), self.type_of(node));
        let stem = spelling.strip_prefix("__builtin_");
        let values: Option<Vec<_>> =
            arguments.iter().map(|&argument| self.tree.value(argument)).collect();
        let is_run = || {
            self.does(Behaviour::FoldsConstexprBuiltins)
                && has_constexpr_builtin(
                    spelling.as_bytes(),
                    self.target(),
                    self.conduct.dialect(),
                    &self.flags,
                ) == 0
        };
        let folded = match (stem.unwrap_or(spelling), values.as_deref()) {
            ("expect" | "expect_with_probability", Some([value, ..])) => {
                Folded::Value(value.clone())
            }
            (
                "__atomic_always_lock_free" | "__atomic_is_lock_free",
                Some([rucc_ast::Value::Integer(size), _]),
            ) => {
                let is_sure = size.to_u128().is_some_and(|size| {
                    size.is_power_of_two() && size <= self.target().pointer.size.into()
                });
                let is_never = spelling.contains("always")
                    && size.to_u128().is_some_and(|size| !size.is_power_of_two() || size > 16);
                if is_sure || is_never {
                    self.folder().integer(result, is_sure.into()).into()
                } else {
                    Folded::Uncomputed
                }
            }
            ("LINE", _) => {
                let sources = self.unit.sources();
                self.folder()
                    .integer(
                        result,
                        sources.place(sources.use_location(self.tree[node].location())).line.into(),
                    )
                    .into()
            }
            ("FILE" | "FUNCTION" | "object_size" | "dynamic_object_size", _) => Folded::Uncomputed,
            ("COLUMN" | "FILE_NAME" | "FUNCSIG" | "__CFStringMakeConstantString", _) => {
                Folded::Uncomputed
            }
            _ if is_run() => Folded::Nothing,
            (name, Some(arguments)) => match self.folder().call(Call { name, arguments, result }) {
                Folded::Nothing
                    if stem.is_some() && self.does(Behaviour::FoldsConstexprBuiltins) =>
                {
                    Folded::Uncomputed
                }
                folded => folded,
            },
            (_, None) if self.class(result).is_arithmetic() => Folded::Uncomputed,
            (_, None) => Folded::Nothing,
        };
        if matches!(folded, Folded::Nothing) {
            return node;
        }
        // A call by a reserved name is an integer constant expression to gcc.
        let added = if stem.is_some() {
            ExprFlags::INTEGER_CONSTANT | ExprFlags::INTEGER_OPERANDS
        } else {
            ExprFlags::BEYOND_ISO
        };
        self.drop_side_effects(node, arguments);
        *self.tree[node].flags_mut() |= added;
        self.settle(node, folded)
    }
}
