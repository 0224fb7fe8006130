//! Where gcc takes an attribute.

use rucc_ast::{Attribute, List, Type};
use rucc_compiler::{
    AttributeSubject, AttributeSyntax, AttributeVerdict, Behaviour, SubjectType, has_attribute,
    has_declspec_attribute,
};

use super::keywords::is_declspec;
use super::room::Attributes;
use crate::check::expression::Finding;

impl Attributes<'_, '_> {
    /// Whether gcc takes `attribute` here. If not, it says so. C23 6.7.13.
    pub(super) fn is_in_place(
        &mut self,
        attribute: Attribute,
        subject: AttributeSubject,
        ty: Type,
    ) -> bool {
        let (name, at, count) =
            (attribute.name(), attribute.location(), attribute.arguments().len());
        let mut facts = self.attribute_names().attribute_named(name).1;
        if attribute.is_bracketed()
            && attribute.scope().is_none_or(|scope| self.cx.spelling(scope) != "gnu")
        {
            let is_standard = attribute.scope().is_none()
                && has_attribute(
                    AttributeSyntax::C,
                    None,
                    self.cx.unit().spelling(name),
                    self.cx.target(),
                    self.cx.conduct().dialect(),
                ) != 0;
            let is_misplaced = match self.cx.spelling(name) {
                "reproducible" | "unsequenced" => false,
                "noreturn" | "_Noreturn" => subject != AttributeSubject::Function,
                _ => subject == AttributeSubject::TypeName,
            };
            if attribute.scope().is_none() && (!is_standard || is_misplaced) {
                self.ignore_attribute(attribute, self.cx.where_read(at));
                return false;
            } else if is_standard
                && !matches!(self.cx.spelling(name), "deprecated" | "noreturn" | "fallthrough")
            {
                let is_nodiscard = self.cx.spelling(name) == "nodiscard";
                if count > usize::from(is_nodiscard) {
                    say!(
                        self.cx,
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
            say!(self.cx, UnknownAttribute, self.cx.where_read(at), name);
            return false;
        };
        if !facts.takes(count) {
            say!(self.cx, BuiltinArguments, at, name, count, if count == 1 { "" } else { "s" });
            return false;
        }
        match facts.on(
            subject,
            if self.cx.rules().is_function_or_pointer(ty) {
                SubjectType::Function
            } else {
                SubjectType::Other
            },
        ) {
            AttributeVerdict::Accepted => return true,
            AttributeVerdict::Ignored => {
                say!(self.cx, AttributeIgnored, self.cx.where_read(at), name)
            }
            AttributeVerdict::Refused => {
                say!(self.cx, AttributeRefused, self.cx.where_read(at), name)
            }
        };
        false
    }

    /// ISO C allows none of its own attributes where it has no meaning. Returns whether a diagnostic was made.
    fn ignore_attribute(&mut self, attribute: Attribute, at: rucc_lex::Location) -> bool {
        match attribute.is_bracketed() && attribute.scope().is_none() {
            true => say!(self.cx, StandardAttributeIgnored, at, attribute.name()),
            false => say!(self.cx, AttributeIgnored, at, attribute.name()),
        }
    }

    /// Checks the attributes of a label, or those before a lone `;`.
    pub(crate) fn check_statement_attributes(
        &mut self,
        list: List<Attribute>,
        is_empty_statement: bool,
    ) {
        if !self.cx.does(Behaviour::ChecksPlacesOfAttributes) {
            return;
        }
        for index in 0..list.len() {
            let attribute = self.cx[list][index];
            let is_known = self.attribute_names().attribute_named(attribute.name()).1.is_some();
            match self.cx.spelling(attribute.name()) {
                "fallthrough" | "assume"
                    if is_empty_statement && is_known && self.cx.is_in_function() => {}
                "musttail" if is_known => {}
                _ if attribute.is_bracketed() => {
                    _ = self.ignore_attribute(attribute, attribute.location())
                }
                _ => _ = say!(self.cx, DeclaresNothing, attribute.location()),
            }
        }
    }

    /// Marks what a `return` at `at` with these `attributes` returns, if they ask for a jump.
    pub(crate) fn mark_tail_call(
        &mut self,
        attributes: List<Attribute>,
        value: Option<rucc_ast::ExprId>,
        at: rucc_lex::Location,
    ) {
        if (0..attributes.len()).any(|index| {
            let name = self.cx[attributes][index].name();
            self.attribute_names().is_musttail(name)
        }) {
            match value.filter(|&it| {
                matches!(
                    self.cx[it].kind(),
                    rucc_ast::ExprKind::Call { .. } | rucc_ast::ExprKind::Invalid
                )
            }) {
                Some(call) => self.nodes().amend(call, Finding::TailCall),
                None => _ = say!(self.cx, NoTailCall, at),
            }
        }
    }

    /// Whether `attribute` has its effect on `subject`, where places are not checked. It warns of an unknown one.
    pub(super) fn is_known_anywhere(
        &mut self,
        attribute: Attribute,
        subject: AttributeSubject,
    ) -> bool {
        let (name, scope) =
            (attribute.name(), attribute.scope().map(|it| self.cx.unit().spelling(it)));
        let (word, target, dialect) =
            (self.cx.unit().spelling(name), self.cx.target(), self.cx.conduct().dialect());
        let is_known = match word {
            _ if attribute.is_bracketed() => {
                has_attribute(AttributeSyntax::C, scope, word, target, dialect) != 0
            }
            b"aligned" | b"ptr32" | b"ptr64" if is_declspec(self.cx, &attribute) => true,
            _ if is_declspec(self.cx, &attribute) => {
                has_declspec_attribute(word, target, dialect, self.cx.flags()) != 0
            }
            _ => self.attribute_names().attribute_named(name).1.is_some(),
        };
        if !is_known {
            say!(self.cx, UnknownAttribute, attribute.location(), name);
        }
        let is_for_names = matches!(self.cx.spelling(name), "aligned" | "mode");
        is_known && !(is_for_names && subject == AttributeSubject::TypeName)
    }
}
