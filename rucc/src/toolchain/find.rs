//! The toolchain that a request finds.

use std::fmt;
use std::path::{Path, PathBuf};

use rucc_lex::{Clang, GccVersion, Language};
use rucc_target::{Arch, Family, Libc, Os, Target};

use super::clang::ClangHome;
use super::clang_order::{ClangOrder, System};
use super::compiler::Compiler;
use super::disk::Disk;
use super::installation::{Choice, Installation};
use super::nix::Wrapper;
use super::program::find_program;
use super::request::ToolchainRequest;
use super::search::{Search, SystemFolder};
use super::specs::Specs;
use super::windows::{self, VisualStudio};
use super::{apple, gcc_order};
use crate::files::Reads;

/// The compiler that rucc stands in for, and the system's headers.
///
/// ```
/// use rucc::{SystemFolder, Toolchain, ToolchainRequest};
/// use rucc_lex::Dialect;
///
/// let target = rucc_target::Target::from_triple("aarch64-linux-gnu")?;
/// let mut request = ToolchainRequest::default();
/// (request.builtin_headers, request.sysroot) = (true, Some("nowhere".into()));
/// let toolchain = Toolchain::find(&target, &request)?;
/// assert_eq!(toolchain.version_text, "13.3.0");
/// assert_eq!(toolchain.system_folders(Dialect::default().language)[0], SystemFolder::BuiltinHeaders);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Toolchain {
    /// The version of gcc to claim.
    pub version: GccVersion,
    /// The text of `__VERSION__`.
    pub version_text: String,
    /// Whether gcc would read `stdc-predef.h`, if it finds one, before a hosted unit of C or C++.
    pub preincludes_stdc_predef: bool,
    /// The release of clang, if that is the compiler.
    pub(super) clang_version: Option<GccVersion>,
    /// The program that is stood in for.
    pub(super) program: Option<PathBuf>,
    /// The version of the `cl.exe` that clang would claim to be, if one is installed.
    pub(super) microsoft_version: Option<String>,
    /// Why its behaviour may differ from rucc's.
    pub(super) doubts: Vec<String>,
    search: Search,
    clang: Option<ClangOrder>,
    specs: Specs,
    c_folders: Vec<SystemFolder>,
}

impl Toolchain {
    /// Looks for the target's compiler and C library. It is no error to find neither.
    pub fn find(target: &Target, request: &ToolchainRequest) -> Result<Self, NotAGccInstallation> {
        Self::find_noting(target, request, &Reads::default())
    }

    /// Adds the files that it reads to `reads`.
    pub(super) fn find_noting(
        target: &Target,
        request: &ToolchainRequest,
        reads: &Reads,
    ) -> Result<Self, NotAGccInstallation> {
        let platform = |it: &Target| (it.os, it.libc, it.folders.gcc.first());
        let is_host = Target::host().is_ok_and(|host| {
            host.triple() == target.triple()
                || platform(&host) == platform(target) && host.arch.family() == target.arch.family()
        });
        Self::find_under(Path::new("/"), is_host, target, request, reads)
    }

    /// Searches a machine whose files are under `root`, and which may itself be the target.
    pub(super) fn find_under(
        root: &Path,
        is_host: bool,
        target: &Target,
        request: &ToolchainRequest,
        reads: &Reads,
    ) -> Result<Self, NotAGccInstallation> {
        let disk = Disk::new(&request.working_directory, reads);
        let named_gcc = request.gcc_install_dir.as_ref().map(|folder| {
            Installation::at(folder, &disk).ok_or_else(|| NotAGccInstallation(folder.clone()))
        });
        let search = Search {
            arch: target.arch,
            os: target.os,
            libc: target.libc,
            names: target.folders,
            multilib: target.multilib(),
            is_host,
            root: root.to_owned(),
            sysroot: request.isysroot.clone().or_else(|| request.sysroot.clone()),
            gcc: named_gcc.transpose()?,
            builtin_headers: request.builtin_headers,
            msvc_include: request.msvc_include.clone().unwrap_or_default(),
            studio: VisualStudio::default(),
            wrapper: request.compiler.as_ref().and_then(|it| it.wrapper.clone()),
            disk,
        };
        let compiler = request.compiler.as_deref();
        let mut toolchain = Self {
            version: GccVersion::default(),
            version_text: GccVersion::default().to_string(),
            preincludes_stdc_predef: false,
            clang_version: None,
            microsoft_version: None,
            program: compiler.and_then(|it| it.program.clone()),
            doubts: compiler.iter().filter_map(|it| it.doubt.clone()).collect(),
            search,
            clang: None,
            specs: Specs::default(),
            c_folders: Vec::new(),
        };
        match target.family() {
            Family::Gcc => toolchain.be_gcc(target, request),
            Family::Clang => toolchain.be_clang(target, request),
        }
        let claimed = toolchain.clang_version.unwrap_or(toolchain.version);
        if let Some(Compiler { name, major: Some(major), .. }) = compiler
            && *major != claimed.major
            && !request.builtin_headers
        {
            let name = name.display();
            toolchain
                .doubts
                .push(format!("'{name}' is not installed, and rucc is version {claimed}"));
        }
        Ok(toolchain)
    }

