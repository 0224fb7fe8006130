//! AltiVec's keywords on POWER, which gcc makes macros only where they start a vector type.
//!
//! `vector` becomes `__vector` before a type's name, and a `bool` or `pixel` after it does likewise.
//! Anywhere else they are ordinary names, and `#ifdef` does not see them.

use rucc_lex::Symbol;

use super::stream::Stream;
use crate::macros::MacroId;
use crate::piece::Piece;
use crate::report::Stop;

const ELEMENT_TYPES: &str =
    "char short int long signed unsigned float double __int128 __int128_t __uint128_t";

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
            let mut next = None;
            self.take_if(|piece| {
                next = Some(piece);
                false
            })?;
            let next = next.map_or(Symbol::EMPTY, |next| self.expander.counter.reveal(next).symbol);
            let next = self.reader.macros.spelling(next);
            self.expander.follows_vector =
                matches!(next, b"pixel" | b"__pixel" | b"bool" | b"_Bool" | b"__bool");
            is_keyword = self.expander.follows_vector
                || ELEMENT_TYPES.split(' ').any(|known| known.as_bytes() == next);
        }
        Ok(self
            .reader
            .macros
            .binding(reserved_name)
            .id()
            .filter(|_| is_keyword || name.symbol == reserved_name))
    }
}
