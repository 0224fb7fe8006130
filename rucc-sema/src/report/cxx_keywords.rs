//! The names that are free in C and taken in C++.

/// Those that `-Wc++-compat` knows. It passes `wchar_t`.
#[cold]
pub(crate) fn is_cxx_keyword(name: &str) -> bool {
    const WORDS: &str = "alignas alignof bool catch class const_cast constexpr decltype delete dynamic_cast \
        explicit export false friend mutable namespace new noexcept nullptr operator private protected public \
        reinterpret_cast static_assert static_cast template this thread_local throw true try typeid typename \
        using virtual and and_eq bitand bitor compl not not_eq or or_eq xor xor_eq";
    WORDS.split(' ').any(|word| word == name)
}
