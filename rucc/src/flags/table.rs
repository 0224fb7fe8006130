//! Every flag that is about the unit: how it is spelled, what it is for, and what it sets.

use bstr::ByteSlice;
use rucc_lex::{GccVersion, Syntax};
use rucc_pp::{Limit, MacroEdit};

use super::argument::Argument;
use super::flag::Action::{self, Check, Set};
use super::flag::Flag;
use super::flag::Form::{Bare, Joined, Long, Short};
use super::folders::FolderFlag;
use super::groups::Flags;
use super::kind::SourceKind;
use crate::error::{Error, error};
use crate::toolchain::{CxxLibrary, Tool};
use rucc_target::Charset;

macro_rules! topics {
    ($($(#[$doc:meta])* $topic:ident { $($($name:literal)|+, $form:expr, $help:literal, $action:expr;)* })*) => {
        /// A part of the table of the flags that [`Flags`] reads, for a program's help text.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Topic {
            $($(#[$doc])* $topic),*
        }

        static TABLE: &[&[Flag<Flags>]] = &[$(&[$(Flag::new(&[$($name),+], $form, $help, $action)),*]),*];
    };
}

impl Topic {
    /// Its flags.
    pub fn flags(self) -> &'static [Flag<Flags>] {
        TABLE[self as usize]
    }

    /// The flags of all topics.
    pub fn all_flags() -> impl Iterator<Item = &'static Flag<Flags>> {
        TABLE.iter().copied().flatten()
    }
}

const IGNORE: Action<Flags> = Set(|_, _| {});

topics! {
    /// The target, the compiler, and the flags for its code.
    Target {
        "--target" | "-target", Long("TRIPLE"), "The machine that the code is for; the host by default",
            Set(|f, a| f.compiler.named_triples.push(f.compiler.triple.insert(a.text().into()).clone()));
        "--compiler", Long("NAME|PATH"), "Behave as this compiler, without running it",
            Set(set_compiler);
        "-specs" | "--specs", Long("FILE"), "Take the folders that FILE adds, as nano.specs does",
            Set(|f, a| f.compiler.toolchain.add_specs(a.path()));
        "--sysroot", Long("DIR"), "Look for the system's headers under DIR",
            Set(|f, a| f.compiler.toolchain.sysroot = Some(a.path()));
        "-isysroot", Short("DIR"), "The same, with precedence; Apple's SDK",
            Set(|f, a| f.compiler.toolchain.isysroot = Some(a.path()));
        "--gcc-install-dir", Long("DIR"), "Stand in for the gcc in DIR, which ends in lib/gcc/TRIPLE/VERSION",
            Set(|f, a| f.compiler.toolchain.gcc_install_dir = Some(a.path()));
        "--builtin-headers", Bare, "Use rucc's freestanding headers, and claim gcc 13.3.0",
            Set(|f, _| f.compiler.toolchain.builtin_headers = true);
        "-fgnuc-version=", Joined("X.Y.Z"), "Claim this version of gcc", Check(set_gcc_version);
        "--predefines", Long("FILE"), "Take another compiler's -dM -E output as the predefined macros",
            Set(|f, a| f.compiler.predefines = Some(a.path()));
        "-O" | "-f" | "-m", Joined("..."), "As in gcc: they change predefined macros, types and literals",
            Set(pass_to_compiler);
        "-pthread", Bare, "Define the macros for POSIX threads", Set(pass_to_compiler);
    }
    /// The language and its dialect.
    Language {
        "-x", Short("LANGUAGE"), "For the files after it: c, c++, assembler-with-cpp, or none", Check(set_language);
        "-std=" | "--std=", Joined("NAME"), "c89 to c2y, c++98 to c++26, or gnu in place of c",
            Check(|f, a| f.language.add_standard(a));
        "-ansi", Bare, "-std=c90 or -std=c++98", Check(|f, a| f.language.add_standard(a));
        "-trigraphs", Bare, "Replace trigraphs", Set(|f, _| f.language.syntax_edits.push((Syntax::TRIGRAPHS, true)));
        "-fdollars-in-identifiers" | "-fno-dollars-in-identifiers", Bare, "Whether $ is a letter",
            Set(|f, a| f.language.syntax_edits.push((Syntax::DOLLARS, a.is_on())));
        "-fextended-identifiers" | "-fno-extended-identifiers", Bare, "Whether identifiers go beyond ASCII",
            Set(|f, a| f.language.syntax_edits.push((Syntax::EXTENDED_IDENTIFIERS, a.is_on())));
        "-foperator-names" | "-fno-operator-names", Bare, "Whether 'and' and its like are operators in C++",
            Set(|f, a| f.language.no_operator_names = !a.is_on());
        "-fpreprocessed" | "-fno-preprocessed", Bare, "Whether the input has been preprocessed already",
            Set(|f, a| f.language.preprocessed = Some(a.is_on()));
        "-finput-charset=", Joined("NAME"), "The encoding of the sources; UTF-8 by default", Check(set_charset);
    }
    /// Macros, and files that are read first.
    Macros {
        "-D", Short("NAME[=BODY]"), "Define a macro, as 1 by default",
            Set(|f, a| f.macros.edits.push(MacroEdit::Define(a.bytes())));
        "-U", Short("NAME"), "Undefine a macro", Set(|f, a| f.macros.edits.push(MacroEdit::Undefine(a.bytes())));
        "-undef", Bare, "Predefine only what the standard requires", Set(pass_to_compiler);
        "-include", Short("FILE"), "Include FILE first", Set(|f, a| f.macros.forced_includes.push(a.path()));
        "-include-pch", Long("FILE"), "Include the header that FILE was precompiled from, which is beside it",
            Set(|f, a| f.macros.precompiled = Some(a.path().with_extension("")));
        "-imacros", Short("FILE"), "Take the macros of FILE first, and drop its text",
            Set(|f, a| f.macros.files.push(a.path()));
        "-fmacro-prefix-map=" | "-ffile-prefix-map=", Joined("OLD=NEW"), "Show the prefix OLD as NEW in __FILE__",
            Check(add_file_prefix);
    }
    /// The folders of headers.
    Headers {
        "-I", Short("DIR"), "Search DIR", Set(|f, a| f.folders.angle.push(headers(a)));
        "-iquote", Short("DIR"), "Search DIR for \"name\" only", Set(|f, a| f.folders.quote.push(headers(a)));
        "-isystem", Short("DIR"), "Search DIR for system headers", Set(|f, a| f.folders.system.push(headers(a)));
        "-idirafter", Short("DIR"), "The same, after the standard folders",
            Set(|f, a| f.folders.after.push(headers(a)));
        "-iprefix", Short("PREFIX"), "Set the prefix for the next two",
            Set(|f, a| f.folders.prefix = Some(a.bytes()));
        "-iwithprefix", Short("DIR"), "-isystem with the prefix",
            Set(|f, a| f.folders.system.push(f.folders.prefixed(a.value)));
        "-iwithprefixbefore", Short("DIR"), "-I with the prefix",
            Set(|f, a| f.folders.angle.push(f.folders.prefixed(a.value)));
        "-F", Short("DIR"), "Search DIR for Apple's frameworks",
            Set(|f, a| f.folders.angle.push(FolderFlag::Frameworks(a.bytes())));
        "-iframework", Short("DIR"), "The same, for the system's",
            Set(|f, a| f.folders.system.push(FolderFlag::Frameworks(a.bytes())));
        "--embed-dir", Long("DIR"), "Search DIR for #embed", Set(|f, a| f.folders.embed.push(a.path()));
        "-nostdinc", Bare, "Search no standard folder", Set(|f, _| f.folders.no_standard = true);
        "-nostdinc++", Bare, "Search no folder of the C++ library", Set(|f, _| f.folders.no_standard_cxx = true);
    }
    /// What only clang has.
    Clang {
        "-arch", Long("NAME"), "The processor of an Apple target",
            Set(|f, a| f.code.flags.push(format!("-arch={}", a.text())));
        "-stdlib=" | "--stdlib=", Joined("NAME"), "Search the headers of libc++ or of libstdc++",
            Check(|f, a| a.one_of(LIBRARIES).map(|library| f.compiler.toolchain.set_cxx_library(library)));
        "-nostdlibinc", Bare, "Search only clang's own folder", Set(|f, _| f.compiler.toolchain.leave_out_library());
        "-nobuiltininc", Bare, "Search all but clang's own folder",
            Set(|f, _| f.compiler.toolchain.leave_out_own_headers());
        "-resource-dir", Long("DIR"), "Take clang's own headers from DIR/include",
            Set(|f, a| f.compiler.toolchain.set_resources(a.path()));
        "--gcc-toolchain", Long("DIR"), "Take the libraries of the gcc under the prefix DIR",
            Set(|f, a| f.compiler.toolchain.set_gcc_prefix(a.path()));
        "-cxx-isystem", Short("DIR"), "-isystem for C++ alone", Set(|f, a| f.folders.cxx_system.push(headers(a)));
        "-iwithsysroot", Short("DIR"), "-isystem under the sysroot",
            Set(|f, a| f.folders.system.push(FolderFlag::Headers([b"=", a.value].concat())));
        "-iframeworkwithsysroot", Short("DIR"), "-iframework under the sysroot",
            Set(|f, a| f.folders.system.push(FolderFlag::Frameworks([b"=", a.value].concat())));
        "--config", Long("FILE"), "Take the flags in FILE first",
            Set(|f, a| f.compiler.configurations.push(a.path()));
        "--no-default-config", Bare, "Pass over the files of flags beside the compiler",
            Set(|f, _| f.compiler.no_default_configuration = true);
        "--driver-mode=", Joined("MODE"), "gcc, g++, cpp, or cl for Microsoft's flags", Check(set_mode);
        "-fms-runtime-lib=", Joined("NAME"), "Define the macros for one of Microsoft's C libraries",
            Check(|f, a| a.one_of(RUNTIMES).map(|macros| f.macros.of_runtime = macros));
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
    /// Keeping comments.
    Comments {
        "-C", Bare, "Keep comments", Set(|f, _| f.language.syntax_edits.push((Syntax::KEEP_COMMENTS, true)));
        "-CC", Bare, "Keep comments, those in macros too",
            Set(|f, _| f.language.syntax_edits.push((Syntax::KEEP_COMMENTS | Syntax::KEEP_DIRECTIVE_COMMENTS, true)));
    }
    /// `-g`.
    Debugging {
        "-g", Joined("[LEVEL]"), "Mark the working directory; -g3 also keeps definitions",
            Set(|f, a| f.code.set_debug_level(a));
    }
    /// Which warnings are given, and which are errors.
    Warnings {
        "-W", Joined("NAME"), "As in gcc: -Wall, -Wundef, -Wno-NAME, -Werror, -Werror=NAME, ...",
            Set(|f, a| f.warnings.add(a));
        "-w", Bare, "Give no warnings", Set(|f, a| f.warnings.add(a));
        "-pedantic" | "--pedantic", Bare, "Warn of what the standard forbids", Set(|f, a| f.warnings.add(a));
        "-pedantic-errors" | "--pedantic-errors", Bare, "Refuse what the standard forbids",
            Set(|f, a| f.warnings.add(a));
    }
    /// The bounds on time and memory.
    Limits {
        "-fmax-include-depth=", Joined("N"), "Files open at once", Check(|f, a| limit(f, a, Limit::IncludeDepth));
        "-fmax-files=", Joined("N"), "Files entered in one unit", Check(|f, a| limit(f, a, Limit::Files));
        "-fmax-nesting=", Joined("N"), "Nesting of expressions and macro arguments",
            Check(|f, a| limit(f, a, Limit::Nesting));
        "-fmax-macro-calls=", Joined("N"), "Macros expanded for one outermost call",
            Check(|f, a| limit(f, a, Limit::MacroCalls));
        "-fmax-macro-tokens=", Joined("N"), "Tokens handled for one outermost call",
            Check(|f, a| limit(f, a, Limit::MacroTokens));
        "-fmax-held-tokens=", Joined("N"), "Tokens held at once", Check(|f, a| limit(f, a, Limit::HeldTokens));
        "-fmax-listing-tokens=", Joined("N"), "Tokens in the long macros of one --dump-constants",
            Check(|f, a| limit(f, a, Limit::ListingTokens));
        "-fmax-token-size=", Joined("N"), "Bytes in one token", Check(|f, a| limit(f, a, Limit::TokenSize));
        "-fmax-file-size=", Joined("N"), "Bytes in one file", Check(|f, a| limit(f, a, Limit::FileSize));
        "-fmax-errors=", Joined("N"), "Errors before work stops; 0 for no limit",
            Check(|f, a| limit(f, a, Limit::Errors));
    }
    /// Passing flags to the preprocessor proper.
    Passing {
        "-Wp,", Joined("FLAG,..."), "Apply these flags after all others",
            Set(|f, a| f.deferred.extend(a.value.split_str(",").map(Vec::from)));
        "-Xpreprocessor" | "-Xclang", Long("FLAG"), "The same, for one word", Set(|f, a| f.deferred.push(a.bytes()));
    }
    /// The rest of what a build gives its compiler.
    Building {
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
            Check(|_, a| Err(Error::Unsupported(error(format!("rucc does not have gcc's '{}'", a.name)))));
    }
}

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

fn set_compiler(flags: &mut Flags, argument: Argument<'_>) {
    let program = flags.compiler.named.insert(argument.path());
    let tool = Tool::of(program);
    // An entry for `g++` stays C++, whichever compiler reads it.
    if flags.compiler.program.is_none() || tool == Tool::Cl {
        flags.be(tool);
    }
}

fn set_mode(flags: &mut Flags, argument: Argument<'_>) -> Result<(), Error> {
    flags.be(argument.one_of(MODES)?);
    if flags.origin.tool == Tool::Cl {
        flags
            .compiler
            .triple
            .get_or_insert_with(|| format!("{}-pc-windows-msvc", std::env::consts::ARCH));
    }
    Ok(())
}

fn pass_to_compiler(flags: &mut Flags, argument: Argument<'_>) {
    flags.code.flags.push(argument.whole());
}

fn warn_of(flags: &mut Flags, argument: Argument<'_>) {
    flags.code.unfollowed.push(argument.name.to_owned());
}

fn headers(argument: Argument<'_>) -> FolderFlag {
    FolderFlag::Headers(argument.bytes())
}

fn limit(flags: &mut Flags, argument: Argument<'_>, limit: Limit) -> Result<(), Error> {
    *flags.limits.get_mut(limit) = argument.number("a number")?;
    Ok(())
}

fn set_gcc_version(flags: &mut Flags, argument: Argument<'_>) -> Result<(), Error> {
    let version = GccVersion::parse(&argument.text());
    flags.compiler.gcc_version =
        Some(version.ok_or_else(|| argument.invalid("a version such as 13.3.0"))?);
    Ok(())
}

fn set_language(flags: &mut Flags, argument: Argument<'_>) -> Result<(), Error> {
    let mut kinds = Vec::new();
    for (name, _, kind) in SourceKind::ALL {
        kinds.push((name, Some(kind)));
    }
    kinds.push(("none", None));
    flags.operands.kind = argument.one_of(&kinds)?;
    Ok(())
}

fn set_charset(flags: &mut Flags, argument: Argument<'_>) -> Result<(), Error> {
    let name = String::from_utf8_lossy(argument.value);
    let (charset, is_as_in_gcc) =
        Charset::named(&name).ok_or_else(|| argument.invalid(Charset::NAMES))?;
    flags.code.unfollowed.extend((!is_as_in_gcc).then(|| format!("{}{name}", argument.name)));
    flags.language.charset = charset;
    Ok(())
}

fn add_file_prefix(flags: &mut Flags, argument: Argument<'_>) -> Result<(), Error> {
    let (old, new) =
        argument.value.rsplit_once_str("=").ok_or_else(|| argument.invalid("OLD=NEW"))?;
    flags.macros.file_prefixes.push((old.to_vec(), new.to_vec()));
    Ok(())
}
