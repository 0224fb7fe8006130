//! Finds a clang's own folder, `PREFIX/lib/clang/VERSION`, and reads its version.
//!
//! The folder's name has only the major version. The rest is compiled into a library of 60 MB or more,
//! so the small files that also state it are asked first.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use rucc_lex::GccVersion;
use rucc_target::{Family, Target};

use super::apple;
use super::disk::{Disk, joined};
use super::installation::{leading_version, versions_in};
use super::name::{HOST_ARCH, ProgramName};
use super::program::find_program;
use super::windows::has_mingw;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ClangHome {
    program: PathBuf,
    /// What clang calls its resource folder.
    resources: PathBuf,
}

impl ClangHome {
    /// The installation of the program whose real path this is.
    pub(super) fn beside(program: &Path, disk: &Disk) -> Option<Self> {
        let prefix = program.parent()?.parent()?;
        // Gentoo's prefix is `/usr/lib/llvm/19` and Fedora's `/usr/lib64/llvm19`, with the headers outside.
        let mut parents = joined(&[prefix.into()], &["lib/clang", "lib64/clang"]);
        for (height, usr) in prefix.ancestors().enumerate() {
            if matches!(height, 2 | 3) && usr.ends_with("usr") {
                parents.push(usr.join("lib/clang"));
            }
        }
        let resources = parents.iter().find_map(|parent| {
            let mut versions = versions_in(parent, disk);
            // Where releases share a folder, the program is `clang-N` or its prefix ends in the number.
            let is_named = |major: u32| {
                program.to_string_lossy().ends_with(&format!("-{major}"))
                    || prefix.to_string_lossy().ends_with(&major.to_string())
            };
            let rank = |version: GccVersion| (is_named(version.major), version);
            rucc_base::sort_by(&mut versions, |a, b| rank(a.0).cmp(&rank(b.0)));
            let has_headers =
                |(_, name): &&(_, String)| disk.has_folder(&parent.join(name).join("include"));
            Some(parent.join(&versions.iter().rfind(has_headers)?.1))
        });
        match resources {
            Some(resources) => Some(Self { program: program.to_owned(), resources }),
            None if prefix.ends_with("usr") => Self::beside(
                &apple::clang(prefix.parent()?, disk).filter(|it| it != program)?,
                disk,
            ),
            None => None,
        }
    }

    /// A clang that is told where its own headers are.
    pub(super) fn with_resources(program: &Path, resources: &Path) -> Option<Self> {
        // They are a link to the folder that has the version in its name.
        let resources = dunce::canonicalize(resources.join("include")).ok()?.parent()?.to_owned();
        Some(Self { program: program.to_owned(), resources })
    }

    /// The target of a clang that runs on Windows, which may not be the one that rucc was built for.
    pub(super) fn windows_triple(&self, disk: &Disk) -> Option<String> {
        self.program.extension().filter(|it| it.eq_ignore_ascii_case("exe"))?;
        let system = if has_mingw(self.prefix(), disk) { "w64-mingw32" } else { "pc-windows-msvc" };
        Some(format!("{}-{system}", HOST_ARCH))
    }

    /// The clang that the word `clang` runs, or else the newest of Debian's under `root`, or Apple's.
    pub(super) fn find(root: &Path, path: Option<&OsStr>, disk: &Disk) -> Option<Self> {
        let usual = find_program("clang".as_ref(), path, disk);
        usual.and_then(|program| Self::beside(&program, disk)).or_else(|| {
            let library = root.join("usr/lib");
            let mut names = disk.names_in(&library);
            let release = |name: &str| name.strip_prefix("llvm-")?.parse::<u32>().ok();
            rucc_base::sort_by(&mut names, |a, b| release(b).cmp(&release(a)));
            let newest = names.iter().find_map(|name| {
                Self::beside(&library.join(format!("llvm-{}/bin/clang", release(name)?)), disk)
            });
            newest.or_else(|| Self::beside(&apple::clang(root, disk)?, disk))
        })
    }

    pub(super) fn resources(&self) -> &Path {
        &self.resources
    }

    pub(super) fn bin(&self) -> &Path {
        self.program.parent().unwrap_or(&self.program)
    }

    fn prefix(&self) -> &Path {
        self.bin().parent().unwrap_or(self.bin())
    }

    /// The version in the name of its folder.
    pub(super) fn rough_version(&self) -> GccVersion {
        let name = self.resources.file_name().unwrap_or_default();
        leading_version(&name.to_string_lossy()).unwrap_or(GccVersion {
            major: 0,
            minor: 0,
            patch: 0,
        })
    }

