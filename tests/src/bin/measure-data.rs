//! Stores what gcc makes of `tests/data/objects/sample.c`, and of a sample of calls of the maths functions.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-data -- GCC13
//! ```

use std::fs;
use std::path::Path;

use rucc_target::Os;
use rucc_tests::compilers::Compiler;
use rucc_tests::maths::{self, SUBJECTS};
use rucc_tests::objects;

const CALLS_OF_EACH: usize = 12;

fn main() -> std::io::Result<()> {
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/data"));
    let newer = Compiler::gcc(&std::env::args().nth(1).expect("the path of gcc 13 for x86-64"));

    let mut text = "The bytes of each object of `sample.c` from gcc 12, and where it has relocations. `measure-data` writes this file.\n".to_owned();
    for compiler in Compiler::debian_gccs().iter().filter(|it| it.target.os == Os::Linux) {
        text += &format!(
            "= {}\n{}",
            compiler.target.triple(),
            objects::lines(&objects::by_compiler(compiler, objects::SAMPLE))
        );
    }
    fs::write(folder.join("objects/measured.txt"), text)?;

    let mut text = "The bytes that gcc folds each call to, which are a NaN's if it does not. `measure-data` writes this file.\n".to_owned();
    let mut rng = fastrand::Rng::with_seed(1);
    for subject in SUBJECTS {
        let compiler = if subject.gcc > 12 {
            newer.clone()
        } else {
            Compiler::gcc(&format!("{}-gcc", subject.triple))
        };
        let calls: Vec<_> =
            subject.functions().flat_map(|it| subject.calls(&mut rng, it, CALLS_OF_EACH)).collect();
        let results =
            maths::results(&objects::by_compiler(&compiler, &subject.program(&calls)), calls.len());
        text += &format!("= {}\n", subject.format);
        text.extend(calls.iter().zip(results).map(|(call, bytes)| format!("{call} {bytes}\n")));
    }
    fs::write(folder.join("constants/maths.txt"), text)
}
