//! Decimal floats where gcc is no oracle. The expected results are those of Python's `decimal`.

use fastrand::Rng;
use rucc_base::DecimalFormat::{Decimal32, Decimal64, Decimal128};
use rucc_base::{Decimal, DecimalEncoding, Rounding};

use crate::ROUNDINGS;

#[test]
fn each_direction_gives_the_preferred_member_of_the_cohort() {
    let cases = include_str!("decimal.txt").lines().skip(1);
    for words in cases.map(|line| Vec::from_iter(line.split(' '))) {
        let [left, right] = [words[0], words[2]]
            .map(|it| Decimal::parse(Decimal32, it, Rounding::TiesToEven).unwrap().value);
        let operation = [Decimal::add, Decimal::subtract, Decimal::multiply, Decimal::divide]
            ["+-*/".find(words[1]).unwrap()];
        assert_eq!(
            ROUNDINGS.map(|it| operation(left, right, it).value.to_string()),
            words[3..],
            "{words:?}"
        );
    }
}

#[test]
fn both_encodings_and_the_text_read_back() {
    let mut rng = Rng::with_seed(1);
    for format in [Decimal32, Decimal64, Decimal128].into_iter().cycle().take(900) {
        let coefficient =
            rng.u128(..10_u128.pow(format.precision())) / 10_u128.pow(rng.u32(..3) * rng.u32(..4));
        let value = Decimal::new(format, coefficient, rng.i32(-100..90), Rounding::TiesToEven)
            .value
            .with_sign(rng.bool());
        for encoding in [DecimalEncoding::Bid, DecimalEncoding::Dpd] {
            assert_eq!(Decimal::from_bits(format, encoding, value.to_bits(encoding)), value);
        }
        assert_eq!(
            Decimal::parse(format, value.to_string(), Rounding::TowardZero).map(|it| it.value),
            Ok(value)
        );
    }
}
