//! End-to-end tests of the `rucc` binary. They need no gcc and no system header.
//!
//! Most are data: see `script` for the form of the files in `tests/cases`.

mod advice;
mod layouts;
#[cfg(unix)]
mod manual;
mod sarif;
mod script;
#[cfg(unix)]
mod system;
#[cfg(windows)]
mod windows;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use pretty_assertions::assert_eq;
use tempfile::TempDir;

const RUCC: &str = env!("CARGO_BIN_EXE_rucc");

/// A new folder with these files.
fn tree<P: AsRef<Path>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// `program` in `folder`, out of reach of the variables that would change its result.
fn isolated(program: impl AsRef<Path>, folder: &TempDir) -> Command {
    let is_rucc = program.as_ref().canonicalize().ok() == Path::new(RUCC).canonicalize().ok();
    let emulator = std::env::var("RUCC_TEST_EMULATOR").ok().filter(|_| is_rucc).unwrap_or_default();
    let mut words = emulator.split_whitespace().map(Path::new).chain([program.as_ref()]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    for name in rucc_driver::Environment::VARIABLES.iter().chain(&["CLICOLOR_FORCE"]) {
        command.env_remove(name);
    }
    command.current_dir(folder).env("LC_ALL", "C");
    command
}

fn rucc(folder: &TempDir, arguments: &str) -> Command {
    let mut command = isolated(RUCC, folder);
    command.args(["--target=x86_64-linux-gnu", "-nostdinc"]).args(arguments.split(' '));
    command
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[track_caller]
fn success(output: Output) -> String {
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()));
    text(&output.stdout)
}

#[test]
fn settings_are_read_as_editors_save_them() {
    let database = "[{\"directory\": \".\",\n\"file\": \"é.c\", \"command\": \"cc é.c -o é.o\"}]\n";
    let savers: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savers {
        let folder = tree([
            ("flags", save("-DN=1\n-P\né.c\n")),
            ("db", save(database)),
            ("é.c", b"N".into()),
        ]);
        assert_eq!(success(rucc(&folder, "-E @flags").output().unwrap()), "1\n");
        assert_eq!(
            success(rucc(&folder, "-M --compile-commands db").output().unwrap()),
            "é.o: é.c\n"
        );
    }
}

#[test]
fn a_long_line_is_clipped_and_control_characters_are_spelled_out() {
    let padding = "x ".repeat(100_000);
    let folder = tree([("a.c", format!("{padding} '\x1b[2J' ??! {padding}\n"))]);
    let said = text(&rucc(&folder, "-E -o a.i a.c").output().unwrap().stderr);
    let [_, source, caret] = said.lines().collect::<Vec<_>>()[..] else { panic!("{said}") };
    assert!(source.len() < 160 && source.contains("'<U+001B>[2J'"), "{source}");
    assert_eq!(source.find("??!"), caret.find('^'));
}

