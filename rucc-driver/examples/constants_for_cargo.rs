//! A build script that turns `wrapper.h` into Rust constants for the target that cargo builds for.
//!
//! Copy it to `build.rs`, make `rucc-driver` a build dependency without its default features, and
//! put `include!(concat!(env!("OUT_DIR"), "/constants.rs"));` in the crate. To try it here:
//!
//! ```text
//! echo '#include <errno.h>' > wrapper.h
//! TARGET=aarch64-unknown-linux-gnu OUT_DIR=. cargo run --example constants_for_cargo
//! ```

use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

use rucc_driver::{Command, Environment, Session, Status};

const HEADER: &str = "wrapper.h";

fn main() -> Result<(), Box<dyn Error>> {
    let (target, environment) = (env::var("TARGET")?, Environment::default());
    let arguments = ["--dump-constants", "--format=rust", "--target", &target, HEADER];
    let command = Command::parse("rucc", arguments, &environment)?;

    let (session, mut rust) = (Session::new(environment), Vec::new());
    let outcome = session.run(&command, &command.inputs()[0], &mut io::empty(), &mut rust);
    for line in String::from_utf8_lossy(&outcome.report.into_bytes()).lines() {
        println!("cargo::warning={line}");
    }
    if outcome.status != Status::Success {
        return Err(format!("{HEADER} could not be read").into());
    }

    println!("cargo::rerun-if-changed={HEADER}");
    let headers = outcome.unit.iter().flat_map(|unit| unit.inclusions());
    for header in headers.filter(|header| header.is_dependency) {
        println!("cargo::rerun-if-changed={}", String::from_utf8_lossy(&header.path));
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("constants.rs"), rust)?)
}
