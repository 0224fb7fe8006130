//! What names say: a file's extension about its language, and a program's name about its job.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SourceLanguage {
    C,
    Cxx,
    Assembler,
}

/// What `-x` or an extension says of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SourceKind {
    pub(super) language: SourceLanguage,
    pub(super) is_preprocessed: bool,
}

impl SourceKind {
    const C: Self = Self::source(SourceLanguage::C);
    const CXX: Self = Self::source(SourceLanguage::Cxx);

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

/// The program that a command line was written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Compiler,
    /// `g++`, which takes C's extensions as C++.
    CxxCompiler,
    Cpp,
}

impl Tool {
    /// Whether `path` is a compiler with a triple in its name, and no source or object file.
    pub(super) fn names_target(path: &Path) -> bool {
        let triple = Self::from_name(path).1;
        triple.is_some_and(|triple| rucc_target::Target::from_triple(&triple).is_ok())
            && path.extension().is_none_or(|extension| extension == "exe")
    }

    /// The tool and the triple in a name such as `/usr/bin/aarch64-linux-gnu-gcc-12`.
    pub(super) fn from_name(program: &Path) -> (Self, Option<String>) {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let parts: Vec<_> = name.trim_end_matches(".exe").split('-').collect();
        let found = parts.iter().enumerate().rev().find_map(|(index, &part)| match part {
            "gcc" | "cc" | "clang" | "rucc" => Some((index, Self::Compiler)),
            "g++" | "c++" | "clang++" => Some((index, Self::CxxCompiler)),
            "cpp" => Some((index, Self::Cpp)),
            _ => None,
        });
        let (index, tool) = found.unwrap_or_default();
        // One word in front is a wrapper's name, as in `afl-gcc`, unless it is a whole triple.
        let prefix = parts[..index].join("-");
        let is_triple =
            index > 1 || (index == 1 && rucc_target::Target::from_triple(&prefix).is_ok());
        (tool, is_triple.then_some(prefix))
    }
}
