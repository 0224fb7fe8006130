//! AltiVec's keywords on POWER, which gcc makes macros only where they start a vector type.
//!
//! `vector` becomes `__vector` before a type's name, and a `bool` or `pixel` after it does likewise.
//! Anywhere else they are ordinary names, and `#ifdef` does not see them.

use rucc_lex::Symbol;

use super::frames::FrameKind;
use super::stream::Stream;
use crate::macros::MacroId;
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::Stop;

const ELEMENT_TYPES: &str = "char short int long signed unsigned float double";
/// Those that only VSX has vectors of.
const WIDE_ELEMENT_TYPES: &str = "__int128 __int128_t __uint128_t";

impl Stream<'_> {
    /// The macro to expand in place of the keyword `name`, if any.
    #[cold]
    pub(super) fn choose_contextual(&mut self, name: Piece) -> Result<Option<MacroId>, Stop> {
        let follows_vector = std::mem::take(&mut self.expander.follows_vector);
        let reserved: &[u8] = match self.reader.macros.spelling(name.symbol) {
            b"vector" | b"__vector" => b"__vector",
            b"pixel" | b"__pixel" => b"__pixel",
            _ => b"__bool",
        };
        let reserved_name = self.reader.macros.intern(reserved);

        let mut is_keyword = follows_vector;
        if reserved == b"__vector" {
            let next = self.name_after_vector()?;
            let next = self.reader.macros.spelling(next);
            let has =
                |name| self.reader.settings.target().processor().is_some_and(|it| it.has(name));
            let is_among = |list: &str| list.split(' ').any(|known| known.as_bytes() == next);
            self.expander.follows_vector =
                is_among("bool _Bool __bool") || is_among("pixel __pixel") && has("__pixel");
            is_keyword = self.expander.follows_vector
                || is_among(ELEMENT_TYPES)
                || is_among(WIDE_ELEMENT_TYPES) && has("__VSX__");
        }
        Ok(self
            .reader
            .macros
            .binding(reserved_name)
            .id()
            .filter(|_| is_keyword || name.symbol == reserved_name))
    }

    /// The token after `vector`. If a macro stands right beside it, that one macro is replaced first.
    fn name_after_vector(&mut self) -> Result<Symbol, Stop> {
        let is_beside = self.expander.frames.peek().is_some()
            || self.expander.frames.top.kind != FrameKind::Expansion;
        let Some(next) = self.peek_next()? else { return Ok(Symbol::EMPTY) };
        let binding = self.reader.macros.binding(next.symbol);
        let is_ordinary = |&id: &MacroId| !self.reader.macros.definition(id).is_contextual();
        let Some(id) = binding.id().filter(|id| is_beside && !next.is_painted() && is_ordinary(id))
        else {
            return Ok(next.symbol);
        };
        self.take_if(|_| true)?;
        // gcc drops the space before it.
        let name = next.with_padding(Padding::NONE).with_space(false);
        if let Some(left) = self.within_operand(|this| this.replace_now(name, binding, id))? {
            let left = left.with_padding(next.padding()).with_space(next.is_spaced());
            self.expander.frames.push_one(left, Padding::NONE);
        }
        Ok(self.peek_next()?.map_or(Symbol::EMPTY, |next| next.symbol))
    }

    fn peek_next(&mut self) -> Result<Option<Piece>, Stop> {
        let mut next = None;
        self.take_if(|piece| {
            next = Some(piece);
            false
        })?;
        Ok(next.map(|next| self.expander.counter.reveal(next)))
    }
}
