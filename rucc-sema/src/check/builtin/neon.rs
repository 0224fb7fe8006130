//! The vector types that gcc builds in for `arm_neon.h`. Their names spell out what they hold.

use rucc_ast::{ArrayLength, ExtendedType, Type};
use rucc_target::{Arch, FloatType};

use crate::check::checker::Checker;

impl Checker<'_> {
    pub(super) fn neon_type(&mut self, name: &str) -> Option<Type> {
        match self.target().arch {
            Arch::Aarch64 if name.starts_with("__") => self.aarch64_neon(name),
            Arch::Aarch64 => self.neon_tuple(name),
            _ => self.arm_neon(name),
        }
    }

    /// `__Int8x16_t`, `__Poly64_t` and their like.
    fn aarch64_neon(&mut self, name: &str) -> Option<Type> {
        let name = name.strip_prefix("__").filter(|name| name.starts_with(char::is_uppercase))?;
        let name = name.strip_suffix("_t")?.to_lowercase();
        match name.split_once('x') {
            Some((element, lanes)) => self.neon_vector(element, lanes.parse().ok()?),
            None => self.neon_element(&name).filter(|_| name.starts_with("poly")),
        }
    }

    /// `int8x16x2_t` and its like: structs that AArch64's header has gcc declare with a pragma.
    fn neon_tuple(&mut self, name: &str) -> Option<Type> {
        let [element, lanes, count @ ("2" | "3" | "4")] =
            name.strip_suffix("_t")?.split('x').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let vector = self.neon_vector(element, lanes.parse().ok()?)?;
        let array =
            self.tree.types_mut().array_of(vector, ArrayLength::Fixed(count.parse().ok()?)).ok()?;
        Some(self.builtin_record(name, &[("val", array)]))
    }

    /// 32-bit Arm's `__simd128_int8_t`, and the scalars such as `__builtin_neon_poly8`.
    fn arm_neon(&mut self, name: &str) -> Option<Type> {
        if let Some(scalar) = name.strip_prefix("__builtin_neon_") {
            return match scalar {
                "poly128" => Some(self.tree.types_mut().extended(ExtendedType::Polynomial)),
                _ => self.neon_element(scalar).filter(|_| scalar.starts_with("poly")),
            };
        }
        let (bits, element) = name.strip_prefix("__simd")?.strip_suffix("_t")?.split_once('_')?;
        let each = self.neon_element(element)?;
        self.neon_vector(
            element,
            (bits.parse::<u64>().ok()? / 8 / self.size_of(each)?).try_into().ok()?,
        )
    }

    fn neon_vector(&mut self, element: &str, lanes: u8) -> Option<Type> {
        let element = self.neon_element(element)?;
        matches!(self.size_of(element)? * u64::from(lanes), 8 | 16)
            .then(|| self.tree.types_mut().vector_of(element, lanes.into()))
    }

    fn neon_element(&mut self, name: &str) -> Option<Type> {
        let (class, bits) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
        Some(match (class, bits.parse().ok()?) {
            ("int" | "uint", bits @ (8 | 16 | 32 | 64)) | ("poly", bits @ (8 | 16 | 64 | 128)) => {
                // The short polynomials of 32-bit Arm are signed.
                self.integer_of(
                    bits,
                    class == "int"
                        || class == "poly" && bits < 64 && self.target().arch == Arch::Arm,
                )?
            }
            ("float", 16) => self.tree.types_mut().extended(ExtendedType::Half),
            ("bfloat", 16) => self.tree.types_mut().extended(ExtendedType::BrainHalf),
            ("float", 32) => FloatType::Float.into(),
            ("float", 64) => FloatType::Double.into(),
            _ => return None,
        })
    }
}
