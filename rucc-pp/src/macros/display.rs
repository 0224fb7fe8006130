//! Definitions and tokens as text.

use bstr::ByteSlice;
use rucc_lex::{Lexer, Punctuator, SourceMap, Symbol, Syntax};

use super::definition::{MacroId, MacroKind};
use super::table::MacroTable;
use crate::names;
use crate::piece::Piece;
use crate::spelling::{quote, write_name};

impl MacroTable {
    /// Appends a definition as `-dM` shows it after `#define `.
    pub(crate) fn write_definition(&mut self, id: MacroId, sources: &SourceMap, out: &mut Vec<u8>) {
        let definition = *self.definition(id);
        write_name(self.spelling(definition.name), out);
        let is_function = matches!(definition.kind, MacroKind::Function | MacroKind::Variadic);
        if is_function {
            let parameters = self.parameters(&definition).iter();
            let shown: Vec<_> = parameters
                .map(|&name| if name == names::VA_ARGS { b"" } else { self.spelling(name) })
                .collect();
            let ellipsis: &[u8] = if definition.kind == MacroKind::Variadic { b"..." } else { b"" };
            out.extend([b"(", &shown.join(&b',')[..], ellipsis, b")"].concat());
        }
        out.push(b' ');
        let mut body = Vec::new();
        self.read_body(&definition, sources, &mut body);
        let mut previous = None;
        for (at, piece) in body.iter().enumerate() {
            let is_operand =
                |symbol| symbol == names::VA_OPT || self.parameters(&definition).contains(&symbol);
            let stringizes = |at: usize| {
                is_function && body.get(at + 1).is_some_and(|next| is_operand(next.symbol))
            };
            let is_stringized = previous == Some(Punctuator::Hash) && stringizes(at - 1);
            match piece.punctuator() {
                _ if definition.syntax.contains(Syntax::OPERATORS_AS_WRITTEN) => {
                    out.extend(piece.is_spaced().then_some(b' '));
                    self.write_as_spelled(*piece, sources, out);
                }
                Some(Punctuator::HashHash) if previous == Some(Punctuator::HashHash) => {}
                Some(Punctuator::HashHash) => out.extend(b" ##"),
                punctuator => {
                    if piece.is_spaced() && !is_stringized {
                        out.push(b' ');
                    }
                    match punctuator {
                        Some(Punctuator::Hash) if stringizes(at) => out.push(b'#'),
                        _ => self.write_as_spelled(*piece, sources, out),
                    }
                }
            }
            previous = piece.punctuator();
        }
    }

    /// Appends a token as it was written. That differs from its symbol only where an identifier has
    /// universal character names.
    #[inline]
    pub(crate) fn write_as_spelled(
        &mut self,
        piece: Piece,
        sources: &SourceMap,
        out: &mut Vec<u8>,
    ) {
        if piece.is_irregular() && piece.is_name() && !self.spelling(piece.symbol).is_ascii() {
            let (file, offset) = sources.file(piece.location);
            let mut lexer = Lexer::resume(
                file.clone(),
                offset,
                piece.location,
                Syntax::EXTENDED_IDENTIFIERS | Syntax::DOLLARS | Syntax::DELIMITED_NAMES,
            );
            // A pasted name is written nowhere.
            if lexer.next_in_line(self).symbol == piece.symbol {
                let length = lexer.location().to_bits() - piece.location.to_bits();
                for line in file.text()[offset..][..length as usize].lines() {
                    out.extend_from_slice(
                        line.trim_ascii_end().strip_suffix(b"\\").unwrap_or(line),
                    );
                }
                return;
            }
        }
        out.extend_from_slice(self.spelling(piece.symbol));
    }

    /// A token as a message names it.
    pub(crate) fn describe(&self, symbol: Symbol) -> String {
        if symbol == Symbol::EMPTY {
            "the end of the line".into()
        } else {
            quote(self.spelling(symbol))
        }
    }
}
