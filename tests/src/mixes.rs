//! Random mixes of processor flags, and the macros that rucc and the compilers give for them.

use std::collections::BTreeSet;
use std::process::Command;

use rucc_lex::{Dialect, GccVersion};
use rucc_pp::{CompilerFlags, FlagEffect};
use rucc_target::{Family, Target};

use crate::compilers::Compiler;

/// The file that `measure-processors` writes.
pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/macros/processors.txt");

const GCCS: &str = "arm-none-eabi arm-linux-gnueabihf aarch64-linux-gnu riscv64-unknown-elf \
    powerpc64le-linux-gnu s390x-linux-gnu avr";
/// Those that are also measured in gcc 13, 14 and 15.
const LATER_GCCS: &str =
    "arm-linux-gnueabihf aarch64-linux-gnu riscv64-linux-gnu powerpc64le-linux-gnu s390x-linux-gnu";
const CLANGS: &str = "arm-none-eabi aarch64-none-elf riscv64-unknown-elf x86_64-linux-gnu i686-linux-gnu \
    powerpc64-linux-gnu s390x-linux-gnu loongarch64-linux-gnu sparc64-linux-gnu wasm32-unknown-unknown avr \
    nvptx64-nvidia-cuda";
/// Other systems on the same processors, whose defaults the flags must get on with.
const MORE_CLANGS: &str = "armv7-linux-gnueabihf arm-linux-gnueabi armv7-linux-androideabi thumbv7em-none-eabihf \
    aarch64-linux-gnu aarch64-linux-android arm64-apple-macos14 aarch64-pc-windows-msvc riscv32-unknown-elf \
    riscv64-linux-gnu x86_64-apple-macos14 x86_64-linux-android x86_64-pc-windows-msvc powerpc64le-linux-musl \
    powerpc-linux-gnu";

/// Macros that tell one build of a compiler from another.
const OF_THE_BUILD: [&str; 10] = [
    "_TIME_BITS",
    "_FILE_OFFSET_BITS",
    "__GNUC_MINOR__",
    "__rucc",
    "__has_include",
    "__VERSION__",
    "__clang_version__",
    "__clang_patchlevel__",
    "__clang_minor__",
    "__GNUC_PATCHLEVEL__",
];

/// One compiler for one triple.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// `clang`, `gcc`, or a later gcc such as `gcc-14`.
    pub family: &'static str,
    /// The triple.
    pub triple: &'static str,
    /// Whether it is the one that stands for its table.
    is_main: bool,
}

impl Subject {
    /// At least one for each table of processors.
    pub fn all() -> impl Iterator<Item = Self> {
        let lists = [("gcc", GCCS, true), ("clang", CLANGS, true), ("clang", MORE_CLANGS, false)];
        let later = ["gcc-13", "gcc-14", "gcc-15"].map(|family| (family, LATER_GCCS, false));
        lists.into_iter().chain(later).flat_map(|(family, triples, is_main)| {
            triples.split_whitespace().map(move |triple| Self { family, triple, is_main })
        })
    }

    fn target(self) -> Target {
        let family = if self.family == "clang" { Family::Clang } else { Family::Gcc };
        Target::for_family(self.triple, family).expect(self.triple)
    }

    /// The compiler in `PATH`. Debian 12 has no later gccs, so they may be missing.
    pub fn compiler(self) -> Option<Compiler> {
        if self.family == "clang" {
            return Some(Compiler::clang(self.triple));
        }
        let program = format!("{}-{}", self.triple, self.family);
        let is_missing = Command::new(&program).arg("-dumpversion").output().is_err();
        (self.family == "gcc" || !is_missing).then_some(())?;
        // Debian builds them with another `long double` than gcc 12.
        let is_changed = self.family != "gcc" && self.triple.starts_with("powerpc");
        let command = [&program, "-mabi=ibmlongdouble"];
        Some(Compiler::new(&command[..1 + usize::from(is_changed)], &self.target()))
    }

