//! The types that the attributes `mode` and `vector_size` make of others.

use rucc_ast::{ExtendedType, Type, TypeKind};
use rucc_base::Format;
use rucc_compiler::Behaviour;
use rucc_lex::Location;
use rucc_target::{FloatType, Layout};

use super::class::Class;
use crate::check::checker::Checker;

impl Checker<'_> {
    /// What `__attribute__((mode(NAME)))` makes of `ty`.
    pub(in crate::check) fn in_mode(&mut self, ty: Type, mode: &str) -> Option<Type> {
        if let Some(vector) = mode.strip_prefix('V') {
            let (lanes, mode) = vector.split_at(vector.find(|c: char| !c.is_ascii_digit())?);
            let element = self.in_mode(ty, Some(mode).filter(|mode| mode.len() == 2)?)?;
            let lanes = lanes.parse::<u16>().ok().filter(|lanes| lanes.is_power_of_two())?;
            return Some(self.tree.types_mut().vector_of(element, lanes.into()));
        }
        let made = match self.class(ty) {
            Class::Pointer => {
                return (self.mode_width(mode)? == self.target().pointer.bits()).then_some(ty);
            }
            Class::Integer if self.bare(ty) != Type::BOOL => {
                let is_signed = self.types().integer_format(ty)?.is_signed();
                let integer = match self.mode_width(mode)? {
                    24 => rucc_lex::literal::IntegerType::Int24 { is_signed },
                    width => self.types().integer_holding(width, is_signed)?,
                };
                self.tree.types_mut().integer(integer)
            }
            Class::Float => match mode {
                "SD" => self.tree.types_mut().extended(ExtendedType::Decimal32),
                "DD" => self.tree.types_mut().extended(ExtendedType::Decimal64),
                "TD" => self.tree.types_mut().extended(ExtendedType::Decimal128),
                _ => self.mode_float(mode.strip_suffix('F')?)?,
            },
            Class::Complex => {
                let part = match mode.strip_prefix('C') {
                    Some(integer) => self.in_mode(self.types().real_part(ty), integer)?,
                    None => self.mode_float(mode.strip_suffix('C')?)?,
                };
                self.tree.types_mut().complex(part)
            }
            _ => return None,
        };
        Some(made.qualified(ty.qualifiers()))
    }

    /// The width of an integer mode.
    pub(in crate::check) fn mode_width(&self, mode: &str) -> Option<u32> {
        self.conduct.integer_mode(mode, self.target())
    }

    fn mode_float(&self, letter: &str) -> Option<Type> {
        use FloatType::*;
        let format = self.conduct.float_mode(letter, self.target())?;
        let preferred =
            [Float, Double, LongDouble, Float16, Float128, BFloat16, GnuFloat80, Ibm128];
        preferred
            .into_iter()
            .map(Type::from)
            .find(|&float| self.types().float_format(float) == Some(format))
            .map(
                |it| {
                    if it == Float128.into() {
                        self.float_named(Float128).unwrap_or(it)
                    } else {
                        it
                    }
                },
            )
    }

    /// A vector of so many of `element`, as clang's attributes count them.
    pub(in crate::check) fn vector_with_lanes(
        &mut self,
        element: Type,
        lanes: u128,
        at: Location,
    ) -> Type {
        if !self.class(element).is_real() || self.size_of(element).is_none() {
            say!(self, VectorElement, at, element);
        } else if !(1..1 << 27).contains(&lanes) {
            say!(self, VectorLength, at);
        } else {
            return self.tree.types_mut().vector_of(element, lanes as u32);
        }
        Type::INVALID
    }

    /// `ty`, with the number at the end of its pointers, arrays and functions made a vector of `size` bytes.
    pub(in crate::check) fn vectorized(&mut self, ty: Type, size: u64, at: Location) -> Type {
        let inner = |&ty: &Type| match self.types().kind(ty) {
            TypeKind::Pointer(inner) | TypeKind::Array(inner, _) => Some(inner),
            TypeKind::Function(signature) => Some(signature.result()),
            _ => None,
        };
        let mut layers: Vec<_> = std::iter::successors(Some(ty), inner)
            .take(self.unit.options().limits.nesting + 2)
            .collect();
        let element = layers.pop().unwrap_or(ty);
        let is_bit_int = matches!(
            self.types().kind(element),
            TypeKind::Integer(rucc_lex::literal::IntegerType::BitInt { .. })
        );
        let each = self
            .size_of(element)
            .filter(|_| self.class(element).is_real() && self.bare(element) != Type::BOOL)
            .filter(|_| !is_bit_int || self.does(Behaviour::VectorsOfBitInt));
        let Some(each) = each else {
            say!(self, VectorElement, at, element);
            return Type::INVALID;
        };
        let lanes = u32::try_from(size / each).ok().filter(|lanes| {
            let is_any_length = *lanes > 0 && self.does(Behaviour::VectorsOfAnyLength);
            size.is_multiple_of(each)
                && (lanes.is_power_of_two() || is_any_length)
                && *lanes < 1 << 31
        });
        let Some(lanes) = lanes else {
            say!(self, VectorSize, at, size, element);
            return Type::INVALID;
        };
        let types = self.tree.types_mut();
        layers.into_iter().rev().fold(types.vector_of(element, lanes), |inner, outer| {
            let made = match types.kind(outer) {
                TypeKind::Array(_, length) => {
                    types.array_of(inner, length).unwrap_or(Type::INVALID)
                }
                TypeKind::Function(signature) => types.function(signature.with_result(inner)),
                _ => types.pointer_to(inner),
            };
            made.qualified(outer.qualifiers())
        })
    }
}
