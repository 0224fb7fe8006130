//! The names of attributes, and what is known of each.

use foldhash::HashMap;
use rucc_compiler::{AttributeClass, AttributeFacts, OwnOptions, attribute_class, attribute_facts};
use rucc_lex::Symbol;

use crate::check::context::Context;

/// The attributes that system headers spell with underscores.
const COMMON: &str = "access aligned alloc_align alloc_size always_inline artificial cold const deprecated \
    error format format_arg gnu_inline leaf malloc may_alias mode noinline nonnull nonstring noreturn nothrow \
    packed pure returns_nonnull returns_twice section sentinel transparent_union unused used vector_size \
    visibility warn_unused_result warning weak";

/// What has been looked up in the compiler's tables.
#[derive(Default)]
pub(in crate::check) struct KnownAttributes {
    /// For each spelling: the name without underscores, and what the compiler does with it.
    names: HashMap<Symbol, (Symbol, Option<AttributeFacts>, AttributeClass)>,
    /// What each flag of a `target` or an `optimize` comes to.
    options: HashMap<String, OwnOptions>,
}

/// Says what the spelling of an attribute stands for.
pub(crate) struct AttributeNames<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) known: &'r mut KnownAttributes,
}

impl<'r, 'a> AttributeNames<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>, known: &'r mut KnownAttributes) -> Self {
        Self { cx, known }
    }

    /// `texts` are the strings of `target` if it `is_target`, and else those of `optimize`.
    pub(in crate::check) fn own_options(
        &mut self,
        is_target: bool,
        texts: &[String],
    ) -> OwnOptions {
        let mut all = OwnOptions::empty();
        for text in texts {
            for word in text.trim_matches('"').split(',') {
                let word = word.trim();
                let flag = match word.starts_with('-') {
                    true => word.to_owned(),
                    false => format!("-{}{word}", if is_target { 'm' } else { 'f' }),
                };
                // Each of clang's thousands of intrinsics has such an attribute.
                let (target, conduct) = (self.cx.target(), self.cx.conduct());
                all |= *self
                    .known
                    .options
                    .entry(flag)
                    .or_insert_with_key(|flag| conduct.own_options(flag, target));
            }
        }
        all
    }

    /// Whether `name` is `musttail`, and the compiler has that.
    pub(crate) fn is_musttail(&mut self, name: rucc_lex::Symbol) -> bool {
        self.cx.bare_spelling(name) == "musttail" && self.attribute_named(name).1.is_some()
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
        if let Some(&known) = self.known.names.get(&word) {
            return known;
        }
        let bare = self.cx.bare_spelling(word).to_owned();
        let known = (
            if bare == self.cx.spelling(word) {
                word
            } else {
                self.cx.unit_mut().intern(bare.as_bytes())
            },
            attribute_facts(bare.as_bytes(), self.cx.target(), self.cx.conduct().dialect()),
            attribute_class(bare.as_bytes()),
        );
        *self.known.names.entry(word).or_insert(known)
    }

    /// Interning a new spelling waits for a preprocessor that is running ahead.
    pub(crate) fn intern_common_attributes(&mut self) {
        COMMON.split(' ').for_each(|name| _ = self.cx.unit_mut().intern(name.as_bytes()));
    }
}
