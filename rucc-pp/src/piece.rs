//! A token as the expander holds it.

use rucc_lex::{FileKind, Location, Punctuator, Run, Symbol, Token, TokenFlags, TokenKind};

use crate::padding::Padding;

/// A token with the marks that expansion puts on it. Everything small shares one word, so that a
/// piece moves as three words and the printer tests many marks at once.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    marks: u32,
    pub(crate) symbol: Symbol,
    pub(crate) location: Location,
}

const _: () = assert!(size_of::<Piece>() == 12);

// The low byte holds the token's flags.
const SPACE: u32 = TokenFlags::SPACE_BEFORE.bits() as u32;
const STARTS_LINE: u32 = TokenFlags::STARTS_LINE.bits() as u32;
const IRREGULAR: u32 = TokenFlags::IRREGULAR.bits() as u32;
const KIND_SHIFT: u32 = 8;
const PADDING_SHIFT: u32 = 12;
const PADDING: u32 = 7 << PADDING_SHIFT;
const ORIGIN_SHIFT: u32 = 15;
const ORIGIN: u32 = 7 << ORIGIN_SHIFT;
/// The name was seen while its macro was being expanded, and is never expanded.
const PAINTED: u32 = 1 << 18;
/// The token is the left operand of a `##` that is still to be done.
const PASTES: u32 = 1 << 19;
/// The token is the result of `##` and has not been read. gcc does the paste only then.
const UNREAD_PASTE: u32 = 1 << 20;
/// The piece stands for the next of the batch's runs of text.
const RUN: u32 = 1 << 21;
/// The rest is zero, or one more than the tag of a token that holds a value of `__COUNTER__`.
const TAG_SHIFT: u32 = 22;

/// Whose text a token was spelled in. `-E` marks where that changes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Origin(u32);

impl Origin {
    /// A predefined macro. Each of its tokens also takes the kind of the name that called it.
    pub(crate) const BUILTIN: Self = Self(4 << ORIGIN_SHIFT);

    #[inline]
    pub(crate) fn of(kind: FileKind) -> Self {
        Self((kind as u32) << ORIGIN_SHIFT)
    }

    pub(crate) fn kind(self) -> FileKind {
        [FileKind::User, FileKind::System, FileKind::SystemC, FileKind::SystemC]
            [(self.0 >> ORIGIN_SHIFT) as usize & 3]
    }

    #[inline]
    pub(crate) fn is_builtin(self) -> bool {
        self.0 & Self::BUILTIN.0 != 0
    }

    pub(crate) fn to_bits(self) -> u32 {
        self.0
    }

    /// A predefined token that a name of this origin expands to.
    pub(crate) fn calling_builtin(self) -> Self {
        Self(self.0 | Self::BUILTIN.0)
    }
}

impl Piece {
    #[inline]
    pub(crate) fn new(token: Token, origin: Origin) -> Self {
        let marks = u32::from(token.flags.bits()) | (token.kind as u32) << KIND_SHIFT | origin.0;
        Self { marks, symbol: token.symbol, location: token.location }
    }

    /// A token that is written nowhere, such as the result of `#`.
    pub(crate) fn made(
        kind: TokenKind,
        symbol: Symbol,
        location: Location,
        origin: Origin,
    ) -> Self {
        Self::new(Token::new(kind, TokenFlags::empty(), symbol, location), origin)
    }

    /// What stands for a run of text in the output. Like a run, a `;` joins nothing.
    #[inline]
    pub(crate) fn run(run: &Run<'_>, origin: Origin) -> Self {
        Self::new(
            Token::new(TokenKind::Punctuator, run.flags, Symbol::ascii(b';'), run.location),
            origin,
        )
        .with(0, RUN)
    }

    #[inline]
    pub(crate) fn is_run(self) -> bool {
        self.marks & RUN != 0
    }

    #[inline]
    pub(crate) fn token(self) -> Token {
        Token::new(self.kind(), self.flags(), self.symbol, self.location)
    }

    /// The token that a caller sees, whose padding is a space or none.
    #[inline]
    pub(crate) fn delivered(self) -> Token {
        self.with_space(self.padding().spaces(self.is_spaced())).token()
    }

    #[inline]
    pub(crate) fn kind(self) -> TokenKind {
        use TokenKind::*;
        const KINDS: [TokenKind; 16] = {
            let known =
                [Identifier, Number, Character, String, HeaderName, Punctuator, Other, Comment];
            let mut kinds = [End; 16];
            let mut n = 0;
            while n < known.len() {
                kinds[known[n] as usize] = known[n];
                n += 1;
            }
            kinds
        };
        KINDS[(self.marks >> KIND_SHIFT) as usize & 15]
    }

