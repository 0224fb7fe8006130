//! The flags of `cl.exe`, as `clang-cl` reads them. Most stand for flags of clang's own.

use bstr::ByteSlice;
use rucc_pp::{MacroEdit, PathBytes};

use super::argument::Word;
use super::groups::Flags;
use super::input::Input;
use super::kind::SourceKind;
use crate::error::Error;

/// What becomes of a flag. A name that ends in `*` takes a value that is joined to it, and one that
/// ends in `_` a value that may also be the next word.
#[derive(Clone, Copy)]
enum Meaning {
    /// These flags of clang's, with the value joined to the last.
    Clang(&'static str),
    Act(fn(&mut Flags, &[u8])),
    Unfollowed,
}

use Meaning::{Act, Clang, Unfollowed};

const RTTI: &str = "_CPPRTTI";

const FLAGS: &[(&str, Meaning)] = &[
    ("D_", Act(define)),
    ("U_", Clang("-U")),
    ("I_", Clang("-I")),
    ("FI_", Clang("-include")),
    ("external:I_", Clang("-isystem")),
    ("imsvc_", Act(|f, path| f.folders.microsoft.push(path.to_str_lossy().into()))),
    ("X", Act(|f, _| f.folders.no_include_variable = true)),
    ("E P", Clang("-E")),
    ("EP", Clang("-E -P")),
    ("Zs", Clang("-fsyntax-only")),
    ("C", Clang("-C")),
    ("c", Clang("-c")),
    ("w", Clang("-w")),
    ("clang:*", Act(|f, flag| f.deferred.push(flag.into()))),
    ("Fo*", Act(|f, path| f.operands.object = Some(path.trim_start_with(|it| it == ':').into()))),
    ("TC", Act(|f, _| set_language(f, SourceKind::C))),
    ("TP", Act(|f, _| set_language(f, SourceKind::CXX))),
    ("Tc_", Act(|f, path| add_input(f, path, SourceKind::C))),
    ("Tp_", Act(|f, path| add_input(f, path, SourceKind::CXX))),
    ("std:clatest", Clang("-std=c23")),
    ("std:c++23preview", Clang("-std=c++23")),
    ("std:c++latest", Clang("-std=c++26")),
    ("std:*", Clang("-std=")),
    ("MT", Clang("-fms-runtime-lib=static")),
    ("MTd LDd", Clang("-fms-runtime-lib=static_dbg")),
    ("MD", Clang("-fms-runtime-lib=dll")),
    ("MDd", Clang("-fms-runtime-lib=dll_dbg")),
    ("Zl", Clang("-D_VC_NODEFAULTLIB")),
    ("J", Clang("-funsigned-char")),
    ("Zp", Clang("-fpack-struct=1")),
    ("Zp*", Clang("-fpack-struct=")),
    ("O*", Act(optimize)),
    ("EH*", Act(set_exceptions)),
    ("GX", Clang("-fexceptions")),
    ("GX-", Clang("-fno-exceptions")),
    // `/GR-` drops only the data, so `__cpp_rtti` stays.
    ("GR", Act(|f, _| f.macros.edits.retain(|edit| *edit != MacroEdit::Undefine(RTTI.into())))),
    ("GR-", Act(|f, _| f.macros.edits.push(MacroEdit::Undefine(RTTI.into())))),
    ("GS", Clang("-fstack-protector-strong")),
    ("GS-", Clang("-fno-stack-protector")),
    ("arch:SSE2", Clang("-msse2")),
    ("arch:AVX", Clang("-march=sandybridge")),
    ("arch:AVX2", Clang("-march=haswell")),
    ("arch:AVX512", Clang("-march=skylake-avx512")),
    ("fp:fast", Clang("-ffast-math")),
    ("fp:strict", Clang("-ffp-model=strict")),
    ("fp:except", Clang("-ftrapping-math")),
    ("openmp", Clang("-fopenmp")),
    ("fsanitize=*", Clang("-fsanitize=")),
    ("volatile:iso", Clang("-D_ISO_VOLATILE")),
    ("Zc:__STDC__", Clang("-D__STDC__")),
    ("Zc:trigraphs", Clang("-trigraphs")),
    ("Zc:char8_t", Clang("-fchar8_t")),
    ("Zc:char8_t-", Clang("-fno-char8_t")),
    ("Zc:alignedNew", Clang("-faligned-new")),
    ("Zc:alignedNew-", Clang("-fno-aligned-new")),
    ("Zc:sizedDealloc-", Clang("-fno-sized-deallocation")),
    ("Zc:threadSafeInit-", Clang("-fno-threadsafe-statics")),
    ("source-charset:*", Clang("-finput-charset=")),
    ("winsysroot_", Act(|f, a| f.compiler.toolchain.set_windows_sysroot(a.as_path().into()))),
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
        Clang(""),
    ),
];

