//! Where compilers and their versions read the same text differently.
//!
//! The lexer and the preprocessor ask for a behaviour by what it does, and only this table says who has it.
//! It is here because the lexer stands below `rucc-compiler`, which has the table for the language.

use crate::dialect::Dialect;

/// Which clangs have a behaviour.
#[derive(Clone, Copy)]
enum InClang {
    Yes,
    No,
    /// Under `-fms-extensions`.
    Microsoft,
    /// Under `-fms-compatibility`, as on Microsoft's targets.
    Msvc,
}

/// No gcc has it.
const NEVER: u32 = u32::MAX;

/// Declares [`TextBehaviour`] from rows of `Name: the first gcc that has it, whether clang does;`.
macro_rules! behaviours {
    ($($(#[$doc:meta])+ $name:ident: $gcc:expr, $clang:ident;)*) => {
        /// Something that only some compilers do.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[doc(hidden)]
        pub enum TextBehaviour {
            $($(#[$doc])+ $name,)*
        }

        impl TextBehaviour {
            #[inline]
            const fn row(self) -> (u32, InClang) {
                match self { $(Self::$name => ($gcc, InClang::$clang),)* }
            }
        }
    };
}

behaviours! {
    // Text and directives.
    /// C is C17 or later unless `-std=` says otherwise, and not C11.
    DefaultsToC17: 8, Yes;
    /// C is C23 unless `-std=` says otherwise.
    DefaultsToC23: 15, No;
    /// C++ is C++14 or later unless `-std=` says otherwise, and not C++98.
    DefaultsToCxx14: 6, Yes;
    /// C++ is C++17 unless `-std=` says otherwise.
    DefaultsToCxx17: 11, Yes;
    /// C23 has its keywords, `char8_t`, `__VA_OPT__` and Unicode's rules for names, and no trigraphs.
    FinalC23: 13, Yes;
    /// `::`, `//` and `#elifdef` are in the ISO dialects that lack them.
    LaterTokensInAllEditions: NEVER, Yes;
    /// A sign follows the `p` of any hexadecimal number, but of no other before C99. `$` ends one.
    SignsFollowAnyHexadecimalP: NEVER, Yes;
    /// A raw string in a directive may span lines.
    LongRawStringsInDirectives: 13, Yes;
    /// `\u{...}`, `\x{...}` and `\o{...}`.
    DelimitedEscapes: 13, Yes;
    /// `\u0041` is allowed in C.
    BasicUniversalNames: 15, Yes;
    /// `0o7` in C.
    OctalPrefix: 15, Yes;
    /// `0o7` in C++.
    OctalPrefixInCxx: NEVER, Yes;
    /// `_BitInt`, `1wb` and `__typeof_unqual__` are in every edition of C.
    BitIntInAllEditions: 14, Yes;
    /// The suffixes `d`, `w`, `f32` and their like, and those of decimal and fixed-point types.
    ExtendedFloatSuffixes: 0, No;
    /// `_Float32` and `1.0f32` in C++.
    SizedFloatsInCxx: 13, Yes;
    /// `1.0f32` is no extension in C23.
    SizedFloatsInC23: 14, No;
    /// `1.0d32`.
    SizedDecimalSuffixes: 15, No;
    /// A decimal constant that no signed type holds is unsigned.
    LargeDecimalsAreUnsigned: NEVER, Yes;
    /// A constant or an escape that does not fit its type is an error, and is not cut short.
    RefusesTruncatedLiterals: NEVER, Yes;
    /// `u8'\xff'` is unsigned in `#if`, and `L'ab'` is an error in C++23.
    Cxx23Characters: 13, Yes;
    /// Most pedantic warnings about text have an option, as `-Wpragma-once-outside-header` has.
    NamedPedanticWarnings: 15, No;
    /// `#warning` is no extension in C23 and C++23.
    StandardWarningDirective: 13, Yes;
    /// Any change of `__cplusplus` draws a warning.
    ProtectsCplusplus: 15, No;
    /// `__VA_OPT__`.
    VaOpt: 8, Yes;
    /// `#elifdef` and `#elifndef`.
    Elifdef: 12, Yes;
    /// `#embed` and `__has_embed`.
    Embed: 15, Yes;
    /// `#embed` has `gnu::offset` and `gnu::base64` in place of `clang::offset`, and prints the latter.
    GnuEmbed: 15, No;
    /// `__FILE_NAME__`.
    FileNameMacro: 12, Yes;
    /// `__has_builtin`.
    HasBuiltin: 10, Yes;
    /// `__has_c_attribute`.
    HasCAttribute: 11, Yes;
    /// `__has_feature` and `__has_extension`.
    HasFeature: 14, Yes;
    /// `__has_warning` and its kin exist, and only the tests for attributes expand their operand.
    WiderQueries: NEVER, Yes;
    /// Where `::` is no token, two colons stand for it in the name of an attribute.
    SplitScope: 14, Yes;
    /// `__LINE__` in a macro's body is the line of the call's `)`.
    LineOfCallEnd: NEVER, Yes;
    /// A call that ends right after a splice has the line of the backslash, and `__BASE_FILE__` follows `#line`.
    PlacesFollowSplicesAndLines: NEVER, Yes;
    /// A painted name stays so when it is pasted with an empty `__VA_OPT__`.
    PasteKeepsPaint: NEVER, Yes;
    /// To `#pragma once` and `#import`, a copy of a file is another file.
    CopiesAreOtherFiles: NEVER, Yes;
    /// An include folder may be a header map.
    HeaderMaps: NEVER, Yes;
    /// `F()` leaves out the sole parameter `...` in all dialects but ISO C since C99.
    ElidesSoleCommaWidely: NEVER, Yes;
    /// In `#if`, a shift by a negative count shifts everything out, and does not go the other way.
    UnsignedShiftCounts: NEVER, Yes;
    /// `#pragma clang` exists, and messages, regions and OpenMP are read as clang reads them.
    WiderPragmas: NEVER, Yes;
    /// `-E` follows `#pragma GCC diagnostic`.
    DiagnosticPragmasInText: 13, Yes;
    /// `-E` follows `#pragma GCC target`.
    TargetPragmasInText: 14, No;
    /// `-E` prints a pragma that the compiler knows as a line of its own tokens, with no indent.
    UnindentedPragmas: 13, Yes;
    /// The markers before the main file have line 0.
    PrologueAtLineZero: 11, Yes;
    /// `-E` prints a name beyond ASCII with `\U`.
    PrintsUniversalNames: 0, No;
    /// `-dM` shows `a##b` as it was written, and not as `a ##b`.
    ShowsOperatorsAsWritten: NEVER, Yes;
    /// Paths are never resolved, and a make rule lists each one that was found, once.
    PathsAsSpelled: NEVER, Yes;
    /// `__pragma`, `__identifier`, `#@`, `/##/`, `1i64`, `\` in a header's name, and macros in pragmas.
    MicrosoftText: NEVER, Microsoft;
    /// `L#x`, `, __VA_ARGS__`, a comma that splits no call, a signed `0xffffffffffffffffLL`, the search in all includers' folders,
    /// and C++14 by default.
    MsvcQuirks: NEVER, Msvc;
    /// A group of warnings is only short for its members, so it overrules an earlier flag that names one.
    GroupsOverruleNames: NEVER, Yes;
}

impl Dialect {
    /// Whether the compiler that is followed does this.
    #[inline]
    #[doc(hidden)]
    pub fn has(&self, behaviour: TextBehaviour) -> bool {
        let (first_gcc, in_clang) = behaviour.row();
        match (self.clang(), in_clang) {
            (None, _) => first_gcc != NEVER && self.gcc.major >= first_gcc,
            (Some(_), InClang::Yes) => true,
            (Some(_), InClang::No) => false,
            (Some(clang), InClang::Microsoft) => clang.has_microsoft_extensions,
            (Some(clang), InClang::Msvc) => clang.is_msvc_compatible,
        }
    }

    /// Whether the compiler is a gcc that is older than `major`, for facts that a target keeps.
    pub(crate) fn is_gcc_before(&self, major: u32) -> bool {
        self.clang().is_none() && self.gcc.major < major
    }
}
