//! The facts of any item.

use rucc_ast::{DeclKind, Designation, ExprKind, Node, TranslationUnit, Type};

use super::facts::{Fact, Facts, Item};
use super::{code, declaration};

/// They replace those in `facts`.
pub(super) fn describe<'a>(unit: &'a TranslationUnit, item: Item, facts: &mut Facts<'a>) {
    facts.entries.clear();
    facts.span = None;
    facts.kind = match item {
        Item::Node(node) => of_node(unit, node, facts),
        Item::Element(element) => {
            match element.designation() {
                Designation::Field(field) => facts.add("field", Fact::Reference(field)),
                Designation::Indices(first, last) => {
                    facts.add("index", Fact::Number(first));
                    facts.add("last_index", (last != first).then_some(Fact::Number(last)));
                }
                _ => {}
            }
            facts.flag("repeated", element.is_repeated());
            facts.flag("whole", element.designation() == Designation::Whole);
            facts.child("initializer", element.initializer());
            "Element"
        }
        Item::Operand(operand) => {
            operand.name().into_iter().for_each(|name| facts.word("name", unit.spelling(name)));
            facts.add("constraint", Fact::String(operand.constraint()));
            facts.child("operand", operand.expression());
            "AsmOperand"
        }
        Item::Attribute(attribute) => {
            facts.span = Some(attribute.location().into());
            facts.word("name", unit.spelling(attribute.name()));
            attribute.scope().into_iter().for_each(|it| facts.word("scope", unit.spelling(it)));
            facts.flag("bracketed", attribute.is_bracketed());
            facts.children("arguments", &unit[attribute.arguments()]);
            "Attribute"
        }
    };
}

fn of_node<'a>(unit: &'a TranslationUnit, node: Node, facts: &mut Facts<'a>) -> &'static str {
    let (kind, written) = match node {
        Node::Decl(id) => {
            let ty = unit.unadjusted_type(id).unwrap_or(unit[id].ty());
            let is_tag = matches!(unit[id].kind(), DeclKind::Record(_));
            (declaration::describe(unit, id, facts), if is_tag { Type::VOID } else { ty })
        }
        Node::Stmt(id) => (code::statement(unit, id, facts), Type::VOID),
        Node::Expr(id) => {
            let written = match unit[id].kind() {
                ExprKind::SizeOfType(measured) => measured,
                _ => unit[id].ty(),
            };
            (code::expression(unit, id, facts), written)
        }
        Node::List(id) => {
            facts.span = Some(unit[id].span());
            facts.add("type", Fact::Type(unit[id].ty()));
            facts.flag("braced", unit[id].is_braced());
            let elements = unit[unit[id].elements()].iter().copied().map(Item::Element);
            facts.add("elements", Fact::Children(elements.collect()));
            ("InitializerList", Type::VOID)
        }
        _ => ("Invalid", Type::VOID),
    };
    if unit.types().is_variably_modified(written) {
        add_lengths(unit, node, facts);
    }
    kind
}

/// The lengths of variable arrays are the children that come before all others.
fn add_lengths(unit: &TranslationUnit, node: Node, facts: &mut Facts<'_>) {
    let others = facts.entries.iter().filter(|(key, _)| *key != "attributes");
    let others = others.map(|(_, fact)| match fact {
        Fact::Child(_) => 1,
        Fact::Children(children) => children.len(),
        _ => 0,
    });
    let mut lengths = Vec::new();
    unit.for_each_child(node, |child| lengths.push(Item::Node(child)));
    lengths.truncate(lengths.len().saturating_sub(others.sum()));
    if !lengths.is_empty() {
        let is_child = |(_, it): &(_, Fact<'_>)| matches!(it, Fact::Child(_) | Fact::Children(_));
        let at = facts.entries.iter().position(is_child).unwrap_or(facts.entries.len());
        facts.entries.insert(at, ("lengths", Fact::Children(lengths)));
    }
}
