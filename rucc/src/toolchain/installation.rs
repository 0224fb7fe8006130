//! Finds a gcc's own folder, `PREFIX/lib/gcc/TRIPLE/VERSION`, and reads its version.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use rucc_lex::GccVersion;
use rucc_target::Target;

use super::disk::{Disk, joined};
use super::name::ProgramName;

/// Where distributions keep their gccs.
const LIBRARIES: [&str; 3] = ["lib/gcc", "lib/gcc-cross", "lib64/gcc"];
/// Homebrew has one or two folders of its own between `lib` and `gcc`.
const MOST_BETWEEN: usize = 2;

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
    /// How many levels it is below the prefix.
    depth: usize,
}

impl Installation {
    pub(super) fn at(folder: &Path, disk: &Disk) -> Option<Self> {
        let names =
            folder.components().rev().take_while(|part| matches!(part, Component::Normal(_)));
        let plain = if names.count() >= 4 {
            folder.to_owned()
        } else {
            dunce::canonicalize(disk.locate(folder)).ok()?
        };
        let mut above = plain.ancestors().skip(3).take(1 + MOST_BETWEEN);
        let depth =
            4 + above.position(|it| it.ends_with("lib") || it.ends_with("lib64")).unwrap_or(0);
        let folder = folder.to_owned();
        disk.has_folder(&folder.join("include")).then_some(Self { folder, plain, depth })
    }

    /// The gcc under `prefix` for the first of `triples` that has one.
    pub(super) fn find(
        prefix: &Path,
        triples: &[&str],
        choice: Choice<'_>,
        disk: &Disk,
    ) -> Option<Self> {
        let find = |triple: &str, library: &str| {
            let parent = prefix.join(library).join(triple);
            let mut versions = versions_in(&parent, disk);
            let command;
            let suffix = match choice {
                Choice::Suffix(suffix) => suffix,
                Choice::Default if versions.len() > 1 => {
                    // The command is a link, such as Debian's to `TRIPLE-gcc-12`.
                    let real = |name| dunce::canonicalize(disk.locate(&prefix.join(name))).ok();
                    let program =
                        real(format!("bin/{triple}-gcc")).or_else(|| real("bin/gcc".into()));
                    command =
                        program.and_then(|it| Some(home_of(&it, &ProgramName::parse(&it)?)?.1));
                    command.as_deref().unwrap_or_default()
                }
                _ => "",
            };
            // `gcc-12` has `12` or `12.2.0`, and MinGW's `gcc-win32` has `12-win32`.
            let is_named = |name: &str| {
                name.strip_prefix(suffix)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
                    || name.strip_suffix(suffix).is_some_and(|rest| rest.ends_with('-'))
            };
            rucc_base::sort_by(&mut versions, |(a, first), (b, second)| {
                (is_named(first), a).cmp(&(is_named(second), b))
            });
            versions.iter().rev().find_map(|(_, name)| Self::at(&parent.join(name), disk))
        };
        triples.iter().find_map(|triple| LIBRARIES.iter().find_map(|library| find(triple, library)))
    }

    /// The installation of the program whose real path and name these are.
    pub(super) fn beside(program: &Path, name: &ProgramName, disk: &Disk) -> Option<Self> {
        let (prefix, suffix) = home_of(program, name)?;
        let find = |triples: &[&str]| Self::find(prefix, triples, Choice::Suffix(&suffix), disk);
        if let Some(triple) = &name.triple {
            return find(&[triple]).or_else(|| Self::in_keg(prefix, disk));
        }
        // A plain `gcc` is for the host, whatever its builder called that.
        let host = Target::host().ok()?;
        find(host.folders.gcc)
            .or_else(|| {
                let mut names = disk.names_in(&prefix.join(LIBRARIES[0]));
                // MSYS2's 32-bit gcc is alone in its prefix, whatever rucc was built for.
                if names.len() > 1 || program.extension().is_none() {
                    let machine = |it: Target| (it.arch, it.os);
                    names.retain(|it| {
                        Target::from_triple(it).map(machine) == Ok((host.arch, host.os))
                    });
                }
                find(&[names.first()?])
            })
            .or_else(|| Self::in_keg(prefix, disk))
    }

    /// The one gcc of a package of Homebrew's.
    fn in_keg(prefix: &Path, disk: &Disk) -> Option<Self> {
        prefix.ancestors().nth(2).filter(|it| it.ends_with("Cellar"))?;
        let first = disk.inside(&[prefix.join("lib")]);
        let mut between = disk.inside(&first);
        between.extend_from_slice(&first);
        let mut versions = disk.inside(&disk.inside(&joined(&between, &["gcc"])));
        rucc_base::sort_by(&mut versions, PathBuf::cmp);
        versions.iter().find_map(|it| Self::at(it, disk))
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
        self.plain.ancestors().nth(self.depth).unwrap_or(Path::new("/"))
    }

    /// `PREFIX/path`, spelled as gcc spells it.
    pub(super) fn in_prefix(&self, path: impl AsRef<Path>) -> PathBuf {
        self.folder.join("../".repeat(self.depth)).join(path)
    }

    /// `PREFIX/TRIPLE`, spelled as gcc spells it.
    pub(super) fn tool_folder(&self) -> PathBuf {
        self.in_prefix(self.triple())
    }

    /// That, and `PREFIX/lib/TRIPLE`, where Debian keeps newlib and avr-libc.
    pub(super) fn tool_folders(&self) -> [PathBuf; 2] {
        [self.tool_folder(), self.folder.join("../../..").join(self.triple())]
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
        let object = disk.read(&self.folder.join("crtbegin.o")).unwrap_or_default();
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

/// The prefix of the gcc that has this real path, and what tells its version from others there.
fn home_of<'a>(program: &'a Path, name: &ProgramName) -> Option<(&'a Path, String)> {
    let (bin, above) = (program.parent()?, program.parent()?.parent()?);
    match above.ends_with("gcc-bin") {
        // Gentoo's are in `PREFIX/TRIPLE/gcc-bin/VERSION`.
        true => Some((above.ancestors().nth(2)?, bin.file_name()?.to_str()?.into())),
        false => Some((above, name.suffix.clone())),
    }
}

/// The names in `folder` that start with a version.
pub(super) fn versions_in(folder: &Path, disk: &Disk) -> Vec<(GccVersion, String)> {
    let mut versions = Vec::new();
    for name in disk.names_in(folder) {
        if let Some(version) = leading_version(&name) {
            versions.push((version, name));
        }
    }
    versions
}

/// The version that starts `12.2.0`, `12-win32` or `14.2.1 20240912`.
pub(super) fn leading_version(text: &str) -> Option<GccVersion> {
    GccVersion::parse(text.split(|c: char| !c.is_ascii_digit() && c != '.').next()?)
}
