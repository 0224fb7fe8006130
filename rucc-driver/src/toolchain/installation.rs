//! Finds a gcc's own folder, `PREFIX/lib/gcc/TRIPLE/VERSION`, and reads its version.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

use rucc_lex::GccVersion;
use rucc_target::Target;

use super::disk::Disk;

/// Where distributions keep their gccs.
const LIBRARIES: [&str; 3] = ["usr/lib/gcc", "usr/lib/gcc-cross", "usr/lib64/gcc"];

/// A folder of the form `PREFIX/lib/gcc/TRIPLE/VERSION` that has an `include` folder.
#[derive(Clone, Debug)]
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

    /// The target's gcc under `root`: the one that `TRIPLE-gcc` runs, or else the newest.
    pub(super) fn find(root: &Path, target: &Target, disk: &Disk) -> Option<Self> {
        let mut places =
            target.folders.gcc.iter().flat_map(|triple| LIBRARIES.map(|library| (library, triple)));
        places.find_map(|(library, triple)| {
            let parent = root.join(library).join(triple);
            let entries = fs::read_dir(disk.locate(&parent)).ok()?;
            let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
            let mut versions: Vec<_> =
                names.filter_map(|name| Some((leading_version(&name)?, name))).collect();
            if versions.len() > 1 {
                // Debian's command is a link to `TRIPLE-gcc-12`.
                let command = root.join(format!("usr/bin/{triple}-gcc"));
                let command = fs::canonicalize(disk.locate(&command)).unwrap_or_default();
                let is_default =
                    |name: &str| command.to_string_lossy().ends_with(&format!("gcc-{name}"));
                versions.sort_by_cached_key(|(version, name)| {
                    (is_default(name), *version, name.clone())
                });
            }
            versions.iter().rev().find_map(|(_, name)| Self::at(&parent.join(name), disk))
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

/// The version that starts `12.2.0`, `12-win32` or `14.2.1 20240912`.
fn leading_version(text: &str) -> Option<GccVersion> {
    GccVersion::parse(text.split(|c: char| !c.is_ascii_digit() && c != '.').next()?)
}
