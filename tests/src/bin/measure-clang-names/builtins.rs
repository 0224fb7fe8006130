//! Measures which built-in functions clang has, and their types.

use std::collections::BTreeMap;

use rucc_target::X86Feature;

use crate::probe::{Answers, NEWEST, Names, Probe, platforms};
use crate::signature::{Signature, generalize, signatures};

pub(crate) const LEGEND: &str = "\
A line that starts with an equals sign is a signature, as in gcc's signatures.txt, or is empty for keywords.
Those after it are KIND EDITIONS:MARKS:FEATURES PLATFORMS NAME... The KIND + has names without their __builtin_.
EDITIONS has the first C and the first C++ with them, where - is none. PLATFORMS is as in attributes.txt.
The MARKS are g for GNU dialects alone, m for -fms-extensions, l for a function of the library, e for constexpr,
and o where __has_builtin says no for want of an instruction set. On x86, FEATURES lists those that would do.";

const QUESTION: &str = "__has_builtin(NAME)";

/// Tens of thousands of intrinsics for scalable vectors and for MVE, whose headers only give them other names.
const LEFT_OUT: [&str; 5] = ["sve_", "sme_", "rvv_", "arm_mve_", "arm_cde_"];

/// What one platform has.
struct Census {
    signatures: BTreeMap<String, Signature>,
    /// The column of conditions of each name.
    conditions: BTreeMap<String, String>,
}

pub(crate) fn measure(probes: &[Probe], candidates: &Names) -> Vec<String> {
    let reserved = candidates.iter().filter(|it| it.starts_with("__") && is_wanted(it));
    let mut keywords = Names::new();
    for flags in NEWEST {
        keywords.extend(probes[0].ask(flags, QUESTION, reserved.clone()).into_keys());
    }
    let censuses: Vec<_> = probes.iter().map(|probe| Census::take(probe, &keywords)).collect();
    let names: Names = censuses.iter().flat_map(|it| it.conditions.keys().cloned()).collect();
    let mut table = BTreeMap::<String, BTreeMap<String, Vec<&str>>>::new();
    for name in &names {
        let signature = |group: &[usize]| {
            let typed = group.iter().map(|&it| &censuses[it].signatures);
            match typed.clone().filter(|it| it.contains_key(name)).count() {
                0 => Some(String::new()),
                count if count == group.len() => generalize(name, &typed.collect::<Vec<_>>()),
                _ => None,
            }
        };
        let conditions = |index: usize| censuses[index].conditions.get(name);
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for index in (0..probes.len()).filter(|&index| conditions(index).is_some()) {
            let fits = |group: &&mut Vec<usize>| {
                conditions(group[0]) == conditions(index)
                    && signature(&[&group[..], &[index]].concat()).is_some()
            };
            match groups.iter_mut().find(fits) {
                Some(group) => group.push(index),
                None => groups.push(vec![index]),
            }
        }
        let (kind, stem) = name.strip_prefix("__builtin_").map_or(('.', &**name), |it| ('+', it));
        for group in groups {
            let conditions = &censuses[group[0]].conditions[name];
            let scope = format!("{kind} {conditions} {}", platforms(probes, &group));
            let scopes = table.entry(signature(&group).expect("the group agrees")).or_default();
            scopes.entry(scope).or_default().push(stem);
        }
    }
    let mut lines = Vec::new();
    for (signature, scopes) in table {
        lines.push(format!("={signature}"));
        for (scope, names) in scopes {
            lines.extend(names.chunks(8).map(|names| format!("{scope} {}", names.join(" "))));
        }
    }
    lines
}

fn is_wanted(name: &str) -> bool {
    let stem = name.strip_prefix("__builtin_").unwrap_or_default();
    !LEFT_OUT.iter().any(|start| stem.starts_with(start))
}

