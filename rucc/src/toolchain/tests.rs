//! Searches small trees that are laid out as each distribution's are.

use std::fs;

use std::path::Path;

use rucc_lex::{Dialect, GccVersion};
use rucc_target::Target;

use super::*;

/// Creates a tree from lines that are `FOLDER/`, `FILE` or `FILE=CONTENTS`.
fn tree(lines: &str) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for line in lines.lines().map(str::trim) {
        let (path, contents) = line.split_once('=').unwrap_or((line, ""));
        let (folder, file) = path.rsplit_once('/').unwrap();
        fs::create_dir_all(root.path().join(folder)).unwrap();
        if !file.is_empty() {
            fs::write(root.path().join(path), format!("\x7fELF\0{contents}\0.text\0")).unwrap();
        }
    }
    root
}

/// Searches `files` as an x86-64 Linux machine would for `command`: a triple and then flags. The
/// result is the version, `libc` if there is a C library, and the folders.
fn search(files: &str, command: &str) -> Vec<String> {
    let root = tree(files);
    let mut words = command.split(' ');
    let mut target = Target::from_triple(words.next().unwrap()).unwrap();
    let mut request =
        ToolchainRequest { working_directory: root.path().to_owned(), ..Default::default() };
    let mut language = Dialect::default().language;
    for word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("-xc++", _) => language = Dialect::cxx(GccVersion::default()).language,
            ("--builtin-headers", _) => request.builtin_headers = true,
            ("--sysroot", path) => request.sysroot = Some(path.into()),
            ("-isysroot", path) => request.isysroot = Some(path.into()),
            ("--gcc-install-dir", path) => request.gcc_install_dir = Some(path.into()),
            ("SDKROOT", path) => request.sdk_root = Some(path.into()),
            ("INCLUDE", paths) => request.msvc_include = Some(paths.into()),
            _ => assert!(target.apply_flag(word), "{word}"),
        }
    }
    let is_host = target.triple() == "x86_64-linux-gnu";
    let toolchain =
        Toolchain::find_under(Path::new(""), is_host, &target, &request, &Default::default())
            .unwrap();
    let mut lines = vec![format!("{} {}", toolchain.version, toolchain.version_text)];
    lines.extend(toolchain.has_c_library().then(|| "libc".to_owned()));
    lines.extend(toolchain.system_folders(language).iter().map(|folder| {
        let path =
            folder.path().unwrap_or(Path::new("built-in")).to_string_lossy().replace('\\', "/");
        match folder {
            SystemFolder::CxxAware(_) => format!("{path} 3"),
            SystemFolder::Frameworks(_) => format!("{path} frameworks"),
            _ => path,
        }
    }));
    lines
}

#[track_caller]
fn check(files: &str, command: &str, expected: &str) {
    assert_eq!(
        search(files, command),
        expected.lines().map(str::trim).collect::<Vec<_>>(),
        "{command}"
    );
}

const DEBIAN: &str = "usr/lib/gcc/x86_64-linux-gnu/12/include/
    usr/lib/gcc/x86_64-linux-gnu/12/crtbegin.o=GCC: (Debian 12.2.0-14) 12.2.0
    usr/lib/gcc/x86_64-linux-gnu/9/include/
    usr/lib/gcc/x86_64-linux-gnu/14/liblto_plugin.so
    usr/lib/gcc-cross/aarch64-linux-gnu/12/include/
    usr/lib/gcc-cross/s390x-linux-gnu/12/include/
    usr/lib/gcc/x86_64-w64-mingw32/12-win32/include/
    usr/lib/gcc/x86_64-w64-mingw32/12-win32/include-fixed/
    usr/lib/gcc/x86_64-w64-mingw32/12-win32/crtbegin.o=GCC: (GNU) 12-win32
    usr/aarch64-linux-gnu/include/stdio.h
    usr/x86_64-w64-mingw32/include/stdio.h
    usr/local/include/
    usr/include/stdio.h
    usr/include/c++/12/backward/
    usr/include/x86_64-linux-gnu/c++/12/32/
    usr/include/x86_64-linux-musl/stdio.h
    board/usr/include/stdio.h";

#[test]
fn debian_native() {
    check(
        DEBIAN,
        "x86_64-linux-gnu -xc++",
        "12.2.0 12.2.0
        libc
        usr/include/c++/12 3
        usr/include/x86_64-linux-gnu/c++/12 3
        usr/include/c++/12/backward 3
        usr/lib/gcc/x86_64-linux-gnu/12/include
        usr/local/include 3
        usr/include/x86_64-linux-gnu
        usr/include",
    );
    check(
        DEBIAN,
        "x86_64-linux-gnu -xc++ -m32",
        "12.2.0 12.2.0
        libc
        usr/include/c++/12 3
        usr/include/x86_64-linux-gnu/c++/12/32 3
        usr/include/c++/12/backward 3
        usr/lib/gcc/x86_64-linux-gnu/12/include
        usr/local/include 3
        usr/include",
    );
    check(
        DEBIAN,
        "x86_64-linux-gnu --builtin-headers --sysroot=nowhere -isysroot=board/",
        "13.3.0 13.3.0
        libc
        built-in
        board/usr/include",
    );
}

