//! Picks the processor's facts out of what a compiler printed.

use crate::subjects::Subject;

/// Macros that come from the record of the target, or from the system. A `*` ends a prefix.
const ELSEWHERE: &str = "__ELF__ __gnu_linux__ __linux __linux__ linux __unix __unix__ unix \
    __USES_INITFINI__ __DECIMAL_* __has_include* __STDC*";
/// The same for gcc, whose other general macros come before the processor's.
const ELSEWHERE_IN_GCC: &str =
    "__FLT_EVAL_METHOD__ __PPC__ __PPC64__ __powerpc__ __powerpc64__ _CALL_LINUX";
const ELSEWHERE_IN_CLANG: &str = "__INT* __UINT* __FLT* __DBL* __LDBL* __SIZEOF_* __SIZE_* __PTRDIFF_* \
    __WCHAR_* __WINT_* __CHAR* __CLANG_* __clang* __GCC_ATOMIC_* __LONG_MAX__ __LONG_WIDTH__ __LLONG_WIDTH__ \
    __LONG_LONG_MAX__ __POINTER_WIDTH__ __SHRT_* __SCHAR_* __SIG_ATOMIC_* __BYTE_ORDER__ __BIGGEST_* __BITINT_* \
    __BOOL_WIDTH__ __LP64__ _LP64 __ILP32__ _ILP32 __LITTLE_ENDIAN__ __BIG_ENDIAN__ __ORDER_* __ATOMIC_* \
    __FPCLASS_* __MEMORY_* __OPENCL_* __OBJC_* __GNUC* __GXX_* __VERSION__ __llvm__ __CONSTANT_CFSTRINGS__ \
    __FINITE_MATH_ONLY__ __FAST_MATH__ __NO_MATH_ERRNO__ __NO_INLINE__ __PRAGMA_* __USER_LABEL_PREFIX__ \
    __PIC__ __pic__ __PIE__ __pie__ __GCC_HAVE_DWARF2_CFI_ASM __STRICT_ANSI__ __ASSEMBLER__";

fn is_listed(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|entry| match entry.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == entry,
    })
}

/// The facts in the output of `-dD -v`, with gcc's macros in gcc's order.
pub(crate) fn read(subject: &Subject, output: &str, log: &str) -> Vec<String> {
    let mut macros: Vec<(&str, &str)> = Vec::new();
    for line in output.lines() {
        if let Some(definition) = line.strip_prefix("#define ") {
            let (name, body) = definition.split_once(' ').unwrap_or((definition, ""));
            macros.retain(|earlier| earlier.0 != name);
            macros.push((name, body.trim()));
        } else if let Some(name) = line.strip_prefix("#undef ") {
            macros.retain(|earlier| earlier.0 != name);
        }
    }
    let is_clang = subject.is_clang();
    let last_general = macros.iter().position(|it| it.0 == "__SIZEOF_PTRDIFF_T__");
    let own = &macros[last_general.filter(|_| !is_clang).map_or(0, |index| index + 1)..];
    let elsewhere = if is_clang { ELSEWHERE_IN_CLANG } else { ELSEWHERE_IN_GCC };
    let own = own.iter().filter(|it| !is_listed(ELSEWHERE, it.0) && !is_listed(elsewhere, it.0));
    let mut facts: Vec<_> = own.map(|&(name, body)| spell(subject, name, body)).collect();
    facts.extend(traits(&macros, is_clang));
    let multilib = log.split(" -imultilib ").nth(1).and_then(|rest| rest.split(' ').next());
    // Each build of gcc for RISC-V has its own set of them.
    let multilib = multilib.filter(|_| subject.name == "gcc/arm");
    facts.extend(multilib.map(|folder| format!(":multilib={folder}")));
    facts
}

fn spell(subject: &Subject, name: &str, body: &str) -> String {
    match (name, body) {
        // gcc ignores -fshort-wchar there.
        ("__ARM_SIZEOF_WCHAR_T", _) if subject.name != "gcc/aarch64" => format!("{name}=?"),
        ("__ARM_SIZEOF_MINIMAL_ENUM", _) => format!("{name}=?"),
        (_, "1") => name.to_owned(),
        _ => format!("{name}={}", body.replace(' ', "~")),
    }
}

/// What the general macros tell of the processor.
fn traits(macros: &[(&str, &str)], is_clang: bool) -> Vec<String> {
    let body = |name: &str| macros.iter().find(|it| it.0 == name).map(|it| it.1);
    let mut traits = vec![(":half".to_owned(), body("__FLT16_MAX__").is_some())];
    if is_clang {
        for (name, bytes) in [("CHAR", 1), ("INT", 4), ("LLONG", 8)] {
            let is_free = body(&format!("__CLANG_ATOMIC_{name}_LOCK_FREE")) == Some("2");
            traits.push((format!(":free{bytes}"), is_free));
        }
    } else {
        for bytes in [1, 2, 4, 8, 16] {
            let swaps = body(&format!("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_{bytes}")).is_some();
            traits.push((format!(":swap{bytes}"), swaps));
        }
        for (suffix, bits) in [("F16", 16), ("F", 32), ("", 64), ("F128", 128)] {
            traits.push((format!(":fma{bits}"), body(&format!("__FP_FAST_FMA{suffix}")).is_some()));
        }
        traits.push((":ieee".to_owned(), body("__GCC_IEC_559") == Some("2")));
        traits.push((":eval16".to_owned(), body("__FLT_EVAL_METHOD_TS_18661_3__") == Some("16")));
        for (name, kind) in [(":near", "CON"), (":far", "DE")] {
            let size = body(&format!("__GCC_{kind}STRUCTIVE_SIZE"));
            traits.extend(size.map(|size| (format!("{name}={size}"), true)));
        }
    }
    traits.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
}
