//! The compilers that are measured, and the flags to try on each.

use rucc_target::X86Feature;

use crate::oracle::{ask, keep};

pub(crate) struct Subject {
    /// The path of its table.
    pub(crate) name: &'static str,
    pub(crate) program: &'static str,
    /// The table's `models` and `stages` lines.
    pub(crate) model_flags: &'static str,
    pub(crate) stages: &'static str,
    /// The plainest models. They come first in the table, where they cost least to find.
    pub(crate) bases: &'static str,
    /// A processor that has less than any model, to show all that each flag brings with it.
    pub(crate) poorest: &'static str,
    /// Whether an extension means something else on each model, so that all must be tried.
    pub(crate) is_irregular: bool,
    /// An extension and a macro, if only the extension shows that a model has the macro's feature.
    latent: Option<(&'static str, &'static str)>,
    /// Models that the compiler does not list.
    more_models: &'static str,
    /// Extensions and switches that it does not list. A `?` stands for both forms, with `no` and
    /// without, and `a=b,c` for `a=b a=c`.
    flags: &'static str,
}

const PLAIN: Subject = Subject {
    name: "",
    program: "",
    model_flags: "-march=",
    stages: "",
    bases: "default",
    poorest: "",
    is_irregular: false,
    latent: None,
    more_models: "",
    flags: "",
};

const ARM_FLAGS: &str = "+fp +fp.dp +fp.sp +fpv5 +simd +neon +neon-fp16 +neon-vfpv3 +neon-vfpv4 +vfpv2 +vfpv3 \
    +vfpv3-d16 +vfpv3-d16-fp16 +vfpv3-fp16 +vfpv4 +vfpv4-d16 +vfpv3xd +vfpv3xd-fp16 +nofp +nofp.dp +nosimd +?dsp +?crc \
    +?crypto +?aes +?sha2 +?dotprod +?fp16 +?fp16fml +?bf16 +?i8mm +?mve +?mve.fp +?pacbti +?idiv +mp +sec +sb +predres +ras \
    +cdecp0 -mfpu=auto,none,vfp,vfpv2,vfp3,vfpv3,vfpv3-fp16,vfpv3-d16,vfpv3-d16-fp16,vfpv3xd,vfpv3xd-fp16,neon,neon-vfpv3,\
    neon-fp16,vfpv4,neon-vfpv4,vfpv4-d16,fpv4-sp-d16,fpv5-sp-d16,fpv5-d16,fp-armv8,neon-fp-armv8,crypto-neon-fp-armv8,\
    fp-armv8-fullfp16-d16,fp-armv8-fullfp16-sp-d16 -mfloat-abi=soft,softfp,hard -marm -mthumb -m?unaligned-access \
    -mfp16-format=ieee -mcmse -mbig-endian -mlittle-endian -funsafe-math-optimizations";
const ARM_STAGES: &str = "-mfpu= -mfloat-abi= -marm|-mthumb -munaligned-access|-mno-unaligned-access -mfp16-format= \
    -mcmse -mbig-endian|-mlittle-endian -funsafe-math-optimizations";
const AARCH64_FLAGS: &str = "+?fp +?simd +?crc +?lse +?fp16 +?rcpc +?rdma +?dotprod +?aes +?sha2 +?sha3 +?sm4 +?crypto \
    +?fp16fml +?sve +?sve2 +?sve2-sm4 +?sve2-aes +?sve2-sha3 +?sve2-bitperm +?profile +?rng +?memtag +?sb +?ssbs +?predres \
    +?tme +?i8mm +?f32mm +?f64mm +?bf16 +?flagm +?pauth +?ls64 +?mops -mgeneral-regs-only -m?strict-align \
    -mbranch-protection=none,standard,bti,pac-ret,pac-ret+bti,bti+pac-ret,pac-ret+leaf,pac-ret+b-key,pac-ret+leaf+bti,\
    pac-ret+leaf+b-key,pac-ret+b-key+bti,pac-ret+leaf+b-key+bti -mcmodel=tiny,small,large -mbig-endian -mlittle-endian \
    -msve-vector-bits=scalable,128,256,512,1024,2048 -funsafe-math-optimizations -fpic -fPIC";
