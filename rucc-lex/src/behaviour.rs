//! Where compilers and their versions read the same text differently.
//!
//! The lexer, the preprocessor and the parser ask for a behaviour by its name. Only this table
//! compares a family or a version for them.

use crate::Dialect;

/// Which clangs have a behaviour.
#[derive(Clone, Copy)]
enum InClang {
    Yes,
    No,
    /// Under `-fms-extensions`.
    Microsoft,
}

/// No gcc has it.
const NEVER: u32 = u32::MAX;

/// Declares [`Behaviour`] from rows of `Name: the first gcc that has it, whether clang does;`.
macro_rules! behaviours {
    ($($(#[$doc:meta])+ $name:ident: $gcc:expr, $clang:ident;)*) => {
        /// Something that only some compilers do.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[doc(hidden)]
        pub enum Behaviour {
            $($(#[$doc])+ $name,)*
        }

        impl Behaviour {
            #[inline]
            const fn row(self) -> (u32, InClang) {
                match self { $(Self::$name => ($gcc, InClang::$clang),)* }
            }
        }
    };
}

behaviours! {
    // Text and directives.
    /// C is C23 unless `-std=` says otherwise.
    DefaultsToC23: 15, No;

    // Declarations and expressions.
    /// `__int64`, `__declspec` and Microsoft's other keywords.
    MicrosoftKeywords: NEVER, Microsoft;
    /// `_Nullable`, `__cdecl` and `_Countof` are keywords, and `_Float32` and its kin are names.
    ClangKeywords: NEVER, Yes;
    /// Sizes, alignments and offsets are clang's, and `#pragma pack` counts at a struct's `{`.
    ClangLayout: NEVER, Yes;
    /// Attributes stand in more places, and `aligned` is never for a part of a declarator.
    ClangAttributes: NEVER, Yes;
    /// A built-in function that has no prototype is checked as clang checks it.
    ClangBuiltins: NEVER, Yes;
    /// A vector may have any length, and converts to others of its size.
    ClangVectors: NEVER, Yes;
    /// What is an error and what a warning is as clang has it.
    ClangSeverities: NEVER, Yes;
    /// `const` variables and commas are folded wherever a constant is needed, and algebra is not.
    ClangFolding: NEVER, Yes;
    /// The value of a bit-field has the type that the bit-field is declared with.
    DeclaredBitFields: NEVER, Yes;
    /// An enum that states its type may be declared in the midst of another declaration.
    EmbeddedOpaqueEnums: NEVER, Yes;
}

impl Dialect {
    /// Whether the compiler that is followed does this.
    #[inline]
    #[doc(hidden)]
    pub fn has(&self, behaviour: Behaviour) -> bool {
        let (first_gcc, in_clang) = behaviour.row();
        match (self.clang(), in_clang) {
            (None, _) => first_gcc != NEVER && self.gcc.major >= first_gcc,
            (Some(_), InClang::Yes) => true,
            (Some(_), InClang::No) => false,
            (Some(clang), InClang::Microsoft) => clang.has_microsoft_extensions,
        }
    }
}
