//! Compares the macros with those that `measure-macros` recorded from gcc and clang.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rucc_base::Float;
use rucc_lex::literal::{self, Constant, Real};
use rucc_lex::{Dialect, GccVersion};
use rucc_target::{Family, Target};

use super::*;

/// A compiler's macros under some flags, each as `NAME BODY`.
struct Case {
    /// The triple, the version and the flags.
    command: String,
    macros: Vec<String>,
}

pub(crate) fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/data/macros").join(name)
}

/// Reads cases that are stored as differences from earlier ones.
fn read_cases(path: &Path) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        match line.split_at(1) {
            ("=", header) => {
                let (base, command) = header.split_once(' ').unwrap();
                let macros =
                    base.parse().map_or(Vec::new(), |base: usize| cases[base].macros.clone());
                cases.push(Case { command: command.to_owned(), macros });
            }
            ("+", definition) => cases.last_mut().unwrap().macros.push(definition.to_owned()),
            ("-", names) => {
                let is_removed = |definition: &str| {
                    names.split(' ').any(|name| definition.split(' ').next() == Some(name))
                };
                cases.last_mut().unwrap().macros.retain(|definition| !is_removed(definition));
            }
            _ => assert!(line.starts_with('#'), "{line}"),
        }
    }
    assert!(!cases.is_empty());
    cases
}

/// Reads a triple, the text of `__VERSION__` and flags.
pub(crate) fn parse_command(command: &str) -> (Target, Dialect, CompilerFlags) {
    follow(command).unwrap_or_else(|| panic!("{command} is not followed"))
}

/// `None` if a flag is one that rucc says it does not follow.
fn follow(command: &str) -> Option<(Target, Dialect, CompilerFlags)> {
    let mut words = command.split_whitespace();
    let (triple, version) = (words.next().unwrap(), words.next().unwrap());
    let family = if version.contains("Clang") { Family::Clang } else { Family::Gcc };
    let mut target = Target::for_family(triple, family).unwrap();
    let gcc = GccVersion::parse(version.split(['-', '_']).next().unwrap()).unwrap_or_default();
    let mut flags = CompilerFlags::default();
    flags.version_text = Some(version.replace('_', " "));
    let mut dialect = Dialect::c(gcc);
    let mut words: Vec<_> = words.collect();
    words.sort_by_key(|flag| !CompilerFlags::acts_first(flag));
    for flag in words {
        match (flag, flag.strip_prefix("-std=")) {
            (_, Some(name)) => dialect = Dialect::from_std(name, gcc).unwrap(),
            ("-xc++", _) => dialect = Dialect::cxx(gcc),
            ("-xassembler-with-cpp", _) => dialect = Dialect::assembler(gcc),
            ("-pedantic-errors", _) => flags.pedantic_errors = true,
            ("-g", _) => flags.debug_info = true,
            ("-Wno-deprecated", _) => flags.no_deprecation_warnings = true,
            _ => match flags.apply(flag, &mut target) {
                FlagEffect::NotModelled => return None,
                effect => assert_eq!(effect, FlagEffect::Accepted, "{flag} in {command}"),
            },
        }
    }
    assert_eq!(target.check_flags(gcc.major), Ok(()), "{command}");
    Some((target, dialect, flags))
}

/// rucc's macros for a case's command, without its own.
fn macros(command: &str) -> Vec<String> {
    let (target, dialect, flags) = parse_command(command);
    let mut text = Vec::new();
    write_builtin(&mut text, &target, &dialect, &flags);
    write_command_line(&mut text, &target, &dialect, &flags);
    let text = String::from_utf8(text).unwrap();
    assert_eq!(text.contains("#define __rucc__ 1\n"), !flags.undef);
    let mut definitions: Vec<String> = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with("#define __rucc")) {
        match line.strip_prefix("#undef ") {
            Some(name) => definitions.retain(|known| known.split(' ').next() != Some(name)),
            None => definitions.push(line.strip_prefix("#define ").unwrap().to_owned()),
        }
    }
    definitions
}

