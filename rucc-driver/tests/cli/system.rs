//! Links, pipes, devices and odd paths, which a data file cannot hold.

use std::fs;
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::{RUCC, isolated, rucc, success, text, tree};

#[test]
fn a_link_named_for_a_triple_is_that_targets_cpp() {
    let folder = tree([("in.txt", "__SIZEOF_LONG__\n")]);
    let link = folder.path().join("i686-linux-gnu-cpp");
    symlink(RUCC, &link).unwrap();
    success(
        isolated(&link, &folder).args(["-nostdinc", "-P", "in.txt", "out.txt"]).output().unwrap(),
    );
    assert_eq!(fs::read_to_string(folder.path().join("out.txt")).unwrap(), "4\n");
    let stdin = fs::File::open(folder.path().join("in.txt")).unwrap();
    assert_eq!(
        success(isolated(&link, &folder).args(["-nostdinc", "-P"]).stdin(stdin).output().unwrap()),
        "4\n"
    );
}

#[test]
fn an_output_is_written_through_a_link_unless_that_leads_to_the_input() {
    let folder = tree([("a.c", "a\n"), ("real.i", "old\n")]);
    symlink("real.i", folder.path().join("link.i")).unwrap();
    symlink("a.c", folder.path().join("source.i")).unwrap();
    success(rucc(&folder, "-E -P a.c -o link.i").output().unwrap());
    assert_eq!(fs::read_to_string(folder.path().join("real.i")).unwrap(), "a\n");
    assert_eq!(rucc(&folder, "-E a.c -o source.i").output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("a.c")).unwrap(), "a\n");
}

#[test]
fn an_input_is_spared_under_any_name() {
    let folder = tree([("a.c", "#include \"h.h\"\n"), ("h.h", "h\n")]);
    let path = |name| folder.path().join(name);
    symlink("h.h", path("soft.i")).unwrap();
    fs::hard_link(path("h.h"), path("hard.i")).unwrap();
    for arguments in ["-E a.c -o soft.i", "-E a.c -o hard.i", "-E - -o h.h"] {
        let output = rucc(&folder, arguments).stdin(fs::File::open(path("h.h")).unwrap()).output();
        assert!(text(&output.unwrap().stderr).contains("is an input"), "{arguments}");
    }
    assert_eq!(fs::read_to_string(path("h.h")).unwrap(), "h\n");
}

#[test]
fn a_link_that_leads_nowhere_is_followed_only_on_success() {
    let folder = tree([("bad.c", "#error\n"), ("good.c", "a\n")]);
    symlink("new.i", folder.path().join("link.i")).unwrap();
    assert_eq!(rucc(&folder, "-E bad.c -o link.i").output().unwrap().status.code(), Some(1));
    assert!(!folder.path().join("new.i").exists());
    success(rucc(&folder, "-E -P good.c -o link.i").output().unwrap());
    assert_eq!(fs::read_to_string(folder.path().join("new.i")).unwrap(), "a\n");
}

#[test]
fn a_replaced_output_keeps_its_mode() {
    let folder = tree([("a.c", "a\n"), ("a.i", "old\n")]);
    let output = folder.path().join("a.i");
    fs::set_permissions(&output, fs::Permissions::from_mode(0o750)).unwrap();
    success(rucc(&folder, "-E -P a.c -o a.i").output().unwrap());
    assert_eq!(fs::metadata(&output).unwrap().permissions().mode() & 0o777, 0o750);
    assert_eq!(fs::read_to_string(output).unwrap(), "a\n");
}

