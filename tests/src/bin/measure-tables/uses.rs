//! Records what gcc says to some uses of attributes, written as programs have them, for the tests.

use rucc_tests::compilers::Compiler;

use crate::diagnostics::Asker;

pub(crate) const LEGEND: &str = "\
A triple and a version of gcc, and then ATTRIBUTE SUBJECT TYPE: what gcc makes of that use.";

/// The attribute, its subject, the subject's type, and the code, with `#` for the attribute.
const USES: &str = r#"__noreturn__ Function Function void a(void) #;
noreturn GlobalVariable Function void (*b)(void) #;
noreturn GlobalVariable Other int c #;
noreturn(1) Function Function void d(void) #;
format(printf,1,2) Typedef Function typedef int e(const char *, ...) #;
format(printf) Function Function int f(const char *, ...) #;
nonnull(1,2,3,4,5,6) Function Function void g(int *, int *, int *, int *, int *, int *) #;
section(".a") LocalVariable Other void h(void) { int x #; }
section(".b") StaticLocal Other void i(void) { static int x #; }
aligned(8) Parameter Other void j(int x #);
aligned(unknown) Field Other struct k { int x #; };
nonstring Field Other struct l { char x[4] #; };
packed Typedef Other typedef struct { int x; } m #;
packed Enum Other enum # n { N };
packed TypeName Other int o = sizeof(int #);
transparent_union Union Other union # p { int *x; };
designated_init Union Other union # q { int x; };
designated_init Struct Other struct # r { int x; };
deprecated("why") Enumerator Other enum { S # };
cold Label Other void t(void) { x: #; }
mode(QI) Typedef Other typedef int u #;
stdcall Function Function void v(void) #;
dllimport GlobalVariable Other extern int w #;
counted_by(n) Field Other struct x { int n, a[] #; };
no_such_thing Function Function void y(void) #;"#;

/// Parts of gcc's messages, and what each means.
const OUTCOMES: [(&str, &str); 5] = [
    ("directive ignored", "Unknown"),
    ("wrong number of arguments", "WrongCount"),
    ("undeclared", "TakesNoWord"),
    (" error: ", "Refused"),
    ("[-Wattributes]", "Ignored"),
];

pub(crate) fn measure(targets: &[Compiler]) -> Vec<String> {
    let uses: Vec<Vec<&str>> = USES.lines().map(|line| line.splitn(4, ' ').collect()).collect();
    let code = uses.iter().map(|it| it[3].replace('#', &format!("__attribute__(({}))", it[0])));
    let code: Vec<String> = code.collect();
    let mut lines = Vec::new();
    for gcc in targets {
        lines.push(format!("{} {}", gcc.target.triple(), gcc.major));
        for (columns, messages) in uses.iter().zip(Asker::new(gcc, "", "").diagnose(&code)) {
            let said =
                OUTCOMES.iter().find(|(part, _)| messages.iter().any(|it| it.contains(part)));
            let outcome = said.map_or("Accepted", |(_, outcome)| outcome);
            lines.push(format!("{}: {outcome}", columns[..3].join(" ")));
        }
    }
    lines
}
