//! Lists the built-in functions of one compiler, with their types there.

use std::collections::{BTreeMap, BTreeSet};

use rucc_target::{Arch, X86Feature};
use rucc_tests::compilers::Compiler;

use crate::diagnostics::{Asker, platform, quoted_type};
use crate::signature::{Signature, Type};

/// The table's names for integer types that vary with the target, and how C asks gcc for each.
/// Where several fit a function, the first is taken.
pub(crate) const SYMBOLS: &[(&str, &str)] = &[
    ("size_t", "__SIZE_TYPE__"),
    ("ptrdiff_t", "__PTRDIFF_TYPE__"),
    ("wint_t", "__WINT_TYPE__"),
    ("u16", "unsigned __attribute__((mode(HI)))"),
    ("i32", "int __attribute__((mode(SI)))"),
    ("u32", "unsigned __attribute__((mode(SI)))"),
    ("i64", "int __attribute__((mode(DI)))"),
    ("u64", "unsigned __attribute__((mode(DI)))"),
    ("uint16_t", "__UINT16_TYPE__"),
    ("uint32_t", "__UINT32_TYPE__"),
    ("uint64_t", "__UINT64_TYPE__"),
    ("intmax_t", "__INTMAX_TYPE__"),
    ("uintmax_t", "__UINTMAX_TYPE__"),
];

pub(crate) struct Census {
    pub(crate) platform: &'static str,
    pub(crate) major: u32,
    pub(crate) functions: BTreeMap<String, Signature>,
    /// What each of `SYMBOLS` is here.
    symbols: BTreeMap<&'static str, String>,
}

impl Census {
    /// Measures a compiler under each setting of `askers`, of which the first to know a name wins.
    pub(crate) fn take(askers: &[Asker]) -> Self {
        let mut functions = BTreeMap::new();
        for asker in askers {
            let names = reserved_names(asker).into_iter();
            let names: Vec<String> = names.filter(|name| !functions.contains_key(name)).collect();
            let pointers = names.iter().map(|name| format!("(__typeof__({name}) *)0"));
            let types = asker.types(&pointers.collect::<Vec<_>>());
            let mut found: Vec<(String, Signature)> = (names.into_iter().zip(types))
                .filter_map(|(name, spelling)| Some((name, Signature::parse(&spelling?)?)))
                .collect();
            if matches!(asker.gcc.target.arch, Arch::PowerPc64 | Arch::S390x) {
                mark_overloaded(asker, &mut found);
            }
            functions.extend(found);
        }
        let pointers = SYMBOLS.iter().map(|(_, spelling)| format!("(__typeof__({spelling}) *)0"));
        let types = askers[0].types(&pointers.collect::<Vec<_>>());
        let symbols = (SYMBOLS.iter().zip(types))
            .map(|((symbol, _), spelling)| (*symbol, Type::parse(&spelling.expect(symbol)).base));
        let gcc = &askers[0].gcc;
        Self { platform: platform(gcc), major: gcc.major, functions, symbols: symbols.collect() }
    }

    /// Adds the library functions that have no `__builtin_` twin, and checks that the others have
    /// their twin's type.
    pub(crate) fn add_library(&mut self, asker: &Asker, names: &[&str]) {
        let lines = names.iter().map(|name| format!("struct s_{name} {{ int i; }} {name}(void);"));
        for (name, messages) in names.iter().zip(asker.diagnose(&lines.collect::<Vec<_>>())) {
            let spelling = messages.iter().find_map(|message| quoted_type(message, "; expected "));
            let Some(signature) = spelling.as_deref().and_then(Signature::parse) else { continue };
            match self.functions.get(&format!("__builtin_{name}")) {
                Some(twin) => assert_eq!(*twin, signature, "{name}"),
                None => _ = self.functions.entry(name.to_string()).or_insert(signature),
            }
        }
    }

