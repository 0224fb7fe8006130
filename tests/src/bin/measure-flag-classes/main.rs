//! Records what each `-f` and `-m` flag does to layouts, symbols and calls, in
//! `rucc-compiler/src/predefined/flag_classes.txt`. It takes the path of the newest gcc for x86-64, and
//! then any flags without a value that alone are to be measured again.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-flag-classes -- GCC15
//! ```
//!
//! Most flags change nothing, so they are tried many at a time, and a group that does is halved.

mod probe;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use probe::{PARTS, facts};
use rucc_compiler::{CompilerFlags, FlagClass};
use rucc_target::{Arch, Family};
use rucc_tests::compilers::Compiler;

const LEGEND: &str = "\
# COMPILER:FLAG CLASS [PLATFORM:CLASS...], sorted. See FlagClass: + is harmless, and what is absent is unknown.
# A flag that ends in = or - stands for all its values. Written by the measure-flag-classes program of rucc-tests.
";

/// From the least grave.
const CLASSES: [&str; 5] = ["+", "floats", "calls", "symbols", "layouts"];

/// Values to try where the compiler lists none.
const VALUES: &str = "1 2 3 4 8 32 64 a=b none global sp_el0 fs generic UTF-8 /dev/null";

/// These change the registers that a callee must keep, which no call shows.
const OF_REGISTERS: [&str; 2] = ["-fcall-used-", "-fcall-saved-"];

/// The probe misreads these: they stop it, or change its code in a way that no caller sees.
const MISREAD: [&str; 2] = [
    "gcc: -fcompare-debug -flto -flto= -mno-strict-align -mstrict-align -mtune=",
    "clang: -fbracket-depth= -ffast-math -ffinite-math-only -fno-gnu-inline-asm -fno-honor-infinities \
     -fno-honor-nans -fsanitize=address -fsanitize=pointer-compare -fsanitize=pointer-subtract",
];

/// Flags that are refused without another, each with that one.
const COMPANIONS: [(&str, &str); 4] = [
    ("-fsanitize=cfi", "-flto -fvisibility=hidden -fno-sanitize-ignorelist -fsanitize-trap=cfi"),
    ("-fsanitize=pointer-", "-fsanitize=address"),
    ("-fcoverage-m", "-fprofile-instr-generate"),
    (
        "-mstack-protector-guard=sysreg",
        "-mstack-protector-guard-reg=sp_el0 -mstack-protector-guard-offset=0",
    ),
];

const CLANG_TARGETS: &str = "x86_64-linux-gnu i686-linux-gnu i686-pc-windows-msvc aarch64-apple-darwin \
    x86_64-pc-windows-msvc aarch64-linux-gnu arm-linux-gnueabihf riscv64-linux-gnu powerpc64le-linux-gnu \
    powerpc-unknown-linux-gnu s390x-linux-gnu loongarch64-unknown-linux-gnu sparc64-unknown-linux-gnu wasm32-wasip1";

/// Of each compiler's targets, the first so many get the `-f` flags too.
const WITH_ALL_FLAGS: usize = 4;

/// For each flag, the index of its class on each platform that takes it.
type Findings = BTreeMap<String, BTreeMap<String, usize>>;

struct Survey<'a> {
    compiler: &'a Compiler,
    usual: Vec<String>,
    findings: &'a mut Findings,
}

impl Survey<'_> {
    fn try_group(&mut self, mut flags: Vec<&str>) {
        let found = loop {
            let (found, count) = (facts(self.compiler, &flags, 15), flags.len());
            let is_foreign = |flag: &str| {
                let names = |line: &str| {
                    [flag, name(flag)].iter().any(|it| line.contains(&format!("'{it}'")))
                };
                found
                    .as_ref()
                    .is_err_and(|log| log.lines().any(|it| it.contains("error: un") && names(it)))
            };
            flags.retain(|flag| !is_foreign(flag));
            if flags.len() == count || flags.is_empty() {
                break found;
            }
        };
        // Of two such as `-mbig-endian` and `-mlittle-endian`, the later hides the other.
        let backwards: Vec<_> =
            flags.iter().rev().copied().filter(|it| it.starts_with("-m")).collect();
        let hides_none = || {
            backwards.len() < 2 || facts(self.compiler, &backwards, 15).as_ref() == Ok(&self.usual)
        };
        match flags[..] {
            _ if found.as_ref() == Ok(&self.usual) && hides_none() => {
                flags.iter().for_each(|flag| self.note(flag, 0))
            }
            [] => {}
            [flag] => self.try_alone(flag),
            _ => {
                let rest = flags.split_off(flags.len() / 2);
                self.try_group(flags);
                self.try_group(rest);
            }
        }
    }

    fn try_alone(&mut self, flag: &str) {
        let companions =
            COMPANIONS.iter().filter(|it| flag.starts_with(it.0)).flat_map(|it| it.1.split(' '));
        let flags: Vec<_> = companions.chain([flag]).collect();
        // One that stops the compiler short of the probe's first line tells nothing.
        if facts(self.compiler, &flags, 2).is_ok_and(|it| it.len() > 1) {
            let differs = |&&(part, _): &&(u8, _)| {
                facts(self.compiler, &flags, part).ok() != facts(self.compiler, &[], part).ok()
            };
            let class = PARTS.iter().find(differs).map_or("+", |it| it.1);
            self.note(flag, CLASSES.iter().position(|it| *it == class).expect("a class"));
        }
    }

    fn note(&mut self, flag: &str, class: usize) {
        let mut target = self.compiler.target.clone();
        let platform = FlagClass::platform(&target);
        // There the target itself knows which registers hold floats.
        let is_followed =
            matches!(target.arch, Arch::Arm | Arch::Aarch64 | Arch::Riscv64 | Arch::LoongArch64)
                && target.apply_flag(flag);
        let family = if target.family() == Family::Clang { MISREAD[1] } else { MISREAD[0] };
        let is_misread = family.split_whitespace().any(|it| it == flag || it == name(flag))
            || flag.contains("-version-min=");
        let class = if is_misread { 0 } else { class };
        let slot = self.findings.entry(flag.to_owned()).or_default().entry(platform).or_default();
        *slot = if is_followed && CLASSES[class] == "floats" { *slot } else { class.max(*slot) };
    }
}

