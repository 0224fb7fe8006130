# Installs those of Debian's packages, unless they are there.
install() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local root=(); [[ $EUID -eq 0 ]] || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Lets `cargo -Zbuild-std` build any host's standard library from its source, which rustup has, or else conda-forge.
use_library_source() {
    local own folder="${CARGO_TARGET_DIR:-$PWD/target}/hosts/rust-src"
    own="$(rustc --print sysroot)/lib/rustlib/src/rust/library"
    if [[ ! -d $own && ! -d $folder ]] && ! rustup component add rust-src 2>/dev/null; then
        micromamba create -qy -p "$folder" -c conda-forge --no-deps "rust-src=$(rustc -V | cut -d' ' -f2)"
    fi
    [[ -d $own ]] || export __CARGO_TESTS_ONLY_SRC_ROOT="$folder/lib/rustlib/src/rust/library"
    export RUSTC_BOOTSTRAP=1
}