#[test]
fn each_old_output_of_a_project_is_replaced() {
    let units = 0..230;
    let entry =
        |n| format!(r#"{{"directory":".","file":"{n}.c","command":"cc -nostdinc -c {n}.c"}}"#);
    let folder =
        tree([("db.json", format!("[{}]", Vec::from_iter(units.clone().map(entry)).join(",")))]);
    let path = |name: String| folder.path().join(name);
    for word in ["old", "new"] {
        units
            .clone()
            .for_each(|n| fs::write(path(format!("{n}.c")), format!("{word}{n}\n")).unwrap());
        success(rucc(&folder, "--compile-commands db.json -E -P --out-dir out").output().unwrap());
        for n in units.clone() {
            assert_eq!(
                fs::read_to_string(path(format!("out/{n}.c.i"))).unwrap(),
                format!("{word}{n}\n")
            );
        }
    }
}

#[test]
fn a_replaced_output_keeps_its_other_names() {
    for old in ["", "longer than the text\n"] {
        let folder = tree([("a.c", "text\n"), ("a.i", old)]);
        fs::hard_link(folder.path().join("a.i"), folder.path().join("b.i")).unwrap();
        success(rucc(&folder, "-E -P a.c -o a.i").output().unwrap());
        assert_eq!(fs::read_to_string(folder.path().join("b.i")).unwrap(), "text\n");
    }
}

#[test]
fn any_number_of_outputs_wait_for_the_last_unit() {
    let units = (0..250).flat_map(|n| [(format!("u{n}.c"), ""), (format!("u{n}.d"), "int kept;")]);
    let folder = tree(units.chain([("z.c".into(), "#include \"u0.d\"\n#include \"u240.d\"\n")]));
    let sources: String = (0..250).map(|n| format!("u{n}.c ")).collect();
    let output = rucc(&folder, &format!("-fsyntax-only -c -MMD {sources}z.c")).output().unwrap();
    assert_eq!(text(&output.stderr).matches("is an input").count(), 2);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        ["u0.d", "u240.d", "u241.d"].map(read),
        ["int kept;", "int kept;", "u241.o: u241.c\n"]
    );
}

#[test]
fn a_compilers_script_is_an_input() {
    let folder = tree([("a.c", ""), ("my-gcc", "#!/bin/sh\n")]);
    let output = rucc(&folder, "--compiler ./my-gcc -E a.c -o my-gcc").output().unwrap();
    assert!(text(&output.stderr).contains("is an input"), "{}", text(&output.stderr));
}

#[test]
fn what_nix_adds_stops_a_value() {
    let folder = tree([
        ("wrapper/bin/gcc", "#!/bin/sh\n"),
        ("wrapper/nix-support/orig-cc", "../gcc"),
        ("gcc/lib/gcc/x86_64-unknown-linux-gnu/14.3.0/include/stddef.h", ""),
        ("gcc/bin/gcc", ""),
    ]);
    for (flags, added, doubt) in [
        ("-O2", "", Some("_FORTIFY_SOURCE")),
        ("-O2 -U_FORTIFY_SOURCE", "-isystem /a -frandom-seed=1", None),
        ("-O0", "-DX", Some("'-DX'")),
    ] {
        let mut command = rucc(&folder, &format!("--compiler wrapper/bin/gcc --eval 1 {flags}"));
        let output = command.env("NIX_CFLAGS_COMPILE", added).output().unwrap();
        assert_eq!(output.status.success(), doubt.is_none(), "{}", text(&output.stderr));
        assert!(
            text(&output.stderr).contains(doubt.unwrap_or_default()),
            "{}",
            text(&output.stderr)
        );
    }
}

#[test]
fn a_killed_run_leaves_no_file() {
    let folder = tree([("a.c", "#include \"fifo\"\n")]);
    success(isolated("mkfifo", &folder).arg("fifo").output().unwrap());
    let mut child = rucc(&folder, "-E a.c -o a.i -MD").spawn().unwrap();
    // This returns once rucc has come to the header, with its outputs open.
    let _writer = fs::File::create(folder.path().join("fifo")).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_small_address_space_is_enough() {
    let folder = tree([("a.c", "a\n")]);
    let script = "ulimit -v 100000 && exec \"$0\" -E -P -nostdinc a.c";
    assert_eq!(
        success(isolated("sh", &folder).args(["-c", script, RUCC]).output().unwrap()),
        "a\n"
    );
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
fn the_heap_is_reserved_unless_the_address_space_is_tight() {
    let folder = tempfile::tempdir().unwrap();
    let data_kib = |limit: u32| {
        let script =
            format!("ulimit -v {limit} && exec \"$0\" -E -P -nostdinc -xc /proc/self/status");
        let status = success(isolated("sh", &folder).args(["-c", &script, RUCC]).output().unwrap());
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmData:");
        words.nth(1).unwrap().parse::<u32>().unwrap()
    };
    assert!(data_kib(4_000_000) > 100_000);
    assert!(data_kib(1_000_000) < 100_000);
}

#[test]
fn a_fifo_is_written_and_not_replaced() {
    let folder = tree([("a.c", "a\n")]);
    success(isolated("mkfifo", &folder).arg("fifo").output().unwrap());
    let mut child = rucc(&folder, "-E -P a.c -o fifo").spawn().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("fifo")).unwrap(), "a\n");
    assert!(child.wait().unwrap().success());
    assert!(!folder.path().join("fifo").is_file());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = tree([("a.c", "more than a pipe holds\n".repeat(100_000))]);
    let mut child =
        rucc(&folder, "-E a.c").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(141), String::new()));
}

