//! Reading the body of a macro: at its definition if it could draw a diagnostic, or else on first use.

use rucc_lex::{
    CStandard, Concern, CxxStandard, Dialect, Lexer, SourceMap, Symbol, TextBehaviour, Token,
    TokenFlags, TokenKind,
};

use super::definition::{Definition, MacroId, MacroKind, ReplacementId, Span};
use super::replacement::{Fault, Replacement};
use super::table::MacroTable;
use crate::names;
use crate::piece::Piece;
use crate::report::Reporter;
use crate::spelling::quote;

impl MacroTable {
    /// The replacement list of a macro, which is compiled on first use.
    #[inline]
    pub(crate) fn replacement(&mut self, id: MacroId, sources: &SourceMap) -> Replacement {
        let compiled = match self.definition(id).replacement {
            Some(compiled) => compiled,
            None => self.compile_late(id, sources),
        };
        self.replacements.get(compiled)
    }

    #[inline(never)]
    fn compile_late(&mut self, id: MacroId, sources: &SourceMap) -> ReplacementId {
        let definition = *self.definition(id);
        let mut body = std::mem::take(&mut self.scratch);
        self.read_body(&definition, sources, &mut body);
        // The body has no fault, so a stray `#` in it can only be one that assembly allows.
        let (compiled, _) = self.compile(&definition, &body, true);
        self.scratch = body;
        self.definition_mut(id).replacement = Some(compiled);
        compiled
    }

    /// Lexes a body again, into `body`.
    pub(crate) fn read_body(
        &mut self,
        definition: &Definition,
        sources: &SourceMap,
        body: &mut Vec<Piece>,
    ) {
        self.lex_body(&mut body_lexer(definition, sources), definition, body);
    }

    fn lex_body(&mut self, lexer: &mut Lexer, definition: &Definition, body: &mut Vec<Piece>) {
        body.clear();
        while let Some(token) = self.next_in_body(lexer) {
            body.push(Piece::new(token, definition.origin));
        }
        if let Some(first) = body.first_mut() {
            *first = first.with_space(false);
        }
    }

    #[inline]
    fn next_in_body(&mut self, lexer: &mut Lexer) -> Option<Token> {
        let mut token = lexer.next_in_line(self);
        match token.kind {
            TokenKind::End => return None,
            TokenKind::Comment => token.symbol = self.as_block_comment(token.symbol),
            _ => {}
        }
        Some(token)
    }

    fn compile(
        &mut self,
        definition: &Definition,
        body: &[Piece],
        is_assembler: bool,
    ) -> (ReplacementId, Option<Fault>) {
        let parameters = &self.parameter_pool[definition.parameters.range()];
        self.replacements.compile(definition, parameters, body, is_assembler)
    }

    /// Reads the body that `lexer` is at, for the macro `name`. Returns `None` after an error.
    #[inline]
    pub(crate) fn read_definition(
        &mut self,
        name: Piece,
        (kind, parameters): (MacroKind, Span),
        lexer: &mut Lexer,
        dialect: &Dialect,
        reporter: &mut Reporter,
    ) -> Option<Definition> {
        let mut definition = Definition {
            parameters,
            body: lexer.location(),
            syntax: *lexer.syntax_mut(),
            is_used: !self.notices_uses,
            ..Definition::bare(name.symbol, name.location, kind, name.origin())
        };
        // Reading a body later reports nothing, so only a body with nothing to report can wait.
        if self.has_poison() || !lexer.skip_plain_body() {
            self.has_seen_suffix = false;
            definition.replacement =
                Some(self.compile_now(lexer, &definition, dialect, reporter)?);
            definition.has_suffix = self.has_seen_suffix;
        }
        definition.body_length = lexer.location().to_bits() - definition.body.to_bits();
        Some(definition)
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
        // The bodies are read in step: `push_macro` lets one long body be replaced again and again.
        let (mut old_lexer, mut new_lexer, mut is_first) =
            (body_lexer(old, sources), body_lexer(new, sources), true);
        loop {
            let mut next = |lexer| {
                let token = self.next_in_body(lexer)?;
                Some((token.symbol, is_first || token.flags.contains(TokenFlags::SPACE_BEFORE)))
            };
            let (old, new) = (next(&mut old_lexer), next(&mut new_lexer));
            if old != new || old.is_none() {
                return old == new;
            }
            is_first = false;
        }
    }

    /// Reads, checks and compiles the body that `lexer` is at. Returns `None` after an error.
    fn compile_now(
        &mut self,
        lexer: &mut Lexer,
        definition: &Definition,
        dialect: &Dialect,
        reporter: &mut Reporter,
    ) -> Option<ReplacementId> {
        let mut body = std::mem::take(&mut self.scratch);
        self.lex_body(lexer, definition, &mut body);
        let is_variadic = definition.kind == MacroKind::Variadic;
        let has_va_args =
            is_variadic && self.parameters(definition).last() == Some(&names::VA_ARGS);
        for piece in body.iter().filter(|piece| self.is_suspect(piece.symbol)) {
            let is_in_place = match piece.symbol {
                names::VA_ARGS => has_va_args,
                names::VA_OPT => {
                    is_variadic && !(reporter.policy().is_pedantic() && lacks_va_opt(dialect))
                }
                _ => false,
            };
            if !is_in_place {
                self.check_name(piece.token(), dialect, reporter);
            }
        }
        let (compiled, fault) = self.compile(definition, &body, dialect.is_assembler());
        self.scratch = body;
        fault
            .inspect(|&(location, message)| _ = reporter.error(location, message))
            .is_none()
            .then_some(compiled)
    }

    /// Reports a poisoned name, or `__VA_ARGS__` or `__VA_OPT__` out of its place.
    #[cold]
    pub(crate) fn check_name(&self, name: Token, dialect: &Dialect, reporter: &mut Reporter) {
        let spelling = || quote(self.spelling(name.symbol));
        if self.is_poisoned(name.symbol) {
            reporter.error(name.location, format!("{} is poisoned", spelling()));
        } else if name.symbol == names::VA_OPT
            && reporter.policy().is_pedantic()
            && lacks_va_opt(dialect)
        {
            reporter.report(Concern::Extension(None), name.location, || {
                "'__VA_OPT__' needs C23 or C++20".into()
            });
        } else if name.kind == TokenKind::Identifier
            && (name.symbol != names::VA_OPT || dialect.has(TextBehaviour::VaOpt))
        {
            let message = || format!("{} belongs in the body of a macro with '...'", spelling());
            reporter.report(Concern::Required(None), name.location, message);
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

fn body_lexer(definition: &Definition, sources: &SourceMap) -> Lexer {
    let (file, offset) = sources.file(definition.body);
    Lexer::resume(file.clone(), offset, definition.body, definition.syntax)
}

fn lacks_va_opt(dialect: &Dialect) -> bool {
    let in_c = dialect.has(TextBehaviour::FinalC23) && dialect.is_c_since(CStandard::C23);
    !(dialect.gnu || in_c || dialect.is_cxx_since(CxxStandard::Cxx20))
}