/// The words of a text, in a form that is the same for `long unsigned int` and `unsigned long`.
fn type_words(text: &str) -> Vec<String> {
    let mut words: Vec<_> =
        text.split(' ').filter(|word| *word != "int").map(str::to_owned).collect();
    words.sort();
    words
}

fn compare(path: &Path) {
    let (mut cases, mut faults) = (read_cases(path), Vec::new());
    let unfollowed: Vec<_> =
        cases.extract_if(.., |case| follow(&case.command).is_none()).map(|it| it.command).collect();
    for Case { command, macros: expected } in &cases {
        let ours = macros(command);
        let (expected, set): (BTreeSet<_>, BTreeSet<_>) =
            (expected.iter().collect(), ours.iter().collect());
        if set != expected || set.len() != ours.len() {
            faults.push(format!(
                "{command}: lacks {:?}, adds {:?}",
                &expected - &set,
                &set - &expected
            ));
        }
    }
    assert!(faults.is_empty(), "{} cases differ:\n{}", faults.len(), faults.join("\n"));
    // Random flags may undo each other, which is not followed.
    assert!(unfollowed.len() * 20 < cases.len(), "not followed:\n{}", unfollowed.join("\n"));
}

/// `RUCC_MACROS` may name the output of `measure-macros --random`, to try that instead.
#[test]
fn the_set_is_that_of_gcc() {
    compare(&std::env::var_os("RUCC_MACROS").map_or(stored("gcc.txt"), PathBuf::from));
}

#[test]
fn the_set_is_that_of_clang() {
    compare(&stored("clang.txt"));
}

#[test]
fn the_order_is_that_of_gcc() {
    // Only the first case is stored whole, and so in order.
    let first = &read_cases(&stored("gcc.txt"))[0];
    assert_eq!(macros(&first.command), first.macros);
}

#[test]
fn each_flag_has_its_effect() {
    use FlagEffect::*;
    let kernel = "-fno-strict-aliasing -fno-common -fshort-wchar -fno-PIE -mno-sse -mno-mmx -mno-sse2 \
        -mno-3dnow -mno-avx -fcf-protection=branch -fno-jump-tables -m64 -falign-jumps=1 -mno-80387 \
        -mno-fp-ret-in-387 -mpreferred-stack-boundary=3 -mskip-rax-setup -mtune=generic -mno-red-zone \
        -mcmodel=kernel -fno-asynchronous-unwind-tables -mindirect-branch=thunk-extern \
        -mindirect-branch-register -mindirect-branch-cs-prefix -mfunction-return=thunk-extern \
        -mharden-sls=all -fpatchable-function-entry=16,16 -fno-delete-null-pointer-checks -O2 \
        -fno-allow-store-data-races -fstack-protector-strong -ftrivial-auto-var-init=zero -mfentry \
        -fno-stack-clash-protection -fno-strict-overflow -fno-stack-check -fconserve-stack \
        -mrecord-mcount -mregparm=3 -freg-struct-return -fzero-call-used-regs=used-gpr";
    let ordinary = "-flto -flto=auto -ffat-lto-objects -fvisibility=hidden -ffunction-sections -fwrapv \
        -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer -fdump-tree-all -ffixed-r12 -fno-plt \
        -fno-builtin-memcpy -fsanitize=address,undefined -fno-sanitize-recover=all -fuse-ld=lld -O3 \
        -fprofile-use=a-b/c -fmessage-length=0 -fvisibility-inlines-hidden -ftemplate-depth-900";
    let arm64_kernel = "-mlittle-endian -mgeneral-regs-only -mabi=lp64 -mbranch-protection=pac-ret+leaf \
        -mstack-protector-guard=sysreg -mstack-protector-guard-reg=sp_el0 -ffixed-x18 -mtune=cortex-a72";
    for (triple, flags, effect) in [
        ("x86_64-linux-gnu", kernel, Accepted),
        ("x86_64-linux-gnu", ordinary, Accepted),
        ("aarch64-linux-gnu", arm64_kernel, Accepted),
        ("x86_64-w64-mingw32", "-mwindows -municode -mms-bitfields -msse3", Accepted),
        (
            "x86_64-linux-gnu",
            "-march=native -mavx10.1 -mmusl -fbuilding-libgcc -fexec-charset=IBM1047",
            NotModelled,
        ),
        ("aarch64-linux-gnu", "-mabi=ilp32 -march=armv8-a+sme -mcpu=cortex-a53+cssc", NotModelled),
        ("riscv64-linux-gnu", "-march=rv64i2p0 -march=rv64gc_zvl512b", NotModelled),
        ("x86_64-w64-mingw32", "-m32", NotModelled),
        (
            "x86_64-linux-gnu",
            "-O2x -march=pentium9 -march= -fsanitize=address,nose -fvisibility=shy",
            InvalidValue,
        ),
        (
            "x86_64-linux-gnu",
            "-f -m -fno- -fopnemp -fno-no-pic -fé -mé -municode -mthumb -fno-stack-protector-all",
            Unknown,
        ),
        ("aarch64-linux-gnu", "-mavx2 -m64", Unknown),
    ] {
        for flag in flags.split_whitespace() {
            let mut target = Target::from_triple(triple).unwrap();
            assert_eq!(
                CompilerFlags::default().apply(flag, &mut target),
                effect,
                "{flag} on {triple}"
            );
        }
    }
}