#[test]
fn the_time_stamp_is_in_local_time() {
    let folder = tree([("a.c", "__TIMESTAMP__\n")]);
    let file = fs::File::options().write(true).open(folder.path().join("a.c")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(86_400)).unwrap();
    for zone in ["XYZ-9", "XYZ-9ABC", "<+09>-9", "XYZ-8ABC,M10.1.0,M4.1.0"] {
        let output = rucc(&folder, "-E -P a.c").env("TZ", zone).output().unwrap();
        assert_eq!(success(output), "\"Fri Jan  2 09:00:00 1970\"\n", "{zone}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let folder = tree([("a.c", "a\n")]);
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = rucc(&folder, "-E a.c").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        text(&output.stderr).starts_with("rucc: error: cannot write '<stdout>': No space left")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_need_not_be_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let name = OsStr::from_bytes(b"caf\xe9.c");
    let database =
        r#"[{"directory": ".", "file": "caf\udce9.c", "arguments": ["cc", "caf\udce9.c"]}]"#;
    let folder = tree([(name, ""), ("db".as_ref(), database)]);
    assert_eq!(rucc(&folder, "-M").arg(name).output().unwrap().stdout, b"caf\xe9.o: caf\xe9.c\n");
    assert_eq!(
        rucc(&folder, "-M --compile-commands db").output().unwrap().stdout,
        b"caf\xe9.o: caf\xe9.c\n"
    );
    let json = success(rucc(&folder, "-M --format=json").arg(name).output().unwrap());
    assert!(json.contains(r#""dependencies":["caf\udce9.c"]"#), "{json}");
}

#[test]
fn a_pipe_is_read_once_for_all_targets() {
    let (folder, (reader, mut writer)) = (tree([("unused", "")]), std::io::pipe().unwrap());
    writer.write_all(b"#define SIZE __SIZEOF_INT__\n").unwrap();
    drop(writer);
    let mut command = rucc(&folder, "--dump-constants -x c /dev/stdin --target avr");
    let table = success(command.stdin(reader).output().unwrap());
    assert!(table.ends_with("SIZE  int   4                 2    /dev/stdin:1\n"), "{table}");
}

#[test]
#[cfg(unix)]
fn a_later_gcc_gives_no_value_until_flags_settle_how_it_was_built() {
    for (triple, open, flag) in [
        ("arm-linux-gnueabihf", "_TIME_BITS", "-U_TIME_BITS"),
        ("powerpc64le-linux-gnu", "long double", "-mabi=ibmlongdouble"),
    ] {
        let (header, gcc) =
            (format!("lib/gcc/{triple}/14/include/stddef.h"), format!("bin/{triple}-gcc"));
        let folder = tree([(&*header, ""), (&*gcc, "")]);
        let run = |more| {
            isolated(RUCC, &folder)
                .args(["--compiler", &gcc, "--eval", "1", more])
                .output()
                .unwrap()
        };
        let (unsure, settled) = (run("-std=c11"), run(flag));
        assert!(!unsure.status.success() && text(&unsure.stderr).contains(open), "{unsure:?}");
        assert!(settled.status.success(), "{settled:?}");
    }
}