fn name(flag: &str) -> &str {
    flag.split_inclusive('=').next().unwrap_or(flag)
}

/// Every flag of the compiler, with values.
fn spellings(compiler: &Compiler) -> BTreeSet<String> {
    let mut flags = BTreeSet::new();
    if compiler.target.family() == Family::Clang {
        let table = include_str!("../../../../rucc-compiler/src/predefined/clang/flags.txt");
        flags.extend(
            table
                .lines()
                .filter(|it| it.starts_with('-'))
                .filter_map(|it| it.split(' ').next())
                .map(String::from),
        );
        for open in flags.clone().iter().filter(|it| it.ends_with('=')) {
            let listed = compiler_values(open);
            flags.extend(listed.iter().map(|value| format!("{open}{value}")));
        }
    } else {
        flags.extend(CompilerFlags::known_flags(&compiler.target));
    }
    let is_bare = |open: &&String| {
        flags.range(format!("{open} ")..).next().is_none_or(|it| !it.starts_with(*open))
    };
    let bare: Vec<_> =
        flags.iter().filter(|it| it.ends_with(['=', '-'])).filter(is_bare).cloned().collect();
    flags.extend(
        bare.iter().flat_map(|open| VALUES.split(' ').map(move |value| format!("{open}{value}"))),
    );
    // The target follows the many processors, or says that it does not.
    flags.retain(|it| {
        !it.ends_with(['=', '-']) && !["-march=", "-mcpu=", "-mmcu="].contains(&name(it))
    });
    flags
}

/// The values of a flag of clang's: those that it completes, and those that it does not.
fn compiler_values(open: &str) -> Vec<String> {
    let unlisted = match open {
        "-fsanitize=" | "-fno-sanitize=" => {
            "address kernel-address hwaddress kernel-hwaddress thread memory \
            kernel-memory leak undefined integer nullability bounds array-bounds local-bounds fuzzer fuzzer-no-link \
            dataflow cfi kcfi safe-stack shadow-call-stack implicit-conversion alignment bool builtin enum function \
            float-cast-overflow float-divide-by-zero integer-divide-by-zero nonnull-attribute null object-size \
            pointer-overflow return returns-nonnull-attribute shift shift-base shift-exponent signed-integer-overflow \
            unsigned-integer-overflow unreachable vla-bound vptr pointer-compare pointer-subtract realtime type all"
        }
        "-mabi=" => {
            "aapcs aapcs-linux apcs-gnu aapcs16 lp64 lp64f lp64d lp64s lp64e elfv1 elfv2 ieeelongdouble ms sysv"
        }
        "-mfpmath=" => "sse 387",
        _ => "",
    };
    let listed = std::process::Command::new("clang-22")
        .arg(format!("--autocomplete={open}"))
        .output()
        .expect("clang-22");
    let listed = String::from_utf8_lossy(&listed.stdout).into_owned();
    listed.split_whitespace().chain(unlisted.split_whitespace()).map(String::from).collect()
}

