//! The example of that name.

#[path = "../examples/rename.rs"]
#[expect(dead_code, reason = "its `main`")]
mod example;

use std::fs;

/// The header and the two sources afterwards, which `|` parts, or else the error.
fn renamed(project: &str, start: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["a.h", "a.c", "b.c"].map(|it| folder.path().join(it).display().to_string());
    for (index, (path, text)) in paths.iter().zip(project.split('|')).enumerate() {
        fs::write(path, format!("{}{text}", if index > 0 { "#include \"a.h\"\n" } else { "" }))
            .unwrap();
    }
    let start = folder.path().join(start).display().to_string();
    let outcome = example::rename(&[
        start,
        "fresh".into(),
        "--target=avr".into(),
        paths[1].clone(),
        paths[2].clone(),
    ]);
    let after =
        paths.map(|it| fs::read_to_string(it).unwrap().replace("#include \"a.h\"\n", "")).join("|");
    outcome
        .err()
        .map_or(after.clone(), |error| if after == project { error.to_string() } else { after })
}

#[test]
fn a_thing_is_renamed_in_every_unit_and_its_namesakes_are_not() {
    let cases = [
        (
            "struct s { int n; };|struct s a = { .n = 1 }; int n;|\n#define N(p) p->n /* n */\nint f(struct s *q) { return N(q); }",
            "a.h:1:16",
            "struct s { int fresh; };|struct s a = { .fresh = 1 }; int n;|\n#define N(p) p->fresh /* n */\nint f(struct s *q) { return N(q); }",
        ),
        (
            "|int n; char *s = \"n\";|extern int n; int f(int n) { return n; }",
            "a.c:2:5",
            "|int fresh; char *s = \"n\";|extern int fresh; int f(int n) { return n; }",
        ),
        ("|static int n;|static int n;", "b.c:2:12", "|static int n;|static int fresh;"),
    ];
    for (project, start, expected) in cases {
        assert_eq!(renamed(project, start), expected);
    }
}

#[test]
fn what_is_not_safe_is_refused_and_changes_nothing() {
    let cases = [
        ("#define J(a, b) a##b|int ab, c = sizeof J(a, b);|", "pastes"),
        ("#define N n|int n; int f(int n) { return N; } int g(void) { return N; }|", "two things"),
        ("#define N n|int n;|", "is not known"),
        ("#define S(x) sizeof x + sizeof #x|int n, c = S(n);|", "would change"),
        ("|int n; int f(int fresh) { return n; }|", "would change"),
    ];
    for (project, reason) in cases {
        let said = renamed(project, "a.c:2:5");
        assert!(said.contains(reason), "{project}: {said}");
    }
}