const AARCH64_STAGES: &str = "-mgeneral-regs-only -mstrict-align|-mno-strict-align -mbranch-protection= \
    -msve-vector-bits= -mcmodel= -mbig-endian|-mlittle-endian -funsafe-math-optimizations -fpic|-fPIC";
const RISCV_FLAGS: &str = "+m +a +f +d +c +v +zicsr +zifencei +zba +zbb +zbc +zbs +zbkb +zbkc +zbkx +zk +zkn +zknd +zkne +zknh \
    +zkr +zks +zksed +zksh +zkt \
    -mabi=ilp32,ilp32f,ilp32d,ilp32e,lp64,lp64f,lp64d,lp64e -mcmodel=medlow,medany,small,medium,large -m?strict-align \
    -m?div -m?fdiv -fpic -fPIC";
const RISCV: Subject = Subject {
    model_flags: "-march= -mcpu=",
    stages: "-mabi= -mcmodel= -mstrict-align|-mno-strict-align -fpic|-fPIC",
    bases: "-march=rv64i -march=rv32i",
    more_models: "-march=rv64g,rv32g,rv32e,rv64e,rvi20u32,rvi20u64,rva20u64,rva20s64,rva22u64,rva22s64,rva23u64,\
        rva23s64,rvb23u64,rvb23s64",
    flags: RISCV_FLAGS,
    ..PLAIN
};
const POWER_FLAGS: &str = "-m?altivec -m?vsx -m?htm -m?crypto -m?power8-vector -m?power9-vector -m?mma -m?pcrel \
    -msoft-float -mhard-float -mcmodel=small,medium,large -std=c11 -xassembler-with-cpp";
const S390X: Subject = Subject {
    stages: "-msoft-float|-mhard-float",
    flags: "-m?vx -m?htm -m?zvector -msoft-float -mhard-float",
    ..PLAIN
};
const X86: Subject = Subject {
    stages: "-mcmodel= -std=c11",
    more_models: "-march=x86-64-v2,x86-64-v3,x86-64-v4",
    flags: "-m?sse4 -m?80387 -m?x87 -m?invpcid -m?avx10.1 -m?avx10.2 -mgeneral-regs-only -mcmodel=small,kernel,medium,large -std=c11",
    ..PLAIN
};

