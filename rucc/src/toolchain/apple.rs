//! Xcode and the command line tools.

use std::path::{Path, PathBuf};

use rucc_target::{Os, Target, Variant};

use super::disk::Disk;

/// The choice of `xcode-select`, and then the places where Apple's programs look without one.
const DEVELOPER_FOLDERS: [&str; 3] = [
    "var/db/xcode_select_link",
    "Applications/Xcode.app/Contents/Developer",
    "Library/Developer/CommandLineTools",
];

/// The first of `paths` that is in the developer folder of the machine under `root`.
fn find(root: &Path, paths: [&str; 2], disk: &Disk) -> Option<PathBuf> {
    let folder = DEVELOPER_FOLDERS.iter().map(|it| root.join(it)).find(|it| disk.has_folder(it))?;
    let folder =
        folder.with_file_name("").join(disk.link(&folder).unwrap_or(folder.file_name()?.into()));
    paths.map(|path| folder.join(path)).into_iter().find(|it| disk.locate(it).exists())
}

/// The program that Apple's `/usr/bin/clang`, `cc` and `gcc` only start.
pub(super) fn clang(root: &Path, disk: &Disk) -> Option<PathBuf> {
    find(root, ["Toolchains/XcodeDefault.xctoolchain/usr/bin/clang", "usr/bin/clang"], disk)
}

/// The SDK that `xcrun` would name.
pub(super) fn sdk(root: &Path, target: &Target, disk: &Disk) -> Option<PathBuf> {
    let device = match target.os {
        _ if target.variant() == Variant::Catalyst => "MacOSX",
        Os::Ios => "iPhoneOS",
        Os::TvOs => "AppleTVOS",
        Os::WatchOs => "WatchOS",
        Os::VisionOs => "XROS",
        _ => "MacOSX",
    };
    let name = match target.variant() {
        Variant::Simulator => device.replace("OS", "Simulator"),
        _ => device.into(),
    };
    let in_xcode = format!("Platforms/{name}.platform/Developer/SDKs/{name}.sdk");
    find(root, [&in_xcode, &format!("SDKs/{name}.sdk")], disk)
}
