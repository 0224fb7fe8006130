//! What clang does with each `-f` and `-m` flag.

use rucc_target::{Libc, Target, Version};

use super::math::Math;
use crate::predefined::flags::CompilerFlags;
use crate::predefined::gcc_flags::FlagEffect;
use crate::sorted_table::SortedTable;

const FLAGS: SortedTable = SortedTable::new(include_str!("flags.txt"));

/// The flags that mean in clang what they do in gcc, without `-f` or `-fno-`. One that ends in `=`
/// or `-` takes a value.
const AS_IN_GCC: &str = "pic PIC pie PIE freestanding hosted builtin builtin- inline gnu89-inline openmp \
    openmp-simd openacc exceptions unwind-tables asynchronous-unwind-tables dwarf2-cfi-asm stack-protector \
    stack-protector-all stack-protector-strong cf-protection cf-protection= sanitize= rtti char8_t \
    threadsafe-statics sized-deallocation aligned-new wrapv strict-overflow asm blocks declspec";

/// Flags that change a layout or a constant, though no macro shows it.
const CHANGE_VALUES: &str = "-malign-double -fclang-abi-compat= -ffp-eval-method= -fexec-charset= -mabi= \
    -fnew-alignment= -mfpmath=387 -march= -mcpu= -mmcu= -mfpu= -mfloat-abi= -mcmodel= -mbranch-protection= \
    -mtargetos= -fopenmp= -fopenmp-version= -msve-vector-bits= -mrvv-vector-bits= -mdouble= -mthread-model";

/// Values of those that change nothing, on the targets that take them.
const HARMLESS: &str = "-fexec-charset=UTF-8 -fexec-charset=utf-8 -mabi=aapcs -mabi=aapcs-linux -fclang-abi-compat=latest";

pub(in crate::predefined) fn apply(
    flags: &mut CompilerFlags,
    flag: &str,
    target: &mut Target,
) -> FlagEffect {
    let is_in = |list: &str, flag: &str| {
        list.split_ascii_whitespace()
            .any(|it| it == flag || it.ends_with(['=', '-']) && flag.starts_with(it))
    };
    if let Some(name) = flag.strip_prefix("-f") {
        let (name, on) = name.strip_prefix("no-").map_or((name, true), |name| (name, false));
        if is_in(AS_IN_GCC, name) && flags.apply_named(name, on) {
            return FlagEffect::Accepted;
        }
        if let Some(effect) = apply_own(flags, name, on, target) {
            return effect;
        }
    }
    if Math::USUAL.under(flag, Math::USUAL).is_some() {
        flags.clang.math.push(flag.to_owned());
        return FlagEffect::Accepted;
    }
    let start = flag.split_inclusive('=').next().unwrap_or(flag);
    let is_of_processor = target.processor().is_some_and(|processor| processor.knows(flag));
    match FLAGS.row(start.as_bytes()).and_then(|mut row| row.next()) {
        _ if is_in(HARMLESS, flag) => FlagEffect::Accepted,
        _ if is_in(CHANGE_VALUES, flag) || is_of_processor => FlagEffect::NotModelled,
        // LoongArch alone names its tuning in a macro.
        _ if start == "-mtune="
            && target.processor().is_some_and(|it| it.has("__loongarch_tune")) =>
        {
            FlagEffect::NotModelled
        }
        Some("+") => FlagEffect::Accepted,
        Some(_) => FlagEffect::NotModelled,
        None if flag.starts_with("-ffixed-") => FlagEffect::Accepted,
        None => FlagEffect::Unknown,
    }
}

fn apply_own(
    flags: &mut CompilerFlags,
    name: &str,
    on: bool,
    target: &mut Target,
) -> Option<FlagEffect> {
    let choices = &mut flags.clang;
    match name.split_once('=').unwrap_or((name, "")) {
        ("ms-compatibility", "") => {
            choices.ms_compatibility = Some(on);
            target.ms_extensions |= on;
        }
        ("ms-compatibility-version", version) => match Version::parse(version) {
            Some(version) => choices.ms_version = Some(version),
            None => return Some(FlagEffect::InvalidValue),
        },
        ("msc-version", digits) => match microsoft_version(digits) {
            Some(version) => choices.ms_version = Some(version),
            None => return Some(FlagEffect::InvalidValue),
        },
        ("ms-define-stdc", "") => choices.ms_defines_stdc = on,
        ("ms-volatile", "") => choices.ms_volatile = on,
        ("ms-runtime-lib", kind @ ("static" | "static_dbg" | "dll" | "dll_dbg")) => {
            choices.ms_library = Some((kind.starts_with("dll"), kind.ends_with("dbg")))
        }
        ("define-target-os-macros", "") => choices.target_os_macros = Some(on),
        ("sjlj-exceptions", "") if target.libc == Libc::MinGw => choices.sjlj_exceptions = true,
        ("cxx-exceptions", "") => choices.no_cxx_exceptions = !on,
        ("inline-functions", "") => flags.no_inline = !on,
        ("aligned-allocation", "") => flags.cxx.aligned_new = Some(on.into()),
        ("openmp", "libomp") => flags.openmp = true,
        _ => return None,
    }
    Some(FlagEffect::Accepted)
}

/// Reads `19`, `1933` or `193331629`.
fn microsoft_version(digits: &str) -> Option<Version> {
    let (major, rest) = digits.split_at_checked(2)?;
    let (minor, patch) = rest.split_at_checked(2).unwrap_or(("0", ""));
    Version::parse(&format!("{major}.{minor}.0{patch}"))
}
