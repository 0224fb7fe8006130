//! `-march=native` and `-mtune=native` on x86, as the flags that each compiler's driver makes of them.

use rucc_lex::GccVersion;
use rucc_target::Family;

use crate::processor::Processor;

/// The registers that an extension needs the system to save, as bits of `XCR0`.
const PLAIN: u64 = 0;
const XSAVE: u64 = 1;
const AVX: u64 = 0b110;
const AVX512: u64 = 0b1110_0110;
const AMX: u64 = 0b11 << 17;
const APX: u64 = 1 << 19;

/// A word of `CPUID`: its leaf, its subleaf, and `EAX` to `EDX` as 0 to 3.
type Register = (u32, u32, usize);

/// Extensions as `flag=bit`, then `@N` if gcc has it since N, or `@clang` or `@gcc` if only one does.
const EXTENSIONS: &[(Register, u64, &str)] = &[
    ((1, 0, 3), PLAIN, "mmx=23 fxsr=24 sse=25 sse2=26"),
    (
        (1, 0, 2),
        PLAIN,
        "sse3=0 pclmul=1 ssse3=9 cx16=13 sse4.1=19 sse4.2=20 movbe=22 popcnt=23 aes=25 rdrnd=30",
    ),
    ((1, 0, 2), XSAVE, "xsave=26"),
    ((1, 0, 2), AVX, "avx=28 fma=12 f16c=29"),
    (
        (7, 0, 1),
        PLAIN,
        "fsgsbase=0 sgx=2 bmi=3 bmi2=8 invpcid=10@clang rtm=11 rdseed=18 adx=19 clflushopt=23 clwb=24 sha=29",
    ),
    ((7, 0, 1), AVX, "avx2=5"),
    ((7, 0, 1), AVX512, "avx512f=16 avx512dq=17 avx512ifma=21 avx512cd=28 avx512bw=30 avx512vl=31"),
    (
        (7, 0, 2),
        PLAIN,
        "pku=4 waitpkg=5 shstk=7 gfni=8 rdpid=22 cldemote=25 movdiri=27 movdir64b=28 enqcmd=29",
    ),
    ((7, 0, 2), AVX, "vaes=9 vpclmulqdq=10"),
    (
        (7, 0, 2),
        AVX512,
        "avx512vbmi=1 avx512vbmi2=6 avx512vnni=11 avx512bitalg=12 avx512vpopcntdq=14",
    ),
    ((7, 0, 3), PLAIN, "uintr=5 serialize=14 tsxldtrk=16 pconfig=18"),
    ((7, 0, 3), AVX512, "avx512vp2intersect=8 avx512fp16=23"),
    ((7, 0, 3), AMX, "amx-tile=24 amx-bf16=22 amx-int8=25"),
    ((7, 1, 0), PLAIN, "raoint=3@13 cmpccxadd=7@13 hreset=22 movrs=31@15"),
    ((7, 1, 0), AVX, "sha512=0@14 sm3=1@14 sm4=2@14 avxvnni=4 avxifma=23@13"),
    ((7, 1, 0), AVX512, "avx512bf16=5"),
    ((7, 1, 0), AMX, "amx-fp16=21@13"),
    ((7, 1, 3), PLAIN, "prefetchi=14@13 usermsr=15@14"),
    ((7, 1, 3), AVX, "avxvnniint8=4@13 avxneconvert=5@13 avxvnniint16=10@14"),
    ((7, 1, 3), AMX, "amx-complex=8@13"),
    ((7, 1, 3), APX, "apxf=21@14"),
    ((0xd, 1, 0), XSAVE, "xsaveopt=0 xsavec=1 xsaves=3"),
    ((0x14, 0, 1), PLAIN, "ptwrite=4"),
    ((0x19, 0, 1), PLAIN, "kl=0 widekl=2"),
    (
        (0x8000_0001, 0, 2),
        PLAIN,
        "sahf=0 abm=5@gcc lzcnt=5 sse4a=6 prfchw=8 lwp=15 tbm=21 mwaitx=29",
    ),
    ((0x8000_0001, 0, 2), AVX, "fma4=16 xop=11"),
    ((0x8000_0008, 0, 1), PLAIN, "clzero=0 rdpru=4@clang wbnoinvd=9"),
];