pub(crate) const ALL: &[Subject] = &[
    Subject {
        name: "gcc/arm",
        program: "arm-none-eabi-gcc -mfloat-abi=softfp",
        model_flags: "-march= -mcpu=",
        stages: ARM_STAGES,
        bases: "-march=armv7-a",
        is_irregular: true,
        flags: ARM_FLAGS,
        ..PLAIN
    },
    Subject {
        name: "gcc/aarch64",
        program: "aarch64-linux-gnu-gcc -fno-pie",
        latent: Some(("+fp+simd+fp16", "__ARM_FEATURE_FP16_FML")),
        model_flags: "-march= -mcpu=",
        stages: AARCH64_STAGES,
        flags: AARCH64_FLAGS,
        ..PLAIN
    },
    Subject { name: "gcc/riscv", program: "riscv64-unknown-elf-gcc", ..RISCV },
    Subject {
        name: "gcc/avr",
        program: "avr-gcc",
        model_flags: "-mmcu=",
        stages: "-std=c11",
        flags: "-mrelax -mcall-prologues -mstrict-X -maccumulate-args -mno-interrupts -mtiny-stack -std=c11",
        ..PLAIN
    },
    Subject {
        name: "gcc/power",
        program: "powerpc64le-linux-gnu-gcc",
        model_flags: "-mcpu=",
        stages: "-msoft-float|-mhard-float -mcmodel= -std=c11|-xassembler-with-cpp",
        flags: POWER_FLAGS,
        ..PLAIN
    },
    Subject { name: "gcc/s390x", program: "s390x-linux-gnu-gcc", ..S390X },
    Subject {
        name: "clang/x86_64",
        program: "clang-22 --target=x86_64-none-elf",
        poorest: "default -mno-sse",
        ..X86
    },
    Subject { name: "clang/x86", program: "clang-22 --target=i686-none-elf", ..X86 },
    Subject {
        name: "clang/aarch64",
        program: "clang-22 --target=aarch64-none-elf",
        model_flags: "-march= -mcpu=",
        stages: AARCH64_STAGES,
        more_models: "-march=armv8-a,armv8.1-a,armv8.2-a,armv8.3-a,armv8.4-a,armv8.5-a,armv8.6-a,armv8.7-a,armv8.8-a,\
            armv8.9-a,armv9-a,armv9.1-a,armv9.2-a,armv9.3-a,armv9.4-a,armv9.5-a,armv9.6-a,armv9.7-a,armv8-r",
        flags: AARCH64_FLAGS,
        ..PLAIN
    },
    Subject {
        name: "clang/arm",
        program: "clang-22 --target=arm-none-eabi -mfloat-abi=softfp",
        model_flags: "-mcpu= -march=",
        stages: ARM_STAGES,
        is_irregular: true,
        more_models: "-march=armv4,armv4t,armv5t,armv5te,armv5tej,armv6,armv6k,armv6kz,armv6t2,armv6-m,armv6s-m,armv6m,armv7,\
            armv7-a,armv7a,armv7ve,armv7-r,armv7r,armv7-m,armv7m,armv7e-m,armv7em,armv8-a,armv8a,armv8.1-a,armv8.2-a,armv8.3-a,armv8.4-a,\
            armv8.5-a,armv8.6-a,armv9-a,armv8-r,armv8r,armv8-m.base,armv8m.base,armv8-m.main,armv8m.main,armv8.1-m.main,armv8.1m.main",
        flags: ARM_FLAGS,
        ..PLAIN
    },
    Subject { name: "clang/riscv", program: "clang-22 --target=riscv64-none-elf", ..RISCV },
    Subject {
        name: "clang/power",
        program: "clang-22 --target=powerpc64-linux-gnu",
        model_flags: "-mcpu=",
        stages: "-msoft-float|-mhard-float -mabi= -mlong-double-64",
        more_models: "-mcpu=power7,power8,power9,power10,power11,powerpc,powerpc64,powerpc64le",
        flags: "-m32 -mlittle-endian -mabi=elfv1,elfv2 -mlong-double-64 -m?altivec -m?vsx -m?htm -m?crypto \
            -m?power8-vector -m?power9-vector -m?mma -msoft-float -mhard-float",
        ..PLAIN
    },
    Subject { name: "clang/s390x", program: "clang-22 --target=s390x-linux-gnu", ..S390X },
    Subject {
        name: "clang/loongarch64",
        program: "clang-22 --target=loongarch64-none-elf",
        stages: "-mfpu= -mabi= -msoft-float",
        more_models: "-march=la64v1.0,la64v1.1",
        flags: "-m?lsx -m?lasx -msimd=none,lsx,lasx -mfpu=64,32,0,none -mabi=lp64d,lp64f,lp64s -msoft-float",
        ..PLAIN
    },
    Subject {
        name: "clang/wasm32",
        program: "clang-22 --target=wasm32",
        model_flags: "-mcpu=",
        flags: "-m?atomics -m?bulk-memory -m?bulk-memory-opt -m?exception-handling -m?extended-const -m?fp16 -m?gc \
            -m?multimemory -m?multivalue -m?mutable-globals -m?nontrapping-fptoint -m?reference-types -m?relaxed-simd \
            -m?sign-ext -m?simd128 -m?tail-call -m?wide-arithmetic",
        ..PLAIN
    },
    Subject {
        name: "clang/sparc64",
        program: "clang-22 --target=sparc64-linux-gnu",
        model_flags: "-mcpu=",
        stages: "-msoft-float|-mhard-float -std=c11",
        flags: "-msoft-float -mhard-float -std=c11",
        ..PLAIN
    },
    Subject {
        name: "clang/avr",
        program: "clang-22 --target=avr -w",
        model_flags: "-mmcu=",
        ..PLAIN
    },
    Subject { name: "clang/nvptx64", program: "clang-22 --target=nvptx64-nvidia-cuda", ..PLAIN },
];

