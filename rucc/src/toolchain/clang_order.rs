//! The order in which clang searches the system's folders, which is another for each system.

use std::path::{Path, PathBuf};

use rucc_target::{Arch, Libc, Os, Target};

use super::request::{ClangRequest, CxxLibrary};
use super::search::Search;
use super::search::SystemFolder::{self, BuiltinHeaders, C, CxxAware, Frameworks};
use super::windows::has_mingw;

/// The systems that clang searches differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    Linux,
    Android,
    Apple,
    Bsd,
    NetBsd,
    Fuchsia,
    Msvc,
    MinGw,
    Wasm,
    BareMetal,
    Uefi,
    /// Any for which it has no rules.
    Other,
}

impl System {
    pub(super) fn of(target: &Target) -> Self {
        // `x86_64-unknown-none` is not bare metal to clang.
        let is_embedded = matches!(target.arch.family(), "arm" | "aarch64" | "riscv");
        match (target.os, target.libc) {
            _ if target.arch == Arch::Wasm32 => Self::Wasm,
            (Os::Uefi, _) => Self::Uefi,
            (_, Libc::Apple) => Self::Apple,
            (_, Libc::Msvc) => Self::Msvc,
            (_, Libc::MinGw) => Self::MinGw,
            (Os::Android, _) => Self::Android,
            (Os::Linux | Os::OpenHarmony, _) => Self::Linux,
            (Os::NetBsd, _) => Self::NetBsd,
            (Os::FreeBsd | Os::OpenBsd | Os::DragonFly, _) => Self::Bsd,
            (Os::Fuchsia, _) => Self::Fuchsia,
            (Os::BareMetal, _) if is_embedded => Self::BareMetal,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct ClangOrder {
    pub(super) request: ClangRequest,
    pub(super) system: System,
    /// As it was spelled.
    pub(super) triple: String,
    /// In clang's normal form.
    pub(super) canonical_triple: String,
    /// The program's folder.
    pub(super) bin: Option<PathBuf>,
    /// Its own headers.
    pub(super) own: Option<PathBuf>,
    /// clang takes the host's `/usr/include` for any target. rucc does only when told to be clang.
    pub(super) was_named: bool,
}

impl ClangOrder {
    pub(super) fn c_folders(&self, search: &Search) -> Vec<SystemFolder> {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        if !self.request.no_library {
            (before, after) = self.library(search);
        }
        let own =
            (!self.request.no_own_headers).then(|| self.own.clone().map_or(BuiltinHeaders, C));
        let mut folders: Vec<_> = before.into_iter().map(C).chain(own).collect();
        folders.extend(after.into_iter().map(C));
        if self.system == System::Apple && !self.request.no_library {
            let names =
                ["System/Library/Frameworks", "System/Library/SubFrameworks", "Library/Frameworks"];
            folders.extend(names.map(|path| Frameworks(search.in_sysroot(path))));
        }
        self.usable(search, folders)
    }

    fn usable(&self, search: &Search, mut folders: Vec<SystemFolder>) -> Vec<SystemFolder> {
        if !self.was_named && !search.owns_usr_include() {
            let hosts = ["usr/include", "usr/local/include", "include", "usr/include/c++/v1"];
            let hosts = hosts.map(|path| search.root.join(path));
            folders.retain(|it| !hosts.iter().any(|path| it.path() == Some(path)));
        }
        search.existing(folders)
    }

    /// The C library's folders before clang's own, and those after it.
    fn library(&self, search: &Search) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let under = |path| search.in_sysroot(path);
        if let Some(library) = search.wrapped_library() {
            return (Vec::new(), library);
        }
        let after = match self.system {
            System::Linux | System::Android => {
                let tools =
                    search.tool_headers().filter(|_| search.gcc.is_some() || !self.was_named);
                let folders = (search.os != Os::OpenHarmony)
                    .then(|| under("usr/local/include"))
                    .into_iter()
                    .chain(tools)
                    .chain(self.multiarch(search).map(|name| under("usr/include").join(name)))
                    .chain(search.fortify_headers())
                    .chain(["include", "usr/include"].map(under));
                if search.libc == Libc::Musl && search.os == Os::Linux {
                    return (folders.collect(), Vec::new());
                }
                folders.collect()
            }
            System::Apple | System::Other => {
                let of_gcc = search.gcc.iter().flat_map(|gcc| gcc.tool_folders());
                let before =
                    of_gcc.map(|it| it.join("include")).chain([under("usr/local/include")]);
                return (before.collect(), vec![under("usr/include")]);
            }
            System::Bsd | System::NetBsd => vec![under("usr/include")],
            System::Fuchsia => search.sysroot.iter().map(|root| root.join("include")).collect(),
            System::Msvc => {
                let listed =
                    search.msvc_include.split(';').map(|path| path.trim().trim_matches('"'));
                let listed = listed.filter(|path| !path.is_empty()).map(PathBuf::from);
                listed.chain(search.studio.folders()).collect()
            }
            System::MinGw => {
                let tools = self.mingw_tools(search);
                let names = ["sys-root/mingw/include", "include", "usr/include"];
                let own = tools.iter().flat_map(|it| names.map(|name| it.join(name)));
                own.chain(self.mingw_root(search).map(|root| root.join("include"))).collect()
            }
            System::Wasm => {
                let names = self.wasm_names(search);
                let base = match &search.sysroot {
                    None if names.is_empty() => return Default::default(),
                    None => search.root.join("usr"),
                    Some(sysroot) => sysroot.clone(),
                };
                let parents = ["local/include", "include"].map(|path| base.join(path));
                let with_own = |parent: &PathBuf| {
                    names
                        .iter()
                        .map(|name| parent.join(name))
                        .chain([parent.clone()])
                        .collect::<Vec<_>>()
                };
                parents[usize::from(names.is_empty())..].iter().flat_map(with_own).collect()
            }
            System::BareMetal => {
                self.runtimes(search).iter().map(|it| it.join("include")).collect()
            }
            System::Uefi => Vec::new(),
        };
        (Vec::new(), after)
    }

    /// The name of the target's folder in `usr/include`.
    fn multiarch(&self, search: &Search) -> Option<String> {
        let arch = match search.arch {
            Arch::X86 => "i686",
            other => other.name(),
        };
        match self.system {
            System::Android if search.arch == Arch::Arm => Some("arm-linux-androideabi".into()),
            System::Android => Some(format!("{arch}-linux-android")),
            _ if search.os == Os::OpenHarmony => Some(format!("{arch}-linux-ohos")),
            // clang has only glibc's names.
            _ if self.was_named => search.names.multiarch.map(|name| name.replace("musl", "gnu")),
            _ => search.names.multiarch.map(String::from),
        }
    }

    fn wasm_names(&self, search: &Search) -> Vec<String> {
        let mut words = self.triple.split('-').filter(|word| !matches!(*word, "unknown" | "none"));
        let arch = words.next().unwrap_or_default();
        let system = words.collect::<Vec<_>>().join("-");
        let spelled = (!system.is_empty()).then(|| format!("{arch}-{system}"));
        let others = search.names.multiarch.into_iter().chain(search.names.former_multiarch);
        let others = others.filter(|&name| !self.was_named && spelled.as_deref() != Some(name));
        spelled.iter().cloned().chain(others.map(String::from)).collect()
    }

    fn mingw_root<'a>(&'a self, search: &'a Search) -> Option<&'a Path> {
        let prefix = self.bin.as_deref().and_then(Path::parent);
        search.sysroot.as_deref().or(prefix.filter(|it| has_mingw(it, &search.disk)))
    }

    fn mingw_tools(&self, search: &Search) -> Option<PathBuf> {
        let name = format!("{}-w64-mingw32", self.canonical_triple.split('-').next()?);
        let beside = self.bin.as_deref().and_then(Path::parent).map(|prefix| prefix.join(&name));
        match self.mingw_root(search) {
            Some(sysroot) => Some(sysroot.join(name)),
            None => beside
                .filter(|folder| search.disk.has_folder(folder))
                .or_else(|| Some(search.root.join("usr").join(name))),
        }
    }

    /// The root of a bare-metal C library.
    fn runtimes(&self, search: &Search) -> Option<PathBuf> {
        let of_gcc = || search.gcc.as_ref().map(|gcc| gcc.prefix().join(gcc.triple()));
        let beside = || Some(self.bin.as_ref()?.join("../lib/clang-runtimes").join(&self.triple));
        search.sysroot.clone().or_else(of_gcc).or_else(beside)
    }

    /// The folders of the C++ library, which come before all others.
    pub(super) fn cxx_folders(&self, search: &Search) -> Vec<SystemFolder> {
        let usual = match self.system {
            // MSYS2's clang comes with no gcc, and is built to take libc++.
            System::MinGw if search.gcc.is_none() => CxxLibrary::Llvm,
            System::Linux | System::MinGw | System::Other => CxxLibrary::Gnu,
            _ => CxxLibrary::Llvm,
        };
        let paths = match self.request.cxx_library.unwrap_or(usual) {
            _ if self.request.no_library => Vec::new(),
            CxxLibrary::Gnu => self.libstdcxx(search),
            CxxLibrary::Llvm => self.libcxx(search),
        };
        self.usable(search, paths.into_iter().map(CxxAware).collect())
    }

    /// clang spells Debian's folders from gcc's own, which shows in make rules.
    fn libstdcxx(&self, search: &Search) -> Vec<PathBuf> {
        let (Some(gcc), Some(folders)) = (&search.gcc, search.libstdcxx()) else {
            return Vec::new();
        };
        let respelled = |path: PathBuf| match path.strip_prefix(gcc.prefix().join("include")) {
            Ok(rest) => gcc.in_prefix("include").join(rest),
            Err(_) => path,
        };
        folders.map(respelled).into()
    }

    /// The first `include` that has libc++, with the target's own part of it in front.
    fn libcxx(&self, search: &Search) -> Vec<PathBuf> {
        let beside = self.bin.as_ref().map(|bin| bin.join("../include"));
        let under = |path| Some(search.in_sysroot(path));
        let in_sysroot = search.sysroot.as_ref().map(|root| root.join("include"));
        let places = match self.system {
            System::Msvc | System::Uefi => Vec::new(),
            System::Android | System::Bsd => vec![under("usr/local/include"), under("usr/include")],
            System::Wasm => vec![in_sysroot],
            System::MinGw => {
                let roots = [self.mingw_tools(search), self.mingw_root(search).map(Path::to_owned)];
                roots.map(|root| Some(root?.join("include"))).into()
            }
            System::BareMetal => {
                let runtimes = self.runtimes(search).map(|root| root.join("include"));
                vec![beside.filter(|_| self.was_named), runtimes]
            }
            // Unless clang was named, an SDK's library is a better guess than the host's.
            _ if !self.was_named && !search.is_host => vec![under("usr/include")],
            _ => vec![beside, under("usr/local/include"), under("usr/include")],
        };
        let has_library = |place: &PathBuf| search.disk.has_folder(&place.join("c++/v1"));
        let Some(place) = places.into_iter().flatten().find(has_library) else { return Vec::new() };
        let names = match self.system {
            System::Wasm => self.wasm_names(search),
            _ => vec![self.canonical_triple.clone()],
        };
        let parents = names.iter().map(|name| place.join(name)).chain([place.clone()]);
        parents.map(|parent| parent.join("c++/v1")).collect()
    }
}
