//! Parsing and printing against Rust's `f32` and `f64`.

use crate::{parse, random_decimal, streaky_bits};
use fastrand::Rng;
use rucc_base::{Float, Format};

fn check_parsing(text: &str) {
    let double = text.parse::<f64>().unwrap().to_bits();
    assert_eq!(parse(Format::BINARY64, text).to_bits(), double.into(), "{text:.80}");
    let single = text.parse::<f32>().unwrap().to_bits();
    assert_eq!(parse(Format::BINARY32, text).to_bits(), single.into(), "{text:.80}");
}

#[test]
fn random_decimals_parse_as_in_rust() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..50_000 {
        check_parsing(&random_decimal(&mut rng, Format::BINARY64));
        check_parsing(&random_decimal(&mut rng, Format::BINARY32));
    }
}

#[test]
fn hard_decimals_parse_as_in_rust() {
    let hard = "0 -0.0 0e99999999999999999999 1e-99999999999999999999 1E+99999999999999999999 1e23 .5 5.
        2.2250738585072011e-308 2.2250738585072012e-308 2.4703282292062327e-324 2.4703282292062328e-324
        1.7976931348623158e308 1.7976931348623159e308 9007199254740993 18446744073709551616
        7.038531e-26 1.00000017881393432617187499 3.4028235677973366e38 1e5130 1e-5130 +inf -Infinity";
    hard.split_whitespace().for_each(check_parsing);
    let zeros = "0".repeat(20_000);
    check_parsing(&format!("9007199254740993.{zeros}"));
    check_parsing(&format!("9007199254740993.{zeros}1"));
    check_parsing(&format!("0.{zeros}1e20001"));
    check_parsing(&format!("1{zeros}e-20000"));
}

#[test]
fn doubles_print_as_in_rust() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let host = match rng.u8(..3) {
            0 => f64::from_bits(streaky_bits(&mut rng) as u64),
            1 => f64::from(rng.i32(-9999..9999)) / 64.0,
            _ => f64::from_bits(rng.u64(..)),
        };
        if host.is_nan() {
            continue;
        }
        let ours = Float::from_bits(Format::BINARY64, host.to_bits().into());
        let places = rng.usize(..40);
        assert_eq!(format!("{ours:.places$}"), format!("{host:.places$}"));
        assert_eq!(format!("{ours:.places$e}").replace('+', ""), format!("{host:.places$e}"));
        // Between two shortest decimals that are equally near, Rust takes the larger and rucc the
        // even one.
        let (shortest, expected) = (format!("{ours:e}").replace('+', ""), format!("{host:e}"));
        if shortest != expected {
            let length = expected.find('e').unwrap();
            assert_eq!(
                format!("{host:.800e}")[length..].split('0').next(),
                Some("5"),
                "{expected}"
            );
            assert_eq!((shortest.len(), shortest.parse()), (expected.len(), Ok(host)));
        }
    }
}
