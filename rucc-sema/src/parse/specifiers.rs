//! The words before a declarator, which come in any order: `long static const unsigned`.

use rucc_lex::Punctuator::*;
use rucc_lex::literal::IntegerType;
use rucc_lex::{CStandard, Location};
use rucc_target::{FloatType, IntRank, IntType};

use super::Parser;
use super::attributes::Attributes;
use crate::fault::{Fault, Result};
use crate::lexeme::{Class, Keyword, Lexeme};
use crate::scope::Entity;
use crate::types::{Arithmetic, Kind, Qualifiers, Type};

#[derive(Clone, Copy, Debug)]
pub(super) struct Specifiers {
    pub(super) ty: Type,
    /// They apply to each declarator.
    pub(super) attributes: Attributes,
    pub(super) is_typedef: bool,
    /// Whether the type comes from the initializer, as after `__auto_type`.
    pub(super) is_inferred: bool,
    /// Whether the type is a struct or union that is defined here without a tag.
    pub(super) is_anonymous_record: bool,
}

/// The type specifiers so far.
#[derive(Default)]
struct Words {
    base: Option<Base>,
    is_signed: Option<bool>,
    shorts: usize,
    longs: usize,
    is_complex: bool,
}

enum Base {
    Char,
    Int,
    Int128,
    BitInt(u32),
    /// One that takes no sign.
    Whole(Type),
}

impl Words {
    fn is_empty(&self) -> bool {
        self.base.is_none()
            && self.is_signed.is_none()
            && self.shorts + self.longs == 0
            && !self.is_complex
    }

    fn resolve(self) -> Option<Type> {
        let is_signed = self.is_signed.unwrap_or(true);
        let standard = |rank| Type::from(IntegerType::Standard(IntType { rank, is_signed }));
        let double = Type::from(FloatType::Double);
        let ty = match (self.base, self.is_signed, self.shorts, self.longs) {
            (None, None, 0, 0) if self.is_complex => double,
            (Some(Base::Whole(ty)), None, 0, 0) => ty,
            (Some(Base::Whole(ty)), None, 0, 1) if ty.kind == double.kind => {
                FloatType::LongDouble.into()
            }
            (Some(Base::Char), None, 0, 0) => IntegerType::Char.into(),
            (Some(Base::Char), _, 0, 0) => standard(IntRank::Char),
            (Some(Base::Int128), _, 0, 0) => IntegerType::Int128 { is_signed }.into(),
            (Some(Base::BitInt(width)), _, 0, 0) if width > is_signed.into() => {
                IntegerType::BitInt { width, is_signed }.into()
            }
            (Some(Base::Int) | None, _, 1, 0) => standard(IntRank::Short),
            (Some(Base::Int) | None, _, 0, 0) => standard(IntRank::Int),
            (Some(Base::Int) | None, _, 0, 1) => standard(IntRank::Long),
            (Some(Base::Int) | None, _, 0, 2) => standard(IntRank::LongLong),
            _ => return None,
        };
        match ty.kind {
            _ if !self.is_complex => Some(ty),
            Kind::Real(Arithmetic::Integer(IntegerType::Bool)) => None,
            Kind::Real(part) => Some(Kind::Complex(part).into()),
            _ => None,
        }
    }
}

