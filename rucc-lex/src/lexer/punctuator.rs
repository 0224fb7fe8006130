//! The longest punctuator at a place.

use super::state::Lexer;
use crate::punctuator::Punctuator;
use crate::symbol::{Symbol, long_symbol};
use crate::syntax::Syntax;

impl Lexer {
    /// The punctuator whose `first` character ends at `after_first`, and its end.
    #[inline]
    pub(super) fn punctuator(&self, first: u8, after_first: usize) -> Option<(Symbol, usize)> {
        let single = Symbol::from_index(first.into());
        Punctuator::from_symbol(single).filter(|_| first.is_ascii())?;
        let (second, two) = self.peek(after_first);
        let (third, three) = self.peek(two);
        let (digraphs, cxx) = (self.has(Syntax::DIGRAPHS), self.has(Syntax::CXX));
        macro_rules! long {
            ($spelling:literal, $end:expr) => {
                (const { long_symbol($spelling) }, $end)
            };
        }
        Some(match (first, second, third) {
            (b'-', b'>', b'*') if cxx => long!("->*", three),
            (b'-', b'>', _) => long!("->", two),
            (b'-', b'-', _) => long!("--", two),
            (b'+', b'+', _) => long!("++", two),
            (b'&', b'&', _) => long!("&&", two),
            (b'|', b'|', _) => long!("||", two),
            (b'#', b'#', _) => long!("##", two),
            (b'<', b'<', b'=') => long!("<<=", three),
            (b'>', b'>', b'=') => long!(">>=", three),
            (b'<', b'<', _) => long!("<<", two),
            (b'>', b'>', _) => long!(">>", two),
            (b'<', b'=', b'>') if self.has(Syntax::SPACESHIP) => long!("<=>", three),
            (b'<', b'=', _) => long!("<=", two),
            (b'>', b'=', _) => long!(">=", two),
            (b'=', b'=', _) => long!("==", two),
            (b'!', b'=', _) => long!("!=", two),
            (b'+', b'=', _) => long!("+=", two),
            (b'-', b'=', _) => long!("-=", two),
            (b'*', b'=', _) => long!("*=", two),
            (b'/', b'=', _) => long!("/=", two),
            (b'%', b'=', _) => long!("%=", two),
            (b'&', b'=', _) => long!("&=", two),
            (b'|', b'=', _) => long!("|=", two),
            (b'^', b'=', _) => long!("^=", two),
            (b'.', b'.', b'.') => long!("...", three),
            (b'.', b'*', _) if cxx => long!(".*", two),
            (b':', b':', _) if self.has(Syntax::SCOPE) => long!("::", two),
            // Since C++11, `vector<::T>` holds no digraph.
            (b'<', b':', b':')
                if self.has(Syntax::USER_SUFFIXES)
                    && !matches!(self.peek(three).0, b':' | b'>') =>
            {
                (single, after_first)
            }
            (b'<', b':', _) if digraphs => long!("<:", two),
            (b':', b'>', _) if digraphs => long!(":>", two),
            (b'<', b'%', _) if digraphs => long!("<%", two),
            (b'%', b'>', _) if digraphs => long!("%>", two),
            (b'%', b':', b'%') if digraphs => match self.peek(three) {
                (b':', four) => long!("%:%:", four),
                _ => long!("%:", two),
            },
            (b'%', b':', _) if digraphs => long!("%:", two),
            _ => (single, after_first),
        })
    }
}
