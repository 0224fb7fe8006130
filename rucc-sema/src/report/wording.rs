//! Fills the gaps in a message.

use std::borrow::Cow;

use rucc_ast::{DeclId, Tree, Type};
use rucc_lex::{Symbol, Symbols};

/// A longer name or literal is clipped.
const LONGEST: usize = 200;

/// What goes in a `{}`. Names and types get quotes.
#[derive(Clone)]
pub(crate) enum Argument<'a> {
    Name(Option<Symbol>),
    Decl(DeclId),
    Type(Type),
    Text(Cow<'a, str>),
    Number(u64),
    /// An argument of a call, counted from one, and the function if it is named.
    Passing(usize, Option<DeclId>),
}

macro_rules! conversions {
    ($($from:ty, |$it:ident| $made:expr;)*) => {$(
        impl<'a> From<$from> for Argument<'a> {
            fn from($it: $from) -> Self {
                $made
            }
        }
    )*};
}

conversions! {
    Symbol, |name| Self::Name(Some(name));
    Option<Symbol>, |name| Self::Name(name);
    DeclId, |decl| Self::Decl(decl);
    Type, |ty| Self::Type(ty);
    &'a str, |text| Self::Text(text.into());
    String, |text| Self::Text(text.into());
    u64, |number| Self::Number(number);
    usize, |number| Self::Number(number as u64);
}

impl Argument<'_> {
    /// Whether it is about something that had an error already.
    pub(super) fn is_invalid(&self) -> bool {
        matches!(self, Self::Type(ty) if ty.unqualified() == Type::INVALID)
    }

    fn text(&self, tree: &Tree, symbols: &Symbols) -> String {
        let quoted = |name: Symbol| {
            let spelling = symbols.spelling(name);
            let rest = if spelling.len() > LONGEST { "..." } else { "" };
            format!("'{}{rest}'", String::from_utf8_lossy(&spelling[..spelling.len().min(LONGEST)]))
        };
        let name = |name: Option<Symbol>| name.map_or("this".to_owned(), quoted);
        match *self {
            Self::Name(symbol) => name(symbol),
            Self::Decl(decl) => name(tree[decl].name()),
            Self::Type(ty) => rucc_ast::spell_quoted(tree, symbols, ty),
            Self::Text(ref text) => text.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Passing(index, None) => format!("argument {index}"),
            Self::Passing(index, Some(function)) => {
                format!("argument {index} of {}", name(tree[function].name()))
            }
        }
    }
}

pub(super) fn fill(
    template: &str,
    arguments: &[Argument<'_>],
    tree: &Tree,
    symbols: &Symbols,
) -> String {
    let (mut texts, mut types) = (Vec::new(), Vec::new());
    for argument in arguments {
        if let Argument::Type(ty) = *argument {
            types.push((texts.len(), tree.types().canonical(ty)));
        }
        texts.push(argument.text(tree, symbols));
    }
    if let [(first, a), (second, b)] = types[..]
        && a != b
        && texts[first] == texts[second]
    {
        // Such as one tag in two scopes, or two structs without one.
        texts[second].insert_str(0, "another ");
    }
    texts.push(String::new());
    let mut message = String::new();
    for (part, text) in template.split("{}").zip(&texts) {
        message += part;
        message += text;
    }
    message
}
