//! What the comparison with gcc's bytes cannot show: value text, which error is given, the
//! deliberate differences, and spellings that are not text or not tokens.

use rucc_lex::literal::{self, Error};
use rucc_lex::{Dialect, GccVersion};
use rucc_target::Target;

fn decode(standard: &str, triple: &str, tokens: &[&[u8]]) -> Result<String, Error> {
    let dialect = Dialect::from_std(standard, GccVersion::default()).unwrap();
    let decoded = literal::constant(tokens, &dialect, &Target::from_triple(triple).unwrap())?;
    let suffix = decoded.user_suffix.unwrap_or_default().escape_ascii();
    Ok(format!("{} {}{suffix}", decoded.value.type_name(), decoded.value))
}

const LINUX: &str = "x86_64-linux-gnu";

#[test]
fn values_have_a_type_name_and_text() {
    for (standard, triple, spelling, expected) in [
        ("gnu17", LINUX, "0xffffffff", "unsigned int 4294967295"),
        ("gnu17", LINUX, r"'\x1ff'", "int -1"),
        ("gnu17", LINUX, "0.1L", "long double 0.1"),
        ("gnu17", LINUX, "1e99999f", "float inf"),
        ("gnu17", LINUX, "2.5if", "_Complex float 2.5i"),
        ("gnu17", LINUX, r#"L"a😀""#, "int[3] a😀"),
        ("gnu17", LINUX, r#""a\xff""#, "char[3] a\u{fffd}"),
        ("gnu17", "x86_64-w64-mingw32", r#"L"a😀""#, "unsigned short[4] a😀"),
        ("gnu17", "avr", "32768", "long 32768"),
        ("gnu17", "avr", "'abc'", "int 25187"),
        ("gnu17", "avr", "16777217.0", "double 16777216.0"),
        // Just above a tie of binary16, but exactly on it after rounding to float.
        ("gnu17", LINUX, "2049.00001f16", "_Float16 2050.0"),
        ("c23", LINUX, "255wb", "_BitInt(9) 255"),
        ("c++11", LINUX, "12_km", "unsigned long long 12_km"),
        ("c++11", LINUX, "1.5_km", "long double 1.5_km"),
        ("c++11", LINUX, r#"u"a"_s"#, "char16_t[2] a_s"),
        // Raw strings in a file saved with CRLF or CR.
        ("gnu17", LINUX, "R\"(a\r\nb\rc)\"", "char[6] a\nb\nc"),
    ] {
        assert_eq!(decode(standard, triple, &[spelling.as_bytes()]).as_deref(), Ok(expected));
    }
}

#[test]
fn errors_name_their_cause() {
    let too_wide = format!("0x8{}wb", "0".repeat(16383));
    let cases: [(&[&[u8]], Error); _] = [
        (&[b"0x1p0df"], Error::InvalidFloatSuffix("df".into())),
        (&[b"1.0dD"], Error::InvalidFloatSuffix("dD".into())),
        (&[b"1.0uhk"], Error::FixedPoint),
        (&[b"09"], Error::InvalidDigit { digit: '9', radix: 8 }),
        (&[b"1lL"], Error::InvalidIntegerSuffix("lL".into())),
        (&[too_wide.as_bytes()], Error::BitIntTooWide(65535)),
        (&[br#""\U00110000""#], Error::UniversalNameOutOfRange),
        (&[br#""\u{100000000000e9}""#], Error::UniversalNameOutOfRange),
        (&[br#""\N{DIGIT ONE}""#], Error::NamedCharacter),
        (&[b"L\"\xe9\""], Error::NotUtf8),
        (&[br#""a"_x"#, br#""b"_y"#], Error::MixedUserSuffixes),
        (&[br#""a\""#], Error::NotALiteral),
    ];
    for (tokens, error) in cases {
        assert_eq!(decode("gnu23", LINUX, tokens), Err(error));
    }
    assert_eq!(
        decode("gnu17", "s390x-linux-gnu", &[b"1.0w"]),
        Err(Error::TypeNotOnTarget("__float80"))
    );
}

#[test]
fn a_narrow_string_keeps_latin_1_bytes() {
    let target = Target::from_triple(LINUX).unwrap();
    let decoded = literal::string(&[b"\"\xe9\""], &Dialect::default(), &target).unwrap();
    assert_eq!(decoded.value.narrow_bytes(), Some(vec![0xe9]));
}

/// Every short spelling over the bytes that matter is refused with a printable message, or has a
/// value with bytes.
#[test]
fn no_spelling_panics() {
    const ALPHABET: &[u8] = b"019.'\"\\xuLRep-({\x1b\xff";
    let (dialect, target) = (Dialect::default(), Target::from_triple(LINUX).unwrap());
    for length in 0..=5 {
        for index in 0..ALPHABET.len().pow(length) {
            let byte = |place| ALPHABET[index / ALPHABET.len().pow(place) % ALPHABET.len()];
            match literal::constant(&[(0..length).map(byte).collect::<Vec<_>>()], &dialect, &target)
            {
                Ok(decoded) => assert!(!decoded.value.bytes(&target).is_empty()),
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
