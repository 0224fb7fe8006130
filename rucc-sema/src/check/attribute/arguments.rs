//! Whether an attribute's arguments suit what it stands on. None of these attributes changes the tree.

use rucc_ast::{
    Attribute, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Linkage, Signature, Type,
};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::Attributes;
use crate::check::types::Class;

/// Pairs of which a function can have only one.
const OPPOSITES: [[&str; 2]; 5] = [
    ["always_inline", "noinline"],
    ["gnu_inline", "noinline"],
    ["hot", "cold"],
    ["const", "pure"],
    ["common", "nocommon"],
];

impl Attributes<'_, '_> {
    /// Checks an attribute that is about the parameters or the result of a function of the type `ty`.
    pub(super) fn check_against_signature(&mut self, attribute: Attribute, ty: Type, at: Location) {
        let Some(&signature) = self.cx.types().signature(self.cx.types().pointee(ty).unwrap_or(ty))
        else {
            return;
        };
        let (name, result, count) =
            (attribute.name(), self.cx.class(signature.result()), attribute.arguments().len());
        let argument = |this: &Self, index: usize| this.cx[attribute.arguments()][index];
        let is_ignored = match self.cx.unit().spelling(name) {
            b"nonnull" if count == 0 && !signature.has_prototype() => {
                say!(self.cx, AttributeNeeds, at, name, "a prototype");
                false
            }
            b"nonnull" => {
                return (0..count).for_each(|index| {
                    _ = self.positional(
                        attribute,
                        argument(self, index),
                        signature,
                        Class::Pointer,
                        at,
                    )
                });
            }
            b"alloc_size" | b"alloc_align" if result == Class::Pointer => {
                return (0..count).for_each(|index| {
                    _ = self.positional(
                        attribute,
                        argument(self, index),
                        signature,
                        Class::Integer,
                        at,
                    )
                });
            }
            b"format" => return self.check_format(attribute, signature, at),
            b"returns_nonnull" if result != Class::Pointer => {
                say!(self.cx, AttributeNeeds, at, name, "a function that returns a pointer");
                false
            }
            b"malloc" | b"alloc_size" | b"alloc_align" | b"assume_aligned" => {
                result != Class::Pointer
            }
            b"warn_unused_result" | b"const" | b"pure" => result == Class::Void,
            b"sentinel" => !signature.is_variadic(),
            _ => false,
        };
        if is_ignored && result != Class::Invalid {
            say!(self.cx, AttributeIgnored, at, name);
        }
    }

    /// The type of the parameter whose position `argument` gives, if it is one of this `class`.
    fn positional(
        &mut self,
        attribute: Attribute,
        argument: ExprId,
        signature: Signature,
        class: Class,
        at: Location,
    ) -> Option<Type> {
        signature.has_prototype().then_some(())?;
        let index = self.cx[argument]
            .bits()
            .and_then(|position| usize::try_from(position.checked_sub(1)?).ok());
        let ty = index.and_then(|index| self.cx[signature.parameters()].get(index).copied());
        let is_transparent = |ty| self.cx.class(ty) == Class::Record && class == Class::Pointer;
        match ty {
            Some(ty)
                if self.cx.class(ty) == class
                    || self.cx.class(ty) == Class::Invalid
                    || is_transparent(ty) =>
            {
                return Some(ty);
            }
            Some(_) if self.cx.spelling(attribute.name()) == "format" => {
                say!(self.cx, AttributeNeeds, at, attribute.name(), "the position of a string")
            }
            _ => say!(self.cx, BadPosition, at, attribute.name()),
        };
        None
    }

    fn check_format(&mut self, attribute: Attribute, signature: Signature, at: Location) {
        let [_, text, first] = self.cx[attribute.arguments()][..] else { return };
        let Some(ty) = self.positional(attribute, text, signature, Class::Pointer, at) else {
            return;
        };
        let follows =
            |first| signature.is_variadic() && first == signature.parameters().len() as u64 + 1;
        if self.cx.types().pointee(ty).is_some_and(|it| self.cx.bare(it) != Type::CHAR) {
            say!(self.cx, AttributeNeeds, at, attribute.name(), "the position of a string");
        } else if self.cx[first].bits().is_some_and(|first| first != 0 && !follows(first)) {
            say!(self.cx, AttributeNeeds, at, attribute.name(), "the position of '...', or zero");
        }
    }

    /// Checks the attributes of `decl` that are about its linkage, or that exclude each other.
    pub(in crate::check) fn check_linkage_attributes(&mut self, decl: DeclId) {
        if !self.cx.does(Behaviour::ChecksFitOfAttributes) {
            return;
        }
        let node = self.cx[decl];
        let is_function = matches!(node.kind(), DeclKind::Function { .. });
        let mut seen = [None; OPPOSITES.len()];
        for index in 0..node.attributes().len() {
            let attribute = self.cx[node.attributes()][index];
            let (name, first) = (attribute.name(), self.cx[attribute.arguments()].first().copied());
            let text = || {
                first.and_then(|it| {
                    if let ExprKind::String(text) = self.cx[it].kind() {
                        Some(self.cx[text].to_string())
                    } else {
                        None
                    }
                })
            };
            let word = self.cx.unit().spelling(name);
            let is_opposed = |(pair, seen): (&[&str; 2], &mut Option<_>)| {
                pair.iter().any(|it| it.as_bytes() == word) && *seen.get_or_insert(name) != name
            };
            let is_opposed = OPPOSITES.iter().zip(&mut seen).any(is_opposed);
            let need = match word {
                _ if is_opposed => None,
                b"weak"
                    if node.linkage() == Linkage::Internal
                        || is_function && node.linkage() == Linkage::None =>
                {
                    Some("a name with external linkage")
                }
                b"weakref" if node.linkage() == Linkage::External => Some("a name that is static"),
                b"visibility"
                    if text().is_some_and(|it| {
                        !["default", "hidden", "protected", "internal"].contains(&&*it)
                    }) =>
                {
                    Some("'default', 'hidden', 'protected' or 'internal'")
                }
                b"constructor" | b"destructor"
                    if first.is_some_and(|it| {
                        self.cx[it].bits().is_none_or(|priority| priority > 65535)
                    }) =>
                {
                    Some("a priority from 0 to 65535")
                }
                b"constructor" | b"destructor"
                    if first.and_then(|it| self.cx[it].bits()).is_some_and(|it| it <= 100) =>
                {
                    say!(self.cx, ReservedPriority, self.cx.where_read(attribute.location()));
                    continue;
                }
                b"visibility" if node.linkage() == Linkage::Internal => None,
                b"gnu_inline" if is_function && !node.flags().contains(DeclFlags::INLINE) => None,
                _ => continue,
            };
            match need {
                Some(need) => say!(self.cx, AttributeNeeds, node.location(), name, need),
                None => {
                    say!(self.cx, AttributeIgnored, self.cx.where_read(attribute.location()), name)
                }
            };
        }
    }
}
