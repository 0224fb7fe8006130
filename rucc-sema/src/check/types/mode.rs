//! The types that the attribute `mode` makes of others.

use rucc_ast::{ExtendedType, Type};
use rucc_target::FloatType;

use super::class::Class;
use super::rules::{TypeMaker, TypeRules};

impl TypeMaker<'_> {
    /// What `__attribute__((mode(NAME)))` makes of `ty`.
    pub(in crate::check) fn in_mode(&mut self, ty: Type, mode: &str) -> Option<Type> {
        if let Some(vector) = mode.strip_prefix('V') {
            let (lanes, mode) = vector.split_at(vector.find(|c: char| !c.is_ascii_digit())?);
            let element = self.in_mode(ty, Some(mode).filter(|mode| mode.len() == 2)?)?;
            let lanes = lanes.parse::<u16>().ok().filter(|lanes| lanes.is_power_of_two())?;
            return Some(self.tree.types_mut().vector_of(element, lanes.into()));
        }
        let made = match self.rules().class(ty) {
            Class::Pointer => {
                return (self.rules().mode_width(mode)? == self.types().target().pointer.bits())
                    .then_some(ty);
            }
            Class::Integer if self.rules().bare(ty) != Type::BOOL => {
                let is_signed = self.types().integer_format(ty)?.is_signed();
                let integer = match self.rules().mode_width(mode)? {
                    24 => rucc_lex::literal::IntegerType::Int24 { is_signed },
                    width => self.types().integer_holding(width, is_signed)?,
                };
                self.tree.types_mut().integer(integer)
            }
            Class::Float => match mode {
                "SD" => self.tree.types_mut().extended(ExtendedType::Decimal32),
                "DD" => self.tree.types_mut().extended(ExtendedType::Decimal64),
                "TD" => self.tree.types_mut().extended(ExtendedType::Decimal128),
                _ => self.rules().mode_float(mode.strip_suffix('F')?)?,
            },
            Class::Complex => {
                let part = match mode.strip_prefix('C') {
                    Some(integer) => self.in_mode(self.types().real_part(ty), integer)?,
                    None => self.rules().mode_float(mode.strip_suffix('C')?)?,
                };
                self.tree.types_mut().complex(part)
            }
            _ => return None,
        };
        Some(made.qualified(ty.qualifiers()))
    }
}

impl TypeRules<'_> {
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
}
