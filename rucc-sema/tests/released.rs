//! A program written against the release 1.0.0-beta.1. It stands for those of users, so it is never
//! edited: if it stops compiling or passing, the library has broken its promise.

#![allow(deprecated, clippy::all, reason = "it cannot follow later advice")]

use rucc_lex::literal::{Constant, Real};
use rucc_lex::{Dialect, Severity};
use rucc_pp::{Cache, Options, Preprocessor};
use rucc_sema::{Definition, DefinitionKind, MemberLayout, RecordLayout, Unit, Value};
use rucc_target::Target;

const HEADER: &str = r#"typedef unsigned short mode_t;
enum color { RED, GREEN = 5, BLUE };
struct event { char kind; double time; unsigned low : 3, high : 7; union { int i; char c[5]; }; };
typedef union { long l; char c; } word;
static inline int twice(int x) { return 2 * x; }
extern int counter;
#define SIZE sizeof(struct event)
#define MODE ((mode_t)0644)
#define NOWHERE ((void *)16)
#define NAME "ab" "c"
#define HALF (BLUE / 12.0f)
#define VARIES (counter + 1)
"#;

fn preprocessor(triple: &str, text: &str) -> Preprocessor {
    let options = Options::new(Target::from_triple(triple).unwrap(), Dialect::default());
    Preprocessor::from_text("a.h", text, options, &Cache::default()).unwrap()
}

fn shown(value: &Value) -> String {
    format!("{}: {value}", value.type_name())
}

#[test]
fn definitions_come_in_order_with_their_values() {
    let mut preprocessor = preprocessor("i686-linux-gnu", HEADER);
    let mut unit = Unit::read(&mut preprocessor);
    assert!(!unit.has_errors() && unit.diagnostics().is_empty());
    let all: Vec<Definition> = unit.definitions(|name| name != "GREEN").unwrap();
    let names: Vec<_> = all.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["RED", "BLUE", "SIZE", "MODE", "NOWHERE", "NAME", "HALF", "VARIES"]);
    assert_eq!((all[1].kind, all[2].kind), (DefinitionKind::Enumerator, DefinitionKind::Macro));
    let place = unit.preprocessor().sources().place(all[1].location);
    assert_eq!((place.file, place.line, place.column), (&b"a.h"[..], 2, 30));

    let value = |index: usize| all[index].value.as_ref().unwrap();
    let expected = ["int: 6", "unsigned int: 24", "unsigned short: 420", "void *: 0x10"];
    assert_eq!([1, 2, 3, 4].map(value).map(shown), expected);
    assert_eq!(value(3).declared_type.as_deref(), Some("mode_t"));
    assert_eq!(value(4).pointer_type.as_deref(), Some("void *"));
    let target = &unit.preprocessor().options().target;
    assert_eq!(value(5).constant.bytes(target), b"abc\0");
    assert_eq!(value(6).constant.bytes(target), 0.5_f32.to_le_bytes());
    assert!(all[7].value.is_err());
}

#[test]
fn expressions_stand_after_the_unit() {
    let mut preprocessor = preprocessor("aarch64-linux-gnu", HEADER);
    let mut unit = Unit::read(&mut preprocessor);
    for (expression, expected) in [
        ("SIZE * 2", "unsigned long: 64"),
        ("(char)-1", "char: 255"),
        ("__builtin_offsetof(struct event, c[2])", "unsigned long: 22"),
        ("_Generic(MODE, mode_t: 1, default: 2)", "int: 1"),
        ("sizeof twice(1) + _Alignof(word)", "unsigned long: 12"),
        ("GREEN / 2.0", "double: 2.5"),
    ] {
        assert_eq!(shown(&unit.evaluate(expression).unwrap()), expected, "{expression}");
    }
    let constant = unit.evaluate(b"-1L << 40").unwrap().constant;
    let Constant::Real(Real::Integer(_, integer)) = constant else { panic!("{constant:?}") };
    assert_eq!(integer.to_i128(), Some(-1 << 40));
    assert!(["counter", "1 / 0", "1 +"].iter().all(|it| unit.evaluate(it).is_err()));
}

#[test]
fn records_are_laid_out_for_the_target() {
    let records = |triple| Unit::read(&mut preprocessor(triple, HEADER)).records();
    let find = |all: &[RecordLayout], name| all.iter().find(|it| it.name == name).cloned().unwrap();
    let (narrow, wide) = (records("i686-linux-gnu"), records("x86_64-linux-gnu"));
    let sizes = |all, name| (find(all, name).size, find(all, name).align);
    assert_eq!([sizes(&narrow, "struct event"), sizes(&wide, "struct event")], [(24, 4), (32, 8)]);
    assert_eq!([sizes(&narrow, "word"), sizes(&wide, "word")], [(4, 4), (8, 8)]);

    let members: Vec<MemberLayout> = find(&narrow, "struct event").members;
    let places = Vec::from_iter(members.iter().map(|it| (&*it.name, it.bit_offset, it.bit_width)));
    assert_eq!(places[..3], [("kind", 0, None), ("time", 32, None), ("low", 96, Some(3))]);
    assert_eq!(places[3..], [("high", 99, Some(7)), ("i", 128, None), ("c", 128, None)]);
}

#[test]
fn a_false_assertion_is_an_error() {
    let text = "int i;\n_Static_assert(sizeof(long) == 8, \"\");\n";
    assert!(!Unit::read(&mut preprocessor("x86_64-linux-gnu", text)).has_errors());

    let mut preprocessor = preprocessor("i686-linux-gnu", text);
    let unit = Unit::read(&mut preprocessor);
    let [error] = unit.diagnostics() else { panic!("{:?}", unit.diagnostics()) };
    let line = unit.preprocessor().sources().place(error.location.unwrap()).line;
    assert_eq!((unit.has_errors(), error.severity, line), (true, Severity::Error, 2));
}
