//! The order in which each kind of toolchain searches the system's folders.

use std::path::{Path, PathBuf};

use rucc_target::{Folders, Libc, Os};

use super::disk::Disk;
use super::installation::Installation;

/// One place in the search for a system header.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SystemFolder {
    /// A folder whose headers gcc's line markers flag `3 4`, as if they were in `extern "C"`.
    C(PathBuf),
    /// A folder whose headers they flag `3`. These are C++'s, and also `/usr/local/include` and a
    /// cross compiler's `TRIPLE/include`.
    CxxAware(PathBuf),
    /// A folder of Apple's frameworks.
    Frameworks(PathBuf),
    /// rucc's own freestanding headers.
    BuiltinHeaders,
}

use SystemFolder::{BuiltinHeaders, C, CxxAware, Frameworks};

impl SystemFolder {
    /// The folder's path, if it is on disk.
    pub fn path(&self) -> Option<&Path> {
        match self {
            C(path) | CxxAware(path) | Frameworks(path) => Some(path),
            BuiltinHeaders => None,
        }
    }
}

/// All that the list of folders depends on.
#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) os: Os,
    pub(super) libc: Libc,
    pub(super) names: Folders,
    /// Whether the machine's own `/usr/include` is the target's.
    pub(super) is_host: bool,
    pub(super) root: PathBuf,
    pub(super) sysroot: Option<PathBuf>,
    pub(super) gcc: Option<Installation>,
    pub(super) builtin_headers: bool,
    pub(super) msvc_include: String,
    pub(super) disk: Disk,
}

impl Search {
    pub(super) fn c_folders(&self) -> Vec<SystemFolder> {
        let mut folders = self.existing(match (self.os, self.libc) {
            (Os::Linux, _) => self.linux(),
            (Os::MacOs, _) => self.macos(),
            (_, Libc::Msvc) => {
                let listed = self.msvc_include.split(';').map(|path| path.trim().trim_matches('"'));
                listed.filter(|path| !path.is_empty()).map(|path| CxxAware(path.into())).collect()
            }
            _ => self.without_usr(),
        });
        // The installation was recognised by this folder, so it is known to exist.
        let compiler =
            self.gcc_for_headers().map_or(BuiltinHeaders, |gcc| C(gcc.folder().join("include")));
        folders.insert(0, compiler);
        folders
    }

    fn existing(&self, mut folders: Vec<SystemFolder>) -> Vec<SystemFolder> {
        folders.retain(|folder| folder.path().is_some_and(|path| self.disk.has_folder(path)));
        folders
    }

    fn gcc_for_headers(&self) -> Option<&Installation> {
        self.gcc.as_ref().filter(|_| !self.builtin_headers)
    }

    fn in_sysroot(&self, path: &str) -> PathBuf {
        self.sysroot.as_ref().unwrap_or(&self.root).join(path)
    }

    fn multiarch_in(&self, path: &str) -> Option<PathBuf> {
        self.names.multiarch.map(|name| self.in_sysroot(path).join(name))
    }

    fn fixed_headers(&self) -> Option<SystemFolder> {
        self.gcc_for_headers().map(|gcc| C(gcc.folder().join("include-fixed")))
    }

    /// Where a cross compiler's C library is installed, even if the compiler is not.
    fn tool_headers(&self) -> Option<PathBuf> {
        match &self.gcc {
            Some(gcc) => Some(gcc.tool_folder().join("include")),
            None if self.sysroot.is_some() => None,
            None => self
                .names
                .gcc
                .first()
                .map(|triple| self.root.join("usr").join(triple).join("include")),
        }
    }

    /// Whether `/usr/include` itself belongs to the target.
    fn owns_usr_include(&self) -> bool {
        let has_multiarch =
            || self.multiarch_in("usr/include").is_some_and(|path| self.disk.has_folder(&path));
        self.is_host || self.sysroot.is_some() || self.libc == Libc::Glibc && has_multiarch()
    }

    fn linux(&self) -> Vec<SystemFolder> {
        let is_owned = self.owns_usr_include();
        // Debian's cross compilers search `/usr/include`, whoever it belongs to, but not the local one.
        let is_cross = self.gcc.as_ref().is_some_and(Installation::is_cross);
        let folders = [
            self.multiarch_in("usr/local/include").map(CxxAware),
            (is_owned && !is_cross).then(|| CxxAware(self.in_sysroot("usr/local/include"))),
            self.fixed_headers(),
            self.tool_headers().map(CxxAware),
            self.multiarch_in("usr/include").map(C),
            (is_owned || is_cross).then(|| C(self.in_sysroot("usr/include"))),
        ];
        folders.into_iter().flatten().collect()
    }

