//! Links, pipes, devices and odd paths, which a data file cannot hold.

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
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
    let output = rucc(&folder, "-E -P a.c").env("TZ", "XYZ-9").output().unwrap();
    assert_eq!(success(output), "\"Fri Jan  2 09:00:00 1970\"\n");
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