impl Parser<'_> {
    /// Reads specifiers. If they name no type, it is `int`, as in old C.
    pub(super) fn specifiers(&mut self) -> Result<Specifiers> {
        let (mut words, mut attributes) = (Words::default(), Attributes::default());
        let (mut is_typedef, mut is_inferred, mut is_anonymous_record) = (false, false, false);
        let (mut qualifiers, at) = (Qualifiers::empty(), self.location());
        let mut is_auto = false;
        self.attributes(&mut attributes)?;
        loop {
            self.attributes_after_type(&mut attributes)?;
            let token = self.ahead(0);
            let keyword = match token.class {
                Class::Keyword(keyword) if keyword.starts_type() => keyword,
                Class::Name if words.is_empty() && !is_inferred => {
                    let Some(&Entity::Typedef(ty)) = self.model.ordinary.get(token.symbol) else {
                        self.refuse_unknown_type()?;
                        break;
                    };
                    words.base = Some(Base::Whole(ty));
                    self.next += 1;
                    continue;
                }
                _ => break,
            };
            self.next += 1;
            match keyword {
                Keyword::Short => words.shorts += 1,
                Keyword::Long => words.longs += 1,
                Keyword::Complex => words.is_complex = true,
                Keyword::Signed | Keyword::Unsigned if words.is_signed.is_none() => {
                    words.is_signed = Some(keyword == Keyword::Signed)
                }
                Keyword::Qualifier(more) if more != Qualifiers::ATOMIC || !self.is(LeftParen) => {
                    qualifiers |= more
                }
                Keyword::Constexpr => qualifiers |= Qualifiers::CONST,
                Keyword::Typedef => is_typedef = true,
                Keyword::AutoType => is_inferred = true,
                Keyword::Auto => is_auto = self.options.dialect.is_c_since(CStandard::C23),
                Keyword::Static | Keyword::Linkage => {}
                Keyword::Alignas => {
                    attributes.alignas =
                        attributes.alignas.max(self.parenthesized(Self::alignas_operand)?);
                    attributes.align(attributes.alignas);
                }
                _ if words.base.is_some() => return Err(surplus(token)),
                _ => {
                    let base = self.base(keyword, token)?;
                    is_anonymous_record = matches!(keyword, Keyword::Struct | Keyword::Union)
                        && matches!(base, Base::Whole(Type { kind: Kind::Record(id), .. })
                            if self.model.types.records[id as usize].tag.is_none());
                    words.base = Some(base);
                }
            }
        }
        is_inferred |= is_auto && words.is_empty();
        let ty = words.resolve().ok_or_else(|| Fault::new(at, "these words do not make a type"))?;
        let ty = ty.qualified(qualifiers);
        Ok(Specifiers { ty, attributes, is_typedef, is_inferred, is_anonymous_record })
    }

    /// A name that another name or a `*` follows was meant as a type.
    fn refuse_unknown_type(&self) -> Result<()> {
        match self.ahead(1).class {
            Class::Name | Class::Punctuator(Star) | Class::Keyword(Keyword::Qualifier(_)) => {
                Err(self.unknown_type())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn unknown_type(&self) -> Fault {
        match self.ahead(0) {
            Lexeme { class: Class::Name, symbol, location } => {
                Fault::about(location, "{} is not a known type", symbol)
            }
            _ => self.unexpected("a type"),
        }
    }

    fn alignas_operand(&mut self) -> Result<Option<u64>> {
        if !self.starts_type(self.ahead(0)) {
            return self.alignment();
        }
        let (at, ty) = (self.location(), self.type_name()?);
        Ok(Some(self.model.types.least_align(self.model.types.sized_shape(ty, at)?)))
    }

    /// The rest of a specifier of which a type has only one.
    fn base(&mut self, keyword: Keyword, token: Lexeme) -> Result<Base> {
        let (target, dialect) = (&self.options.target, &self.options.dialect);
        let missing = || Fault::about(token.location, "this target does not have {}", token.symbol);
        Ok(Base::Whole(match keyword {
            Keyword::Char => return Ok(Base::Char),
            Keyword::Int => return Ok(Base::Int),
            Keyword::Int128 => return target.int128.map(|_| Base::Int128).ok_or_else(missing),
            Keyword::BitInt => {
                let width = u32::try_from(self.parenthesized(Self::count)?).ok();
                let width = width.filter(|&width| target.bit_int_layout(width).is_some());
                return width.map(Base::BitInt).ok_or_else(missing);
            }
            Keyword::Void => Kind::Void.into(),
            Keyword::Bool => IntegerType::Bool.into(),
            Keyword::Float(float) => {
                self.model.types.float(float, dialect).ok_or_else(missing)?.into()
            }
            Keyword::Decimal(decimal) if target.has_decimal_floats => Kind::Opaque(decimal).into(),
            Keyword::Decimal(_) => return Err(missing()),
            Keyword::Struct => self.nested(|parser| parser.record(false))?,
            Keyword::Union => self.nested(|parser| parser.record(true))?,
            Keyword::Enum => self.nested(Self::enumeration)?,
            Keyword::Typeof => self.typeof_operand(token.location)?,
            Keyword::TypeofUnqual => self.typeof_operand(token.location)?.unqualified(),
            Keyword::Qualifier(atomic) => self.parenthesized(Self::type_name)?.qualified(atomic),
            _ => return Err(surplus(token)),
        }))
    }

    fn typeof_operand(&mut self, at: Location) -> Result<Type> {
        self.parenthesized(|parser| {
            if parser.starts_type(parser.ahead(0)) {
                return parser.type_name();
            }
            let operand = parser.expression()?;
            parser.fold(at).type_of(&operand)
        })
    }
}

fn surplus(token: Lexeme) -> Fault {
    Fault::about(token.location, "{} cannot be added to this type", token.symbol)
}