    /// The version, and the text of `__VERSION__`, on the machine whose files are under `root`.
    pub(super) fn version(&self, root: &Path, disk: &Disk) -> Option<(GccVersion, String)> {
        let major = self.rough_version().major;
        let stated = |file: PathBuf, marker: &str| {
            leading_version(&text_after(disk.open(&file)?, marker)?).filter(|it| it.major == major)
        };
        self.packaged_version(root, disk).or_else(|| {
            let library = self.prefix().join("lib");
            let packages = disk.names_in(&self.prefix().join("conda-meta"));
            let stem = format!("clang-{major}-");
            let of_conda = packages.iter().find_map(|it| leading_version(it.strip_prefix(&stem)?));
            // Apple's has a second name for its folder, with the whole version.
            let mut named = None;
            for (version, name) in &versions_in(self.resources.parent()?, disk) {
                if version.major == major && name.split('.').count() == 3 {
                    named = named.max(Some(*version));
                }
            }
            let in_binary = |file| stated(file, "clang -cc1 version ");
            let in_shared = |name: &String| {
                name.starts_with("libclang-cpp.").then(|| in_binary(library.join(name)))?
            };
            let version = of_conda
                .or(named)
                .or_else(|| {
                    stated(library.join("cmake/clang/ClangConfig.cmake"), "set(LLVM_VERSION ")
                })
                .or_else(|| {
                    stated(
                        self.prefix().join("include/clang/Basic/Version.inc"),
                        "#define CLANG_VERSION ",
                    )
                })
                .or_else(|| disk.names_in(&library).iter().find_map(in_shared))
                .or_else(|| in_binary(self.program.clone()))?;
            Some((version, format!("Clang {version}")))
        })
    }

    /// Debian builds its own name and the package's revision into the text.
    fn packaged_version(&self, root: &Path, disk: &Disk) -> Option<(GccVersion, String)> {
        let major = self.rough_version().major;
        if !self.prefix().ends_with(format!("usr/lib/llvm-{major}")) {
            return None;
        }
        let read = |file, marker: &str| text_after(disk.open(&root.join(file))?, marker);
        let package = read("var/lib/dpkg/status", &format!("Package: clang-{major}\n"))?;
        let full = package.lines().find_map(|line| line.strip_prefix("Version: "))?;
        let full = full.split_once(':').map_or(full, |(_epoch, rest)| rest);
        let (version, revision) = full.split_once(['-', '~'])?;
        let vendor = read("etc/dpkg/origins/default", "Vendor: ")?;
        let text = format!("{} Clang {version} ({revision})", vendor.lines().next()?);
        Some((leading_version(version)?, text))
    }

    /// The files of flags that this clang reads unasked, when it is run as `mode` for `target`.
    pub(super) fn configurations(&self, mode: &str, target: &Target, disk: &Disk) -> Vec<PathBuf> {
        // Distributions keep none in `/usr/bin`, which is slow to list.
        if self.prefix() == Path::new("/usr") {
            return Vec::new();
        }
        let names = disk.names_in(self.bin());
        let find = |is_wanted: &dyn Fn(&str) -> bool| {
            let name = names.iter().find(|it| it.strip_suffix(".cfg").is_some_and(is_wanted))?;
            Some(self.bin().join(name))
        };
        let is_target = |triple: &str| {
            let is_plain = ProgramName::parse(triple.as_ref()).is_none();
            is_plain
                && Target::for_family(triple, Family::Clang)
                    .is_ok_and(|it| it.triple() == target.triple())
        };
        let is_for_both = |stem: &str| {
            stem.strip_suffix(mode).and_then(|it| it.strip_suffix('-')).is_some_and(is_target)
        };
        match find(&is_for_both) {
            Some(both) => vec![both],
            None => [find(&|stem| stem == mode).as_slice(), find(&is_target).as_slice()].concat(),
        }
    }
}

/// Some text after the first `marker` in a file, which is read no further.
fn text_after(mut file: File, marker: &str) -> Option<String> {
    const WANTED: usize = 1024;
    const STEP: u64 = 64 << 10;
    let mut window = Vec::with_capacity(STEP as usize);
    loop {
        let has_ended = file.by_ref().take(STEP).read_to_end(&mut window).ok()? == 0;
        match window.find(marker).map(|start| &window[start + marker.len()..]) {
            Some(rest) if has_ended || rest.len() >= WANTED => {
                return Some(rest[..rest.len().min(WANTED)].to_str_lossy().into_owned());
            }
            Some(_) => {}
            None if has_ended => return None,
            None => drop(window.drain(..window.len().saturating_sub(marker.len()))),
        }
    }
}
