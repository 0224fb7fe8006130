//! What holds of a function, a variable or a tag, whichever of its declarations says it.

use rucc_lex::Symbol;

use crate::id::{DeclId, StringId};

/// One such fact, with its arguments resolved. A thing has at most one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// An attribute or a pragma, of which it is not known what it does to calls, layout or the symbol.
    Unknown(Symbol),
    /// The name of `asm("name")`.
    Label(StringId),
    /// The name of `#pragma redefine_extname`.
    Renamed(Symbol),
    /// WebAssembly's `import_module`.
    ImportModule(StringId),
    /// WebAssembly's `import_name`.
    ImportName(StringId),
    /// No call of it may remain in the code.
    Forbidden,
    /// It is compiled for another processor than the unit is, so not every caller can inline it.
    OwnProcessor,
    /// Its body may compile only where it is inlined and its arguments are constants.
    NeedsConstants,
    /// Its body inlines what needs more of the processor than it has.
    LacksProcessor,
    /// It is a union that is passed as its first member is.
    Transparent,
    /// The function that `cleanup` calls when this variable goes out of scope.
    Cleanup(DeclId),
    /// The word of the `#pragma GCC visibility push` that it is declared under.
    Visibility(Symbol),
    /// It is a `#pragma weak` that defines a name as an alias of this one.
    AliasOf(Symbol),
}