    fn be_gcc(&mut self, target: &Target, request: &ToolchainRequest) {
        let search = &mut self.search;
        let (root, disk) = (&search.root, &search.disk);
        let mut compiler = request.compiler.as_deref().filter(|it| it.gcc.is_some());
        search.gcc = search.gcc.take().or_else(|| compiler?.gcc.clone());
        let mut is_usual = search.gcc.is_none();
        if is_usual {
            let mut roots = search.sysroot.iter().chain([root]);
            search.gcc = roots.find_map(|root| {
                Installation::find(&root.join("usr"), target.folders.gcc, Choice::Default, disk)
            });
        }
        // Where musl is not the system's library, a script runs the system's gcc with its headers.
        let wrapper =
            (search.gcc.is_none() && search.sysroot.is_none() && target.libc == Libc::Musl)
                .then(|| {
                    let bin = root.join("usr/bin");
                    let script = bin.join(format!("{}-gcc", target.folders.gcc.first()?));
                    Compiler::locate(&script, Some(bin.as_os_str()), disk)
                })
                .flatten()
                .filter(|it| it.specs.is_some() && !request.builtin_headers);
        if let Some(wrapper) = &wrapper {
            (search.gcc, self.program) = (wrapper.gcc.clone(), wrapper.program.clone());
            compiler = Some(wrapper);
        }
        if search.gcc.is_none() && !request.builtin_headers {
            (search.gcc, search.wrapper) = elsewhere(search, request).unwrap_or_default();
            is_usual = search.gcc.is_none();
        }
        let disk = &search.disk;
        let gcc = search.gcc.as_ref();
        if search.sysroot.is_none() && !(search.is_host && is_usual) {
            search.sysroot = gcc.and_then(|gcc| gcc.own_sysroot(disk));
        }
        if let Some(claimed) =
            gcc.filter(|_| !request.builtin_headers).and_then(|it| it.version(disk))
        {
            (self.version, self.version_text) = claimed;
        }
        for file in request.specs.iter().chain(compiler.and_then(|it| it.specs.as_ref())) {
            if self.specs.add(file, gcc, disk).is_none() {
                self.doubts.push(format!("rucc does not follow '-specs={}'", file.display()));
            }
        }
        self.preincludes_stdc_predef = target.os == Os::Linux && !self.specs.no_standard;
        if !self.specs.no_standard {
            self.c_folders = gcc_order::c_folders(search);
        }
    }

