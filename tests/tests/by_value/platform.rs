//! Builds the two sides for a target, and runs them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Rust's target, the C compiler, and what runs it: a qemu, or `wasm`. After `as` is the triple that
/// both sides' LLVM IR is compiled for, where qemu cannot run the target's own objects.
pub(crate) struct Platform<'a> {
    pub(crate) target: &'a str,
    pub(crate) compiler: Vec<&'a str>,
    runner: &'a str,
    stand_in: Option<&'a str>,
}

fn run(folder: &Path, words: &[&str], more: &str) -> String {
    let mut command = Command::new(words[0]);
    command
        .args(&words[1..])
        .args(more.split_whitespace())
        .current_dir(folder)
        .env("RUSTC_BOOTSTRAP", "1");
    let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

impl<'a> Platform<'a> {
    pub(crate) fn new(row: &'a str) -> Self {
        let (row, stand_in) =
            row.split_once(" as ").map_or((row, None), |(row, triple)| (row, Some(triple)));
        let words: Vec<_> = row.split_whitespace().collect();
        Self { target: words[0], runner: words[1], compiler: words[2..].to_vec(), stand_in }
    }

    /// Whether Rust has its real `core` here, and so can read the fields too.
    pub(crate) fn has_core(&self) -> bool {
        self.runner == "host"
    }

    /// Links `main.rs` to `library.c`, as `main`.
    pub(crate) fn build(&self, folder: &Path) {
        fs::write(folder.join("start.c"), include_str!("start.c")).unwrap();
        let for_c = "-w -O2 -fno-stack-protector -fno-builtin -fno-pic -fomit-frame-pointer";
        let rustc = format!(
            "main.rs --target={} --edition=2024 -Cpanic=abort -Crelocation-model=static -O --crate-type=lib",
            self.target
        );
        match self.stand_in {
            None => {
                // qemu lacks LoongArch's vectors.
                let less = if self.runner == "loongarch64" { " -Ctarget-feature=-lsx" } else { "" };
                run(folder, &["rustc", "--emit=obj"], &(rustc + less));
                run(folder, &self.compiler, &format!("{for_c} -c library.c start.c"));
            }
            Some(triple) => {
                run(folder, &["rustc", "--emit=llvm-ir"], &rustc);
                run(folder, &self.compiler, "-w -O2 -fno-stack-protector -S -emit-llvm library.c");
                for name in ["main.ll", "library.ll"] {
                    let text = fs::read_to_string(folder.join(name)).unwrap();
                    let kept = text
                        .lines()
                        .filter(|it| !it.starts_with("target ") && !it.starts_with("!llvm.linker"));
                    fs::write(folder.join(name), kept.collect::<Vec<_>>().join("\n")).unwrap();
                }
                run(
                    folder,
                    &["clang-22", "-target", triple],
                    &format!("{for_c} -c main.ll library.ll start.c"),
                );
            }
        }
        let objects = "main.o library.o start.o -o main";
        if self.compiler[0].ends_with("cc") {
            run(
                folder,
                &self.compiler,
                &format!("-nostdlib -static -Wl,--unresolved-symbols=ignore-all {objects} -lgcc"),
            );
        } else if self.runner == "ppc64" {
            // lld lacks the older ABI of POWER.
            run(folder, &["powerpc64le-linux-gnu-ld", "-melf64ppc"], objects);
        } else {
            let tools = PathBuf::from(run(folder, &["rustc", "--print=target-libdir"], ""))
                .with_file_name("bin");
            let flavor =
                if self.runner == "wasm" { "wasm --no-entry --export=check" } else { "gnu" };
            let helpers = self.helpers(folder);
            run(
                folder,
                &[tools.join("rust-lld").to_str().unwrap(), "-flavor"],
                &format!("{flavor} {objects} {helpers}"),
            );
        }
    }

    /// gcc's routines for the arithmetic that the processor lacks.
    fn helpers(&self, folder: &Path) -> String {
        let gcc = match self.runner {
            "arm" => "arm-none-eabi-gcc -march=armv7-a -mthumb",
            "riscv32" if self.target.contains("imac") => {
                "riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32"
            }
            _ => return String::new(),
        };
        run(folder, &gcc.split(' ').collect::<Vec<_>>(), "-print-libgcc-file-name")
    }

    /// Whether each of so many records has crossed. One that has not may end the program.
    pub(crate) fn results(&self, folder: &Path, count: usize) -> Vec<bool> {
        if self.runner == "wasm" {
            return in_wasmi(&fs::read(folder.join("main")).unwrap(), count);
        }
        let mut results = Vec::new();
        while results.len() < count {
            let mut command = Command::new("timeout");
            command
                .arg("20")
                .args((self.runner != "host").then(|| format!("qemu-{}", self.runner)));
            command.arg("./main").current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut child = command.stderr(Stdio::null()).spawn().unwrap();
            _ = child.stdin.take().unwrap().write_all(&(results.len() as u16).to_be_bytes());
            results.extend(child.wait_with_output().unwrap().stdout.iter().map(|&it| it == 1));
            results.push(false);
        }
        results.truncate(count);
        results
    }
}

fn in_wasmi(module: &[u8], count: usize) -> Vec<bool> {
    let engine = wasmi::Engine::default();
    let module = wasmi::Module::new(&engine, module).unwrap();
    let has_crossed = |index: usize| {
        let mut store = wasmi::Store::new(&engine, ());
        let instance =
            wasmi::Linker::new(&engine).instantiate_and_start(&mut store, &module).unwrap();
        let check = instance.get_typed_func::<u32, u32>(&store, "check").unwrap();
        check.call(&mut store, index as u32).is_ok_and(|it| it == 1)
    };
    (0..count).map(has_crossed).collect()
}
