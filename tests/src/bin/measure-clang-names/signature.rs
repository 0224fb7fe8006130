//! The types of built-in functions: read as clang dumps them, and written as the table has them.

use std::collections::BTreeMap;

use crate::probe::{Names, Probe};

/// The result, and then the parameters, among which `void` and `...` count.
pub(crate) type Signature = Vec<String>;

/// The types that differ between targets: each with a function that has it, and its place there.
const SYMBOLS: [(&str, &str, usize); 8] = [
    ("uint64_t", "__builtin_bswap64", 0),
    ("uint32_t", "__builtin_bswap32", 0),
    ("int64_t", "__builtin_bswap64", 0),
    ("int32_t", "__builtin_bswap32", 0),
    ("wchar_t", "__builtin_wmemchr", 2),
    ("ULONG", "_byteswap_ulong", 0),
    ("LONG", "_InterlockedAnd", 0),
    ("va_list", "__builtin_vprintf", 2),
];

/// The type of each of `names` that is a function in C.
pub(crate) fn signatures(probe: &Probe, names: &Names) -> BTreeMap<String, Signature> {
    let records = ["FILE", "jmp_buf", "sigjmp_buf", "ucontext_t"];
    let records = records.map(|name| format!("typedef struct {name} {name};")).concat();
    // clang crashes on these, whose type only AArch64 has.
    let is_foreign =
        |name: &str| probe.arch == "arm" && (name.contains("mf8") || name.contains("_fpm"));
    let uses = names.iter().filter(|name| !is_foreign(name));
    let uses = uses.enumerate().map(|(at, name)| format!("void f{at}() {{ {name}; }}\n"));
    let flags = "-xc -std=gnu17 -fsyntax-only -fno-spell-checking -fno-caret-diagnostics -Xclang -ast-dump -";
    let source = records + &uses.collect::<String>();
    let dump = probe.clang.run(&flags.split(' ').collect::<Vec<_>>(), &source).output;
    assert!(!dump.is_empty(), "{:?} dumped nothing", probe.clang.command);
    let declaration = |line: &str| {
        let (name, rest) = line.split_once(" implicit used ")?.1.split_once(" '")?;
        Some((name.to_owned(), parse(rest.split('\'').next()?)))
    };
    dump.lines().filter(|line| line.contains("-FunctionDecl ")).filter_map(declaration).collect()
}

fn parse(dumped: &str) -> Signature {
    let mut text = dumped.replace(" __attribute__((noreturn))", "");
    while let Some((before, rest)) = text.split_once("__attribute__((__vector_size__(") {
        let (lanes, rest) = rest.split_once(" * sizeof(").expect(dumped);
        let (element, rest) = rest.split_once(")))) ").expect(dumped);
        text = format!("{before}{element}<{lanes}>{}", &rest[element.len()..]);
    }
    match text.strip_suffix(')').and_then(|it| it.split_once('(')) {
        Some((result, parameters)) if !parameters.contains('(') => {
            [result].into_iter().chain(parameters.split_terminator(',')).map(parse_type).collect()
        }
        _ => vec!["?".to_owned()],
    }
}

fn parse_type(dumped: &str) -> String {
    if dumped.contains('&') {
        return "va_list&".to_owned();
    }
    let (words, stars) = dumped.split_at(dumped.find('*').unwrap_or(dumped.len()));
    let (qualifiers, base): (Vec<_>, Vec<_>) =
        words.split_whitespace().partition(|word| matches!(*word, "const" | "volatile"));
    let base = base.join(" ");
    let base = match &*base {
        "FILE" | "ucontext_t" | "__NSConstantString" => "record",
        "jmp_buf" | "sigjmp_buf" => "record*",
        "__size_t" => "size_t",
        "__ptrdiff_t" => "ptrdiff_t",
        other => other,
    };
    let qualifiers: String = qualifiers.iter().map(|it| format!("{it} ")).collect();
    format!("{qualifiers}{base}{}", stars.replace("restrict", "").replace(' ', ""))
}

/// The one signature, with symbols where it needs them, that is what `name` has in each census.
pub(crate) fn generalize(name: &str, censuses: &[&BTreeMap<String, Signature>]) -> Option<String> {
    let first = &censuses[0][name];
    let part = |(index, own): (usize, &String)| {
        let is = |meaning: &dyn Fn(&BTreeMap<String, Signature>) -> String| {
            let agrees = |it: &&BTreeMap<_, Signature>| {
                it[name].len() == first.len() && it[name][index] == meaning(it)
            };
            censuses.iter().all(agrees)
        };
        if is(&|_| own.clone()) {
            return Some(own.clone());
        }
        let list = |it: &BTreeMap<_, Signature>| it["__builtin_va_end"][1].clone();
        if name.starts_with("__builtin_")
            && name.contains("_start") | name.contains("_va_")
            && is(&list)
        {
            return Some("va_list&".to_owned());
        }
        SYMBOLS.iter().find_map(|&(symbol, function, place)| {
            let meaning = |census: &BTreeMap<String, Signature>| {
                let ty = &census[function][place];
                ty.strip_prefix("unsigned ")
                    .filter(|_| symbol.starts_with('i'))
                    .unwrap_or(ty)
                    .to_owned()
            };
            let (before, after) = own.split_once(&meaning(censuses[0]))?;
            is(&|census| format!("{before}{}{after}", meaning(census)))
                .then(|| format!("{before}{symbol}{after}"))
        })
    };
    let parts: Vec<_> = first.iter().enumerate().map(part).collect::<Option<_>>()?;
    Some(format!("{}({})", parts[0], parts[1..].join(",")))
}
