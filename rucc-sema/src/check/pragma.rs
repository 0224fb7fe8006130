//! The pragmas that are for the compiler.

use rucc_ast::{Decl, DeclKind, Property, Type};
use rucc_compiler::Behaviour;
use rucc_compiler::{AttributeClass, CodeGeneration, WarningOption};
use rucc_lex::{Location, Symbol, Token, TokenFlags};
use rucc_target::{ByteOrder, Target};

use super::checker::{Checker, Depth};
use rucc_compiler::OwnOptions;

/// The compilers' own pragmas that change no layout, symbol or call, or that are followed.
const HARMLESS: [(&str, &str); 2] = [
    (
        "GCC",
        "aarch64 arm diagnostic ivdep nounroll novector optimize pch_preprocess pop_options push_options \
        reset_options target unroll visibility warning error",
    ),
    (
        "clang",
        "__debug arc_cf_code_audited assume_nonnull deprecated diagnostic final fp loop max_tokens_here \
        max_tokens_total module optimize restrict_expansion riscv section system_header unsafe_buffer_usage",
    ),
];

/// Whether a pragma that starts with these words can be passed over. Outside their own spaces, the
/// compilers act on no pragma that matters here but those that rucc follows.
fn is_harmless(space: &str, name: &str) -> bool {
    HARMLESS.iter().all(|(own, names)| *own != space || names.split(' ').any(|it| it == name))
}

