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
use super::disk::Disk;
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
        let usr = prefix.ancestors().skip(2).take(2).filter(|it| it.ends_with("usr"));
        let own = ["lib/clang", "lib64/clang"].map(|it| prefix.join(it));
        let resources =
            own.into_iter().chain(usr.map(|it| it.join("lib/clang"))).find_map(|parent| {
                let mut versions = versions_in(&parent, disk);
                // Where releases share a folder, the program is `clang-N` or its prefix ends in the number.
                let is_named = |major: u32| {
                    program.to_string_lossy().ends_with(&format!("-{major}"))
                        || prefix.to_string_lossy().ends_with(&major.to_string())
                };
                versions.sort_by_key(|&(version, _)| (is_named(version.major), version));
                let mut folders = versions.iter().rev().map(|(_, name)| parent.join(name));
                folders.find(|folder| disk.has_folder(&folder.join("include")))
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
            let names = disk.names_in(&library);
            let mut releases: Vec<u32> =
                names.filter_map(|name| name.strip_prefix("llvm-")?.parse().ok()).collect();
            releases.sort_unstable();
            let program = |release| library.join(format!("llvm-{release}/bin/clang"));
            let newest = releases.into_iter().rev().find_map(|it| Self::beside(&program(it), disk));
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
        let stated = |(file, marker): (PathBuf, &str)| {
            leading_version(&text_after(disk.open(&file)?, marker)?).filter(|it| it.major == major)
        };
        self.packaged_version(root, disk).or_else(|| {
            let library = self.prefix().join("lib");
            let shared = disk.names_in(&library).filter(|name| name.starts_with("libclang-cpp."));
            let binaries = shared.map(|name| library.join(name)).chain([self.program.clone()]);
            let packages = disk.names_in(&self.prefix().join("conda-meta"));
            let stem = format!("clang-{major}-");
            let of_conda =
                packages.filter_map(|it| leading_version(it.strip_prefix(&stem)?)).next();
            let mut files = [
                (library.join("cmake/clang/ClangConfig.cmake"), "set(LLVM_VERSION "),
                (self.prefix().join("include/clang/Basic/Version.inc"), "#define CLANG_VERSION "),
            ]
            .into_iter()
            .chain(binaries.map(|file| (file, "clang -cc1 version ")));
            // Apple's has a second name for its folder, with the whole version.
            let names = versions_in(self.resources.parent()?, disk).into_iter();
            let whole =
                names.filter(|(it, name)| it.major == major && name.split('.').count() == 3);
            let named = whole.map(|(version, _)| version).max();
            let version = of_conda.or(named).or_else(|| files.find_map(stated))?;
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
        let mut stems: Vec<_> =
            names.filter_map(|it| Some(it.strip_suffix(".cfg")?.to_owned())).collect();
        stems.sort();
        let is_target = |triple: &str| {
            let is_plain = ProgramName::parse(triple.as_ref()).is_none();
            is_plain
                && Target::for_family(triple, Family::Clang)
                    .is_ok_and(|it| it.triple() == target.triple())
        };
        let is_for_both = |stem: &&String| {
            stem.strip_suffix(mode).and_then(|it| it.strip_suffix('-')).is_some_and(is_target)
        };
        let chosen = match stems.iter().find(is_for_both) {
            None => [stems.iter().find(|it| *it == mode), stems.iter().find(|it| is_target(it))],
            both => [both, None],
        };
        chosen.into_iter().flatten().map(|stem| self.bin().join(format!("{stem}.cfg"))).collect()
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
