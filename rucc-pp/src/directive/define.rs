//! `#define` and `#undef`.

use rucc_lex::{CStandard, Concern, CxxStandard, Symbol, Syntax, Warning};

use crate::event::Event;
use crate::macros::{Definition, MacroId, MacroKind, Span, read_parameters};
use crate::names;
use crate::piece::Piece;
use crate::report::quote;
use crate::unit::Unit;

impl Unit {
    #[inline]
    pub(super) fn define(&mut self, line: u32) {
        let Some(name) = self.macro_name(names::DEFINE) else { return };
        let syntax = *self.lexer().syntax_mut();
        *self.inputs.top.lexer.syntax_mut() |=
            self.options.syntax & Syntax::KEEP_DIRECTIVE_COMMENTS;
        let definition = self.read_definition(name);
        *self.lexer().syntax_mut() = syntax;
        let Some(definition) = definition else { return };
        if let Some(old) = self.macros.binding(name.symbol).id() {
            self.check_redefinition(old, &definition);
        }
        let id = self.macros.define(definition);
        if self.interests.definitions || self.interests.uses {
            self.emit(Event::Define { line, id });
        }
        if self.interests.uses {
            self.tested_names.remove(&name.symbol);
        }
    }

    #[inline]
    fn read_definition(&mut self, name: Piece) -> Option<Definition> {
        let lexer = &mut self.inputs.top.lexer;
        let (mut kind, mut parameters) = (MacroKind::Object, Span::default());
        match lexer.next_character() {
            b'(' => {
                lexer.next_in_line(&mut self.macros);
                (kind, parameters) =
                    read_parameters(lexer, &mut self.macros, &self.options, &mut self.reporter)?;
            }
            b' ' | b'\t' | b'\n' | b'\r' => {}
            _ => self.check_space_after_name(),
        }
        let input = &mut self.inputs.top;
        let mut definition = Definition {
            name: name.symbol,
            location: name.location,
            kind,
            parameters,
            body: input.lexer.location(),
            body_length: 0,
            syntax: *input.lexer.syntax_mut(),
            origin: input.origin,
            is_used: !self.notices_uses,
            has_suffix: false,
            text: Symbol::EMPTY,
            replacement: None,
        };
        // Reading a body later reports nothing, so only a body with nothing to report can wait.
        if self.macros.has_poison() || !input.lexer.skip_plain_body() {
            self.macros.has_seen_suffix = false;
            let compiled = self.macros.compile_now(
                &mut input.lexer,
                &definition,
                &self.options.dialect,
                &mut self.reporter,
            )?;
            (definition.replacement, definition.has_suffix) =
                (Some(compiled), self.macros.has_seen_suffix);
        }
        definition.body_length = input.lexer.location().to_bits() - definition.body.to_bits();
        Some(definition)
    }

    #[cold]
    fn check_space_after_name(&mut self) {
        let first = self.inputs.top.lexer.clone().next_in_line(&mut self.macros);
        let first = Piece::new(first, self.inputs.top.origin);
        if !first.is_spaced() && !first.is_end() && first.kind() != rucc_lex::TokenKind::Comment {
            let is_required = self.options.dialect.is_since(CStandard::C99, CxxStandard::Cxx11);
            let concern =
                if is_required { Concern::Required(None) } else { Concern::Warning(None) };
            self.report(concern, first.location, || "a macro's name needs a space after it".into());
        }
    }

    #[inline(never)]
    fn check_redefinition(&mut self, id: MacroId, new: &Definition) {
        self.check_used(id);
        let old = *self.macros.definition(id);
        let warning = match old.kind {
            MacroKind::Builtin(builtin) => {
                builtin.may_be_redefined().then_some(Warning::BuiltinMacroRedefined)
            }
            _ if self.is_contextual(id) => return,
            _ if self.macros.is_same(&old, new, &self.reporter.sources)
                && !self.is_protected(old.name) =>
            {
                return;
            }
            _ => None,
        };
        let name = quote(self.macros.spelling(old.name));
        if let Some(diagnostic) =
            self.report(Concern::Required(warning), new.location, || format!("{name} is redefined"))
        {
            diagnostic.add_note(old.location, "this was its definition");
        }
    }

    /// Whether gcc objects to any change of a macro, even to the same definition.
    fn is_protected(&self, name: Symbol) -> bool {
        let spelling = self.macros.spelling(name);
        let is_users = matches!(
            spelling,
            b"__STDC_FORMAT_MACROS" | b"__STDC_LIMIT_MACROS" | b"__STDC_CONSTANT_MACROS"
        );
        (spelling.starts_with(b"__STDC_") && !is_users)
            || (spelling == b"__cplusplus" && self.options.dialect.gcc.major >= 15)
    }

    pub(super) fn undefine(&mut self, line: u32) {
        let Some(name) = self.macro_name(names::UNDEF) else { return };
        if self.interests.definitions || self.interests.uses {
            self.emit(Event::Undefine { line, name: name.symbol, location: name.location });
        }
        if let Some(id) = self.macros.binding(name.symbol).id() {
            let objection = match self.macros.definition(id).kind {
                MacroKind::Builtin(builtin) => {
                    Some(builtin.may_be_redefined().then_some(Warning::BuiltinMacroRedefined))
                }
                _ => self.is_protected(name.symbol).then_some(None),
            };
            if let Some(warning) = objection {
                let message = format!(
                    "the built-in macro {} is undefined",
                    quote(self.macros.spelling(name.symbol))
                );
                self.report(Concern::Warning(warning), name.location, || message);
            }
            self.check_used(id);
            self.macros.bind(name.symbol, None);
        }
        let next = self.next_in_directive();
        self.expect_end(next, names::UNDEF, None);
    }
}
