//! The twins beside num-bigint.

use alloc::string::ToString;

use super::signed::BigInt;
use super::unsigned::BigUint;

/// One number of each kind. Its digits are mostly those at which carries and guesses go wrong.
fn pair(random: &mut fastrand::Rng) -> (BigInt, num_bigint::BigInt) {
    let (mut ours, mut theirs) = (BigInt::ZERO, num_bigint::BigInt::ZERO);
    for _ in 0..random.usize(..6) {
        let digit = [0, 1, 1 << 63, u64::MAX >> 1, u64::MAX, random.u64(..)][random.usize(..6)];
        (ours, theirs) = ((ours << 64_u8) + digit, (theirs << 64_u8) + digit);
    }
    if random.bool() { (-ours, -theirs) } else { (ours, theirs) }
}

#[test]
fn each_operation_agrees() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let ((a, x), (b, y)) = (pair(&mut random), pair(&mut random));
        let (count, power) = (random.u64(..200), random.u32(..5));
        macro_rules! agree {
            (|$a:ident, $b:ident| $($result:expr),*) => {$(
                let ours = { let ($a, $b) = (&a, &b); _ = $b; $result }.to_string();
                let theirs = { let ($a, $b) = (&x, &y); _ = $b; $result }.to_string();
                assert_eq!(ours, theirs, "{} of {x} and {y}", stringify!($result));
            )*};
        }
        agree!(|a, b| a, a + b.clone(), a - b.clone(), a * b.clone(), a << count, a >> count);
        agree!(|a, b| a & b.clone(), a | b.clone(), a ^ b.clone(), a.cmp(b) as i8, a.sign() as u8);
        agree!(|a, b| a.bits(), a.magnitude().bit(count), a.magnitude().pow(power));
        if b != BigInt::ZERO {
            agree!(|a, b| a / b.clone(), a.magnitude() % b.magnitude());
        }
        assert_eq!(a.magnitude().trailing_zeros(), x.trailing_zeros(), "{x}");
        assert_eq!(a.to_signed_bytes_le(), x.to_signed_bytes_le(), "{x}");
        assert_eq!(u128::try_from(&a).ok(), u128::try_from(&x).ok(), "{x}");
        assert_eq!(i128::try_from(&a).ok(), i128::try_from(&x).ok(), "{x}");
        assert!(i128::try_from(&x).ok().is_none_or(|small| BigInt::from(small) == a), "{x}");
    }
    assert_eq!(BigInt::from_biguint(super::signed::Sign::Minus, BigUint::ZERO), BigInt::ZERO);
}
