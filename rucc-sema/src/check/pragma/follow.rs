//! The pragmas that are for the compiler.

use rucc_ast::{Decl, DeclKind, Property, Type};
use rucc_compiler::{AttributeClass, Behaviour, CodeGeneration, OwnOptions, WarningOption};
use rucc_lex::{Location, Symbol, Token, TokenFlags};
use rucc_target::{ByteOrder, Target};

use super::form::check_form;
use super::state::PragmaState;
use crate::check::attribute::{AttributeNames, KnownAttributes};
use crate::check::builtin::Builtins;
use crate::check::context::{Context, Depth};
use crate::check::scope::Scopes;
use crate::check::statement::{Blocks, Bodies};

/// Follows the pragmas that are for the compiler.
pub(crate) struct Pragmas<'r, 'a> {
    cx: &'r mut Context<'a>,
    pragmas: &'r mut PragmaState,
    known: &'r mut KnownAttributes,
    scopes: &'r Scopes,
    builtins: &'r mut Builtins,
    bodies: &'r mut Bodies,
}

impl<'r, 'a> Pragmas<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        cx: &'r mut Context<'a>,
        pragmas: &'r mut PragmaState,
        known: &'r mut KnownAttributes,
        scopes: &'r Scopes,
        builtins: &'r mut Builtins,
        bodies: &'r mut Bodies,
    ) -> Self {
        Self { cx, pragmas, known, scopes, builtins, bodies }
    }

    #[inline]
    fn attribute_names(&mut self) -> AttributeNames<'_, 'a> {
        AttributeNames::new(self.cx, self.known)
    }

    #[inline]
    fn blocks(&mut self) -> Blocks<'_, 'a> {
        Blocks::new(self.cx, self.bodies)
    }

    /// `no_loop` is the token after the pragma, if that is known to start no loop.
    pub(crate) fn pragma(&mut self, words: &[Token], no_loop: Option<Location>, at: Location) {
        if self.cx.depth() == Depth::Tree {
            self.keep_pragma(words, at);
        }
        let (mut own, mut spelled) = (Vec::new(), Vec::new());
        for word in &words[..words.len().min(8)] {
            own.push(self.cx.spelling(word.symbol).to_owned());
        }
        for word in &own {
            spelled.push(word.as_str());
        }
        check_form(self.cx, &spelled, at);
        match spelled[..] {
            ["clang", ..] if !self.cx.does(Behaviour::SecondPragmaSpace) => {}
            ["GCC" | "clang", "diagnostic", ref rest @ ..] => self.change_diagnostics(rest, at),
            ["clang", "attribute", ..] => self.lend_attributes(&words[2..], at),
            ["clang", "fp", "eval_method", ..] => _ = say!(self.cx, PragmaArithmetic, at),
            ["GCC", "unroll" | "ivdep", ..] if self.cx.does(Behaviour::LoopPragmasNeedLoop) => {
                _ = no_loop.is_some_and(|at| say!(self.cx, PragmaNeedsLoop, at))
            }
            ["GCC", "novector", ..] if self.cx.does(Behaviour::NovectorNeedsLoop) => {
                _ = no_loop.is_some_and(|at| say!(self.cx, PragmaNeedsLoop, at))
            }
            ["GCC", "optimize" | "target", ..] if !self.cx.does(Behaviour::OptionPragmas) => {}
            ref all if self.cx.conduct().declares_vector_tuples(all) => {
                self.builtins.declare_vector_tuples()
            }
            ["GCC", kind @ ("optimize" | "target"), ..] => {
                let mut texts = Vec::new();
                for word in &words[2..] {
                    let text = self.cx.spelling(word.symbol);
                    if text.starts_with('"') {
                        texts.push(text.to_owned());
                    }
                }
                let own = self.attribute_names().own_options(kind == "target", &texts);
                _ = own.contains(OwnOptions::CHANGES_LAYOUTS) && say!(self.cx, PragmaLayout, at);
                self.pragmas.add_options(
                    own.contains(OwnOptions::CHANGES_CALLS).then_some(words[1].symbol),
                    own.contains(OwnOptions::NEEDS_MORE),
                );
            }
            ["GCC", "visibility", "push", "(", _, ..] => {
                self.pragmas.visibilities.push(words[4].symbol)
            }
            ["GCC", "visibility", "pop"] => {
                _ = self.pragmas.visibilities.pop().is_none()
                    && say!(self.cx, BadPragma, at, "an earlier 'push'")
            }
            ["GCC", "push_options"] => self.pragmas.push_options(),
            ["GCC", "pop_options"] => self.pragmas.pop_options(),
            ["GCC", "reset_options"] => self.pragmas.reset_options(),
            ["STDC", "FLOAT_CONST_DECIMAL64", "ON"] if self.cx.does(Behaviour::DecimalPragma) => {
                say!(self.cx, DecimalConstants, at);
            }
            ["STDC", "FENV_ACCESS", "ON"] | ["fenv_access", "(", "on", ..]
                if self.cx.does(Behaviour::FloatEnvironmentPragmas) =>
            {
                self.cx.adopt_behaviour(Behaviour::RoundsAtRunTime)
            }
            ["STDC", "FENV_ROUND", ..] if self.cx.does(Behaviour::FloatEnvironmentPragmas) => {
                say!(self.cx, PragmaArithmetic, at);
            }
            ["ms_struct", state @ ("on" | "off" | "reset")]
                if self.cx.does(Behaviour::LayoutPragmas) =>
            {
                self.pragmas.set_ms_struct(state == "on")
            }
            ["options", "align", "=", mode, ..] | ["align", "=", mode, ..]
                if self.cx.does(Behaviour::LayoutPragmas) =>
            {
                if mode == "mac68k" {
                    say!(self.cx, PragmaLayout, at);
                } else if self.pragmas.packing.align(mode).is_none() {
                    say!(self.cx, BadPack, at);
                }
            }
            ["pack", "(", "show", ..] if self.cx.does(Behaviour::LayoutPragmas) => {}
            ["pack", ..]
                if self.cx.target().packs_structs
                    && !self.cx.does(Behaviour::PackFlagActsAsPragma) =>
            {
                say!(self.cx, PackUnderFlag, at);
            }
            ["pack", ..]
                if self
                    .pragmas
                    .packing
                    .apply(&words[1..], self.cx.unit(), self.cx.conduct())
                    .is_none() =>
            {
                say!(self.cx, BadPack, at);
            }
            ["weak", _, ..] => {
                self.pragmas.weaken(words[1].symbol);
                self.apply_to_declared(words[1].symbol);
            }
            ["redefine_extname", _, _, ..] => {
                self.pragmas.rename(words[1].symbol, words[2].symbol);
                self.apply_to_declared(words[1].symbol);
            }
            ["scalar_storage_order", ..] if !self.cx.does(Behaviour::StorageOrderPragma) => {}
            ["scalar_storage_order", "big", ..] => self.pragmas.order_bytes(Some(ByteOrder::Big)),
            ["scalar_storage_order", "little", ..] => {
                self.pragmas.order_bytes(Some(ByteOrder::Little))
            }
            ["scalar_storage_order", "default", ..] => self.pragmas.order_bytes(None),
            ["omp", "threadprivate", ..] if self.cx.flags().openmp => {
                for word in &words[2..] {
                    if let Some(decl) = self.scopes.get(word.symbol) {
                        self.cx.tree_mut().add_property(decl, Property::Unknown(words[1].symbol));
                    }
                }
            }
            ["omp", "declare", "variant", ..] | ["omp", "begin", "declare", "variant", ..]
                if self.cx.flags().openmp =>
            {
                self.pragmas.doubt_the_rest(words[0].symbol)
            }

            [space, name, ..] if !self.cx.conduct().is_harmless_pragma(space, name) => {
                self.pragmas.doubt_the_rest(words[1].symbol)
            }
            _ => {}
        }
    }

    /// A pragma that gives a name also reaches back to what has been declared.
    fn apply_to_declared(&mut self, name: Symbol) {
        if let Some(decl) = self.scopes.linked(name) {
            self.pragmas.apply_to(decl, self.cx.tree_mut());
        }
    }

    /// The `words` after `#pragma clang attribute`. Its namespaces are taken to nest.
    fn lend_attributes(&mut self, words: &[Token], at: Location) {
        // Names are inside `(__attribute__((...)))`, `([[...]])` or `(__declspec(...))`.
        let (mut depth, mut names_at) = (0, 3);
        for word in words {
            let class = self.attribute_names().attribute_class(word.symbol);
            match self.cx.bare_spelling(word.symbol) {
                "(" | "[" => depth += 1,
                ")" | "]" => depth -= 1,
                "push" if depth == 0 => self.pragmas.push_attributes(),
                "pop" if depth == 0 => self.pragmas.pop_attributes(),
                "apply_to" => return,
                "__declspec" => names_at = 2,
                "," | "::" | ":" | "clang" | "gnu" => {}
                _ if depth != names_at => {}
                "ms_struct" | "gcc_struct" | "overloadable" => {
                    _ = say!(self.cx, PragmaAttribute, at, word.symbol)
                }
                "target" => self.pragmas.lend(None),
                _ if class == AttributeClass::Harmless => {}
                _ => self.pragmas.lend(Some(word.symbol)),
            }
        }
    }

    /// Follows `#pragma GCC target` and its kin.
    pub(crate) fn switch_target(&mut self, target: &Target) {
        let generation = CodeGeneration::new(target, self.cx.conduct().dialect(), self.cx.flags());
        self.cx.types_mut().switch_processor(target, &generation);
        self.pragmas.is_retargeted = *target != self.cx.unit().options().target;
    }

    fn change_diagnostics(&mut self, words: &[&str], at: Location) {
        let option = words.get(1).and_then(|word| word.strip_prefix("\"-W")?.strip_suffix('"'));
        match (words.first().copied(), option) {
            (Some("push"), _) => self.cx.reporter_mut().push_policy(),
            (Some("pop"), _) => self.cx.pop_policy(),
            (Some(action @ ("ignored" | "warning" | "error")), Some(name)) => {
                let dialect = &self.cx.unit().options().dialect;
                match rucc_compiler::pragma_warning_option(name, dialect) {
                    WarningOption::Taken => self.cx.reporter_mut().apply_pragma(action, name),
                    _ => _ = say!(self.cx, NoWarningOption, at, format!("'-W{name}'")),
                }
            }
            (Some("ignored_attributes"), _) => {}
            _ => _ = say!(self.cx, BadDiagnosticPragma, at),
        }
        self.cx.record_policy(at);
    }

    /// Whether the attributes of this `scope` are directives that act, and that the tree would lack.
    pub(crate) fn loses_directives(&self, scope: Symbol) -> bool {
        self.cx.depth() == Depth::Tree
            && self.cx.spelling(scope) == "omp"
            && (self.cx.flags().openmp || self.cx.flags().openmp_simd)
    }

    fn keep_pragma(&mut self, words: &[Token], at: Location) {
        let mut text = Vec::new();
        for word in words {
            text.extend(
                (!text.is_empty() && word.flags.contains(TokenFlags::SPACE_BEFORE)).then_some(b' '),
            );
            text.extend(self.cx.unit().spelling(word.symbol));
        }
        let decl =
            Decl::new(DeclKind::Pragma, Some(self.cx.unit_mut().intern(&text)), Type::VOID, at);
        let decl = self.cx.tree_mut().add_decl(decl);
        let is_acted_on = match words.first().map(|it| self.cx.spelling(it.symbol)) {
            Some("omp") => self.cx.flags().openmp || self.cx.flags().openmp_simd,
            Some("acc") => self.cx.flags().openacc,
            _ => false,
        };
        if let [first, _, _, other, ..] = words
            && [first, &words[2]].map(|it| self.cx.spelling(it.symbol)) == ["weak", "="]
        {
            self.cx.tree_mut().add_property(decl, Property::AliasOf(other.symbol));
        }
        // Its clauses name things, and govern statements of a fixed form. The tree has neither.
        if is_acted_on && self.cx.is_in_function() {
            self.cx.tree_mut().add_property(decl, Property::Unknown(words[0].symbol));
        }
        self.blocks().emit(decl);
    }
}
