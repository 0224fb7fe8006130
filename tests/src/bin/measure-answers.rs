//! Records gcc's answers to a sample of `__has_…` questions in `tests/data/macros/answers.txt`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-answers -- GCC13 GCC14 GCC15
//! ```

use std::path::Path;

use rucc_tests::compilers::Compiler;

const LEGEND: &str = "\
# Written by the measure-answers program of rucc-tests: the questions, without their __has_, and then
# each compiler's answers. A ? marks a question that it cannot be asked.
";

const ATTRIBUTES: &str = "aligned __cold__ gnu::cold __gnu__::__pure__ abi_tag assume counted_by hardbool \
    deprecated fallthrough maybe_unused nodiscard noreturn _Noreturn likely unsequenced gnu::nodiscard \
    clang::musttail msvc::noinline dllimport ms_abi altivec long_call naked no_such_thing";
const BUILTINS: &str = "abs acosh aligned_alloc strdup index acosf128 __builtin_abs __builtin_expect \
    __builtin_addc __builtin_stdc_bit_ceil __builtin_choose_expr __builtin_va_arg __builtin_c23_va_start \
    __builtin_operator_new __builtin_launder __is_class __is_array __has_trivial_copy __integer_pack \
    __atomic_load_n __sync_fetch_and_add_16 __builtin_ia32_pause __builtin_cpu_supports __builtin_nanf16 \
    __builtin___memcpy_chk __builtin___builtin_abs __builtin_no_such_thing expect";
const FEATURES: &str = "tls __tls__ c_alignas cxx_binary_literals cxx_rtti cxx_exceptions cxx_lambdas \
    cxx_variadic_templates cxx_init_captures cxx_decltype_auto gnu_asm_goto_with_outputs address_sanitizer \
    undefined_behavior_sanitizer modules";
const SETTINGS: &str = "-std=c89,-std=c99 -pedantic-errors,-std=c11,-std=c2x,-ffreestanding,-fno-builtin-abs,\
    -fsanitize=address -fsanitize=shift,-xc++,-xc++ -std=c++98,-xc++ -std=c++11 -fno-rtti -fno-exceptions,-xc++ -std=c++23";

fn main() -> std::io::Result<()> {
    let mut gccs = Compiler::debian_gccs();
    gccs.extend(std::env::args().skip(1).map(|path| Compiler::gcc(&path)));
    let kinds = [
        ("attribute c_attribute cpp_attribute", ATTRIBUTES),
        ("builtin", BUILTINS),
        ("feature extension", FEATURES),
    ];
    let mut questions = Vec::new();
    for (operators, names) in kinds {
        for operator in operators.split(' ') {
            questions.extend(names.split(' ').map(|name| format!("{operator}({name})")));
        }
    }
    let source: String = questions.iter().map(|question| format!("@ __has_{question}\n")).collect();
    let mut text = format!("{LEGEND}{}\n", questions.join(" "));
    for gcc in &gccs {
        let settings = SETTINGS.split(',').filter(|_| gcc.target == gccs[0].target);
        for flags in ["-std=gnu17"].into_iter().chain(settings) {
            let output = gcc.preprocess(&format!("-P {flags}"), &source).output;
            let answers = output.split('@').skip(1).map(str::trim);
            let answers: Vec<_> = answers
                .map(|answer| if answer.parse::<u32>().is_ok() { answer } else { "?" })
                .collect();
            text +=
                &format!("{} {} {flags}: {}\n", gcc.target.triple(), gcc.major, answers.join(" "));
        }
    }
    std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("data/macros/answers.txt"), text)
}
