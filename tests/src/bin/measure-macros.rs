//! Records the predefined macros of gcc and clang in `tests/data/macros/`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-macros -- GCC13 GCC14 GCC15
//! cargo run -p rucc-tests --bin measure-macros -- --random SEED COUNT FILE GCC13 GCC14 GCC15
//! ```
//!
//! The last arguments are the paths of further gccs. The second form tries random combinations of
//! flags; give its file to rucc-compiler's tests in `RUCC_MACROS`.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use rucc_target::{Arch, Libc, X86Feature};
use rucc_tests::compilers::Compiler;

const LEGEND: &str = "\
# Written by the measure-macros program of rucc-tests. A case is `=BASE TRIPLE VERSION FLAGS`, and has
# the macros of case number BASE without those after - and with those after +. In VERSION, _ is a space.
";

/// In these lists commas separate the cases.
const EVERY_TARGET: &str = ",-std=c89,-std=c11,-std=gnu2x,-O2 -fPIC -pthread,-Os -fshort-wchar -fno-PIE,\
    -funsigned-char -ffreestanding,-fsigned-char -ffast-math,-xassembler-with-cpp,-undef,-g -fpic -fshort-enums";
const EVERY_VERSION: &str = "-std=c99,-std=gnu99,-std=iso9899:199409,-xc++,-xc++ -std=c++98,-xc++ -std=gnu++11,\
    -xc++ -std=c++14,-xc++ -std=gnu++20 -fno-exceptions -fno-rtti,-xc++ -std=c++23,-m32 -march=i686,-mx32,\
    -march=x86-64-v3,-march=x86-64-v4,-march=sapphirerapids,-mno-sse -mno-mmx -mno-80387,-fhardened";

/// What random cases are made of. A `?` stands for an optional `no-`.
const ANY_TARGET: &str = "-O0 -O1 -O2 -Os -Og -Ofast -g -pthread -f?pic -f?PIC -f?pie -f?PIE -f?fast-math \
    -f?unsafe-math-optimizations -f?math-errno -f?finite-math-only -f?reciprocal-math -f?associative-math \
    -f?signed-zeros -f?trapping-math -f?rounding-math -f?signaling-nans -f?single-precision-constant \
    -f?cx-limited-range -f?cx-fortran-rules -fexcess-precision=fast -fexcess-precision=standard \
    -ffp-contract=fast -ffp-contract=off -f?freestanding  -f?inline -f?gnu89-inline -f?openmp \
    -f?openacc -f?exceptions -f?non-call-exceptions -f?unwind-tables -f?asynchronous-unwind-tables \
    -f?stack-protector -fstack-protector-all -fstack-protector-strong -f?sanitize=address \
    -f?sanitize=thread -fsanitize=kernel-address -f?short-wchar -f?short-enums -f?signed-char -f?unsigned-char";
const C: &str =
    "-std=c89 -std=gnu89 -std=c99 -std=c11 -std=gnu17 -std=c2x -std=gnu2x -xassembler-with-cpp";
const CXX_EDITIONS: &str = "98 11 14 17 20 23";
const CXX: &str = "-f?rtti -f?char8_t -f?weak -f?threadsafe-statics -f?concepts -fconcepts-ts -fcontracts \
    -fmodules-ts -fimplicit-constexpr -f?coroutines -f?sized-deallocation -f?aligned-new -faligned-new=64 \
    -f?new-ttp-matching -f?new-inheriting-ctors -f?range-for-ext-temps -fabi-version=9 -fabi-version=13 \
    -fgnu-tm -Wno-deprecated";
const X86: &str = "-m?80387 -msoft-float -mgeneral-regs-only -m?sse4 -m?sse -m?sse2 -mfpmath=sse -mfpmath=387 \
    -mfpmath=both -mlong-double-64 -mlong-double-128 -m128bit-long-double -mcmodel=large -mcmodel=medium \
    -fcf-protection -fcf-protection=return -fcf-protection=none";
const AARCH64: &str = "-mgeneral-regs-only -mcmodel=tiny -mcmodel=large -mbranch-protection=standard \
    -mbranch-protection=pac-ret+leaf+b-key -mbranch-protection=bti -mbranch-protection=none";
const AARCH64_VERSIONS: &str = "8 8.1 8.2 8.3 8.4 8.5 8.6 8.7 8.8 9";
const AARCH64_EXTENSIONS: &str = "?crc ?lse ?rdma ?crypto ?aes ?sha2 ?sha3 ?sm4 ?dotprod ?fp16 \
    ?fp16fml ?sve ?sve2 ?i8mm ?bf16 ?rng ?ls64";