#[test]
fn debian_cross() {
    check(
        DEBIAN,
        "aarch64-linux-gnu -xc++",
        "12.0.0 12.0.0
        libc
        usr/lib/gcc-cross/aarch64-linux-gnu/12/include
        usr/lib/gcc-cross/aarch64-linux-gnu/12/../../../../aarch64-linux-gnu/include 3
        usr/include",
    );
    check(
        DEBIAN,
        "x86_64-w64-mingw32",
        "12.0.0 12-win32
        libc
        usr/lib/gcc/x86_64-w64-mingw32/12-win32/include
        usr/lib/gcc/x86_64-w64-mingw32/12-win32/include-fixed
        usr/lib/gcc/x86_64-w64-mingw32/12-win32/../../../../x86_64-w64-mingw32/include 3",
    );
}

#[test]
fn the_c_library_of_the_host_is_not_taken_for_another_target() {
    check(DEBIAN, "riscv64-linux-gnu", "13.3.0 13.3.0\nbuilt-in");
    check(DEBIAN, "aarch64-apple-darwin", "4.2.1 Clang 22.1.8\nbuilt-in");
    check(
        DEBIAN,
        "x86_64-linux-musl",
        "13.3.0 13.3.0\nlibc\nusr/include/x86_64-linux-musl\nbuilt-in",
    );
    check(
        DEBIAN,
        "s390x-linux-gnu",
        "12.0.0 12.0.0\nusr/lib/gcc-cross/s390x-linux-gnu/12/include\nusr/include",
    );
}

#[test]
fn fedora() {
    let files = "usr/lib/gcc/x86_64-redhat-linux/14/include/
        usr/lib/gcc/x86_64-redhat-linux/14/crtbegin.o=GCC: (GNU) 14.2.1 20240912 (Red Hat 14.2.1-3)
        usr/include/c++/14/x86_64-redhat-linux/";
    check(
        files,
        "x86_64-linux-gnu -xc++",
        "14.2.1 14.2.1 20240912 (Red Hat 14.2.1-3)
        usr/lib/gcc/x86_64-redhat-linux/14/../../../../include/c++/14 3
        usr/lib/gcc/x86_64-redhat-linux/14/../../../../include/c++/14/x86_64-redhat-linux 3
        usr/lib/gcc/x86_64-redhat-linux/14/include
        usr/include",
    );
}

#[test]
fn conda() {
    let files = "env/lib/gcc/x86_64-conda-linux-gnu/14.4.0/include/c++/x86_64-conda-linux-gnu/
        env/x86_64-conda-linux-gnu/sysroot/usr/include/stdio.h
        usr/include/stdio.h";
    check(
        files,
        "x86_64-linux-gnu -xc++ --gcc-install-dir=env/lib/gcc/x86_64-conda-linux-gnu/14.4.0",
        "14.4.0 14.4.0
        libc
        env/lib/gcc/x86_64-conda-linux-gnu/14.4.0/include/c++ 3
        env/lib/gcc/x86_64-conda-linux-gnu/14.4.0/include/c++/x86_64-conda-linux-gnu 3
        env/lib/gcc/x86_64-conda-linux-gnu/14.4.0/include
        env/x86_64-conda-linux-gnu/sysroot/usr/include",
    );
}

#[test]
fn sdks() {
    let files = "mac/usr/include/stdio.h
        mac/usr/include/c++/v1/
        mac/System/Library/Frameworks/
        vc/include/
        kits/ucrt/stdio.h
        wasi/include/wasm32-wasip1/stdio.h";
    check(
        files,
        "aarch64-apple-darwin -xc++ SDKROOT=mac",
        "4.2.1 Clang 22.1.8
        libc
        mac/usr/include/c++/v1 3
        built-in
        mac/usr/include
        mac/System/Library/Frameworks frameworks",
    );
    check(files, "x86_64-linux-gnu SDKROOT=mac", "13.3.0 13.3.0\nbuilt-in");
    check(
        files,
        "x86_64-pc-windows-msvc INCLUDE=vc/include;;gone;\"kits/ucrt\";",
        "4.2.1 Clang 22.1.8
        libc
        built-in
        vc/include
        kits/ucrt",
    );
    check(
        files,
        "wasm32-wasip1 --sysroot=wasi",
        "4.2.1 Clang 22.1.8
        libc
        built-in
        wasi/include/wasm32-wasip1
        wasi/include",
    );
}

#[cfg(unix)]
#[test]
fn the_default_gcc_is_preferred_to_a_newer_one() {
    let root = tree("usr/lib/gcc/avr/12/include/\nusr/lib/gcc/avr/13/include/\nusr/bin/avr-gcc-12");
    std::os::unix::fs::symlink("avr-gcc-12", root.path().join("usr/bin/avr-gcc")).unwrap();
    let target = Target::from_triple("avr").unwrap();
    let toolchain = Toolchain::find_under(
        root.path(),
        false,
        &target,
        &ToolchainRequest::default(),
        &Default::default(),
    );
    assert_eq!(toolchain.unwrap().version.major, 12);
}

#[test]
fn a_wrong_install_folder_is_named() {
    let root = tree("empty/");
    let request =
        ToolchainRequest { gcc_install_dir: Some(root.path().join("empty")), ..Default::default() };
    let error = Toolchain::find(&Target::all()[0], &request).unwrap_err();
    assert!(error.to_string().contains("empty' is not a gcc installation"), "{error}");
}