impl Checker<'_> {
    pub(crate) fn pragma(&mut self, words: &[Token], is_before_loop: bool, at: Location) {
        if self.depth == Depth::Tree {
            self.keep_pragma(words, at);
        }
        let spelled: Vec<_> =
            words.iter().take(8).map(|word| self.spelling(word.symbol).to_owned()).collect();
        match spelled.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["clang", ..] if !self.does(Behaviour::SecondPragmaSpace) => {}
            ["GCC" | "clang", "diagnostic", ref rest @ ..] => self.change_diagnostics(rest, at),
            ["clang", "attribute", ..] => self.lend_attributes(&words[2..], at),
            ["clang", "fp", "eval_method", ..] => _ = say!(self, PragmaArithmetic, at),
            ["GCC", "unroll" | "ivdep", ..]
                if !is_before_loop && self.does(Behaviour::LoopPragmasNeedLoop) =>
            {
                say!(self, PragmaNeedsLoop, at);
            }
            ["GCC", "novector", ..]
                if !is_before_loop && self.does(Behaviour::NovectorNeedsLoop) =>
            {
                say!(self, PragmaNeedsLoop, at);
            }
            ["GCC", "optimize" | "target" | "aarch64", ..]
                if !self.does(Behaviour::OptionPragmas) => {}
            ["GCC", "aarch64", "\"arm_neon.h\""] => self.known.has_neon_tuples = true,
            ["GCC", kind @ ("optimize" | "target"), ..] => {
                let texts = words[2..]
                    .iter()
                    .map(|it| self.spelling(it.symbol).to_owned())
                    .filter(|it| it.starts_with('"'));
                let own = self.own_options(kind == "target", &texts.collect::<Vec<_>>());
                _ = own.contains(OwnOptions::CHANGES_LAYOUTS) && say!(self, PragmaLayout, at);
                self.pragmas.add_options(
                    own.contains(OwnOptions::CHANGES_CALLS).then_some(words[1].symbol),
                    own.contains(OwnOptions::NEEDS_MORE),
                );
            }
            ["GCC", "push_options"] => self.pragmas.push_options(),
            ["GCC", "pop_options"] => self.pragmas.pop_options(),
            ["GCC", "reset_options"] => self.pragmas.reset_options(),
            ["STDC", "FLOAT_CONST_DECIMAL64", "ON"] if self.does(Behaviour::DecimalPragma) => {
                say!(self, DecimalConstants, at);
            }
            ["STDC", "FENV_ACCESS", "ON"] | ["fenv_access", "(", "on", ..]
                if self.does(Behaviour::FloatEnvironmentPragmas) =>
            {
                self.conduct.adopt(Behaviour::RoundsAtRunTime)
            }
            ["STDC", "FENV_ROUND", ..] if self.does(Behaviour::FloatEnvironmentPragmas) => {
                say!(self, PragmaArithmetic, at);
            }
            ["ms_struct", state @ ("on" | "off" | "reset")]
                if self.does(Behaviour::LayoutPragmas) =>
            {
                self.pragmas.set_ms_struct(state == "on")
            }
            ["options", "align", "=", mode, ..] | ["align", "=", mode, ..]
                if self.does(Behaviour::LayoutPragmas) =>
            {
                if mode == "mac68k" {
                    say!(self, PragmaLayout, at);
                } else if self.packing.align(mode).is_none() {
                    say!(self, BadPack, at);
                }
            }
            ["pack", "(", "show", ..] if self.does(Behaviour::LayoutPragmas) => {}
            ["pack", ..]
                if self.target().packs_structs && !self.does(Behaviour::PackFlagActsAsPragma) =>
            {
                say!(self, PackUnderFlag, at);
            }
            ["pack", ..]
                if self.packing.apply(&words[1..], &self.unit, &self.conduct).is_none() =>
            {
                say!(self, BadPack, at);
            }
            ["weak", _, ..] => {
                self.pragmas.weaken(words[1].symbol);
                self.apply_to_declared(words[1].symbol);
            }
            ["redefine_extname", _, _, ..] => {
                self.pragmas.rename(words[1].symbol, words[2].symbol);
                self.apply_to_declared(words[1].symbol);
            }
            ["scalar_storage_order", ..] if !self.does(Behaviour::StorageOrderPragma) => {}
            ["scalar_storage_order", "big", ..] => self.pragmas.order_bytes(Some(ByteOrder::Big)),
            ["scalar_storage_order", "little", ..] => {
                self.pragmas.order_bytes(Some(ByteOrder::Little))
            }
            ["scalar_storage_order", "default", ..] => self.pragmas.order_bytes(None),
            ["omp", "threadprivate", ..] if self.flags.openmp => {
                for word in &words[2..] {
                    if let Some(decl) = self.scopes.get(word.symbol) {
                        self.tree.add_property(decl, Property::Unknown(words[1].symbol));
                    }
                }
            }
            ["omp", "declare", "variant", ..] | ["omp", "begin", "declare", "variant", ..]
                if self.flags.openmp =>
            {
                self.pragmas.doubt_the_rest(words[0].symbol)
            }

            [space, name, ..] if !is_harmless(space, name) => {
                self.pragmas.doubt_the_rest(words[1].symbol)
            }
            _ => {}
        }
    }

    /// `texts` are the strings of `target` if it `is_target`, and else those of `optimize`.
    pub(super) fn own_options(&mut self, is_target: bool, texts: &[String]) -> OwnOptions {
        let mut all = OwnOptions::empty();
        for word in texts.iter().flat_map(|it| it.trim_matches('"').split(',')).map(str::trim) {
            let flag = match word.starts_with('-') {
                true => word.to_owned(),
                false => format!("-{}{word}", if is_target { 'm' } else { 'f' }),
            };
            // Each of clang's thousands of intrinsics has such an attribute.
            let (target, conduct) = (self.tree.types().target(), &self.conduct);
            all |= *self
                .known
                .own_options
                .entry(flag)
                .or_insert_with_key(|flag| conduct.own_options(flag, target));
        }
        all
    }

    /// A pragma that gives a name also reaches back to what has been declared.
    fn apply_to_declared(&mut self, name: Symbol) {
        if let Some(decl) = self.scopes.linked(name) {
            self.pragmas.apply_to(decl, &mut self.tree);
        }
    }

    /// The `words` after `#pragma clang attribute`. Its namespaces are taken to nest.
    fn lend_attributes(&mut self, words: &[Token], at: Location) {
        // Names are inside `(__attribute__((...)))`, `([[...]])` or `(__declspec(...))`.
        let (mut depth, mut names_at) = (0, 3);
        for word in words {
            let class = self.attribute_class(word.symbol);
            match self.bare_spelling(word.symbol) {
                "(" | "[" => depth += 1,
                ")" | "]" => depth -= 1,
                "push" if depth == 0 => self.pragmas.push_attributes(),
                "pop" if depth == 0 => self.pragmas.pop_attributes(),
                "apply_to" => return,
                "__declspec" => names_at = 2,
                "," | "::" | ":" | "clang" | "gnu" => {}
                _ if depth != names_at => {}
                "ms_struct" | "gcc_struct" | "overloadable" => {
                    _ = say!(self, PragmaAttribute, at, word.symbol)
                }
                "target" => self.pragmas.lend(None),
                _ if class == AttributeClass::Harmless => {}
                _ => self.pragmas.lend(Some(word.symbol)),
            }
        }
    }

    /// Follows `#pragma GCC target` and its kin.
    pub(crate) fn switch_target(&mut self, target: &Target) {
        let generation = CodeGeneration::new(target, self.conduct.dialect(), &self.flags);
        self.tree.types_mut().switch_processor(target, &generation);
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

    /// Whether the attributes of this `scope` are directives that act, and that the tree would lack.
    pub(crate) fn loses_directives(&self, scope: Symbol) -> bool {
        self.depth == Depth::Tree
            && self.spelling(scope) == "omp"
            && (self.flags.openmp || self.flags.openmp_simd)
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
        let is_acted_on = match words.first().map(|it| self.spelling(it.symbol)) {
            Some("omp") => self.flags.openmp || self.flags.openmp_simd,
            Some("acc") => self.flags.openacc,
            _ => false,
        };
        // Its clauses name things, and govern statements of a fixed form. The tree has neither.
        if is_acted_on && self.is_in_function() {
            self.tree.add_property(decl, Property::Unknown(words[0].symbol));
        }
        self.emit(decl);
    }
}