impl Census {
    fn take(probe: &Probe, keywords: &Names) -> Self {
        // A precompiled header lists every identifier that names a built-in function.
        let mut names = keywords.clone();
        for flags in NEWEST {
            let flags = flags.replacen(' ', "-header ", 1) + " -o - -";
            let header = probe.clang.run(&flags.split(' ').collect::<Vec<_>>(), "").output;
            let words = header.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            let is_name = |it: &&str| it.len() > 2 && !it.starts_with(|c: char| c.is_ascii_digit());
            names.extend(words.filter(is_name).filter(|it| is_wanted(it)).map(str::to_owned));
        }
        let ask = |flags: [String; 2], question: &str, names: &Names| -> Answers {
            flags.iter().flat_map(|flags| probe.ask(flags, question, names)).collect()
        };
        let with = |more: &str| NEWEST.map(|flags| format!("{flags} {more}"));
        let known = ask(with(""), QUESTION, &names);
        names.retain(|name| {
            known.contains_key(name) || name.starts_with('_') && !name.ends_with("__")
        });
        let signatures = signatures(probe, &names);
        names.retain(|name| known.contains_key(name) || signatures.contains_key(name));

        let editions = probe.editions(QUESTION, &names);
        let constant = ask(with(""), "__has_constexpr_builtin(NAME)", &names);
        let needs = [
            ('g', ask(NEWEST.map(|flags| flags.replace("gnu", "c")), QUESTION, &names)),
            ('m', ask(with("-fno-ms-extensions -fno-ms-compatibility"), QUESTION, &names)),
            ('l', ask(with("-fno-builtin"), QUESTION, &names)),
        ];
        let features = if probe.arch.starts_with("x86") {
            x86_features(probe, &names)
        } else {
            BTreeMap::new()
        };
        let column = |name: &String| {
            let mut marks = String::from(if constant.contains_key(name) { "e" } else { "" });
            let features = features.get(name).map_or("", String::as_str);
            if !known.contains_key(name) || !features.is_empty() {
                return (name.clone(), format!("89/98:{marks}o:{features}"));
            }
            marks.extend(needs.iter().filter(|(_, left)| !left.contains_key(name)).map(|it| it.0));
            (name.clone(), format!("{}:{marks}:", editions[name]))
        };
        Self { conditions: names.iter().map(column).collect(), signatures }
    }
}

/// For each name that needs an instruction set, the least that will do, as in `a|b+c`.
fn x86_features(probe: &Probe, names: &Names) -> BTreeMap<String, String> {
    let names: Names = names
        .iter()
        .filter(|it| it.starts_with("__builtin_ia32_") || it.starts_with("_mm_"))
        .cloned()
        .collect();
    // The macros tell which extensions imply others, where the functions alone do not.
    let enabled = |features: &str| -> Names {
        let flags: String = features.split_terminator('+').map(|it| format!(" -m{it}")).collect();
        let flags = format!("-xc -mno-sse2 -mno-sse -mno-mmx -mno-fxsr{flags}");
        let macros = probe.clang.macros(&flags).unwrap_or_default();
        let macros = macros.into_iter().filter(|it| it.ends_with("__ 1"));
        probe.ask(&flags, QUESTION, &names).into_keys().chain(macros).collect()
    };
    let always = enabled("");
    let singles = X86Feature::ALL.iter().map(|feature| feature.name().to_owned());
    let pairs = singles
        .clone()
        .filter(|it| it.starts_with("avx512") || ["gfni", "vaes", "vpclmulqdq"].contains(&&**it));
    let pairs =
        pairs.flat_map(|it| ["avx", "avx512f", "avx512vl"].map(|more| format!("{it}+{more}")));
    let mut choices: Vec<(String, Names)> = Vec::new();
    for features in singles.chain(pairs) {
        let names = enabled(&features);
        if choices.iter().all(|(_, earlier)| *earlier != names) {
            choices.push((features, names));
        }
    }
    // For each choice, those that it implies.
    let implied = |(_, names): &(String, Names)| -> Vec<&Names> {
        choices
            .iter()
            .map(|it| &it.1)
            .filter(|it| it.len() < names.len() && it.is_subset(names))
            .collect()
    };
    let implied: Vec<_> = choices.iter().map(implied).collect();
    let least = |name: &String| {
        let least = choices.iter().zip(&implied).filter(|((_, names), implied)| {
            names.contains(name) && !implied.iter().any(|it| it.contains(name))
        });
        (name.clone(), least.map(|(choice, _)| &*choice.0).collect::<Vec<_>>().join("|"))
    };
    names.difference(&always).map(least).collect()
}
