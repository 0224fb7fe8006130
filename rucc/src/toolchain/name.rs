//! What a program's name says of it, as in `aarch64-linux-gnu-g++-12` or `clang-cl.exe`.

use std::path::Path;

use rucc_target::{Family, Target};

/// The host's processor, as a triple names it.
pub(super) const HOST_ARCH: &str =
    if cfg!(target_arch = "x86") { "i686" } else { std::env::consts::ARCH };

/// Programs that only run the compiler that is named after them, or that a link to them is named for.
const LAUNCHERS: [&str; 11] = [
    "ccache",
    "sccache",
    "distcc",
    "icecc",
    "buildcache",
    "gomacc",
    "pump",
    "env",
    "nice",
    "time",
    "xcrun",
];

/// Whether `program` only starts a compiler, as ccache does.
pub fn is_launcher(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| LAUNCHERS.iter().any(|it| name.eq_ignore_ascii_case(it)))
}

/// The program that a command line was written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Compiler,
    /// `g++`, which takes C's extensions as C++.
    CxxCompiler,
    Cpp,
    /// `cl` or `clang-cl`, whose flags are Microsoft's.
    Cl,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ProgramName {
    pub(super) tool: Tool,
    /// `cc` and its kin leave this open.
    pub(super) family: Option<Family>,
    pub(super) triple: Option<String>,
    /// What follows the tool's name, such as `12` or `12-win32`.
    pub(super) suffix: String,
}

impl Tool {
    /// The one that the name of `program` tells, or else a compiler.
    pub(crate) fn of(program: &Path) -> Self {
        ProgramName::parse(program).unwrap_or_default().tool
    }
}

/// The triple in the name of a compiler.
pub(crate) fn triple_in(program: &Path) -> Option<String> {
    ProgramName::parse(program)?.triple
}

impl ProgramName {
    pub(super) fn parse(program: &Path) -> Option<Self> {
        use Family::{Clang, Gcc};
        // A database may have been written on Windows.
        let path = program.to_string_lossy().to_ascii_lowercase();
        let name = path.rsplit(['/', '\\']).next()?.trim_end_matches(".exe");
        let parts: Vec<_> = name.split('-').collect();
        let (index, tool, family) = parts.iter().enumerate().rev().find_map(|(index, &part)| {
            let follows_clang = index > 0 && parts[index - 1] == "clang";
            // The BSDs install `gcc13` and `clang15`.
            Some(match part.trim_end_matches(|c: char| c.is_ascii_digit()) {
                "cl" if follows_clang => (index - 1, Tool::Cl, Some(Clang)),
                "cpp" if follows_clang => (index - 1, Tool::Cpp, Some(Clang)),
                "cl" if name == "cl" => (index, Tool::Cl, Some(Clang)),
                "clang" => (index, Tool::Compiler, Some(Clang)),
                "clang++" => (index, Tool::CxxCompiler, Some(Clang)),
                "gcc" => (index, Tool::Compiler, Some(Gcc)),
                "g++" => (index, Tool::CxxCompiler, Some(Gcc)),
                "cc" | "rucc" if !part.ends_with(|c: char| c.is_ascii_digit()) => {
                    (index, Tool::Compiler, None)
                }
                "c++" => (index, Tool::CxxCompiler, None),
                "cpp" => (index, Tool::Cpp, None),
                _ => return None,
            })
        })?;
        // One word in front is a wrapper's name, as in `afl-gcc`, unless it is a whole triple.
        let triple = match parts[..index] {
            [] => None,
            ["musl"] => Some(format!("{HOST_ARCH}-linux-musl")),
            [word] => Target::from_triple(word).is_ok().then(|| word.to_owned()),
            _ => Some(parts[..index].join("-")),
        };
        let rest = parts[index..].join("-");
        let suffix = ["clang-cl", "clang-cpp"]
            .iter()
            .find_map(|tool| rest.strip_prefix(tool))
            .unwrap_or(rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '+'));
        Some(Self { tool, family, triple, suffix: suffix.trim_start_matches('-').to_owned() })
    }
}
