//! Compares built-in functions and attributes with the samples that `measure-tables` took of gcc.

use rucc_lex::Dialect;
use rucc_target::Target;

use super::*;
use crate::predefined::CompilerFlags;
use crate::predefined::tests::{parse_command, stored};

type Setting = (Target, Dialect, CompilerFlags);

/// Checks each `question: answer` of a sample, under the command on a line before it.
fn check_sample(file: &str, answer: impl Fn(&str, &str, &Setting) -> Option<String>) {
    let text = std::fs::read_to_string(stored(file)).unwrap();
    let (mut command, mut count, mut faults) = ("", 0, Vec::new());
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let Some((question, expected)) = line.split_once(": ") else {
            command = line;
            continue;
        };
        let found = answer(question, expected, &parse_command(command));
        if found.as_deref().unwrap_or("Unknown") != expected {
            faults.push(format!("{command}: {line}, not {found:?}"));
        }
        count += 1;
    }
    assert!(count > 100 && faults.is_empty(), "{}", faults.join("\n"));
}

fn find(name: &str, (target, dialect, flags): &Setting) -> Option<BuiltinFunction> {
    builtin_function(name.as_bytes(), target, dialect, flags)
}

/// A type as the sample has it. `seen` chooses among the ways in which gcc prints a `va_list`.
fn spell(found: BuiltinType, seen: &str) -> String {
    let base = match found.base {
        BuiltinBase::Void | BuiltinBase::LibraryRecord => "void".to_owned(),
        BuiltinBase::Integer(integer) => integer.to_string(),
        BuiltinBase::Float(float) => float.name().to_owned(),
        BuiltinBase::Complex(float) => format!("_Complex {}", float.name()),
        BuiltinBase::Decimal(bits) => format!("_Decimal{bits}"),
        BuiltinBase::VaList if ["char*", "void*"].contains(&seen) => seen.to_owned(),
        BuiltinBase::VaListReference if seen != "va_list" => "va_list&".to_owned(),
        BuiltinBase::VaList | BuiltinBase::VaListReference => "va_list".to_owned(),
        BuiltinBase::Function => "function".to_owned(),
        BuiltinBase::Named(name) => name.to_owned(),
        BuiltinBase::Unknown => "?".to_owned(),
    };
    let parts = [
        (found.is_const, "const "),
        (found.is_volatile, "volatile "),
        (true, &base),
        (found.lanes > 0, &format!("<{}>", found.lanes)),
        (found.pointers > 0, "*"),
        (found.is_inner_pointer_const, "const"),
        (found.pointers > 1, "*"),
    ];
    parts.into_iter().filter_map(|(is_there, text)| is_there.then_some(text)).collect()
}

#[test]
fn built_in_functions_have_the_types_of_gcc() {
    check_sample("builtin_types.txt", |name, expected, setting| {
        let function = find(name, setting)?;
        let seen = expected.split(['(', ',', ')']).skip(1).chain(std::iter::repeat(""));
        let parameters = function.parameters(&setting.0).into_iter().zip(seen);
        let mut list: Vec<String> = parameters.map(|(found, seen)| spell(found, seen)).collect();
        if function.is_variadic() {
            list.push("...".to_owned());
        } else if list.is_empty() && function.has_prototype() {
            list.push("void".to_owned());
        }
        Some(format!("{}({})", spell(function.result(&setting.0), ""), list.join(",")))
    });
}

#[test]
fn a_function_exists_where_gcc_has_a_built_in_that_is_no_keyword() {
    let text = std::fs::read_to_string(stored("answers.txt")).unwrap();
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let questions: Vec<&str> = lines.next().unwrap().split(' ').collect();
    let names = "abs acosh aligned_alloc strdup index __builtin_addc __atomic_load_n expect \
        __sync_fetch_and_add_16 __builtin_cpu_supports __builtin___builtin_abs";
    for (command, answers) in lines.filter_map(|line| line.split_once(": ")) {
        let answers: Vec<&str> = answers.split(' ').collect();
        for name in names.split(' ') {
            let column = questions.iter().position(|it| *it == format!("builtin({name})")).unwrap();
            let found = find(name, &parse_command(command));
            assert_eq!(found.is_some(), answers[column] == "1", "{command}: {name}");
        }
    }
}

#[test]
fn a_library_function_is_its_twin_but_hidden() {
    let setting = parse_command("x86_64-linux-gnu 12");
    let [library, twin, reserved] =
        ["fputs", "__builtin_fputs", "_Exit"].map(|name| find(name, &setting).unwrap());
    assert!(library.is_library_name() && !twin.is_library_name() && !reserved.is_library_name());
    assert_eq!(library.signature_id(), twin.signature_id());
    assert_ne!(library.signature_id(), reserved.signature_id());
    assert_eq!(library.parameters(&setting.0)[1].base, BuiltinBase::LibraryRecord);
    for name in ["", "__builtin_", "ia32_addps", "__builtin_neon_vaddv2sf", "fputs\n", "\u{ff}"] {
        assert!(find(name, &setting).is_none(), "{name}");
    }
}

#[test]
fn predeclared_scalars_belong_to_their_targets() {
    let scalar = |name: &str, triple| {
        let found = predeclared_scalar(name.as_bytes(), &Target::from_triple(triple).unwrap());
        found.map(|found| spell(found, ""))
    };
    assert_eq!(scalar("__builtin_neon_qi", "arm-linux-gnueabihf").unwrap(), "signed char");
    assert_eq!(scalar("__builtin_aarch64_simd_di", "aarch64-linux-gnu").unwrap(), "long");
    assert_eq!(scalar("__builtin_aarch64_simd_hf", "aarch64-linux-gnu").unwrap(), "__fp16");
    assert_eq!(scalar("__Poly8_t", "aarch64-linux-gnu").unwrap(), "unsigned char");
    assert_eq!(scalar("__builtin_neon_qi", "aarch64-linux-gnu"), None);
}

#[test]
fn attributes_fare_as_in_gcc() {
    use AttributeSubject::*;
    let subjects = [Function, GlobalVariable, StaticLocal, LocalVariable, Parameter, Field];
    let subjects =
        [&subjects[..], &[Typedef, TypeName, Struct, Union, Enum, Enumerator, Label]].concat();
    check_sample("attribute_uses.txt", |question, _, (target, dialect, _)| {
        let [attribute, subject, of] = question.split(' ').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let (name, arguments) = attribute.split_once('(').unwrap_or((attribute, ""));
        let subject = *subjects.iter().find(|it| format!("{it:?}") == subject).unwrap();
        let of = if of == "Function" { SubjectType::Function } else { SubjectType::Other };
        let facts = attribute_facts(name.as_bytes(), target, dialect)?;
        Some(if !facts.takes(arguments.split_terminator(',').count()) {
            "WrongCount".to_owned()
        } else if arguments.starts_with(char::is_alphabetic) && !facts.takes_word() {
            "TakesNoWord".to_owned()
        } else {
            format!("{:?}", facts.on(subject, of))
        })
    });
}
