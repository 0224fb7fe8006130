//! Definitions and tokens as text.

use rucc_lex::{Punctuator, SourceMap, Symbol};

use super::{Definition, MacroId, MacroKind, MacroTable};
use crate::names;
use crate::print::write_name;
use crate::report::quote;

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
                Some(Punctuator::HashHash) if previous == Some(Punctuator::HashHash) => {}
                Some(Punctuator::HashHash) => out.extend(b" ##"),
                punctuator => {
                    if piece.is_spaced() && !is_stringized {
                        out.push(b' ');
                    }
                    match punctuator {
                        Some(Punctuator::Hash) if stringizes(at) => out.push(b'#'),
                        _ => crate::expand::write_as_spelled(*piece, self, sources, out),
                    }
                }
            }
            previous = piece.punctuator();
        }
    }

    /// Whether a macro may be defined as `new` while it is `old`.
    pub(crate) fn is_same(
        &mut self,
        old: &Definition,
        new: &Definition,
        sources: &SourceMap,
    ) -> bool {
        if old.kind != new.kind || self.parameters(old) != self.parameters(new) {
            return false;
        }
        let bytes = |definition: &Definition| {
            let (file, offset) = sources.file(definition.body);
            &file.text()[offset..][..definition.body_length as usize]
        };
        if bytes(old) == bytes(new) {
            return true;
        }
        let [old, new] = [old, new].map(|definition| {
            let mut body = Vec::new();
            self.read_body(definition, sources, &mut body);
            body.into_iter().map(|piece| (piece.symbol, piece.is_spaced()))
        });
        old.eq(new)
    }

    /// A token as a message names it.
    pub(crate) fn describe(&self, symbol: Symbol) -> String {
        if symbol == Symbol::EMPTY {
            "the end of the line".into()
        } else {
            quote(self.spelling(symbol))
        }
    }

    /// A kept comment in the form that cannot swallow the tokens that a macro puts after it.
    pub(crate) fn as_block_comment(&mut self, comment: Symbol) -> Symbol {
        let Some(text) = self.spelling(comment).strip_prefix(b"//") else { return comment };
        let mut block = [b"/*", text, b"*/"].concat();
        for at in 2..block.len() - 2 {
            if block[at] == b'/' && (block[at - 1] == b'*' || block[at + 1] == b'*') {
                block[at] = b'|';
            }
        }
        self.symbols.intern(&block)
    }
}