/// Intel's models of family 6, with their name and the first gcc that knows them.
const INTEL: &[(&[u32], &str, u32)] = &[
    (&[0x1a, 0x1e, 0x1f, 0x2e], "nehalem", 0),
    (&[0x25, 0x2c, 0x2f], "westmere", 0),
    (&[0x2a, 0x2d], "sandybridge", 0),
    (&[0x3a, 0x3e], "ivybridge", 0),
    (&[0x3c, 0x3f, 0x45, 0x46], "haswell", 0),
    (&[0x3d, 0x47, 0x4f, 0x56], "broadwell", 0),
    (&[0x4e, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6], "skylake", 0),
    (&[0x55], "skylake-avx512", 0),
    (&[0x5c, 0x5f], "goldmont", 0),
    (&[0x7a], "goldmont-plus", 0),
    (&[0x86, 0x96, 0x9c], "tremont", 0),
    (&[0x7d, 0x7e], "icelake-client", 0),
    (&[0x6a, 0x6c], "icelake-server", 0),
    (&[0x8c, 0x8d], "tigerlake", 0),
    (&[0xa7], "rocketlake", 0),
    (&[0x97, 0x9a], "alderlake", 0),
    (&[0x8f], "sapphirerapids", 0),
    (&[0xb7, 0xba, 0xbf, 0xaa, 0xac], "alderlake", 13),
    (&[0xcf], "emeraldrapids", 13),
    (&[0xaf], "sierraforest", 13),
];

/// `flags`, with `native` spelled out for a compiler of this family and version. `None` means
/// that rucc cannot tell what that compiler calls the processor.
pub(super) fn spelled_out(
    flags: &[String],
    processor: Processor,
    family: Family,
    version: GccVersion,
) -> Option<Vec<String>> {
    let extensions = extensions(processor, family, version.major);
    let has = |name: &str| extensions.contains(&(name, true));
    let name = name(processor, family, version, has)?;
    let last_arch = flags.iter().rfind(|flag| flag.starts_with("-march="));
    let mut spelled = Vec::new();
    if last_arch.is_some_and(|it| it == "-march=native") {
        for &(name, is_on) in &extensions {
            spelled.push(format!("-m{}{name}", if is_on { "" } else { "no-" }));
        }
    }
    // The user's own switches win, wherever they stand.
    for flag in flags {
        spelled.push(match flag.as_str() {
            "-march=native" | "-mtune=native" => flag.replace("native", name),
            _ => flag.clone(),
        });
    }
    Some(spelled)
}

fn read(processor: Processor, (leaf, subleaf, register): Register) -> u32 {
    let cpuid = |leaf, subleaf| processor.cpuid(leaf, subleaf);
    let exists =
        leaf <= cpuid(leaf & 0x8000_0000, 0)[0] && (leaf != 7 || subleaf <= cpuid(7, 0)[0]);
    if exists { cpuid(leaf, subleaf)[register] } else { 0 }
}

/// Each extension that the compiler knows, and whether it can be used.
fn extensions(processor: Processor, family: Family, major: u32) -> Vec<(&'static str, bool)> {
    let (saved, mut found) = (processor.saved_state(), Vec::new());
    for &(register, state, list) in EXTENSIONS {
        let bits = if saved & state == state { read(processor, register) } else { 0 };
        found.extend(list.split(' ').filter_map(|entry| {
            let (name, rest) = entry.split_once('=')?;
            let (bit, owner) = rest.split_once('@').unwrap_or((rest, "0"));
            let is_known = match family {
                Family::Clang => owner != "gcc",
                Family::Gcc => {
                    owner == "gcc" || owner.parse().is_ok_and(|first: u32| major >= first)
                }
            };
            is_known.then_some((name, bits >> bit.parse::<u32>().ok()? & 1 != 0))
        }));
    }
    found
}

