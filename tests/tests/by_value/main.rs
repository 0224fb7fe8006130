//! Random records go from C to Rust and back by value, or their functions are left out. `SEED` picks
//! others. `.ci/by-value` installs what the ignored test needs, and `ONLY` picks among its rows.

mod platform;
mod records;

use std::collections::HashSet;
use std::{env, fs};

use fastrand::Rng;
use platform::Platform;
use rucc_export::Selection;
use rucc_export::options::RustOptions;
use rucc_tests::units::{SEALED, SEALED_CLANG, preprocessor};

/// Each way of passing records that `rucc-export` knows: see [`Platform`].
const PLATFORMS: &str = "\
x86_64-unknown-linux-gnu x86_64 x86_64-linux-gnu-gcc
i686-unknown-linux-gnu i386 i686-linux-gnu-gcc
aarch64-unknown-linux-gnu aarch64 aarch64-linux-gnu-gcc
armv7-unknown-linux-gnueabihf arm arm-linux-gnueabihf-gcc
riscv64gc-unknown-linux-gnu riscv64 riscv64-linux-gnu-gcc -mno-relax
powerpc64le-unknown-linux-gnu ppc64le powerpc64le-linux-gnu-gcc
s390x-unknown-linux-gnu s390x s390x-linux-gnu-gcc
thumbv7m-none-eabi arm arm-none-eabi-gcc -mthumb -march=armv7-m
riscv32imac-unknown-none-elf riscv32 riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 -mno-relax
x86_64-unknown-linux-gnu x86_64 clang-22 --target=x86_64-linux-gnu
i686-unknown-linux-gnu i386 clang-22 --target=i686-linux-gnu
aarch64-unknown-linux-gnu aarch64 clang-22 --target=aarch64-linux-gnu
armv7-unknown-linux-gnueabihf arm clang-22 --target=armv7-linux-gnueabihf
armv7-linux-androideabi arm clang-22 --target=armv7-linux-androideabi
riscv64gc-unknown-linux-gnu riscv64 clang-22 --target=riscv64-linux-gnu
riscv32gc-unknown-linux-gnu riscv32 clang-22 --target=riscv32-linux-gnu
powerpc64le-unknown-linux-gnu ppc64le clang-22 --target=powerpc64le-linux-gnu
powerpc-unknown-linux-gnu ppc clang-22 --target=powerpc-linux-gnu
s390x-unknown-linux-gnu s390x clang-22 --target=s390x-linux-gnu
loongarch64-unknown-linux-gnu loongarch64 clang-22 --target=loongarch64-linux-gnu -mno-lsx
wasm32-unknown-unknown wasm clang-22 --target=wasm32-unknown-unknown
aarch64-apple-darwin aarch64 clang-22 --target=arm64-apple-macosx11.0 as aarch64-linux-gnu
x86_64-apple-darwin x86_64 clang-22 --target=x86_64-apple-macosx10.12 as x86_64-linux-gnu
aarch64-pc-windows-msvc aarch64 clang-22 --target=aarch64-pc-windows-msvc as aarch64-linux-gnu
x86_64-pc-windows-msvc x86_64 clang-22 --target=x86_64-pc-windows-msvc as x86_64-linux-gnu
x86_64-pc-windows-gnu x86_64 clang-22 --target=x86_64-pc-windows-gnu as x86_64-linux-gnu
i686-pc-windows-msvc i386 clang-22 --target=i686-pc-windows-msvc as i686-pc-windows-elf
i686-pc-windows-gnu i386 clang-22 --target=i686-pc-windows-gnu as i686-pc-windows-elf
i686-unknown-freebsd i386 clang-22 --target=i686-unknown-freebsd
powerpc64-unknown-linux-gnu ppc64 clang-22 --target=powerpc64-linux-gnu
sparc64-unknown-linux-gnu sparc64 clang-22 --target=sparc64-linux-gnu";

struct Everything;

impl Selection for Everything {}

impl RustOptions for Everything {}

/// The records that are bound and do not cross, and how many are bound.
fn faults(platform: &Platform<'_>, count: usize) -> (Vec<String>, usize) {
    let mut rng = Rng::with_seed(env::var("SEED").map_or(1, |it| it.parse().unwrap()));
    let records = records::random(count, &mut rng);
    let header = records::header(&records);
    let is_clang = platform.compiler[0].starts_with("clang");
    let flags: &[_] = if is_clang { &SEALED_CLANG } else { &SEALED };
    let read =
        rucc_sema::read_header(&mut preprocessor(platform.target, flags, &header), |_, _| false);
    assert!(!read.unit().has_errors(), "{:?}", read.unit().diagnostics());
    let bindings = rucc_export::bind(&read, &Everything);
    let skipped: HashSet<_> =
        bindings.omissions.iter().filter_map(|it| it.name.rsplit('_').next()).collect();
    let bound: Vec<_> = records.iter().filter(|it| !skipped.contains(&*it.name)).collect();

    let folder = tempfile::tempdir().unwrap();
    let (library, main) =
        (records::in_c(&bound), records::in_rust(&bound, &bindings.rust, platform.has_core()));
    for (name, text) in [("a.h", header), ("library.c", library), ("main.rs", main)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    platform.build(folder.path());
    let results = platform.results(folder.path(), bound.len());
    (
        bound.iter().zip(results).filter(|it| !it.1).map(|it| it.0.text.clone()).collect(),
        bound.len(),
    )
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn records_cross_by_value_on_the_host() {
    let (faults, bound) = faults(&Platform::new("x86_64-unknown-linux-gnu host cc"), 200);
    assert!(faults.is_empty() && bound > 100, "{faults:#?} of {bound}");
}

#[test]
#[ignore = "needs what .ci/by-value installs"]
fn records_cross_by_value_on_each_platform() {
    let mut has_failed = false;
    for row in PLATFORMS.lines().filter(|row| row.contains(&env::var("ONLY").unwrap_or_default())) {
        let (faults, bound) = faults(&Platform::new(row), 600);
        println!("{row}: {bound} of 600 are bound, and {} do not cross", faults.len());
        faults.iter().take(5).for_each(|text| println!("    {text}"));
        has_failed |= !faults.is_empty() || bound < 100;
    }
    assert!(!has_failed);
}
