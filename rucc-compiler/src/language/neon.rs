//! The vector types that gcc builds in for `arm_neon.h`. Their names spell out what they hold.

use rucc_target::{Arch, FloatType};

use super::extended::{ExtendedType, Number, Predeclared};

pub(super) fn named(name: &str, arch: Arch) -> Option<Predeclared> {
    match arch {
        Arch::Aarch64 if name.starts_with("__") => of_aarch64(name),
        Arch::Aarch64 => tuple(name),
        _ => of_arm(name),
    }
}

/// `__Int8x16_t`, `__Poly64_t` and their like.
fn of_aarch64(name: &str) -> Option<Predeclared> {
    let name = name.strip_prefix("__").filter(|name| name.starts_with(char::is_uppercase))?;
    let name = name.strip_suffix("_t")?.to_lowercase();
    match name.split_once('x') {
        Some((each, lanes)) => {
            let lanes = lanes.parse().ok()?;
            Some(Predeclared::Vector(filling(each, lanes, Arch::Aarch64)?, lanes.into()))
        }
        None => polynomial(&name, Arch::Aarch64),
    }
}

/// `int8x16x2_t` and its like: structs that AArch64's header has gcc declare with a pragma.
fn tuple(name: &str) -> Option<Predeclared> {
    let [each, lanes, count @ ("2" | "3" | "4")] =
        name.strip_suffix("_t")?.split('x').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let lanes = lanes.parse().ok()?;
    Some(Predeclared::Tuple(
        filling(each, lanes, Arch::Aarch64)?,
        lanes.into(),
        count.parse().ok()?,
    ))
}

/// 32-bit Arm's `__simd128_int8_t`, and the scalars such as `__builtin_neon_poly8`.
fn of_arm(name: &str) -> Option<Predeclared> {
    match name.strip_prefix("__builtin_neon_") {
        Some("poly128") => Some(Predeclared::Number(Number::Extended(ExtendedType::Polynomial))),
        Some(scalar) => polynomial(scalar, Arch::Arm),
        None => {
            let (bits, each) = name.strip_prefix("__simd")?.strip_suffix("_t")?.split_once('_')?;
            let lanes =
                (bits.parse::<u32>().ok()? / element(each, Arch::Arm)?.1).try_into().ok()?;
            Some(Predeclared::Vector(filling(each, lanes, Arch::Arm)?, lanes.into()))
        }
    }
}

fn polynomial(name: &str, arch: Arch) -> Option<Predeclared> {
    element(name, arch).filter(|_| name.starts_with("poly")).map(|it| Predeclared::Number(it.0))
}

/// The element `name`, if so many `lanes` of it fill a register.
fn filling(name: &str, lanes: u8, arch: Arch) -> Option<Number> {
    let (number, bits) = element(name, arch)?;
    matches!(bits * u32::from(lanes), 64 | 128).then_some(number)
}

/// `uint8` or one of its like, with its width.
fn element(name: &str, arch: Arch) -> Option<(Number, u32)> {
    let (class, bits) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
    let bits = bits.parse().ok()?;
    let number = match (class, bits) {
        ("int" | "uint", 8 | 16 | 32 | 64) => Number::Holding { bits, is_signed: class == "int" },
        // The short polynomials of 32-bit Arm are signed.
        ("poly", 8 | 16) => Number::Holding { bits, is_signed: arch == Arch::Arm },
        ("poly", 64 | 128) => Number::Holding { bits, is_signed: false },
        ("float", 16) => Number::Extended(ExtendedType::Half),
        ("bfloat", 16) => Number::Extended(ExtendedType::BrainHalf),
        ("float", 32) => Number::Float(FloatType::Float),
        ("float", 64) => Number::Float(FloatType::Double),
        _ => return None,
    };
    Some((number, bits))
}
