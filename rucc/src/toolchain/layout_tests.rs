//! Other systems' layouts, each as a small tree. Only the orders of MSYS2's gcc and of `/winsysroot` were
//! measured. The others follow the lists of files in those systems' packages.

use pretty_assertions::assert_eq;

use super::named_tests::{describe, tree};

/// A tree, and for each command the version and the folders. `-` is no compiler, and `~` gcc's own folder.
const LAYOUTS: &str = r#"
usr/x86_64-pc-linux-gnu/gcc-bin/13/x86_64-pc-linux-gnu-gcc
usr/bin/gcc -> ../x86_64-pc-linux-gnu/gcc-bin/13/x86_64-pc-linux-gnu-gcc
usr/lib/gcc/x86_64-pc-linux-gnu/13/include/g++-v13/x86_64-pc-linux-gnu/
usr/lib/gcc/x86_64-pc-linux-gnu/14/include/
usr/lib/llvm/18/bin/clang=clang -cc1 version 18.1.8
usr/lib/clang/18/include/
usr/lib/clang/19/include/
usr/include/
~ usr/lib/gcc/x86_64-pc-linux-gnu/13
$ gcc -xc++: 13.0.0 | ~/include/g++-v13 | ~/include/g++-v13/x86_64-pc-linux-gnu | ~/include | usr/include
$ -: 13.0.0 | ~/include | usr/include
$ usr/lib/llvm/18/bin/clang: Clang 18.1.8 | usr/lib/clang/18/include | usr/include

usr/bin/gcc-7
usr/bin/gcc -> gcc-7
usr/lib64/gcc/x86_64-suse-linux/7/include/
usr/lib64/gcc/x86_64-suse-linux/13/include/
usr/include/c++/7/x86_64-suse-linux/
~ usr/lib64/gcc/x86_64-suse-linux/7
$ - -xc++: 7.0.0 | ~/../../../../include/c++/7 | ~/../../../../include/c++/7/x86_64-suse-linux | ~/include | usr/include

usr/lib/gcc/x86_64-w64-mingw32/14.2.1/include/
usr/x86_64-w64-mingw32/sys-root/mingw/include/c++/
usr/bin/clang-19
usr/lib/clang/19/include/
usr/lib/clang/19.1.7/
~ usr/lib/gcc/x86_64-w64-mingw32/14.2.1
$ - --target=x86_64-w64-mingw32 -xc++: 14.2.1 | usr/x86_64-w64-mingw32/sys-root/mingw/include/c++ | ~/include | usr/x86_64-w64-mingw32/sys-root/mingw/include
$ clang-19 --target=x86_64-w64-mingw32: Clang 19.1.7 | usr/lib/clang/19/include | usr/x86_64-w64-mingw32/sys-root/mingw/include

usr/lib/gcc/x86_64-alpine-linux-musl/14.2.0/include/
usr/include/fortify/
~ usr/lib/gcc/x86_64-alpine-linux-musl/14.2.0
$ - --target=x86_64-linux-musl --host: 14.2.0 | usr/include/fortify | usr/include | ~/include

nix/wrapper/nix-support/orig-cc=../gcc|
nix/wrapper/nix-support/orig-libc-dev=../glibc-dev|
nix/gcc/lib/gcc/x86_64-unknown-linux-gnu/14.3.0/include/
nix/gcc/lib/gcc/x86_64-unknown-linux-gnu/14.3.0/include-fixed/
nix/glibc-dev/include/
usr/bin/gcc -> ../../nix/wrapper/bin/x86_64-unknown-linux-gnu-gcc
nix/wrapper/bin/x86_64-unknown-linux-gnu-gcc=#!/bin/bash
usr/include/
~ nix/wrapper/../gcc/lib/gcc/x86_64-unknown-linux-gnu/14.3.0
$ gcc: 14.3.0 | ~/include | ~/include-fixed | nix/wrapper/../glibc-dev/include
$ -: 14.3.0 | ~/include | ~/include-fixed | nix/wrapper/../glibc-dev/include

Cellar/avr-gcc@14/14.2.0/bin/avr-gcc
Cellar/avr-gcc@14/14.2.0/lib/avr-gcc/14/gcc/avr/14/include/
Cellar/avr-gcc@14/14.2.0/avr/include/
usr/bin/avr-gcc -> ../../Cellar/avr-gcc@14/14.2.0/bin/avr-gcc
~ Cellar/avr-gcc@14/14.2.0/lib/avr-gcc/14/gcc/avr/14
$ - --target=avr: 14.0.0 | ~/include | ~/../../../../../../avr/include

