//! Everything that the parser and the checker can say: one row for each, with its gravity and its text.
//!
//! `@use` marks what is the fault of a macro's user, and so is said even where the macro is the system's.

use rucc_compiler::Behaviour::*;
use rucc_lex::CStandard::{C2y, C11, C23, C99};
use rucc_lex::Warning::*;

use super::gravity::Gravity::{self, *};

macro_rules! problems {
    ($($name:ident $(@$mark:tt)?: $gravity:expr, $text:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Problem {
            $($name,)*
        }

        static ROWS: &[(Gravity, bool, &str)] = &[$(($gravity, !stringify!($($mark)?).is_empty(), $text),)*];
    };
}

impl Problem {
    /// Its gravity, whether it is about a macro's use, and its text.
    pub(super) fn row(self) -> (Gravity, bool, &'static str) {
        ROWS[self as usize]
    }
}

problems! {
    // Syntax
    AsmQualifier: Error, "this 'asm' cannot take {} here";
    EmptyUnit: Extension, "ISO C has no unit without a declaration";
    NoSpecifiers: Required(None), "this declaration has no type and no storage class";
    InferredAlone: Error, "a declaration whose type is inferred needs one plain name and an initializer";
    LoneEllipsis: Error, "'...' needs a parameter before it";
    OmittedBranch: Extension, "ISO C has no '?:' without its middle";
    AlignOfExpression: Extension, "ISO C has no {} of an expression";
    OldDesignator: Extension, "ISO C writes a designator as '.name =' or '[index] ='";
    IndexRange: Extension, "ISO C has no ranges of indices";
    Stray: Error, "{} is not a token of C";
    StatementOutsideFunction: Error, "a statement can be in an expression only inside a function";
    EndsEarly: Error, "the text ends where {} is expected";
    Expected: Error, "expected {} before {}";
    ConflictMarker: Error, "this line is the marker of a merge conflict";
    StorageInTypeName: Error, "a type name can have no storage class";
    MixedDeclaration: NotC89(DeclarationAfterStatement), "this declaration comes after a statement";
    ExtraSemicolon: Extension, "ISO C has no lone ';' here";
    LastSemicolon: Required(None), "the last member has no ';'";
    ConditionNeedsVariable: Error, "a condition can declare only one variable, with an initializer";
    BareAssembly: Unsupported, "rucc does not keep the instructions of '__asm' in a tree";
    ActiveAttribute: Unsupported, "rucc does not keep the attributes of OpenMP in a tree";
    NoBlocks: Error, "blocks need -fblocks on this target";

    // Types
    OpaqueType: Unsupported, "rucc does not support the type '{}'";
    VectorLength: Error, "a vector cannot have this length";
    Incomplete: Error, "{} has the incomplete type {}";
    VectorElement: Error, "a vector cannot be made of {}";
    VectorSize: Error, "a vector of {} bytes does not hold a power of two of {}";

    // Declarations
    ImplicitInt: OnlyC89(ImplicitInt), "{} has no type, so it is taken for an 'int'";
    BracketedWords: Error, "only the first brackets of a parameter take 'static' or qualifiers";
    MisplacedStar: Error, "'[*]' is for the parameters of a declaration only";
    NegativeLength: Error, "the length of this array is {}";
    ZeroLength: Extension, "ISO C has no arrays of length zero";
    FoldedLength: If(LaterFormsAreExtensions, &Extension, &Required(None)), "the length of this array is not an integer constant expression";
    VariableLength: NotC89(Vla), "the length of this array is variable";
    ArrayOfFunctions: Error, "an array cannot hold functions, only pointers to them";
    NestedFlexible: Extension, "ISO C does not put {}, with its flexible array, in another type";
    OverAligned: Error, "the size of {} is no multiple of its alignment, so it cannot be an element";
    BadResult: Error, "a function cannot return {}";
    QualifiedVoid: Required(None), "this function returns a qualified 'void'";
    NamesInDeclaration: UnnamedLax(DeclarationMissingParameterType), "the parameters of this declaration have names and no types";
    NoPrototype: Warn(Some(StrictPrototypes)), "this declaration is not a prototype; '(void)' would be";
    MisplacedAlignas: Error, "{} cannot have '_Alignas'";
    WeakAlignas: Error, "'_Alignas' cannot lower the alignment of {}";
    InlineObject: Required(None), "{} is not a function, so '{}' means nothing";
    CannotInitialize: Error, "{} cannot have an initializer";
    VariablyModified: Error, "{} cannot have the variably modified type {} here";
    AutoDefinition: Required(None), "'auto' means nothing on this definition";
    BadStorage: Error, "{} cannot have this storage class here";
    NestedFunction: If(NestedFunctions, &Extension, &Error), "ISO C has no nested functions";
    ImplicitResult: Warn(Some(ReturnType)), "{} has no type, so it is taken to return 'int'";
    InlineMain: Required(None), "'main' cannot be 'inline' or '_Noreturn'";
    ConstexprAlone: Error, "a declaration with 'constexpr' can have only one declarator";
    TagInUnderspecified: Error, "a declaration with 'constexpr' or 'auto' cannot declare {}";
    InferredFromItself: Error, "the type of {} cannot be inferred from itself";
    BadConstexpr: Error, "'constexpr' needs a plain type and an initializer";
    GlobalRegister: Extension, "ISO C has no register variables outside functions";
    InitializedExtern: Warn(None), "{} is 'extern', and yet its initializer defines it";
    VoidObject: Error, "{} cannot have the type 'void'";
    MisplacedSpace: Error, "{} cannot be in an address space";
    UnnamedRegister: Error, "a register variable outside a function needs an 'asm' name, and no initializer";
    IgnoredAsmName: Warn(None), "an 'asm' name means nothing on the automatic variable {}";
    LoopDeclaration: If(LaterFormsAreExtensions, &Extension, &Error), "a declaration in 'for' is new in C99";
    LoopDeclaresOthers: NewIn(C23), "a 'for' that declares more than automatic variables is new in C23";
    LoopNeedsVariables: Error, "a 'for' can declare only automatic variables";
    AssertionFails: Fault, "the static assertion fails{}";
    FixedEnum: NewIn(C23), "an enum that states its type is new in C23";
    ForwardEnum: Extension, "ISO C does not name {} before it is defined";
    EnumeratorTooLarge: Error, "the value of {} is too large for its type";
    WideEnumeratorIsNew: NewIn(C23), "an enumerator that is no 'int' is new in C23";
    WideEnumerator: Extension, "ISO C needs the value of an enumerator to fit in 'int'";
    EnumTooWide: Required(None), "no standard type holds all the values of this enum";
    EnumMode: Error, "the mode of this enum does not hold all its values";
    OldStyle: Warn(Some(OldStyleDefinition)), "this definition is in the old style";
    OddMain: Required(Some(Main)), "'main' is usually 'int main(void)' or 'int main(int, char **)'";
    OldStyleAfterPrototype: Error, "{} has a prototype, so no declarations can come before its body";
    UnnamedParameter: NewIn(C23), "a definition's parameter without a name is new in C23";
    NoSuchParameter: Error, "{} is not in the list of parameters";
    PrototypeCount: Error, "the prototype of {} has {} parameters, and its definition {}";
    PromotedParameter: Extension, "{} is passed promoted, which its prototype does not say";
    PrototypeMismatch: Error, "{} has the type {}, and in the prototype {}";
    ParameterStorage: Error, "a parameter can have no storage class but 'register'";
    Redeclared: Error, "{} is declared twice in one scope";
    ForwardParameters: Extension, "ISO C has no forward declarations of parameters";
    VoidParameter: Warn(None), "the parameter {} has the type 'void'";
    MisplacedVoid: Error, "'void' must stand alone, with no qualifier, to say that there are no parameters";
    FunctionMember: Error, "a member cannot be a function, only a pointer to one";
    VariableMember: If(VariableMembers, &Extension, &Error), "ISO C has no members of a variably modified type";
    BitFieldType: Error, "a bit-field cannot have the type {}";
    BitFieldWidth: Error, "this bit-field cannot have the width {}: it takes from {} to {}";
    NarrowEnumField: If(WarnsOfNarrowEnumFields, &Warn(None), &Silent), "this bit-field is too narrow for some values of {}";
    OtherBitField: NewIn(C99), "C89 has no bit-fields of the type {}";
    AnonymousMember: NewIn(C11), "an anonymous member is new in C11";
    FlexibleNotLast: Error, "a flexible array must be the last member";
    LoneFlexibleExtension: Extension, "ISO C has a flexible array only in a struct with other members";
    LoneFlexible: Error, "a flexible array must be in a struct with other named members";
    FlexibleInC89: NewIn(C99), "flexible array members are new in C99";
    NoMembers: Extension, "ISO C has no struct or union without a named member";
    RepeatedMember: Error, "two members are called {}";
    NotTransparent: If(ChecksFitOfAttributes, &Warn(None), &Silent), "this union is not passed as its first member is, so it cannot be transparent";
    BuiltinMismatch: If(WarnsOfBuiltinMismatch, &Warn(Some(BuiltinDeclarationMismatch)), &Silent), "{} is declared as {}, and is built in as {}";
    BuiltinWithoutPrototype: If(WarnsOfBuiltinMismatch, &Warn(Some(BuiltinDeclarationMismatch)), &Silent), "{} is declared without a prototype, and is built in as {}";
    OtherKind: Error, "{} is declared again as another kind of thing";
    ConflictingTypes: Error, "{} is declared here as {}, which conflicts with an earlier declaration";
    RepeatedTypedef: NewIn(C11), "a repeated typedef is new in C11";
    Redefined: Error, "{} is defined twice";
    ThreadMismatch: Error, "only one of the declarations of {} is thread-local";
    LinkageMismatch: Error, "{} is {} here, and {} in an earlier declaration";
    GuessedResult: Required(None), "{} returns 'void', and another declaration takes it to return 'int'";
    RepeatedQualifier: NewIn(C99), "a repeated {} is new in C99";
    NewInC11: NewIn(C11), "{} is new in C11";
    Conflicting: Error, "{} conflicts with an earlier specifier";
    RepeatedSpecifier: Required(None), "{} is repeated";
    NewInC99: NewIn(C99), "{} is new in C99";
    FixedPoint: Unsupported, "rucc does not support fixed-point types";
    NotOnTarget: Error, "this target has no {}";
    NewInC23: NewIn(C23), "{} is new in C23";
    NewInC2y: NewIn(C2y), "{} is new in C2y";
    NotIso: Extension, "ISO C has no {}";
    LongLong: NotC89(LongLong), "'long long' is new in C99";
    TwoTypes: Error, "these specifiers name two types; is a ';' missing?";
    BitIntWidth: Error, "this target has no '_BitInt' of this width";
    PlainComplex: Extension, "ISO C needs 'float' or 'double' with '_Complex'";
    ComplexInteger: Extension, "ISO C has no complex integers";
    TagAsType: Error, "{} is only a tag; the type is {}";
    UnknownType: Error, "{} is not a type";
    BadRestrict: Error, "'restrict' needs a pointer to an object, and not {}";
    BadAtomic: Error, "{} cannot be '_Atomic'";
    QualifiedFunction: Extension, "ISO C has no qualified function types";
    TagInPrototype: Warn(None), "{} is declared among parameters, so nothing outside can have this type";
    WrongTag: Error, "{} is the tag of {}";
    NothingToQualify: Error, "these specifiers need something to declare";
    DeclaresNothing: Required(None), "this declaration declares nothing";
    UselessSpecifier: Warn(None), "a storage class or qualifier means nothing where only a tag is declared";
    AttributeIgnored: If(ChecksPlacesOfAttributes, &Warn(Some(Attributes)), &Silent), "the attribute {} means nothing here";
    NeverDefined: Required(None), "{} is used, and never defined";
    StandardAttributeIgnored: Required(Some(Attributes)), "the attribute {} means nothing here";
    InlineNeverDefined: If(WarnsOfInlineFaults, &Required(None), &Silent), "the inline function {} is never defined";
    StaticInInline: If(WarnsOfInlineFaults, &Required(None), &Silent), "{} is static, and {} is an inline function that is not";
    OneElement: Warn(None), "the array {} is taken to have one element";
    VariableAtFileScope: Error, "outside a function, the length of an array must be an integer constant expression";
    StarInTypeName: Warn(None), "'[*]' means nothing in a type name";
    OldStyleInC23: If(OldStyleInC23, &Required(Some(OldStyleDefinition)), &Error), "C23 has no definitions in the old style";
    VariadicOldStyle: Warn(None), "the prototype of {} ends in '...', which this definition cannot say";
    GnuInlineMismatch: Error, "only one inline declaration of {} has 'gnu_inline'";
    LatePrototype: If(WarnsOfLatePrototypes, &Warn(None), &Silent), "this prototype of {} comes after a definition that has none";
    SecondAsmName: Warn(Some(Pragmas)), "{} has another 'asm' name already, which stays";
    Shadows: Asked(Shadow), "{} hides another declaration of that name";
    ShadowsLocal: Asked(ShadowLocal), "{} hides a local name";
    ShadowsCompatible: Asked(ShadowCompatibleLocal), "{} hides a local name of a compatible type";
    QualifierTwice: Asked(DuplicateDeclSpecifier), "{} is written twice";
    LateStorage: Asked(OldStyleDeclaration), "{} belongs at the start of the declaration";
    UntypedParameter: Asked(MissingParameterType), "the parameter {} is given no type";
    NamelessParameter: Asked(MissingParameterName), "this parameter of a definition has no name";
    QualifiedResult: Asked(IgnoredQualifiers), "a qualifier means nothing on a function's result";
    OtherBound: Asked(ArrayParameter), "parameter {} has another bound in an earlier declaration";
    OtherVariableBound: Asked(VlaParameter), "the declarations of parameter {} disagree about its variable bound";
    EnumForInteger: Asked(EnumIntMismatch), "one declaration of {} has an enum where another has an integer type";
    PaddedMember: Asked(Padded), "padding comes before {}";
    PaddedEnd: Asked(Padded), "{} ends in {} bits of padding";
    NeedlessPacking: Asked(Packed), "packing moves no member of {}";
    NeedlessMemberPacking: If(ChecksPlacesOfAttributes, &Warn(Some(Attributes)), &Silent), "packing does not move {}";
    MisalignedMember: Asked(PackedNotAligned), "{} is at offset {}, and its type asks for an alignment of {}";
    MisalignedRecord: Asked(PackedNotAligned), "{} is less aligned than the type of its member {} asks";
    CxxKeyword: Asked(CxxCompat), "{} is a keyword of C++";
    CxxEmptyRecord: Asked(CxxCompat), "a struct or union without members has another size in C++";

    // Attributes and pragmas
    ReservedPriority: Asked(PrioCtorDtor), "the priorities up to 100 are reserved for the implementation";
    SecondSection: If(ChecksFitOfAttributes, &Warn(Some(Attributes)), &Silent), "{} is in another section already, which stays";
    UnknownPragma: Asked(UnknownPragmas), "the compiler does not know this pragma, and ignores it";
    BadPragma: If(WarnsOfBadSymbolPragmas, &Warn(Some(Pragmas)), &Silent), "this pragma needs {}";
    BadAlignment: Error, "an alignment must be a power of two, up to 2^28, and not {}";
    UnknownAttribute: Warn(Some(Attributes)), "the attribute {} is not known, and is ignored";
    AttributeRefused: Error, "the attribute {} cannot stand here";
    UnsupportedAttribute: Unsupported, "rucc does not support the attribute {} here";
    BadMode: Error, "{} cannot have the mode {}";
    AttributeNeeds: Error, "the attribute {} needs {}";
    Unavailable: Error, "{} is unavailable{}";
    Deprecated: Warn(Some(DeprecatedDeclarations)), "{} is deprecated{}";
    PragmaLayout: Fault, "rucc does not support the layouts that this pragma asks for";
    PragmaAttribute: Fault, "rucc does not support the attribute {} in a pragma";
    PragmaArithmetic: Fault, "rucc does not support the arithmetic that this pragma asks for";
    DecimalConstants: Fault, "rucc does not support decimal constants without a suffix";
    PackUnderFlag: Warn(Some(Pragmas)), "'#pragma pack' has no effect under -fpack-struct";
    BadPack: Warn(Some(Pragmas)), "this '#pragma pack' has no effect";
    BadDiagnosticPragma: Warn(Some(Pragmas)), "expected 'push', 'pop', or 'ignored', 'warning' or 'error' with an option";
    NoWarningOption: Warn(Some(Pragmas)), "{} is no option for a warning in C";
    BadPosition: Warn(Some(Attributes)), "the attribute {} names no parameter that suits it";
    Discarded: Warn(Some(UnusedResult)), "the result of {} is not to be dropped";

    // Initializers
    IndexOfNonArray: Error, "{} is not an array, so it takes no index";
    IndexOutOfRange: Error, "the index {} is outside {}";
    EmptyIndexRange: Error, "this range of indices is empty";
    EmptyScalar: Error, "the initializer of {} cannot be empty";
    FlexibleInitializer: Extension, "ISO C does not initialize a flexible array";
    BadFlexibleInitializer: Error, "only the outermost flexible array of a static object can be initialized";
    EmptyBracesAreNew: NewIn(C23), "an empty initializer is new in C23";
    EmptyBraces: Extension, "ISO C has no empty initializers";
    ExtraBraces: If(MismatchesOnlyWarn, &Required(None), &Error), "{} has no member left for these braces";
    BracedScalar: Warn(None), "the initializer of {} needs no braces";
    AfterString: If(MismatchesOnlyWarn, &Required(None), &Error), "nothing can follow the string that initializes an array";
    Excess @use: Required(None), "{} has no room for this value";
    NeedsDesignator @use: Warn(Some(DesignatedInit)), "the members of {} are to be initialized by name";
    ReplacedEffects: Warn(Some(OverrideInitSideEffects)), "this replaces an initializer that has side effects";
    Replaced @use: Asked(OverrideInit), "this replaces an earlier initializer";
    ElidedBraces @use: Asked(MissingBraces), "this initializer leaves out the braces of an inner struct, union or array";
    OmittedMember: Asked(MissingFieldInitializers), "the member {} of {} is given no value";
    Unterminated @use: Asked(UnterminatedStringInitialization), "{} has no room for the null that ends this string";
    CxxUnterminated @use: Asked(CxxCompat), "C++ needs room in {} for the null that ends this string";
    WrongString: Error, "a string of {} cannot initialize {}";
    ParenthesizedString: Extension, "ISO C does not initialize an array with a string in parentheses";
    LongInitializer @use: Required(None), "this string is too long for {}";
    NotIsoConstant: Extension, "this initializer is not a constant expression of ISO C";
    ArrayNeedsList: Error, "{} needs braces or a string as its initializer";
    VariableElement: Extension, "an element that is not a constant is new in C99";
    CompoundLiteral: NewIn(C99), "compound literals are new in C99";
    LiteralStorage: Error, "a compound literal cannot have this storage class here";
    VariableLiteral: Error, "a compound literal cannot have a variable size";
    InexactConstexpr: Error, "a 'constexpr' object of the type {} cannot hold exactly this";

    // Expressions
    NotPointer: Error, "'{}' needs a pointer, and this has the type {}";
    VoidDereference: If(WarnsOfVoidObjects, &Warn(None), &Silent), "this dereferences a pointer to 'void'";
    AddressOfVoid: If(WarnsOfVoidObjects, &Required(None), &Silent), "this takes the address of something of the type 'void'";
    NotLvalue: Error, "{} needs an lvalue";
    AddressOfBitField: Error, "a bit-field has no address";
    AddressOfReversed: Error, "a scalar that is stored in the reverse byte order has no address";
    RegisterArray: Extension, "ISO C forbids subscripting a register array";
    TemporaryArray: NewIn(C99), "subscripting an array that is not an lvalue is new in C99";
    NotSubscriptable: Error, "'[]' needs an array, a pointer or a vector, and this has the type {}";
    FunctionSubscript: Error, "a pointer to a function cannot be subscripted";
    CharSubscript: Warn(Some(CharSubscripts)), "this subscript is a 'char', which may be negative";
    SizelessArithmetic: Required(Some(PointerArith)), "ISO C has no arithmetic on a pointer to {}";
    DotOnPointer: Error, "this is a pointer, of the type {}, so its members take '->'";
    NotRecord: Error, "{} is not a struct or union, so it has no member {}";
    NoMember: Error, "{} has no member {}";
    AtomicMember: Warn(None), "this reaches a member of an atomic object, which is undefined";
    Overflow: Warn(Some(Overflow)), "this overflows {}, and gives {}";
    DivisionByZero: Warn(Some(DivByZero)), "this divides by zero";
    EmptyPointee: Error, "these pointers cannot be subtracted, since {} has no size";
    BadOperands: Error, "'{}' does not take {} and {}";
    NegativeShift: Warn(Some(ShiftCountNegative)), "the count of this shift is negative";
    WideShift: Warn(Some(ShiftCountOverflow)), "this shifts by {}, and {} has only {} bits";
    ShiftOverflow: Warn(Some(ShiftOverflow)), "the result of this shift needs {} bits, and {} has only {}";
    NegativeShifted: Asked(ShiftNegativeValue), "this shifts a negative value to the left";
    CxxConversion: Asked(CxxCompat), "in C++, {} needs a cast from {} to {}";
    ArrayAssigned: Error, "{} cannot change an array";
    ConstAssigned: Error, "{} cannot change this, which has the type {}";
    ConstMemberAssigned: Error, "{} cannot change this, since {} has a 'const' member";
    StringAssigned: If(WarnsOfChangedStrings, &Warn(None), &Silent), "this changes a string literal";
    NotCallable: Error, "this has the type {}, so it cannot be called";
    ConditionalOverload: Unsupported, "rucc cannot tell which function called {} is meant: it does not evaluate 'enable_if' or 'pass_object_size'";
    UnsureBitField: Unsupported, "rucc does not know the type that this gcc gives {} under -funsigned-bitfields";
    NoOverload: Error, "{} function called {} suits these arguments";
    InnerQualifiers @use: Required(Some(DiscardedQualifiers)), "{} has the type {}, whose inner qualifiers are not those of {}";
    ArgumentCount: Error, "{} takes {}{} argument{}, and is given {}";
    BuiltinCount: If(WarnsOfBuiltinMismatch, &Warn(Some(BuiltinDeclarationMismatch)), &Silent), "the built-in {} takes {} arguments";
    BuiltinArgument: If(WarnsOfBuiltinMismatch, &Warn(Some(BuiltinDeclarationMismatch)), &Silent), "{} has the type {}, and the built-in takes {}";
    NotVaList: Error, "this has the type {}, and not 'va_list'";
    BadCast: Error, "{} cannot be cast to {}";
    FunctionCast: Extension, "ISO C has no cast between pointers to functions and to objects";
    CastAcrossSpaces: Warn(None), "this casts {} to {}, which is in another address space";
    PointerToIntegerCast: Warn(Some(PointerToIntCast)), "this casts a pointer to {}, which has another size";
    IntegerToPointerCast: Warn(Some(IntToPointerCast)), "this casts {} to a pointer, which has another size";
    RecordCast: Extension, "ISO C has no cast of a struct or union to its own type";
    UnionCast: Extension, "ISO C has no cast to a union";
    DisjointSpaces: Error, "{} and {} point into different address spaces";
    OrderedFunctions: Extension, "ISO C does not order pointers to functions";
    OrderedIncomplete: NewIn(C11), "ordering a complete and an incomplete pointer is new in C11";
    OrderedNull: Asked(Extra), "this orders a pointer and a null pointer";
    FunctionWithVoid: Extension, "ISO C does not mix 'void *' with a pointer to a function";
    DistinctPointers: LaterNamed(CompareDistinctPointerTypes), "this compares the distinct pointer types {} and {}";
    PointerWithInteger: Required(None), "this compares a pointer with an integer";
    OrderedZero: Extension, "ISO C does not order a pointer and zero";
    PointerWithCharacter: Warn(Some(PointerCompare)), "this compares a pointer with a null character; is a '*' missing?";
    OneVoidBranch: Extension, "ISO C forbids a '?:' with only one 'void' branch";
    PointerOrInteger: If(MismatchesOnlyWarn, &Required(None), &UnnamedLax(IntConversion)), "one branch of this '?:' is a pointer, and the other an integer";
    BranchMismatch: Error, "the branches of this '?:' have the types {} and {}, which do not mix";
    BranchLosesQualifier: Warn(Some(DiscardedArrayQualifiers)), "this '?:' drops a qualifier of the array {}";
    BranchPointers: If(MismatchesOnlyWarn, &Required(None), &UnnamedLax(IncompatiblePointerTypes)), "the branches of this '?:' are the distinct pointer types {} and {}";
    OnlyFolded: Extension, "{} is not an integer constant expression of ISO C";
    ConstantOverflow: Required(Some(Overflow)), "this constant expression overflows";
    Uncomputed: Unsupported, "rucc cannot evaluate {}";
    NotConstant: Error, "{} is not a constant";
    NotInteger: Error, "{} must be an integer, and has the type {}";
    DecimalFloats: If(NamesDecimalExtension, &NewIn(C23), &UnnamedNewIn(C23)), "decimal floating point is new in C23";
    UnsupportedLiteral: Unsupported, "{}";
    BadLiteral: Error, "{}";
    LongString: Required(Some(OverlengthStrings)), "ISO C promises strings of only {} characters, and this has {}";
    TooLarge: Error, "{} is too large for the target";
    AlignOfFunction: Extension, "ISO C has no '_Alignof' of a function";
    SizelessOperand: Required(Some(PointerArith)), "ISO C has no '{}' of {}";
    MeasuredBitField: Error, "'{}' does not take a bit-field";
    SizeOfArrayParameter: Warn(Some(SizeofArrayArgument)), "{} is a parameter, so this is the size of {}";
    OffsetThroughPointer: Error, "'offsetof' cannot follow a pointer";
    Undeclared: Error, "{} is not declared";
    ImplicitFunction: OnlyC89(ImplicitFunctionDeclaration), "{} is called before any declaration of it";
    ImplicitBuiltin: If(WarnsOfBuiltinMismatch, &Warn(Some(BuiltinDeclarationMismatch)), &Silent), "the built-in {} has the type {}, so it needs its header";
    ImplicitConflict: Error, "this call declares {} as {}, which conflicts with another block";
    FuncInC89: NewIn(C99), "'__func__' is new in C99";
    GnuFunctionName: Extension, "ISO C has no {}";
    NameOutsideFunction: Required(None), "{} is not defined outside a function";
    AddressOfRegister: Error, "a register variable has no address";
    VoidValue: Error, "this has the type 'void', so it has no value to use";
    NotScalar: Error, "a condition must be a number or a pointer, and this has the type {}";
    ConversionOverflow @use: Warn(Some(Overflow)), "{} does not fit in {}, and becomes {}";
    IntegerAsPointer @use: Lax(IntConversion), "{} makes a pointer of the type {} from an integer, without a cast";
    PointerAsInteger @use: Lax(IntConversion), "{} makes an integer from a pointer of the type {}, without a cast";
    TransparentUnion: Extension, "ISO C does not convert an argument to a union";
    CannotPass: Error, "{} has the type {}, where {} is needed";
    IncompatiblePointer @use: Lax(IncompatiblePointerTypes), "{} has the type {}, where {} is needed";
    IncompatibleFunction @use: Lax(IncompatibleFunctionPointerTypes), "{} has the type {}, where {} is needed";
    DroppedArrayQualifier @use: Warn(Some(DiscardedArrayQualifiers)), "{} drops '{}' from the array that {} points to";
    GainedNoreturn @use: Required(Some(DiscardedQualifiers)), "{} makes a 'noreturn' pointer of a function that may return";
    DroppedQualifier @use: Required(Some(DiscardedQualifiers)), "{} drops '{}' from what {} points to";
    PointerSign @use: Required(Some(PointerSign)), "{} has the type {}, which differs in sign from {}";
    QualifiedArrays: Extension, "pointers to arrays with different qualifiers mix only since C23";
    PackedAddress: Warn(Some(AddressOfPackedMember)), "this member of the packed {} may not be aligned as {} needs";
    BadAssociation: Error, "'_Generic' cannot select {}, whose size is not a constant";
    RepeatedAssociation: Error, "an earlier association of this '_Generic' takes the same type";
    NoAssociation: Error, "no association of this '_Generic' takes {}";
    BadOperand: Error, "'{}' does not take {}";
    Conjugate: Extension, "ISO C has no '~' on complex numbers";
    ComplexStep: Extension, "ISO C has no {} on complex numbers";
    TruncatedSplat: Error, "{} may not fit in the elements of {}";
    BadConvertVector: Error, "{} and {} are not vectors of the same length";
    NotIntegerConstant: Error, "{} is not an integer constant expression";
    PackedPointer: Warn(Some(AddressOfPackedMember)), "the packed {} may not be aligned as {} needs";

    // Built-in functions
    UnsupportedBuiltin: Unsupported, "rucc does not support {}";
    BuiltinNotCalled: Error, "{} has no address, and can only be called";
    BuiltinArguments: Error, "{} does not take {} argument{}";
    BuiltinNeeds: Error, "{} needs {} here, and this has the type {}";
    NoGenericFunction: Error, "no function of this type-generic call takes these arguments";
    BadShuffle: Error, "{} needs a power of two of indices, each -1 or that of an element";

    // Statements
    NoSuchLoop: Error, "this '{}' is in no loop called {}";
    NoTailCall: Error, "'musttail' needs a call to return";
    PragmaNeedsLoop: Error, "a loop must follow this pragma";
    WideAsm: Error, "a string of 'asm' can have no prefix";
    BadConstraint: Error, "the constraint of an {} {}";
    RepeatedOperand: Error, "two operands of this 'asm' are called {}";
    UnknownOperand: Error, "this 'asm' has no operand called {}";
    UnusedVariable: Warn(Some(UnusedVariable)), "{} is never used";
    UnusedTypedef: Asked(UnusedLocalTypedefs), "the typedef {} is never used";
    NestedNeverDefined: Error, "the nested function {} is never defined";
    StatementExpression: Extension, "ISO C has no statements in expressions";
    UndefinedLabel: Error, "the label {} is not defined";
    UnusedLabel: Warn(Some(UnusedLabel)), "the label {} is never used";
    JumpIntoExpression: Error, "this jumps into a statement expression";
    JumpIntoScope: Error, "this jumps into the scope of {}, whose type is variably modified";
    LabelAddress: Extension, "ISO C has no addresses of labels";
    LabelOutsideFunction: Error, "there are no labels outside a function";
    ComputedGoto: Extension, "ISO C has no 'goto *'";
    Misplaced: Error, "this '{}' is not in {}";
    ReturnFromNoreturn: Warn(None), "{} is declared never to return";
    MissingResult: UnnamedLax(ReturnMismatch), "{} returns {}, so this needs a value";
    MissingResultInC89: Warn(Some(ReturnType)), "this 'return' has no value";
    ReturnedVoid: Extension, "ISO C has no 'return' with an expression in a 'void' function";
    UnwantedResult @use: UnnamedLax(ReturnMismatch), "{} returns 'void', and this is {}";
    LocalAddress: Warn(Some(ReturnLocalAddr)), "this returns the address of something local";
    BooleanSwitch: Warn(Some(SwitchBool)), "the operand of this 'switch' is a truth value";
    RepeatedDefault: Error, "this 'switch' has a 'default' already";
    CaseRange: Extension, "ISO C has no ranges of cases";
    EmptyCaseRange: Warn(None), "this range is empty";
    CaseOutOfRange: Warn(Some(SwitchOutsideRange)), "the operand, of the type {}, cannot have this value";
    RepeatedCase: Error, "another case of this 'switch' has this value";
    NotInMemory: Error, "this operand must be in memory, and has no address";

    // Notes
    BuiltinHasType: Silent, "the built-in {} has the type {}";
    DefinedHere: Silent, "{} is defined here";
    DeclaredHere: Silent, "{} is declared here, as {}";
    NearName: Silent, "did you mean {}?";
    NeedsHeader: Silent, "{} comes from <{}>, which is not included";
    LostSemicolon: Silent, "a ';' seems to be missing here";
    NeverClosed: Silent, "this {} is still open";
    LostBrace: Silent, "by the indentation, a closing brace is missing before this";
    EarlierOne: Silent, "the earlier one is here";
    OnlyDeclared: Silent, "{} is declared here, and not defined by then";
}
