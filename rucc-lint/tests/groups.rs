//! The table of options, beside what gcc says of its own.

use std::process::Command;

use rucc_lex::{Warning, WarningPolicy};

/// The dialect has a say in these, so gcc's report does not show what it does.
const BY_DIALECT: [Warning; 9] = [
    Warning::Implicit,
    Warning::ImplicitFunctionDeclaration,
    Warning::ImplicitInt,
    Warning::LongLong,
    Warning::Main,
    Warning::Multichar,
    Warning::ReturnType,
    Warning::ShiftNegativeValue,
    Warning::Trigraphs,
];

const FLAGS: [&str; 14] = [
    "-Wall",
    "-Wextra",
    "-Wall -Wextra",
    "-Wextra -Wunused",
    "-Wall -Wextra -Wno-unused",
    "-Wno-unused -Wall",
    "-Wformat=2",
    "-Wall -Wno-format",
    "-Wformat=2 -Wformat",
    "-Wconversion",
    "-Wno-sign-conversion -Wconversion",
    "-Werror=shadow",
    "-Wall -Wno-parentheses -Wno-all",
    "-Wunused-const-variable -Wimplicit-fallthrough=2 -Wextra",
];

#[test]
#[ignore = "runs gcc"]
fn flags_turn_on_what_they_do_in_gcc() {
    let (mut wrong, mut compared) = (Vec::new(), 0);
    for flags in FLAGS {
        let mut policy = WarningPolicy::default();
        flags.split(' ').for_each(|flag| assert!(policy.apply(flag), "{flag}"));
        let mut gcc = Command::new("gcc");
        let output = gcc
            .args(flags.split(' '))
            .args(["-Q", "--help=warnings", "-xc", "-fsyntax-only", "/dev/null"])
            .output()
            .unwrap();
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let [option, state] = line.split_whitespace().collect::<Vec<_>>()[..] else { continue };
            let name = option.trim_start_matches("-W").split('<').next().unwrap();
            let Some(warning) = Warning::all().find(|it| {
                it.name() == name || it.name() == "strict-aliasing" && name == "strict-aliasing="
            }) else {
                continue;
            };
            let is_same = match state {
                "[enabled]" | "[disabled]" => policy.enables(warning) == (state == "[enabled]"),
                _ if let Ok(level) = state.parse::<u8>() => {
                    policy.level(warning).max(policy.enables(warning).into()) == level
                }
                _ => continue,
            };
            compared += 1;
            wrong.extend(
                (!is_same && !BY_DIALECT.contains(&warning))
                    .then(|| format!("{flags}: {name} is {state}")),
            );
        }
    }
    assert!(compared > 1500, "only {compared} states were read");
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
