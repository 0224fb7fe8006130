//! `__attribute__((...))` and `[[...]]`. Only those that change a type or a layout are kept.

use rucc_lex::Punctuator::*;
use rucc_lex::Symbol;
use rucc_target::{Arch, BitFieldRules};

use super::Parser;
use crate::fault::{Fault, Result};
use crate::lexeme::{Class, Keyword};
use crate::types::Type;

/// The greatest alignment that an object file can record.
const MOST_ALIGNED: u64 = 1 << 28;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attributes {
    /// Of several alignments, a variable or member takes the greatest.
    pub(super) greatest_align: Option<u64>,
    /// A type takes the last.
    pub(super) last_align: Option<u64>,
    /// What `_Alignas` alone asks for.
    pub(super) alignas: Option<u64>,
    pub(super) is_packed: bool,
    pub(super) mode: Option<Symbol>,
    pub(super) vector_size: Option<u64>,
    pub(super) bit_fields: Option<BitFieldRules>,
}

impl Attributes {
    pub(super) fn align(&mut self, align: Option<u64>) {
        self.greatest_align = self.greatest_align.max(align);
        self.last_align = align.or(self.last_align);
    }

    /// These, and then `later`.
    pub(super) fn then(self, later: Self) -> Self {
        Self {
            greatest_align: self.greatest_align.max(later.greatest_align),
            last_align: later.last_align.or(self.last_align),
            alignas: self.alignas.max(later.alignas),
            is_packed: self.is_packed || later.is_packed,
            mode: later.mode.or(self.mode),
            vector_size: later.vector_size.or(self.vector_size),
            bit_fields: self.bit_fields.or(later.bit_fields),
        }
    }
}

impl<'a> Parser<'a> {
    pub(super) fn starts_standard_attribute(&self) -> bool {
        self.is(LeftBracket) && self.ahead(1).class == LeftBracket.into()
    }

    /// Reads any attributes that come next.
    pub(super) fn attributes(&mut self, found: &mut Attributes) -> Result<()> {
        self.gnu_attributes(found)?;
        while self.starts_standard_attribute() {
            self.standard_attributes(found)?;
            self.gnu_attributes(found)?;
        }
        Ok(())
    }

    pub(super) fn gnu_attributes(&mut self, found: &mut Attributes) -> Result<()> {
        while self.eat(Keyword::Attribute) {
            self.parenthesized(|it| it.parenthesized(|it| it.attribute_list(found, false)))?;
        }
        Ok(())
    }

    /// Reads the `[[...]]` that is next.
    fn standard_attributes(&mut self, found: &mut Attributes) -> Result<()> {
        self.next += 2;
        self.attribute_list(found, true)?;
        self.expect(RightBracket)?;
        self.expect(RightBracket)
    }

    /// Reads the attributes after a part of a type. There `[[...]]` belongs to that part, while
    /// `__attribute__` belongs to what is declared.
    pub(super) fn attributes_after_type(&mut self, found: &mut Attributes) -> Result<()> {
        self.gnu_attributes(found)?;
        while self.starts_standard_attribute() {
            let (at, mut own) = (self.location(), Attributes::default());
            self.standard_attributes(&mut own)?;
            if own.is_packed || own.last_align.is_some() {
                return Err(Fault::new(
                    at,
                    "'packed' and 'aligned' are not supported after a type",
                ));
            }
            *found = found.then(own);
            self.gnu_attributes(found)?;
        }
        Ok(())
    }

    fn attribute_list(&mut self, found: &mut Attributes, is_standard: bool) -> Result<()> {
        loop {
            if matches!(self.peek(), Class::Name | Class::Keyword(_) | Class::Other) {
                let mut name = self.attribute_word();
                if is_standard {
                    // Before C23, strict modes lex `::` as two colons.
                    let has_prefix = self.eat(ColonColon) || self.eat(Colon) && self.eat(Colon);
                    let own = if has_prefix { self.attribute_word() } else { "" };
                    name = if name == "gnu" { own } else { "" };
                }
                self.attribute(name, found)?;
            }
            if !self.eat(Comma) {
                return Ok(());
            }
        }
    }

    fn attribute_word(&mut self) -> &'a str {
        let symbol = self.advance().symbol;
        self.bare_spelling(symbol)
    }

    /// `__packed__` is `packed`.
    pub(super) fn bare_spelling(&self, symbol: Symbol) -> &'a str {
        let word = self.spelling(symbol);
        word.strip_prefix("__").and_then(|word| word.strip_suffix("__")).unwrap_or(word)
    }

    fn attribute(&mut self, name: &str, found: &mut Attributes) -> Result<()> {
        let target = &self.options.target;
        let has_arguments = self.is(LeftParen) && self.ahead(1).class != RightParen.into();
        let chooses_rules = target.arch.is_x86() || target.arch == Arch::PowerPc64;
        match name {
            "aligned" if has_arguments => {
                found.align(self.parenthesized(Self::alignment)?);
                return Ok(());
            }
            "mode" => {
                found.mode = Some(self.parenthesized(Self::name)?.symbol);
                return Ok(());
            }
            "vector_size" => {
                found.vector_size = Some(self.parenthesized(Self::count)?);
                return Ok(());
            }
            "altivec" if target.arch == Arch::PowerPc64 => found.vector_size = Some(16),
            "aligned" => found.align(Some(target.biggest_alignment.into())),
            "packed" => found.is_packed = true,
            "ms_struct" if chooses_rules => {
                _ = found.bit_fields.get_or_insert(BitFieldRules::Microsoft)
            }
            "gcc_struct" if chooses_rules => {
                _ = found.bit_fields.get_or_insert(BitFieldRules::SystemV)
            }
            "copy" => {
                return Err(Fault::new(self.location(), "the attribute 'copy' is not supported"));
            }
            _ => {}
        }
        if self.is(LeftParen) { self.skip_group() } else { Ok(()) }
    }

    /// An expression for an alignment. Zero asks for none.
    pub(super) fn alignment(&mut self) -> Result<Option<u64>> {
        let at = self.location();
        match self.count()? {
            0 => Ok(None),
            align @ ..=MOST_ALIGNED if align.is_power_of_two() => Ok(Some(align)),
            _ => Err(Fault::new(at, "an alignment must be a power of two, up to 2^28")),
        }
    }

    pub(super) fn apply_mode(&mut self, ty: Type, mode: Option<Symbol>) -> Result<Type> {
        let Some(mode) = mode else { return Ok(ty) };
        let (name, at) = (self.bare_spelling(mode), self.location());
        let changed = self.model.types.in_mode(ty, name, at);
        changed.ok_or_else(|| Fault::about(at, "this type cannot have the mode {} here", mode))
    }
}
