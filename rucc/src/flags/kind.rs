//! What a file's extension says about its language.

use std::path::Path;

use crate::toolchain::Tool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SourceLanguage {
    C,
    Cxx,
    Assembler,
}

/// What `-x` or an extension says of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceKind {
    pub(super) language: SourceLanguage,
    pub(super) is_preprocessed: bool,
}

impl SourceKind {
    /// C that is still to be preprocessed.
    pub const C: Self = Self::source(SourceLanguage::C);
    pub(super) const CXX: Self = Self::source(SourceLanguage::Cxx);

    /// The name for `-x`, the extensions, and the kind.
    pub(super) const ALL: [(&str, &[&str], Self); 7] = [
        ("c", &["c"], Self::C),
        ("c-header", &["h"], Self::C),
        ("cpp-output", &["i"], Self { is_preprocessed: true, ..Self::C }),
        ("c++", &["cc", "cp", "cxx", "cpp", "CPP", "c++", "C"], Self::CXX),
        ("c++-header", &["hh", "H", "hp", "hxx", "hpp", "HPP", "h++", "tcc"], Self::CXX),
        ("c++-cpp-output", &["ii"], Self { is_preprocessed: true, ..Self::CXX }),
        ("assembler-with-cpp", &["S", "sx"], Self::source(SourceLanguage::Assembler)),
    ];

    /// Whether it is C, and neither C++ nor assembly.
    pub fn is_c(self) -> bool {
        self.language == SourceLanguage::C
    }

    const fn source(language: SourceLanguage) -> Self {
        Self { language, is_preprocessed: false }
    }

    /// The kind of the file at `path`, or `None` if `tool` would not preprocess it.
    pub(super) fn of(path: &Path, tool: Tool) -> Option<Self> {
        let extension =
            path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        match Self::ALL.iter().find(|(_, extensions, _)| extensions.contains(&extension)) {
            Some(&(_, _, kind))
                if tool == Tool::CxxCompiler && kind.language == SourceLanguage::C =>
            {
                Some(Self { language: SourceLanguage::Cxx, ..kind })
            }
            Some(&(_, _, kind)) => Some(kind),
            None => (tool == Tool::Cpp || path.as_os_str() == "-").then_some(Self::C),
        }
    }
}
