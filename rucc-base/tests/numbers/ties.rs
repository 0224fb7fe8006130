//! Halfway points, spelled out in full by big integers, and the decimals just beside them.

use crate::{FORMATS, parse};
use fastrand::Rng;
use num_bigint::BigUint;
use rucc_base::{Category, Float, Format, Rounding, Status};

/// The digits and decimal exponent of `integer × 2^twos`.
fn expand(integer: u128, twos: i32) -> (BigUint, i32) {
    match twos {
        0.. => (BigUint::from(integer) << twos, 0),
        _ => (BigUint::from(5u8).pow(twos.unsigned_abs()) * integer, twos),
    }
}

/// Checks the tie between `units × 2^twos`, which is `below`, and the next number, `above`.
fn check_tie(units: u128, twos: i32, below: Float, above: Float) {
    let format = below.format();
    let (digits, tens) = expand(2 * units + 1, twos - 1);
    let tie = format!("{digits}e{tens}");
    // The difference lies beyond the digits that the fast tier reads, so these force the exact one.
    let over = format!("{digits}.{}1e{tens}", "0".repeat(40));
    let under = format!("{}.{}e{tens}", digits - 1u8, "9".repeat(41));
    assert_eq!(parse(format, &tie), if units.is_multiple_of(2) { below } else { above }, "{tie}");
    assert_eq!(parse(format, &over), above, "{over}");
    assert_eq!(parse(format, &under), below, "{under}");
    assert_eq!(Float::parse(format, &tie, Rounding::TiesToAway).unwrap().value, above, "{tie}");
}

#[test]
fn every_16_bit_tie_and_its_neighbours_round_correctly() {
    for format in [Format::BINARY16, Format::BFLOAT16] {
        let one = 1 << (format.precision() - 1);
        let least = format.min_exponent() + 1 - format.precision() as i32;
        let infinity = (2 * format.max_exponent() as u128 + 1) * one;
        for bits in 0..infinity {
            let binade = (bits / one).saturating_sub(1);
            let [below, above] = [bits, bits + 1].map(|bits| Float::from_bits(format, bits));
            check_tie(bits - binade * one, least + binade as i32, below, above);
        }
    }
}

#[test]
fn every_16_bit_value_prints_and_reads_back() {
    for format in [Format::BINARY16, Format::BFLOAT16] {
        for bits in 0..=0xffff {
            let value = Float::from_bits(format, bits);
            assert_eq!(value.to_bits(), bits);
            if value.category() != Category::Nan {
                check_printing(value);
            }
        }
    }
}

/// The value reads back from each of its forms, and from no decimal with fewer digits.
fn check_printing(value: Float) {
    let shortest = format!("{value:e}");
    for text in [&value.to_string(), &shortest, &format!("{value:x}")] {
        assert_eq!(parse(value.format(), text), value, "{text}");
    }
    if let Some((significand, exponent)) = shortest.trim_start_matches('-').split_once('e')
        && let Some((first, rest)) = significand.split_once('.')
    {
        let cut = format!("{first}{rest}").parse::<u128>().unwrap() / 10;
        let tens = exponent.parse::<i32>().unwrap() + 1 - rest.len() as i32;
        for shorter in [cut, cut + 1] {
            assert_ne!(parse(value.format(), &format!("{shorter}e{tens}")), value.with_sign(false));
        }
    }
}

#[test]
fn ties_round_correctly_across_every_format() {
    let mut rng = Rng::with_seed(1);
    for format in FORMATS {
        let one = 1 << (format.precision() - 1);
        let least = format.min_exponent() + 1 - format.precision() as i32;
        let greatest = format.max_exponent() - format.precision() as i32;
        let mut cases = vec![(0, least), (1, least), (one - 1, least), (one, 0), (2 * one - 1, 0)];
        cases.extend((0..100).map(|_| (rng.u128(one..2 * one), rng.i32(least..greatest))));
        for (units, twos) in cases {
            let [below, above] =
                [units, units + 1].map(|n| parse(format, &format!("{n:#x}p{twos}")));
            check_tie(units, twos, below, above);
            check_printing(below);
            let (digits, tens) = expand(units, twos);
            let exact =
                Float::parse(format, format!("{digits}e{tens}"), Rounding::TowardZero).unwrap();
            assert_eq!((exact.value, exact.status), (below, Status::empty()));
        }
    }
}

#[test]
fn every_digit_of_the_longest_ties_counts() {
    for (format, bits, length) in [
        (Format::BINARY64, 1 << 49, 767),
        (Format::BINARY64, (1 << 52) - 1, 768),
        (Format::BINARY64, (1 << 53) - 2, 768),
        (Format::BINARY64, (1 << 53) - 1, 768),
        (Format::BINARY128, (1 << 113) - 1, 11_564),
    ] {
        let twos = format.min_exponent() + 1 - format.precision() as i32;
        assert_eq!(expand(2 * bits + 1, twos - 1).0.to_string().len(), length);
        check_tie(bits, twos, Float::from_bits(format, bits), Float::from_bits(format, bits + 1));
    }
}

#[test]
fn powers_of_two_print_shortest_although_their_interval_is_lopsided() {
    for format in FORMATS {
        let step = if format.max_exponent() > 1023 { 37 } else { 1 };
        for twos in (format.min_exponent() - 7..=format.max_exponent()).step_by(step) {
            check_printing(parse(format, &format!("0x1p{twos}")));
        }
    }
}
