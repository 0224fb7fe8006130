//! What a tool gets from a session: unsaved buffers, and errors that can be told apart.

use std::fs;
use std::path::Path;

use rucc::{Error, Host, Session};
use tempfile::TempDir;

const SEALED: [&str; 2] = ["--target=x86_64-linux-gnu", "-nostdinc"];

type Files<'a> = &'a [(&'a str, &'a str)];

fn session_over(on_disk: Files<'_>, buffers: Files<'_>) -> (TempDir, Session) {
    let folder = TempDir::new().unwrap();
    for (name, text) in on_disk {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        #[cfg(unix)]
        if let Some(target) = text.strip_prefix("-> ") {
            std::os::unix::fs::symlink(target, path).unwrap();
            continue;
        }
        fs::write(path, text).unwrap();
    }
    let session = Session::new(Host::default().in_directory(folder.path()));
    (folder, buffers.iter().fold(session, |it, (name, text)| it.with_buffer(name, *text)))
}

/// The unit's tokens, or else its first diagnostic.
fn tokens(session: &Session, flags: &str, file: impl AsRef<Path>) -> String {
    let mut unit = session.open(SEALED.into_iter().chain(flags.split_whitespace()), file).unwrap();
    let mut words = Vec::new();
    while let Some(token) = unit.next_token() {
        words.push(String::from_utf8_lossy(unit.spelling(token.symbol)).into_owned());
    }
    unit.diagnostics().first().map_or(words.join(" "), |it| it.message.clone())
}

/// The files on disk, the buffers, the flags, and the tokens of `a.c`. A text with `-> ` makes a link.
#[rustfmt::skip]
const BUFFERS: &[(Files<'_>, Files<'_>, &str, &str)] = &[
    (&[("a.c", "old")], &[("a.c", "new")], "", "new"),
    (&[], &[("a.c", "old"), ("./a.c", "new")], "", "new"),
    (&[("a.c", "#include \"h.h\""), ("h.h", "old")], &[("h.h", "new")], "", "new"),
    (&[("h.h", "saved")], &[("a.c", "#include \"h.h\"")], "", "saved"),
    (&[("a.c", "#include <h.h>")], &[("in/deep/h.h", "new")], "-Iin/deep", "new"),
    (&[("a.c", "#include <deep/h.h>")], &[("in/deep/h.h", "new")], "-isystem in", "new"),
    (&[("a.c", "#include <h.h>"), ("b/h.h", "old")], &[("a/h.h", "new")], "-Ia -Ib", "new"),
    (&[("a.c", "#include <h.h>"), ("b/h.h", "old")], &[("a/h.h", "new")], "-Ib -Ia", "old"),
    (&[("a.c", "#include <h.h>")], &[("a/h.h", "1\n#include_next <h.h>"), ("b/h.h", "2")], "-Ia -Ib", "1 2"),
    (&[("a.c", "#include \"in/h.h\""), ("i.h", "saved")], &[("in/h.h", "#include \"../i.h\"")], "", "saved"),
    (&[("a.c", "#include <i.h>"), ("b/i.h", "saved")], &[("in/h.h", "")], "-Iin/../b", "saved"),
    (&[("a.c", "#include \"h.h\"\n#include \"in/../h.h\"")], &[("h.h", "#pragma once\n1"), ("in/i.h", "")], "", "1"),
    (&[("a.c", "#if __has_include(\"h.h\") && !__has_include(\"i.h\")\nyes\n#endif")], &[("h.h", "")], "", "yes"),
    (&[("a.c", "N")], &[("h.h", "#define N 1")], "-include h.h", "1"),
    (&[("a.c", "#embed \"d\" limit(2)"), ("d", "old")], &[("d", "ABC")], "-std=c23 -fgnuc-version=15.1.0", "65 , 66"),
    (&[], &[("a.c", "\u{feff}#define A 1\r\nA\r\n")], "", "1"),
    #[cfg(unix)]
    (&[("a.c", "#include \"link.h\""), ("link.h", "-> h.h")], &[("h.h", "new")], "", "new"),
    #[cfg(unix)]
    (&[("a.c", "#if !__has_include(\"no/../h.h\")\nnone\n#endif")], &[("h.h", "")], "", "none"),
    #[cfg(unix)]
    (&[("a.c", "#include \"link.h\""), ("h.h", "old"), ("link.h", "-> h.h")], &[("h.h", "new")], "", "new"),
    #[cfg(unix)]
    (&[("a.c", "#include <h.h>"), ("real/i.h", ""), ("link", "-> real")], &[("link/h.h", "new")], "-Ireal", "new"),
    #[cfg(unix)]
    (&[("a.c", "#include <../h.h>"), ("x/y/i.h", ""), ("link", "-> x/y")], &[("x/h.h", "1"), ("h.h", "2")], "-Ilink", "1"),
];

#[test]
fn buffers_read_as_they_would_once_saved() {
    for &(on_disk, buffers, flags, expected) in BUFFERS {
        let (folder, session) = session_over(on_disk, buffers);
        assert_eq!(tokens(&session, flags, "a.c"), expected, "{buffers:?}");
        assert_eq!(tokens(&session, flags, folder.path().join("a.c")), expected, "{buffers:?}");
        let (_folder, saved) = session_over(&[on_disk, buffers].concat(), &[]);
        assert_eq!(tokens(&saved, flags, "a.c"), expected, "once saved: {buffers:?}");
    }
}

