//! The pragmas that are for the compiler.

use rucc_ast::{Decl, DeclFlags, DeclKind, Type};
use rucc_compiler::{CodeGeneration, WarningOption};
use rucc_lex::{Behaviour, Location, Token, TokenFlags};
use rucc_target::Target;

use super::checker::{Checker, Depth};
use super::machine::machine_of;

impl Checker<'_> {
    pub(crate) fn pragma(&mut self, words: &[Token], at: Location) {
        if self.depth == Depth::Tree {
            self.keep_pragma(words, at);
        }
        let spelled: Vec<_> =
            words.iter().take(8).map(|word| self.spelling(word.symbol).to_owned()).collect();
        if self.does(Behaviour::ClangLayout) && self.clang_pragma(&spelled, words, at) {
            return;
        }
        let changes_layout =
            |option: &&str| option.contains("pack-struct") || option.contains("short-enums");
        match spelled.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["GCC", "diagnostic", ref rest @ ..] => self.change_diagnostics(rest, at),
            ["GCC", "aarch64", "\"arm_neon.h\""] => self.known.has_neon_tuples = true,
            ["GCC", "optimize", ref options @ ..] if options.iter().any(changes_layout) => {
                say!(self, PragmaLayout, at);
            }
            ["STDC", "FLOAT_CONST_DECIMAL64", "ON"] => {
                say!(self, DecimalConstants, at);
            }
            ["pack", ..] if self.target().packs_structs => {
                say!(self, PackUnderFlag, at);
            }
            ["pack", ..] if self.packing.apply(&words[1..], &self.unit).is_none() => {
                say!(self, BadPack, at);
            }
            ["weak", _, ..] => {
                self.known.weak_names.insert(words[1].symbol);
                if let Some(decl) = self.scopes.linked(words[1].symbol) {
                    let first = self.tree.first_declaration(decl);
                    *self.tree[first].flags_mut() |= DeclFlags::WEAK;
                }
            }
            _ => {}
        }
    }

    /// Returns whether it is one that clang takes otherwise than gcc.
    fn clang_pragma(&mut self, spelled: &[String], words: &[Token], at: Location) -> bool {
        match spelled.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["clang", "diagnostic", ref rest @ ..] => self.change_diagnostics(rest, at),
            ["clang", "attribute", ..] => {
                let changes_meaning = |word: &&Token| {
                    matches!(
                        self.bare_spelling(word.symbol),
                        "ms_struct" | "gcc_struct" | "overloadable"
                    )
                };
                if let Some(word) = words.iter().find(changes_meaning) {
                    say!(self, PragmaAttribute, at, word.symbol);
                }
            }
            ["ms_struct", "on"] => self.known.imitates_microsoft = true,
            ["ms_struct", "off" | "reset"] => self.known.imitates_microsoft = false,
            ["options", "align", "=", mode, ..] | ["align", "=", mode, ..] => {
                if mode == "mac68k" {
                    say!(self, PragmaLayout, at);
                } else if self.packing.align(mode).is_none() {
                    say!(self, BadPack, at);
                }
            }
            ["pack", "(", "show", ..] | ["GCC", "optimize" | "aarch64", ..] | ["STDC", ..] => {}
            ["pack", ..] => {
                _ = self.packing.apply(&words[1..], &self.unit).is_none() && say!(self, BadPack, at)
            }
            _ => return false,
        }
        true
    }

    /// Follows `#pragma GCC target` and its kin.
    pub(crate) fn switch_target(&mut self, target: &Target) {
        let generation = CodeGeneration::new(target, &self.dialect, &self.flags);
        self.tree.types_mut().set_machine(machine_of(target, &self.dialect, &generation));
    }

    fn change_diagnostics(&mut self, words: &[&str], at: Location) {
        let option = words.get(1).and_then(|word| word.strip_prefix("\"-W")?.strip_suffix('"'));
        match (words.first().copied(), option) {
            (Some("push"), _) => self.reporter.push_policy(),
            (Some("pop"), _) => self.reporter.pop_policy(self.unit.options()),
            (Some(action @ ("ignored" | "warning" | "error")), Some(name)) => {
                let dialect = &self.unit.options().dialect;
                match rucc_compiler::pragma_warning_option(name, dialect) {
                    WarningOption::Taken => self.reporter.apply_pragma(action, name),
                    _ => _ = say!(self, NoWarningOption, at, format!("'-W{name}'")),
                }
            }
            (Some("ignored_attributes"), _) => {}
            _ => _ = say!(self, BadDiagnosticPragma, at),
        }
    }

    fn keep_pragma(&mut self, words: &[Token], at: Location) {
        let mut text = Vec::new();
        for word in words {
            text.extend(
                (!text.is_empty() && word.flags.contains(TokenFlags::SPACE_BEFORE)).then_some(b' '),
            );
            text.extend(self.unit.spelling(word.symbol));
        }
        let decl = Decl::new(DeclKind::Pragma, Some(self.unit.intern(&text)), Type::VOID, at);
        let decl = self.tree.add_decl(decl);
        self.emit(decl);
    }
}
