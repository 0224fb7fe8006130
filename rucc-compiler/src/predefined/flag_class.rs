//! What is at stake beyond the macros if a flag is passed over, from the measurements in `flag_classes.txt`.

use rucc_target::{Arch, Family, Os, Target};

use super::flags::{CompilerFlags, GivenFlag};
use crate::sorted_table::SortedTable;

const CLASSES: SortedTable = SortedTable::new(include_str!("flag_classes.txt"));

/// The starts of flags that the probe cannot try, since they need a file, another flag or a name. They change
/// only the code, or what is written beside it.
const HARMLESS: &str = "-fasan-shadow-offset= -fauto-import -fauto-profile -fbuiltin- -fconserve-stack -fcoverage- \
    -fdenormal-fp-math= -fdeps- -fdiagnostics- -fdisable- -fdouble-square-bracket-attributes -fdump- -fenable-ipa- \
    -fenable-rtl- -fenable-tree- -ffixed- -ffp-model= -finline-limit- -fno-auto-import -fno-builtin- -fno-sanitize \
    -fopenmp= -fopt-info -fprofile- -fsanitize-recover -fsanitize-trap -fstack-limit -ftemplate-depth- \
    -fthinlto-index= -fvirtual-function-elimination -fwhole-program-vtables -fzero-call-used-regs= -mhotpatch=";

/// What a flag can change, from the least to the most. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FlagClass {
    /// No call, symbol or layout.
    Harmless,
    /// The calls that pass a floating-point number.
    Floats,
    /// Any call.
    Calls,
    /// The names of symbols.
    Symbols,
    /// It could not be measured, so it may change anything.
    Unknown,
    /// Layouts.
    Layouts,
}

impl FlagClass {
    /// The class of a `-f` or `-m` flag, whether or not rucc follows it.
    pub fn of(flag: &str, target: &Target) -> Self {
        class_of(flag, target)
    }

    /// What the table calls this target.
    #[doc(hidden)]
    pub fn platform(target: &Target) -> String {
        [target.arch.name(), if target.os == Os::Windows { "-windows" } else { "" }].concat()
    }
}

impl CompilerFlags {
    /// The `-f` and `-m` flags that change a call, a symbol or a layout in a way that rucc does not follow.
    pub fn unfollowed(&self, target: &Target) -> Vec<(String, FlagClass)> {
        let mut found: Vec<(String, FlagClass)> = Vec::new();
        for GivenFlag { spelling, is_followed } in &self.given {
            found.retain(|(earlier, _)| subject(earlier) != subject(spelling));
            match class_of(spelling, target) {
                FlagClass::Harmless => {}
                FlagClass::Unknown | FlagClass::Layouts if *is_followed => {}
                class => found.push((spelling.clone(), class)),
            }
        }
        found
    }

    /// The first of those whose class is at least `least`.
    pub fn first_unfollowed(&self, target: &Target, least: FlagClass) -> Option<String> {
        self.unfollowed(target).into_iter().find(|it| it.1 >= least).map(|it| it.0)
    }
}

/// What a flag is about. Of two about the same thing, the later counts.
fn subject(flag: &str) -> (&str, &str) {
    let (kind, name) = flag.split_at_checked(2).unwrap_or_default();
    match name.strip_prefix("no-").unwrap_or(name).split_once('=') {
        // Each of these adds to those before it.
        Some(("sanitize" | "abi" | "plugin", _)) => (flag, ""),
        Some((name, _)) => (kind, name),
        None => (kind, name.trim_start_matches("no-")),
    }
}

/// Whether `flag` says what holds without it, where that depends on more than the platform.
fn restates_default(flag: &str, target: &Target) -> bool {
    match flag {
        "-mabi=aapcs" => target.os == Os::BareMetal,
        "-mabi=aapcs-linux" => target.os == Os::Linux,
        "-mlong-double-128" => target.arch == Arch::PowerPc64 && target.long_double.size == 16,
        _ => flag == "-mregparm=0",
    }
}

fn class_of(flag: &str, target: &Target) -> FlagClass {
    if restates_default(flag, target)
        || flag != "-ffixed-point" && HARMLESS.split(' ').any(|it| flag.starts_with(it))
    {
        return FlagClass::Harmless;
    }
    // The probe does not see where clang puts a result.
    if target.arch == Arch::X86
        && matches!(flag, "-mgeneral-regs-only" | "-mno-80387" | "-mno-x87" | "-mno-fp-ret-in-387")
    {
        return FlagClass::Floats;
    }
    let compiler = if target.family() == Family::Clang { "clang:" } else { "gcc:" };
    let platform = FlagClass::platform(target);
    let row = |flag: &str| {
        let mut row = CLASSES.row([compiler, flag].concat().as_bytes())?;
        let usual = row.next()?;
        Some(
            match row.find_map(|it| it.strip_prefix(&*platform)?.strip_prefix(':')).unwrap_or(usual)
            {
                "+" => FlagClass::Harmless,
                "floats" => FlagClass::Floats,
                "calls" => FlagClass::Calls,
                "symbols" => FlagClass::Symbols,
                "layouts" => FlagClass::Layouts,
                _ => FlagClass::Unknown,
            },
        )
    };
    // The whole flag, then each item of a list, and then each start after which a value could follow.
    let of_items = || {
        let (name, items) = flag.split_once('=').filter(|it| it.1.contains(','))?;
        let mut gravest = None;
        for item in items.split(',') {
            gravest = gravest.max(Some(row(&format!("{name}={item}"))?));
        }
        gravest
    };
    let starts =
        flag.match_indices(['=', '-']).map(|(at, _)| at + 1).skip(1).take_while(|&end| end < 100);
    row(flag)
        .or_else(of_items)
        .or_else(|| { starts }.find_map(|end| row(&flag[..end])))
        .unwrap_or(FlagClass::Unknown)
}