fn name(
    processor: Processor,
    family: Family,
    version: GccVersion,
    has: impl Fn(&str) -> bool,
) -> Option<&'static str> {
    let (vendor, signature) =
        (read(processor, (0, 0, 1)).to_le_bytes(), read(processor, (1, 0, 0)));
    let series = (signature >> 8 & 15) + (signature >> 20 & 255);
    let model = (signature >> 4 & 15) | (signature >> 12 & 0xf0);
    let knows = |first_gcc| family == Family::Clang || version.major >= first_gcc;
    // Late releases of gcc 12 and 13 gained names that rucc has only for the next version.
    let is_late = matches!((version.major, version.minor), (12, 3..) | (13, 4..));
    Some(match (&vendor, series, family) {
        // gcc tells AMD's generations by their extensions, and clang by their numbers.
        (b"Auth", 0x17.., Family::Gcc) if knows(14) && has("avx512vp2intersect") => "znver5",
        (b"Auth", 0x17.., Family::Gcc)
            if is_late && has(if knows(13) { "avx512vp2intersect" } else { "avx512f" }) =>
        {
            return None;
        }
        (b"Auth", 0x17.., Family::Gcc) if knows(13) && has("avx512f") => "znver4",
        (b"Auth", 0x17.., Family::Gcc) if has("vaes") => "znver3",
        (b"Auth", 0x17.., Family::Gcc) if has("clwb") => "znver2",
        (b"Auth", 0x17, Family::Clang) if model >= 0x30 => "znver2",
        (b"Auth", 0x17, _) => "znver1",
        (b"Auth", 0x19, Family::Clang) if matches!(model, 0x10..0x20 | 0x60..0x80 | 0xa0..0xb0) => {
            "znver4"
        }
        (b"Auth", 0x19, Family::Clang) => "znver3",
        (b"Auth", 0x1a, Family::Clang) => "znver5",
        (b"Genu", 6, _) if model == 0x55 && has("avx512bf16") => "cooperlake",
        (b"Genu", 6, _) if model == 0x55 && has("avx512vnni") => "cascadelake",
        (b"Genu", 6, _) => INTEL.iter().find(|it| it.0.contains(&model) && knows(it.2))?.1,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An AMD EPYC of family 26, in a virtual machine.
    fn epyc(leaf: u32, subleaf: u32) -> [u32; 4] {
        match (leaf, subleaf) {
            (0, 0) => [0x1c, 0x6874_7541, 0x444d_4163, 0x6974_6e65],
            (0x1, 0) => [0xb0_0f21, 0, 0xfffa_3203, 0x178b_fbfd],
            (0x7, 0) => [0x1, 0xf1bf_07ab, 0x40_5fc6, 0x8c00_0110],
            (0x7, 1) => [0x30, 0, 0, 0],
            (0xd, 1) => [0xf, 0x9a8, 0x1800, 0],
            (0x8000_0000, 0) => [0x8000_0021, 0x6874_7541, 0x444d_4163, 0x6974_6e65],
            (0x8000_0001, 0) => [0xb0_0f21, 0x4000_0000, 0x40_03f3, 0x2fd3_fbfd],
            (0x8000_0008, 0) => [0x30_3030, 0x5312_d005, 0x7001, 0],
            _ => [0; 4],
        }
    }

    /// What `gcc-12 -march=native -###` turned on there, in the order of the alphabet.
    const GCC_12: &str = "-mabm -madx -maes -march=znver3 -mavx -mavx2 -mavx512bf16 -mavx512bitalg \
        -mavx512bw -mavx512cd -mavx512dq -mavx512f -mavx512ifma -mavx512vbmi \
        -mavx512vbmi2 -mavx512vl -mavx512vnni -mavx512vp2intersect -mavx512vpopcntdq \
        -mavxvnni -mbmi -mbmi2 -mclflushopt -mclwb -mclzero -mcx16 -mf16c -mfma \
        -mfsgsbase -mfxsr -mgfni -mlzcnt -mmmx -mmovbe -mpclmul -mpopcnt -mprfchw \
        -mrdpid -mrdrnd -mrdseed -msahf -msha -mshstk -msse -msse2 -msse3 -msse4.1 \
        -msse4.2 -msse4a -mssse3 -mvaes -mvpclmulqdq -mxsave -mxsavec -mxsaveopt \
        -mxsaves";

    fn flags(given: &str, saved_state: fn() -> u64, family: Family, major: u32) -> Vec<String> {
        let given: Vec<_> = given.split(' ').map(String::from).collect();
        let version = GccVersion { major, minor: 2, patch: 0 };
        spelled_out(&given, Processor::answering(epyc, saved_state), family, version).unwrap()
    }

    #[test]
    fn the_extensions_are_those_that_gcc_finds() {
        let mut found = flags("-march=native", || 0xe7, Family::Gcc, 12);
        found.retain(|flag| !flag.starts_with("-mno-"));
        found.sort();
        assert_eq!(found, GCC_12.split_whitespace().collect::<Vec<_>>());
    }

    #[test]
    fn each_compiler_has_its_own_name_for_the_processor() {
        for (family, major, name) in [
            (Family::Gcc, 12, "znver3"),
            (Family::Gcc, 15, "znver5"),
            (Family::Clang, 22, "znver5"),
        ] {
            assert_eq!(flags("-mtune=native", || 0xe7, family, major), [format!("-mtune={name}")]);
        }
    }

    #[test]
    fn registers_that_the_system_does_not_save_are_not_used() {
        let found = flags("-march=native", || 7, Family::Gcc, 12);
        assert!(found.contains(&"-mavx2".into()) && found.contains(&"-mno-avx512f".into()));
    }
}
