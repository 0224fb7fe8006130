//! Programs do what gcc's do. `CLANG` names the clang that reads the IR, and `TARGETS` lists the triples to run.

use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs};

use fastrand::Rng;
use rucc_tests::signatures::Signatures;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

fn c2llvm(triple: &str, source: &Path, output: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_c2llvm"));
    command
        .args(["--target", triple, "-w", "-O1", "-D_FORTIFY_SOURCE=2"])
        .arg(source)
        .arg("-o")
        .arg(output)
        .output()
        .unwrap()
}

fn succeeded(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}: {}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn targets() -> Vec<String> {
    let all = env::var("TARGETS").unwrap_or(format!("{}-linux-gnu", env::consts::ARCH));
    all.split_whitespace().map(String::from).collect()
}

/// What the program prints if c2llvm compiles the source at the index `ours`, and gcc the others.
fn run(triple: &str, sources: &[&Path], ours: Option<usize>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let [text, object, program] = ["a.ll", "a.o", "a"].map(|it| folder.path().join(it));
    let mut inputs = sources.to_vec();
    if let Some(index) = ours {
        succeeded(c2llvm(triple, sources[index], &text));
        let mut clang = Command::new(env::var("CLANG").unwrap_or("clang-22".into()));
        succeeded(
            clang
                .args(["-target", triple, "-w", "-c"])
                .arg(&text)
                .arg("-o")
                .arg(&object)
                .output()
                .unwrap(),
        );
        inputs[index] = &object;
    }
    let mut gcc = Command::new(format!("{triple}-gcc"));
    succeeded(
        gcc.args(["-w", "-static"])
            .args(inputs)
            .args(["-lm", "-latomic", "-o"])
            .arg(&program)
            .output()
            .unwrap(),
    );
    let emulator = match triple.split('-').next().unwrap() {
        own if own == env::consts::ARCH => "env".into(),
        other => format!("qemu-{}", other.replace("i686", "i386").replace("powerpc", "ppc")),
    };
    succeeded(Command::new(emulator).arg(program).output().unwrap())
}

#[test]
#[ignore = "needs clang-22 and gcc"]
fn programs_print_what_gccs_do() {
    for source in fs::read_dir(PROGRAMS).unwrap().map(|it| it.unwrap().path()) {
        for triple in targets() {
            assert_eq!(
                run(&triple, &[&source], Some(0)),
                run(&triple, &[&source], None),
                "{source:?} on {triple}"
            );
        }
    }
}

#[test]
#[ignore = "needs clang-22 and gcc"]
fn functions_call_and_are_called_by_gccs() {
    let (folder, mut wrong) = (tempfile::tempdir().unwrap(), Vec::new());
    let sources = ["callee.c", "caller.c"].map(|it| folder.path().join(it));
    let sources = sources.each_ref().map(|it| &**it);
    for triple in targets() {
        let mut rng = Rng::with_seed(env::var("SEED").map_or(1, |it| it.parse().unwrap()));
        let all =
            Signatures::new(&mut rng, &rucc::Target::from_triple(&triple).unwrap(), 300, true);
        let (texts, count) = all.programs(&mut rng, &triple);
        println!("{triple}: {count} of 300 functions have an answer");
        assert!(count > 150);
        sources.iter().zip(&texts).for_each(|(path, text)| fs::write(path, text).unwrap());
        let expected = run(&triple, &sources, None);
        for ours in [0, 1] {
            let got = run(&triple, &sources, Some(ours));
            let first = got.lines().zip(expected.lines()).find(|(a, b)| a != b);
            let ty = format!(" {};", first.and_then(|it| it.1.split(' ').nth(1)).unwrap_or("?"));
            let typedef = texts[0].lines().find(|it| it.ends_with(&ty));
            wrong.extend(
                (got != expected).then(|| format!("{triple}, side {ours}: {first:?} {typedef:?}")),
            );
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_abi_gets_a_module() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("a.ll");
    for triple in [
        "x86_64-pc-windows-msvc",
        "aarch64-apple-darwin",
        "thumbv6m-none-eabi",
        "wasm32-wasip1",
        "s390x-linux-gnu",
    ] {
        succeeded(c2llvm(triple, &Path::new(PROGRAMS).join("control.c"), &output));
        assert!(fs::read_to_string(&output).unwrap().contains("@\"main\"("), "{triple}");
    }
}

#[test]
fn what_it_does_not_compile_gets_a_located_error_and_no_file() {
    let cases = [
        (
            "x86_64-linux-gnu",
            "void f(void) {\n  __asm__(\"nop\"); }",
            "a.c:2:3: error: c2llvm does not compile inline assembly",
        ),
        (
            "x86_64-linux-gnu",
            "int f(void) {\n  int g(void) { return 1; } return g(); }",
            "a.c:2:7: error: c2llvm does not compile a nested",
        ),
        (
            "x86_64-linux-gnu",
            "void f(void) {\n  __builtin_ia32_pause(); }",
            "a.c:2:3: error: c2llvm does not compile '__builtin_ia32_pause'",
        ),
        (
            "x86_64-linux-gnu",
            "typedef int v __attribute__((vector_size(16)));\nvoid f(v a) {}",
            "a.c:2:6: error: rucc does not know how",
        ),
        ("x86_64-linux-gnu", "int f(void) {\n  return x; }", "a.c:2:10: error: "),
        ("avr", "int x;", "error: rucc does not know how calls are made on avr"),
    ];
    for (triple, text, expected) in cases {
        let folder = tempfile::tempdir().unwrap();
        let [source, output] = ["a.c", "a.ll"].map(|it| folder.path().join(it));
        fs::write(&source, text).unwrap();
        let said = c2llvm(triple, &source, &output);
        let message = String::from_utf8_lossy(&said.stderr);
        assert!(
            said.status.code() == Some(1) && message.contains(expected) && !output.exists(),
            "{text}: {message}"
        );
    }
}