    fn be_clang(&mut self, target: &Target, request: &ToolchainRequest) {
        let search = &mut self.search;
        let (root, disk) = (&search.root, &search.disk);
        let compiler = request.compiler.as_deref();
        let home = compiler
            .and_then(|it| it.clang.clone())
            .or_else(|| ClangHome::find(root, request.programs.as_deref(), disk));
        let triple = request.triple.as_deref().unwrap_or(target.triple());
        let canonical_triple = target.canonical_triple();
        let system = System::of(target);

        let existing = |folder: PathBuf| disk.has_folder(&folder).then_some(folder);
        search.sysroot = match system {
            System::Apple => (search.sysroot.take())
                .or_else(|| request.sdk_root.clone().filter(|path| !path.as_os_str().is_empty()))
                .or_else(|| apple::sdk(root, target, disk)),
            // Elsewhere clang's driver pays no heed to `-isysroot`.
            _ if compiler.is_some() && request.sysroot.is_some() => request.sysroot.clone(),
            System::Android if search.sysroot.is_none() => {
                home.as_ref().and_then(|home| existing(home.bin().join("../sysroot")))
            }
            System::Linux if compiler.is_some() => None,
            _ => search.sysroot.take(),
        };
        if system == System::Msvc {
            let is_cl =
                |it: &PathBuf| it.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("cl"));
            let cl = (self.program.clone().filter(is_cl))
                .or_else(|| find_program("cl.exe".as_ref(), request.programs.as_deref(), disk));
            let installed = VisualStudio::find(root, cl.as_deref(), disk);
            self.microsoft_version = installed.compiler_version();
            search.studio = match &request.windows_sysroot {
                Some(sysroot) => VisualStudio::under(sysroot, disk),
                None if request.lists_msvc_folders => VisualStudio::default(),
                None => installed,
            };
        }
        let takes_gcc = matches!(system, System::Linux | System::MinGw) || target.arch == Arch::Avr;
        if search.gcc.is_none() && (takes_gcc || request.clang.gcc_prefix.is_some()) {
            let usual = Some(search.in_sysroot("usr"));
            let beside = home
                .as_ref()
                .map(|it| it.bin().join(".."))
                .filter(|it| *it != root.join("usr/bin/.."));
            let prefixes = match &request.clang.gcc_prefix {
                Some(named) => [Some(named.clone()), None],
                None if search.sysroot.is_some() => [usual, beside],
                None => [beside, usual],
            };
            // clang takes any Linux gcc of the architecture, whichever C library that is for.
            let glibcs = target.folders.gcc.first().map(|name| name.replace("musl", "gnu"));
            let other = glibcs.as_deref().filter(|_| compiler.is_some());
            let names = [target.folders.gcc, other.as_slice()].concat();
            let find = |names: &[&str]| {
                prefixes
                    .iter()
                    .find_map(|it| Installation::find(it.as_ref()?, names, Choice::Newest, disk))
            };
            // Under `-m32` it prefers a gcc for that ABI to the multilib of another.
            let exact = search.multilib.and_then(|_| {
                find(Target::for_family(&canonical_triple, Family::Clang).ok()?.folders.gcc)
            });
            search.multilib.take_if(|_| exact.is_some());
            search.gcc = exact.or_else(|| find(&names));
        }

