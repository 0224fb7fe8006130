//! Records the predefined macros of gcc and clang in `tests/data/macros/`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-macros -- GCC13 GCC14 GCC15
//! cargo run -p rucc-tests --bin measure-macros -- --random SEED COUNT FILE GCC13 GCC14 GCC15
//! ```
//!
//! The last arguments are the paths of further gccs. The second form tries random combinations of
//! flags; give its file to rucc-pp's tests in `RUCC_MACROS`.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use rucc_target::{Arch, Libc, X86Feature};
use rucc_tests::compilers::Compiler;

const LEGEND: &str = "\
# Written by the measure-macros program of rucc-tests. A case is `=BASE TRIPLE VERSION FLAGS`, and has
# the macros of case number BASE without those after - and with those after +.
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

/// The macros of clang that name a system or a processor.
const IDENTITY: &str = "__APPLE__ __MACH__ __APPLE_CC__ __arm64__ __aarch64__ __x86_64__ __SSSE3__ __linux__ \
    __gnu_linux__ __ELF__ _WIN32 _WIN64 _M_X64 _M_AMD64 _MSC_VER __wasi__ __wasm__ __wasm32__ __arm__ __thumb2__ \
    __ARM_ARCH __ARM_ARCH_7EM__ __ARM_PCS_VFP __ARM_NEON __ARM_FEATURE_ATOMICS __riscv __riscv_xlen \
    __riscv_float_abi_soft __riscv_compressed __AVR__ __LITTLE_ENDIAN__ __LP64__ __ILP32__ __BYTE_ORDER__ \
    __CHAR_UNSIGNED__ __BIGGEST_ALIGNMENT__ __USER_LABEL_PREFIX__ __FLT_MANT_DIG__ __DBL_MANT_DIG__ \
    __LDBL_MANT_DIG__ __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__";

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (random, paths) = arguments
        .split_at(if arguments.first().is_some_and(|first| first == "--random") { 4 } else { 0 });
    let mut gccs = Compiler::debian_gccs();
    gccs.extend(paths.iter().map(|path| Compiler::gcc(path)));
    let mut cases = Cases::default();
    if let [_, seed, count, file] = random {
        cases.add_random(
            &gccs,
            Random(fastrand::Rng::with_seed(seed.parse().expect("a seed"))),
            count.parse().expect("a count"),
        );
        return std::fs::write(file, LEGEND.to_owned() + &cases.text);
    }

    for gcc in &gccs {
        EVERY_TARGET.split(',').for_each(|flags| cases.add_gcc(gcc, flags));
        if gcc.target == gccs[0].target {
            EVERY_VERSION.split(',').for_each(|flags| cases.add_gcc(gcc, flags));
        }
    }
    cases.add_random(&gccs, Random(fastrand::Rng::with_seed(1)), 200);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/macros");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("gcc.txt"), LEGEND.to_owned() + &cases.text)?;

    let mut cases = Cases::default();
    for clang in Compiler::clangs() {
        let mut macros = clang.macros("").expect("clang knows the target");
        macros.retain(|definition| {
            let name = name(definition);
            name.starts_with("__SIZEOF_")
                || name.ends_with("_TYPE__") && !name.contains("24")
                || IDENTITY.split(' ').any(|listed| listed == name)
        });
        cases.add(&format!("{} 13.3.0", clang.target.triple()), macros);
    }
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

    /// Adds a case unless gcc refuses the flags.
    fn add_gcc(&mut self, gcc: &Compiler, flags: &str) {
        if let Some(macros) = gcc.macros(flags) {
            let version = gcc.preprocess("-P", "__VERSION__").output;
            self.add(
                &format!("{} {} {flags}", gcc.target.triple(), version.trim().trim_matches('"')),
                macros,
            );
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
            self.add_gcc(gcc, &flags.join(" "));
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
