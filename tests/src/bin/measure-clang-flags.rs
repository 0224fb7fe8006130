//! Records which `-f` and `-m` flags clang has, and which of them change its macros, in
//! `rucc-compiler/src/predefined/clang/flags.txt`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-clang-flags
//! ```
//!
//! Most flags change nothing, so they are tried many at a time, and a group that does is halved.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, Stdio};

const LEGEND: &str = "\
# FLAG EFFECT, sorted. + changes no macro on any target that takes it, and ! does or may.
# A flag that ends in = takes a value. Written by the measure-clang-flags program of rucc-tests.
";

/// `-f` flags are tried on the first four.
const SETTINGS: [&str; 13] = [
    "--target=x86_64-linux-gnu",
    "--target=aarch64-linux-gnu -xc++ -std=c++20 -O2",
    "--target=x86_64-pc-windows-msvc -xc++",
    "--target=arm64-apple-macos14",
    "--target=i686-linux-gnu",
    "--target=thumbv7em-none-eabihf",
    "--target=riscv64-linux-gnu",
    "--target=powerpc64le-linux-gnu",
    "--target=s390x-linux-gnu",
    "--target=loongarch64-linux-gnu",
    "--target=sparc64-linux-gnu",
    "--target=wasm32",
    "--target=avr",
];

/// Flags that real builds pass, and that clang's completion leaves out.
const UNLISTED: &str = "-fno-common -fno-strict-aliasing -fstrict-aliasing -fno-omit-frame-pointer -fomit-frame-pointer \
    -fno-plt -fplt -fno-ident -fno-semantic-interposition -mno-omit-leaf-frame-pointer -mthumb-interwork -mno-thumb-interwork \
    -fdiagnostics-show-option -fno-strict-return -fno-stack-check -fstack-check -fconserve-stack -fno-pie -fno-optimize-sibling-calls \
    -fmessage-length= -ftemplate-depth= -mtune= -mfpmath= -mregparm= -mno-fp-ret-in-387 -mno-3dnow -mno-3dnowa -mretpoline \
    -mretpoline-external-thunk -fno-delete-null-pointer-checks -fsingle-precision-constant -fexcess-precision= -flto= -fvisibility= \
    -fno-working-directory -fno-sanitize-recover -fsanitize-recover -fsanitize-recover= -fno-sanitize-recover= -fcommon -ffast-math";

/// Values to try where clang suggests none.
const VALUES: [&str; 6] = ["1", "8", "all", "none", "/dev/null", "a=b"];

fn clang(words: &[&str]) -> (bool, String, String) {
    let mut command = Command::new("clang-22");
    let output = command.args(words).stdin(Stdio::null()).output().expect("clang-22 runs");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.success(), text(&output.stdout), text(&output.stderr))
}

fn completions(start: &str) -> Vec<String> {
    let listed = clang(&[&format!("--autocomplete={start}")]).1;
    listed
        .lines()
        .filter_map(|line| line.split('\t').next())
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Notes for each of the flags that `setting` takes whether it changes the macros.
fn try_group(
    setting: &str,
    usual: &str,
    mut flags: Vec<&str>,
    changes: &mut BTreeMap<String, bool>,
) {
    let (succeeded, macros) = loop {
        let words = setting.split(' ').chain(flags.iter().copied());
        let (succeeded, macros, log) =
            clang(&words.chain(["-w", "-dM", "-E", "-"]).collect::<Vec<_>>());
        let count = flags.len();
        let is_foreign = |flag: &&str| {
            let names = |line: &str| {
                line.contains(&format!("'{flag}'")) || line.contains(&format!("'{}'", name(flag)))
            };
            log.lines().any(|line| line.contains("error: un") && names(line))
        };
        flags.retain(|flag| !is_foreign(flag));
        if flags.len() == count {
            break (succeeded, macros);
        }
    };
    if flags.len() > 1 && (!succeeded || macros != usual) {
        let rest = flags.split_off(flags.len() / 2);
        try_group(setting, usual, flags, changes);
        try_group(setting, usual, rest, changes);
    } else if succeeded {
        flags
            .into_iter()
            .for_each(|flag| *changes.entry(name(flag).to_owned()).or_default() |= macros != usual);
    }
}

fn name(flag: &str) -> &str {
    flag.split_inclusive('=').next().unwrap_or(flag)
}

fn main() -> std::io::Result<()> {
    let scratch = tempfile::tempdir()?;
    std::env::set_current_dir(&scratch)?;
    let mut names = [completions("-f"), completions("-m")].concat();
    names.extend(UNLISTED.split_whitespace().map(str::to_owned));
    names.retain(|name| name.starts_with("-f") || name.starts_with("-m"));
    // No two flags in one list are about the same thing, so none can undo another.
    let mut lists: BTreeMap<(usize, bool), Vec<String>> = BTreeMap::new();
    for name in &names {
        let mut values = if name.ends_with('=') { completions(name) } else { vec![String::new()] };
        if values.is_empty() {
            values = VALUES.map(str::to_owned).to_vec();
        }
        for (index, value) in values.iter().take(VALUES.len()).enumerate() {
            lists
                .entry((index, name[2..].starts_with("no-")))
                .or_default()
                .push(format!("{name}{value}"));
        }
    }
    let mut changes = BTreeMap::new();
    for (index, setting) in SETTINGS.into_iter().enumerate() {
        let usual = clang(&setting.split(' ').chain(["-dM", "-E", "-"]).collect::<Vec<_>>()).1;
        for list in lists.values() {
            let is_open = |flag: &&str| {
                changes.get(name(flag)) != Some(&true) && (index < 4 || flag.starts_with("-m"))
            };
            let open: Vec<_> = list.iter().map(String::as_str).filter(is_open).collect();
            open.chunks(16)
                .for_each(|group| try_group(setting, &usual, group.to_vec(), &mut changes));
        }
    }
    for name in names {
        // One that nothing took may need another flag, such as -fsanitize=, which decides alone.
        let needs_another = ["-fsanitize", "-fno-sanitize", "-fprofile", "-fcoverage"]
            .iter()
            .any(|it| name.starts_with(it));
        let is_tuning = name == "-mtune=";
        changes
            .entry(name)
            .and_modify(|changes| *changes &= !is_tuning)
            .or_insert(!needs_another && !is_tuning);
    }
    let rows = changes
        .iter()
        .map(|(name, &changes)| format!("{name} {}\n", if changes { '!' } else { '+' }));
    let path = "../rucc-compiler/src/predefined/clang/flags.txt";
    std::fs::write(
        Path::new(env!("CARGO_MANIFEST_DIR")).join(path),
        LEGEND.to_owned() + &rows.collect::<String>(),
    )
}