#[test]
fn no_suggested_flag_is_unknown() {
    for target in Target::all().iter().take(8) {
        let known = CompilerFlags::known_flags(target);
        assert!(known.iter().any(|flag| flag == "-fno-strict-aliasing"));
        for flag in known.iter().filter(|flag| !flag.ends_with('=')) {
            let effect = CompilerFlags::default().apply(flag, &mut target.clone());
            assert!(
                matches!(effect, FlagEffect::Accepted | FlagEffect::NotModelled),
                "{flag}: {effect:?}"
            );
        }
    }
}

#[test]
fn literals_and_macros_agree_on_wchar_t_and_long_double() {
    let commands = Target::all().iter().map(|target| {
        let version = if target.family() == Family::Gcc { "13.3.0" } else { "Clang" };
        format!("{} {version}", target.triple())
    });
    let commands = commands.flat_map(|command| [format!("{command} -fshort-wchar"), command]);
    let variants = ["-m32", "-mx32", "-mlong-double-64", "-mlong-double-128"];
    for command in commands.chain(variants.map(|flag| format!("x86_64-linux-gnu 13.3.0 {flag}"))) {
        let (target, dialect, _) = parse_command(&command);
        let macros = macros(&command);
        let body = |name: &str| {
            macros.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap()
        };
        let decode =
            |spelling: &str| literal::constant(&[spelling], &dialect, &target).unwrap().value;
        let size = |spelling| decode(spelling).bytes(&target).len().to_string();

        assert_eq!(size("L'a'"), body("__SIZEOF_WCHAR_T__"), "{command}");
        assert_eq!(
            type_words(&decode("L'a'").type_name()),
            type_words(body("__WCHAR_TYPE__")),
            "{command}"
        );
        let max: u32 = decode(body("__WCHAR_MAX__")).to_string().parse().unwrap();
        assert_eq!(decode(&format!("L'\\x{max:x}'")).to_string(), max.to_string(), "{command}");
        let is_signed = decode(r"L'\xffffffff'").to_string() == "-1";
        assert_eq!(is_signed, !body("__WCHAR_TYPE__").contains("unsigned"), "{command}");

        assert_eq!(size("1.0L"), body("__SIZEOF_LONG_DOUBLE__"), "{command}");
        let Constant::Real(Real::Float(_, one)) = decode("1.0L") else { panic!("{command}") };
        assert_eq!(one.format().precision().to_string(), body("__LDBL_MANT_DIG__"), "{command}");
        let limits = [
            ("__LDBL_MAX__", Float::largest(one.format())),
            ("__LDBL_MIN__", Float::smallest_normal(one.format())),
            ("__LDBL_DENORM_MIN__", Float::smallest_subnormal(one.format())),
        ];
        for (name, limit) in limits {
            let Constant::Real(Real::Float(_, read)) = decode(body(name)) else {
                panic!("{command}")
            };
            assert_eq!(read.to_bits(), limit.to_bits(), "{name} in {command}");
        }
    }
}
