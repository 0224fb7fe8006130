//! The order in which gcc searches the system's folders.

use std::path::Path;

use rucc_target::{Libc, Os};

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
            let own = search.multiarch_in("include").map(|path| path.join("c++/v1"));
            let common = ["include/c++/v1", "usr/include/c++/v1"];
            own.into_iter().chain(common.map(|path| search.in_sysroot(path))).collect()
        }
        None => Vec::new(),
    };
    search.existing(paths.into_iter().map(CxxAware).collect())
}

fn unix(search: &Search, fixed: Option<SystemFolder>) -> Vec<SystemFolder> {
    if let Some(library) = search.wrapped_library() {
        let own = search.gcc.iter().map(|gcc| CxxAware(gcc.prefix().join("include")));
        return own.chain(fixed).chain(library.into_iter().map(C)).collect();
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
    folders.into_iter().flatten().collect()
}

/// MinGW and bare metal, whose headers lie in a plain `include`.
fn without_usr(search: &Search, fixed: Option<SystemFolder>) -> Vec<SystemFolder> {
    // A gcc that runs on Windows and compiles for it, as MSYS2's does, searches its own prefix.
    let is_native = |gcc: &&Installation| {
        search.os == Os::Windows && search.disk.has_file(&gcc.prefix().join("bin/gcc.exe"))
    };
    let prefix =
        search.gcc.as_ref().filter(is_native).map(|gcc| CxxAware(gcc.in_prefix("include")));
    let mut folders: Vec<_> = prefix.into_iter().chain(fixed).collect();
    match &search.gcc {
        Some(gcc) => folders.extend(gcc.tool_folders().map(|it| CxxAware(it.join("include")))),
        None => folders.extend(search.tool_headers().map(CxxAware)),
    }
    if let Some(sysroot) = &search.sysroot {
        let usual = if search.libc == Libc::MinGw { "mingw/include" } else { "usr/include" };
        folders.extend([usual, "include"].map(|path| C(sysroot.join(path))));
    }
    folders
}
