//! The preprocessor's diagnostics and the checker's come in one order, which is gcc's.

use rucc_lex::Dialect;
use rucc_pp::{Cache, Options, Preprocessor};
use rucc_target::Target;

/// The lines are those of gcc 12's diagnostics, after one line of filler.
const CASES: &[(&str, &[(u32, &str)])] = &[
    (
        "#define CAT(a, b) a##b\n#define DECLARE(n) extern int CAT(pre_, n) = 1, other;\nDECLARE((0))\n",
        &[(3, "pasting"), (4, "expected")],
    ),
    ("#define F(a) a\nint x = F(1,\n2);\n", &[(4, "argument"), (3, "not declared")]),
    (
        "int a = b;\nint c; /* x\n*/ int d = __VA_ARGS__;\n#error e\n",
        &[(2, "not declared"), (4, "macro"), (4, "not declared"), (5, "e")],
    ),
];

#[test]
fn a_cause_comes_before_its_effect_wherever_a_batch_ends() {
    for (text, expected) in CASES {
        for filler in (0..5).chain(675..690) {
            let text = format!("{}\n{text}", "int f; ".repeat(filler));
            let target = Target::from_triple("x86_64-linux-gnu").unwrap();
            let mut options = Options::new(target, Dialect::default());
            options.predefines = Some("".into());
            let mut unit =
                Preprocessor::from_text("a.c", text, options, &Cache::default()).unwrap();
            let found = rucc_sema::check(&mut unit);
            assert_eq!(found.len(), expected.len(), "{found:?}");
            for (diagnostic, &(line, word)) in found.iter().zip(*expected) {
                assert_eq!(unit.sources().place(diagnostic.location.unwrap()).line, line);
                assert!(diagnostic.message.contains(word), "{diagnostic}");
            }
        }
    }
}
