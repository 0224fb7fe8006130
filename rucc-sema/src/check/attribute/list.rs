//! Attributes as the parser collects them.

use rucc_ast::{Attribute, ExprId, ExprKind, List, Type};
use rucc_compiler::{AttributeClass, AttributeFacts, attribute_class, attribute_facts};
use rucc_lex::{Location, Symbol};

use crate::check::checker::Checker;
use crate::check::types::Class;

/// The attributes that system headers spell with underscores.
const COMMON: &str = "access aligned alloc_align alloc_size always_inline artificial cold const deprecated \
    error format format_arg gnu_inline leaf malloc may_alias mode noinline nonnull nonstring noreturn nothrow \
    packed pure returns_nonnull returns_twice section sentinel transparent_union unused used vector_size \
    visibility warn_unused_result warning weak";

impl Checker<'_> {
    /// `__packed__` is `packed`.
    pub(in crate::check) fn bare_spelling(&self, symbol: Symbol) -> &str {
        let word = self.spelling(symbol);
        word.strip_prefix("__").and_then(|word| word.strip_suffix("__")).unwrap_or(word)
    }

    /// The name of the attribute that is spelled `word`, and what gcc does with it.
    pub(crate) fn attribute_named(&mut self, word: Symbol) -> (Symbol, Option<AttributeFacts>) {
        let (name, facts, _) = self.look_up_attribute(word);
        (name, facts)
    }

    pub(in crate::check) fn attribute_class(&mut self, word: Symbol) -> AttributeClass {
        self.look_up_attribute(word).2
    }

    fn look_up_attribute(
        &mut self,
        word: Symbol,
    ) -> (Symbol, Option<AttributeFacts>, AttributeClass) {
        if let Some(&known) = self.known.attributes.get(&word) {
            return known;
        }
        let bare = self.bare_spelling(word).to_owned();
        let known = (
            if bare == self.spelling(word) { word } else { self.unit.intern(bare.as_bytes()) },
            attribute_facts(bare.as_bytes(), self.target(), self.conduct.dialect()),
            attribute_class(bare.as_bytes()),
        );
        *self.known.attributes.entry(word).or_insert(known)
    }

    /// Interning a new spelling waits for a preprocessor that is running ahead.
    pub(crate) fn intern_common_attributes(&mut self) {
        COMMON.split(' ').for_each(|name| _ = self.unit.intern(name.as_bytes()));
    }

    /// A bare word among an attribute's arguments.
    pub(crate) fn word(&mut self, word: Symbol, at: Location) -> ExprId {
        self.node(ExprKind::Word(word), Type::VOID, at.into(), at, Default::default())
    }

    /// An expression among an attribute's arguments. A string stays one.
    pub(crate) fn attribute_argument(&mut self, argument: ExprId) -> ExprId {
        if matches!(self.class_of(argument), Class::Array | Class::Function) {
            argument
        } else {
            self.value_of(argument)
        }
    }

    #[inline(always)]
    pub(crate) fn concatenated(
        &mut self,
        first: List<Attribute>,
        second: List<Attribute>,
    ) -> List<Attribute> {
        match (first.is_empty(), second.is_empty()) {
            (true, _) => second,
            (_, true) => first,
            _ => self.copied_together(first, second),
        }
    }

    #[inline(never)]
    fn copied_together(&mut self, one: List<Attribute>, other: List<Attribute>) -> List<Attribute> {
        self.tree.add_attributes([&self.tree[one], &self.tree[other]].concat())
    }
}
