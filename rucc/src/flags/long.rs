//! gcc's long spellings, each of which stands for a short flag.

use bstr::ByteSlice;
use rucc_pp::{CompilerFlags, FlagEffect};
use rucc_target::Target;

use super::argument::Word;
use crate::error::Error;

const BARE: &[(&str, &str)] = &[
    ("--all-warnings", "-Wall"),
    ("--ansi", "-ansi"),
    ("--assemble", "-S"),
    ("--comments", "-C"),
    ("--comments-in-macros", "-CC"),
    ("--compile", "-c"),
    ("--debug", "-g"),
    ("--dependencies", "-M"),
    ("--extra-warnings", "-Wextra"),
    ("--include-barrier", "-I-"),
    ("--no-canonical-prefixes", "-no-canonical-prefixes"),
    ("--no-integrated-cpp", "-no-integrated-cpp"),
    ("--no-line-commands", "-P"),
    ("--no-standard-includes", "-nostdinc"),
    ("--no-standard-libraries", "-nostdlib"),
    ("--no-warnings", "-w"),
    ("--optimize", "-O"),
    ("--pass-exit-codes", "-pass-exit-codes"),
    ("--pie", "-pie"),
    ("--pipe", "-pipe"),
    ("--print-missing-file-dependencies", "-MG"),
    ("--profile", "-p"),
    ("--save-temps", "-save-temps"),
    ("--shared", "-shared"),
    ("--static", "-static"),
    ("--static-pie", "-static-pie"),
    ("--symbolic", "-symbolic"),
    ("--time", "-time"),
    ("--trace-includes", "-H"),
    ("--traditional", "-traditional"),
    ("--traditional-cpp", "-traditional-cpp"),
    ("--trigraphs", "-trigraphs"),
    ("--user-dependencies", "-MM"),
    ("--write-dependencies", "-MD"),
    ("--write-user-dependencies", "-MMD"),
];

/// Their value follows `=`, or is the next word. It is joined to the short form.
const WITH_VALUE: &[(&str, &str)] = &[
    ("--assert", "-A"),
    ("--define-macro", "-D"),
    ("--dump", "-d"),
    ("--dumpbase", "-dumpbase="),
    ("--dumpbase-ext", "-dumpbase-ext="),
    ("--dumpdir", "-dumpdir="),
    ("--entry", "-e="),
    ("--for-assembler", "-Wa,"),
    ("--for-linker", "-Wl,"),
    ("--force-link", "-u="),
    ("--imacros", "-imacros"),
    ("--include", "-include"),
    ("--include-directory", "-I"),
    ("--include-directory-after", "-idirafter"),
    ("--include-prefix", "-iprefix"),
    ("--include-with-prefix", "-iwithprefix"),
    ("--include-with-prefix-after", "-iwithprefix"),
    ("--include-with-prefix-before", "-iwithprefixbefore"),
    ("--language", "-x"),
    ("--library-directory", "-L"),
    ("--machine", "-m"),
    ("--prefix", "-B"),
    ("--std", "-std="),
    ("--undefine-macro", "-U"),
];

const PREFIXES: &[(&str, &str)] =
    &[("--debug=", "-g"), ("--machine-", "-m"), ("--optimize=", "-O"), ("--warn-", "-W")];

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    BARE.iter().chain(WITH_VALUE).map(|&(long, _)| long)
}

/// The one word that `word` stands for, with its value from `rest` if it takes one.
pub(super) fn shortened<'a>(
    word: &'a [u8],
    rest: &mut impl Iterator<Item = &'a [u8]>,
) -> Result<Option<Word>, Error> {
    let joined = |short: &str, value: &[u8]| Some([short.as_bytes(), value].concat());
    let (name, value) =
        word.split_once_str("=").map_or((word, None), |(name, value)| (name, Some(value)));
    if let Some((long, short)) = WITH_VALUE.iter().find(|(long, _)| long.as_bytes() == name) {
        let value = value.or_else(|| rest.next()).filter(|value| !value.is_empty());
        return Ok(joined(
            short,
            value.ok_or_else(|| Error::flag(format!("'{long}' needs a value")))?,
        ));
    }
    let bare = BARE.iter().find(|(long, _)| long.as_bytes() == word);
    let prefixed =
        |(long, short): &(&str, &str)| joined(short, word.strip_prefix(long.as_bytes())?);
    let listed = bare.into_iter().chain(PREFIXES).find_map(prefixed);
    Ok(listed.or_else(|| prefixed(&("--", "-f")).filter(|flag| is_compiler_flag(flag))))
}

/// `--openmp` is `-fopenmp`, but a slip in one of rucc's own flags is to be named as it was typed.
fn is_compiler_flag(flag: &[u8]) -> bool {
    let mut target = Target::all()[0].clone();
    CompilerFlags::default().apply(&flag.to_str_lossy(), &mut target) != FlagEffect::Unknown
}
