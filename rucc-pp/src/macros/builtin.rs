//! The macros whose value the preprocessor works out at each use.

use rucc_compiler::AttributeSyntax;
use rucc_lex::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    HasAttribute(AttributeSyntax),
    HasIntrinsic,
    HasFeature,
    HasExtension,
}

impl Builtin {
    /// The ones that `dialect` has, with their names.
    pub(crate) fn all(dialect: &Dialect) -> impl Iterator<Item = (&'static str, Self)> {
        // Each has the first gcc that knows it, and whether assembly has it too.
        const ALL: [(&str, Builtin, u32, bool); 19] = [
            ("__FILE__", Builtin::File, 0, true),
            ("__FILE_NAME__", Builtin::FileName, 12, true),
            ("__BASE_FILE__", Builtin::BaseFile, 0, true),
            ("__LINE__", Builtin::Line, 0, true),
            ("__INCLUDE_LEVEL__", Builtin::IncludeLevel, 0, true),
            ("__COUNTER__", Builtin::Counter, 0, true),
            ("__DATE__", Builtin::Date, 0, true),
            ("__TIME__", Builtin::Time, 0, true),
            ("__TIMESTAMP__", Builtin::Timestamp, 0, true),
            ("_Pragma", Builtin::Pragma, 0, true),
            ("__has_include", Builtin::HasInclude, 0, true),
            ("__has_include_next", Builtin::HasIncludeNext, 0, true),
            ("__has_embed", Builtin::HasEmbed, 15, true),
            ("__has_attribute", Builtin::HasAttribute(AttributeSyntax::Gnu), 0, false),
            ("__has_c_attribute", Builtin::HasAttribute(AttributeSyntax::C), 0, false),
            ("__has_cpp_attribute", Builtin::HasAttribute(AttributeSyntax::Cxx), 0, false),
            ("__has_builtin", Builtin::HasIntrinsic, 0, false),
            ("__has_feature", Builtin::HasFeature, 14, false),
            ("__has_extension", Builtin::HasExtension, 14, false),
        ];
        ALL.into_iter()
            .filter(|&(_, _, since, in_assembly)| {
                dialect.gcc.major >= since && (in_assembly || !dialect.is_assembler())
            })
            .map(|(name, builtin, ..)| (name, builtin))
    }

    /// Whether `-Wno-builtin-macro-redefined` lets a program replace it in silence, as reproducible
    /// builds do with the date.
    pub(crate) fn may_be_redefined(self) -> bool {
        use Builtin::*;
        matches!(self, File | FileName | BaseFile | Date | Time | Timestamp)
    }
}
