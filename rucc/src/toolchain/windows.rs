//! Visual Studio, the Windows SDK and MSYS2.

use std::path::{Path, PathBuf};

use super::disk::{Disk, joined};

const PROGRAMS: [&str; 2] = ["Program Files", "Program Files (x86)"];
const TOOLS: &str = "VC/Tools/MSVC";
const KITS: &str = "Windows Kits/10/Include";

/// Where programs are installed on the machine whose Unix files would be under `root`.
fn system_drive(root: &Path) -> &Path {
    if cfg!(windows) && root == Path::new("/") { Path::new("C:/") } else { root }
}

/// The prefixes of MSYS2's gccs, where its installer puts them.
pub(super) fn msys2_prefixes(root: &Path) -> Vec<PathBuf> {
    joined(&[system_drive(root).join("msys64")], &["ucrt64", "mingw64", "mingw32"])
}

/// Whether MinGW's headers are right in a compiler's `prefix`, as in MSYS2.
pub(super) fn has_mingw(prefix: &Path, disk: &Disk) -> bool {
    disk.has_file(&prefix.join("include/_mingw.h"))
}

/// Microsoft's headers, for a run whose `INCLUDE` does not list them.
#[derive(Clone, Debug, Default)]
pub(super) struct VisualStudio {
    /// `VC/Tools/MSVC/VERSION`.
    tools: Option<PathBuf>,
    /// `Windows Kits/10/Include/VERSION`.
    kit: Option<PathBuf>,
}

impl VisualStudio {
    /// What `/winsysroot` names.
    pub(super) fn under(sysroot: &Path, disk: &Disk) -> Self {
        Self {
            tools: newest(&[sysroot.join(TOOLS)], disk),
            kit: newest(&[sysroot.join(KITS)], disk),
        }
    }

    /// The tools that have this `cl.exe`, or else the newest, and the newest SDK.
    pub(super) fn find(root: &Path, cl: Option<&Path>, disk: &Disk) -> Self {
        let programs = joined(&[system_drive(root).into()], &PROGRAMS);
        // Each year has its editions.
        let editions =
            || disk.inside(&disk.inside(&joined(&programs, &["Microsoft Visual Studio"])));
        // `cl.exe` is in `bin/Hostx64/x64`.
        let own = cl
            .and_then(|it| it.ancestors().nth(4))
            .filter(|it| disk.has_folder(&it.join("include")));
        let tools =
            own.map(Path::to_owned).or_else(|| newest(&joined(&editions(), &[TOOLS]), disk));
        Self { tools, kit: newest(&joined(&programs, &[KITS]), disk) }
    }

    pub(super) fn folders(&self) -> Vec<PathBuf> {
        let mut folders = joined(self.tools.as_slice(), &["include", "atlmfc/include"]);
        folders.append(&mut joined(
            self.kit.as_slice(),
            &["ucrt", "shared", "um", "winrt", "cppwinrt"],
        ));
        folders
    }

    /// The version that its `cl.exe` claims. Tools 14.41 have compiler 19.41.
    pub(super) fn compiler_version(&self) -> Option<String> {
        Some(format!("19.{}", self.tools.as_ref()?.file_name()?.to_str()?.strip_prefix("14.")?))
    }
}

/// Among the folders in `parents`, the one whose name is the highest version.
fn newest(parents: &[PathBuf], disk: &Disk) -> Option<PathBuf> {
    let version = |folder: &Path| {
        let mut numbers = Vec::<u32>::new();
        for part in folder.file_name()?.to_str()?.split('.') {
            numbers.push(part.parse().ok()?);
        }
        Some(numbers)
    };
    let (mut highest, mut newest) = (Vec::new(), None);
    for folder in disk.inside(parents) {
        if let Some(own) = version(&folder)
            && own >= highest
        {
            (highest, newest) = (own, Some(folder));
        }
    }
    newest
}
