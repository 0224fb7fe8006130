//! From a compiler's name or path to its installation, by way of `PATH`, links and wrappers.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use rucc_target::{Family, Target};

use super::apple;
use super::clang::ClangHome;
use super::disk::Disk;
use super::installation::{Installation, leading_version};
use super::name::{HOST_ARCH, ProgramName, Tool};
use super::nix::Wrapper;
use super::program::{find_program, read_script, specs_wrapper};

/// A compiler that was named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Compiler {
    /// As it was named.
    pub(super) name: PathBuf,
    /// Where it is, if it is installed.
    pub(super) program: Option<PathBuf>,
    pub(super) family: Family,
    /// The target that it has without a flag, unless that is the host.
    pub(super) triple: Option<String>,
    /// The major version in its name.
    pub(super) major: Option<u32>,
    pub(super) gcc: Option<Installation>,
    pub(super) clang: Option<ClangHome>,
    /// The file that its wrapper adds with `-specs`.
    pub(super) specs: Option<PathBuf>,
    pub(super) wrapper: Option<Wrapper>,
    /// Why rucc cannot be sure to behave as it does.
    pub(super) doubt: Option<String>,
}

impl Compiler {
    pub(crate) fn is_installed(&self) -> bool {
        self.program.is_some()
    }

    pub(crate) fn family(&self) -> Family {
        self.family
    }

    pub(crate) fn triple(&self) -> Option<&str> {
        self.triple.as_deref()
    }

    /// Finds the program `name` as a shell would. `None` means that it is neither a gcc nor a clang.
    pub(super) fn locate(name: &Path, path: Option<&OsStr>, disk: &Disk) -> Option<Self> {
        let program = find_program(name, path, disk);
        let Some(script) = program.as_deref().and_then(|it| read_script(it, disk)) else {
            return Self::identify(name, program, disk);
        };
        if let Some(wrapper) = program.as_deref().and_then(|it| Wrapper::of(it, disk)) {
            let mut real = Self::identify(name, Some(wrapper.program.clone()), disk)?;
            if let Some(clang) = ClangHome::with_resources(&wrapper.program, &wrapper.resources) {
                (real.family, real.clang, real.doubt) = (Family::Clang, Some(clang), None);
            }
            return Some(Self { wrapper: Some(wrapper), ..real });
        }
        let wrapped = specs_wrapper(&script).and_then(|(inner, specs)| {
            let gcc = Self::identify(&inner, find_program(&inner, path, disk), disk)?;
            Some(Self { name: name.into(), program: program.clone(), specs: Some(specs), ..gcc })
        });
        wrapped.or_else(|| {
            let mut compiler = Self::identify(name, program, disk)?;
            // Android's `TRIPLE-clang` scripts add only the target that they are named for.
            if compiler.clang.is_none() || compiler.triple.is_none() {
                let name = name.display();
                compiler.doubt = Some(format!("rucc does not follow the script '{name}'"));
            }
            Some(compiler)
        })
    }

    /// The configuration files that it reads when it is run as `tool`: its own, then those `named`.
    pub(crate) fn configurations(
        &self,
        own: Option<(Tool, &Target)>,
        named: &[PathBuf],
    ) -> Vec<PathBuf> {
        let Some(clang) = &self.clang else { return named.to_vec() };
        let mut files = own.map_or(Vec::new(), |(tool, target)| {
            let mode = match tool {
                Tool::Compiler => "clang",
                Tool::CxxCompiler => "clang++",
                Tool::Cpp => "clang-cpp",
                Tool::Cl => "clang-cl",
            };
            clang.configurations(mode, target, &Disk::default())
        });
        for file in named {
            files.push(match file.components().count() {
                1 => clang.bin().join(file),
                _ => file.clone(),
            });
        }
        files
    }

    fn identify(name: &Path, program: Option<PathBuf>, disk: &Disk) -> Option<Self> {
        let given = ProgramName::parse(name);
        let real = program.as_deref().and_then(ProgramName::parse).or_else(|| given.clone())?;
        let given = given.unwrap_or_else(|| real.clone());
        // Apple's `/usr/bin/gcc` starts its clang.
        let has_clang_for_gcc = || {
            let root = program
                .as_deref()
                .filter(|it| it.ends_with("usr/bin/gcc") || it.ends_with("usr/bin/g++"));
            root.and_then(|it| apple::clang(it.ancestors().nth(3)?, disk)).is_some()
        };

        // Microsoft's own compiler has no headers that clang's macros suit.
        let is_microsofts = name.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
        let place = program.as_deref().filter(|_| !is_microsofts);
        let gcc = place
            .filter(|_| real.family != Some(Family::Clang))
            .and_then(|program| Installation::beside(program, &real, disk));
        let clang = place
            .filter(|_| gcc.is_none() && (real.family != Some(Family::Gcc) || has_clang_for_gcc()))
            .and_then(|program| ClangHome::beside(program, disk));
        let triple = match (&gcc, given.tool) {
            (Some(gcc), _) => Some(gcc.triple().to_string_lossy().into_owned()),
            (None, Tool::Cl) => given.triple.or_else(|| Some(microsoft_triple(name))),
            (None, _) => given.triple.or_else(|| clang.as_ref()?.windows_triple(disk)),
        };
        let family = match (&gcc, &clang, real.family) {
            (Some(_), ..) => Family::Gcc,
            (_, Some(_), _) => Family::Clang,
            (.., Some(family)) => family,
            (.., None) => {
                let usual = triple.as_deref().map_or_else(Target::host, Target::from_triple);
                usual.map_or(Family::Gcc, |target| target.family())
            }
        };
        let doubt = place.filter(|_| gcc.is_none() && clang.is_none()).map(|program| {
            format!("rucc found no compiler's headers beside '{}'", program.display())
        });
        let major = leading_version(&given.suffix).map(|version| version.major);
        Some(Self {
            name: name.into(),
            program,
            family,
            triple,
            major,
            gcc,
            clang,
            specs: None,
            wrapper: None,
            doubt,
        })
    }
}

/// Each `cl.exe` is for one processor, which names its folder: `Hostx64\arm64\cl.exe`.
fn microsoft_triple(program: &Path) -> String {
    let path = program.to_string_lossy().to_ascii_lowercase();
    let arch = match path.rsplit(['/', '\\']).nth(1).filter(|_| !path.contains("clang-cl")) {
        Some("x86") => "i686",
        Some("x64") => "x86_64",
        Some("arm64") => "aarch64",
        _ => HOST_ARCH,
    };
    format!("{arch}-pc-windows-msvc")
}
