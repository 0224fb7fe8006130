//! All that a toolchain's list of folders depends on.

use std::path::{Path, PathBuf};

use rucc_target::{Arch, Folders, Libc, Os};

use super::disk::Disk;
use super::installation::Installation;
use super::nix::Wrapper;
use super::windows::VisualStudio;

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

impl SystemFolder {
    /// A folder of one `kind` for each of `paths`.
    pub(super) fn each(paths: &[PathBuf], kind: fn(PathBuf) -> Self) -> Vec<Self> {
        let mut folders = Vec::new();
        for path in paths {
            folders.push(kind(path.clone()));
        }
        folders
    }

    /// Those of `folders` that apply.
    pub(super) fn given(folders: &[Option<Self>]) -> Vec<Self> {
        folders.iter().flatten().cloned().collect()
    }

    /// The folder's path, if it is on disk.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::C(path) | Self::CxxAware(path) | Self::Frameworks(path) => Some(path),
            Self::BuiltinHeaders => None,
        }
    }

    /// The same with no backslash between names, as MinGW's gcc spells its own folders.
    pub(super) fn slashed(mut self) -> Self {
        if let Self::C(path) | Self::CxxAware(path) | Self::Frameworks(path) = &mut self
            && let Some(text) = path.to_str().filter(|it| cfg!(windows) && !it.starts_with(r"\\?\"))
        {
            *path = text.replace('\\', "/").into();
        }
        self
    }
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) arch: Arch,
    pub(super) os: Os,
    pub(super) libc: Libc,
    pub(super) names: Folders,
    pub(super) multilib: Option<&'static str>,
    /// Whether the machine's own `/usr/include` is the target's.
    pub(super) is_host: bool,
    pub(super) root: PathBuf,
    pub(super) sysroot: Option<PathBuf>,
    /// The gcc that is followed, or the one whose libraries clang takes.
    pub(super) gcc: Option<Installation>,
    pub(super) builtin_headers: bool,
    pub(super) msvc_include: String,
    pub(super) studio: VisualStudio,
    /// The script of Nix's that runs the compiler.
    pub(super) wrapper: Option<Wrapper>,
    pub(super) disk: Disk,
}

impl Search {
    pub(super) fn existing(&self, mut folders: Vec<SystemFolder>) -> Vec<SystemFolder> {
        folders.retain(|folder| folder.path().is_none_or(|path| self.disk.has_folder(path)));
        folders
    }

    /// Under Nix, all of the C library's folders.
    pub(super) fn wrapped_library(&self) -> Option<Vec<PathBuf>> {
        let wrapper = self.wrapper.as_ref().filter(|_| self.sysroot.is_none())?;
        Some(wrapper.library.as_slice().to_vec())
    }

    /// Alpine's compilers search its checking wrappers just before the C library.
    pub(super) fn fortify_headers(&self) -> Option<PathBuf> {
        (self.libc == Libc::Musl && self.is_host).then(|| self.in_sysroot("usr/include/fortify"))
    }

    pub(super) fn in_sysroot(&self, path: &str) -> PathBuf {
        self.sysroot.as_ref().unwrap_or(&self.root).join(path)
    }

    pub(super) fn multiarch_in(&self, path: &str) -> Option<PathBuf> {
        self.names.multiarch.map(|name| self.in_sysroot(path).join(name))
    }

    /// Where a cross compiler's C library is installed, even if the compiler is not.
    pub(super) fn tool_headers(&self) -> Option<PathBuf> {
        match &self.gcc {
            Some(gcc) => Some(gcc.tool_folder().join("include")),
            None if self.sysroot.is_some() => None,
            None => Some(self.root.join("usr").join(self.names.gcc.first()?).join("include")),
        }
    }

    /// Whether `/usr/include` itself belongs to the target.
    pub(super) fn owns_usr_include(&self) -> bool {
        let has_multiarch =
            || self.multiarch_in("usr/include").is_some_and(|path| self.disk.has_folder(&path));
        self.is_host || self.sysroot.is_some() || self.libc == Libc::Glibc && has_multiarch()
    }

    /// The folders of libstdc++: the common headers, those that were configured for the target, and
    /// the deprecated ones.
    pub(super) fn libstdcxx(&self) -> Option<[PathBuf; 3]> {
        let gcc = self.gcc.as_ref()?;
        let version = Path::new("c++").join(gcc.version_name());
        let major = gcc.version_name().to_str()?.split('.').next()?;
        let usual = |common: PathBuf| (common.join(gcc.triple()), common);
        let mut layouts = vec![
            // conda and MinGW, Gentoo, and cross compilers.
            usual(gcc.folder().join("include/c++")),
            usual(gcc.folder().join(format!("include/g++-v{major}"))),
        ];
        for tools in &gcc.tool_folders() {
            layouts.push(usual(tools.join("include").join(&version)));
        }
        // Fedora's and openSUSE's MinGW.
        if let Some(root) = &self.sysroot {
            layouts.push(usual(root.join("mingw/include/c++")));
        }
        let include = gcc.in_prefix("include");
        let of_debian = gcc.prefix().join("include").join(gcc.triple()).join(&version);
        if self.disk.has_folder(&of_debian) {
            layouts.push((of_debian, gcc.prefix().join("include").join(&version)));
        } else if self.disk.has_folder(&include.join(&version).join(gcc.triple())) {
            // The target's folder must be there too, or these are the headers of another gcc.
            layouts.push(usual(include.join(&version)));
        }
        let (mut configured, common) =
            layouts.iter().find(|(_, common)| self.disk.has_folder(common))?.clone();
        configured.extend(self.multilib);
        let backward = common.join("backward");
        Some([common, configured, backward])
    }

    pub(super) fn has_c_library<'a>(&self, mut folders: impl Iterator<Item = &'a Path>) -> bool {
        let foreign = (!self.owns_usr_include()).then(|| self.in_sysroot("usr/include"));
        folders.any(|path| {
            Some(path) != foreign.as_deref() && self.disk.has_file(&path.join("stdio.h"))
        })
    }
}