impl Flags {
    /// The flags of clang's that `word` stands for, if it is one of Microsoft's. Its value may be
    /// taken from `rest`.
    pub(super) fn microsoft_flag<'a>(
        &mut self,
        word: &'a [u8],
        rest: &mut impl Iterator<Item = &'a [u8]>,
    ) -> Result<Option<Vec<Word>>, Error> {
        let (text, is_slashed) = match word {
            // `/Users/me/a.c` is no `/U`.
            [b'/', ..] if self.directory().join(word.as_path()).is_file() => return Ok(None),
            // rucc's own `-P` goes with `-E`.
            b"-P" => return Ok(None),
            [lead @ (b'/' | b'-'), text @ ..] => (text, *lead == b'/'),
            _ => return Ok(None),
        };
        let is_for_linker = text == b"link";
        if is_for_linker || word == b"--" {
            for path in rest {
                if !is_for_linker {
                    self.operands.add(path);
                }
            }
            return Ok(Some(Vec::new()));
        }
        let Some((name, is_exact, mut value, meaning)) = longest_flag(text) else {
            return match is_slashed && SourceKind::of(&word.as_path(), self.origin.tool).is_none() {
                true => Err(Error::flag(format!("unknown flag '{}' for cl", word.to_str_lossy()))),
                false => Ok(None),
            };
        };
        if !is_exact && name.ends_with('_') && value.is_empty() {
            let missing =
                || Error::flag(format!("'{}' needs a value after it", word.to_str_lossy()));
            value = rest.next().ok_or_else(missing)?;
        }
        let mut words = Vec::new();
        match meaning {
            Clang(flags) => {
                for flag in flags.split_ascii_whitespace() {
                    words.push(Word::from(flag));
                }
                if let Some(last) = words.last_mut() {
                    last.extend_from_slice(value);
                }
            }
            Act(act) => act(self, value),
            Unfollowed => self.code.unfollowed.push(word.to_str_lossy().into()),
        }
        Ok(Some(words))
    }
}

/// `/DNAME#BODY` is for shells that cannot pass `=`.
fn define(flags: &mut Flags, text: &[u8]) {
    let mut text = text.to_vec();
    if let Some(at) = text.find_byteset("#=") {
        text[at] = b'=';
    }
    flags.macros.edits.push(MacroEdit::Define(text));
}

/// `/TC` and `/TP` are also for the files before them.
fn set_language(flags: &mut Flags, kind: SourceKind) {
    flags.operands.kind = Some(kind);
    flags.operands.inputs.iter_mut().for_each(|input| input.kind = Some(kind));
}

fn add_input(flags: &mut Flags, path: &[u8], kind: SourceKind) {
    flags.operands.inputs.push(Input { path: path.as_path().into(), kind: Some(kind) });
}

/// The letters after `/O` combine, as in `/O2b0`.
fn optimize(flags: &mut Flags, mut letters: &[u8]) {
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
        flags.code.flags.extend(flag.map(String::from));
        letters = &letters[length..];
    }
}

/// `s` and `a` turn exceptions on, unless a `-` follows.
fn set_exceptions(flags: &mut Flags, letters: &[u8]) {
    if let Some(at) = letters.rfind_byteset("sa") {
        let is_off = letters.get(at + 1) == Some(&b'-');
        flags.code.flags.push(if is_off { "-fno-exceptions" } else { "-fexceptions" }.into());
    }
}

/// The name of the flag that `text` starts with, whether that takes no value, the rest of the text, and its meaning.
fn longest_flag(text: &[u8]) -> Option<(&'static str, bool, &[u8], Meaning)> {
    let (mut best, mut rank) = (None, (0, false));
    for &(names, meaning) in FLAGS {
        for name in names.split(' ') {
            let stem = if name.ends_with("__") { name } else { name.trim_end_matches(['*', '_']) };
            let is_exact = stem == name;
            if let Some(value) = text.strip_prefix(stem.as_bytes())
                && (!is_exact || value.is_empty())
                && (stem.len(), is_exact) >= rank
            {
                (best, rank) = (Some((name, is_exact, value, meaning)), (stem.len(), is_exact));
            }
        }
    }
    best
}