#[test]
fn a_buffer_replaces_what_the_session_has_read() {
    let (folder, session) = session_over(&[("a.c", "#include \"h.h\""), ("h.h", "old")], &[]);
    assert_eq!(tokens(&session, "", "a.c"), "old");
    assert_eq!(tokens(&session.with_buffer("h.h", "new"), "", "a.c"), "new");
    assert_eq!(fs::read(folder.path().join("h.h")).unwrap(), b"old");
}

#[test]
fn the_c_library_is_found_for_a_buffer() {
    let (_folder, session) = session_over(
        &[("root/usr/include/stdio.h", "int puts(const char *);")],
        &[("a.c", "#include <stdio.h>\nint main(void) { return puts(\"\"); }")],
    );
    let flags = "--target=aarch64-linux-gnu --sysroot=root -Werror -c -o a.o -MD -MF a.d";
    assert_eq!(session.parse(flags.split(' '), "a.c").unwrap().diagnostics(), []);
}

#[test]
fn a_closed_buffer_gives_way_to_the_disk() {
    let (_folder, session) = session_over(&[("a.c", "saved")], &[("a.c", "edited")]);
    assert_eq!(tokens(&session, "", "a.c"), "edited");
    assert_eq!(tokens(&session.without_buffer("./a.c"), "", "a.c"), "saved");
}

#[test]
fn a_refused_unit_has_no_values() {
    let (_folder, session) = session_over(&[("a.c", "")], &[]);
    let mut options = session.open(SEALED, "a.c").unwrap().options().clone();
    _ = options.flags.apply("-mabi=ms", &mut options.target);
    let mut tokens =
        rucc::Preprocessor::from_text("a.c", "", options, &rucc::pp::Cache::default()).unwrap();
    let refusal =
        rucc::sema::Unit::read(&mut tokens).evaluate("sizeof(__builtin_va_list)").unwrap_err();
    assert!(refusal.message.contains("-mabi=ms"), "{refusal}");
}

#[test]
fn errors_are_told_apart() {
    let (folder, session) =
        session_over(&[("a.c", "int a;"), ("a.txt", "")], &[("big.c", "int big;")]);
    let kind = |error| match error {
        Error::Flag(_) => "flag".into(),
        Error::Unsupported(_) => "unsupported".into(),
        Error::Target(unknown) => format!("target, near {}", unknown.nearest()),
        Error::Toolchain(_) => "toolchain".into(),
        Error::Language(path) => format!("language of {}", path.display()),
        Error::Unreadable { path, cause, .. } => {
            format!("{} is {:?}", path.display(), cause.kind())
        }
        other => other.to_string(),
    };
    for (flag, file, expected) in [
        ("--no-such", "a.c", "flag"),
        ("-fno-such", "a.c", "flag"),
        ("-dynamic", "a.c", "flag"),
        ("-std=c3000", "a.c", "flag"),
        ("-I", "a.c", "flag"),
        ("b.c", "a.c", "flag"),
        ("-traditional", "a.c", "unsupported"),
        ("-Bbin", "a.c", "unsupported"),
        ("-mabi=ms", "a.c", "unsupported"),
        ("-fsso-struct=big-endian", "a.c", "unsupported"),
        ("--target=avx", "a.c", "target, near avr"),
        ("--compiler=tcc", "a.c", "toolchain"),
        ("--gcc-install-dir=.", "a.c", "toolchain"),
        ("-O2", "a.txt", "language of a.txt"),
        ("-xc", "a.txt", ""),
        ("-O2", "b.c", "b.c is NotFound"),
        ("@flags", "a.c", "flags is NotFound"),
        ("-fmax-file-size=3", "big.c", "big.c is FileTooLarge"),
    ] {
        let error = session.parse(SEALED.into_iter().chain([flag]), file).err();
        assert_eq!(error.map(kind).unwrap_or_default(), expected, "{flag} {file}");
    }
    let host =
        Host::default().in_directory(folder.path()).with_variables([("SOURCE_DATE_EPOCH", "soon")]);
    assert!(matches!(Session::new(host).parse(SEALED, "a.c"), Err(Error::Variable(_))));
}

#[test]
fn an_encoding_is_followed_or_names_its_feature() {
    let (folder, session) = session_over(&[("marked", "\u{feff}-DN=1")], &[("n.c", "N")]);
    assert_eq!(tokens(&session, "@marked -finput-charset=UTF-8", "n.c"), "1");

    fs::write(folder.path().join("wide"), b"\xff\xfe-\0D\0N\0").unwrap();
    let session = session.with_buffer("e.c", b"\"\xe9\"");
    for (flag, file, expected) in
        [("@wide", "n.c", "1"), ("-finput-charset=latin1", "e.c", "\"é\"")]
    {
        match cfg!(feature = "encodings") {
            true => assert_eq!(tokens(&session, flag, file), expected),
            false => {
                assert!(session.open([flag], file).unwrap_err().to_string().contains("'encodings'"))
            }
        }
    }
}
