//! Measures the answers of `__has_attribute` and `__has_builtin`.
//!
//! gcc cannot list them, so every identifier among the strings of its executables is a candidate.

use std::collections::{BTreeMap, BTreeSet};

use rucc_tests::compilers::Compiler;

use crate::diagnostics::platform;

pub(crate) const ATTRIBUTES_LEGEND: &str = "\
NAME SINCE [PLATFORMS], sorted: the attributes in the namespace gnu.
SINCE is the first gcc with it, or FIRST-LAST, with one for C and one for C++ where they differ; - is none.
PLATFORMS lists those that have it or, after !, those that lack it.";

pub(crate) const BUILTINS_LEGEND: &str = "\
NAME PREFIXED BARE DIALECT [PLATFORMS], sorted.
PREFIXED is the SINCE of __builtin_NAME and BARE that of NAME, as in attributes.txt.
DIALECT is the first in which a bare name is a library function, or - if it is not one.";

/// Thousands of vector intrinsics, which signatures.txt lists.
const VECTOR_FAMILIES: &[&str] =
    &["ia32_", "aarch64_", "neon_", "altivec_", "vsx_", "vec_", "mma_", "s390_"];

pub(crate) type Names = BTreeSet<String>;

pub(crate) struct Survey<'a> {
    versions: &'a [Compiler],
    targets: &'a [Compiler],
    candidates: Names,
}

/// Which compilers answer yes to one question about each name.
struct Answers {
    /// For C and for C++, by major version.
    by_version: [Vec<(u32, Names)>; 2],
    /// For C in gcc 12.
    by_platform: Vec<(&'static str, Names)>,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(versions: &'a [Compiler], targets: &'a [Compiler]) -> Self {
        let programs = versions.iter().map(|gcc| (gcc, "cc1plus"));
        let programs = programs.chain(versions.iter().chain(targets).map(|gcc| (gcc, "cc1")));
        let mut candidates = Names::new();
        for (gcc, program) in programs {
            let path = gcc.run(&[&format!("-print-prog-name={program}")], "").output;
            let bytes = std::fs::read(path.trim()).expect(&path);
            for string in bytes.split(|&byte| byte == 0).filter(|string| string.len() > 1) {
                add_candidates(string, &mut candidates);
            }
        }
        Self { versions, targets, candidates }
    }

    fn answers(&self, question: &str) -> (Names, Answers) {
        let (oldest, newest) = (&self.versions[0], &self.versions[self.versions.len() - 1]);
        let mut names = Names::new();
        let runs =
            [oldest, newest].into_iter().flat_map(|gcc| [(gcc, "-xc -std=gnu2x"), (gcc, "-xc++")]);
        for (gcc, flags) in runs.chain(self.targets[1..].iter().map(|gcc| (gcc, "-xc"))) {
            names.extend(ask(gcc, flags, question, &self.candidates));
        }
        let by_version = ["-xc -std=gnu2x", "-xc++"].map(|flags| {
            self.versions.iter().map(|gcc| (gcc.major, ask(gcc, flags, question, &names))).collect()
        });
        let by_platform =
            self.targets.iter().map(|gcc| (platform(gcc), ask(gcc, "-xc", question, &names)));
        let by_platform = by_platform.collect();
        (names, Answers { by_version, by_platform })
    }

    pub(crate) fn attributes(&self) -> Vec<String> {
        let (names, answers) = self.answers("__has_attribute(gnu::NAME)");
        let plain = names.iter().filter(|name| !(name.starts_with("__") && name.ends_with("__")));
        plain
            .map(|name| format!("{name} {}{}", answers.since(name), answers.platforms(name)))
            .collect()
    }