usr/bin/gcc
Library/Developer/CommandLineTools/usr/bin/clang
Library/Developer/CommandLineTools/usr/lib/clang/16/include/
Library/Developer/CommandLineTools/usr/lib/clang/16.0.0/
Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/
Cellar/llvm/20.1.2/bin/clang=clang -cc1 version 20.1.2
Cellar/llvm/20.1.2/lib/clang/20/include/
~ Library/Developer/CommandLineTools
$ gcc --target=arm64-apple-macos: Clang 16.0.0 | ~/usr/lib/clang/16/include | ~/SDKs/MacOSX.sdk/usr/include
$ - --target=arm64-apple-ios: Clang 16.0.0 | ~/usr/lib/clang/16/include
$ Cellar/llvm/20.1.2/bin/clang --target=arm64-apple-macos: Clang 20.1.2 | Cellar/llvm/20.1.2/lib/clang/20/include | ~/SDKs/MacOSX.sdk/usr/include

Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/
var/db/xcode_select_link -> ../../Beta
Beta/Toolchains/XcodeDefault.xctoolchain/usr/bin/clang
Beta/Toolchains/XcodeDefault.xctoolchain/usr/lib/clang/17.0.0/include/
Beta/Platforms/iPhoneSimulator.platform/Developer/SDKs/iPhoneSimulator.sdk/usr/include/
~ var/db/../../Beta
$ - --target=aarch64-apple-ios-sim: Clang 17.0.0 | ~/Toolchains/XcodeDefault.xctoolchain/usr/lib/clang/17.0.0/include | ~/Platforms/iPhoneSimulator.platform/Developer/SDKs/iPhoneSimulator.sdk/usr/include

msys64/ucrt64/bin/gcc.exe
msys64/ucrt64/lib/gcc/x86_64-w64-mingw32/14.2.0/include/
msys64/ucrt64/lib/gcc/x86_64-w64-mingw32/14.2.0/include-fixed/
msys64/ucrt64/include/
msys64/clang64/bin/clang.exe=clang -cc1 version 19.1.7
msys64/clang64/lib/clang/19/include/
msys64/clang64/include/_mingw.h
~ msys64/ucrt64/lib/gcc/x86_64-w64-mingw32/14.2.0
$ msys64/ucrt64/bin/gcc.exe: 14.2.0 | ~/include | ~/../../../../include | ~/include-fixed
$ - --target=x86_64-pc-windows-gnu: 14.2.0 | ~/include | ~/../../../../include | ~/include-fixed
$ msys64/clang64/bin/clang.exe --target=x86_64-w64-mingw32: Clang 19.1.7 | msys64/clang64/lib/clang/19/include | msys64/clang64/include

Program Files/Microsoft Visual Studio/2022/Community/VC/Tools/MSVC/14.41.34120/include/
Program Files/Microsoft Visual Studio/2022/Community/VC/Tools/MSVC/14.9.1/include/
Program Files (x86)/Windows Kits/10/Include/10.0.22621.0/ucrt/
Program Files (x86)/Windows Kits/10/Include/10.0.9.0/ucrt/
old/14.29.1/bin/Hostx64/x64/cl.exe
old/14.29.1/include/
x/VC/Tools/MSVC/14.1.0/include/
x/VC/Tools/MSVC/14.1.0/atlmfc/include/
x/Windows Kits/10/Include/10.0.1.0/um/
x/Windows Kits/10/Include/10.0.1.0/shared/
~ Program Files (x86)/Windows Kits/10/Include/10.0.22621.0/ucrt
$ - --target=x86_64-pc-windows-msvc: Clang 22.1.8 | 19.41.34120 | built-in | Program Files/Microsoft Visual Studio/2022/Community/VC/Tools/MSVC/14.41.34120/include | ~
$ old/14.29.1/bin/Hostx64/x64/cl.exe: Clang 22.1.8 | 19.29.1 | built-in | old/14.29.1/include | ~
$ - --target=x86_64-pc-windows-msvc /winsysroot=x: Clang 22.1.8 | 19.41.34120 | built-in | x/VC/Tools/MSVC/14.1.0/include | x/VC/Tools/MSVC/14.1.0/atlmfc/include | x/Windows Kits/10/Include/10.0.1.0/shared | x/Windows Kits/10/Include/10.0.1.0/um
"#;

#[test]
fn each_systems_compiler_and_headers_are_found() {
    for layout in LAYOUTS.trim().split("\n\n") {
        let (files, rest) = layout.split_once("\n~ ").unwrap();
        let (own, cases) = rest.split_once("\n$ ").unwrap();
        let tree = tree(files);
        let root = tree.path().canonicalize().unwrap();
        for (command, expected) in cases.split("\n$ ").map(|it| it.split_once(": ").unwrap()) {
            assert_eq!(describe(&root, command), Some(expected.replace('~', own)), "{command}");
        }
    }
}