    /// The spellings that start with one of `starts`.
    fn spellings(self, starts: &[&str]) -> Vec<&'static str> {
        let all = self.target().processor().expect("a table").spellings();
        all.filter(|flag| starts.iter().any(|start| flag.starts_with(start))).collect()
    }

    /// Each model, if this is the subject that stands for its table.
    pub fn models(self) -> Vec<String> {
        let models = self.spellings(&["-march=", "-mcpu=", "-mmcu="]).into_iter();
        models.filter(|_| self.is_main).map(|model| self.with_abi(model.to_owned())).collect()
    }

    /// Endless commands, each of up to two models with extensions and some switches. The compiler
    /// refuses some.
    pub fn mixes(self, seed: u64) -> impl Iterator<Item = String> {
        let mut random = fastrand::Rng::with_seed(seed);
        let kinds = [&["-march="][..], &["-mcpu=", "-mmcu="]].map(|starts| self.spellings(starts));
        let mut switches = self.spellings(&["-m"]);
        switches.retain(|flag| !kinds.concat().contains(flag));
        // An extension and `-mtune=` each have a hundred spellings, which would crowd out the rest.
        let tunings: Vec<_> = switches.extract_if(.., |flag| flag.starts_with("-mtune=")).collect();
        switches.extend(random.choose_multiple(tunings, 3));
        let (extensions, is_riscv) = (self.spellings(&["+"]), self.triple.starts_with("riscv"));
        std::iter::repeat_with(move || {
            let mut flags = Vec::new();
            let first = random.usize(..2);
            let pools = [&kinds[first], &kinds[1 - first]].into_iter().filter(|it| !it.is_empty());
            for pool in pools.take([0, 1, 1, 1, 1, 1, 1, 1, 1, 2][random.usize(..10)]) {
                let model = *random.choice(pool).expect("a model");
                let count = random.usize(..4);
                let chosen =
                    (0..count).filter_map(|_| random.choice(&extensions).copied()).collect();
                flags.push(if is_riscv {
                    riscv(model, chosen)
                } else {
                    [model, &chosen.concat()].concat()
                });
            }
            let count = random.usize(..if extensions.is_empty() { 6 } else { 3 });
            flags.extend(
                (0..count).filter_map(|_| random.choice(&switches)).map(|it| it.to_string()),
            );
            random.shuffle(&mut flags);
            self.with_abi(flags.join(" "))
        })
    }

    /// Puts an ABI first under which gcc takes any processor, and shows its floating-point unit.
    fn with_abi(self, flags: String) -> String {
        let abi = match self.triple {
            "arm-none-eabi" => "-mfloat-abi=softfp ",
            _ if self.family == "clang" || !self.triple.starts_with("riscv") => "",
            _ if flags.contains("rv32e") => "-mabi=ilp32e ",
            _ if flags.contains("rv32") || flags.contains("sifive-e") => "-mabi=ilp32 ",
            _ => "-mabi=lp64 ",
        };
        format!("{abi}{flags}").trim().to_owned()
    }

    /// rucc's macros, or `None` if it says that it does not follow a flag.
    pub fn ours(self, flags: &str) -> Option<BTreeSet<String>> {
        let (mut target, mut applied) = (self.target(), CompilerFlags::default());
        let mut words = flags.split_whitespace();
        words.all(|flag| applied.apply(flag, &mut target) == FlagEffect::Accepted).then_some(())?;
        let usual = if (self.family, self.triple) == ("gcc", "avr") { "5" } else { "12" };
        let major = self.family.strip_prefix("gcc-").unwrap_or(usual);
        let dialect = Dialect::c(GccVersion::parse(&format!("{major}.0.0")).expect("a version"));
        target.check_flags(dialect.gcc.major).ok()?;
        let mut text = Vec::new();
        rucc_compiler::write_builtin(&mut text, &target, &dialect, &applied);
        rucc_compiler::write_command_line(&mut text, &target, &dialect, &applied);
        Some(definitions(&String::from_utf8(text).expect("macros are UTF-8")))
    }
}

/// Spells a model and its extensions as RISC-V does: the letters first, in the standard's order.
fn riscv(model: &str, extensions: Vec<&str>) -> String {
    let names = extensions.iter().map(|name| name[1..].trim_start_matches("no"));
    let mut names = Vec::from_iter(names.filter(|_| model.starts_with("-march=")));
    names.sort_by_key(|name| ("mafdqcbvhzsx".find(&name[..1]), *name));
    names.dedup();
    names.into_iter().fold(model.to_owned(), |flag, name| format!("{flag}_{name}"))
}

/// The compiler's macros, or `None` if it refuses the flags.
pub fn theirs(compiler: &Compiler, flags: &str) -> Option<BTreeSet<String>> {
    let printed = compiler.preprocess(&format!("-dM {flags}"), "");
    (printed.succeeded && !printed.errors.contains("not a recognized"))
        .then(|| definitions(&printed.output))
}

/// What is defined after some `#define` and `#undef` lines.
fn definitions(text: &str) -> BTreeSet<String> {
    let mut defined = BTreeSet::<String>::new();
    for line in text.lines() {
        if let Some(name) = line.strip_prefix("#undef ") {
            defined.retain(|known| known.split(' ').next() != Some(name));
        } else if let Some(definition) = line.strip_prefix("#define ")
            && !OF_THE_BUILD.iter().any(|start| definition.starts_with(start))
        {
            defined.insert(definition.trim().to_owned());
        }
    }
    defined
}

/// A short stand-in for a set of macros: its 32-bit FNV-1a hash.
pub fn digest(macros: &BTreeSet<String>) -> String {
    let bytes = macros.iter().flat_map(|line| line.bytes().chain([b'\n']));
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}
