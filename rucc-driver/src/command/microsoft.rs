//! The flags of `cl.exe`, as `clang-cl` reads them. Most stand for flags of clang's own.

use bstr::ByteSlice;
use rucc_lex::Diagnostic;
use rucc_pp::MacroEdit;
use rucc_pp::PathBytes;

use super::argument::Word;
use super::flags::Command;
use super::input::Input;
use super::language::SourceKind;
use crate::message::error;

/// What becomes of a flag. A name that ends in `*` takes a value that is joined to it, and one that
/// ends in `_` a value that may also be the next word.
#[derive(Clone, Copy)]
enum Meaning {
    /// These flags of clang's, with the value joined to the last.
    Flags(&'static str),
    Act(fn(&mut Command, &[u8])),
    Unfollowed,
}

use Meaning::{Act, Flags, Unfollowed};

const RTTI: &str = "_CPPRTTI";

const FLAGS: &[(&str, Meaning)] = &[
    ("D_", Act(define)),
    ("U_", Flags("-U")),
    ("I_", Flags("-I")),
    ("FI_", Flags("-include")),
    ("external:I_", Flags("-isystem")),
    ("imsvc_", Act(|c, path| c.folders.microsoft.push(path.to_str_lossy().into()))),
    ("X", Act(|c, _| c.folders.no_include_variable = true)),
    ("E P", Flags("-E")),
    ("EP", Flags("-E -P")),
    ("Zs", Flags("-fsyntax-only")),
    ("C", Flags("-C")),
    ("c", Flags("-c")),
    ("w", Flags("-w")),
    ("clang:*", Act(|c, flag| c.deferred.push(flag.into()))),
    ("Fo*", Act(|c, path| c.object = Some(path.trim_start_with(|it| it == ':').into()))),
    ("TC", Act(|c, _| set_language(c, SourceKind::C))),
    ("TP", Act(|c, _| set_language(c, SourceKind::CXX))),
    ("Tc_", Act(|c, path| add_input(c, path, SourceKind::C))),
    ("Tp_", Act(|c, path| add_input(c, path, SourceKind::CXX))),
    ("std:clatest", Flags("-std=c23")),
    ("std:c++23preview", Flags("-std=c++23")),
    ("std:c++latest", Flags("-std=c++26")),
    ("std:*", Flags("-std=")),
    ("MT", Flags("-fms-runtime-lib=static")),
    ("MTd LDd", Flags("-fms-runtime-lib=static_dbg")),
    ("MD", Flags("-fms-runtime-lib=dll")),
    ("MDd", Flags("-fms-runtime-lib=dll_dbg")),
    ("Zl", Flags("-D_VC_NODEFAULTLIB")),
    ("J", Flags("-funsigned-char")),
    ("Zp", Flags("-fpack-struct=1")),
    ("Zp*", Flags("-fpack-struct=")),
    ("O*", Act(optimize)),
    ("EH*", Act(set_exceptions)),
    ("GX", Flags("-fexceptions")),
    ("GX-", Flags("-fno-exceptions")),
    // `/GR-` drops only the data, so `__cpp_rtti` stays.
    ("GR", Act(|c, _| c.macros.retain(|edit| *edit != MacroEdit::Undefine(RTTI.into())))),
    ("GR-", Act(|c, _| c.macros.push(MacroEdit::Undefine(RTTI.into())))),
    ("GS", Flags("-fstack-protector-strong")),
    ("GS-", Flags("-fno-stack-protector")),
    ("arch:SSE2", Flags("-msse2")),
    ("arch:AVX", Flags("-march=sandybridge")),
    ("arch:AVX2", Flags("-march=haswell")),
    ("arch:AVX512", Flags("-march=skylake-avx512")),
    ("fp:fast", Flags("-ffast-math")),
    ("fp:strict", Flags("-ffp-model=strict")),
    ("fp:except", Flags("-ftrapping-math")),
    ("openmp", Flags("-fopenmp")),
    ("fsanitize=*", Flags("-fsanitize=")),
    ("volatile:iso", Flags("-D_ISO_VOLATILE")),
    ("Zc:__STDC__", Flags("-D__STDC__")),
    ("Zc:trigraphs", Flags("-trigraphs")),
    ("Zc:char8_t", Flags("-fchar8_t")),
    ("Zc:char8_t-", Flags("-fno-char8_t")),
    ("Zc:alignedNew", Flags("-faligned-new")),
    ("Zc:alignedNew-", Flags("-fno-aligned-new")),
    ("Zc:sizedDealloc-", Flags("-fno-sized-deallocation")),
    ("Zc:threadSafeInit-", Flags("-fno-threadsafe-statics")),
    ("source-charset:*", Flags("-finput-charset=")),
    ("winsysroot_", Act(|c, a| c.toolchain.windows_sysroot = Some(a.as_path().into()))),
    (
        "arch:* arm64EC clr* execution-charset:* external:env:* FU_ Gr Gregcall Gv Gz kernel openmp:* u Za ZW* \
         Zc:wchar_t- Zc:enumTypes vctoolsdir_ vctoolsversion_ winsdkdir_ winsdkversion_",
        Unfollowed,
    ),
    (
        "analyze* await* bigobj Brepro* Bt* cgthreads* d1* d2* diagnostics:* errorReport:* \
         execution-charset:utf-8 experimental:* external:* FA* Fa* FC Fd* Fe* Fi* Fm* Fp* FR* Fr* FS \
         favor:* fp:* G* guard:* hotpatch JMC* LD MP* nologo openmp- permissive* Q* RTC* sdl* \
         showFilenames* showIncludes* sourceDependencies_ tune:* utf-8 validate-charset* vd* vm* \
         volatile:* W0 W1 W2 W3 W4 Wall WL WX WX- Wv* w1* w2* w3* w4* wd_ we_ wo_ Y* Z7 Zc:* Ze Zf \
         ZH:* ZI Zi Zm* Zo*",
        Flags(""),
    ),
];

impl Command {
    /// The flags of clang's that `word` stands for, if it is one of Microsoft's. Its value may be
    /// taken from `rest`.
    pub(super) fn microsoft_flag<'a>(
        &mut self,
        word: &'a [u8],
        rest: &mut impl Iterator<Item = &'a [u8]>,
    ) -> Result<Option<Vec<Word>>, Diagnostic> {
        let (text, is_slashed) = match word {
            // `/Users/me/a.c` is no `/U`.
            [b'/', ..] if self.directory.join(word.as_path()).is_file() => return Ok(None),
            // rucc's own `-P` goes with `-E`.
            b"-P" => return Ok(None),
            [lead @ (b'/' | b'-'), text @ ..] => (text, *lead == b'/'),
            _ => return Ok(None),
        };
        let is_for_linker = text == b"link";
        if is_for_linker || word == b"--" {
            let inputs = rest.map(|path| Input { path: path.as_path().into(), kind: self.kind });
            self.inputs.extend(inputs.filter(|_| !is_for_linker));
            return Ok(Some(Vec::new()));
        }
        let names =
            FLAGS.iter().flat_map(|&(names, it)| names.split(' ').map(move |name| (name, it)));
        let fitting = names.filter_map(|(name, meaning)| {
            let stem = if name.ends_with("__") { name } else { name.trim_end_matches(['*', '_']) };
            let value = text.strip_prefix(stem.as_bytes())?;
            let is_exact = stem == name;
            (!is_exact || value.is_empty()).then_some((stem, is_exact, name, value, meaning))
        });
        let best = fitting.max_by_key(|&(stem, is_exact, ..)| (stem.len(), is_exact));
        let Some((_, is_exact, name, mut value, meaning)) = best else {
            return match is_slashed && SourceKind::of(&word.as_path(), self.tool).is_none() {
                true => Err(error(format!("unknown flag '{}' for cl", word.to_str_lossy()))),
                false => Ok(None),
            };
        };
        if !is_exact && name.ends_with('_') && value.is_empty() {
            let missing = || error(format!("'{}' needs a value after it", word.to_str_lossy()));
            value = rest.next().ok_or_else(missing)?;
        }
        let mut words = Vec::new();
        match meaning {
            Flags(flags) => {
                words.extend(flags.split_whitespace().map(Word::from));
                words.last_mut().into_iter().for_each(|last| last.extend(value));
            }
            Act(act) => act(self, value),
            Unfollowed => self.unmodelled_flags.push(word.to_str_lossy().into()),
        }
        Ok(Some(words))
    }
}

