//! The attributes that only clang has, among them the keywords that stand for one.

use rucc_ast::{Attribute, List, Type};
use rucc_compiler::{AttributeSubject, AttributeSyntax, has_attribute, has_declspec_attribute};
use rucc_lex::{Location, Symbol};

use crate::check::checker::Checker;

/// The scope that the tree gives to what is written with `__declspec`.
const DECLSPEC: &[u8] = b"declspec";
/// The scope of an attribute whose arguments are not kept.
const OPAQUE: &[u8] = b"clang";

impl Checker<'_> {
    /// The attribute that a keyword such as `__stdcall` stands for. Nullability changes nothing.
    pub(crate) fn keyword_attribute(&mut self, keyword: Symbol, at: Location) -> Option<Attribute> {
        let name = self.spelling(keyword).trim_start_matches('_').to_owned();
        let scope = match &*name {
            "ptr32" | "ptr64" => Some(self.unit.intern(DECLSPEC)),
            _ if name.ends_with("call") || name == "cdecl" => None,
            _ => return None,
        };
        Some(Attribute::new((scope, self.unit.intern(name.as_bytes())), false, List::default(), at))
    }

    /// The scope and the name of the attribute that `__declspec(word)` stands for.
    pub(crate) fn declspec_named(&mut self, word: Symbol) -> (Option<Symbol>, Symbol) {
        let name = if self.spelling(word) == "align" { self.unit.intern(b"aligned") } else { word };
        (Some(self.unit.intern(DECLSPEC)), name)
    }

    pub(crate) fn opaque_scope(&mut self) -> Symbol {
        self.unit.intern(OPAQUE)
    }

    pub(in crate::check) fn is_declspec(&self, attribute: &Attribute) -> bool {
        attribute.scope().is_some_and(|scope| self.unit.spelling(scope) == DECLSPEC)
    }

    /// Whether it is `__declspec(align(N))`, which is for a tag that is defined after it.
    pub(crate) fn aligns_next_tag(&self, attribute: &Attribute) -> bool {
        self.is_declspec(attribute) && self.spelling(attribute.name()) == "aligned"
    }

    /// Keeps the attributes of `struct ATTRIBUTES tag`, which clang gives to the later definition.
    pub(crate) fn attribute_tag_ahead(&mut self, ty: Type, attributes: List<Attribute>) {
        self.known.tag_attributes.entry(ty).or_default().push(attributes);
    }

    pub(in crate::check) fn attributes_ahead(&mut self, ty: Type) -> List<Attribute> {
        let Some(lists) = self.known.tag_attributes.remove(&ty) else { return List::default() };
        let all: Vec<_> = lists.into_iter().flat_map(|list| self.tree[list].to_vec()).collect();
        self.tree.add_attributes(all)
    }

    /// Whether the `words` between the parentheses of `availability` bar all use on this target.
    pub(crate) fn is_unavailable(&self, words: &[Symbol]) -> bool {
        let mut clauses = words.split(|&word| self.spelling(word) == ",");
        let Some((platform, oldest)) = self.conduct.platform(self.target()) else { return false };
        let is_ours = clauses.next().is_some_and(|it| {
            matches!(it, [name] if self.spelling(*name).replace("macosx", "macos").eq_ignore_ascii_case(platform))
        });
        is_ours
            && clauses.any(|clause| match clause {
                [word] => self.spelling(*word) == "unavailable",
                [word, _, version] if self.spelling(*word) == "obsoleted" => {
                    let parts =
                        self.spelling(*version).split(['.', '_']).map(|it| it.parse().unwrap_or(0));
                    parts.chain([0, 0]).take(3).le(oldest)
                }
                _ => false,
            })
    }

    /// Whether `attribute` has its effect on `subject`, where places are not checked. It warns of an unknown one.
    pub(super) fn is_known_anywhere(
        &mut self,
        attribute: Attribute,
        subject: AttributeSubject,
    ) -> bool {
        let (name, scope) = (attribute.name(), attribute.scope().map(|it| self.unit.spelling(it)));
        let (word, target, dialect) =
            (self.unit.spelling(name), self.target(), self.conduct.dialect());
        let is_known = match word {
            _ if attribute.is_bracketed() => {
                has_attribute(AttributeSyntax::C, scope, word, target, dialect) != 0
            }
            b"aligned" | b"ptr32" | b"ptr64" if self.is_declspec(&attribute) => true,
            _ if self.is_declspec(&attribute) => {
                has_declspec_attribute(word, target, dialect, &self.flags) != 0
            }
            _ => self.attribute_named(name).1.is_some(),
        };
        if !is_known {
            say!(self, UnknownAttribute, attribute.location(), name);
        }
        let is_for_names = matches!(self.spelling(name), "aligned" | "mode");
        is_known && !(is_for_names && subject == AttributeSubject::TypeName)
    }
}
