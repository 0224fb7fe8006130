//! The attributes that are spelled as keywords or with `__declspec`, or that have a grammar of their own.

use rucc_ast::{Attribute, List};
use rucc_lex::{Location, Symbol};

use super::names::AttributeNames;
use crate::check::context::Context;

/// The scope that the tree gives to what is written with `__declspec`.
const DECLSPEC: &[u8] = b"declspec";
/// The scope of an attribute whose arguments are not kept.
const OPAQUE: &[u8] = b"clang";

pub(super) fn is_declspec(cx: &Context<'_>, attribute: &Attribute) -> bool {
    attribute.scope().is_some_and(|scope| cx.unit().spelling(scope) == DECLSPEC)
}

/// Whether it is `__declspec(align(N))`, which is for a tag that is defined after it.
pub(crate) fn aligns_next_tag(cx: &Context<'_>, attribute: &Attribute) -> bool {
    is_declspec(cx, attribute) && cx.spelling(attribute.name()) == "aligned"
}

impl AttributeNames<'_, '_> {
    /// The attribute that a keyword such as `__stdcall` stands for. Nullability changes nothing.
    pub(crate) fn keyword_attribute(&mut self, keyword: Symbol, at: Location) -> Option<Attribute> {
        let name = self.cx.spelling(keyword).trim_start_matches('_').to_owned();
        let scope = match &*name {
            "ptr32" | "ptr64" => Some(self.cx.unit_mut().intern(DECLSPEC)),
            _ if name.ends_with("call") || name == "cdecl" => None,
            _ => return None,
        };
        Some(Attribute::new(
            (scope, self.cx.unit_mut().intern(name.as_bytes())),
            false,
            List::default(),
            at,
        ))
    }

    /// The scope and the name of the attribute that `__declspec(word)` stands for.
    pub(crate) fn declspec_named(&mut self, word: Symbol) -> (Option<Symbol>, Symbol) {
        let name = if self.cx.spelling(word) == "align" {
            self.cx.unit_mut().intern(b"aligned")
        } else {
            word
        };
        (Some(self.cx.unit_mut().intern(DECLSPEC)), name)
    }

    pub(crate) fn opaque_scope(&mut self) -> Symbol {
        self.cx.unit_mut().intern(OPAQUE)
    }

    /// Whether the `words` between the parentheses of `availability` bar all use on this target.
    pub(crate) fn is_unavailable(&self, words: &[Symbol]) -> bool {
        let mut clauses = words.split(|&word| self.cx.spelling(word) == ",");
        let Some((platform, oldest)) = self.cx.conduct().platform(self.cx.target()) else {
            return false;
        };
        let is_ours = clauses.next().is_some_and(|it| {
            matches!(it, [name] if self.cx.spelling(*name).replace("macosx", "macos").eq_ignore_ascii_case(platform))
        });
        is_ours
            && clauses.any(|clause| match clause {
                [word] => self.cx.spelling(*word) == "unavailable",
                [word, _, version] if self.cx.spelling(*word) == "obsoleted" => {
                    let mut parts = [0; 3];
                    for (part, digits) in
                        parts.iter_mut().zip(self.cx.spelling(*version).split(['.', '_']))
                    {
                        *part = digits.parse().unwrap_or(0);
                    }
                    parts <= oldest
                }
                _ => false,
            })
    }
}
