//! AltiVec's keywords on POWER, which gcc makes macros only where they start a vector type.
//!
//! `vector` becomes `__vector` before a type's name, and a `bool` or `pixel` after it does likewise.
//! Anywhere else they are ordinary names, and `#ifdef` does not see them.

use rucc_lex::Symbol;

use crate::macros::MacroId;
use crate::piece::Piece;
use crate::report::Stop;
use crate::unit::Unit;

const ELEMENT_TYPES: &str =
    "char short int long signed unsigned float double __int128 __int128_t __uint128_t";

impl Unit {
    /// Whether this is one of the keywords.
    #[inline]
    pub(crate) fn is_contextual(&self, id: MacroId) -> bool {
        self.has_contextual_macros && {
            let definition = self.macros.definition(id);
            let name = self.macros.spelling(definition.name);
            definition.origin.is_builtin()
                && matches!(
                    name.strip_prefix(b"__").unwrap_or(name),
                    b"vector" | b"pixel" | b"bool" | b"_Bool"
                )
        }
    }

    /// The macro to expand in place of the keyword `name`, if any.
    #[cold]
    pub(super) fn choose_contextual(&mut self, name: Piece) -> Result<Option<MacroId>, Stop> {
        let follows_vector = std::mem::take(&mut self.expander.follows_vector);
        let reserved: &[u8] = match self.macros.spelling(name.symbol) {
            b"vector" | b"__vector" => b"__vector",
            b"pixel" | b"__pixel" => b"__pixel",
            _ => b"__bool",
        };
        let reserved_name = self.macros.symbols.intern(reserved);
        self.macros.note_name(reserved_name);
        let mut is_keyword = follows_vector;
        if reserved == b"__vector" {
            let mut next = Symbol::EMPTY;
            self.take_if(|piece| {
                next = piece.symbol;
                false
            })?;
            let next = self.macros.spelling(next);
            self.expander.follows_vector =
                matches!(next, b"pixel" | b"__pixel" | b"bool" | b"_Bool" | b"__bool");
            is_keyword = self.expander.follows_vector
                || ELEMENT_TYPES.split(' ').any(|known| known.as_bytes() == next);
        }
        Ok(self
            .macros
            .binding(reserved_name)
            .id()
            .filter(|_| is_keyword || name.symbol == reserved_name))
    }
}
