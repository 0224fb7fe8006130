//! The types, the functions, and programs that call them.

use std::fmt::Write;

use fastrand::Rng;
use rucc_ast::{DeclId, TranslationUnit};
use rucc_lower::Calls;
use rucc_target::Target;

const INTEGERS: [&str; 7] =
    ["signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long long"];
const FLOATS: [&str; 7] =
    ["float", "float", "double", "double", "long double", "_Complex float", "_Complex double"];
const ODD_MEMBERS: [&str; 7] = [
    "int : 0;",
    "int : 5;",
    "long long : 0;",
    "struct {} @;",
    "char @[0];",
    "float @[0];",
    "char : 8;",
];

#[derive(Debug)]
struct Function {
    result: usize,
    arguments: Vec<usize>,
    /// How many are before the `...`, if it has one.
    named: Option<usize>,
}

/// Typedefs `t0`, `t1`... and functions `f0`, `f1`... over them.
#[derive(Debug)]
pub struct Signatures {
    typedefs: String,
    /// For each type, the paths to the numbers that it holds at one time.
    numbers: Vec<Vec<String>>,
    functions: Vec<Function>,
}

fn pick<'a>(rng: &mut Rng, all: &[&'a str]) -> &'a str {
    all[rng.usize(..all.len())]
}

impl Signatures {
    /// So many functions for `target`. Pointers are left out unless it `has_pointers`.
    pub fn new(rng: &mut Rng, target: &Target, count: usize, has_pointers: bool) -> Self {
        let mut scalars =
            [&INTEGERS[..], &FLOATS, &["_Bool", "long", "_Complex long double"]].concat();
        scalars.extend(target.int128.map(|_| "__int128"));
        scalars.extend(has_pointers.then_some("char *"));
        let mut all = Self { typedefs: String::new(), numbers: Vec::new(), functions: Vec::new() };
        // These two are what a promoted argument can be.
        ["long", "double"].into_iter().for_each(|it| all.add_type(it, vec![String::new()]));
        let mut unpromoted = vec![0, 1, 0, 1];
        while all.numbers.len() < count {
            if rng.u8(..4) == 0 {
                all.add_type(pick(rng, &scalars), vec![String::new()]);
            } else {
                unpromoted.push(all.numbers.len());
                all.add_record(rng, &scalars);
            }
        }
        for index in 0..count {
            let (length, is_variadic) = (rng.usize(1..13), index % 3 == 0);
            let mut argument = |_| match rng.u8(..4) {
                0 => rng.usize(..2),
                _ if is_variadic => unpromoted[rng.usize(..unpromoted.len())],
                _ => rng.usize(..count),
            };
            let arguments = (0..length).map(&mut argument).collect();
            all.functions.push(Function {
                result: rng.usize(..count),
                arguments,
                named: is_variadic.then(|| rng.usize(1..=length)),
            });
        }
        all
    }

    fn add_type(&mut self, text: &str, numbers: Vec<String>) {
        writeln!(self.typedefs, "typedef {text} t{};", self.numbers.len()).unwrap();
        self.numbers.push(numbers);
    }

    fn add_record(&mut self, rng: &mut Rng, scalars: &[&str]) {
        let (mut members, mut numbers, is_union) = (String::new(), Vec::new(), rng.u8(..8) == 0);
        let alike = rng.bool().then(|| pick(rng, &FLOATS));
        for index in 0..[1, 1, 2, 2, 2, 3, 4, 9, rng.usize(..5)][rng.usize(..9)] {
            let (name, scalar, inner) = (
                format!("m{index}"),
                alike.unwrap_or(pick(rng, scalars)),
                rng.usize(..self.numbers.len()),
            );
            let (text, paths) = match rng.u8(..20) {
                0 | 1 => {
                    (format!("{} @ : {};", pick(rng, &INTEGERS), rng.u8(1..9)), vec![String::new()])
                }
                2 | 3 => (format!("{scalar} @[2];"), vec!["[0]".into(), "[1]".into()]),
                4 => (format!("{scalar} @[1];"), vec!["[0]".into()]),
                5..=7 if self.numbers[inner].len() < 4 => {
                    (format!("t{inner} @;"), self.numbers[inner].clone())
                }
                8 => (pick(rng, &ODD_MEMBERS).into(), Vec::new()),
                9 if rng.bool() => (
                    format!("{scalar} @ __attribute__((aligned({})));", 8 << rng.u8(..2)),
                    vec![String::new()],
                ),
                _ => (format!("{scalar} @;"), vec![String::new()]),
            };
            members += &text.replace('@', &name);
            if !is_union || numbers.is_empty() {
                numbers.extend(paths.iter().map(|it| format!(".{name}{it}")));
            }
        }
        if !is_union && !numbers.is_empty() && rng.u8(..40) == 0 {
            members += "char tail[];";
        }
        let attribute = ["packed", "packed", "aligned(8)", "aligned(16)", "aligned(32)"]
            .get(rng.usize(..40))
            .unwrap_or(&"");
        self.add_type(
            &format!(
                "{} __attribute__(({attribute})) {{ {members} }}",
                if is_union { "union" } else { "struct" }
            ),
            numbers,
        );
    }

