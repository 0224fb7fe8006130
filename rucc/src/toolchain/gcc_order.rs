//! The order in which gcc searches the system's folders.

use std::path::Path;

use rucc_target::{Libc, Os};

use super::disk::joined;
use super::installation::Installation;
use super::search::Search;
use super::search::SystemFolder::{self, BuiltinHeaders, C, CxxAware};

pub(super) fn c_folders(search: &Search) -> Vec<SystemFolder> {
    let gcc = search.gcc.as_ref().filter(|_| !search.builtin_headers);
    let fixed = gcc.map(|gcc| C(gcc.folder().join("include-fixed")));
    let has_usr = !matches!(search.os, Os::Windows | Os::BareMetal);
    let mut folders =
        search.existing(if has_usr { unix(search, fixed) } else { without_usr(search, fixed) });
    // The installation was recognised by this folder, so it is known to exist.
    let own = gcc.map_or(BuiltinHeaders, |gcc| C(gcc.folder().join("include")));
    // musl has freestanding headers of its own, which do not mix with a compiler's.
    folders.insert(if search.libc == Libc::Musl { folders.len() } else { 0 }, own);
    folders
}

/// The folders of the C++ library, which come before all others.
pub(super) fn cxx_folders(search: &Search) -> Vec<SystemFolder> {
    let paths = match search.gcc {
        Some(_) => search.libstdcxx().map_or(Vec::new(), Vec::from),
        None if search.sysroot.is_some() => {
            let mut paths = joined(search.multiarch_in("include").as_slice(), &["c++/v1"]);
            paths.append(&mut vec![
                search.in_sysroot("include/c++/v1"),
                search.in_sysroot("usr/include/c++/v1"),
            ]);
            paths
        }
        None => Vec::new(),
    };
    search.existing(SystemFolder::each(&paths, CxxAware))
}

fn unix(search: &Search, fixed: Option<SystemFolder>) -> Vec<SystemFolder> {
    if let Some(library) = search.wrapped_library() {
        let own = search.gcc.as_ref().map(|gcc| CxxAware(gcc.prefix().join("include")));
        return [SystemFolder::given(&[own, fixed]), SystemFolder::each(&library, C)].concat();
    }
    let is_owned = search.owns_usr_include();
    // Debian's cross compilers search `/usr/include`, whoever it belongs to, but not the local one.
    let is_cross = search.gcc.as_ref().is_some_and(Installation::is_cross);
    let is_apart = |prefix: &&Path| {
        search.is_host && search.sysroot.is_none() && *prefix != search.root.join("usr")
    };
    let prefix = search.gcc.as_ref().map(Installation::prefix).filter(is_apart);
    let folders = [
        search.multiarch_in("usr/local/include").map(CxxAware),
        (is_owned && !is_cross).then(|| CxxAware(search.in_sysroot("usr/local/include"))),
        prefix.map(|prefix| CxxAware(prefix.join("include"))),
        fixed,
        search.tool_headers().map(CxxAware),
        search.multiarch_in("usr/include").map(C),
        search.fortify_headers().map(C),
        (is_owned || is_cross).then(|| C(search.in_sysroot("usr/include"))),
    ];
    SystemFolder::given(&folders)
}

/// MinGW and bare metal, whose headers lie in a plain `include`.
fn without_usr(search: &Search, fixed: Option<SystemFolder>) -> Vec<SystemFolder> {
    // A gcc that runs on Windows and compiles for it, as MSYS2's does, searches its own prefix.
    let is_native = |gcc: &&Installation| {
        search.os == Os::Windows && search.disk.has_file(&gcc.prefix().join("bin/gcc.exe"))
    };
    let prefix =
        search.gcc.as_ref().filter(is_native).map(|gcc| CxxAware(gcc.in_prefix("include")));
    let mut folders = SystemFolder::given(&[prefix, fixed]);
    folders.append(&mut match &search.gcc {
        Some(gcc) => SystemFolder::each(&joined(&gcc.tool_folders(), &["include"]), CxxAware),
        None => SystemFolder::each(search.tool_headers().as_slice(), CxxAware),
    });
    if let Some(sysroot) = &search.sysroot {
        let usual = if search.libc == Libc::MinGw { "mingw/include" } else { "usr/include" };
        folders.append(&mut vec![C(sysroot.join(usual)), C(sysroot.join("include"))]);
    }
    folders
}
