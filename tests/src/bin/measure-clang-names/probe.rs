//! Asks clang questions on each platform, and says in the tables' words where an answer holds.

use std::collections::{BTreeMap, BTreeSet};

use rucc_tests::compilers::Compiler;

pub(crate) type Names = BTreeSet<String>;
/// The answers that are not zero.
pub(crate) type Answers = BTreeMap<String, u32>;

/// Each triple, with the instruction set and the system that the tables call it by.
const PLATFORMS: &str = "x86_64-linux-gnu:x86_64:elf i686-linux-gnu:x86:elf \
    aarch64-linux-gnu:aarch64:elf armv7-linux-gnueabihf:arm:elf riscv64-linux-gnu:riscv64:elf \
    riscv32-unknown-elf:riscv32:elf s390x-linux-gnu:s390x:elf powerpc64le-linux-gnu:powerpc64:elf \
    powerpc-linux-gnu:powerpc:elf wasm32-wasip1:wasm:elf avr:avr:elf \
    loongarch64-linux-gnu:loongarch:elf sparc64-linux-gnu:sparc:elf mips-linux-gnu:mips:elf \
    nvptx64-nvidia-cuda:nvptx:elf x86_64-pc-windows-msvc:x86_64:msvc i686-pc-windows-msvc:x86:msvc \
    aarch64-pc-windows-msvc:aarch64:msvc x86_64-w64-windows-gnu:x86_64:mingw \
    i686-w64-windows-gnu:x86:mingw aarch64-w64-windows-gnu:aarch64:mingw \
    x86_64-apple-macos11:x86_64:apple arm64-apple-macos14:aarch64:apple";

const C_EDITIONS: [&str; 5] = ["89", "99", "11", "23", "2y"];
const CXX_EDITIONS: [&str; 7] = ["98", "11", "14", "17", "20", "23", "26"];

/// The newest C and C++, which between them have every name.
pub(crate) const NEWEST: [&str; 2] = ["-xc -std=gnu2y", "-xc++ -std=gnu++26"];

pub(crate) struct Probe {
    pub(crate) clang: Compiler,
    pub(crate) arch: &'static str,
    system: &'static str,
}

impl Probe {
    pub(crate) fn all() -> Vec<Self> {
        let probe = |words: &'static str| {
            let [triple, arch, system] = words.split(':').collect::<Vec<_>>()[..] else {
                panic!("{words} has three parts");
            };
            let mut clang = Compiler::gcc("clang-22");
            let flags = ["-target", triple, "-fms-extensions", "-w", "-ferror-limit=0"];
            clang.command.extend(flags.map(str::to_owned));
            Self { clang, arch, system }
        };
        PLATFORMS.split(' ').map(probe).collect()
    }

    /// The values of `question`, with each name in place of `NAME`.
    pub(crate) fn ask<'a>(
        &self,
        flags: &str,
        question: &str,
        names: impl IntoIterator<Item = &'a String>,
    ) -> Answers {
        let line = |name: &String| format!("\"{name}\" {}\n", question.replace("NAME", name));
        let source: String = names.into_iter().map(line).collect();
        let flags = format!("-P -undef -fno-caret-diagnostics {flags}");
        let answer = |line: &str| {
            let (name, values) = line.strip_prefix('"')?.split_once("\" ")?;
            let values = values.split(' ').filter_map(|it| it.trim_end_matches('L').parse().ok());
            Some((name.to_owned(), values.max().filter(|&value| value > 0)?))
        };
        self.clang.preprocess(&flags, &source).output.lines().filter_map(answer).collect()
    }

    /// For each name, the first editions of C and C++ in which `question` is not zero, as in `-/11`.
    pub(crate) fn editions(&self, question: &str, names: &Names) -> BTreeMap<String, String> {
        let languages = [("-xc -std=gnu", &C_EDITIONS[..]), ("-xc++ -std=gnu++", &CXX_EDITIONS)];
        let languages = languages.map(|(flags, editions)| {
            let ask = |&it: &&'static str| (it, self.ask(&format!("{flags}{it}"), question, names));
            editions.iter().map(ask).collect::<Vec<_>>()
        });
        let column = |name: &String| {
            let firsts = languages.each_ref().map(|editions| {
                editions.iter().find(|(_, known)| known.contains_key(name)).map_or("-", |it| it.0)
            });
            (name.clone(), firsts.join("/"))
        };
        names.iter().map(column).collect()
    }
}

/// The shortest list of instruction sets, systems and `set/system` pairs that covers just the
/// probes at the indexes `chosen`, or after `!` the others.
pub(crate) fn platforms(probes: &[Probe], chosen: &[usize]) -> String {
    let list = |wanted: bool| {
        let is_in = |index: usize| chosen.contains(&index) == wanted;
        let all = |test: &dyn Fn(&Probe) -> bool| {
            probes.iter().enumerate().all(|(index, it)| !test(it) || is_in(index))
        };
        let word = |probe: &Probe| match () {
            () if probe.system != "elf" && all(&|it| it.system == probe.system) => {
                probe.system.to_owned()
            }
            () if all(&|it| it.arch == probe.arch) => probe.arch.to_owned(),
            () => format!("{}/{}", probe.arch, probe.system),
        };
        let words = (0..probes.len()).filter(|&it| is_in(it)).map(|it| word(&probes[it]));
        Vec::from_iter(words.collect::<Names>()).join(",")
    };
    let (having, lacking) = (list(true), list(false));
    if lacking.len() < having.len() { format!("!{lacking}") } else { having }
}