/// `/DNAME#BODY` is for shells that cannot pass `=`.
fn define(command: &mut Command, text: &[u8]) {
    let mut text = text.to_vec();
    if let Some(at) = text.find_byteset("#=") {
        text[at] = b'=';
    }
    command.macros.push(MacroEdit::Define(text));
}

/// `/TC` and `/TP` are also for the files before them.
fn set_language(command: &mut Command, kind: SourceKind) {
    command.kind = Some(kind);
    command.inputs.iter_mut().for_each(|input| input.kind = Some(kind));
}

fn add_input(command: &mut Command, path: &[u8], kind: SourceKind) {
    command.inputs.push(Input { path: path.as_path().into(), kind: Some(kind) });
}

/// The letters after `/O` combine, as in `/O2b0`.
fn optimize(command: &mut Command, mut letters: &[u8]) {
    while !letters.is_empty() {
        let (flag, length) = match letters {
            [b'1' | b's', ..] => (Some("-Os"), 1),
            [b'2' | b'x' | b't', ..] => (Some("-O2"), 1),
            [b'd', ..] => (Some("-O0"), 1),
            [b'b', b'0', ..] => (Some("-fno-inline"), 2),
            [b'b', _, ..] => (None, 2),
            [b'i', b'-', ..] => (Some("-fno-builtin"), 2),
            _ => (None, 1),
        };
        command.compiler_flags.extend(flag.map(String::from));
        letters = &letters[length..];
    }
}

/// `s` and `a` turn exceptions on, unless a `-` follows.
fn set_exceptions(command: &mut Command, letters: &[u8]) {
    if let Some(at) = letters.rfind_byteset("sa") {
        let is_off = letters.get(at + 1) == Some(&b'-');
        command.compiler_flags.push(if is_off { "-fno-exceptions" } else { "-fexceptions" }.into());
    }
}
