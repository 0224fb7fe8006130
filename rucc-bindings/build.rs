//! Notes rustc's name for this machine, which the `cc` crate needs where cargo has set no `HOST`.

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    println!("cargo:rustc-env=RUCC_HOST={}", std::env::var("TARGET").expect("cargo sets TARGET"));
}
