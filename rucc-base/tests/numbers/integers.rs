//! Integers of every width against unbounded arithmetic.

use crate::{parse, streaky_bits};
use fastrand::Rng;
use num_bigint::{BigInt, Sign};
use rucc_base::{Float, Format, Integer, IntegerFormat, Rounding, Status, Wrapped};

fn random_format(rng: &mut Rng) -> IntegerFormat {
    IntegerFormat::new(rng.choice([1, 2, 7, 32, 64, 127, 128, 129, 200]).unwrap(), rng.bool())
}

fn wrap(exact: &BigInt, format: IntegerFormat) -> BigInt {
    let modulus = BigInt::from(2).pow(format.bits());
    let least = if format.is_signed() { -&modulus / 2 } else { BigInt::ZERO };
    ((exact - &least) % &modulus + &modulus) % &modulus + least
}

#[track_caller]
fn check(ours: Wrapped, exact: BigInt) {
    let expected = wrap(&exact, ours.value.format());
    assert_eq!(
        (ours.value.to_string(), ours.overflowed),
        (expected.to_string(), expected != exact)
    );
}

fn random_integer(rng: &mut Rng, format: IntegerFormat) -> (Integer, BigInt) {
    let exact = match rng.u8(..4) {
        0 => (BigInt::from(rng.u8(1..3)) << (format.bits() - 1)) - rng.u8(..2),
        1 => BigInt::from(streaky_bits(rng)),
        _ => (BigInt::from(streaky_bits(rng)) << 128) + streaky_bits(rng),
    };
    let radix = rng.choice([2, 10, 16]).unwrap();
    let read = Integer::from_digits(format, radix, exact.to_radix_be(radix.into()).1);
    check(read.clone(), exact.clone());
    (read.value, wrap(&exact, format))
}

#[test]
fn operations_wrap_and_report_it() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let (format, other_format) = (random_format(&mut rng), random_format(&mut rng));
        let ((a, x), (b, y)) = (random_integer(&mut rng, format), random_integer(&mut rng, format));
        check(a.add(&b), &x + &y);
        check(a.subtract(&b), &x - &y);
        check(a.multiply(&b), &x * &y);
        check(a.negate(), -&x);
        check(a.convert(other_format), x.clone());
        if y == BigInt::ZERO {
            assert_eq!((a.divide(&b), a.remainder(&b)), (None, None));
        } else {
            check(a.divide(&b).unwrap(), &x / &y);
            assert_eq!(a.remainder(&b).unwrap().value.to_string(), (&x % &y).to_string());
        }
        let count = rng.u32(..format.bits() + 3);
        check(a.shift_left(count), &x << count);
        for (ours, exact) in [
            (a.shift_right(count), &x >> count),
            (a.and(&b), &x & &y),
            (a.or(&b), &x | &y),
            (a.xor(&b), &x ^ &y),
            (a.not(), !&x),
        ] {
            assert_eq!(ours.to_string(), wrap(&exact, format).to_string());
        }
        let (c, z) = random_integer(&mut rng, other_format);
        assert_eq!(a.compare(&c), x.cmp(&z));
        assert_eq!(BigInt::from_signed_bytes_le(&a.to_le_bytes(40)), x);
        assert_eq!(
            (u64::from(a.magnitude_bits()), a.is_negative()),
            (x.bits(), x.sign() == Sign::Minus)
        );
        assert_eq!(
            format.max_value().add(&Integer::from_u128(format, 1).value).value,
            format.min_value()
        );

        let double = Float::from_integer(Format::BINARY64, &a, Rounding::TiesToEven).value;
        assert_eq!(double.to_bits(), x.to_string().parse::<f64>().unwrap().to_bits().into());
    }
}

#[test]
fn floats_convert_to_wide_integers() {
    let convert =
        |text, format| parse(Format::BINARY64, text).to_integer(format, Rounding::TowardZero);
    let wide = IntegerFormat::signed(200);
    assert_eq!(convert("-1e50", wide).value.to_string(), format!("{:.0}", -1e50));
    assert_eq!(convert("-0x1p199", wide).status, Status::empty());
    let too_large = convert("0x1p199", wide);
    assert_eq!((too_large.value, too_large.status), (wide.max_value(), Status::INVALID));
}