#[test]
fn a_project_gives_the_same_bytes_on_any_number_of_threads() {
    let entry =
        |n| format!(r#"{{"directory": ".", "file": "a.c", "command": "cc -DN={n} a.c -o {n}.o"}}"#);
    let database = format!("[{}]", (0..200).map(entry).collect::<Vec<_>>().join(","));
    let source = "#if N % 2\n#include \"odd.h\"\n#endif\n";
    let folder = tree([("db", &*database), ("a.c", source), ("odd.h", "")]);
    let expected: String =
        (0..200).map(|n| format!("{n}.o: a.c{}\n", ["", " odd.h"][n % 2])).collect();
    for jobs in [1, 8] {
        let output = rucc(&folder, &format!("-M --compile-commands db -j{jobs}")).output().unwrap();
        assert_eq!(success(output), expected);
    }
}

#[test]
fn each_listed_target_can_be_chosen() {
    let folder = TempDir::new().unwrap();
    let listed = success(rucc(&folder, "--print-targets").output().unwrap());
    assert!(listed.lines().any(|triple| triple == "avr"));
    for triple in listed.lines() {
        let chosen = rucc(&folder, &format!("--target {triple} -dumpmachine")).output().unwrap();
        assert_eq!(success(chosen).trim_end(), triple);
    }
}

#[test]
fn compiled_rust_constants_have_no_warnings_and_keep_their_values() {
    let header = r#"
        #define type 1
        #define gen (-2147483647 - 1)
        #define self 3
        #define self_ 4
        #define $ 5
        #define A$B 6
        #define A_B 7
        #define été 8
        #define u8 ((_Bool)2)
        #define TEXT "\"\\\xff\u202e*/\0"
        #define WIDE L"\xffffffff"
        #define HUGE 1e300
        #define LOW (-__builtin_inff())
        #define ODD __builtin_nan("5")
        #define LONG 1.0L
        #define BOTH (1.5 - 2.0i)
        #define WIDEST (~(unsigned __int128)0)
        #define NOTHING ((int (*)(void))0)
        enum { HIDDEN = 1 };
        #define HIDDEN 2L
    "#;
    let program = r#"
        include!("constants.rs");
        const _: () = {
            assert!(type_ == 1 && gen_ == i32::MIN && self__ == 3 && self_ == 4 && __ == 5);
            assert!(A_B_ == 6 && A_B == 7 && _U00E9t_U00E9_ == 8 && u8_ && HIDDEN == 2i64);
            assert!(matches!(TEXT, b"\"\\\xff\xe2\x80\xae*/\0\0") && matches!(WIDE, [-1, 0]));
            assert!(HUGE == 1e300 && LOW == f32::NEG_INFINITY && ODD.to_bits() == 0x7ff8_0000_0000_0005);
            assert!(matches!(LONG, [0, 0, 0, 0, 0, 0, 0, 0x80, 0xff, 0x3f, 0, 0, 0, 0, 0, 0]));
            assert!(BOTH[0] == 1.5 && BOTH[1] == -2.0 && WIDEST == u128::MAX && NOTHING.is_null());
        };
    "#;
    let folder = tree([("a.h", header), ("lib.rs", program)]);
    success(rucc(&folder, "--dump-constants --format=rust a.h -o constants.rs").output().unwrap());
    for edition in ["2015", "2024"] {
        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-type=lib", "--emit=metadata", "--edition", edition, "--out-dir"]);
        success(rustc.arg(folder.path()).arg(folder.path().join("lib.rs")).output().unwrap());
    }
}

#[test]
fn a_constant_has_the_name_that_bindings_give_it() {
    let names = ["type", "type_", "a$b", "a_b", "a_b_", "self", "u8", "été", "_", "__rucc_x"];
    let header: String = names.iter().map(|name| format!("#define {name} 1\n")).collect();
    let folder = tree([("a.h", header)]);
    let [constants, bindings] = ["constants", "declarations"].map(|dump| {
        let line = format!("--dump-{dump} --format=rust a.h");
        let rust = success(rucc(&folder, &line).output().unwrap());
        let items = rust.split("pub const ").skip(1);
        Vec::from_iter(items.map(|item| item.split(':').next().unwrap().to_owned()))
    });
    assert_eq!(constants.len(), names.len());
    assert_eq!(constants, bindings);
}

#[test]
fn gccs_own_headers_are_looked_for_under_iprefix_first() {
    let folder = tree([("a.c", "#include <stddef.h>\n"), ("moved/include/stddef.h", "moved\n")]);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_rucc"));
    command
        .args("--target=x86_64-linux-gnu --builtin-headers -E -P -iprefix moved/ a.c".split(' '));
    assert_eq!(success(command.current_dir(&folder).output().unwrap()), "moved\n");
}

#[test]
fn a_source_in_utf16_is_named_as_such() {
    let folder = tree([("a.c", b"\xff\xfex\0\n\0")]);
    for product in ["-E", "-M", "--dump-tokens", "--dump-tokens=raw", "--dump-constants"] {
        let output = rucc(&folder, &format!("{product} a.c")).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{product}");
        assert!(text(&output.stderr).contains("-finput-charset=UTF-16LE"), "{product}");
    }
    assert_eq!(
        success(rucc(&folder, "-E -P -finput-charset=UTF-16LE a.c").output().unwrap()),
        "x\n"
    );
}
