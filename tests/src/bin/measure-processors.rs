//! Records the macros of gcc and clang under each model and under random mixes of processor flags, in
//! `tests/data/macros/processors.txt`. The later gccs must be in `PATH`, as `aarch64-linux-gnu-gcc-14` and so on.

use rucc_tests::mixes::{SAMPLE, Subject, digest, theirs};

const LEGEND: &str = "\
# Written by the measure-processors program of rucc-tests. After = come a compiler and a triple. Each other
# line has a digest of the compiler's macros, and its flags. A ? marks flags that rucc need not follow.
";

/// Mixes that once gave a wrong macro, or were not followed.
const REPORTED: [(&str, &str); 3] = [
    ("arm-none-eabi", "-mfloat-abi=softfp -march=armv7-a+vfpv4+simd"),
    ("aarch64-linux-gnu", "-march=armv8-a+nofp+sve"),
    ("x86_64-linux-gnu", "-mavx2 -mno-sse3"),
];

const MIXES: usize = 60;

fn main() -> std::io::Result<()> {
    let mut text = LEGEND.to_owned();
    for subject in Subject::all() {
        let compiler = subject.compiler().unwrap_or_else(|| panic!("no compiler for {subject:?}"));
        let line = |flags: String| {
            let mark = if subject.ours(&flags).is_some() { "" } else { "?" };
            Some(format!("{mark}{} {flags}\n", digest(&theirs(&compiler, &flags)?)))
        };
        text += &format!("= {} {}\n", subject.family, subject.triple);
        let reported =
            REPORTED.iter().filter(|it| it.0 == subject.triple).map(|it| it.1.to_owned());
        text.extend(reported.chain(subject.models()).filter_map(line));
        text.extend(subject.mixes(0).filter_map(line).take(MIXES));
    }
    std::fs::write(SAMPLE, text)
}
