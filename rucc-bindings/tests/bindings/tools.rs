//! Runs the two compilers and what they make.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use rucc_bindings::Builder;
use tempfile::TempDir;

const RUNTIME: &str = "
#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern \"C\" { fn failed(line: u32) -> !; }
    unsafe { failed(info.location().map_or(0, |it| it.line())) }
}
#[unsafe(no_mangle)]
extern \"C\" fn rust_eh_personality() {}
";
const MAIN: &str = "
#include <stdio.h>
#include <stdlib.h>
void run(void);
void report(const char *text) { puts(text); }
void failed(unsigned line) { printf(\"failed at line %u\\n\", line); exit(0); }
int main(void) { run(); }
";

/// A folder to build in. For another target, the variables `RUCC_TEST_TARGET`, `RUCC_TEST_CC`,
/// `RUCC_TEST_RUSTFLAGS` and `RUCC_TEST_RUNNER` say how.
pub(crate) struct Tools {
    folder: TempDir,
    target: String,
}

fn words(variable: &str, default: &str) -> Vec<String> {
    env::var(variable).as_deref().unwrap_or(default).split_whitespace().map(String::from).collect()
}

impl Tools {
    pub(crate) fn new() -> Self {
        let mut tools = Self { folder: TempDir::new().unwrap(), target: String::new() };
        let host = || tools.run(vec![], "rustc --print=host-tuple").trim().to_owned();
        tools.target = env::var("RUCC_TEST_TARGET").unwrap_or_else(|_| host());
        tools
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.folder().join(name), text).unwrap();
    }

    /// A builder for the header `a.h` with this text.
    pub(crate) fn builder(&self, header: impl AsRef<[u8]>) -> Builder {
        self.write("a.h", header);
        let builder = Builder::new().variable("TARGET", &self.target).variable("CC", "");
        builder.variable("OUT_DIR", self.folder()).header(self.folder().join("a.h"))
    }

    /// Compiles `main.rs` without the standard library, with warnings denied.
    pub(crate) fn rustc(&self, rust: &str, flags: &str) {
        self.write("main.rs", format!("#![no_std]{rust}{RUNTIME}"));
        let mut command = vec!["rustc".to_owned(), format!("--target={}", self.target)];
        command.extend(words("RUCC_TEST_RUSTFLAGS", ""));
        self.run(
            command,
            &format!("-Dwarnings -Cpanic=abort --crate-type=staticlib main.rs {flags}"),
        );
    }

    /// Links the function `run` of `rust` to `c`, and returns what it prints.
    pub(crate) fn output(&self, rust: &str, c: &str) -> String {
        self.rustc(rust, "--edition=2024 -o librust.a");
        self.write("library.c", c);
        self.write("main.c", MAIN);
        self.run(words("RUCC_TEST_CC", "cc"), "-w -O1 main.c library.c librust.a -o main.exe");
        let program = self.folder().join("main.exe").to_str().unwrap().to_owned();
        self.run([words("RUCC_TEST_RUNNER", ""), vec![program]].concat(), "").replace('\r', "")
    }

    pub(crate) fn run(&self, mut command: Vec<String>, more: &str) -> String {
        command.extend(more.split_whitespace().map(String::from));
        let output =
            Command::new(&command[0]).args(&command[1..]).current_dir(&self.folder).output();
        let output = output.unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {}\n{said}", output.status);
        String::from_utf8(output.stdout).unwrap()
    }
}
