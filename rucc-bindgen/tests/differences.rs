//! Where rucc-bindgen is not bindgen: values that bindgen gets wrong, and what is refused.

use rucc_bindgen::{BindgenError, Builder, RegexSet, builder};

fn of(text: &str) -> Builder {
    builder().header_contents("a.h", text).clang_arg("--target=x86_64-unknown-linux-gnu")
}

#[test]
fn values_are_those_of_c() {
    let cases = [
        ("#define N 18446744073709551615UL", "pub const N: u64 = 18446744073709551615;"),
        ("#define N (~0u)", "pub const N: u32 = 4294967295;"),
        ("#define N (1ULL << 63)", "pub const N: u64 = 9223372036854775808;"),
        ("#define N 1\n#undef N\n#define N 2", "pub const N: u32 = 2;"),
        ("#define N ((1 << 31) >> 4)", "pub const N: i32 = -134217728;"),
        ("#define N ~(1 << 31)", "pub const N: u32 = 2147483647;"),
        ("#define N (4 * 1024 * 1024 * 1024)\n#define M 1", ".\npub const M"),
        ("#define N 0.1f", "pub const N: f64 = 0.10000000149011612;"),
        ("#define N L\"a\"", "pub const N: &[i32; 2] = &[97, 0];"),
        ("#define A 5\n#undef A\nenum { A = 7 };", "pub const A: _bindgen_ty_1 = 7;"),
        ("enum { N = (int)__builtin_floor(2.5) };", "pub const N: _bindgen_ty_1 = 2;"),
        ("int n = 9;", "pub static mut n: "),
        ("long double f(void);", "// f is left out: "),
        ("typedef double real; real f(real);", "// f is left out: "),
        // Only clang reads these.
        ("int f(int *_Nonnull p);", "pub fn f(p: *mut "),
    ];
    for (header, expected) in cases {
        let text = of(header).opaque_type("real").generate().unwrap().to_string();
        assert!(text.contains(expected), "{header}\n{text}");
    }
}

/// Which of them it lacks depends on the features, and CI runs both sets. The values are gcc's.
#[test]
fn a_value_that_the_build_lacks_is_left_out() {
    let cases = [
        ("const double N = __builtin_sqrt(4.0);", "pub const N: f64 = 2.0;"),
        ("static const double N = __real__ (1.0i * 2.0i);", "pub const N: f64 = -2.0;"),
        ("static const int N = 1.5dd * 2;", "pub const N: ::std::os::raw::c_int = 3;"),
        ("static const int N = __builtin_constant_p(__builtin_sqrt(-1.0));", "c_int = 0;"),
        ("static const int N = __builtin_constant_p((1 + 1i) / (0 + 0i));", "c_int = 0;"),
        ("static const int N = __builtin_constant_p(1.0dd / 0.0dd);", "c_int = 0;"),
        ("static const int N = __builtin_constant_p(__builtin_tgamma(-1.0));", "c_int = 0;"),
    ];
    for (header, value) in cases {
        let text = of(header).generate().unwrap().to_string();
        let is_left_out = text.contains("// N is left out: rucc does not evaluate its initializer");
        assert!(text.contains(value) != is_left_out, "{header}\n{text}");
    }
}

#[test]
fn a_default_is_never_an_enum_without_a_value() {
    let has_default = |header| {
        of(header)
            .rustified_enum("e")
            .derive_default(true)
            .generate()
            .unwrap()
            .to_string()
            .contains("Default for s")
    };
    assert!(has_default("enum e { A }; struct s { enum e e; };"));
    assert!(!has_default("enum e { A = 1 }; struct s { enum e e; };"));
}

#[test]
fn what_cannot_be_followed_is_an_error() {
    let cases = [
        (builder(), "no header is named"),
        (builder().header("missing.h"), "there is no header 'missing.h'"),
        (builder().header("."), "is a folder"),
        (builder().header_contents("a.hpp", ""), "binds only C, and 'a.hpp'"),
        (of("").clang_args(["-x", "c++"]), "binds only C, and '-x c++'"),
        (of("").clang_arg("-std=gnu++17"), "binds only C"),
        (of("").clang_arg("-fno-such-flag"), "-fno-such-flag"),
        (of("").flexarray_dst(true), "flexarray_dst"),
        (of("").allowlist_type("a("), "'a(' is no regular expression"),
        (of("\nint f(;"), "a.h:2:7: error"),
    ];
    for (builder, expected) in cases {
        let error: BindgenError = builder.generate().unwrap_err();
        assert!(error.to_string().contains(expected), "{expected} is not in {error}");
    }
}

#[test]
fn short_cuts_match_as_the_engine_does() {
    let patterns = [
        "ab", "^ab$", "ab.*", "ab?", "ab*c", "ab{0,2}", "ab|c", "a(b|c)", "ab\\$", "(?i)AB",
        "ab.+", "",
    ];
    for pattern in patterns {
        let (mut set, engine) =
            (RegexSet::new(), regex_lite::Regex::new(&format!("^(?:{pattern})$")).unwrap());
        set.insert(pattern);
        for name in ["", "a", "ab", "abc", "ac", "c", "ab$", "abb"] {
            assert_eq!(set.matches(name), engine.is_match(name), "{pattern} on {name}");
        }
    }
}
