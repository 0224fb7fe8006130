//! What a compiler shows of layouts, symbols and calls, without what merely changes the code.

use rucc_target::Family;
use rucc_tests::compilers::Compiler;

const PROBE: &str = include_str!("probe.c");

/// The bits of `PARTS` in the probe, from the gravest, with the class of a flag that changes each.
pub(crate) const PARTS: [(u8, &str); 4] =
    [(1, "layouts"), (2, "symbols"), (4, "calls"), (8, "floats")];

/// The facts about those `parts` under `flags`, or else the compiler's complaint.
pub(crate) fn facts(compiler: &Compiler, flags: &[&str], parts: u8) -> Result<Vec<String>, String> {
    let is_clang = compiler.target.family() == Family::Clang;
    let shown = match is_clang {
        true => {
            "-fno-lto -fno-crash-diagnostics -mllvm -stop-after=finalize-isel -mllvm -simplify-mir"
        }
        false => "-ffat-lto-objects -fdump-rtl-expand=stderr",
    };
    let rest = format!("{shown} -DPARTS={parts} -w -S -o - -xc -");
    let printed =
        compiler.run(&flags.iter().copied().chain(rest.split(' ')).collect::<Vec<_>>(), PROBE);
    if !printed.succeeded {
        return Err(printed.errors);
    }
    let mut facts = if is_clang { callees(&printed.output) } else { calls(&printed.errors) };
    let mut symbols = Vec::new();
    for line in printed.output.lines().map(str::trim) {
        if let Some((_, number)) =
            line.split_once("probe_number").filter(|_| !line.starts_with("INLINEASM"))
        {
            // In IR it follows its type.
            facts.extend(number.rsplit("(i").take(1).flat_map(words).take(2).map(String::from));
        }
        symbols.extend(line.split([':', ' ']).next().filter(|it| it.ends_with("probe_symbol")));
    }
    // A sanitizer adds longer names.
    facts.extend(symbols.into_iter().min_by_key(|it| it.len()).map(String::from));
    facts.push(words(&printed.output).any(|it| it == "12345").to_string());
    Ok(facts)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}

/// From gcc's RTL: the registers of each call's result and arguments, and the bytes that the callee pops.
fn calls(rtl: &str) -> Vec<String> {
    let registers = |text: &str| {
        text.split("(reg")
            .skip(1)
            .filter_map(|it| it.split(' ').nth(1))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let describe = |insn: &str| {
        let (result, rest) = insn.split_once("(call ").unwrap_or_default();
        // Only the uses that are arguments have a mode.
        let uses = rest.split("(expr_list:").skip(1).filter_map(|it| it.lines().next());
        let arguments =
            uses.filter(|it| it.contains("(use (reg")).map(registers).collect::<Vec<_>>();
        let popped = rest
            .split_once(" sp)\n")
            .and_then(|it| it.1.split_once("(plus"))
            .and_then(|it| it.1.split_once("const_int "));
        let popped = popped
            .and_then(|it| words(it.1).next())
            .filter(|_| rest.contains("(set (reg/f:SI 7 sp)"));
        format!("{} {arguments:?} {}", registers(result), popped.unwrap_or("0"))
    };
    let insns =
        rtl.split("\n(").filter(|it| it.starts_with("call_insn") && it.contains("[0 probe_"));
    let mut facts: Vec<_> = insns.map(describe).collect();
    facts.sort();
    facts
}

/// From LLVM's IR and machine IR: each callee's signature, and the registers that it starts with.
fn callees(text: &str) -> Vec<String> {
    const OF_CODE: [&str; 6] =
        ["dso_local", "hidden", "protected", "noundef", "dllexport", "dead_on_return"];
    let mut facts = Vec::new();
    for line in
        text.lines().filter(|it| it.trim_start().starts_with("define") && it.contains("probe_"))
    {
        let signature = line.split([',', ' ']).take_while(|it| !it.starts_with('#'));
        let kept = signature.filter(|it| !OF_CODE.contains(it) && !it.starts_with('%'));
        facts.push(kept.collect::<Vec<_>>().join(" "));
    }
    for function in text.split("\nname:").filter(|it| it.trim_start().starts_with("probe_")) {
        let registers =
            function.lines().filter_map(|it| words(it.split_once("{ reg: '$")?.1).next());
        // POWER's table of contents and the return address come with some ways to address and to trace.
        let mut registers: Vec<_> =
            registers.filter(|it| !["x2", "lr", "x1", "r14d", "r12d"].contains(it)).collect();
        registers.sort();
        facts.push(registers.join(" "));
    }
    facts
}