const ARM: &str =
    "-marm -mthumb -m?unaligned-access -mfpu=neon -mfpu=neon-vfpv4 -mfpu=vfpv4 -mfpu=vfpv3-d16";

/// Commands as boards' builds have them.
const PROCESSORS: [(&str, &str); 7] = [
    (
        "arm-none-eabi",
        "-mcpu=cortex-m0plus -mthumb,-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16,\
        -mcpu=cortex-m33+nodsp -mfloat-abi=hard -mcmse,-mcpu=cortex-m55 -mfloat-abi=hard,-mcpu=cortex-r5 -mbig-endian,\
        -march=armv8-m.main+dsp+fp -mfloat-abi=softfp,-mcpu=cortex-a9 -mfpu=neon -mfloat-abi=hard -fno-short-enums,\
        -mcpu=cortex-m4 -march=armv7e-m -mabi=aapcs,-mcpu=arm926ej-s -mthumb,-mcpu=cortex-m7 -xc++",
    ),
    (
        "riscv64-unknown-elf",
        "-march=rv32i -mabi=ilp32,-march=rv32ec -mabi=ilp32e,-mabi=ilp32f -march=rv32imafc,\
        -march=rv64gc_zba_zbb -mcmodel=medany,-mcpu=sifive-e31 -mabi=ilp32",
    ),
    ("avr", "-mmcu=atmega328p -Os,-mmcu=attiny10,-mmcu=atxmega128a1 -mcall-prologues"),
    (
        "aarch64-linux-gnu",
        "-mcpu=cortex-a72,-mcpu=neoverse-n1+nocrypto,-march=armv8-a -mcpu=cortex-a76,-mbig-endian",
    ),
    ("arm-linux-gnueabihf", "-mcpu=cortex-a53 -mfpu=neon-fp-armv8,-march=armv6 -marm -mfpu=vfp"),
    ("powerpc64le-linux-gnu", "-mcpu=power9,-mcpu=power10 -std=c11,-mno-vsx -mno-altivec"),
    ("s390x-linux-gnu", "-march=z13,-march=z15 -mzvector"),
];

const CLANG: &str = "-O0 -O2 -Os -Oz -Ofast -g -pthread -f?pic -f?PIC -f?pie -f?PIE -f?fast-math -f?math-errno \
    -f?unsafe-math-optimizations -f?finite-math-only -f?reciprocal-math -f?signed-zeros -f?trapping-math \
    -f?rounding-math -ffp-contract=fast -ffp-contract=off -f?honor-nans -ffreestanding -f?inline -f?gnu89-inline \
    -fopenmp -f?exceptions -f?unwind-tables -f?asynchronous-unwind-tables -f?stack-protector -fstack-protector-all \
    -fstack-protector-strong -fsanitize=address -f?short-wchar -f?short-enums -f?signed-char -f?unsigned-char \
    -f?blocks -f?ms-extensions -f?ms-compatibility -fdeclspec -fms-compatibility-version=19.41 -fdefine-target-os-macros \
    -undef -m32 -m64";
const CLANG_CXX: &str =
    "-f?rtti -f?char8_t -f?threadsafe-statics -f?sized-deallocation -f?aligned-new -Wno-deprecated";
