//! Where gcc takes an attribute.

use rucc_ast::{Attribute, List, Type};
use rucc_compiler::Behaviour;
use rucc_compiler::{
    AttributeSubject, AttributeSyntax, AttributeVerdict, SubjectType, has_attribute,
};

use crate::check::checker::Checker;
use crate::check::types::Class;

impl Checker<'_> {
    pub(super) fn is_function_or_pointer(&self, ty: Type) -> bool {
        self.class(self.types().pointee(ty).unwrap_or(ty)) == Class::Function
    }

    /// Whether gcc takes `attribute` here. If not, it says so.
    pub(super) fn is_in_place(
        &mut self,
        attribute: Attribute,
        subject: AttributeSubject,
        ty: Type,
    ) -> bool {
        let (name, at, count) =
            (attribute.name(), attribute.location(), attribute.arguments().len());
        let mut facts = self.attribute_named(name).1;
        if attribute.is_bracketed()
            && attribute.scope().is_none_or(|scope| self.spelling(scope) != "gnu")
        {
            let is_standard = attribute.scope().is_none()
                && has_attribute(
                    AttributeSyntax::C,
                    None,
                    self.unit.spelling(name),
                    self.target(),
                    self.conduct.dialect(),
                ) != 0;
            let is_misplaced = match self.spelling(name) {
                "reproducible" | "unsequenced" => false,
                "noreturn" | "_Noreturn" => subject != AttributeSubject::Function,
                _ => subject == AttributeSubject::TypeName,
            };
            if attribute.scope().is_none() && (!is_standard || is_misplaced) {
                self.ignore_attribute(attribute, self.where_read(at));
                return false;
            } else if is_standard
                && !matches!(self.spelling(name), "deprecated" | "noreturn" | "fallthrough")
            {
                let is_nodiscard = self.spelling(name) == "nodiscard";
                if count > usize::from(is_nodiscard) {
                    say!(
                        self,
                        BuiltinArguments,
                        at,
                        name,
                        count,
                        if count == 1 { "" } else { "s" }
                    );
                } else if is_nodiscard
                    && !matches!(
                        subject,
                        AttributeSubject::Function
                            | AttributeSubject::Struct
                            | AttributeSubject::Union
                            | AttributeSubject::Enum
                    )
                {
                    return !self.ignore_attribute(attribute, at);
                }
                return true;
            }
            facts = facts.filter(|_| is_standard);
        }
        let Some(facts) = facts else {
            say!(self, UnknownAttribute, self.where_read(at), name);
            return false;
        };
        if !facts.takes(count) {
            say!(self, BuiltinArguments, at, name, count, if count == 1 { "" } else { "s" });
            return false;
        }
        match facts.on(
            subject,
            if self.is_function_or_pointer(ty) {
                SubjectType::Function
            } else {
                SubjectType::Other
            },
        ) {
            AttributeVerdict::Accepted => return true,
            AttributeVerdict::Ignored => say!(self, AttributeIgnored, self.where_read(at), name),
            AttributeVerdict::Refused => say!(self, AttributeRefused, self.where_read(at), name),
        };
        false
    }

    /// ISO C allows none of its own attributes where it has no meaning. Returns whether a diagnostic was made.
    pub(in crate::check) fn ignore_attribute(
        &mut self,
        attribute: Attribute,
        at: rucc_lex::Location,
    ) -> bool {
        match attribute.is_bracketed() && attribute.scope().is_none() {
            true => say!(self, StandardAttributeIgnored, at, attribute.name()),
            false => say!(self, AttributeIgnored, at, attribute.name()),
        }
    }

    /// Checks the attributes of a label, or those before a lone `;`.
    pub(crate) fn check_statement_attributes(
        &mut self,
        list: List<Attribute>,
        is_empty_statement: bool,
    ) {
        for index in (0..list.len()).take(if !self.does(Behaviour::ChecksPlacesOfAttributes) {
            0
        } else {
            usize::MAX
        }) {
            let attribute = self.tree[list][index];
            let is_known = self.attribute_named(attribute.name()).1.is_some();
            match self.spelling(attribute.name()) {
                "fallthrough" | "assume"
                    if is_empty_statement && is_known && self.is_in_function() => {}
                "musttail" if is_known => {}
                _ if attribute.is_bracketed() => {
                    _ = self.ignore_attribute(attribute, attribute.location())
                }
                _ => _ = say!(self, DeclaresNothing, attribute.location()),
            }
        }
    }

    /// Whether `name` is `musttail`, and the compiler has that.
    pub(crate) fn is_musttail(&mut self, name: rucc_lex::Symbol) -> bool {
        self.bare_spelling(name) == "musttail" && self.attribute_named(name).1.is_some()
    }

    /// Marks what a `return` at `at` with these `attributes` returns, if they ask for a jump.
    pub(crate) fn mark_tail_call(
        &mut self,
        attributes: List<Attribute>,
        value: Option<rucc_ast::ExprId>,
        at: rucc_lex::Location,
    ) {
        if (0..attributes.len()).any(|index| self.is_musttail(self.tree[attributes][index].name()))
        {
            match value.filter(|&it| {
                matches!(
                    self.tree[it].kind(),
                    rucc_ast::ExprKind::Call { .. } | rucc_ast::ExprKind::Invalid
                )
            }) {
                Some(call) => *self.tree[call].flags_mut() |= rucc_ast::ExprFlags::TAIL_CALL,
                None => _ = say!(self, NoTailCall, at),
            }
        }
    }
}
