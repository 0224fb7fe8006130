//! Measures what gcc does with each attribute on each kind of declaration.
//!
//! Each is tried with many types and good arguments, and the mildest answer is kept.

use rucc_target::Arch;
use rucc_tests::compilers::Compiler;

use crate::diagnostics::{Asker, platform};

pub(crate) const LEGEND: &str = "\
NAME FACTS..., sorted. Of the FACTS, which are SINCE:PLATFORMS:COUNTS:WORD:VERDICTS, the first that fits holds.
COUNTS lists the numbers of arguments that it takes, where 5 is five or more. WORD is w if the first may be any word.
VERDICTS has a pair for each AttributeSubject, for a function or a pointer to one and for other types.
+ is accepted, . is ignored with a warning, and ! is refused.";

/// Arguments that mean something, where `1` or none do not. `@` is a name that is new each time.
const ARGUMENTS: &str = r#"
access (read_only,1)
alias ("target")
aligned (16)
alloc_align (2)
alloc_size (2)
altivec (vector__)
arm_sve_vector_bits (256)
assume_aligned (16)
cleanup (release)
copy (target) (variable) ((S*)0)
counted_by (count)
error ("text")
fd_arg (2)
fd_arg_read (2)
fd_arg_write (2)
fentry_name ("name")
fentry_section ("name")
format (printf,1,0)
function_return ("keep")
function_return_mem ("keep")
function_return_reg ("keep")
hotpatch (1,1)
ifunc ("resolver")
indirect_branch ("keep")
indirect_branch_call ("keep")
indirect_branch_jump ("keep")
mode (SI) (DI) (SF)
no_sanitize ("address")
nonnull_if_nonzero (1,2)
objc_nullability ("nonnull")
optimize ("O2")
pcs ("aapcs")
scalar_storage_order ("big-endian") ("little-endian")
section ("@")
strub ("callable") ("internal")
symver ("@\100V1")
target ("sse2") ("+simd") ("thumb") ("arch=z13") ("vsx") ("default")
target_clones ("default","avx2") ("default","cpu=power9")
target_version ("default")
tls_model ("initial-exec")
transaction_wrap (target)
vector_size (16)
visibility ("hidden")
warn_if_not_aligned (1)
warning ("text")
weakref () ("target")
zero_call_used_regs ("all")
"#;

/// Flags without which an attribute has no effect, or draws a warning for another reason.
const FLAGS: &[(&str, &str)] = &[
    ("arm_sve_vector_bits", "-march=armv8-a+sve -msve-vector-bits=256"),
    ("cmse_nonsecure_call", "-march=armv8-m.main+fp -mthumb -mcmse"),
    ("cmse_nonsecure_entry", "-march=armv8-m.main+fp -mthumb -mcmse"),
    ("interrupt", "-mgeneral-regs-only"),
    ("isr", "-mgeneral-regs-only"),
    ("nocf_check", "-fcf-protection"),
];

const PRELUDE: &str = "void target(void) {} void *resolver(void) { return target; } int variable; \
    void release(void *); typedef struct { int i; } S; typedef union { int *p; long *q; } U; \
    enum E { E0 }; typedef int __attribute__((vector_size(16))) V;";

/// Function declarators, with `@` for the name.
const FUNCTIONS: &[&str] = &[
    "void @(void)",
    "void @(void *p)",
    "int @(int i)",
    "char *@(const char *s, int i, ...)",
    "int @(const char *s, ...)",
];

const OBJECTS: &[&str] = &[
    "int @",
    "const int @",
    "unsigned char @",
    "_Bool @",
    "float @",
    "char *@",
    "char @[8]",
    "S @",
    "U @",
    "enum E @",
    "V @",
];

/// The ways to write each `AttributeSubject`. `#` is the attribute, `$` a declaration of `@` and
/// `%` the name of its type.
const SUBJECTS: [&[&str]; 13] = [
    &["# $;", "# static $;", "# $ {}", "# static $ {}", "# extern inline $ {}"],
    &["$ #;", "$ # = {1};", "$ # = {0};", "extern $ #;", "static $ #;", "__thread $ #;"],
    &[
        "void f@(void) { static $ #; }",
        "void f@(void) { static $ # = {0}; }",
        "void f@(void) { static __thread $ #; }",
    ],
    &["void f@(void) { $ #; }"],
    &["void f@($ #);", "void f@($ #) {}"],
    &[
        "struct s@ { char c; $ #; };",
        "struct s@ { char c; $ : 1 #; };",
        "struct s@ { int count; % @[] #; };",
    ],
    &["typedef $ #;"],
    &["int @ = sizeof(% #);", "__typeof__(% #) *@;"],
    &["struct # @ { int *p; };", "struct @ { int *p; } #;"],
    &["union # @ { int *p; long *q; };", "union @ { int *p; long *q; } #;"],
    &["enum # e@ { @ };", "enum e@ { @ } #;"],
    &["enum { @ # };"],
    &["void f@(void) { @: #; }"],
];