/// Each is a triple, and then flags.
const CLANG_COMMANDS: &str = "x86_64-linux-gnu -march=x86-64-v3,x86_64-linux-gnu -march=znver4 -mno-avx512f,\
    x86_64-linux-gnu -m32 -march=pentium4,x86_64-linux-gnu -mx32,x86_64-linux-gnu -mlong-double-64 -fcf-protection,\
    x86_64-linux-gnu -mno-sse -mno-mmx -mno-sse2 -mno-avx -mno-80387 -mcmodel=kernel -fno-PIE,i686-linux-gnu -m64,\
    thumbv8m.main-none-eabi -mcpu=cortex-m33,thumbv7em-none-eabi -mcpu=cortex-m7 -mfloat-abi=hard,\
    arm-none-eabi -mcpu=cortex-m4 -march=armv7e-m -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=softfp,arm-none-eabihf,\
    armv7-linux-gnueabihf -mfpu=neon -mthumb,armv6-linux-gnueabihf,armv7-linux-androideabi24 -mfloat-abi=softfp,\
    aarch64-linux-gnu -march=armv9-a+sme,aarch64-linux-gnu -march=armv8-a -mcpu=neoverse-v2,aarch64-linux-android24,\
    riscv64-linux-gnu -march=rv64gcv_zba_zbb_zbs,riscv32-unknown-elf -march=rv32ec,riscv64-unknown-elf -march=rv32imc,\
    powerpc64le-linux-gnu -mcpu=power10,s390x-linux-gnu -march=z15,wasm32-wasi -msimd128,avr -mmcu=atmega328p,\
    arm64-apple-macos14 -mcpu=apple-m1,arm64-apple-darwin -mmacosx-version-min=13.1,x86_64-apple-darwin23.1.0,\
    x86_64-apple-darwin -mmacosx-version-min=10.15,x86_64-apple-macos10.9 -xc++,arm64-apple-macos14 -mmacos-version-min=13,\
    arm64-apple-darwin,x86_64-apple-darwin,arm64-apple-ios,arm64-apple-ios18,arm64-apple-ios26 -xc++,x86_64-apple-ios -xc++,\
    arm64-apple-tvos,arm64-apple-watchos -xc++,arm64-apple-xros,arm64-apple-ios-macabi -xc++,arm64-apple-ios-simulator -xc++,\
    arm64-apple-darwin -miphoneos-version-min=15.2,x86_64-apple-darwin -mios-simulator-version-min=15,arm64-apple-macos -xc++,\
    x86_64-unknown-freebsd14,aarch64-linux-ohos4.1.2,x86_64-pc-windows-msvc19.20.27508,x86_64-unknown-illumos,\
    x86_64-pc-windows-msvc -fms-runtime-lib=dll_dbg -fmsc-version=1916,x86_64-w64-windows-gnu -municode";

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (random, paths) = arguments
        .split_at(if arguments.first().is_some_and(|first| first == "--random") { 4 } else { 0 });
    let mut gccs = [Compiler::debian_gccs(), Compiler::other_gccs()].concat();
    gccs.extend(paths.iter().map(|path| Compiler::gcc(path)));
    let mut cases = Cases::default();
    if let [_, seed, count, file] = random {
        let random = || Random(fastrand::Rng::with_seed(seed.parse().expect("a seed")));
        cases.add_random(&gccs, random(), count.parse().expect("a count"));
        cases.add_random_clang(random(), count.parse().expect("a count"));
        return std::fs::write(file, LEGEND.to_owned() + &cases.text);
    }

    for gcc in &gccs {
        EVERY_TARGET.split(',').for_each(|flags| cases.add_run(gcc, flags));
        if gcc.target == gccs[0].target {
            EVERY_VERSION.split(',').for_each(|flags| cases.add_run(gcc, flags));
        }
        let processors = PROCESSORS.iter().filter(|(triple, _)| *triple == gcc.target.triple());
        processors
            .flat_map(|(_, list)| list.split(','))
            .for_each(|flags| cases.add_run(gcc, flags));
    }
    cases.add_random(&gccs, Random(fastrand::Rng::with_seed(1)), 200);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/macros");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("gcc.txt"), LEGEND.to_owned() + &cases.text)?;

    let mut cases = Cases::default();
    Compiler::clangs().iter().for_each(|clang| cases.add_run(clang, ""));
    for command in CLANG_COMMANDS.split(',') {
        let (triple, flags) = command.split_once(' ').unwrap_or((command, ""));
        cases.add_run(&Compiler::clang(triple), flags);
    }
    cases.add_random_clang(Random(fastrand::Rng::with_seed(1)), 100);
    std::fs::write(folder.join("clang.txt"), LEGEND.to_owned() + &cases.text)
}

fn name(definition: &str) -> &str {
    definition.split(' ').next().unwrap_or_default()
}

#[derive(Default)]
struct Cases {
    text: String,
    earlier: Vec<HashSet<String>>,
}

impl Cases {
    /// Stores a case as its difference from the nearest of the first ones.
    fn add(&mut self, command: &str, macros: Vec<String>) {
        let set: HashSet<String> = macros.iter().cloned().collect();
        let candidates = self.earlier.iter().enumerate().take(400);
        let nearest =
            candidates.min_by_key(|(_, earlier)| earlier.symmetric_difference(&set).count());
        let (index, base) = nearest
            .map_or_else(Default::default, |(index, base)| (index.to_string(), base.clone()));
        let _ = writeln!(self.text, "={index} {}", command.trim_end());
        let mut removed: Vec<&str> =
            base.difference(&set).map(|definition| name(definition)).collect();
        removed.sort();
        if !removed.is_empty() {
            let _ = writeln!(self.text, "-{}", removed.join(" "));
        }
        for definition in macros.iter().filter(|definition| !base.contains(*definition)) {
            let _ = writeln!(self.text, "+{definition}");
        }
        self.earlier.push(set);
    }

