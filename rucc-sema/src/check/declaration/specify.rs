//! Declaration specifiers, gathered a word at a time.

use rucc_ast::{Attribute, DeclFlags, ExprId, ExtendedType, List, Qualifiers, Type, Variety};
use rucc_compiler::Behaviour;
use rucc_lex::literal::IntegerType;
use rucc_lex::{Location, Warning};
use rucc_target::{FloatType, IntRank, IntType};

use super::specifiers::{QualifierList, Specifiers, Words};
use crate::check::context::Context;
use crate::check::derived::DerivedTypes;
use crate::check::expression::Operands;
use crate::check::types::Class;
use crate::token::{Kind, Lexeme};

fn qualifier(kind: Kind) -> Option<Qualifiers> {
    Some(match kind {
        Kind::Const => Qualifiers::CONST,
        Kind::Volatile => Qualifiers::VOLATILE,
        Kind::Restrict => Qualifiers::RESTRICT,
        Kind::Atomic => Qualifiers::ATOMIC,
        Kind::SegFs => Qualifiers::SEG_FS,
        Kind::SegGs => Qualifiers::SEG_GS,
        Kind::Flash => Qualifiers::FLASH,
        Kind::Memx => Qualifiers::MEMX,
        Kind::Unaligned => Qualifiers::UNALIGNED,
        _ => return None,
    })
}

/// Adds specifiers to [`Specifiers`], and works out their type.
pub(crate) struct Specifying<'r, 'a> {
    cx: &'r mut Context<'a>,
}

