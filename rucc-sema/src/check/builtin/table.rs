//! What is known of the built-ins that have been met.

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, Type};
use rucc_compiler::{BuiltinFunction, SpecialBuiltin};

#[derive(Default)]
pub(in crate::check) struct Builtins {
    signatures: HashMap<u32, Type>,
    specials: HashMap<DeclId, SpecialBuiltin>,
    /// The functions that take a `FILE *` or its like, which gcc holds as `void *`.
    loosely_typed: HashSet<DeclId>,
    pub(super) va_list: Option<Type>,
    has_vector_tuples: bool,
}

impl Builtins {
    /// The type of `function`, if one with the same type has been declared.
    pub(in crate::check) fn signature(&self, function: BuiltinFunction) -> Option<Type> {
        self.signatures.get(&function.signature_id()).copied()
    }

    pub(in crate::check) fn add_signature(&mut self, function: BuiltinFunction, ty: Type) -> Type {
        *self.signatures.entry(function.signature_id()).or_insert(ty)
    }

    /// The rule of the function whose first declaration this is, if its type depends on its arguments.
    pub(in crate::check) fn special(&self, first: DeclId) -> Option<SpecialBuiltin> {
        self.specials.get(&first).copied()
    }

    pub(in crate::check) fn add_special(&mut self, first: DeclId, special: Option<SpecialBuiltin>) {
        self.specials.extend(special.map(|special| (first, special)));
    }

    pub(in crate::check) fn is_loosely_typed(&self, function: DeclId) -> bool {
        self.loosely_typed.contains(&function)
    }

    pub(in crate::check) fn add_loosely_typed(&mut self, function: DeclId) {
        self.loosely_typed.insert(function);
    }

    /// Whether a pragma has declared `int8x16x2_t` and its like.
    #[inline]
    pub(in crate::check) fn has_vector_tuples(&self) -> bool {
        self.has_vector_tuples
    }

    pub(in crate::check) fn declare_vector_tuples(&mut self) {
        self.has_vector_tuples = true;
    }
}
