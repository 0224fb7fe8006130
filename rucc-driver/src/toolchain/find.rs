//! A request for a toolchain, and what it finds.

use std::fmt;
use std::path::{Path, PathBuf};

use rucc_lex::{GccVersion, Language};
use rucc_target::{Os, Target};

use super::disk::Disk;
use super::folders::{Search, SystemFolder};
use super::installation::Installation;

/// What the command line and the environment say about where to look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToolchainRequest {
    /// `--sysroot`.
    pub sysroot: Option<PathBuf>,
    /// `-isysroot`, which takes precedence.
    pub isysroot: Option<PathBuf>,
    /// `--gcc-install-dir`: a folder such as `/usr/lib/gcc/x86_64-linux-gnu/12`.
    pub gcc_install_dir: Option<PathBuf>,
    /// `--builtin-headers`: use rucc's freestanding headers even where a gcc has its own.
    pub builtin_headers: bool,
    /// The variable `SDKROOT`, for Apple's targets.
    pub sdk_root: Option<PathBuf>,
    /// The variable `INCLUDE`, for MSVC: folders between semicolons.
    pub msvc_include: Option<String>,
    /// The folder from which relative paths are followed. They keep their spelling.
    pub working_directory: PathBuf,
}

/// The gcc that rucc stands in for, and the system's headers.
///
/// ```
/// use rucc_driver::{SystemFolder, Toolchain, ToolchainRequest};
/// use rucc_lex::Dialect;
///
/// let target = rucc_target::Target::from_triple("x86_64-pc-windows-msvc")?;
/// let toolchain = Toolchain::find(&target, &ToolchainRequest::default())?;
/// assert_eq!(toolchain.version_text, "13.3.0");
/// assert_eq!(toolchain.system_folders(Dialect::default().language), [SystemFolder::BuiltinHeaders]);
/// assert!(!toolchain.has_c_library());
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
    search: Search,
    c_folders: Vec<SystemFolder>,
}

impl Toolchain {
    /// Looks for the target's gcc and C library. It is no error to find neither.
    pub fn find(target: &Target, request: &ToolchainRequest) -> Result<Self, NotAGccInstallation> {
        let is_host = Target::host().is_ok_and(|host| host.triple() == target.triple());
        Self::find_under(Path::new("/"), is_host, target, request)
    }

    /// Searches a machine whose files are under `root`, and which may itself be the target.
    pub(super) fn find_under(
        root: &Path,
        is_host: bool,
        target: &Target,
        request: &ToolchainRequest,
    ) -> Result<Self, NotAGccInstallation> {
        let disk = Disk(request.working_directory.clone());
        let sdk_root = request
            .sdk_root
            .as_ref()
            .filter(|path| target.os == Os::MacOs && !path.as_os_str().is_empty());
        let sysroot = request.isysroot.as_ref().or(request.sysroot.as_ref()).or(sdk_root);
        let gcc = match &request.gcc_install_dir {
            Some(folder) => Some(
                Installation::at(folder, &disk)
                    .ok_or_else(|| NotAGccInstallation(folder.clone()))?,
            ),
            None => sysroot
                .map(PathBuf::as_path)
                .into_iter()
                .chain([root])
                .find_map(|root| Installation::find(root, target, &disk)),
        };
        let claimed =
            gcc.as_ref().filter(|_| !request.builtin_headers).and_then(|gcc| gcc.version(&disk));
        let (version, version_text) =
            claimed.unwrap_or_else(|| (GccVersion::default(), GccVersion::default().to_string()));
        let is_native = is_host && request.gcc_install_dir.is_none();
        let search = Search {
            os: target.os,
            libc: target.libc,
            names: target.folders,
            is_host,
            root: root.to_owned(),
            sysroot: sysroot
                .cloned()
                .or_else(|| gcc.as_ref().filter(|_| !is_native)?.own_sysroot(&disk)),
            gcc,
            builtin_headers: request.builtin_headers,
            msvc_include: request.msvc_include.clone().unwrap_or_default(),
            disk,
        };
        let c_folders = search.c_folders();
        Ok(Self {
            version,
            version_text,
            preincludes_stdc_predef: target.os == Os::Linux,
            search,
            c_folders,
        })
    }

    /// The folder of the gcc that was found.
    pub fn install_dir(&self) -> Option<&Path> {
        self.search.gcc.as_ref().map(Installation::folder)
    }

    /// The system folders that exist, in the order of the search and as `gcc -v -E` spells them.
    pub fn system_folders(&self, language: Language) -> Vec<SystemFolder> {
        let mut folders = if matches!(language, Language::Cxx(_)) {
            self.search.cxx_folders()
        } else {
            Vec::new()
        };
        folders.extend_from_slice(&self.c_folders);
        folders
    }

    /// Whether the target has a C library here. Only messages need this, so it looks when asked.
    pub fn has_c_library(&self) -> bool {
        self.search.has_c_library(&self.c_folders)
    }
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
