//! Measures which `-f` and `-m` flags gcc has for C and C++, and which of them change macros.

use std::collections::{BTreeMap, BTreeSet};

use rucc_target::Os;
use rucc_tests::compilers::Compiler;

pub(crate) const LEGEND: &str = "\
FLAG EFFECTS VALUES, sorted. An -m flag follows the name of its architecture.
EFFECTS has a mark for the flag and one for its no- form: + is accepted, ! changes macros, . is refused.
A flag that ends in = or - takes one of VALUES, or anything if none is listed. A value with ! changes macros.
If the flag has ! as well, it takes other values too, and they change macros.";

/// Values worth telling apart for flags that take free text, or more than gcc lists.
const MORE_VALUES: &[&str] = &[
    "-march=rv64gc",
    "-march=rv64imafdc",
    "-march=rv64imafdc_zicsr_zifencei",
    "-march=armv7-a+fp",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    #[default]
    Refused,
    Accepted,
    ChangesMacros,
}

#[derive(Default)]
struct Row {
    /// The effects of the flag and of its `no-` form.
    effects: [Effect; 2],
    values: BTreeMap<String, Effect>,
}

pub(crate) fn measure(versions: &[Compiler], targets: &[Compiler]) -> Vec<String> {
    let mut rows = BTreeMap::<String, Row>::new();
    let newest = &versions[versions.len() - 1];
    // A flag that only an older gcc has is still worth accepting.
    let mut seen = BTreeSet::new();
    for gcc in versions.iter().rev() {
        for (start, prefix) in [("-f", ""), ("-m", "x86")] {
            let mut flags = crate::completions(gcc, start);
            flags.retain(|flag| seen.insert(flag.clone()));
            let settings: &[&str] = if gcc.major == newest.major && start == "-f" {
                &["-xc", "-xc++ -O2"]
            } else {
                &["-xc++"]
            };
            survey(gcc, prefix, &flags, settings, &mut rows);
        }
    }
    for gcc in targets {
        let mut flags = crate::completions(gcc, "-m");
        if gcc.target.os == Os::Windows {
            flags.retain(|flag| !seen.contains(flag));
            survey(gcc, "windows", &flags, &["-xc"], &mut rows);
        } else if !gcc.target.arch.is_x86() {
            flags.extend(
                MORE_VALUES
                    .iter()
                    .filter(|flag| gcc.macros(flag).is_some())
                    .map(|flag| flag.to_string()),
            );
            survey(gcc, gcc.target.arch.family(), &flags, &["-xc"], &mut rows);
        }
    }
    let mark = |effect| match effect {
        Effect::Refused => '.',
        Effect::Accepted => '+',
        Effect::ChangesMacros => '!',
    };
    let known = rows.into_iter().filter(|(_, row)| row.effects != [Effect::Refused; 2]);
    let mut lines: Vec<String> = known
        .map(|(key, row)| {
            let values = row.values.iter().map(|(value, &effect)| {
                format!(" {value}{}", if effect == Effect::ChangesMacros { "!" } else { "" })
            });
            format!(
                "{key} {}{}{}",
                mark(row.effects[0]),
                mark(row.effects[1]),
                values.collect::<String>()
            )
        })
        .collect();
    lines.sort();
    lines
}

fn survey(
    gcc: &Compiler,
    prefix: &str,
    flags: &[String],
    settings: &[&str],
    rows: &mut BTreeMap<String, Row>,
) {
    let macros = |flags: &str| gcc.preprocess(&format!("-dM {flags}"), "");
    let as_set = |text: &str| text.lines().map(str::to_owned).collect::<BTreeSet<_>>();
    let plain: Vec<_> = settings.iter().map(|setting| as_set(&macros(setting).output)).collect();
    for flag in flags {
        let is_open = flag.ends_with(['=', '-']);
        // Some flags fail without others. Those about the machine are presumed to matter.
        let names_machine = match is_open {
            true => ["-march=", "-mcpu="].contains(&flag.as_str()),
            false => flag.starts_with("-m") && !flag.starts_with("-mstack-protector"),
        };
        let presumed = if names_machine { Effect::ChangesMacros } else { Effect::Accepted };
        let effects = settings.iter().zip(&plain).map(|(setting, plain)| {
            let printed = macros(&format!("{setting} {flag}{}", if is_open { "2" } else { "" }));
            let is_foreign = |line: &str| {
                line.split_once(" is valid for ").is_some_and(|(_, languages)| {
                    !languages
                        .split(['/', ' '])
                        .take_while(|word| *word != "but")
                        .any(|word| matches!(word, "C" | "C++" | "LTO"))
                })
            };
            if printed.errors.contains("unrecognized command-line option") && !is_open
                || printed.errors.lines().any(is_foreign)
            {
                Effect::Refused
            } else if !printed.succeeded || !printed.output.starts_with("#define") {
                presumed
            } else if as_set(&printed.output) == *plain {
                Effect::Accepted
            } else {
                Effect::ChangesMacros
            }
        });
        let effect = effects.max().unwrap_or_default();
        let (kind, name) = flag.split_at(2);
        let (is_negative, name) =
            name.strip_prefix("no-").map_or((false, name), |name| (true, name));
        let (name, value) = name.find('=').map_or((name, ""), |equals| name.split_at(equals + 1));
        let row = rows.entry(format!("{prefix}{kind}{name}")).or_default();
        let slot = &mut row.effects[usize::from(is_negative)];
        if value.is_empty() {
            *slot = effect.max(*slot);
        } else if effect != Effect::Refused {
            *slot = Effect::Accepted.max(*slot);
            let slot = row.values.entry(value.to_owned()).or_default();
            *slot = effect.max(*slot);
        }
    }
}