fn survey(compilers: &[Compiler]) -> Findings {
    let (mut findings, mut flags) = (Findings::new(), BTreeSet::new());
    for (index, compiler) in compilers.iter().enumerate() {
        if flags.is_empty() || compiler.target.family() == Family::Gcc {
            flags = spellings(compiler);
        }
        // No two flags in one list are about the same thing, so none can undo another.
        let (mut lists, mut counts) = (BTreeMap::<_, Vec<&str>>::new(), BTreeMap::new());
        // A value that the first target refused is not worth trying again.
        let is_worth = |flag: &&String| match flag.starts_with("-f") {
            true => {
                index == 0
                    || index < WITH_ALL_FLAGS
                        && (!flag.contains('=')
                            || findings.contains_key(*flag)
                            || flag.starts_with("-fsanitize="))
            }
            false => true,
        };
        for flag in flags.iter().filter(is_worth) {
            let count: &mut usize = counts.entry(name(flag)).or_default();
            *count += 1;
            lists.entry((*count, flag[2..].starts_with("no-"))).or_default().push(flag);
        }
        let usual = facts(compiler, &[], 15).expect("the probe compiles");
        let mut survey = Survey { compiler, usual, findings: &mut findings };
        for ((count, _), list) in lists {
            let (open, plain): (Vec<_>, Vec<_>) =
                list.into_iter().partition(|it| count > 1 || it.contains('='));
            open.chunks(4)
                .chain(plain.chunks(24))
                .for_each(|group| survey.try_group(group.to_vec()));
        }
        eprintln!("{}: {} flags so far", compiler.command.join(" "), findings.len());
    }
    findings
}

/// Tries each of `flags` alone on each compiler, since in a group one may hide between two others.
fn confirm(compilers: &[Compiler], flags: &[String], findings: &mut Findings) {
    for compiler in compilers {
        let mut survey = Survey { compiler, usual: Vec::new(), findings };
        flags.iter().for_each(|flag| survey.try_alone(flag));
    }
}

/// What is found of the `named` flags, or of all if there are none.
fn measure(compilers: &[Compiler], named: &[String]) -> Findings {
    let mut findings = if named.is_empty() { survey(compilers) } else { Findings::new() };
    let grave = findings
        .iter()
        .filter(|(flag, classes)| flag.starts_with("-m") && classes.values().any(|&it| it > 0));
    let flags: Vec<_> = grave.map(|it| it.0).chain(named).cloned().collect();
    confirm(compilers, &flags, &mut findings);
    findings
}

fn rows(compiler: &str, findings: &Findings) -> BTreeMap<String, String> {
    let cells = |classes: &BTreeMap<String, usize>| {
        let gravest = classes.values().copied().max().unwrap_or_default();
        let others = classes
            .iter()
            .filter(|it| *it.1 != gravest)
            .map(|(platform, &it)| format!(" {platform}:{}", CLASSES[it]));
        CLASSES[gravest].to_owned() + &others.collect::<String>()
    };
    let mut by_name = BTreeMap::<&str, Vec<(&str, String)>>::new();
    for (flag, classes) in findings {
        let dashed = VALUES.split(' ').find_map(|it| {
            flag.strip_suffix(it).filter(|start| {
                start.ends_with('-') && findings.contains_key(&format!("{start}UTF-8"))
            })
        });
        by_name.entry(dashed.unwrap_or(name(flag))).or_default().push((flag, cells(classes)));
    }
    let mut rows = BTreeMap::new();
    for (name, values) in by_name {
        // A plug-in, or a seed for layouts, does what its value says.
        if ["-fplugin", "-fpass-plugin", "-frandomize-layout"].iter().any(|it| name.starts_with(it))
            || OF_REGISTERS.iter().any(|it| name.starts_with(it))
        {
        } else if values.iter().all(|it| it.1 == values[0].1) {
            rows.insert(format!("{compiler}:{name}"), values[0].1.clone());
        } else {
            rows.extend(
                values.into_iter().map(|(flag, cells)| (format!("{compiler}:{flag}"), cells)),
            );
        }
    }
    rows.extend(OF_REGISTERS.map(|name| (format!("{compiler}:{name}"), "calls".to_owned())));
    rows
}

fn main() -> std::io::Result<()> {
    let newest = Compiler::gcc(&std::env::args().nth(1).expect("the path of the newest gcc"));
    let mut gccs = Compiler::debian_gccs();
    let windows = gccs[gccs.len() - 1].retargeted("i686-w64-mingw32", "-m32");
    gccs.splice(0..0, [newest.clone(), newest.retargeted("i686-linux-gnu", "-m32"), windows]);
    let clangs: Vec<_> = CLANG_TARGETS.split_whitespace().map(Compiler::clang).collect();
    let named: Vec<_> = std::env::args().skip(2).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../rucc-compiler/src/predefined/flag_classes.txt");
    let old = if named.is_empty() { String::new() } else { std::fs::read_to_string(&path)? };
    let kept = old.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.split_once(' '));
    let mut all: BTreeMap<_, _> =
        kept.map(|(key, cells)| (key.to_owned(), cells.to_owned())).collect();
    all.extend(rows("gcc", &measure(&gccs, &named)));
    all.extend(rows("clang", &measure(&clangs, &named)));
    let text: String = all.iter().map(|(key, cells)| format!("{key} {cells}\n")).collect();
    std::fs::write(path, LEGEND.to_owned() + &text)
}
