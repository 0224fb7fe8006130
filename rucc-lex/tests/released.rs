//! A program written against the release 1.0.0-beta.1. It stands for those of users, so it is never
//! edited: if it stops compiling or passing, the library has broken its promise.

#![allow(deprecated, clippy::all, reason = "it cannot follow later advice")]

use std::sync::Arc;

use rucc_lex::literal::{self, Constant, Encoding, Number, Real};
use rucc_lex::{
    CStandard, Concern, CxxStandard, Diagnostic, Dialect, FileKind, GccVersion, Label, Language,
    Lexer, Punctuator, RemarkKind, Severity, SourceFile, SourceMap, Symbols, Syntax, Token,
    TokenFlags, TokenKind, Warning, WarningPolicy,
};
use rucc_target::Target;

fn dialect(name: &str) -> Dialect {
    Dialect::from_std(name, GccVersion::parse("12.2.0").unwrap()).unwrap()
}

fn lex(text: &str, syntax: Syntax) -> (Vec<Token>, Symbols, SourceMap, Lexer) {
    let file = Arc::new(SourceFile::new(text));
    let (mut sources, mut symbols) = (SourceMap::default(), Symbols::default());
    let start = sources.add_file(file.clone(), Label::new("a.c")).unwrap();
    let mut lexer = Lexer::new(file, start, syntax);
    let tokens = std::iter::repeat_with(|| lexer.next(&mut symbols));
    (tokens.take_while(|token| token.kind != TokenKind::End).collect(), symbols, sources, lexer)
}

#[test]
fn text_becomes_tokens_with_places() {
    use TokenKind::{Character, Identifier, Number, String};
    let (tokens, mut symbols, sources, _) =
        lex("na\\\nme->1e+3 /* c */\n  'c' L\"s\"", Syntax::of(&dialect("c17")));
    let kinds: Vec<_> = tokens.iter().map(|token| token.kind).collect();
    assert_eq!(kinds, [Identifier, TokenKind::Punctuator, Number, Character, String]);
    assert_eq!(tokens[0].symbol, symbols.intern(b"name"));
    assert_eq!(tokens[1].punctuator(), Some(Punctuator::Arrow));
    assert_eq!(symbols.spelling(tokens[2].symbol), b"1e+3");
    assert!(tokens[3].flags.contains(TokenFlags::STARTS_LINE));
    assert!(tokens[4].flags.contains(TokenFlags::SPACE_BEFORE));

    let place = sources.place(tokens[4].location);
    assert_eq!((place.file, place.line, place.column), (&b"a.c"[..], 3, 7));
    assert_eq!((place.line_text, place.kind), (&b"  'c' L\"s\""[..], FileKind::User));
    let (file, offset) = sources.file(tokens[4].location.advanced(1));
    assert_eq!(&file.text()[offset..], b"\"s\"");
}

#[test]
fn the_dialect_decides_what_a_token_is() {
    let (c, cxx) = (dialect("c17"), dialect("gnu++20"));
    assert_eq!((c.language, c.gnu, c.gcc.major), (Language::C(CStandard::C17), false, 12));
    assert!(c.is_c_since(CStandard::C99) && cxx.is_cxx_since(CxxStandard::Cxx11));
    assert!(cxx.is_keyword(b"class") && !c.is_keyword(b"class"));
    assert!(Dialect::assembler(c.gcc).is_assembler());
    assert_eq!([c, cxx].map(|it| lex("a<=>b", Syntax::of(&it)).0.len()), [4, 3]);
    assert_eq!(lex("/**/", Syntax::of(&c) | Syntax::KEEP_COMMENTS).0[0].kind, TokenKind::Comment);

    let (_, _, _, mut lexer) = lex("a /* open", Syntax::of(&c));
    assert!(lexer.has_remarks());
    let kind = lexer.take_remarks()[0].kind;
    assert_eq!((kind, kind.concern()), (RemarkKind::UnterminatedComment, Concern::Error));
}

#[test]
fn numbers_have_the_types_of_their_target() {
    let (c, avr) = (dialect("gnu17"), Target::from_triple("avr").unwrap());
    let mainframe = Target::from_triple("s390x-linux-gnu").unwrap();
    let number =
        |text: &str, target| literal::number(text.as_bytes(), &c, target).map(|it| it.value);
    assert_eq!(number("40000", &avr).unwrap().type_name(), "long");
    assert_eq!(number("40000", &mainframe).unwrap().type_name(), "int");
    assert_eq!(number("1.5f", &mainframe).unwrap().bytes(&mainframe), 1.5_f32.to_be_bytes());
    let Ok(Constant::Real(Real::Integer(ty, value))) = number("0xffffu", &avr) else { panic!() };
    assert_eq!((ty.size(&avr), value.to_i128()), (2, Some(0xffff)));
    assert!(matches!(number("09", &avr), Err(literal::Error::InvalidDigit { digit: '9', .. })));

    let Number::Integer(parsed) = Number::parse(b"0x10u", &c).unwrap().value else { panic!() };
    assert_eq!((parsed.radix, parsed.low_bits, parsed.is_unsigned), (16, 16, true));
}

#[test]
fn characters_and_strings_are_decoded() {
    let (c, x86) = (dialect("gnu17"), Target::from_triple("x86_64-linux-gnu").unwrap());
    assert_eq!(literal::character(br"'\xff'", &c, &x86).unwrap().value.value, -1);
    let pair = literal::character(b"'ab'", &c, &x86).unwrap();
    assert_eq!((pair.value.value, pair.remarks), (0x6162, vec![literal::Remark::MultiCharacter]));

    let wide = literal::string(&[r#"u"a""#, r#""\U0001F600""#], &c, &x86).unwrap().value;
    assert_eq!(wide.encoding(), Encoding::Utf16);
    assert_eq!(wide.elements()[..3], [0x61, 0xd83d, 0xde00]);
    let plain = literal::string(&[r#""a\n""#], &c, &x86).unwrap().value;
    assert_eq!(plain.narrow_bytes().unwrap(), b"a\n");
    assert_eq!(literal::constant(&[r#""abc""#], &c, &x86).unwrap().value.type_name(), "char[4]");
}

#[test]
fn a_policy_turns_concerns_into_diagnostics() {
    let undef = Warning::from_name("undef").unwrap();
    assert_eq!((undef, undef.name()), (Warning::Undef, "undef"));
    let judge = |policy: &WarningPolicy, kind| {
        let diagnostic = policy.judge(Concern::Warning(Some(undef)), None, kind, || "mine".into());
        diagnostic.map(|it| it.severity)
    };
    let mut policy = WarningPolicy::default();
    assert_eq!(judge(&policy, FileKind::User), None);
    assert!(policy.apply("-Wundef") && policy.enables(undef) && !policy.is_pedantic());
    assert_eq!(judge(&policy, FileKind::User), Some(Severity::Warning));
    assert_eq!(judge(&policy, FileKind::System), None);
    assert!(policy.apply("-Werror"));
    assert_eq!(judge(&policy, FileKind::User), Some(Severity::Error));

    let error = Diagnostic::error(None, "mine").with_note(None, "my note");
    assert_eq!((error.severity, error.location), (Severity::Error, None));
    assert_eq!((&*error.message, &*error.notes[0].message), ("mine", "my note"));
}