    /// Adds a case unless the compiler refuses the flags.
    fn add_run(&mut self, compiler: &Compiler, flags: &str) {
        let Some(mut macros) = compiler.macros(flags) else { return };
        // gcc 5 shows these two as macros.
        macros.retain(|definition| !definition.starts_with("__has_include"));
        let known = macros.iter().find_map(|it| it.strip_prefix("__VERSION__ ")).map(str::to_owned);
        let version = known.unwrap_or_else(|| compiler.preprocess("-P", "__VERSION__").output);
        let triple = compiler.command.get(2).map_or(compiler.target.triple(), String::as_str);
        let version = version.trim().trim_matches('"').replace(' ', "_");
        self.add(&format!("{triple} {version} {flags}"), macros);
    }

    fn add_random_clang(&mut self, mut random: Random, count: usize) {
        let clangs = Compiler::clangs();
        for _ in 0..count {
            let mut flags = match random.below(3) {
                0 => vec![random.word(C)],
                1 => {
                    let edition = random.word("98 11 14 17 20 23 26");
                    let dialect = format!("-xc++ -std={}++{edition}", random.word("c gnu"));
                    [vec![dialect], random.words(CLANG_CXX, 2)].concat()
                }
                _ => Vec::new(),
            };
            flags.extend(random.words(CLANG, 4));
            self.add_run(&clangs[random.below(clangs.len())], &flags.join(" "));
        }
    }

    fn add_random(&mut self, gccs: &[Compiler], mut random: Random, count: usize) {
        let models = gccs[gccs.len() - 1].run(&["--completion=-march="], "").output;
        let not_modelled = ["native", "diamondrapids", "lakemont"];
        let models = not_modelled
            .iter()
            .fold(models.replace("-march=", ""), |models, name| models.replace(name, ""));
        let features: Vec<String> =
            X86Feature::ALL.iter().map(|feature| format!("-m?{}", feature.name())).collect();
        let features = features.join(" ");
        for _ in 0..count {
            let gcc = &gccs[random.below(gccs.len())];
            if gcc.major < 12 {
                continue;
            }
            let mut flags = Vec::new();
            match random.below(4) {
                0 => flags.push(random.word(C)),
                1 if gcc.macros("-xc++").is_some() => {
                    flags.push(format!(
                        "-xc++ -std={}++{}",
                        random.word("c gnu"),
                        random.word(CXX_EDITIONS)
                    ));
                    flags.extend(random.words(CXX, 3));
                }
                _ => {}
            }
            flags.extend(random.words(ANY_TARGET, 5));
            match gcc.target.arch {
                Arch::X86 | Arch::X86_64 => {
                    // Without -march, -m32 means a different processor in each distribution.
                    if gcc.target.libc == Libc::Glibc && random.below(4) == 0 {
                        flags.push("-m32 -march=i686".to_owned());
                    }
                    flags.extend(
                        random.words(&models, 1).iter().map(|model| format!("-march={model}")),
                    );
                    flags.extend(
                        random.words(&models, 1).iter().map(|model| format!("-mtune={model}")),
                    );
                    flags.extend(random.words(&features, 4));
                    flags.extend(random.words(X86, 2));
                }
                Arch::Aarch64 => {
                    let extensions = random.words(AARCH64_EXTENSIONS, 3).into_iter();
                    let extensions: String =
                        extensions.map(|name| format!("+{}", name.replace('-', ""))).collect();
                    let last = ["+nofp", "+nosimd"].get(random.below(8)).unwrap_or(&"");
                    flags.push(format!(
                        "-march=armv{}-a{extensions}{last}",
                        random.word(AARCH64_VERSIONS)
                    ));
                    flags.extend(random.words(AARCH64, 1));
                }
                Arch::Arm => flags.extend(random.words(ARM, 2)),
                Arch::Riscv64 => flags.extend(random.words("-mcmodel=medany -mcmodel=medlow", 1)),
                Arch::PowerPc64 => flags.extend(random.words("-mcmodel=small -mcmodel=large", 1)),
                _ => {}
            }
            self.add_run(gcc, &flags.join(" "));
        }
    }
}

struct Random(fastrand::Rng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.usize(..bound)
    }

    fn word(&mut self, list: &str) -> String {
        let words: Vec<&str> = list.split_whitespace().collect();
        words[self.below(words.len())].replace('?', if self.below(3) == 0 { "no-" } else { "" })
    }

    fn words(&mut self, list: &str, most: usize) -> Vec<String> {
        (0..self.below(most + 1)).map(|_| self.word(list)).collect()
    }
}
