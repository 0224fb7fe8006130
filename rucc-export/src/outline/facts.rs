//! What can be said of a node or a type.

use std::borrow::Cow;

use rucc_ast::{AsmOperand, Attribute, DeclId, Element, Node, Span, StringId, Type, Value};

/// A node, or a part of one that has children of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Node(Node),
    Element(Element),
    Operand(AsmOperand),
    Attribute(Attribute),
}

#[derive(Clone, Debug)]
pub(crate) enum Fact<'a> {
    /// The key is true.
    Flag,
    Number(u64),
    /// An identifier, a token or one of a fixed set of words.
    Word(Cow<'a, [u8]>),
    Words(Vec<&'static str>),
    String(StringId),
    Strings(&'a [StringId]),
    Value(Value),
    Type(Type),
    /// A type as C writes it.
    Spelling(Type),
    Types(&'a [Type]),
    /// A declaration that stands elsewhere.
    Reference(DeclId),
    References(&'a [DeclId]),
    Child(Item),
    Children(Vec<Item>),
}

/// The facts of one node or type, each under its key.
#[derive(Debug, Default)]
pub(crate) struct Facts<'a> {
    pub(super) kind: &'static str,
    pub(super) span: Option<Span>,
    pub(super) entries: Vec<(&'static str, Fact<'a>)>,
}

impl<'a> Facts<'a> {
    pub(crate) fn kind(&self) -> &'static str {
        self.kind
    }

    /// Each fact under its key.
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = (&'static str, Fact<'a>)> {
        self.entries.drain(..)
    }

    #[inline]
    pub(crate) fn add(&mut self, key: &'static str, fact: impl Into<Option<Fact<'a>>>) {
        if let Some(fact) = fact.into() {
            self.entries.push((key, fact));
        }
    }

    #[inline]
    pub(crate) fn flag(&mut self, key: &'static str, is_set: bool) {
        self.add(key, is_set.then_some(Fact::Flag));
    }

    pub(crate) fn word(&mut self, key: &'static str, word: &'a (impl AsRef<[u8]> + ?Sized)) {
        self.add(key, Fact::Word(word.as_ref().into()));
    }

    pub(crate) fn child(&mut self, key: &'static str, child: impl Into<Node>) {
        self.add(key, Fact::Child(Item::Node(child.into())));
    }

    pub(crate) fn optional(&mut self, key: &'static str, child: Option<impl Into<Node>>) {
        child.into_iter().for_each(|child| self.child(key, child));
    }

    pub(crate) fn children<T: Copy + Into<Node>>(&mut self, key: &'static str, children: &[T]) {
        self.add(key, Fact::Children(children.iter().map(|&it| Item::Node(it.into())).collect()));
    }

    pub(crate) fn attributes(&mut self, attributes: &[Attribute]) {
        let items = || Fact::Children(attributes.iter().copied().map(Item::Attribute).collect());
        self.add("attributes", (!attributes.is_empty()).then(items));
    }
}