/// The words of a list, with each `?` and `,` written out.
fn expand(list: &str) -> Vec<&'static str> {
    let spelled = |word: &str| -> Vec<String> {
        match (word.split_once('='), word.split_once('?')) {
            (Some((name, values)), _) => {
                values.split(',').map(|value| format!("{name}={value}")).collect()
            }
            (_, Some(("+", name))) => vec![format!("+{name}"), format!("+no{name}")],
            (_, Some((start, name))) => vec![format!("{start}{name}"), format!("{start}no-{name}")],
            _ => vec![word.to_owned()],
        }
    };
    list.split_whitespace().flat_map(spelled).map(keep).collect()
}

fn without_repeats(mut words: Vec<&'static str>) -> Vec<&'static str> {
    let mut seen = std::collections::HashSet::new();
    words.retain(|word| seen.insert(*word));
    words
}

impl Subject {
    pub(crate) fn is_clang(&self) -> bool {
        self.name.starts_with("clang")
    }

    pub(crate) fn is_riscv(&self) -> bool {
        self.name.ends_with("riscv")
    }

    /// The flags that may name a model. The compiler refuses some.
    pub(crate) fn models(&self) -> Vec<&'static str> {
        let mut names = String::new();
        for flag in self.model_flags.split(' ') {
            if self.name == "gcc/avr" {
                let folder = ask("avr-gcc -print-file-name=device-specs").1;
                let files =
                    std::fs::read_dir(folder.trim()).expect("avr-gcc has a file for each device");
                let mut files: Vec<_> = files.flatten().map(|file| file.file_name()).collect();
                files.sort();
                files
                    .iter()
                    .for_each(|it| names += &it.to_string_lossy().replace("specs-", " -mmcu="));
            } else if !self.is_clang() {
                // gcc lists the values of some flags only when it refuses one.
                names += &ask(&format!("{} --completion={flag}", self.program)).1;
                let log = ask(&format!("{} {flag}none-such -E -", self.program)).2;
                let listed =
                    log.split(" are: ").nth(1).and_then(|rest| rest.split([';', '\n']).next());
                listed
                    .unwrap_or_default()
                    .split_whitespace()
                    .for_each(|name| names += &format!(" {flag}{name}"));
            } else if flag != "-march=" || !self.model_flags.contains("-mcpu=") {
                let (_, output, log) = ask(&format!("{} --print-supported-cpus", self.program));
                let listed =
                    output.lines().chain(log.lines()).filter_map(|it| it.strip_prefix('\t'));
                listed.for_each(|name| names += &format!(" {flag}{}", name.trim()));
            }
        }
        let mut models = expand(&format!("{} {} {names}", self.bases, self.more_models));
        models.retain(|model| {
            !model.ends_with("native") && !model.contains('+') && !model.ends_with('=')
        });
        without_repeats(models)
    }

    /// The extensions and switches to try.
    pub(crate) fn flags(&self) -> Vec<&'static str> {
        let mut list = self.flags.to_owned();
        if self.name.contains("x86") {
            X86Feature::ALL.iter().for_each(|feature| list += &format!(" -m?{}", feature.name()));
        } else if self.name == "clang/aarch64" || self.name == "clang/riscv" {
            let output = ask(&format!("{} --print-supported-extensions", self.program)).1;
            let stable = output.lines().take_while(|line| !line.starts_with("Experimental"));
            let names = stable.filter_map(|line| line.strip_prefix("    ")?.split(' ').next());
            let sign = if self.is_riscv() { "+" } else { "+?" };
            names
                .filter(|name| !["Name", "i", "e", ""].contains(name))
                .for_each(|name| list += &format!(" {sign}{name}"));
        }
        without_repeats(expand(&list))
    }

    pub(crate) fn adds_a_feature(&self, flag: &str) -> bool {
        self.stage(flag).is_none() && !flag.starts_with("+no") && !flag.starts_with("-mno-")
    }

    fn stage(&self, flag: &str) -> Option<usize> {
        self.stages
            .split_whitespace()
            .position(|stage| stage.split('|').any(|it| flag.starts_with(it)))
    }

    /// Whether `flag` acts after all of `earlier`, when it is given with them.
    pub(crate) fn may_follow(&self, flag: &str, earlier: &[&str]) -> bool {
        let turn = |flag: &str| (!flag.starts_with('+'), flag.starts_with("+no"), self.stage(flag));
        let is_after = |other: &&str| {
            turn(other) < turn(flag) || turn(other) == turn(flag) && self.stage(flag).is_none()
        };
        let takes_extensions = !self.is_riscv() || earlier[0].starts_with("-march");
        earlier[1..].iter().all(is_after) && (takes_extensions || !flag.starts_with('+'))
    }

    /// The model with its extensions as one flag, and the switches.
    pub(crate) fn join(&self, flags: &[&'static str]) -> (String, Vec<&'static str>) {
        let (mut extensions, switches): (Vec<&str>, _) =
            flags[1..].iter().partition(|flag| flag.starts_with('+'));
        extensions.sort_by_key(|name| name.starts_with("+no"));
        let model = match flags[0] {
            "default" if extensions.is_empty() => "default",
            "default" if self.name.ends_with("aarch64") => "-march=armv8-a",
            "default" => "-march=armv5te",
            model => model,
        };
        if !self.is_riscv() {
            return ([model, &extensions.concat()].concat(), switches);
        }
        if !model.starts_with("-march") {
            extensions.clear();
        }
        (format!("{model}{}", extensions.concat().replace('+', "_")), switches)
    }

    /// The command that shows whether `flags` have the latent feature, and the macro to look for.
    pub(crate) fn probe(&self, flags: &[&'static str]) -> Option<(String, &'static str)> {
        let (extension, name) = self.latent?;
        let (model, rest) = flags.split_first()?;
        let extensions = rest.iter().copied().filter(|it| it.starts_with('+'));
        let probe: Vec<_> = [*model].into_iter().chain(extensions).chain([extension]).collect();
        Some((self.command(&probe), name))
    }

    /// The command line that has these flags.
    pub(crate) fn command(&self, flags: &[&'static str]) -> String {
        let mut flags = flags.to_vec();
        if self.is_riscv() {
            // gcc wants the letters first and in the standard's order, and each name once.
            let rank =
                |flag: &&str| "+m +a +f +d +c +v ".find(&format!("{flag} ")).unwrap_or(usize::MAX);
            flags[1..].sort_by_key(rank);
            flags = without_repeats(flags);
        }
        let (model, switches) = self.join(&flags);
        let is_32_bit =
            || model.contains("rv32") || model.contains("rvi20u32") || self.lists_as_32_bit(&model);
        let before = match self.name {
            "gcc/riscv" if model.starts_with("-march=rv32e") => "-mabi=ilp32e",
            "gcc/riscv" if is_32_bit() => "-mabi=ilp32",
            "gcc/riscv" => "-mabi=lp64",
            "clang/riscv" if is_32_bit() => "--target=riscv32-none-elf",
            _ => "",
        };
        let model = if model == "default" { "" } else { &model };
        format!("{} {before} {model} {}", self.program, switches.join(" "))
    }

    fn lists_as_32_bit(&self, model: &str) -> bool {
        ["sifive-e", "scr1", "rp2350", "andes-a", "andes-n4"]
            .iter()
            .any(|part| model.contains(part))
            && !model.contains("andes-ax")
    }
}
