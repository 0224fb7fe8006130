//! Finds the strings that a format may be, through `?:`, constant arrays and functions that translate.

use std::rc::Rc;

use foldhash::HashMap;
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

/// All the bytes of a literal or an array, and where its `%` signs and null characters are.
struct Scanned {
    bytes: Vec<u8>,
    signs: Vec<usize>,
    nulls: Vec<usize>,
}

/// Many calls may share a long array, so it is scanned once.
#[derive(Default)]
struct Arrays(HashMap<DeclId, Rc<Scanned>>);

pub(super) struct Text {
    whole: Rc<Scanned>,
    offset: usize,
    /// The expression in the call that stands for it.
    pub(super) node: ExprId,
}

impl Text {
    /// Without the null characters at its end that an array is filled with.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.whole.bytes[self.offset..self.whole.bytes.len() - 1]
    }

    /// Those before the first null character.
    pub(super) fn effective(&self) -> &[u8] {
        self.next_of(&self.whole.nulls, 0).map_or(self.bytes(), |end| &self.bytes()[..end])
    }

    /// The first `%` at or after `from`.
    pub(super) fn next_sign(&self, from: usize) -> Option<usize> {
        self.next_of(&self.whole.signs, from)
    }

    fn next_of(&self, places: &[usize], from: usize) -> Option<usize> {
        Some(places.get(places.partition_point(|&it| it < self.offset + from))? - self.offset)
    }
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
    let scan = |size: usize| {
        let mut bytes = cx[string].narrow_bytes()?;
        bytes.push(0);
        bytes.truncate(size);
        let [signs, nulls] = [b'%', 0].map(|it| memchr::memchr_iter(it, &bytes).collect());
        Some(Rc::new(Scanned { bytes, signs, nulls }))
    };
    let whole = if let AddressBase::Decl(array) = base {
        let (definition, arrays) = (cx.definition(array)?, cx.kept::<Arrays>());
        let size = cx.size_of(cx[definition].ty())?;
        let known = arrays.borrow().0.get(&definition).cloned();
        known.or_else(|| {
            scan(size as usize)
                .inspect(|it| _ = arrays.borrow_mut().0.insert(definition, it.clone()))
        })
    } else {
        scan(usize::MAX)
    };
    let Some(whole) = whole else { return Some(Source::Wide(cx.location(node))) };
    if offset >= whole.bytes.len() {
        return None;
    } else if whole.bytes.last() != Some(&0) {
        return Some(Source::Unterminated(cx.location(node)));
    }
    Some(Source::Text(Text { whole, offset, node: cx.written(pointer) }))
}

/// The initializer of an array that cannot change.
fn content(cx: &View<'_>, array: DeclId) -> Option<Initializer> {
    let definition = &cx[cx.definition(array)?];
    let element = cx.types().canonical(cx.types().element(definition.ty())?);
    let DeclKind::Variable(initializer) = definition.kind() else { return None };
    initializer.filter(|_| element.has(Qualifiers::CONST) && !element.has(Qualifiers::VOLATILE))
}
