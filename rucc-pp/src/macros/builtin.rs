//! The macros whose value the preprocessor works out at each use.

use rucc_compiler::{AttributeSyntax, TriplePart};
use rucc_lex::{Dialect, TextBehaviour};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Builtin {
    File,
    FileName,
    BaseFile,
    Line,
    IncludeLevel,
    Counter,
    Date,
    Time,
    Timestamp,
    Pragma,
    HasInclude,
    HasIncludeNext,
    HasEmbed,
    Query(Query),
    EvalMethod,
    MicrosoftPragma,
    MicrosoftIdentifier,
}

/// A question about the compiler, whose answer is the same everywhere in a unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Query {
    Attribute(AttributeSyntax),
    Declspec,
    Builtin,
    ConstexprBuiltin,
    Feature,
    Extension,
    Warning,
    Identifier,
    Target(TriplePart),
    /// It asks about modules, or a second target on Apple's systems, and rucc has neither.
    Never,
}

impl Builtin {
    /// The ones that `dialect` has, with their names.
    pub(crate) fn all(dialect: &Dialect) -> impl Iterator<Item = (&'static str, Self)> {
        use {self::Query as Q, AttributeSyntax as Syntax, Builtin::*, TextBehaviour as B};
        let (is_wider, is_microsoft) =
            (dialect.has(B::WiderQueries), dialect.has(B::MicrosoftText));
        let (is_cxx, asks) = (dialect.is_cxx(), is_wider || !dialect.is_assembler());
        let has_features = asks && dialect.has(B::HasFeature);
        [
            ("__FILE__", File, true),
            ("__FILE_NAME__", FileName, dialect.has(B::FileNameMacro)),
            ("__BASE_FILE__", BaseFile, true),
            ("__LINE__", Line, true),
            ("__INCLUDE_LEVEL__", IncludeLevel, true),
            ("__COUNTER__", Counter, true),
            ("__DATE__", Date, true),
            ("__TIME__", Time, true),
            ("__TIMESTAMP__", Timestamp, true),
            ("_Pragma", Pragma, true),
            ("__has_include", HasInclude, true),
            ("__has_include_next", HasIncludeNext, true),
            ("__has_embed", HasEmbed, dialect.has(B::Embed)),
            ("__has_attribute", Query(Q::Attribute(Syntax::Gnu)), asks),
            (
                "__has_c_attribute",
                Query(Q::Attribute(Syntax::C)),
                asks && dialect.has(B::HasCAttribute) && !(is_wider && is_cxx),
            ),
            (
                "__has_cpp_attribute",
                Query(Q::Attribute(Syntax::Cxx)),
                asks && (is_cxx || !is_wider),
            ),
            ("__has_builtin", Query(Q::Builtin), asks && dialect.has(B::HasBuiltin)),
            ("__has_feature", Query(Q::Feature), has_features),
            ("__has_extension", Query(Q::Extension), has_features),
            ("__has_declspec_attribute", Query(Q::Declspec), is_wider),
            ("__has_constexpr_builtin", Query(Q::ConstexprBuiltin), is_wider),
            ("__has_warning", Query(Q::Warning), is_wider),
            ("__is_identifier", Query(Q::Identifier), is_wider),
            ("__is_target_arch", Query(Q::Target(TriplePart::Arch)), is_wider),
            ("__is_target_vendor", Query(Q::Target(TriplePart::Vendor)), is_wider),
            ("__is_target_os", Query(Q::Target(TriplePart::Os)), is_wider),
            ("__is_target_environment", Query(Q::Target(TriplePart::Environment)), is_wider),
            ("__is_target_variant_os", Query(Q::Never), is_wider),
            ("__is_target_variant_environment", Query(Q::Never), is_wider),
            ("__building_module", Query(Q::Never), is_wider),
            ("__FLT_EVAL_METHOD__", EvalMethod, is_wider),
            ("__pragma", MicrosoftPragma, is_microsoft),
            ("__identifier", MicrosoftIdentifier, is_microsoft),
        ]
        .into_iter()
        .filter_map(|(name, builtin, exists)| exists.then_some((name, builtin)))
    }

    /// Whether `-Wno-builtin-macro-redefined` lets a program replace it in silence, as reproducible
    /// builds do with the date.
    pub(crate) fn may_be_redefined(self) -> bool {
        use Builtin::*;
        matches!(self, File | FileName | BaseFile | Date | Time | Timestamp)
    }
}
