//! Finds named compilers in small trees. The orders are those that Debian's compilers print under `-v`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::sync::Arc;

use pretty_assertions::assert_eq;
use rucc_lex::{Dialect, GccVersion};
use rucc_target::{Family, Target};

use super::disk::Disk;
use super::*;

/// Lines are `FOLDER/`, `LINK -> TARGET`, or `FILE` and then `=CONTENTS` with `|` for a line end.
const TREE: &str = "usr/bin/x86_64-linux-gnu-gcc-12
    usr/bin/x86_64-linux-gnu-gcc-9
    usr/bin/gcc -> x86_64-linux-gnu-gcc-12
    usr/bin/gcc-9 -> x86_64-linux-gnu-gcc-9
    usr/bin/cc -> ../lib/llvm-19/bin/clang
    usr/bin/clang-19 -> ../lib/llvm-19/bin/clang
    usr/bin/ccache
    usr/bin/tcc
    usr/bin/arm-none-eabi-gcc
    usr/bin/c99-gcc=#!/bin/sh|exec gcc -std=c99 \"$@\"
    usr/bin/musl-gcc=#!/bin/sh|exec \"${REALGCC:-gcc}\" \"$@\" -specs \"musl.specs\"
    musl.specs=*cpp_options:|-nostdinc -isystem musl -isystem include%s %(old)||*link:|-static
    odd.specs=*cc1:|%{!fpie:-fPIE}
    usr/lib/ccache/gcc -> ../../bin/ccache
    usr/lib/gcc/x86_64-linux-gnu/12/include/
    usr/lib/gcc/x86_64-linux-gnu/9/include/
    usr/lib/gcc/arm-none-eabi/12.2.1/include/
    usr/lib/arm-none-eabi/include/
    usr/lib/arm-none-eabi/lib/nano.specs=*cpp_unique_options:|-isystem nano %(nano_options)
    usr/lib/llvm-19/bin/clang
    usr/lib/llvm-19/lib/clang/19/include/
    usr/lib/llvm-19/include/c++/v1/
    var/lib/dpkg/status=Package: clang-19|Version: 1:19.1.7-3~deb12u1|
    etc/dpkg/origins/default=Vendor: Debian|
    opt/llvm/bin/clang=clang -cc1 version 20.1.2 based upon
    opt/llvm/lib/clang/20/include/
    usr/include/c++/12/backward/
    usr/include/x86_64-linux-gnu/c++/12/
    usr/local/include/
    sdk/usr/include/aarch64-linux-android/
    sdk/usr/local/include/
    sdk/include/wasm32-wasi/";

pub(super) fn tree(lines: &str) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for line in lines.lines().map(str::trim) {
        let (path, contents) =
            line.split_once('=').or(line.split_once(" -> ")).unwrap_or((line, ""));
        fs::create_dir_all(root.path().join(path.rsplit_once('/').unwrap_or_default().0)).unwrap();
        if line.contains(" -> ") {
            symlink(contents, root.path().join(path)).unwrap();
        } else if !path.ends_with('/') {
            fs::write(root.path().join(path), contents.replace('|', "\n")).unwrap();
        }
    }
    root
}

/// The version's text, the doubts and the folders of `command`, with `|` between them.
pub(super) fn describe(root: &Path, command: &str) -> Option<String> {
    let mut words = command.split(' ');
    let (name, path) = (Path::new(words.next()?), "usr/lib/ccache:usr/bin".as_ref());
    let compiler = match name == "-" {
        true => None,
        false => Some(Compiler::locate(name, Some(path), &Disk::new(root, &Default::default()))?),
    };
    let mut request = ToolchainRequest { working_directory: root.into(), ..Default::default() };
    request.programs = compiler.is_none().then(|| path.into());
    let mut triple = compiler.as_ref().and_then(|it| it.triple.clone());
    let (mut dialect, mut is_host) = (Dialect::default(), false);
    for word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("-xc++", _) => dialect = Dialect::cxx(GccVersion::default()),
            ("--target", name) => triple = Some(name.into()),
            ("--sysroot", path) => request.sysroot = Some(path.into()),
            ("--host", _) => is_host = true,
            ("/winsysroot", path) => request.windows_sysroot = Some(path.into()),
            ("-specs", path) => request.specs.push(path.into()),
            ("-stdlib", _) => request.clang.cxx_library = Some(CxxLibrary::Llvm),
            ("-nostdlibinc", _) => request.clang.no_library = true,
            _ => panic!("{word}"),
        }
    }
    let spelled = triple.as_deref().unwrap_or("x86_64-linux-gnu");
    let named = compiler.as_ref().map(|it| Target::for_family(spelled, it.family));
    let target = named.unwrap_or_else(|| Target::from_triple(spelled)).unwrap();
    (request.compiler, request.triple) = (compiler.map(Arc::new), triple);
    let is_host = is_host || target.triple() == "x86_64-linux-gnu";
    let found =
        Toolchain::find_under(root, is_host, &target, &request, &Default::default()).unwrap();
    let folders = found.system_folders(dialect.language);
    let folders =
        folders.iter().map(|it| it.path().unwrap_or("built-in".as_ref()).display().to_string());
    let lines: Vec<_> = [found.version_text]
        .into_iter()
        .chain(found.microsoft_version)
        .chain(found.doubts)
        .chain(folders)
        .collect();
    Some(lines.join(" | ").replace(&format!("{}/", root.display()), ""))
}

