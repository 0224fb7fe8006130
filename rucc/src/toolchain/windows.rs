//! Visual Studio, the Windows SDK and MSYS2.

use std::path::{Path, PathBuf};

use super::disk::Disk;

const PROGRAMS: [&str; 2] = ["Program Files", "Program Files (x86)"];
const TOOLS: &str = "VC/Tools/MSVC";
const KITS: &str = "Windows Kits/10/Include";

/// Where programs are installed on the machine whose Unix files would be under `root`.
fn system_drive(root: &Path) -> &Path {
    if cfg!(windows) && root == Path::new("/") { Path::new("C:/") } else { root }
}

/// The prefixes of MSYS2's gccs, where its installer puts them.
pub(super) fn msys2_prefixes(root: &Path) -> [PathBuf; 3] {
    ["ucrt64", "mingw64", "mingw32"].map(|name| system_drive(root).join("msys64").join(name))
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
        Self { tools: newest([sysroot.join(TOOLS)], disk), kit: newest([sysroot.join(KITS)], disk) }
    }

    /// The tools that have this `cl.exe`, or else the newest, and the newest SDK.
    pub(super) fn find(root: &Path, cl: Option<&Path>, disk: &Disk) -> Self {
        let programs = PROGRAMS.map(|name| system_drive(root).join(name));
        let inside = |folder: PathBuf| disk.names_in(&folder).map(move |name| folder.join(name));
        // Each year has its editions.
        let editions = (programs.iter().map(|it| it.join("Microsoft Visual Studio")))
            .flat_map(inside)
            .flat_map(inside);
        // `cl.exe` is in `bin/Hostx64/x64`.
        let own = cl
            .and_then(|it| it.ancestors().nth(4))
            .filter(|it| disk.has_folder(&it.join("include")));
        let tools =
            own.map(Path::to_owned).or_else(|| newest(editions.map(|it| it.join(TOOLS)), disk));
        Self { tools, kit: newest(programs.iter().map(|it| it.join(KITS)), disk) }
    }

    pub(super) fn folders(&self) -> Vec<PathBuf> {
        let tools = self
            .tools
            .iter()
            .flat_map(|it| ["include", "atlmfc/include"].map(|name| it.join(name)));
        let parts = ["ucrt", "shared", "um", "winrt", "cppwinrt"];
        tools.chain(self.kit.iter().flat_map(|it| parts.map(|name| it.join(name)))).collect()
    }

    /// The version that its `cl.exe` claims. Tools 14.41 have compiler 19.41.
    pub(super) fn compiler_version(&self) -> Option<String> {
        Some(format!("19.{}", self.tools.as_ref()?.file_name()?.to_str()?.strip_prefix("14.")?))
    }
}

/// Among the folders in `parents`, the one whose name is the highest version.
fn newest(parents: impl IntoIterator<Item = PathBuf>, disk: &Disk) -> Option<PathBuf> {
    let version =
        |name: &str| name.split('.').map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>();
    let versions = parents.into_iter().flat_map(|parent| {
        disk.names_in(&parent).filter_map(move |name| Some((version(&name)?, parent.join(name))))
    });
    versions.max().map(|(_, folder)| folder)
}