impl<'r, 'a> Specifying<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>) -> Self {
        Self { cx }
    }

    #[inline]
    fn operands(&mut self) -> Operands<'_, 'a> {
        Operands::new(self.cx)
    }

    #[inline]
    fn derived_types(&mut self) -> DerivedTypes<'_, 'a> {
        DerivedTypes::new(self.cx)
    }

    /// Adds `word` to `qualifiers`, if it is one. C23 6.7.4.
    #[inline]
    pub(crate) fn add_qualifier(&mut self, list: &mut QualifierList, word: Lexeme) -> bool {
        let Some(new) = qualifier(word.kind) else { return false };
        let is_written = self.cx.wants(Warning::DuplicateDeclSpecifier)
            && self.cx.unit().sources().use_location(word.location) == word.location;
        if list.all.contains(new) {
            _ = say!(self.cx, RepeatedQualifier, word.location, word.symbol)
                || is_written
                    && list.written.contains(new)
                    && say!(self.cx, QualifierTwice, word.location, word.symbol);
        } else if new == Qualifiers::ATOMIC {
            say!(self.cx, NewInC11, word.location, word.symbol);
        } else if (list.all & Qualifiers::ADDRESS_SPACES) != Qualifiers::empty()
            && Qualifiers::ADDRESS_SPACES.contains(new)
        {
            say!(self.cx, Conflicting, word.location, word.symbol);
        }
        list.all |= new;
        list.written.set(new, is_written);
        true
    }

    /// Adds a specifier that is one keyword.
    pub(crate) fn add_specifier(&mut self, specifiers: &mut Specifiers, word: Lexeme) {
        specifiers.words |= Words::ANY;
        let fits = match word.kind {
            kind if self.cx.does(Behaviour::RepeatedSpecifiersOnlyWarn) && specifiers.has(kind) => {
                say!(self.cx, RepeatedSpecifier, word.location, word.symbol);
                true
            }
            Kind::Short | Kind::Long | Kind::Signed | Kind::Unsigned | Kind::Complex => {
                self.add_modifier(specifiers, word)
            }
            Kind::Int64 => {
                specifiers.words |= Words::LONG | Words::LONG_LONG;
                !specifiers.words.contains(Words::SHORT)
                    && specifiers.base.is_none_or(|it| it == Kind::Int)
            }
            Kind::VectorWord => {
                specifiers.words |= match self.cx.spelling(word.symbol).trim_start_matches('_') {
                    "vector" => Words::VECTOR,
                    "pixel" => Words::PIXEL | Words::UNSIGNED | Words::SHORT,
                    _ => Words::MASK | Words::UNSIGNED,
                };
                true
            }
            kind if kind.is_type_specifier() => {
                let ty = self.keyword_type(word);
                self.add_base(specifiers, kind, ty)
            }
            kind if qualifier(kind).is_some() => {
                if specifiers.qualifiers.all.is_empty() {
                    specifiers.qualified_at = Some(word.location);
                }
                self.add_qualifier(&mut specifiers.qualifiers, word)
            }
            _ => self.add_storage(specifiers, word),
        };
        if !fits {
            say!(self.cx, Conflicting, word.location, word.symbol);
        }
    }

    fn keyword_type(&mut self, word: Lexeme) -> Type {
        let ty = match word.kind {
            Kind::Void => return Type::VOID,
            Kind::Char => return Type::CHAR,
            Kind::Int | Kind::AutoType => return Type::INT,
            Kind::Float => return FloatType::Float.into(),
            Kind::Double => return FloatType::Double.into(),
            Kind::Bool => {
                say!(self.cx, NewInC99, word.location, word.symbol);
                return Type::BOOL;
            }
            Kind::Int128 => self.cx.maker().integer_of(128, true),
            Kind::SizedFloat => {
                let name = self.cx.spelling(word.symbol);
                let float = FloatType::ALL.iter().find(|float| float.name() == name);
                float.and_then(|&float| self.cx.rules().float_named(float))
            }
            Kind::Decimal if self.cx.target().has_decimal_floats => {
                let all =
                    [ExtendedType::Decimal32, ExtendedType::Decimal64, ExtendedType::Decimal128];
                all.into_iter()
                    .find(|it| it.name() == self.cx.spelling(word.symbol))
                    .map(|it| self.cx.types_mut().extended(it))
            }
            Kind::Exotic if self.cx.spelling(word.symbol).starts_with("__") => {
                say!(self.cx, UnsupportedBuiltin, word.location, word.symbol);
                return Type::INVALID;
            }
            Kind::Exotic if self.cx.does(Behaviour::FixedPointTypes) => {
                say!(self.cx, FixedPoint, word.location);
                return Type::INVALID;
            }
            _ => None,
        };
        let is_in_c23 = word.kind == Kind::Decimal
            || word.kind == Kind::SizedFloat && self.cx.does(Behaviour::SizedFloatsAreStandard);
        match ty {
            None => say!(self.cx, NotOnTarget, word.location, word.symbol),
            Some(_) if is_in_c23 => say!(self.cx, NewInC23, word.location, word.symbol),
            Some(_) => {
                !self.cx.spelling(word.symbol).ends_with("__")
                    && say!(self.cx, NotIso, word.location, word.symbol)
            }
        };
        ty.unwrap_or(Type::INVALID)
    }

    /// Adds `short`, `long`, a sign or `_Complex`. Returns whether it fits. C23 6.7.3.1.
    fn add_modifier(&mut self, specifiers: &mut Specifiers, word: Lexeme) -> bool {
        let (new, excluded) = match word.kind {
            Kind::Short => (Words::SHORT, Words::LONG),
            Kind::Long if specifiers.words.contains(Words::LONG) => {
                if specifiers.base.is_none_or(|base| base == Kind::Int) && self.cx.is_pedantic() {
                    say!(self.cx, LongLong, word.location);
                }
                (Words::LONG_LONG, Words::empty())
            }
            Kind::Long => (Words::LONG, Words::SHORT),
            Kind::Signed => (Words::SIGNED, Words::UNSIGNED),
            Kind::Unsigned => (Words::UNSIGNED, Words::SIGNED),
            _ => {
                say!(self.cx, NewInC99, word.location, word.symbol);
                (Words::COMPLEX, Words::empty())
            }
        };
        let fits = !specifiers.words.intersects(new | excluded)
            && specifiers.base.is_none_or(|base| modifiers_of(base).contains(new));
        specifiers.words |= if fits { new } else { Words::empty() };
        fits || specifiers.ty == Type::INVALID
    }

    /// Adds the word that names a type. Returns whether it fits. C23 6.7.3.1.
    fn add_base(&mut self, specifiers: &mut Specifiers, base: Kind, ty: Type) -> bool {
        let fits = specifiers.base.is_none()
            && modifiers_of(base).contains(specifiers.words & Words::MODIFIERS);
        if fits {
            (specifiers.base, specifiers.ty) = (Some(base), ty);
        }
        fits || specifiers.ty == Type::INVALID
    }

    /// Adds a storage class or a function specifier. Returns whether it fits. C23 6.7.2.
    fn add_storage(&mut self, specifiers: &mut Specifiers, word: Lexeme) -> bool {
        if specifiers.has_type() || !specifiers.qualifiers.all.is_empty() {
            let at = self.cx.unit().sources().use_location(word.location);
            say!(self.cx, LateStorage, at, word.symbol);
        }
        let is_thread = specifiers.flags.contains(DeclFlags::THREAD_LOCAL);
        let is_for_threads = |kind| matches!(kind, Kind::Static | Kind::Extern);
        match word.kind {
            Kind::Inline => specifiers.flags |= DeclFlags::INLINE,
            Kind::Noreturn => {
                say!(self.cx, NewInC11, word.location, word.symbol);
                specifiers.flags |= DeclFlags::NORETURN;
            }
            Kind::Constexpr
                if specifiers.flags.intersects(DeclFlags::CONSTEXPR | DeclFlags::THREAD_LOCAL) =>
            {
                return false;
            }
            Kind::Constexpr => specifiers.flags |= DeclFlags::CONSTEXPR,
            Kind::ThreadLocal | Kind::GnuThread => {
                if word.kind == Kind::ThreadLocal {
                    say!(self.cx, NewInC11, word.location, word.symbol);
                }
                let must_be_last = word.kind == Kind::GnuThread
                    && self.cx.does(Behaviour::ThreadFollowsStorageClass);
                specifiers.words.set(Words::GNU_THREAD, must_be_last);
                specifiers.flags |= DeclFlags::THREAD_LOCAL;
                return !is_thread && specifiers.storage.is_none_or(is_for_threads);
            }
            // C23's `auto` goes with another storage class.
            kind if self.cx.does(Behaviour::C23Declarations)
                && specifiers.base.is_none()
                && specifiers.storage.is_some_and(|own| {
                    own != kind
                        && [own, kind].contains(&Kind::Auto)
                        && ![own, kind].contains(&Kind::Typedef)
                }) =>
            {
                specifiers.storage =
                    specifiers.storage.filter(|&own| own != Kind::Auto).or(Some(kind));
                specifiers.base = Some(Kind::AutoType);
                specifiers.words |= Words::AUTO;
            }
            kind => {
                let fits = specifiers.storage.is_none()
                    && (!is_thread
                        || is_for_threads(kind) && !specifiers.words.contains(Words::GNU_THREAD));
                specifiers.storage = specifiers.storage.or(Some(kind));
                return fits;
            }
        }
        true
    }

    /// Adds the type of a typedef, of `typeof` or of `_Atomic(...)`.
    #[inline]
    pub(crate) fn add_named_type(&mut self, specifiers: &mut Specifiers, ty: Type, at: Location) {
        specifiers.words |= Words::ANY;
        if !self.add_base(specifiers, Kind::Name, ty) {
            say!(self.cx, TwoTypes, at);
        }
    }

    pub(crate) fn add_tag(
        &mut self,
        specifiers: &mut Specifiers,
        (ty, is_new): (Type, bool),
        at: Location,
    ) {
        self.add_named_type(specifiers, ty, at);
        specifiers.words |= if is_new { Words::TAG | Words::NEW_TAG } else { Words::TAG };
    }

    /// Adds `_BitInt(width)`. C23 6.7.3.1.
    pub(crate) fn add_bit_int(&mut self, specifiers: &mut Specifiers, width: ExprId, word: Lexeme) {
        let width =
            self.operands().integer_constant(width, "the width of '_BitInt'", word.location);
        let width = width.and_then(|width| u32::try_from(width.to_u128()?).ok());
        let is_valid = width
            .is_some_and(|width| width > 0 && self.cx.target().bit_int_layout(width).is_some());
        match is_valid {
            true => say!(self.cx, NewInC23, word.location, word.symbol),
            false => say!(self.cx, BitIntWidth, word.location),
        };
        specifiers.words |= Words::ANY;
        specifiers.bit_int_width = width.unwrap_or(0);
        if !self.add_base(
            specifiers,
            Kind::BitInt,
            if is_valid { Type::INT } else { Type::INVALID },
        ) {
            say!(self.cx, Conflicting, word.location, word.symbol);
        }
    }

    /// Adds `_Alignas(align)`. C23 6.7.6.
    pub(crate) fn add_alignment(
        &mut self,
        specifiers: &mut Specifiers,
        align: ExprId,
        word: Lexeme,
    ) {
        say!(self.cx, NewInC11, word.location, word.symbol);
        specifiers.words |= Words::ANY | Words::ALIGNAS;
        if self.operands().strict_constant(align, "an alignment", word.location).is_some() {
            specifiers.align =
                specifiers.align.max(self.operands().alignment(align, word.location));
        }
    }

    /// Works out the type, once the last specifier has been added.
    #[inline]
    pub(crate) fn finish_specifiers(
        &mut self,
        specifiers: &mut Specifiers,
        attributes: List<Attribute>,
    ) {
        specifiers.attributes = attributes;
        if specifiers.words.intersects(Words::MODIFIERS)
            || specifiers.base.is_none_or(|base| base == Kind::BitInt)
        {
            self.modify(specifiers);
        }
        if specifiers.words.contains(Words::VECTOR) {
            let variety = match specifiers.words {
                words if words.contains(Words::MASK) => Variety::Mask,
                words if words.contains(Words::PIXEL) => Variety::Pixel,
                _ => Variety::Plain,
            };
            let plain = self.derived_types().vectorized(specifiers.ty, 16, specifiers.start);
            specifiers.ty = self.cx.types_mut().in_variety(plain, variety);
        }
        if !specifiers.qualifiers.all.is_empty() {
            if self.cx.is_pedantic()
                && specifiers.ty.has(specifiers.qualifiers.all)
                && self.cx.class(specifiers.ty) != Class::Array
            {
                say!(self.cx, RepeatedQualifier, specifiers.start, "qualifier");
            }
            specifiers.ty = self.derived_types().qualify(
                specifiers.ty,
                specifiers.qualifiers.all,
                specifiers.start,
            );
        }
    }

    fn modify(&mut self, specifiers: &mut Specifiers) {
        let (words, at) = (specifiers.words, specifiers.start);
        let is_signed = !words.contains(Words::UNSIGNED);
        let rank = match specifiers.base {
            Some(Kind::Char) => IntRank::Char,
            _ if words.contains(Words::SHORT) => IntRank::Short,
            _ if words.contains(Words::LONG_LONG) => IntRank::LongLong,
            _ if words.contains(Words::LONG) => IntRank::Long,
            _ => IntRank::Int,
        };
        let ty = match specifiers.base {
            _ if specifiers.ty == Type::INVALID => return,
            None if !words.intersects(Words::MODIFIERS) => {
                match specifiers.storage == Some(Kind::Auto)
                    && self.cx.does(Behaviour::C23Declarations)
                {
                    true => {
                        (specifiers.base, specifiers.storage) = (Some(Kind::AutoType), None);
                        specifiers.words |= Words::AUTO;
                    }
                    false => specifiers.words |= Words::DEFAULT_INT,
                }
                return;
            }
            None if words & Words::MODIFIERS == Words::COMPLEX => {
                say!(self.cx, PlainComplex, at);
                FloatType::Double.into()
            }
            Some(Kind::Char) if !words.intersects(Words::SIGNED | Words::UNSIGNED) => Type::CHAR,
            None | Some(Kind::Int | Kind::Char) => IntType { rank, is_signed }.into(),
            Some(Kind::Double) if words.contains(Words::LONG) => FloatType::LongDouble.into(),
            Some(Kind::Int128) => self.cx.types_mut().integer(IntegerType::Int128 { is_signed }),
            Some(Kind::BitInt) => {
                if is_signed && specifiers.bit_int_width < 2 {
                    say!(self.cx, BitIntWidth, at);
                }
                self.cx
                    .types_mut()
                    .integer(IntegerType::BitInt { width: specifiers.bit_int_width, is_signed })
            }
            _ => specifiers.ty,
        };
        if words.contains(Words::COMPLEX) && self.cx.class(ty) == Class::Integer {
            say!(self.cx, ComplexInteger, at);
        }
        specifiers.ty =
            if words.contains(Words::COMPLEX) { self.cx.types_mut().complex(ty) } else { ty };
    }

    /// `_Atomic(ty)`. C23 6.7.3.5.
    pub(crate) fn atomic_type(&mut self, ty: Type, word: Lexeme) -> Type {
        say!(self.cx, NewInC11, word.location, word.symbol);
        if !ty.qualifiers().is_empty() {
            say!(self.cx, BadAtomic, word.location, ty);
        }
        self.derived_types().qualify(ty, Qualifiers::ATOMIC, word.location)
    }
}

/// The modifiers that can go with the type word `base`.
fn modifiers_of(base: Kind) -> Words {
    let signs = Words::SIGNED | Words::UNSIGNED;
    match base {
        Kind::Int => Words::MODIFIERS,
        Kind::Char | Kind::Int128 => signs | Words::COMPLEX,
        Kind::BitInt => signs,
        Kind::Double => Words::LONG | Words::COMPLEX,
        Kind::Float | Kind::SizedFloat => Words::COMPLEX,
        _ => Words::empty(),
    }
}