    fn head(&self, index: usize) -> String {
        let Function { result, arguments, named } = &self.functions[index];
        let list = arguments
            .iter()
            .enumerate()
            .take(named.unwrap_or(usize::MAX))
            .map(|(at, ty)| format!("t{ty} a{at}"));
        format!(
            "t{result} f{index}({})",
            Vec::from_iter(list.chain(named.map(|_| "...".into()))).join(", ")
        )
    }

    /// The typedefs, and then each function's declaration.
    pub fn header(&self) -> String {
        self.typedefs.clone()
            + &String::from_iter((0..self.functions.len()).map(|it| self.head(it) + ";\n"))
    }

    /// The header as rucc reads it, with its functions.
    pub(super) fn parse(&self, flags: &[&str]) -> (TranslationUnit, Vec<DeclId>) {
        let unit =
            rucc::Session::default().with_buffer("a.c", self.header()).parse(flags, "a.c").unwrap();
        assert!(!unit.has_errors(), "{:?}", unit.diagnostics());
        let functions =
            unit.declarations()[unit.declarations().len() - self.functions.len()..].to_vec();
        (unit, functions)
    }

    /// The functions that rucc has a call for on `triple`, which print their arguments, and a `main` that prints their
    /// results. Also how many those are.
    pub fn programs(&self, rng: &mut Rng, triple: &str) -> ([String; 2], usize) {
        let (unit, functions) = self.parse(&["--target", triple, "-w"]);
        let typedefs = Vec::from_iter(
            unit.declarations()
                .iter()
                .filter(|&&it| unit[it].kind() == rucc_ast::DeclKind::Typedef),
        );
        let calls = Calls::new(&unit).unwrap();
        let is_known = |(index, function): &(usize, &Function)| {
            let more = Vec::from_iter(
                function
                    .arguments
                    .iter()
                    .skip(function.named.unwrap_or(usize::MAX))
                    .map(|&it| unit[*typedefs[it]].ty()),
            );
            calls.of_type(unit[functions[*index]].ty(), &more).is_ok()
                && more.iter().all(|&it| calls.va_arg(it).is_ok())
        };
        let mut filled = |name: &str, ty: usize| {
            let set =
                |path| format!("{name}{path} = (__typeof__({name}{path} + 0)){}; ", rng.i8(..));
            format!("t{ty} {name}; {}", String::from_iter(self.numbers[ty].iter().map(set)))
        };
        let shown = |index: usize, name: &str, ty: usize| {
            String::from_iter(self.numbers[ty].iter().map(|it| {
                format!("printf(\"f{index} t{ty} {name}{it} %d\\n\", (int)(long){name}{it}); ")
            }))
        };
        let header =
            format!("#include <stdarg.h>\nint printf(const char *, ...);\n{}", self.header());
        let (mut callee, mut caller, mut count) = (header.clone(), header, 0);
        let mut main = String::new();
        for (index, Function { result, arguments, named }) in
            self.functions.iter().enumerate().filter(is_known)
        {
            let names = Vec::from_iter((0..arguments.len()).map(|it| format!("a{it}")));
            let all = || names.iter().zip(arguments.iter().copied());
            let start =
                named.map_or(String::new(), |it| format!("va_list v; va_start(v, a{}); ", it - 1));
            let rest = String::from_iter(
                all()
                    .skip(named.unwrap_or(usize::MAX))
                    .map(|(name, ty)| format!("t{ty} {name} = va_arg(v, t{ty}); ")),
            );
            let seen = String::from_iter(all().map(|(name, ty)| shown(index, name, ty)));
            writeln!(
                callee,
                "{} {{ {start}{rest}{seen}{}return r; }}",
                self.head(index),
                filled("r", *result)
            )
            .unwrap();
            let (given, list) =
                (String::from_iter(all().map(|(name, ty)| filled(name, ty))), names.join(", "));
            writeln!(
                caller,
                "void c{index}(void) {{ {given}t{result} r = f{index}({list}); {}}}",
                shown(index, "r", *result)
            )
            .unwrap();
            (main, count) = (main + &format!("c{index}(); "), count + 1);
        }
        ([callee, format!("{caller}int main(void) {{ {main}}}\n")], count)
    }
}
