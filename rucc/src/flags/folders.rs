//! Puts the folders of the flags, the variables and the toolchain into gcc's order.

use std::path::{Path, PathBuf};

use rucc_lex::{Dialect, FileKind};
use rucc_pp::{Folder, Options, PathBytes, SearchPath};

use super::argument::Word;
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
        self.quote.splice(..0, first.quote);
        self.angle.splice(..0, first.angle);
        self.system.splice(..0, first.system);
        self.after.splice(..0, first.after);
        self.no_standard |= first.no_standard;
        self.no_standard_cxx |= first.no_standard_cxx;
    }

    pub(super) fn search_path(&self, host: &Host, found: &Found, options: &Options) -> SearchPath {
        let dialect = options.dialect;
        let named = |list: &[FolderFlag], kind| {
            list.iter().map(|flag| folder(flag, kind, found)).collect::<Vec<_>>()
        };
        let listed = |variable, kind| {
            let paths = host.variable(variable).into_iter().flat_map(std::env::split_paths);
            paths.map(move |path| {
                Folder::Headers(if path.as_os_str().is_empty() { ".".into() } else { path }, kind)
            })
        };

        let mut path = SearchPath::default();
        path.quote = named(&self.quote, FileKind::User);
        path.angle = named(&self.angle, FileKind::User);
        path.angle.extend(listed("CPATH", FileKind::User));
        let leading = found.toolchain().leading_folders().iter();
        path.system = leading.map(|it| Folder::Headers(it.clone(), FileKind::SystemC)).collect();
        path.system.extend(named(&self.system, FileKind::SystemC));
        let of_nix = host.variable("NIX_CFLAGS_COMPILE").filter(|_| found.toolchain().is_of_nix());
        let packages = of_nix.into_iter().flat_map(package_folders);
        path.system.extend(packages.map(|it| Folder::Headers(it, FileKind::SystemC)));
        if dialect.is_cxx() {
            path.system.extend(named(&self.cxx_system, FileKind::System));
        }
        path.system.extend(listed(
            if dialect.is_cxx() { "CPLUS_INCLUDE_PATH" } else { "C_INCLUDE_PATH" },
            FileKind::System,
        ));
        if !self.no_standard {
            let library = if self.no_standard_cxx { Dialect::default() } else { dialect };
            if let Some(prefix) = self.prefix.as_ref().filter(|_| dialect.clang().is_none()) {
                // gcc looks for its own headers under `-iprefix` first.
                let moved =
                    ["include", "include-fixed"].map(|name| [prefix, name.as_bytes()].concat());
                path.system.extend(
                    moved.map(|it| Folder::Headers(it.as_path().into_owned(), FileKind::SystemC)),
                );
            }
            path.system.extend(
                found
                    .toolchain()
                    .standard_folders(library.language)
                    .into_iter()
                    .map(standard_folder),
            );
            path.advice = (!found.has_c_library()).then(|| {
            format!("no C library for {} was found here; install one, or name its root with --sysroot=DIR", options.target.triple())
        });
        }
        path.system.extend(named(&self.after, FileKind::SystemC));
        path.embed.clone_from(&self.embed);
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