/// `attributes` is the text of attributes.txt.
pub(crate) fn measure(
    versions: &[Compiler],
    targets: &[Compiler],
    attributes: &str,
) -> Vec<String> {
    let names: Vec<&str> = crate::rows(attributes).map(|row| row[0]).collect();
    let by_version: Vec<_> = versions.iter().map(|gcc| (gcc.major, facts(gcc, &names))).collect();
    let riscv = targets.iter().filter(|gcc| gcc.target.arch == Arch::Riscv64);
    let riscv32 =
        riscv.map(|gcc| gcc.retargeted("riscv32-unknown-elf", "-march=rv32gc -mabi=ilp32d"));
    let others: Vec<Compiler> = targets[1..].iter().cloned().chain(riscv32).collect();
    let by_platform: Vec<_> =
        others.iter().map(|gcc| (platform(gcc), facts(gcc, &names))).collect();
    let row = |(index, name): (usize, &&str)| {
        let (oldest, usual) = (by_version[0].0, &by_version[0].1[index]);
        let mut unusual: Vec<(Vec<&str>, &String)> = Vec::new();
        for (platform, all) in &by_platform {
            let Some(facts) = all[index].as_ref().filter(|_| all[index] != *usual) else {
                continue;
            };
            match unusual.iter_mut().find(|(_, other)| *other == facts) {
                Some((platforms, _)) => platforms.push(platform),
                None => unusual.push((vec![platform], facts)),
            }
        }
        let unusual =
            unusual.iter().map(|(on, facts)| format!(" {oldest}:{}:{facts}", on.join(",")));
        let runs = by_version.chunk_by(|a, b| a.1[index] == b.1[index]).rev();
        let runs =
            runs.filter_map(|run| Some(format!(" {}:!:{}", run[0].0, run[0].1[index].as_ref()?)));
        let all: String = unusual.chain(runs).collect();
        (!all.is_empty()).then(|| format!("{name}{all}"))
    };
    names.iter().enumerate().filter_map(row).collect()
}

/// `COUNTS:WORD:VERDICTS` for each attribute that this compiler has in C.
fn facts(gcc: &Compiler, names: &[&str]) -> Vec<Option<String>> {
    let facts = |name: &&str| {
        let flags = FLAGS.iter().find(|(it, flags)| it == name && gcc.macros(flags).is_some());
        let asker = Asker::new(gcc, flags.map_or("", |(_, flags)| flags), PRELUDE);
        let lists = (0..=5).map(|count| vec!["1"; count].join(",")).chain(["any_word".to_owned()]);
        let lines = lists.map(|list| format!("void @(void) __attribute__(({name}({list})));"));
        let answers = asker.diagnose(&numbered(lines));
        let says = |line: usize, words| answers[line].iter().any(|it| it.contains(words));
        if says(0, "attribute directive ignored") {
            return None;
        }
        let counts = (0..=5).filter(|&count| !says(count, "wrong number of arguments"));
        let counts: String = counts.map(|count| count.to_string()).collect();
        let word = if says(6, "'any_word' undeclared") { "" } else { "w" };
        Some(format!("{counts}:{word}:{}", verdicts(&asker, name, &counts)))
    };
    names.iter().map(facts).collect()
}

fn verdicts(asker: &Asker, name: &str, counts: &str) -> String {
    let listed = ARGUMENTS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    let arguments = listed.unwrap_or(if counts.starts_with('0') { "()" } else { "(1)" });
    let pointers = FUNCTIONS.iter().map(|function| function.replace('@', "(*@)"));
    let callable: Vec<String> = FUNCTIONS.iter().map(|it| it.to_string()).chain(pointers).collect();
    let scalable = name.contains("_sve_").then_some(&"__SVInt8_t @");
    let objects: Vec<String> = OBJECTS.iter().chain(scalable).map(|it| it.to_string()).collect();
    let (functions, pointers) = callable.split_at(FUNCTIONS.len());

    let (mut cells, mut lines) = (Vec::new(), Vec::new());
    for (subject, forms) in SUBJECTS.iter().enumerate() {
        let types = match subject {
            0 => [functions, functions],
            _ if forms[0].starts_with("typedef") => [&callable[..], &objects],
            _ if forms[0].contains(['$', '%']) => [pointers, &objects],
            _ => [&objects[..1]; 2],
        };
        for (side, types) in types.into_iter().enumerate() {
            for (form, declaration) in
                forms.iter().flat_map(|it| types.iter().map(move |t| (it, t)))
            {
                let type_name = format!("__typeof__({})", declaration.replace('@', ""));
                let form = form.replace('$', declaration).replace('%', &type_name);
                for arguments in arguments.split(' ') {
                    cells.push(subject * 2 + side);
                    lines.push(form.replace('#', &format!("__attribute__(({name}{arguments}))")));
                }
            }
        }
    }
    let mut mildest = [0; SUBJECTS.len() * 2];
    for (cell, messages) in cells.into_iter().zip(asker.diagnose(&numbered(lines))) {
        let says = |words| messages.iter().any(|message| message.contains(words));
        let verdict = if says(" error: ") { 0 } else { 2 - usize::from(says("[-Wattributes]")) };
        mildest[cell] = verdict.max(mildest[cell]);
    }
    mildest.map(|verdict| ['!', '.', '+'][verdict]).into_iter().collect()
}

fn numbered(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let lines = lines.into_iter().enumerate();
    lines.map(|(index, line)| line.replace('@', &format!("n{index}"))).collect()
}