        let claimed = home.as_ref().filter(|_| !request.builtin_headers);
        let (version, text) = match claimed.map(|home| (home, home.version(root, disk))) {
            Some((_, Some(found))) => found,
            Some((home, None)) => {
                let version = home.rough_version();
                self.doubts.push(format!(
                    "rucc could not tell which release of clang {} this is",
                    version.major
                ));
                (version, format!("Clang {version}"))
            }
            None => (Clang::MEASURED, format!("Clang {}", Clang::MEASURED)),
        };
        (self.version, self.clang_version, self.version_text) =
            (Clang::CLAIMED_GCC, Some(version), text);
        let resources = request.clang.resources.as_deref().or(claimed.map(ClangHome::resources));
        let order = ClangOrder {
            request: request.clang.clone(),
            system,
            triple: triple.to_owned(),
            canonical_triple,
            bin: home.as_ref().map(|home| home.bin().to_owned()),
            own: resources
                .filter(|_| !request.builtin_headers)
                .map(|folder| folder.join("include")),
            was_named: compiler.is_some(),
        };
        self.c_folders = order.c_folders(search);
        self.clang = Some(order);
    }

    /// The release of clang, if that is the compiler.
    pub fn clang_version(&self) -> Option<GccVersion> {
        self.clang_version
    }

    /// The program that is stood in for, if one was named or found.
    pub fn program(&self) -> Option<&Path> {
        self.program.as_deref()
    }

    pub(crate) fn microsoft_version(&self) -> Option<&str> {
        self.microsoft_version.as_deref()
    }

    pub(crate) fn doubts(&self) -> &[String] {
        &self.doubts
    }

    /// The folder of the gcc that was found.
    pub fn install_dir(&self) -> Option<&Path> {
        self.search.gcc.as_ref().map(Installation::folder)
    }

    /// The folder whose `include` has the compiler's own headers.
    pub(crate) fn own_folder(&self) -> Option<&Path> {
        match &self.clang {
            Some(clang) => clang.own.as_deref()?.parent(),
            None => self.install_dir().filter(|_| !self.search.builtin_headers),
        }
    }

    /// The folders that `-specs` puts before those of `-isystem`, even under `-nostdinc`.
    pub(crate) fn leading_folders(&self) -> &[PathBuf] {
        &self.specs.folders
    }

    /// The folders that the compiler searches without a flag for them.
    pub(crate) fn standard_folders(&self, language: Language) -> Vec<SystemFolder> {
        let mut folders = match (language, &self.clang) {
            (Language::Cxx(_), Some(clang)) => clang.cxx_folders(&self.search),
            (Language::Cxx(_), None) if !self.specs.no_standard => {
                gcc_order::cxx_folders(&self.search)
            }
            _ => Vec::new(),
        };
        folders.extend_from_slice(&self.c_folders);
        for folder in &mut folders {
            *folder = folder.clone().slashed();
        }
        folders
    }

    /// Whether it is run by one of Nix's scripts.
    pub(crate) fn is_of_nix(&self) -> bool {
        self.search.wrapper.is_some()
    }

    /// Whether it is Nix's or Alpine's, which define `_FORTIFY_SOURCE` by rules of their own.
    pub(crate) fn fortifies_by_itself(&self) -> bool {
        let is_alpines = |gcc: &Installation| gcc.triple().to_string_lossy().contains("-alpine-");
        self.is_of_nix() || self.search.gcc.as_ref().is_some_and(is_alpines)
    }

    /// The triple of the installed gcc, if that is later than those whose defaults were measured.
    pub(crate) fn later_gcc(&self) -> Option<String> {
        let is_claimed = self.clang_version.is_none() && !self.search.builtin_headers;
        let gcc = self.search.gcc.as_ref().filter(|_| is_claimed && self.version.major >= 13)?;
        Some(gcc.triple().to_string_lossy().into_owned())
    }

    /// The system folders that exist, in the order of the search and as `gcc -v -E` spells them.
    pub fn system_folders(&self, language: Language) -> Vec<SystemFolder> {
        let leading = self.leading_folders().iter().cloned().map(SystemFolder::C);
        leading.chain(self.standard_folders(language)).collect()
    }

    /// Whether the target has a C library here. Only messages need this, so it looks when asked.
    pub fn has_c_library(&self) -> bool {
        let leading = self.leading_folders().iter().map(PathBuf::as_path);
        self.search
            .has_c_library(leading.chain(self.c_folders.iter().filter_map(SystemFolder::path)))
    }
}

/// The target's gcc where `/usr` has none: the one in `PATH`, or else MSYS2's.
fn elsewhere(
    search: &Search,
    request: &ToolchainRequest,
) -> Option<(Option<Installation>, Option<Wrapper>)> {
    let (triples, disk) = (search.names.gcc, &search.disk);
    let in_path = |name: &str| {
        let compiler = Compiler::locate(name.as_ref(), request.programs.as_deref(), disk)?;
        let is_targets = |gcc: &Installation| triples.iter().any(|it| gcc.triple() == *it);
        Some((Some(compiler.gcc.filter(is_targets)?), compiler.wrapper))
    };
    let prefixed = triples.first().and_then(|it| in_path(&format!("{it}-gcc")));
    prefixed.or_else(|| in_path("gcc")).or_else(|| {
        let prefixes = if search.os == Os::Windows {
            windows::msys2_prefixes(&search.root)
        } else {
            Vec::new()
        };
        Some((
            prefixes.iter().find_map(|it| Installation::find(it, triples, Choice::Newest, disk)),
            None,
        ))
    })
}

/// The folder given to `--gcc-install-dir` has no `include` folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotAGccInstallation(PathBuf);

impl fmt::Display for NotAGccInstallation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "'{}' is not a gcc installation: it has no 'include' folder; the right one ends in 'lib/gcc/TRIPLE/VERSION'",
            self.0.to_string_lossy().escape_debug()
        )
    }
}

impl std::error::Error for NotAGccInstallation {}
