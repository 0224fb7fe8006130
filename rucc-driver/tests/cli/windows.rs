//! Paths on Windows. The spellings in line markers and rules are those of MSYS2's gcc.

use std::ffi::OsString;
use std::fs;
use std::os::windows::ffi::OsStringExt;

use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::{rucc, success, text, tree};

fn project() -> TempDir {
    let source = "#include \"sub\\h.H\"\n#include \"o.h\"\n#include \"O.H\"\n#include \"L.h\"\n";
    tree([
        ("src/a.c", source),
        ("src/l.h", "l\n"),
        ("Inc/sub/H.h", "__FILE__\n"),
        ("Inc/o.h", "#pragma once\nonce\n"),
    ])
}

fn run(folder: &TempDir, arguments: &str) -> String {
    success(rucc(folder, arguments).output().unwrap())
}

#[test]
fn names_keep_their_slashes_and_their_case() {
    let folder = project();
    let printed = run(&folder, r"-E -I.\Inc\ src\a.c");
    let entered: Vec<_> = printed.lines().filter(|line| line.ends_with("\" 1")).collect();
    assert_eq!(
        entered,
        [r#"# 1 ".\\Inc/sub\\h.H" 1"#, r#"# 1 ".\\Inc/o.h" 1"#, r#"# 1 "src\\L.h" 1"#]
    );
    assert_eq!(printed.matches("once").count(), 1);
    assert_eq!(
        run(&folder, r"-M -I.\Inc .\src\a.c"),
        "a.o: src\\a.c Inc/sub\\h.H Inc/o.h src\\L.h\n"
    );
}

#[test]
fn a_path_with_a_drive_is_shortened_if_it_can_be() {
    let folder = project();
    let root = folder.path().display().to_string();
    let output = rucc(&folder, "-M src/a.c").arg(format!(r"-I{root}\Inc\sub\..")).output();
    let rule = success(output.unwrap());
    assert!(rule.contains(&format!("{}/Inc/sub/h.H", root.replace('\\', "/"))), "{rule}");
}

#[test]
fn a_verbatim_path_and_a_share_name_files() {
    let folder = project();
    let whole = folder.path().join(r"src\l.h").display().to_string();
    let output = rucc(&folder, "-E -P").arg(format!(r"\\?\{whole}")).output().unwrap();
    assert_eq!(success(output), "l\n");
    let arguments = r"-E -fdiagnostics-format=sarif-stderr unc.c";
    fs::write(folder.path().join("unc.c"), "#line 1 \"//host/share/é.c\"\n#error\n").unwrap();
    let said = text(&rucc(&folder, arguments).output().unwrap().stderr);
    assert!(said.contains("file://host/share/%C3%A9.c"), "{said}");
}

#[test]
fn lists_and_response_files_are_split_as_on_windows() {
    let (folder, rule) = (project(), "a.o: src\\a.c Inc/sub\\h.H Inc/o.h src\\L.h\n");
    let output = rucc(&folder, r"-M src\a.c").env("CPATH", r"gone;Inc\").output().unwrap();
    assert_eq!(success(output), rule);
    fs::write(folder.path().join("flags"), "\"-I.\\Inc\"\r\nsrc\\a.c\r\n").unwrap();
    assert_eq!(run(&folder, "-M @flags"), rule);
    let entry =
        r#"[{"directory": ".", "file": "src\\a.c", "command": "cc \"-IInc\" -c src\\a.c"}]"#;
    fs::write(folder.path().join("db"), entry).unwrap();
    assert_eq!(run(&folder, "-M --compile-commands db"), rule);
}

#[test]
fn a_folder_and_a_name_that_no_file_can_have_are_not_found() {
    let folder = tree([
        ("a.c", "#if !__has_include(\"d\") && !__has_include(\"a?\")\nok\n#endif\n"),
        ("d/f", ""),
    ]);
    assert_eq!(run(&folder, "-E -P a.c"), "ok\n");
}

#[test]
fn an_output_spares_an_input_in_any_case_and_under_any_name() {
    let folder = project();
    fs::hard_link(folder.path().join("Inc/o.h"), folder.path().join("hard.i")).unwrap();
    for (flags, said) in [
        (r"-o SRC\A.C", "is an input"),
        ("-o hard.i", "is an input"),
        ("-o new -MD -MF NEW", "two outputs"),
    ] {
        let output = rucc(&folder, &format!("-E -IInc src/a.c {flags}")).output().unwrap();
        assert!(text(&output.stderr).contains(said), "{flags}");
    }
    assert_eq!(run(&folder, "-E -IInc src/a.c -o NUL"), "");
}

#[test]
fn a_name_need_not_be_unicode() {
    let name = OsString::from_wide(&[0x65e5, 0xd800, b'.'.into(), b'c'.into()]);
    let folder = tree([("日本.c", "#include \"é.h\"\n"), ("é.h", "")]);
    assert_eq!(run(&folder, "-M 日本.c"), "日本.o: 日本.c é.h\n");
    // Wine cannot make such a file, so only the path that is asked for is checked.
    let output = rucc(&folder, "-M -MG -x c NUL -include").arg(&name).output().unwrap();
    assert!(output.stdout.ends_with(&[name.as_encoded_bytes(), b"\n"].concat()), "{output:?}");
}

#[test]
fn a_diagnostic_can_have_colour() {
    let folder = tree([("a.c", "#error no\n")]);
    let output = rucc(&folder, "-E -fdiagnostics-color=always a.c").output().unwrap();
    assert!(text(&output.stderr).contains("\x1b["), "{output:?}");
}