#[test]
fn a_name_leads_to_a_version_and_folders() {
    let system = "usr/local/include | usr/include/x86_64-linux-gnu | usr/include";
    let (gcc, own) = ("usr/lib/gcc/x86_64-linux-gnu/12", "usr/lib/llvm-19/lib/clang/19/include");
    let (clang, arm) = ("Debian Clang 19.1.7 (3~deb12u1)", "usr/lib/gcc/arm-none-eabi/12.2.1");
    let cxx = format!("{gcc}/../../../../include");
    let cases = [
        ("gcc", format!("12.0.0 | {gcc}/include | {system}")),
        ("usr/lib/ccache/gcc", format!("12.0.0 | {gcc}/include | {system}")),
        ("gcc-9", format!("9.0.0 | usr/lib/gcc/x86_64-linux-gnu/9/include | {system}")),
        (
            "gcc-14",
            format!(
                "12.0.0 | 'gcc-14' is not installed, and rucc is version 12.0.0 | {gcc}/include | {system}"
            ),
        ),
        (
            "gcc -specs=odd.specs",
            format!("12.0.0 | rucc does not follow '-specs=odd.specs' | {gcc}/include | {system}"),
        ),
        ("musl-gcc -xc++", format!("12.0.0 | musl | {gcc}/include")),
        (
            "arm-none-eabi-gcc -specs=nano.specs -specs=nosys.specs",
            format!("12.2.1 | nano | {arm}/include | {arm}/../../../arm-none-eabi/include"),
        ),
        ("cc", format!("{clang} | {own} | {system}")),
        ("opt/llvm/bin/clang -nostdlibinc", "Clang 20.1.2 | opt/llvm/lib/clang/20/include".into()),
        (
            "clang-19 -xc++",
            format!(
                "{clang} | {cxx}/c++/12 | {cxx}/x86_64-linux-gnu/c++/12 | {cxx}/c++/12/backward | {own} | {system}"
            ),
        ),
        (
            "clang-19 -xc++ -stdlib=libc++",
            format!("{clang} | usr/lib/llvm-19/bin/../include/c++/v1 | {own} | {system}"),
        ),
        ("clang-19 --target=x86_64-linux-musl", format!("{clang} | {system} | {own}")),
        (
            "clang-19 --target=arm64-apple-macos14 --sysroot=sdk",
            format!("{clang} | sdk/usr/local/include | {own} | sdk/usr/include"),
        ),
        (
            "clang-19 --target=x86_64-unknown-freebsd14 --sysroot=sdk",
            format!("{clang} | {own} | sdk/usr/include"),
        ),
        (
            "clang-19 --target=thumbv6m-none-eabi --sysroot=sdk",
            format!("{clang} | {own} | sdk/include"),
        ),
        (
            "clang-19 --target=wasm32-wasi --sysroot=sdk",
            format!("{clang} | {own} | sdk/include/wasm32-wasi | sdk/include"),
        ),
        (
            "clang-19 --target=aarch64-linux-android24 --sysroot=sdk",
            format!(
                "{clang} | {own} | sdk/usr/local/include | sdk/usr/include/aarch64-linux-android | sdk/include | sdk/usr/include"
            ),
        ),
    ];
    let tree = tree(TREE);
    let root = tree.path().canonicalize().unwrap();
    for (command, expected) in cases {
        assert_eq!(describe(&root, command), Some(expected), "{command}");
    }
    assert!(describe(&root, "c99-gcc").unwrap().contains("does not follow the script"));
    assert_eq!(describe(&root, "tcc"), None);
}

#[test]
fn a_name_alone_gives_a_family_and_a_target() {
    for (name, family, triple) in [
        ("aarch64-linux-android24-clang++", Family::Clang, "aarch64-linux-android24"),
        ("/opt/gone/bin/arm-none-eabi-g++-13.2.1", Family::Gcc, "arm-none-eabi"),
        (r"C:\VC\bin\Hostx64\x86\CL.exe", Family::Clang, "i686-pc-windows-msvc"),
    ] {
        let compiler = Compiler::locate(name.as_ref(), None, &Disk::default()).unwrap();
        assert_eq!((compiler.family, compiler.triple.as_deref()), (family, Some(triple)));
    }
}
