//! Finds the strings that a format may be, through `?:`, constant arrays and functions that translate.

use rucc_ast::{
    AddressBase, DeclId, DeclKind, ExprFlags, ExprId, ExprKind, Initializer, Qualifiers, Value,
};
use rucc_lex::Location;

use crate::call::Promises;
use crate::view::View;

pub(super) enum Source {
    Text(Text),
    Unterminated(Location),
    Wide(Location),
    /// A null pointer, or an array that is written as a list of characters.
    Unread,
    Variable(ExprId),
}

pub(super) struct Text {
    /// Without the null characters at its end that an array is filled with.
    pub(super) bytes: Vec<u8>,
    /// The expression in the call that stands for it.
    pub(super) node: ExprId,
}

pub(super) fn for_each(cx: &View<'_>, format: ExprId, mut visit: impl FnMut(Source)) {
    let (mut next, mut later) = (Some(format), Vec::new());
    while let Some(value) = next.take().or_else(|| later.pop()) {
        match cx[cx.uncast(value)].kind() {
            ExprKind::Conditional { condition, then, otherwise } => {
                let known = cx.integer(condition).map(|it| it != 0);
                later.extend((known != Some(true)).then_some(otherwise));
                next = (known != Some(false)).then(|| then.unwrap_or(condition));
            }
            ExprKind::Call { callee, arguments } => {
                let (promises, before) = (Promises::of_callee(cx, callee), later.len());
                let translated =
                    cx[arguments].iter().enumerate().filter(|it| promises.translates(it.0));
                later.extend(translated.map(|it| *it.1).rev());
                if later.len() == before {
                    visit(Source::Variable(value));
                }
            }
            // The optimiser reads some `const` pointers, and gcc then speaks of another place.
            _ if cx[value].flags().contains(ExprFlags::FROM_OBJECT)
                && cx.constant(value).is_some() =>
            {
                visit(Source::Unread)
            }
            _ if cx.integer(value) == Some(0) => visit(Source::Unread),
            _ => visit(constant(cx, value).unwrap_or(Source::Variable(value))),
        }
    }
}

fn constant(cx: &View<'_>, pointer: ExprId) -> Option<Source> {
    let node = cx.uncast(pointer);
    let (base, offset) = match (cx[node].kind(), cx.constant(pointer)) {
        (ExprKind::String(_), _) => (AddressBase::String(node), 0),
        (_, Some(Value::Address(it))) => (it.base(), usize::try_from(it.offset()).ok()?),
        (ExprKind::Name(array), _) => (AddressBase::Decl(array), 0),
        _ => return None,
    };
    let literal = match base {
        AddressBase::String(literal) => literal,
        AddressBase::Decl(array) => match content(cx, array)? {
            Initializer::Expr(literal) => literal,
            Initializer::List(_) => return Some(Source::Unread),
        },
        _ => return None,
    };
    let ExprKind::String(string) = cx[cx.written(literal)].kind() else { return None };
    let Some(mut bytes) = cx[string].narrow_bytes() else {
        return Some(Source::Wide(cx.location(node)));
    };
    bytes.push(0);
    if let AddressBase::Decl(array) = base {
        bytes.truncate(cx.size_of(cx[cx.definition(array)?].ty())? as usize);
    }
    if offset >= bytes.len() {
        return None;
    } else if bytes.pop() != Some(0) {
        return Some(Source::Unterminated(cx.location(node)));
    }
    bytes.drain(..offset);
    Some(Source::Text(Text { bytes, node: cx.written(pointer) }))
}

/// The initializer of an array that cannot change.
fn content(cx: &View<'_>, array: DeclId) -> Option<Initializer> {
    let definition = &cx[cx.definition(array)?];
    let element = cx.types().canonical(cx.types().element(definition.ty())?);
    let DeclKind::Variable(initializer) = definition.kind() else { return None };
    initializer.filter(|_| element.has(Qualifiers::CONST) && !element.has(Qualifiers::VOLATILE))
}
