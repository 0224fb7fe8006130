//! Where compilers, their versions, their flags and their targets differ in what C they take.
//!
//! The parser and the checker ask for a behaviour by what it does. Only this table says who has it.

use rucc_lex::{CStandard, Dialect};
use rucc_target::{Arch, Libc, Os, Target};

use crate::predefined::{CompilerFlags, LanguageFlags as Flag};

/// What the rows are conditions on.
struct Given<'a> {
    clang: bool,
    /// The release of gcc, which is zero for clang.
    gcc: u32,
    c99: bool,
    c23: bool,
    gnu: bool,
    /// clang under `-fms-extensions`.
    microsoft: bool,
    /// clang for Microsoft's C library.
    msvc: bool,
    arch: Arch,
    target: &'a Target,
    flags: &'a CompilerFlags,
    asked: Flag,
    relaxes_complex_division: bool,
    ignores_signed_zeros: bool,
}

/// Declares [`Behaviour`] from rows of `Name: who has it;`.
macro_rules! behaviours {
    ($given:pat => $($(#[$doc:meta])+ $name:ident: $condition:expr;)*) => {
        /// Something that only some compilers do, or that they do only under some flags.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[doc(hidden)]
        pub enum Behaviour {
            $($(#[$doc])+ $name,)*
        }

        pub(super) const COUNT: usize = [$(Behaviour::$name),*].len();

        fn rows($given: Given<'_>) -> [bool; COUNT] {
            [$($condition),*]
        }
    };
}

/// Whether the compiler has each behaviour.
pub(super) fn evaluate(target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> [bool; COUNT] {
    let clang = dialect.clang().is_some();
    rows(Given {
        clang,
        gcc: if clang { 0 } else { dialect.gcc.major },
        relaxes_complex_division: flags.relaxes_complex_division(dialect),
        ignores_signed_zeros: flags.ignores_signed_zeros(dialect),
        c99: dialect.is_c_since(CStandard::C99),
        c23: dialect.is_c_since(CStandard::C23),
        gnu: dialect.gnu,
        microsoft: dialect.has(rucc_lex::TextBehaviour::MicrosoftText),
        msvc: clang && target.libc == Libc::Msvc,
        arch: target.arch,
        target,
        flags,
        asked: flags.language(),
    })
}

behaviours! {
    Given { relaxes_complex_division, ignores_signed_zeros, clang, gcc, c99, c23, gnu, microsoft, msvc, arch, target, flags, asked } =>

    // Keywords.
    /// `_Nullable`, `__cdecl` and their kin are keywords that stand for attributes.
    AttributeKeywords: clang;
    /// `_Countof`, `__builtin_bit_cast`, `__builtin_available`, `__objc_yes` and their kin.
    OperatorKeywords: clang;
    /// `_BitInt`, `_ExtInt`, `__typeof_unqual` and `__private_extern__` are keywords in every edition.
    SpecifierKeywordsInAllEditions: clang;
    /// C23's new keywords are there whatever release of gcc is claimed.
    C23Keywords: clang && c23;
    /// `__builtin_has_attribute`, `__int128__` and `__null` are not names.
    RareKeywords: !clang;
    /// `_Float32` and its kin are names, and `__float128` and `__ibm128` are types of their own.
    SizedFloatsAreNames: clang;
    /// `_Float32` and its kin are no extension in C23.
    SizedFloatsAreStandard: clang || gcc >= 14;
    /// `asm` and `typeof` are names, and so is `inline` before C99.
    PlainKeywordsAreNames: asked.contains(Flag::NO_ASM);
    /// `__declspec`.
    DeclspecKeyword: clang && asked.contains(Flag::DECLSPEC);
    /// `__int64`, `__try`, `__ptr32` and the other keywords of programs for Windows.
    WindowsKeywords: microsoft;
    /// `vector` is a keyword before a type, and `(vector int)(1, 2, 3, 4)` is a literal.
    VectorKeyword: clang && matches!(arch, Arch::PowerPc | Arch::PowerPc64 | Arch::S390x);
    /// `__seg_fs` and `__seg_gs`.
    SegmentSpaces: !clang && gnu && arch.is_x86();
    /// `__flash` and `__memx`.
    FlashSpaces: !clang && gnu && arch == Arch::Avr;
    /// `__flash1` to `__flash5`.
    FlashBanks: !clang && arch == Arch::Avr;
    /// `_Fract`, `_Accum` and `_Sat` are keywords.
    FixedPointKeywords: !clang && gnu;
    /// They also make types.
    FixedPointTypes: matches!(arch, Arch::Arm | Arch::Avr);
    /// `^` starts a block, or the declarator of one.
    ReadsBlocks: clang;
    /// Blocks may be used.
    AllowsBlocks: asked.has_blocks(target);

    // Declarations.
    /// There is a C library, and `main` is special.
    Hosted: !flags.freestanding;
    /// `extern inline` gives no code, and `inline` does.
    GnuInline: !c99 || asked.contains(Flag::GNU89_INLINE);
    /// Two inline declarations of a function must agree on `gnu_inline`.
    GnuInlineMustAgree: !clang;
    /// A function that is so far only inline may be declared `static`.
    StaticMayFollowInline: !clang;
    /// Anything with external linkage may be declared `static`.
    StaticMayFollowExtern: microsoft;
    /// A repeated `static`, `signed` or `short` draws only a warning.
    RepeatedSpecifiersOnlyWarn: clang;
    /// `__thread` cannot come before `static` or `extern`.
    ThreadFollowsStorageClass: !clang;
    /// A parameter that is only a name is an `int`.
    LoneParameterNameIsInt: clang;
    /// `(...)` needs no parameter before it.
    LoneEllipsis: clang || gcc >= 13;
    /// `()` is `(void)`, and `auto` infers a type.
    C23Declarations: c23 && (clang || gcc >= 13);
    /// A declaration with `constexpr` or `auto` declares one name, and no tag.
    UnderspecifiedAlone: c23 && gcc >= 13;
    /// A type can be inferred for several declarators, and through their `*`.
    InfersThroughDeclarators: clang;
    /// The first clause of a `for` may declare more than automatic variables.
    LoopsDeclareAnything: clang || gcc >= 14;
    /// A typedef that is declared again with less alignment keeps that of its type.
    TypedefKeepsNaturalAlignment: !clang;
    /// A `[...]` before a declaration is passed over.
    SkipsAnnotations: microsoft;
    /// A function can be defined in another.
    NestedFunctions: !clang;
    /// A definition may be in the old style even in C23.
    OldStyleInC23: !clang;

    // Structs, unions and enums.
    /// A tag may be defined again with the same contents.
    RepeatedTags: c23 && (clang || gcc >= 14);
    /// A flexible array may be in a union, or alone in a struct.
    LoneFlexibleArrays: clang || gcc >= 15;
    /// A member may have a variably modified type.
    VariableMembers: !clang;
    /// Any struct or union without a declarator is an anonymous member, though it have a tag.
    TaggedAnonymousMembers: target.ms_extensions || asked.contains(Flag::PLAN9_EXTENSIONS);
    /// A bit-field is unsigned unless it says `signed`.
    UnsignedBitFields: !clang && asked.contains(Flag::UNSIGNED_BITFIELDS);
    /// One that is made unsigned so, and is as wide as its type, has a type that nothing else has.
    FullBitFieldsHaveOwnType: !clang && gcc < 14 && asked.contains(Flag::UNSIGNED_BITFIELDS);
    /// The value of a bit-field has the type that the bit-field is declared with.
    DeclaredBitFields: clang;
    /// `gcc_struct` is refused.
    OneLayoutOfBitFields: msvc;
    /// `-fpack-struct` acts as `#pragma pack(1)`, and not as `packed` on every record.
    PackFlagActsAsPragma: clang;
    /// A record takes the pragmas in force at its `{`, and not at its `}`.
    PragmasCountAtOpeningBrace: clang;
    /// An enum may state its type, and its enumerators may outgrow `int`.
    WideEnums: clang || gcc >= 13;
    /// An enum that states its type may be declared in the midst of another declaration.
    EmbeddedOpaqueEnums: clang;
    /// An enum that states no type is an `int` from its first mention, and its values are cut to fit.
    EnumsAreInt: msvc;
    /// No enum is wider than `long long`.
    EnumsEndAtLongLong: clang;
    /// `mode` gives an enum the signed type of that width, whatever its values.
    EnumModeIsSigned: clang;

    // Initializers.
    /// `{}` initializes anything.
    EmptyBraces: clang || gcc >= 13;
    /// A compound literal may have a storage class.
    LiteralsTakeStorageClass: gcc >= 13;
    /// After `.inner = value`, a later `.inner.member` leaves the other members of that value.
    OverridingInitializerKeepsMembers: clang;

    // Expressions and statements.
    /// A zero of an enum's type or of `_Bool` can be assigned to a pointer.
    AnyZeroIsNull: clang || gcc >= 13;
    /// An enum or a `_Bool` is assigned to or from a pointer as any integer is.
    EnumsMixWithPointers: clang;
    /// A pointer to an enum differs only in sign from one to another integer of its rank.
    EnumsDifferInSign: clang;
    /// Pointers that differ only in qualifiers further in are assigned with a warning.
    InnerQualifiersOnlyWarn: clang;
    /// The branches of a `?:` may have types that do not mix, and it is then `void`.
    MismatchedBranches: asked.contains(Flag::COND_MISMATCH);
    /// A pointer into one address space can be one into another.
    SpacesOverlap: arch == Arch::Avr;
    /// Signed arithmetic wraps.
    Wraps: asked.contains(Flag::WRAPV);
    /// The result of arithmetic can keep the `aligned` of an operand's type.
    ArithmeticKeepsAlignment: !clang;
    /// `_Alignof` takes an array of unknown length.
    AlignsUnsizedArrays: clang;
    /// `__alignof__` sees through `*&x` and through casts of pointers.
    AlignmentSeesThroughPointers: !clang;
    /// The alignment that a block asks for a variable with linkage lasts after the block.
    AlignmentOutlivesBlock: !clang;
    /// `_Generic` takes a type, as C2y allows.
    GenericOfType: clang || gcc >= 15;
    /// `__PRETTY_FUNCTION__` has the function's type too.
    PrettyFunctionHasSignature: clang;
    /// `__FUNCTION__` and its kin are string literals.
    FunctionNamesAreStrings: microsoft;
    /// `__objc_yes` is a `_Bool`, and not a `signed char`.
    ObjectiveBoolIsBool: target.libc == Libc::Apple && (arch == Arch::Aarch64 || target.os != Os::MacOs);
    /// Loops have names, and `if` and `switch` may declare, as C2y allows.
    C2yStatements: gcc >= 15;
    /// `__asm` takes instructions that are not in a string.
    BareAssembly: microsoft;

    // Vectors.
    /// `ext_vector_type`, and the attributes that make NEON's vectors.
    VectorsByLanes: clang;
    /// The length of a vector need not be a power of two.
    VectorsOfAnyLength: clang;
    /// A vector can be made of `_BitInt`.
    VectorsOfBitInt: clang;
    /// A vector converts to any other of its size, and to and from an integer of that size.
    VectorsConvertBySize: clang;
    /// Vectors of one size whose elements are alike in kind convert, and so do pointers to vectors of one size.
    LaxVectors: clang || asked.contains(Flag::LAX_VECTOR_CONVERSIONS);
    /// A number that is spread over a vector need not fit in an element.
    SplatsMayTruncate: clang;
    /// A test of vectors has elements of plain `char` or of `long long`, where those have the size.
    MasksPreferCharAndLongLong: clang;

    // Folding.
    /// `const` variables are folded in functions, and `__builtin_constant_p` waits for the optimiser.
    Optimizes: asked.contains(Flag::OPTIMIZE);
    /// What needs rounding waits for the mode that the program chooses.
    RoundsAtRunTime: asked.contains(Flag::ROUNDING_MATH);
    /// Floats are folded in the precision that the processor computes in.
    FoldsWithExcessPrecision: !clang;
    /// `-fsingle-precision-constant` is heeded.
    HeedsSinglePrecisionConstants: !clang;
    /// `x * 0`, `x == x`, `x && 0` and their like are folded, whatever `x` is.
    FoldsByAlgebra: !clang;
    /// A comma after a constant is folded.
    FoldsCommas: clang;
    /// `const` variables are folded even without optimisation.
    FoldsConstObjects: clang;
    /// `*array` is folded as `array[0]` is, and a part without an initializer is folded to zero.
    FoldsAnyPartOfObjects: clang;
    /// The length of an array that is declared is fixed if it can be folded.
    FoldsArrayLengths: clang;
    /// What can be folded does wherever an integer constant expression is needed.
    TakesFoldedForConstant: clang;
    /// A shift by a negative count goes the other way, and none is by the whole width.
    FoldsAnyShift: clang;
    /// A shift by a count that is negative only once it is cut to the operand's width gives zero, but for `-1 >> n`.
    ZeroesHugeShifts: gcc >= 13;
    /// Whether an atomic object is free of locks depends on the type that its address is cast to.
    TrustsCastsOfAtomics: clang;
    /// A pointer that is cast to a wider integer has its sign extended.
    ExtendsSignOfPointers: !clang;
    /// A signaling NaN without a payload keeps its one bit when it is made quiet.
    KeepsBitOfSignalingNan: clang;
    /// The NaN of `0.0 / -0.0` has the sign that a number would have had.
    SignsNanLikeNumbers: !clang;
    /// Each step of a complex product or quotient is rounded, and integers are divided by the divisor's norm.
    FoldsComplexInSteps: clang;
    /// A flag has changed how complex numbers are divided.
    RelaxesComplexDivision: relaxes_complex_division;
    /// A real operand beside a complex one gets an imaginary zero, since a flag says that its sign does not matter.
    WidensRealOperands: !clang && ignores_signed_zeros;
    /// `__builtin_clz(0)` and `__builtin_ctz(0)` are the width.
    CountsZerosOfZero: !clang;
    /// `__builtin_clz(0)` is 64, whatever the width.
    CountsLeadingZerosInRegister: arch == Arch::S390x;
    /// `isinf` is 1 for either infinity.
    IsinfHasNoSign: clang;
    /// Just those built-in functions are folded for which `__has_constexpr_builtin` holds.
    FoldsConstexprBuiltins: clang;
    /// To `__builtin_constant_p`, a floating operation is constant even if it raises an exception.
    ExceptionsAreConstant: clang;

    // Built-in functions.
    /// Whole families of built-in functions have no signature in the table. `__builtin_elementwise_abs` and its
    /// kin take their type from an argument, and those of SVE, MVE and RVV exist, but cannot be checked.
    DerivedBuiltins: clang;
    /// `__builtin_LINE` and its kin have no row in the table of built-in functions.
    PlaceBuiltinsAreKeywords: clang;
    /// A built-in function has an address if the C library has one of its name.
    BuiltinsHaveLibraryAddress: !clang;
    /// `__atomic_fetch_add` and its kin take floats.
    AtomicsTakeFloats: clang;
    /// `__builtin_shufflevector` takes a vector and a mask.
    ShuffleVectorTakesMask: clang;
    /// `__builtin_classify_type` takes a type.
    ClassifiesTypes: gcc >= 14;
    /// It has a class for vectors.
    ClassifiesVectors: clang || gcc >= 14;
    /// It tells a value of `_Bool` from other integers.
    ClassifiesBoolApart: clang;
    /// An argument that must be a constant is refused where it is read, and not only when code is made.
    ChecksImmediatesEarly: clang;
    /// `size_t` needs no header.
    PredeclaresSizeType: msvc;
    /// A `char *` is a `va_list` too, as that of the convention for Windows.
    TextIsVaList: matches!(arch, Arch::X86_64 | Arch::Aarch64);

    // Attributes.
    /// An attribute that is out of place is reported.
    ChecksPlacesOfAttributes: !clang;
    /// So is one whose arguments, or whose linkage, do not suit what it stands on.
    ChecksFitOfAttributes: !clang;
    /// Two attributes need no comma between them.
    AttributesNeedNoComma: clang;
    /// The arguments of some attributes are not expressions.
    AttributesHaveOwnGrammars: clang;
    /// `__attribute__` may stand before a function's body, and before an `asm` name.
    AttributesBeforeBody: clang;
    /// `[[...]]` may stand wherever no specifier has come yet.
    BracketsAmongAttributes: clang;
    /// `__attribute__` may stand before any statement.
    AnyStatementTakesAttributes: clang;
    /// The attributes of `struct ATTRIBUTES tag` are kept for the later definition.
    TagsKeepEarlyAttributes: clang;
    /// Those before an anonymous member are for that member.
    AnonymousMembersTakeAttributes: clang;
    /// `aligned`, `mode` and `may_alias` inside a declarator are for the type so far.
    AlignsPartsOfDeclarators: !clang;
    /// Of several `aligned`, a type takes the greatest, and not the last.
    TypesTakeGreatestAlignment: clang;
    /// `aligned` counts on an enum.
    EnumsTakeAlignment: clang;
    /// `transparent_union` on a typedef is for the union under any name.
    TypedefMakesUnionTransparent: clang;
    /// A function that is declared again keeps its convention without saying so.
    RedeclarationInheritsConvention: clang;
    /// `stdcall` and `fastcall` mean nothing on a variadic function.
    VariadicsIgnoreCalleeCleanup: clang;
    /// `pcs` is part of a function's type.
    PcsIsPartOfType: clang && arch == Arch::Arm;
    /// The enumerators of an unavailable enum are unavailable.
    EnumeratorsInheritUnavailability: clang;
    /// What is itself deprecated or unavailable may use what is.
    DeprecatedMayUseDeprecated: clang;

    // Pragmas.
    /// `#pragma clang`, of which `diagnostic`, `attribute` and `fp` matter here.
    SecondPragmaSpace: clang;
    /// `#pragma ms_struct`, `#pragma options align` and `#pragma pack(show)`.
    LayoutPragmas: clang;
    /// `#pragma STDC FENV_ACCESS` and `FENV_ROUND`.
    FloatEnvironmentPragmas: clang;
    /// `#pragma STDC FLOAT_CONST_DECIMAL64`.
    DecimalPragma: !clang;
    /// `#pragma scalar_storage_order`.
    StorageOrderPragma: !clang;
    /// `#pragma GCC optimize`, `target` and `aarch64`.
    OptionPragmas: !clang;
    /// `#pragma GCC unroll` and `ivdep` must come before a loop.
    LoopPragmasNeedLoop: !clang;
    /// So must `#pragma GCC novector`.
    NovectorNeedsLoop: gcc >= 14;
    /// A `char` subscript is reported at its own operator, and not at the bracket.
    BlamesSubscriptItself: !clang;
    /// What is wrong in a macro's definition is reported where the macro is used.
    BlamesUseOfMacro: clang;
    /// The arguments of a call that is never evaluated are checked like any others.
    ChecksUnevaluatedCalls: gcc < 14;
    /// In C89, a definition without a type for its result draws `-Wreturn-type`.
    BlamesImplicitResult: !clang;
    /// A string that is too long is reported at the token after it.
    BlamesTokenAfterString: !clang;
    /// The warning for a decimal constant before C23 is that of `-Wpedantic`.
    NamesDecimalExtension: gcc >= 15;
    /// `#pragma pack(pop, N)` sets the packing, `N` comes last, and zero stands for the default.
    PackPopTakesNumber: clang;

    // How grave a problem is.
    /// Implicit `int`, implicit declarations and bad pointer conversions are errors.
    LaxityIsError: clang || gcc >= 14 && c99 && !asked.contains(Flag::PERMISSIVE);
    /// Such diagnostics have options of their own, such as `-Wreturn-mismatch`.
    NamesLaxity: clang || gcc >= 14;
    /// Where they are errors, they are still quiet in a system header.
    LaxityIsQuietInSystemHeaders: clang;
    /// `-Wincompatible-function-pointer-types`.
    NamesFunctionPointerMismatch: clang;
    /// Branches of `?:` that do not agree, and excess braces or strings, draw a plain warning.
    MismatchesOnlyWarn: clang;
    /// A declaration in `for` before C99, and a folded length of an array, are extensions.
    LaterFormsAreExtensions: clang;
    /// A declaration or a call that disagrees with a built-in function draws a warning.
    WarnsOfBuiltinMismatch: !clang;
    /// An inline function that is never defined, or that uses something static, draws a warning.
    WarnsOfInlineFaults: !clang;
    /// `*` on a `void *`, and `&` on the result, draw a warning.
    WarnsOfVoidObjects: !clang;
    /// A prototype after an old-style definition draws one.
    WarnsOfLatePrototypes: !clang;
    /// So does a malformed `#pragma weak` or `#pragma GCC visibility`.
    WarnsOfBadSymbolPragmas: !clang;
    /// So does an `extern` variable that a block declares and nothing uses.
    WarnsOfUnusedExterns: !clang;
    /// So does an assignment to a string literal.
    WarnsOfChangedStrings: !clang;
    /// So does a bit-field that is too narrow for its enum.
    WarnsOfNarrowEnumFields: !clang;
    /// The arithmetic in an association that `_Generic` does not choose draws a warning.
    WarnsInOtherAssociations: !clang && gcc < 14;
    /// A pointer to a packed struct converts with a warning.
    WarnsOfPackedPointers: !clang && gcc < 14;
}
