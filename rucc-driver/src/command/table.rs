//! Every flag: how it is spelled, what `--help` says of it, and what it sets.

use bstr::ByteSlice;
use rucc_lex::{Diagnostic, Dialect, GccVersion, Syntax};
use rucc_pp::{Definitions, Limit, MacroEdit};

use super::argument::Argument;
use super::flags::{Command, FolderFlag, Question};
use super::language::SourceKind;
use crate::files::Charset;
use crate::message::error;
use crate::product::rule::Headers;
use crate::product::{Format, Product};
use crate::report::Reader;
use crate::toolchain::{CxxLibrary, ProgramName, Tool};
use Action::{Check, Set};
use Form::{Bare, Joined, Long, Short};

/// Where a flag's value stands, and what `--help` calls it.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// It has none.
    Bare,
    /// `-std=c99`, `-O2` or `-O`.
    Joined(&'static str),
    /// `-Idir` or `-I dir`.
    Short(&'static str),
    /// `--target=avr` or `--target avr`.
    Long(&'static str),
}

pub(super) enum Action {
    /// Takes any value.
    Set(fn(&mut Command, Argument<'_>)),
    /// May refuse the value.
    Check(fn(&mut Command, Argument<'_>) -> Result<(), Diagnostic>),
}

pub(super) struct Flag {
    pub(super) names: &'static [&'static str],
    pub(super) form: Form,
    pub(super) help: &'static str,
    pub(super) action: Action,
}

pub(super) struct Section {
    pub(super) title: &'static str,
    pub(super) flags: &'static [Flag],
}

macro_rules! sections {
    ($($title:literal { $($($name:literal)|+, $form:expr, $help:literal, $action:expr;)* })*) => {
        pub(super) static SECTIONS: &[Section] = &[$(Section {
            title: $title,
            flags: &[$(Flag { names: &[$($name),+], form: $form, help: $help, action: $action }),*],
        }),*];
    };
}

const IGNORE: Action = Set(|_, _| {});

sections! {
    "What to do" {
        "-E" | "--preprocess", Bare, "Print the preprocessed text", Set(|c, _| c.preprocesses = true);
        "-fsyntax-only", Bare, "Parse and check C, and print only the diagnostics", Set(|c, _| c.checks = true);
        "--dump-ast", Bare, "Check the unit, and print its typed tree", Set(|c, _| c.dump = Some(Product::Tree));
        "--dump-tokens", Bare, "Print each token, and each literal's type, value and bytes",
            Set(|c, _| c.dump = Some(Product::Tokens));
        "--dump-tokens=raw", Bare, "Print the preprocessing tokens, with no directive run",
            Set(|c, _| c.dump = Some(Product::RawTokens));
        "--dump-constants", Bare, "Print the type and value of each constant macro and enumerator",
            Set(|c, _| c.dump = Some(Product::Constants));
        "--dump-declarations", Bare, "List the functions, variables, types and constants, or bind them to Rust",
            Set(|c, _| c.dump = Some(Product::Declarations));
        "--dump-layout", Bare, "Show the offsets, sizes and holes in each struct and union",
            Set(|c, _| c.dump = Some(Product::Layout));
        "--eval", Long("EXPRESSION"), "Print the type and value of EXPRESSION, after the file if any", Set(add_expression);
        "--explain", Long("FILE:LINE"), "Show why that line of the unit is what it is, step by step", Check(explain);
        "--format", Long("text|json|c|rust"), "The form of a dump or -M; C is for the tree, Rust for bindings",
            Check(|c, a| a.one_of(FORMATS).map(|format| c.format = format));
        "-o" | "--output", Short("FILE"), "Write to FILE, whole or not at all",
            Set(|c, a| c.output = Some(a.path()));
        "-v" | "--verbose", Bare, "Show the target, the compiler that rucc is being and the search path",
            Set(|c, _| c.is_verbose = true);
        "--print-targets", Bare, "List the targets", Set(|c, _| c.question = Some(Question::Targets));
        "-dumpmachine", Bare, "Print the target's triple", Set(|c, _| c.question = Some(Question::Triple));
        "-dumpversion" | "-dumpfullversion", Bare, "Print the version of gcc that rucc claims",
            Set(|c, _| c.question = Some(Question::GccVersion));
        "--version", Bare, "Print rucc's version", Set(|c, _| c.question = Some(Question::Version));
        "-h" | "--help", Bare, "Print this text", Set(|c, _| c.question = Some(Question::Help));
    }
    "Dumps" {
        "--only", Long("PATTERN"), "Print the names that match; * is any text and ? any letter",
            Check(|c, a| c.picks.add_name(&a.text()).map_err(|_| a.invalid(PATTERN)));
        "--from", Long("PATTERN"), "Print what is in the files whose paths match, or their ends",
            Check(|c, a| c.picks.add_file(&a.text()).map_err(|_| a.invalid(PATTERN)));
        "--max-steps", Long("N"), "How many steps --explain shows; 0 for all",
            Check(|c, a| a.number("a number").map(|most| c.explain.limit_steps(most)));
        "--skipped", Bare, "List what the constants or the bindings leave out, each with the reason",
            Set(|c, _| c.picks.list_skipped());
        "--differing", Bare, "With several --target flags, keep the constants or records that differ",
            Set(|c, _| c.picks.keep_differing());
        "--cstr", Bare, "In bindings, make each string a &CStr", Set(|c, _| c.has_c_strings = true);
        "--wrappers", Long("FILE"), "Bind static and inline functions through wrappers, whose C goes to FILE",
            Set(|c, a| c.wrappers = Some(a.path()));
    }
    "Target" {
        "--target" | "-target", Long("TRIPLE"), "The machine that the code is for; the host by default",
            Set(|c, a| c.triple = Some(c.named_triples.push_mut(a.text().into()).clone()));
        "--compiler", Long("NAME|PATH"), "Behave as this compiler, without running it",
            Set(set_compiler);
        "-specs" | "--specs", Long("FILE"), "Take the folders that FILE adds, as nano.specs does",
            Set(|c, a| c.toolchain.specs.push(a.path()));
        "--sysroot", Long("DIR"), "Look for the system's headers under DIR",
            Set(|c, a| c.toolchain.sysroot = Some(a.path()));
        "-isysroot", Short("DIR"), "The same, with precedence; Apple's SDK",
            Set(|c, a| c.toolchain.isysroot = Some(a.path()));
        "--gcc-install-dir", Long("DIR"), "Stand in for the gcc in DIR, which ends in lib/gcc/TRIPLE/VERSION",
            Set(|c, a| c.toolchain.gcc_install_dir = Some(a.path()));
        "--builtin-headers", Bare, "Use rucc's freestanding headers, and claim gcc 13.3.0",
            Set(|c, _| c.toolchain.builtin_headers = true);
        "-fgnuc-version=", Joined("X.Y.Z"), "Claim this version of gcc", Check(set_gcc_version);
        "--predefines", Long("FILE"), "Take another compiler's -dM -E output as the predefined macros",
            Set(|c, a| c.predefines = Some(a.path()));
        "-O" | "-f" | "-m", Joined("..."), "As in gcc: they change predefined macros, types and literals",
            Set(pass_to_compiler);
        "-pthread", Bare, "Define the macros for POSIX threads", Set(pass_to_compiler);
    }
    "Language" {
        "-x", Short("LANGUAGE"), "For the files after it: c, c++, assembler-with-cpp, or none", Check(set_language);
        "-std=" | "--std=", Joined("NAME"), "c89 to c2y, c++98 to c++26, or gnu in place of c", Check(add_standard);
        "-ansi", Bare, "-std=c90 or -std=c++98", Check(add_standard);
        "-trigraphs", Bare, "Replace trigraphs", Set(|c, _| c.syntax_edits.push((Syntax::TRIGRAPHS, true)));
        "-fdollars-in-identifiers" | "-fno-dollars-in-identifiers", Bare, "Whether $ is a letter",
            Set(|c, a| c.syntax_edits.push((Syntax::DOLLARS, a.is_on())));
        "-fextended-identifiers" | "-fno-extended-identifiers", Bare, "Whether identifiers go beyond ASCII",
            Set(|c, a| c.syntax_edits.push((Syntax::EXTENDED_IDENTIFIERS, a.is_on())));
        "-foperator-names" | "-fno-operator-names", Bare, "Whether 'and' and its like are operators in C++",
            Set(|c, a| c.no_operator_names = !a.is_on());
        "-fpreprocessed" | "-fno-preprocessed", Bare, "Whether the input has been preprocessed already",
            Set(|c, a| c.preprocessed = Some(a.is_on()));
        "-finput-charset=", Joined("NAME"), "The encoding of the sources; UTF-8 by default", Check(set_charset);
    }
    "Macros" {
        "-D", Short("NAME[=BODY]"), "Define a macro, as 1 by default",
            Set(|c, a| c.macros.push(MacroEdit::Define(a.bytes())));
        "-U", Short("NAME"), "Undefine a macro", Set(|c, a| c.macros.push(MacroEdit::Undefine(a.bytes())));
        "-undef", Bare, "Predefine only what the standard requires", Set(pass_to_compiler);
        "-include", Short("FILE"), "Include FILE first", Set(|c, a| c.forced_includes.push(a.path()));
        "-include-pch", Long("FILE"), "Include the header that FILE was precompiled from, which is beside it",
            Set(|c, a| c.precompiled = Some(a.path().with_extension("")));
        "-imacros", Short("FILE"), "Take the macros of FILE first, and drop its text",
            Set(|c, a| c.macro_files.push(a.path()));
        "-fmacro-prefix-map=" | "-ffile-prefix-map=", Joined("OLD=NEW"), "Show the prefix OLD as NEW in __FILE__",
            Check(add_file_prefix);
    }
    "Headers" {
        "-I", Short("DIR"), "Search DIR", Set(|c, a| c.folders.angle.push(headers(a)));
        "-iquote", Short("DIR"), "Search DIR for \"name\" only", Set(|c, a| c.folders.quote.push(headers(a)));
        "-isystem", Short("DIR"), "Search DIR for system headers", Set(|c, a| c.folders.system.push(headers(a)));
        "-idirafter", Short("DIR"), "The same, after the standard folders",
            Set(|c, a| c.folders.after.push(headers(a)));
        "-iprefix", Short("PREFIX"), "Set the prefix for the next two", Set(|c, a| c.folders.prefix = Some(a.bytes()));
        "-iwithprefix", Short("DIR"), "-isystem with the prefix", Set(|c, a| c.folders.system.push(prefixed(c, a)));
        "-iwithprefixbefore", Short("DIR"), "-I with the prefix", Set(|c, a| c.folders.angle.push(prefixed(c, a)));
        "-F", Short("DIR"), "Search DIR for Apple's frameworks",
            Set(|c, a| c.folders.angle.push(FolderFlag::Frameworks(a.bytes())));
        "-iframework", Short("DIR"), "The same, for the system's",
            Set(|c, a| c.folders.system.push(FolderFlag::Frameworks(a.bytes())));
        "--embed-dir", Long("DIR"), "Search DIR for #embed", Set(|c, a| c.folders.embed.push(a.path()));
        "-nostdinc", Bare, "Search no standard folder", Set(|c, _| c.folders.no_standard = true);
        "-nostdinc++", Bare, "Search no folder of the C++ library", Set(|c, _| c.folders.no_standard_cxx = true);
        "-H", Bare, "List the included files on standard error", Set(|c, _| c.lists_headers = true);
    }
    "For clang" {
        "-arch", Long("NAME"), "The processor of an Apple target",
            Set(|c, a| c.compiler_flags.push(format!("-arch={}", a.text())));
        "-stdlib=" | "--stdlib=", Joined("NAME"), "Search the headers of libc++ or of libstdc++",
            Check(|c, a| a.one_of(LIBRARIES).map(|library| c.toolchain.clang.cxx_library = library));
        "-nostdlibinc", Bare, "Search only clang's own folder", Set(|c, _| c.toolchain.clang.no_library = true);
        "-nobuiltininc", Bare, "Search all but clang's own folder", Set(|c, _| c.toolchain.clang.no_own_headers = true);
        "-resource-dir", Long("DIR"), "Take clang's own headers from DIR/include",
            Set(|c, a| c.toolchain.clang.resources = Some(a.path()));
        "--gcc-toolchain", Long("DIR"), "Take the libraries of the gcc under the prefix DIR",
            Set(|c, a| c.toolchain.clang.gcc_prefix = Some(a.path()));
        "-cxx-isystem", Short("DIR"), "-isystem for C++ alone", Set(|c, a| c.folders.cxx_system.push(headers(a)));
        "-iwithsysroot", Short("DIR"), "-isystem under the sysroot",
            Set(|c, a| c.folders.system.push(FolderFlag::Headers([b"=", a.value].concat())));
        "-iframeworkwithsysroot", Short("DIR"), "-iframework under the sysroot",
            Set(|c, a| c.folders.system.push(FolderFlag::Frameworks([b"=", a.value].concat())));
        "--config", Long("FILE"), "Take the flags in FILE first", Set(|c, a| c.configurations.push(a.path()));
        "--no-default-config", Bare, "Pass over the files of flags beside the compiler",
            Set(|c, _| c.no_default_configuration = true);
        "--driver-mode=", Joined("MODE"), "gcc, g++, cpp, or cl for Microsoft's flags", Check(set_mode);
        "-fms-runtime-lib=", Joined("NAME"), "Define the macros for one of Microsoft's C libraries",
            Check(|c, a| a.one_of(RUNTIMES).map(|macros| c.runtime_macros = macros));
        "-Qunused-arguments" | "-Qn" | "-Qy" | "-emit-llvm" | "-integrated-as" | "-no-integrated-as"
            | "-canonical-prefixes" | "-dynamiclib" | "-bundle" | "-dead_strip" | "-headerpad_max_install_names"
            | "--start-no-unused-arguments" | "--end-no-unused-arguments" | "-disable-llvm-passes"
            | "-disable-O0-optnone", Bare, "No effect", IGNORE;
        "-R" | "-rtlib=" | "--rtlib=" | "-unwindlib=" | "--unwindlib=" | "--ld-path=" | "--dependent-lib=",
            Joined("..."), "No effect", IGNORE;
        "-mllvm" | "-MJ" | "--serialize-diagnostics" | "-index-store-path" | "-index-unit-output-path"
            | "-fdebug-compilation-dir" | "-install_name" | "-rpath" | "-weak_framework" | "-Xanalyzer" | "-load"
            | "-add-plugin", Long("X"), "No effect", IGNORE;
        "-ivfsoverlay" | "-working-directory" | "-stdlib++-isystem" | "-target-feature" | "-target-cpu"
            | "-darwin-target-variant" | "-Xarch_host" | "-Xarch_arm64" | "-Xarch_x86_64", Long("X"),
            "Not followed, with a warning", Set(warn_of);
    }
    "Text" {
        "-P", Bare, "Print no line markers", Set(|c, _| c.print.line_markers = false);
        "-C", Bare, "Keep comments", Set(|c, _| c.syntax_edits.push((Syntax::KEEP_COMMENTS, true)));
        "-CC", Bare, "Keep comments, those in macros too",
            Set(|c, _| c.syntax_edits.push((Syntax::KEEP_COMMENTS | Syntax::KEEP_DIRECTIVE_COMMENTS, true)));
        "-d", Joined("LETTERS"), "M: only macros; keep D: definitions, N: names, U: uses, I: includes",
            Check(set_dumps);
        "-g", Joined("[LEVEL]"), "Mark the working directory; -g3 also keeps definitions", Set(set_debug_level);
        "-fworking-directory" | "-fno-working-directory", Bare, "Whether to mark the working directory",
            Set(|c, a| c.marks_directory = Some(a.is_on()));
    }
    "Make rules" {
        "-M", Bare, "Print a make rule in place of the text", Set(|c, _| c.rule.ask_for_product(Headers::All));
        "-MM", Bare, "The same, without system headers", Set(|c, _| c.rule.ask_for_product(Headers::User));
        "-MD", Bare, "Write a make rule to a .d file as well", Set(|c, _| c.rule.ask_for_side_file(Headers::All));
        "-MMD", Bare, "The same, without system headers", Set(|c, _| c.rule.ask_for_side_file(Headers::User));
        "-MF", Short("FILE"), "Write the rule to FILE", Set(|c, a| c.rule.write_to(Some(a.path())));
        "-MT", Short("TARGET"), "Add a target to the rule", Set(|c, a| c.rule.add_target(a.bytes()));
        "-MQ", Short("TARGET"), "The same, quoted for make",
            Set(|c, a| c.rule.add_quoted_target(a.bytes()));
        "-MP", Bare, "Add an empty rule for each header", Set(|c, _| c.rule.add_phony_headers());
        "-MG", Bare, "List a missing header as one to be generated", Set(|c, _| c.rule.generate_missing());
    }
    "Whole projects" {
        "--compile-commands", Long("FILE"), "Run each entry of a compilation database, or those for the files",
            Set(|c, a| c.database = Some(a.path()));
        "--out-dir", Long("DIR"), "Write the text of each entry to DIR/<file>.i", Set(|c, a| c.out_dir = Some(a.path()));
        "-j", Short("N"), "Use at most N threads; all cores by default",
            Check(|c, a| a.number("a number above zero").map(|jobs| c.jobs = Some(jobs)));
    }
    "Diagnostics" {
        "-W", Joined("NAME"), "As in gcc: -Wall, -Wundef, -Wno-NAME, -Werror, -Werror=NAME, ...", Set(set_warning);
        "-w", Bare, "Give no warnings", Set(set_warning);
        "-pedantic" | "--pedantic", Bare, "Warn of what the standard forbids", Set(set_warning);
        "-pedantic-errors" | "--pedantic-errors", Bare, "Refuse what the standard forbids", Set(set_warning);
        "-fdiagnostics-color" | "-fno-diagnostics-color" | "-fcolor-diagnostics" | "-fno-color-diagnostics", Bare,
            "Whether to use colour", Set(|c, a| c.style.use_color(Some(a.is_on())));
        "-fdiagnostics-color=", Joined("WHEN"), "always, never, or auto: on a terminal, unless NO_COLOR is set",
            Check(|c, a| a.one_of(COLORS).map(|color| c.style.use_color(color)));
        "-fdiagnostics-format=", Joined("FORMAT"), "text, json (an array a unit) or sarif-stderr (a log a run)",
            Check(set_reader);
        "-fdiagnostics-show-caret" | "-fno-diagnostics-show-caret", Bare, "Whether to show the source line",
            Set(|c, a| c.style.show_source(a.is_on()));
    }
    "Limits" {
        "-fmax-include-depth=", Joined("N"), "Files open at once", Check(|c, a| limit(c, a, Limit::IncludeDepth));
        "-fmax-files=", Joined("N"), "Files entered in one unit", Check(|c, a| limit(c, a, Limit::Files));
        "-fmax-nesting=", Joined("N"), "Nesting of expressions and macro arguments",
            Check(|c, a| limit(c, a, Limit::Nesting));
        "-fmax-macro-calls=", Joined("N"), "Macros expanded for one outermost call",
            Check(|c, a| limit(c, a, Limit::MacroCalls));
        "-fmax-macro-tokens=", Joined("N"), "Tokens handled for one outermost call",
            Check(|c, a| limit(c, a, Limit::MacroTokens));
        "-fmax-held-tokens=", Joined("N"), "Tokens held at once", Check(|c, a| limit(c, a, Limit::HeldTokens));
        "-fmax-listing-tokens=", Joined("N"), "Tokens in the long macros of one --dump-constants",
            Check(|c, a| limit(c, a, Limit::ListingTokens));
        "-fmax-token-size=", Joined("N"), "Bytes in one token", Check(|c, a| limit(c, a, Limit::TokenSize));
        "-fmax-file-size=", Joined("N"), "Bytes in one file", Check(|c, a| limit(c, a, Limit::FileSize));
        "-fmax-errors=", Joined("N"), "Errors before work stops; 0 for no limit", Check(|c, a| limit(c, a, Limit::Errors));
    }
    "For a build's CFLAGS" {
        "-Wp,", Joined("FLAG,..."), "Apply these flags after all others",
            Set(|c, a| c.deferred.extend(a.value.split_str(",").map(Vec::from)));
        "-Xpreprocessor" | "-Xclang", Long("FLAG"), "The same, for one word", Set(|c, a| c.deferred.push(a.bytes()));
        "-c" | "-S", Bare, "Under -fsyntax-only, -MD writes x.d and not a-x.d", Set(|c, _| c.skips_link = true);
        "-pipe" | "-p" | "-pg" | "-Q" | "-r" | "-s" | "-time" | "-coverage" | "--coverage" | "-pie"
            | "-no-pie" | "-rdynamic" | "-nostdlib" | "-nostdlib++" | "-nostartfiles" | "-nodefaultlibs" | "-nolibc"
            | "-symbolic" | "-no-canonical-prefixes" | "-no-integrated-cpp" | "-pass-exit-codes" | "-emit-pch"
            | "-fpch-instantiate-templates" | "-fno-pch-timestamp", Bare,
            "No effect", IGNORE;
        "-Wa," | "-Wl," | "-static" | "-shared" | "-save-temps" | "-fuse-ld=", Joined("..."), "No effect", IGNORE;
        "-l" | "-L" | "-T" | "-z", Short("X"), "No effect", IGNORE;
        "-u" | "-e" | "-Xassembler" | "-Xlinker" | "--param" | "-aux-info" | "-dumpbase" | "-dumpbase-ext"
            | "-dumpdir" | "-framework", Long("X"), "No effect", IGNORE;
        "-imultilib" | "-imultiarch", Long("X"), "Not followed, with a warning", Set(warn_of);
        "-B" | "-A", Short("X"), "Not followed, with a warning", Set(warn_of);
        "-remap" | "-fdebug-cpp" | "-fpch-preprocess" | "-fno-canonical-system-headers" | "-ftrack-macro-expansion=0",
            Bare, "Not followed, with a warning", Set(warn_of);
        "-traditional" | "-traditional-cpp" | "-fdirectives-only" | "-I-", Bare, "Refused",
            Check(|_, a| Err(error(format!("rucc does not have gcc's '{}'", a.name))));
    }
}

const PATTERN: &str = "a pattern such as 'O_*'";
const FORMATS: &[(&str, Format)] =
    &[("text", Format::Text), ("json", Format::Json), ("c", Format::C), ("rust", Format::Rust)];
const LIBRARIES: &[(&str, Option<CxxLibrary>)] =
    &[("libc++", Some(CxxLibrary::Llvm)), ("libstdc++", Some(CxxLibrary::Gnu)), ("platform", None)];
const MODES: &[(&str, Tool)] =
    &[("gcc", Tool::Compiler), ("g++", Tool::CxxCompiler), ("cpp", Tool::Cpp), ("cl", Tool::Cl)];
const RUNTIMES: &[(&str, &[&str])] = &[
    ("static", &["_MT"]),
    ("static_dbg", &["_DEBUG", "_MT"]),
    ("dll", &["_MT", "_DLL"]),
    ("dll_dbg", &["_DEBUG", "_MT", "_DLL"]),
];
const COLORS: &[(&str, Option<bool>)] =
    &[("auto", None), ("always", Some(true)), ("never", Some(false))];
const READERS: &[(&str, Reader)] = &[
    ("text", Reader::Person),
    ("json", Reader::Tool),
    ("json-stderr", Reader::Tool),
    ("sarif-stderr", Reader::Service),
];

fn set_reader(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    // The form of a build's own diagnostics is nothing to rucc.
    if !command.is_entry {
        command.style.write_for(argument.one_of(READERS)?);
    }
    Ok(())
}

fn set_compiler(command: &mut Command, argument: Argument<'_>) {
    let program = command.compiler.insert(argument.path());
    let tool = ProgramName::parse(program).unwrap_or_default().tool;
    // An entry for `g++` stays C++, whichever compiler reads it.
    if command.program.is_none() || tool == Tool::Cl {
        command.be(tool);
    }
}

fn set_mode(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    command.be(argument.one_of(MODES)?);
    if command.tool == Tool::Cl {
        command.triple.get_or_insert_with(|| format!("{}-pc-windows-msvc", std::env::consts::ARCH));
    }
    Ok(())
}

fn add_expression(command: &mut Command, argument: Argument<'_>) {
    command.dump = Some(Product::Constants);
    command.constants.add_expression(argument.bytes());
}

fn pass_to_compiler(command: &mut Command, argument: Argument<'_>) {
    command.compiler_flags.push(argument.whole());
}

fn warn_of(command: &mut Command, argument: Argument<'_>) {
    command.unmodelled_flags.push(argument.name.to_owned());
}

fn headers(argument: Argument<'_>) -> FolderFlag {
    FolderFlag::Headers(argument.bytes())
}

fn prefixed(command: &Command, argument: Argument<'_>) -> FolderFlag {
    match &command.folders.prefix {
        Some(prefix) => FolderFlag::Headers([prefix, argument.value].concat()),
        None => FolderFlag::InGcc(argument.bytes()),
    }
}

fn explain(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    command.dump = Some(Product::Explanation);
    command
        .explain
        .aim_at(argument.value)
        .ok_or_else(|| argument.invalid("FILE:LINE, as in a.c:12"))
}

fn limit(command: &mut Command, argument: Argument<'_>, limit: Limit) -> Result<(), Diagnostic> {
    *command.limits.get_mut(limit) = argument.number("a number")?;
    Ok(())
}

fn set_gcc_version(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    let version = GccVersion::parse(&argument.text());
    command.gcc_version =
        Some(version.ok_or_else(|| argument.invalid("a version such as 13.3.0"))?);
    Ok(())
}

fn set_language(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    let named = SourceKind::ALL.iter().map(|&(name, _, kind)| (name, Some(kind)));
    command.kind = argument.one_of(&named.chain([("none", None)]).collect::<Vec<_>>())?;
    Ok(())
}

fn add_standard(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    let name = if argument.name == "-ansi" { "ansi".into() } else { argument.text() };
    if argument.name != "-ansi" && Dialect::from_std(&name, GccVersion::default()).is_none() {
        return Err(argument.invalid("a dialect such as c99, gnu17, c23 or c++20"));
    }
    command.standards.push(name.into());
    // In gcc, a dialect overrides an earlier `-trigraphs`.
    command.syntax_edits.retain(|&(syntax, _)| syntax != Syntax::TRIGRAPHS);
    Ok(())
}

fn set_charset(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    let name = String::from_utf8_lossy(argument.value);
    let (charset, is_as_in_gcc) = Charset::named(&name)
        .ok_or_else(|| argument.invalid("an encoding such as latin1, utf-16 or windows-31j"))?;
    command.unmodelled_flags.extend((!is_as_in_gcc).then(|| format!("{}{name}", argument.name)));
    command.charset = Some(charset).filter(|&it| it != Charset::Whatwg(encoding_rs::UTF_8));
    Ok(())
}

fn add_file_prefix(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    let (old, new) =
        argument.value.rsplit_once_str("=").ok_or_else(|| argument.invalid("OLD=NEW"))?;
    command.file_prefixes.push((old.to_vec(), new.to_vec()));
    Ok(())
}

fn set_dumps(command: &mut Command, argument: Argument<'_>) -> Result<(), Diagnostic> {
    for letter in argument.value {
        match letter {
            b'M' => command.lists_macros = true,
            b'D' => (command.print.definitions, command.lists_macros) = (Definitions::All, false),
            b'N' => (command.print.definitions, command.lists_macros) = (Definitions::Names, false),
            b'U' => (command.print.definitions, command.lists_macros) = (Definitions::Used, false),
            b'I' => command.print.includes = true,
            // These ask the compiler for dumps.
            b'A' | b'H' | b'P' | b'a' | b'p' | b'x' => {}
            _ => return Err(argument.invalid("the letters M, D, N, U and I")),
        }
    }
    Ok(())
}

fn set_debug_level(command: &mut Command, argument: Argument<'_>) {
    match argument.value.strip_prefix(b"gdb").unwrap_or(argument.value) {
        &[level @ b'0'..=b'3'] => command.debug_level = level - b'0',
        b"" | b"dwarf" | [b'd', b'w', b'a', b'r', b'f', b'-', ..] => {
            command.debug_level = command.debug_level.max(2)
        }
        // `-gsplit-dwarf` and its like only shape what another flag turns on.
        _ => {}
    }
}

fn set_warning(command: &mut Command, argument: Argument<'_>) {
    let flag = argument.whole().replacen("--pedantic", "-pedantic", 1);
    command.pedantic_errors |= flag == "-pedantic-errors";
    command.warning_flags.push(flag);
}
