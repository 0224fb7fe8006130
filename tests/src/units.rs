//! Units of C, read by rucc under gcc's flags.

use rucc_driver::{Command, Environment, Session};
use rucc_pp::Preprocessor;
use rucc_sema::{RecordLayout, Unit};

/// The flags under which rucc stands in for Debian's gcc without looking at the machine.
pub const SEALED: [&str; 3] = ["-nostdinc", "--builtin-headers", "-fgnuc-version=12.2.0"];
/// Likewise for clang.
pub const SEALED_CLANG: [&str; 4] = ["--compiler", "clang-22", "-nostdinc", "--builtin-headers"];

/// A preprocessor for `source`, as `TRIPLE-gcc FLAGS` would have it.
pub fn preprocessor(triple: &str, flags: &[&str], source: &str) -> Preprocessor {
    let (environment, own) =
        (Environment::default(), ["--target", triple, "--dump-constants", "-"]);
    let command =
        Command::parse("rucc", own.iter().chain(flags), &environment).expect("good flags");
    let session = Session::new(environment);
    let options = session.configure(&command, &command.inputs()[0]).expect("good flags").options;
    Preprocessor::from_text("unit.c", source, options, &session.cache(&command))
        .expect("a small text")
}

/// Reads a unit in which every declaration must be understood.
pub fn read(preprocessor: &mut Preprocessor) -> Unit<'_> {
    let unit = Unit::read(preprocessor);
    if let Some(first) = unit.diagnostics().first() {
        let place = first.location.map(|location| unit.preprocessor().sources().place(location));
        panic!("{:?}: {first}", place.map(|it| (String::from_utf8_lossy(it.file), it.line)));
    }
    unit
}

/// The layouts that rucc gives to the types of `source`.
pub fn records(triple: &str, flags: &[&str], source: &str) -> Vec<RecordLayout> {
    read(&mut preprocessor(triple, flags, source)).records()
}