    #[inline]
    pub(crate) fn flags(self) -> TokenFlags {
        TokenFlags::from_bits_retain(self.marks as u8)
    }

    #[inline]
    pub(crate) fn punctuator(self) -> Option<Punctuator> {
        Punctuator::from_symbol(self.symbol)
    }

    /// Whether the token is spelled as this one ASCII character.
    #[inline]
    pub(crate) fn is(self, character: u8) -> bool {
        self.symbol.index() == usize::from(character)
    }

    /// The token's spelling, if that is one ASCII character.
    #[inline]
    pub(crate) fn character(self) -> Option<u8> {
        u8::try_from(self.symbol.index()).ok().filter(u8::is_ascii)
    }

    #[inline]
    pub(crate) fn is_end(self) -> bool {
        self.symbol == Symbol::EMPTY
    }

    #[inline]
    pub(crate) fn is_name(self) -> bool {
        self.kind() == TokenKind::Identifier
    }

    #[inline]
    pub(crate) fn is_spaced(self) -> bool {
        self.marks & SPACE != 0
    }

    #[inline]
    pub(crate) fn starts_line(self) -> bool {
        self.marks & STARTS_LINE != 0
    }

    #[inline]
    pub(crate) fn is_irregular(self) -> bool {
        self.marks & IRREGULAR != 0
    }

    #[inline]
    pub(crate) fn is_painted(self) -> bool {
        self.marks & PAINTED != 0
    }

    #[inline]
    pub(crate) fn pastes(self) -> bool {
        self.marks & PASTES != 0
    }

    /// Marks the token as read. Returns whether gcc would have pasted it just now.
    #[inline]
    pub(crate) fn take_paste(&mut self) -> bool {
        let is_unread = self.marks & UNREAD_PASTE != 0;
        self.marks &= !UNREAD_PASTE;
        is_unread
    }

    /// Whether printing needs only the token's spacing and spelling, after a token of `origin`.
    #[inline]
    pub(crate) fn is_plain_after(self, origin: Origin) -> bool {
        self.marks & (IRREGULAR | ORIGIN) == origin.0
    }

    #[inline]
    pub(crate) fn padding(self) -> Padding {
        Padding::from_bits(self.marks >> PADDING_SHIFT)
    }

    #[inline]
    pub(crate) fn origin(self) -> Origin {
        Origin(self.marks & ORIGIN)
    }

    #[inline]
    fn with(self, mask: u32, bits: u32) -> Self {
        Self { marks: self.marks & !mask | bits, ..self }
    }

    #[inline]
    pub(crate) fn with_space(self, spaced: bool) -> Self {
        self.with(SPACE, SPACE * u32::from(spaced))
    }

    pub(crate) fn with_paste(self, pastes: bool) -> Self {
        self.with(PASTES, PASTES * u32::from(pastes))
    }

    #[inline]
    pub(crate) fn with_padding(self, padding: Padding) -> Self {
        self.with(PADDING, padding.to_bits() << PADDING_SHIFT)
    }

    /// The token with `padding` put before its own.
    #[inline]
    pub(crate) fn after(self, padding: Padding) -> Self {
        self.with_padding(padding.then(self.padding()))
    }

    #[inline]
    pub(crate) fn tag(self) -> Option<usize> {
        (self.marks as usize >> TAG_SHIFT).checked_sub(1)
    }

    /// The token with a `tag`, if that fits. It counts as irregular, which keeps it off the fast paths.
    pub(crate) fn tagged(self, tag: usize) -> Option<Self> {
        let bits = u32::try_from(tag + 1).ok()?.checked_mul(1 << TAG_SHIFT)?;
        Some(self.with(u32::MAX << TAG_SHIFT, bits | IRREGULAR))
    }

    pub(crate) fn with_origin(self, origin: Origin) -> Self {
        self.with(ORIGIN, origin.0)
    }

    #[inline]
    pub(crate) fn painted(self) -> Self {
        self.with(0, PAINTED)
    }

    pub(crate) fn unpainted(self) -> Self {
        self.with(PAINTED, 0)
    }

    /// The result of pasting something onto this token: it keeps its place and spacing.
    pub(crate) fn respelled(self, kind: TokenKind, symbol: Symbol, irregular: bool) -> Self {
        let marks =
            self.marks & (SPACE | PADDING | ORIGIN) | (kind as u32) << KIND_SHIFT | UNREAD_PASTE;
        Self { marks: marks | (IRREGULAR * u32::from(irregular)), symbol, ..self }
    }
}