    /// MinGW, WASI and bare metal, whose headers lie in a plain `include`.
    fn without_usr(&self) -> Vec<SystemFolder> {
        let mut folders = Vec::from_iter(self.fixed_headers());
        folders.extend(self.tool_headers().map(CxxAware));
        if let (Os::BareMetal, Some(gcc)) = (self.os, &self.gcc) {
            // Debian keeps newlib and avr-libc in `/usr/lib/TRIPLE`.
            folders
                .push(CxxAware(gcc.folder().join("../../..").join(gcc.triple()).join("include")));
        }
        if self.os == Os::Wasi {
            let parent = if self.sysroot.is_some() { "include" } else { "usr/include" };
            let names = self.names.multiarch.into_iter().chain(self.names.former_multiarch);
            folders.extend(names.map(|name| C(self.in_sysroot(parent).join(name))));
        }
        if let Some(sysroot) = &self.sysroot {
            let usual = if self.libc == Libc::MinGw { "mingw/include" } else { "usr/include" };
            folders.extend([usual, "include"].map(|path| C(sysroot.join(path))));
        }
        folders
    }

    fn sdk(&self) -> PathBuf {
        let installed = || self.root.join("Library/Developer/CommandLineTools/SDKs/MacOSX.sdk");
        self.sysroot.clone().unwrap_or_else(installed)
    }

    fn macos(&self) -> Vec<SystemFolder> {
        let sdk = self.sdk();
        let frameworks =
            ["System/Library/Frameworks", "System/Library/SubFrameworks", "Library/Frameworks"];
        let headers = [CxxAware(sdk.join("usr/local/include")), C(sdk.join("usr/include"))];
        headers.into_iter().chain(frameworks.map(|path| Frameworks(sdk.join(path)))).collect()
    }

    /// The folders of the C++ library, which come before all others.
    pub(super) fn cxx_folders(&self) -> Vec<SystemFolder> {
        let paths = match (&self.gcc, self.os) {
            (Some(gcc), _) => self.libstdcxx(gcc).map_or(Vec::new(), Vec::from),
            (None, Os::MacOs) => vec![self.sdk().join("usr/include/c++/v1")],
            (None, _) if self.sysroot.is_some() => {
                let own = self.multiarch_in("include").map(|path| path.join("c++/v1"));
                own.into_iter()
                    .chain(
                        ["include/c++/v1", "usr/include/c++/v1"].map(|path| self.in_sysroot(path)),
                    )
                    .collect()
            }
            (None, _) => Vec::new(),
        };
        self.existing(paths.into_iter().map(CxxAware).collect())
    }

    /// The common headers, those that were configured for the target, and the deprecated ones.
    fn libstdcxx(&self, gcc: &Installation) -> Option<[PathBuf; 3]> {
        let version = Path::new("c++").join(gcc.version_name());
        let major = gcc.version_name().to_str()?.split('.').next()?;
        let usual = |common: PathBuf| (common.join(gcc.triple()), common);
        let mut layouts = vec![
            // conda and MinGW, Gentoo, and cross compilers.
            usual(gcc.folder().join("include/c++")),
            usual(gcc.folder().join(format!("include/g++-v{major}"))),
            usual(gcc.tool_folder().join("include").join(&version)),
        ];
        let include = gcc.prefix().join("include");
        let of_debian = include.join(gcc.triple()).join(&version);
        if self.disk.has_folder(&of_debian) {
            layouts.push((of_debian, include.join(&version)));
        } else {
            // The target's folder must be there too, or these are the headers of another gcc.
            let native = usual(gcc.folder().join("../../../../include").join(&version));
            layouts.extend(self.disk.has_folder(&native.0).then_some(native));
        }
        let (mut configured, common) =
            layouts.into_iter().find(|(_, common)| self.disk.has_folder(common))?;
        configured.extend(self.names.multilib);
        let backward = common.join("backward");
        Some([common, configured, backward])
    }

    pub(super) fn has_c_library(&self, folders: &[SystemFolder]) -> bool {
        let foreign = (self.os == Os::Linux && !self.owns_usr_include())
            .then(|| self.in_sysroot("usr/include"));
        let mut own = folders
            .iter()
            .filter_map(SystemFolder::path)
            .filter(|&path| Some(path) != foreign.as_deref());
        own.any(|path| self.disk.locate(&path.join("stdio.h")).is_file())
    }
}
