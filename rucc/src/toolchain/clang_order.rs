//! The order in which clang searches the system's folders, which is another for each system.

use std::path::{Path, PathBuf};

use rucc_target::{Arch, Libc, Os, Target};

use super::disk::joined;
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
        let mut folders = SystemFolder::each(&before, C);
        if !self.request.no_own_headers {
            folders.push(self.own.clone().map_or(BuiltinHeaders, C));
        }
        folders.append(&mut SystemFolder::each(&after, C));
        if self.system == System::Apple && !self.request.no_library {
            let names =
                ["System/Library/Frameworks", "System/Library/SubFrameworks", "Library/Frameworks"];
            for path in names {
                folders.push(Frameworks(search.in_sysroot(path)));
            }
        }
        self.usable(search, folders)
    }

    fn usable(&self, search: &Search, mut folders: Vec<SystemFolder>) -> Vec<SystemFolder> {
        if !self.was_named && !search.owns_usr_include() {
            let hosts = ["usr/include", "usr/local/include", "include", "usr/include/c++/v1"];
            let hosts = joined(std::slice::from_ref(&search.root), &hosts);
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
                let local = (search.os != Os::OpenHarmony).then(|| under("usr/local/include"));
                let own = self.multiarch(search).map(|name| under("usr/include").join(name));
                let common = [under("include"), under("usr/include")];
                let folders = [
                    local.as_slice(),
                    tools.as_slice(),
                    own.as_slice(),
                    search.fortify_headers().as_slice(),
                    &common,
                ]
                .concat();
                if search.libc == Libc::Musl && search.os == Os::Linux {
                    return (folders, Vec::new());
                }
                folders
            }
            System::Apple | System::Other => {
                let mut before = match &search.gcc {
                    Some(gcc) => joined(&gcc.tool_folders(), &["include"]),
                    None => Vec::new(),
                };
                before.push(under("usr/local/include"));
                return (before, vec![under("usr/include")]);
            }
            System::Bsd | System::NetBsd => vec![under("usr/include")],
            System::Fuchsia => joined(search.sysroot.as_slice(), &["include"]),
            System::Msvc => {
                let mut folders = Vec::new();
                for path in search.msvc_include.split(';') {
                    match path.trim().trim_matches('"') {
                        "" => {}
                        path => folders.push(path.into()),
                    }
                }
                folders.append(&mut search.studio.folders());
                folders
            }
            System::MinGw => {
                let names = ["sys-root/mingw/include", "include", "usr/include"];
                let mut folders = joined(self.mingw_tools(search).as_slice(), &names);
                if let Some(root) = self.mingw_root(search) {
                    folders.push(root.join("include"));
                }
                folders
            }
            System::Wasm => {
                let names = self.wasm_names(search);
                let base = match &search.sysroot {
                    None if names.is_empty() => return Default::default(),
                    None => search.root.join("usr"),
                    Some(sysroot) => sysroot.clone(),
                };
                let mut folders = Vec::new();
                for parent in &["local/include", "include"][usize::from(names.is_empty())..] {
                    for name in &names {
                        folders.push(base.join(parent).join(name));
                    }
                    folders.push(base.join(parent));
                }
                folders
            }
            System::BareMetal => joined(self.runtimes(search).as_slice(), &["include"]),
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
        let mut words = Vec::new();
        for word in self.triple.split('-') {
            if !matches!(word, "unknown" | "none") {
                words.push(word);
            }
        }
        let mut names = if words.len() > 1 { vec![words.join("-")] } else { Vec::new() };
        for other in &[search.names.multiarch, search.names.former_multiarch] {
            if let Some(name) = *other
                && !self.was_named
                && name != words.join("-")
            {
                names.push(name.into());
            }
        }
        names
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
                let tools = self.mingw_tools(search).map(|root| root.join("include"));
                vec![tools, self.mingw_root(search).map(|root| root.join("include"))]
            }
            System::BareMetal => {
                let runtimes = self.runtimes(search).map(|root| root.join("include"));
                vec![beside.filter(|_| self.was_named), runtimes]
            }
            // Unless clang was named, an SDK's library is a better guess than the host's.
            _ if !self.was_named && !search.is_host => vec![under("usr/include")],
            _ => vec![beside, under("usr/local/include"), under("usr/include")],
        };
        let has_library = |place: &&PathBuf| search.disk.has_folder(&place.join("c++/v1"));
        let Some(place) = places.iter().find_map(|it| it.as_ref().filter(has_library)) else {
            return Vec::new();
        };
        let names = match self.system {
            System::Wasm => self.wasm_names(search),
            _ => vec![self.canonical_triple.clone()],
        };
        let mut folders = Vec::new();
        for name in &names {
            folders.push(place.join(name).join("c++/v1"));
        }
        folders.push(place.join("c++/v1"));
        folders
    }
}
