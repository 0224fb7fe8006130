//! The flags that say what to do with a unit, and where `--help` lists those that say what it means.

use rucc::Error;
use rucc::flags::Action::{Check, Set};
use rucc::flags::Form::{Bare, Joined, Long, Short};
use rucc::flags::{Argument, Flag, OwnFlags, Topic};
use rucc_pp::Definitions;

use super::work::{Question, Shell, Work};
use crate::product::rule::Headers;
use crate::product::{Format, Product};
use crate::report::Reader;

/// A run of flags in `--help`. Neighbours with one title make one section.
pub(super) struct Part {
    pub(super) title: &'static str,
    /// The unit's flags, which come first.
    pub(super) topic: Option<Topic>,
    pub(super) flags: &'static [Flag<Work>],
}

macro_rules! parts {
    ($($title:literal $(+ $topic:ident)? { $($($name:literal)|+, $form:expr, $help:literal, $action:expr;)* })*) => {
        pub(super) static PARTS: &[Part] = &[$(Part {
            title: $title,
            topic: [$(Some(Topic::$topic),)? None][0],
            flags: &[$(Flag::new(&[$($name),+], $form, $help, $action)),*],
        }),*];
    };
}

impl OwnFlags for Work {
    fn table() -> impl Iterator<Item = &'static Flag<Self>> {
        PARTS.iter().flat_map(|part| part.flags)
    }
}

