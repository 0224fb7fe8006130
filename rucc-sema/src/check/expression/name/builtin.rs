//! Declares each built-in function when it is first met.

use rucc_ast::{
    Decl, DeclFlags, DeclId, DeclKind, ExtendedType, Linkage, Qualifiers, Signature, StorageClass,
    Type,
};
use rucc_compiler::{
    Behaviour, BuiltinBase, BuiltinFunction, BuiltinType, SpecialBuiltin, builtin_function,
    builtin_never_returns, has_builtin,
};
use rucc_lex::{Location, Symbol};

use super::room::Names;

impl Names<'_, '_> {
    /// The built-in function `name`, which has not been declared yet. Only a name of the library's stays
    /// out of scope.
    pub(in crate::check) fn builtin(&mut self, name: Symbol, at: Location) -> Option<DeclId> {
        if let Some(known) = self.scopes.linked(name) {
            return self.cx[known].is_builtin().then_some(known);
        }
        let (spelling, flags) = (self.cx.unit().spelling(name), self.cx.flags());
        let function =
            builtin_function(spelling, self.cx.target(), self.cx.conduct().dialect(), flags);
        if function.is_none() && !spelling.starts_with(b"__builtin_") {
            return None;
        }
        let (has_derived, word) =
            (self.cx.does(Behaviour::DerivedBuiltins), self.cx.spelling(name));
        let lacks_type = |it: BuiltinFunction| {
            !it.has_prototype() && it.result(self.cx.target()).base == BuiltinBase::Void
        };
        let mut special = match has_derived {
            true => SpecialBuiltin::with_derived(word, function.is_none_or(lacks_type)),
            false => SpecialBuiltin::named(word),
        };
        let exists = function.is_some()
            || if has_derived {
                SpecialBuiltin::is_left_out(word)
            } else {
                SpecialBuiltin::is_untyped(word)
            }
            || special.is_some()
                && has_builtin(spelling, self.cx.target(), self.cx.conduct().dialect(), flags) != 0;
        exists.then_some(())?;
        let place = self.place_signature(name).inspect(|_| special = None);
        let ty = place.or_else(|| function.map(|function| self.builtin_signature(function)));
        if ty == Some(Type::INVALID) {
            special = Some(SpecialBuiltin::Unsupported);
        }
        let ty = ty
            .filter(|&ty| ty != Type::INVALID)
            .unwrap_or_else(|| self.cx.types_mut().function(Signature::new(Type::INT)));
        let mut decl = Decl::new(
            DeclKind::Function { parameters: Default::default(), body: None },
            Some(name),
            ty,
            at,
        );
        *decl.flags_mut() = DeclFlags::BUILTIN | DeclFlags::IMPLICIT;
        decl.flags_mut()
            .set(DeclFlags::NEVER_RETURNS, builtin_never_returns(self.cx.spelling(name)));
        decl.set_storage(StorageClass::Extern, Linkage::External);
        let decl = self.cx.tree_mut().add_decl(decl);
        self.scopes.link(name, decl);
        self.builtins.add_special(decl, special);
        match function.filter(BuiltinFunction::is_library_name) {
            Some(function)
                if function
                    .parameters(self.cx.target())
                    .iter()
                    .any(|it| matches!(it.base, BuiltinBase::LibraryRecord)) =>
            {
                self.builtins.add_loosely_typed(decl);
            }
            None if self.scopes.get(name).is_none() => {
                self.scopes.bind_outermost(name, decl, false)
            }
            _ => {}
        }
        Some(decl)
    }

    /// The type of `__builtin_LINE` or one of its kin, which are keywords to clang.
    fn place_signature(&mut self, name: Symbol) -> Option<Type> {
        let stem = self.cx.spelling(name).strip_prefix("__builtin_");
        let result = match stem.filter(|_| self.cx.does(Behaviour::PlaceBuiltinsAreKeywords))? {
            "LINE" | "COLUMN" => rucc_target::IntRank::Int.unsigned().into(),
            "FILE" | "FILE_NAME" | "FUNCTION" | "FUNCSIG" => {
                self.cx.types_mut().pointer_to(Type::CHAR.qualified(Qualifiers::CONST))
            }
            _ => return None,
        };
        let signature =
            Signature::new(result).with_prototype(Default::default(), Default::default(), false);
        Some(self.cx.types_mut().function(signature))
    }

    fn builtin_signature(&mut self, function: BuiltinFunction) -> Type {
        if let Some(known) = self.builtins.signature(function) {
            return known;
        }
        let result = self.builtin_type(function.result(self.cx.target()));
        let parameters: Vec<_> = function
            .parameters(self.cx.target())
            .into_iter()
            .map(|it| self.builtin_type(it))
            .collect();
        if result == Type::INVALID || parameters.contains(&Type::INVALID) {
            return Type::INVALID;
        }
        let types = self.cx.types_mut();
        let mut signature = Signature::new(result);
        if function.has_prototype() {
            signature = signature.with_prototype(
                types.add_list(parameters),
                Default::default(),
                function.is_variadic(),
            );
        }
        self.builtins.add_signature(function, types.function(signature))
    }

    pub(super) fn builtin_type(&mut self, described: BuiltinType) -> Type {
        let mut ty = match described.base {
            BuiltinBase::Void | BuiltinBase::LibraryRecord => Type::VOID,
            BuiltinBase::Integer(integer) => self.cx.types_mut().integer(integer),
            BuiltinBase::Float(float) if self.cx.target().float_layout(float).is_none() => {
                return Type::INVALID;
            }
            BuiltinBase::Float(float) => float.into(),
            BuiltinBase::Complex(float) => self.cx.types_mut().complex(float.into()),
            BuiltinBase::Decimal(32) => self.cx.types_mut().extended(ExtendedType::Decimal32),
            BuiltinBase::Decimal(64) => self.cx.types_mut().extended(ExtendedType::Decimal64),
            BuiltinBase::Decimal(_) => self.cx.types_mut().extended(ExtendedType::Decimal128),
            BuiltinBase::VaList | BuiltinBase::VaListReference => {
                let list = self.builtin_records().va_list();
                self.cx
                    .types()
                    .element(list)
                    .map_or(list, |element| self.cx.types_mut().pointer_to(element))
            }
            BuiltinBase::Function => self.cx.types_mut().function(Signature::new(Type::VOID)),
            BuiltinBase::Named(name) => self.unwritten_type(name).unwrap_or(Type::INVALID),
            BuiltinBase::Unknown => return Type::INVALID,
        };
        if described.lanes > 0 {
            ty = self.cx.types_mut().vector_of(ty, described.lanes);
        }
        let only_if = |holds, qualifier| if holds { qualifier } else { Qualifiers::empty() };
        ty = ty.qualified(
            only_if(described.is_const, Qualifiers::CONST)
                | only_if(described.is_volatile, Qualifiers::VOLATILE),
        );
        for level in 0..described.pointers {
            let inner = only_if(described.is_inner_pointer_const, Qualifiers::CONST)
                | only_if(described.is_inner_pointer_volatile, Qualifiers::VOLATILE);
            ty = self.cx.types_mut().pointer_to(ty).qualified(only_if(level == 0, inner));
        }
        ty.unqualified()
    }
}
