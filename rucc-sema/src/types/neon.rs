//! The vector types that gcc builds in for `arm_neon.h`. Their names spell out what they hold.

use rucc_lex::Location;
use rucc_target::{Arch, FloatType};

use super::{Kind, Opaque, Record, Type, Types, add};

impl Types {
    /// `__Int8x16_t`, `__Poly64_t` and their like.
    pub(super) fn aarch64_neon(&mut self, name: &str, at: Location) -> Option<Type> {
        let name = name.strip_prefix("__").filter(|name| name.starts_with(char::is_uppercase))?;
        let name = name.strip_suffix("_t")?.to_lowercase();
        match name.split_once('x') {
            Some((element, lanes)) => self.neon_vector(element, lanes.parse().ok()?, at),
            None => self.neon_element(&name).filter(|_| name.starts_with("poly")),
        }
    }

    /// `int8x16x2_t` and its like: structs that AArch64's header has gcc declare with a pragma.
    /// Their one member is left out.
    pub(super) fn neon_tuple(&mut self, name: &str, at: Location) -> Option<Type> {
        let [element, lanes, count @ ("2" | "3" | "4")] =
            name.strip_suffix("_t")?.split('x').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let vector = self.neon_vector(element, lanes.parse().ok()?, at)?;
        let shape = self.array_shape(vector, count.parse().ok(), at).ok();
        Some(
            Kind::Record(add(
                &mut self.records,
                Record { is_defined: true, shape, ..Record::default() },
            ))
            .into(),
        )
    }

    /// 32-bit Arm's `__simd128_int8_t`, and the scalars such as `__builtin_neon_poly8`.
    pub(super) fn arm_neon(&mut self, name: &str, at: Location) -> Option<Type> {
        if let Some(scalar) = name.strip_prefix("__builtin_neon_") {
            return match scalar {
                "di" => self.neon_element("int64"),
                "udi" => self.neon_element("uint64"),
                "poly128" => Some(Kind::Opaque(Opaque::Polynomial).into()),
                _ => self.neon_element(scalar).filter(|_| scalar.starts_with("poly")),
            };
        }
        let (bits, element) = name.strip_prefix("__simd")?.strip_suffix("_t")?.split_once('_')?;
        let lanes = bits.parse::<u64>().ok()? / 8 / self.shape(self.neon_element(element)?)?.size;
        self.neon_vector(element, lanes.try_into().ok()?, at)
    }

    fn neon_vector(&mut self, element: &str, lanes: u8, at: Location) -> Option<Type> {
        let element = self.neon_element(element)?;
        let size = self.shape(element)?.size * u64::from(lanes);
        self.vector_of(element, size, at).ok().filter(|_| size == 8 || size == 16)
    }

    fn neon_element(&self, name: &str) -> Option<Type> {
        let (class, bits) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
        Some(match (class, bits.parse().ok()?) {
            ("int" | "uint", bits @ (8 | 16 | 32 | 64)) | ("poly", bits @ (8 | 16 | 64 | 128)) => {
                // The short polynomials of 32-bit Arm are signed.
                let is_signed =
                    class == "int" || class == "poly" && bits < 64 && self.target.arch == Arch::Arm;
                self.integer_holding(bits, is_signed)?.into()
            }
            ("float", 16) => Kind::Opaque(Opaque::Half).into(),
            ("bfloat", 16) => Kind::Opaque(Opaque::BrainHalf).into(),
            ("float", 32) => FloatType::Float.into(),
            ("float", 64) => FloatType::Double.into(),
            _ => return None,
        })
    }
}