parts! {
    "What to do" {
        "-E" | "--preprocess", Bare, "Print the preprocessed text", Set(|w, _| w.product.preprocesses = true);
        "-fsyntax-only", Bare, "Parse and check C, and print only the diagnostics",
            Set(|w, _| w.product.checks = true);
        "--check", Bare, "The same, with the warnings that gcc gives only when it compiles",
            Set(|w, _| (w.product.checks, w.product.follows_flow) = (true, true));
        "--dump-ast", Bare, "Check the unit, and print its typed tree",
            Set(|w, _| w.product.dump = Some(Product::Tree));
        "--dump-tokens", Bare, "Print each token, and each literal's type, value and bytes",
            Set(|w, _| w.product.dump = Some(Product::Tokens));
        "--dump-tokens=raw", Bare, "Print the preprocessing tokens, with no directive run",
            Set(|w, _| w.product.dump = Some(Product::RawTokens));
        "--dump-constants", Bare, "Print the type and value of each constant macro and enumerator",
            Set(|w, _| w.product.dump = Some(Product::Constants));
        "--dump-declarations", Bare, "List the functions, variables, types and constants, or bind them to Rust",
            Set(|w, _| w.product.dump = Some(Product::Declarations));
        "--dump-layout", Bare, "Show the offsets, sizes and holes in each struct and union",
            Set(|w, _| w.product.dump = Some(Product::Layout));
        "--dump-data", Bare, "Show the bytes of each static object, as they lie in the target's memory",
            Set(|w, _| w.product.dump = Some(Product::Data));
        "--dump-references", Bare, "List each written name with what it means",
            Set(|w, _| w.product.dump = Some(Product::References));
        "--eval", Long("EXPRESSION"), "Print the type and value of EXPRESSION, after the file if any",
            Set(add_expression);
        "--explain", Long("NAME|FILE:LINE"), "Show why that macro is defined or not, or that line step by step",
            Check(explain);
        "--format", Long("text|json|c|rust"), "The form of a dump or -M; C is for the tree, Rust for bindings",
            Check(|w, a| a.one_of(FORMATS).map(|format| w.product.format = format));
        "-o" | "--output", Short("FILE"), "Write to FILE, whole or not at all",
            Set(|w, a| w.files.output = Some(a.path()));
        "-v" | "--verbose", Bare, "Show the target, the compiler that rucc is being and the search path",
            Set(|w, _| w.messages.is_verbose = true);
        "--print-targets", Bare, "List the targets", Set(|w, _| w.product.question = Some(Question::Targets));
        "-dumpmachine", Bare, "Print the target's triple", Set(|w, _| w.product.question = Some(Question::Triple));
        "-dumpversion" | "-dumpfullversion", Bare, "Print the version of gcc that rucc claims",
            Set(|w, _| w.product.question = Some(Question::GccVersion));
        "--version", Bare, "Print rucc's version", Set(|w, _| w.product.question = Some(Question::Version));
        "--help=warnings", Bare, "List the warnings", Set(|w, _| w.product.question = Some(Question::Warnings));
        "--completions", Long("bash|zsh|fish"), "Print the script that completes rucc's flags in that shell",
            Check(|w, a| a.one_of(SHELLS).map(|it| w.product.question = Some(Question::Completions(it))));
        "-h", Bare, "Print the modes, with an example of each", Set(|w, _| w.product.question = Some(Question::Modes));
        "--help", Bare, "Print those and every flag", Set(|w, _| w.product.question = Some(Question::Help));
    }
    "Dumps" {
        "--only", Long("PATTERN"), "Print what matches, as 'O_*' or 'struct stat' does; ? is any letter",
            Check(|w, a| w.dumps.picks.add_name(&a.text()).map_err(|_| a.invalid(PATTERN)));
        "--from", Long("PATTERN"), "Print what is in the files whose paths match, or their ends",
            Check(|w, a| w.dumps.picks.add_file(&a.text()).map_err(|_| a.invalid(PATTERN)));
        "--max-steps", Long("N"), "How many steps --explain shows; 0 for all",
            Check(|w, a| a.number("a number").map(|most| w.dumps.explain.limit_steps(most)));
        "--skipped", Bare, "List what the constants or the bindings leave out, each with the reason",
            Set(|w, _| w.dumps.picks.list_skipped());
        "--differing", Bare, "With several --target flags, keep only what differs between them",
            Set(|w, _| w.dumps.picks.keep_differing());
        "--lowering", Bare, "With --dump-declarations as JSON, add calls, symbols and storage units",
            Set(|w, _| w.dumps.picks.add_lowering());
        "--cstr", Bare, "In bindings, make each string a &CStr", Set(|w, _| w.dumps.has_c_strings = true);
        "--wrappers", Long("FILE"), "Bind static and inline functions through wrappers, whose C goes to FILE",
            Set(|w, a| w.files.wrappers = Some(a.path()));
    }
    "Target" + Target {}
    "Language" + Language {}
    "Macros" + Macros {}
    "Headers" + Headers {
        "-H", Bare, "List the included files on standard error", Set(|w, _| w.messages.lists_headers = true);
    }
    "For clang" + Clang {}
    "Text" {
        "-P", Bare, "Print no line markers", Set(|w, _| w.text.print.line_markers = false);
    }
    "Text" + Comments {
        "-d", Joined("LETTERS"), "M: only macros; keep D: definitions, N: names, U: uses, I: includes",
            Check(set_dumps);
    }
    "Text" + Debugging {
        "-fworking-directory" | "-fno-working-directory", Bare, "Whether to mark the working directory",
            Set(|w, a| w.text.marks_directory = Some(a.is_on()));
    }
    "Make rules" {
        "-M", Bare, "Print a make rule in place of the text", Set(|w, _| w.rule.ask_for_product(Headers::All));
        "-MM", Bare, "The same, without system headers", Set(|w, _| w.rule.ask_for_product(Headers::User));
        "-MD", Bare, "Write a make rule to a .d file as well", Set(|w, _| w.rule.ask_for_side_file(Headers::All));
        "-MMD", Bare, "The same, without system headers", Set(|w, _| w.rule.ask_for_side_file(Headers::User));
        "-MF", Short("FILE"), "Write the rule to FILE", Set(|w, a| w.rule.write_to(Some(a.path())));
        "-MT", Short("TARGET"), "Add a target to the rule", Set(|w, a| w.rule.add_target(a.bytes()));
        "-MQ", Short("TARGET"), "The same, quoted for make",
            Set(|w, a| w.rule.add_quoted_target(a.bytes()));
        "-MP", Bare, "Add an empty rule for each header", Set(|w, _| w.rule.add_phony_headers());
        "-MG", Bare, "List a missing header as one to be generated", Set(|w, _| w.rule.generate_missing());
    }
    "Whole projects" {
        "--compile-commands", Long("FILE"), "Run each entry of a compilation database, or those for the files",
            Set(|w, a| w.project.database = Some(a.path()));
        "--out-dir", Long("DIR"), "Write the text of each entry to DIR/<file>.i",
            Set(|w, a| w.files.out_dir = Some(a.path()));
        "-j", Short("N"), "Use at most N threads; all cores by default",
            Check(|w, a| a.number("a number above zero").map(|jobs| w.project.jobs = Some(jobs)));
    }
    "Diagnostics" + Warnings {
        "-fdiagnostics-color" | "-fno-diagnostics-color" | "-fcolor-diagnostics" | "-fno-color-diagnostics", Bare,
            "Whether to use colour", Set(|w, a| w.messages.style.use_color(Some(a.is_on())));
        "-fdiagnostics-color=", Joined("WHEN"), "always, never, or auto: on a terminal, unless NO_COLOR is set",
            Check(|w, a| a.one_of(COLORS).map(|color| w.messages.style.use_color(color)));
        "-fdiagnostics-format=", Joined("FORMAT"), "text, json (an array a unit) or sarif-stderr (a log a run)",
            Check(set_reader);
        "-fdiagnostics-show-caret" | "-fno-diagnostics-show-caret", Bare, "Whether to show the source line",
            Set(|w, a| w.messages.style.show_source(a.is_on()));
        "-fdiagnostics-parseable-fixits" | "-fno-diagnostics-parseable-fixits", Bare,
            "Whether each fix-it gets a line for editors", Set(|w, a| w.messages.style.list_fix_its(a.is_on()));
    }
    "Limits" + Limits {}
    "For a build's CFLAGS" + Passing {
        "-c" | "-S", Bare, "Under -fsyntax-only, -MD writes x.d and not a-x.d", Set(|w, _| w.files.skips_link = true);
    }
    "For a build's CFLAGS" + Building {}
}

