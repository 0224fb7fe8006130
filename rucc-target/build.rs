//! Tells the crate which triple it is built for.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let triple = std::env::var("TARGET").expect("cargo sets TARGET");
    println!("cargo::rustc-env=RUCC_HOST={triple}");
}
