//! What is known of the pragmas that the checker does not act on.

use super::behaviour::Behaviour;
use super::conduct::Conduct;

/// The compilers' own pragmas that change no layout, symbol or call, or that are followed.
const HARMLESS: [(&str, &str); 2] = [
    (
        "GCC",
        "aarch64 arm diagnostic ivdep nounroll novector optimize pch_preprocess pop_options push_options \
        reset_options target unroll visibility warning error",
    ),
    (
        "clang",
        "__debug arc_cf_code_audited assume_nonnull deprecated diagnostic final fp loop max_tokens_here \
        max_tokens_total module optimize restrict_expansion riscv section system_header unsafe_buffer_usage",
    ),
];

/// The pragmas that gcc knows outside any space, and after `GCC`.
const KNOWN: &str = "long_calls long_calls_off longcall message no_long_calls once pack pop_macro push_macro \
    redefine_extname riscv scalar_storage_order weak";
const KNOWN_IN_SPACE: &str = "aarch64 arm dependency diagnostic error ivdep optimize pch_preprocess poison \
    pop_options push_options reset_options system_header target unroll visibility warning";

impl Conduct {
    /// Whether a pragma that starts with these words can be passed over. Outside their own spaces, the
    /// compilers act on no pragma that matters here but those that rucc follows.
    pub fn is_harmless_pragma(&self, space: &str, name: &str) -> bool {
        HARMLESS.iter().all(|(own, names)| *own != space || names.split(' ').any(|it| it == name))
    }

    /// Whether gcc may act on the pragma of these `words`. Those of any one target count on all.
    pub fn may_know_pragma(&self, words: &[&str], flags: &crate::CompilerFlags) -> bool {
        let is_among = |word: &str, all: &str| all.split(' ').any(|it| it == word);
        match *words {
            ["omp", ..] => flags.openmp || flags.openmp_simd,
            ["acc", ..] => flags.openacc,
            ["STDC", name, ..] => name == "FLOAT_CONST_DECIMAL64",
            ["GCC", "novector", ..] => self.does(Behaviour::NovectorNeedsLoop),
            ["GCC", name, ..] => is_among(name, KNOWN_IN_SPACE),
            ["region" | "endregion", ..] => self.dialect().gcc.major >= 13,
            [name, ..] => is_among(name, KNOWN),
            [] => false,
        }
    }

    /// Whether the pragma of these `words` declares `int8x16x2_t` and its like.
    pub fn declares_vector_tuples(&self, words: &[&str]) -> bool {
        self.does(Behaviour::OptionPragmas) && words == ["GCC", "aarch64", "\"arm_neon.h\""]
    }
}
