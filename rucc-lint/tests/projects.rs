//! A unit of a project gets the diagnostics that it gets alone, after any other units and on any number of threads.
//!
//! A project has a header for each declaration of a program, and its units include most of them. The programs are those in
//! `cases/` and the paragraphs of `scenes.txt`. There a line is a declaration, and `||` stands between others that may take its place.
//! `PROJECTS=N` asks for so many of each.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, thread};

use fastrand::Rng;
use rucc::Session;
use rucc::ast::inspection::{Inspection, Inspector};
use rucc::lex::{FileKind, Location};
use rucc_lint::Lints;
use rucc_pp::{Cache, Folder, MemoryFiles, Options, Preprocessor};

const UNITS: usize = 12;
const COMPILERS: [&str; 3] = ["-fgnuc-version=12.2.0", "-fgnuc-version=15.2.0", "--compiler=clang"];
const FLAGS: [&str; 4] = [
    "-Wall",
    "-Wall -Wextra -Wshadow -Wmissing-prototypes -Wredundant-decls -Wunused-const-variable",
    "-Wall -O2 -Wpedantic -std=c11 -Wc++-compat",
    "-std=gnu89",
];
const PREAMBLE: &str = "#define JOIN(a, b) a##b\n#define CAT(a, b) JOIN(a, b)\n#define BLOCK\n";
/// A unit has one of each.
const VARYING: [&[&str]; 3] = [
    &["", "#if __COUNTER__\n#endif\n", "#if __COUNTER__ + __COUNTER__\n#endif\n"],
    &["#define SAME(a, b) a == b\n", "#include <same.h>\n"],
    &["#define THROUGH\n", "#define THROUGH __attribute__((fallthrough));\n"],
];

/// Each declaration, with those that may take its place.
type Program = Vec<Vec<String>>;

/// How many declarations have been inspected in units alone, and in projects.
#[derive(Default)]
struct Tally([AtomicUsize; 2]);

struct Counting<'a>(Lints, &'a AtomicUsize);

impl Inspector for Counting<'_> {
    fn inspect(&mut self, declaration: &Inspection<'_>) {
        self.1.fetch_add(1, Relaxed);
        self.0.inspect(declaration);
    }

    fn finish(&mut self, unit: &Inspection<'_>) {
        self.0.finish(unit);
    }

    fn restart(&mut self) -> Option<&'static str> {
        self.0.restart()
    }
}

/// All that a user can see of the diagnostics.
fn check(main: &str, options: &Options, cache: &Cache, mut lints: Counting<'_>) -> String {
    let mut unit = Preprocessor::from_text("main.c", main, options.clone(), cache).unwrap();
    let found = rucc_sema::check_with(&mut unit, &mut [&mut lints]);
    let written = |at: Location| unit.sources().spelling_location(at).to_bits();
    let place =
        |at: Option<Location>| at.map(|at| [at, unit.sources().use_location(at)].map(written));
    let describe = |it: &rucc::lex::Diagnostic| {
        let notes = Vec::from_iter(it.notes.iter().map(|it| (place(it.location), &it.message)));
        format!("{:?} {it} {notes:?} {:?}\n", place(it.location), it.fix_its())
    };
    found.iter().map(describe).collect()
}

fn options(flags: &str) -> Options {
    let session = Session::default().with_buffer("a.c", "");
    let words =
        ["--target=x86_64-linux-gnu", "-nostdinc"].into_iter().chain(flags.split_whitespace());
    let mut options = session.open(words, "a.c").unwrap().options().clone();
    options.directory = None;
    options.search.angle = vec![Folder::Headers("user".into(), FileKind::User)];
    options.search.system = vec![Folder::Headers("system".into(), FileKind::System)];
    options
}

/// The headers of a project, and its units.
fn project(program: &Program, rng: &mut Rng) -> (MemoryFiles, Vec<String>) {
    let mut files = MemoryFiles::default().with("system/same.h", "#define SAME(a, b) a == b\n");
    for (line, choices) in program.iter().enumerate() {
        for (choice, text) in choices.iter().enumerate() {
            let folder = if rng.usize(..12) == 0 { "system" } else { "user" };
            files = files.with(format!("{folder}/{line}-{choice}.h"), format!("{text}\n"));
        }
    }
    let usual = Vec::from_iter(program.iter().map(|choices| rng.usize(..choices.len())));
    let mut unit = |_| {
        let include = |(line, choices): (usize, &Vec<String>)| {
            let choice = if rng.usize(..4) == 0 { rng.usize(..choices.len()) } else { usual[line] };
            match rng.usize(..4 * program.len()) {
                0 => String::new(),
                1 => format!("{}\n", choices[choice]),
                _ => format!("#include <{line}-{choice}.h>\n"),
            }
        };
        let mut lines = Vec::from_iter(program.iter().enumerate().map(include));
        if rng.usize(..4) == 0 {
            lines.swap(rng.usize(..program.len()), rng.usize(..program.len()));
        }
        let varying = VARYING.map(|choices| choices[rng.usize(..choices.len())]).concat();
        format!("{PREAMBLE}{varying}typedef int start;\n{}typedef int end;\n", lines.concat())
    };
    let units = (0..UNITS).map(&mut unit).collect();
    (files, units)
}