    pub(crate) fn builtins(&self) -> Vec<String> {
        let (names, answers) = self.answers("__has_builtin(NAME)");
        let newest = &self.versions[self.versions.len() - 1];
        let dialects = [
            ("-", "-fno-builtin"),
            ("-", "-fno-builtin -xc++"),
            ("c89", "-std=c89"),
            ("c99", "-std=c99"),
            ("c11", "-std=c11"),
            ("c23", "-std=c2x"),
        ];
        let dialects =
            dialects.map(|(name, flags)| (name, ask(newest, flags, "__has_builtin(NAME)", &names)));
        let mut rows = BTreeMap::new();
        for name in &names {
            let bare = name.strip_prefix("__builtin_").unwrap_or(name);
            let prefixed = format!("__builtin_{bare}");
            let dialect = dialects.iter().find(|(_, known)| known.contains(bare));
            let dialect =
                if names.contains(bare) { dialect.map_or("gnu", |(name, _)| name) } else { "-" };
            let platforms =
                answers.platforms(if names.contains(&prefixed) { &prefixed } else { bare });
            rows.insert(
                bare,
                format!(
                    "{bare} {} {} {dialect}{platforms}",
                    answers.since(&prefixed),
                    answers.since(bare)
                ),
            );
        }
        rows.into_values().collect()
    }
}

impl Answers {
    fn since(&self, name: &str) -> String {
        let [c, cxx] = self.by_version.each_ref().map(|versions| {
            let having: Vec<u32> = versions
                .iter()
                .filter(|(_, names)| names.contains(name))
                .map(|(major, _)| *major)
                .collect();
            match (having.first(), having.last()) {
                (Some(first), Some(last)) if *last < versions[versions.len() - 1].0 => {
                    format!("{first}-{last}")
                }
                (Some(first), _) => first.to_string(),
                _ => "-".to_owned(),
            }
        });
        let is_foreign = c == "-" && self.by_platform.iter().any(|(_, names)| names.contains(name));
        match (is_foreign, c == cxx) {
            (true, _) => self.by_version[0][0].0.to_string(),
            (_, true) => c,
            _ => format!("{c}/{cxx}"),
        }
    }

    fn platforms(&self, name: &str) -> String {
        let list = |has: bool| -> Vec<&str> {
            let matching = self.by_platform.iter().filter(|(_, names)| names.contains(name) == has);
            matching.map(|(platform, _)| *platform).collect()
        };
        match (list(true), list(false)) {
            (having, lacking) if having.is_empty() || lacking.is_empty() => String::new(),
            (having, lacking) if having.len() <= lacking.len() => format!(" {}", having.join(",")),
            (_, lacking) => format!(" !{}", lacking.join(",")),
        }
    }
}

/// Adds the identifier that ends `string`. The linker stores a string that ends another only
/// once, so the endings that could be names are added too.
fn add_candidates(string: &[u8], candidates: &mut Names) {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let word =
        String::from_utf8_lossy(string.rsplit(|byte| !is_word(byte)).next().unwrap_or_default());
    let bare = word.strip_prefix("__builtin_");
    if word.len() > 60
        || word.starts_with("_Z")
        || word.starts_with("gen_")
        || bare.is_some_and(|bare| VECTOR_FAMILIES.iter().any(|family| bare.starts_with(family)))
    {
        return;
    }
    let is_lower_case = !word.contains(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    let starts = (0..word.len()).filter(|&start| {
        start == 0
            || bare.is_some_and(|bare| start == word.len() - bare.len())
            || is_lower_case && (word[..start].ends_with('_') || word.len() - start < 9)
    });
    for name in starts.map(|start| &word[start..]) {
        let is_operator =
            ["_Pragma", "__has_", "__VA_"].iter().any(|start| name.starts_with(start));
        let is_trait = ["__has_nothrow", "__has_trivial", "__has_unique", "__has_virtual"]
            .iter()
            .any(|start| name.starts_with(start));
        if !name.starts_with(|c: char| c.is_ascii_digit())
            && (is_trait || !is_operator)
            && !candidates.contains(name)
        {
            candidates.insert(name.to_owned());
        }
    }
}

/// The names for which `question`, with the name in place of `NAME`, is not zero.
pub(crate) fn ask(gcc: &Compiler, flags: &str, question: &str, names: &Names) -> Names {
    let lines = names.iter().map(|name| format!("\"{name}\" {}\n", question.replace("NAME", name)));
    let flags = format!("-P -w -undef -fno-diagnostics-show-caret {flags}");
    let printed = gcc.preprocess(&flags, &lines.collect::<String>());
    let answers =
        printed.output.lines().filter_map(|line| line.strip_prefix('"')?.split_once("\" "));
    answers
        .filter(|(_, answer)| answer.parse().is_ok_and(|value: u32| value > 0))
        .map(|(name, _)| name.to_owned())
        .collect()
}
