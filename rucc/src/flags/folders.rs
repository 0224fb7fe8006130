//! Puts the folders of the flags, the variables and the toolchain into gcc's order.

use std::path::{Path, PathBuf};

use rucc_lex::{Dialect, FileKind};
use rucc_pp::{Folder, Options, PathBytes, SearchPath};

use super::argument::Word;
use super::precedence::put_before;
use crate::host::Host;
use crate::toolchain::{Found, SystemFolder, package_folders};

/// The folders that flags name, each list in the order of the command line.
#[derive(Clone, Debug, Default)]
pub(super) struct FolderFlags {
    pub(super) quote: Vec<FolderFlag>,
    pub(super) angle: Vec<FolderFlag>,
    pub(super) system: Vec<FolderFlag>,
    pub(super) cxx_system: Vec<FolderFlag>,
    pub(super) after: Vec<FolderFlag>,
    /// Each `/imsvc`, which is as a part of the variable `INCLUDE`.
    pub(super) microsoft: Vec<String>,
    /// `/X`.
    pub(super) no_include_variable: bool,
    pub(super) embed: Vec<PathBuf>,
    /// The last `-iprefix`.
    pub(super) prefix: Option<Word>,
    pub(super) no_standard: bool,
    pub(super) no_standard_cxx: bool,
}

#[derive(Clone, Debug)]
pub(super) enum FolderFlag {
    Headers(Word),
    Frameworks(Word),
    /// `-iwithprefix` before any `-iprefix`: the path follows gcc's own folder.
    InGcc(Word),
}

impl FolderFlags {
    /// The folder of `-iwithprefix`.
    pub(super) fn prefixed(&self, path: &[u8]) -> FolderFlag {
        match &self.prefix {
            Some(prefix) => FolderFlag::Headers([prefix, path].concat()),
            None => FolderFlag::InGcc(path.into()),
        }
    }

    /// Puts the flags of `first` before its own.
    pub(super) fn follow(&mut self, first: Self) {
        put_before(&mut self.quote, first.quote);
        put_before(&mut self.angle, first.angle);
        put_before(&mut self.system, first.system);
        put_before(&mut self.after, first.after);
        self.no_standard |= first.no_standard;
        self.no_standard_cxx |= first.no_standard_cxx;
    }

    pub(super) fn search_path(&self, host: &Host, found: &Found, options: &Options) -> SearchPath {
        let dialect = options.dialect;
        let name = |folders: &mut Vec<Folder>, list: &[FolderFlag], kind| {
            for flag in list {
                folders.push(folder(flag, kind, found));
            }
        };
        let list = |folders: &mut Vec<Folder>, variable, kind| {
            let Some(paths) = host.variable(variable) else { return };
            for path in std::env::split_paths(paths) {
                folders.push(Folder::Headers(
                    if path.as_os_str().is_empty() { ".".into() } else { path },
                    kind,
                ));
            }
        };
        let mut path = SearchPath::default();
        name(&mut path.quote, &self.quote, FileKind::User);
        name(&mut path.angle, &self.angle, FileKind::User);
        list(&mut path.angle, "CPATH", FileKind::User);
        for leading in found.toolchain().leading_folders() {
            path.system.push(Folder::Headers(leading.clone(), FileKind::SystemC));
        }
        name(&mut path.system, &self.system, FileKind::SystemC);
        if let Some(flags) = host.variable("NIX_CFLAGS_COMPILE")
            && found.toolchain().is_of_nix()
        {
            for package in package_folders(flags) {
                path.system.push(Folder::Headers(package, FileKind::SystemC));
            }
        }
        if dialect.is_cxx() {
            name(&mut path.system, &self.cxx_system, FileKind::System);
        }
        let variable = if dialect.is_cxx() { "CPLUS_INCLUDE_PATH" } else { "C_INCLUDE_PATH" };
        list(&mut path.system, variable, FileKind::System);
        if !self.no_standard {
            let library = if self.no_standard_cxx { Dialect::default() } else { dialect };
            if let Some(prefix) = self.prefix.as_ref().filter(|_| dialect.clang().is_none()) {
                // gcc looks for its own headers under `-iprefix` first.
                for name in [&b"include"[..], b"include-fixed"] {
                    let moved = [prefix, name].concat().as_path().into_owned();
                    path.system.push(Folder::Headers(moved, FileKind::SystemC));
                }
            }
            for standard in found.toolchain().standard_folders(library.language) {
                path.system.push(standard_folder(standard));
            }
            path.advice = (!found.has_c_library()).then(|| {
            format!("no C library for {} was found here; install one, or name its root with --sysroot=DIR", options.target.triple())
        });
        }
        name(&mut path.system, &self.after, FileKind::SystemC);
        path.embed = self.embed.clone();
        path
    }
}

fn standard_folder(folder: SystemFolder) -> Folder {
    match folder {
        SystemFolder::C(path) => Folder::Headers(path, FileKind::SystemC),
        SystemFolder::CxxAware(path) => Folder::Headers(path, FileKind::System),
        SystemFolder::Frameworks(path) => Folder::Frameworks(path, FileKind::System),
        SystemFolder::BuiltinHeaders => Folder::Builtin,
    }
}

fn folder(flag: &FolderFlag, kind: FileKind, found: &Found) -> Folder {
    let sysroot = found.request().isysroot.as_deref().or(found.request().sysroot.as_deref());
    match flag {
        FolderFlag::Headers(path) => Folder::Headers(under_sysroot(path, sysroot), kind),
        FolderFlag::Frameworks(path) => Folder::Frameworks(under_sysroot(path, sysroot), kind),
        FolderFlag::InGcc(path) => {
            match found.toolchain().own_folder() {
                // `-nostdinc -iwithprefix include` is how a kernel asks for the freestanding headers.
                None if path == b"include" => Folder::Builtin,
                gcc => Folder::Headers(gcc.unwrap_or(Path::new("")).join(path.as_path()), kind),
            }
        }
    }
}

/// A leading `=` or `$SYSROOT` stands for the sysroot, if there is one.
fn under_sysroot(path: &[u8], sysroot: Option<&Path>) -> PathBuf {
    match (path.strip_prefix(b"=").or(path.strip_prefix(b"$SYSROOT")), sysroot) {
        (Some(rest), Some(root)) => {
            [root.as_os_str().as_encoded_bytes(), rest].concat().as_path().into_owned()
        }
        _ => path.as_path().into_owned(),
    }
}
