//! Finds a gcc's own folder, `PREFIX/lib/gcc/TRIPLE/VERSION`, and reads its version.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

use rucc_lex::GccVersion;
use rucc_target::Target;

use super::disk::Disk;
use super::name::ProgramName;

/// Where distributions keep their gccs.
const LIBRARIES: [&str; 3] = ["lib/gcc", "lib/gcc-cross", "lib64/gcc"];

/// Which to take of several releases under one prefix.
#[derive(Clone, Copy)]
pub(super) enum Choice<'a> {
    /// The one that `TRIPLE-gcc` runs.
    Default,
    Newest,
    /// The one of a program whose name ends so.
    Suffix(&'a str),
}

/// A folder of the form `PREFIX/lib/gcc/TRIPLE/VERSION` that has an `include` folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Installation {
    folder: PathBuf,
    /// The same folder without `.` or `..`, so that its ancestors have their own names.
    plain: PathBuf,
}

impl Installation {
    pub(super) fn at(folder: &Path, disk: &Disk) -> Option<Self> {
        let names =
            folder.components().rev().take_while(|part| matches!(part, Component::Normal(_)));
        let plain = if names.count() >= 4 {
            folder.to_owned()
        } else {
            fs::canonicalize(disk.locate(folder)).ok()?
        };
        disk.has_folder(&folder.join("include")).then(|| Self { folder: folder.to_owned(), plain })
    }

    /// The gcc under `prefix` for the first of `triples` that has one.
    pub(super) fn find(
        prefix: &Path,
        triples: &[&str],
        choice: Choice<'_>,
        disk: &Disk,
    ) -> Option<Self> {
        let mut places =
            triples.iter().flat_map(|triple| LIBRARIES.map(|library| (library, triple)));
        places.find_map(|(library, triple)| {
            let parent = prefix.join(library).join(triple);
            let mut versions = versions_in(&parent, disk);
            let command;
            let suffix = match choice {
                Choice::Suffix(suffix) => suffix,
                Choice::Default if versions.len() > 1 => {
                    // Debian's command is a link to `TRIPLE-gcc-12`.
                    let link = disk.locate(&prefix.join(format!("bin/{triple}-gcc")));
                    command = fs::canonicalize(link).ok().and_then(|it| ProgramName::parse(&it));
                    command.as_ref().map_or("", |name| &name.suffix)
                }
                _ => "",
            };
            // `gcc-12` has `12` or `12.2.0`, and MinGW's `gcc-win32` has `12-win32`.
            let is_named = |name: &str| {
                name.strip_prefix(suffix)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
                    || name.strip_suffix(suffix).is_some_and(|rest| rest.ends_with('-'))
            };
            versions.sort_by_cached_key(|(version, name)| (is_named(name), *version, name.clone()));
            versions.iter().rev().find_map(|(_, name)| Self::at(&parent.join(name), disk))
        })
    }

    /// The installation of the program whose real path and name these are.
    pub(super) fn beside(program: &Path, name: &ProgramName, disk: &Disk) -> Option<Self> {
        let prefix = program.parent()?.parent()?;
        let find =
            |triples: &[&str]| Self::find(prefix, triples, Choice::Suffix(&name.suffix), disk);
        if let Some(triple) = &name.triple {
            return find(&[triple]);
        }
        // A plain `gcc` is for the host, whatever its builder called that.
        let host = Target::host().ok()?;
        find(host.folders.gcc).or_else(|| {
            let is_host = |name: &String| {
                Target::from_triple(name).is_ok_and(|it| (it.arch, it.os) == (host.arch, host.os))
            };
            let mut names: Vec<_> =
                disk.names_in(&prefix.join(LIBRARIES[0])).filter(is_host).collect();
            names.sort();
            find(&[names.first()?])
        })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The `VERSION` in the folder's path, which is often only the major one.
    pub(super) fn version_name(&self) -> &OsStr {
        self.name(0)
    }

    /// The `TRIPLE` in the folder's path.
    pub(super) fn triple(&self) -> &OsStr {
        self.name(1)
    }

    /// Whether this is one of Debian's cross compilers.
    pub(super) fn is_cross(&self) -> bool {
        self.name(2) == "gcc-cross"
    }

    pub(super) fn prefix(&self) -> &Path {
        self.plain.ancestors().nth(4).unwrap_or(Path::new("/"))
    }

    /// `PREFIX/TRIPLE`, spelled as gcc spells it.
    pub(super) fn tool_folder(&self) -> PathBuf {
        self.folder.join("../../../..").join(self.triple())
    }

    /// That, and `PREFIX/lib/TRIPLE`, where Debian keeps newlib and avr-libc.
    pub(super) fn tool_folders(&self) -> impl Iterator<Item = PathBuf> {
        [self.tool_folder(), self.folder.join("../../..").join(self.triple())].into_iter()
    }

    fn name(&self, levels_up: usize) -> &OsStr {
        self.plain.ancestors().nth(levels_up).and_then(Path::file_name).unwrap_or_default()
    }

    /// The C library that a self-contained toolchain, such as conda's or Arm's, carries with it.
    pub(super) fn own_sysroot(&self, disk: &Disk) -> Option<PathBuf> {
        ["sysroot", "libc", "sys-root"]
            .iter()
            .map(|name| self.prefix().join(self.triple()).join(name))
            .find(|path| disk.has_folder(path))
    }

    /// The version, and the text of `__VERSION__`. gcc signs the objects that it compiles, its own
    /// start-up file among them, with `GCC: (VENDOR) TEXT`.
    pub(super) fn version(&self, disk: &Disk) -> Option<(GccVersion, String)> {
        let object = fs::read(disk.locate(&self.folder.join("crtbegin.o"))).unwrap_or_default();
        let signed = memchr::memmem::find(&object, b"GCC: (").and_then(|start| {
            let signature =
                String::from_utf8_lossy(object[start..].split(|&byte| byte == 0).next()?);
            let mut texts = signature.match_indices(") ").map(|(end, _)| &signature[end + 2..]);
            texts.find_map(|text| Some((leading_version(text)?, text.to_owned())))
        });
        signed.or_else(|| {
            leading_version(self.version_name().to_str()?)
                .map(|version| (version, version.to_string()))
        })
    }
}

/// The names in `folder` that start with a version.
pub(super) fn versions_in(folder: &Path, disk: &Disk) -> Vec<(GccVersion, String)> {
    disk.names_in(folder).filter_map(|name| Some((leading_version(&name)?, name))).collect()
}

/// The version that starts `12.2.0`, `12-win32` or `14.2.1 20240912`.
pub(super) fn leading_version(text: &str) -> Option<GccVersion> {
    GccVersion::parse(text.split(|c: char| !c.is_ascii_digit() && c != '.').next()?)
}