    /// Whether a type of the table, which may be a symbol, is `seen` here.
    pub(crate) fn agrees(&self, listed: &Type, seen: &Type) -> bool {
        let is_va_list = ["va_list", "char*", "void*"].contains(&&*seen.to_string());
        match self.symbols.get(&*listed.base) {
            Some(base) => Type { base: base.clone(), ..listed.clone() } == *seen,
            None => listed == seen || listed.base.starts_with("va_list") && is_va_list,
        }
    }
}

/// The settings that together switch on a compiler's instruction sets, starting with its default.
pub(crate) fn settings(gcc: &Compiler) -> Vec<Asker> {
    let asker = |flags: &str| Asker::new(gcc, flags, "");
    let wider = match gcc.target.arch {
        Arch::X86 | Arch::X86_64 => {
            let mut flags = crate::completions(gcc, "-m");
            flags.retain(|flag| {
                let is_extension = X86Feature::from_name(&flag[2..]).is_some()
                    || ["-mavx10.2", "-mamx-", "-mmovrs"]
                        .iter()
                        .any(|start| flag.starts_with(start));
                is_extension && gcc.macros(flag).is_some()
            });
            vec![asker(&flags.join(" "))]
        }
        Arch::Aarch64 => vec![Asker::new(
            gcc,
            "-march=armv8.7-a+memtag+ls64+tme+rng+crypto+sha3+sm4+fp16fml",
            "#pragma GCC aarch64 \"arm_neon.h\"\n#pragma GCC aarch64 \"arm_acle.h\"",
        )],
        Arch::Arm => vec![
            asker("-march=armv8.6-a+crypto+fp16+i8mm+bf16 -mfpu=auto -mfp16-format=ieee"),
            asker("-march=armv8-m.main+fp+cdecp0 -mthumb -mcmse"),
            asker("-march=iwmmxt2 -marm -mfloat-abi=soft"),
        ],
        Arch::PowerPc64 => vec![asker("-mcpu=power10 -mhtm")],
        Arch::S390x => vec![asker("-march=arch14 -mzvector -mhtm")],
        _ => Vec::new(),
    };
    [vec![asker("")], wider].concat()
}

/// The identifiers that gcc has made at its start, which a precompiled header lists. Many are put
/// together at run time, so its executable does not have them.
pub(crate) fn reserved_names(asker: &Asker) -> BTreeSet<String> {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let header = folder.path().join("prelude.h");
    std::fs::write(&header, &asker.prelude).expect("room for a header");
    let mut flags = vec![header.to_str().expect("a plain path")];
    flags.extend(asker.flags.split_whitespace());
    let errors = asker.gcc.run(&flags, "").errors;
    let bytes = std::fs::read(header.with_extension("h.gch")).expect(&errors);
    let words = bytes.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    let starts = ["__builtin_", "__atomic_", "__sync_", "__cyg_", "__Poly"];
    words
        .filter(|word| starts.iter().any(|start| word.starts_with(start.as_bytes())))
        .map(|word| String::from_utf8_lossy(word).into_owned())
        .collect()
}

/// gcc gives an overloaded intrinsic the type of one of its forms, but does not hold calls to it.
fn mark_overloaded(asker: &Asker, functions: &mut [(String, Signature)]) {
    let calls = functions.iter().enumerate().map(|(index, (name, signature))| {
        let arguments = vec!["s"; signature.0.len() - 1].join(", ");
        format!("void f{index}(void) {{ struct {{ int i; }} s; {name}({arguments}); }}")
    });
    let answers = asker.diagnose(&calls.collect::<Vec<_>>());
    for ((name, signature), messages) in functions.iter_mut().zip(answers) {
        if name.starts_with("__builtin_vec_")
            || name.starts_with("__builtin_s390_vec_")
            || messages.iter().any(|message| message.contains("invalid parameter combination"))
        {
            *signature = Signature::overloaded();
        }
    }
}
