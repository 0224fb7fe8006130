//! Finds the type of a built-in function.

use rucc_lex::Dialect;
use rucc_target::Target;

use super::builtin_type::BuiltinType;
use super::builtins::has_builtin;
use super::clang;
use super::intrinsics::{self, SIGNATURES};
use super::name_index::NameIndex;
use crate::predefined::CompilerFlags;

/// The names of builtins.txt. They are apart so that an ordinary name touches a small index.
static LISTED: NameIndex =
    NameIndex::new(SIGNATURES, include_bytes!(concat!(env!("OUT_DIR"), "/listed.index")));

/// A function that the compiler declares by itself.
#[derive(Clone, Copy, Debug)]
pub struct BuiltinFunction {
    /// A table, from where its signature starts.
    signature: &'static str,
    is_library_name: bool,
}

/// The built-in function of this name, if the dialect and the flags have one.
///
/// A target's intrinsics are found whichever of its instruction sets are switched on.
pub fn builtin_function(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> Option<BuiltinFunction> {
    if dialect.clang().is_some() {
        let (signature, is_library_name) = clang::builtin_function(name, target, dialect, flags)?;
        return Some(BuiltinFunction { signature, is_library_name });
    }
    if let Some(signature) = intrinsics::signature(name, target, dialect) {
        return Some(BuiltinFunction { signature, is_library_name: false });
    }
    let stem = name.strip_prefix(b"__builtin_").unwrap_or(name);
    let signature = LISTED.signature(stem, target, dialect)?;
    // gcc shows every name that is reserved for it, even `_Exit` and `__memcpy_chk`.
    let is_always_visible = matches!(name, [b'_', b'_' | b'A'..=b'Z', ..]);
    let function = BuiltinFunction { signature, is_library_name: !is_always_visible };
    let mut types = function.parameter_spellings().chain([function.parts().0]);
    let exists = has_builtin(name, target, dialect, flags) != 0
        && types.all(|spelling| BuiltinType::parse(spelling, target).exists_on(target));
    exists.then_some(function)
}

impl BuiltinFunction {
    /// A number that is equal for equal signatures.
    pub fn signature_id(&self) -> u32 {
        self.signature.as_ptr().addr() as u32
    }

    /// The type that it returns.
    pub fn result(&self, target: &Target) -> BuiltinType {
        BuiltinType::parse(self.parts().0, target)
    }

    /// The types of its fixed parameters.
    pub fn parameters(&self, target: &Target) -> Vec<BuiltinType> {
        self.parameter_spellings().map(|spelling| BuiltinType::parse(spelling, target)).collect()
    }

    /// Whether its parameters end in `...`.
    pub fn is_variadic(&self) -> bool {
        self.parts().1.ends_with("...")
    }

    /// Whether its type says anything of its parameters. That of `__builtin_isnan` does not.
    pub fn has_prototype(&self) -> bool {
        !self.parts().1.is_empty()
    }

    /// Whether it is hidden until it is declared, as `strlen` is and `__builtin_strlen` is not.
    pub fn is_library_name(&self) -> bool {
        self.is_library_name
    }

    /// The spellings of the result and of the list of parameters.
    fn parts(&self) -> (&'static str, &'static str) {
        let mut ends = memchr::memchr2_iter(b'(', b')', self.signature.as_bytes());
        let (Some(open), Some(close)) = (ends.next(), ends.next()) else { return ("", "") };
        (&self.signature[..open], &self.signature[open + 1..close])
    }

    fn parameter_spellings(&self) -> impl Iterator<Item = &'static str> {
        self.parts().1.split(',').filter(|spelling| !matches!(*spelling, "" | "void" | "..."))
    }
}