const PATTERN: &str = "a pattern such as 'O_*'";
const FORMATS: &[(&str, Format)] =
    &[("text", Format::Text), ("json", Format::Json), ("c", Format::C), ("rust", Format::Rust)];
const SHELLS: &[(&str, Shell)] =
    &[("bash", Shell::Bash), ("zsh", Shell::Zsh), ("fish", Shell::Fish)];
const COLORS: &[(&str, Option<bool>)] =
    &[("auto", None), ("always", Some(true)), ("never", Some(false))];
const READERS: &[(&str, Reader)] = &[
    ("text", Reader::Person),
    ("json", Reader::Tool),
    ("json-stderr", Reader::Tool),
    ("sarif-stderr", Reader::Service),
];

fn set_reader(work: &mut Work, argument: Argument<'_>) -> Result<(), Error> {
    // The form of a build's own diagnostics is nothing to rucc.
    if !work.project.is_entry {
        work.messages.style.write_for(argument.one_of(READERS)?);
    }
    Ok(())
}

fn add_expression(work: &mut Work, argument: Argument<'_>) {
    work.product.dump = Some(Product::Constants);
    work.dumps.constants.add_expression(argument.bytes());
}

fn explain(work: &mut Work, argument: Argument<'_>) -> Result<(), Error> {
    work.product.dump = Some(Product::Explanation);
    work.dumps
        .explain
        .aim_at(&argument.bytes())
        .ok_or_else(|| argument.invalid("a macro's name, or FILE:LINE as in a.c:12"))
}

fn set_dumps(work: &mut Work, argument: Argument<'_>) -> Result<(), Error> {
    let (print, lists_macros) = (&mut work.text.print, &mut work.product.lists_macros);
    for letter in argument.bytes() {
        match letter {
            b'M' => *lists_macros = true,
            b'D' => (print.definitions, *lists_macros) = (Definitions::All, false),
            b'N' => (print.definitions, *lists_macros) = (Definitions::Names, false),
            b'U' => (print.definitions, *lists_macros) = (Definitions::Used, false),
            b'I' => print.includes = true,
            // These ask the compiler for dumps.
            b'A' | b'H' | b'P' | b'a' | b'p' | b'x' => {}
            _ => return Err(argument.invalid("the letters M, D, N, U and I")),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rucc::flags::Form;

    use super::*;

    #[test]
    fn help_lists_each_flag_of_a_unit_once() {
        let listed = PARTS.iter().filter_map(|part| part.topic).flat_map(Topic::flags);
        assert!(listed.map(Flag::names).eq(Topic::all_flags().map(Flag::names)));
    }

    #[test]
    fn a_session_passes_over_those_that_are_gccs() {
        let (session, mut count) = (rucc::Session::default(), 0);
        let is_gccs =
            |name: &str| !["--", "-dump", "-h", "-j"].iter().any(|it| name.starts_with(it));
        for flag in Work::table().filter(|flag| is_gccs(flag.names()[0])) {
            for name in flag.names() {
                let value = matches!(flag.form(), Form::Short(_)).then_some("x");
                let opened = session
                    .open(["--target=avr", name].into_iter().chain(value), "../samples/ring.c");
                assert!(opened.is_ok(), "{name}");
                count += 1;
            }
        }
        assert!(count > 25);
    }
}