/// Each unit has one of the `options`.
fn compare(name: &str, program: &Program, options: &[Options], seed: u64, tally: &Tally) {
    let rng = &mut Rng::with_seed(seed);
    let (files, units) = project(program, rng);
    let (shared, next) = (Cache::new(files.clone()), AtomicUsize::new(0));
    let lints = if rng.usize(..4) == 0 { Lints::of_front_end } else { Lints::of_compiler };
    let work = || {
        while let index @ 0..UNITS = next.fetch_add(1, Relaxed) {
            let (main, mut options) = (&units[index], options[index % options.len()].clone());
            let alone =
                check(main, &options, &Cache::new(files.clone()), Counting(lints(), &tally.0[0]));
            options.is_one_of_many = true;
            let after_others = check(main, &options, &shared, Counting(lints(), &tally.0[1]));
            pretty_assertions::assert_eq!(alone, after_others, "{name}, seed {seed}:\n{main}");
        }
    };
    thread::scope(|scope| (0..[1, 1, 2, 3][rng.usize(..4)]).for_each(|_| _ = scope.spawn(work)));
}

fn projects(usual: u64) -> std::ops::Range<u64> {
    0..env::var("PROJECTS").map_or(usual, |count| count.parse().unwrap())
}

impl Tally {
    fn assert_saved(self, percent: usize) {
        let [alone, shared] = self.0.map(AtomicUsize::into_inner);
        assert!(100 * shared < (100 - percent) * alone, "{shared} of {alone} were inspected");
    }
}

#[test]
fn earlier_units_change_no_diagnostic_of_a_scene() {
    let all = COMPILERS.map(|name| FLAGS.map(|flags| options(&format!("{name} {flags}"))));
    let tally = Tally::default();
    for scene in include_str!("scenes.txt").split("\n\n") {
        let (name, lines) = scene.split_once('\n').unwrap();
        let program = lines.lines().map(|it| it.split("||").map(String::from).collect()).collect();
        for seed in projects(24) {
            let (options, first) =
                (&all[seed as usize % all.len()], seed as usize / 3 % FLAGS.len());
            let options = &options[first..FLAGS.len().min(first + 1 + usize::from(seed % 5 == 0))];
            compare(name, &program, options, seed, &tally);
        }
    }
    tally.assert_saved(10);
}

#[test]
fn earlier_units_change_no_diagnostic_of_a_case() {
    let tally = Tally::default();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let (first, text) = text.split_once('\n').unwrap();
        let flags = Vec::from_iter(first.split_whitespace().skip(2).filter(|&it| it != "--check"));
        let compiler = COMPILERS[if first.contains("clang") { 2 } else { 1 }];
        let options = [options(&format!("{compiler} {}", flags.join(" ")))];
        let (mut program, mut open, mut depth) = (Program::new(), String::new(), 0);
        for line in text.split_inclusive('\n') {
            open += line;
            depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
            if depth == 0 && line.split("//").next().unwrap().trim_end().ends_with([';', '}']) {
                program.push(vec![std::mem::take(&mut open)]);
            }
        }
        program.push(vec![open]);
        projects(1)
            .for_each(|seed| compare(&path.to_string_lossy(), &program, &options, seed, &tally));
    }
    tally.assert_saved(10);
}

#[test]
fn earlier_units_lift_no_limit_on_inherited_members() {
    let members = String::from_iter((0..1000).map(|index| format!("int m{index};")));
    let heirs =
        |name| (0..4).map(move |index| format!("struct {name}{index} {{ struct base; }};\n"));
    let files = MemoryFiles::default()
        .with("user/base.h", format!("struct base {{ {members} }};\n"))
        .with("user/a.h", String::from_iter(heirs("a")))
        .with("user/b.h", String::from_iter(heirs("b")));
    let mut options = options("-fms-extensions -fmax-held-tokens=4000");
    options.is_one_of_many = true;
    let (cache, count) = (Cache::new(files), AtomicUsize::new(0));
    let passes = |headers: &[&str]| {
        let main = String::from_iter(headers.iter().map(|name| format!("#include <{name}.h>\n")));
        check(&main, &options, &cache, Counting(Lints::of_compiler(), &count)).is_empty()
    };
    for _ in 0..3 {
        assert!(passes(&["base", "a"]) && passes(&["base", "b"]));
    }
    assert!(!passes(&["base", "a", "b"]));
}
