//! An initializer as a flat list of stores.

use rucc_ast::{Designation, ExprId, ExprKind, Initializer, InitializerListId, Tree, Type};
use rucc_lex::Diagnostic;

use super::member::{BitField, Member};

/// What a [`Store`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Zeros, over the size of its type.
    Zero,
    /// The value of this expression.
    Value(ExprId),
    /// The value that this expression had in an earlier store. It is not evaluated again.
    Again(ExprId),
    /// So many bytes of this string literal.
    Text(ExprId, u64),
    /// Bytes that the object has been given already. They do not overlap those that are written.
    Copy {
        /// Where they start in the object.
        from: u64,
        /// How many there are.
        size: u64,
    },
}

/// One step in giving an object its first value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Store {
    offset: u64,
    ty: Type,
    bits: Option<BitField>,
    source: Source,
}

impl Store {
    /// Where it writes in the object.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The type of what is there.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The storage unit there, if it is for a bit-field.
    pub fn bits(&self) -> Option<BitField> {
        self.bits
    }

    /// What it writes.
    pub fn source(&self) -> Source {
        self.source
    }
}

/// What is still to do. A store that has an initializer has yet to get its source.
struct Task {
    store: Store,
    initializer: Option<Initializer>,
    is_repeated: bool,
    /// Whether it changes a copy, and so has no zeros under it.
    is_over_copy: bool,
}

/// The stores that initialize an automatic object of the type `ty`, in order. A range of elements takes a few, however long it is.
///
/// # Errors
/// As for [`Member::of`].
pub fn stores(tree: &Tree, ty: Type, initializer: Initializer) -> Result<Vec<Store>, Diagnostic> {
    let store = Store { offset: 0, ty, bits: None, source: Source::Zero };
    let is_value = matches!(initializer, Initializer::Expr(it) if !matches!(tree[it].kind(), ExprKind::String(_)));
    let mut done = Vec::from_iter((!is_value).then_some(store));
    let mut pending = vec![Task {
        store,
        initializer: Some(initializer),
        is_repeated: false,
        is_over_copy: false,
    }];
    while let Some(task) = pending.pop() {
        let (size, store) = (|ty| tree.types().layout(ty).map_or(0, |it| it.size()), task.store);
        let source = match task.initializer {
            None => store.source,
            Some(Initializer::Expr(string))
                if matches!(tree[string].kind(), ExprKind::String(_)) =>
            {
                done.extend(task.is_over_copy.then_some(store));
                Source::Text(string, size(tree[string].ty()).min(size(store.ty)))
            }
            Some(Initializer::Expr(value)) if task.is_repeated => Source::Again(value),
            Some(Initializer::Expr(value)) => Source::Value(value),
            Some(Initializer::List(list)) => {
                done.extend((task.is_over_copy && tree[list].is_braced()).then_some(store));
                let start = pending.len();
                plan(tree, list, task, &mut pending)?;
                pending[start..].reverse();
                continue;
            }
        };
        done.push(Store { source, ..store });
    }
    Ok(done)
}

/// Adds a task for each element of `list`, which is for `whole`.
fn plan(
    tree: &Tree,
    list: InitializerListId,
    whole: Task,
    tasks: &mut Vec<Task>,
) -> Result<(), Diagnostic> {
    let (outer, mut is_over_copy) = (whole.store, whole.is_over_copy && !tree[list].is_braced());
    for element in &tree[tree[list].elements()] {
        let (initializer, is_repeated) =
            (Some(element.initializer()), whole.is_repeated || element.is_repeated());
        let task = |store| Task { store, initializer, is_repeated, is_over_copy };
        match element.designation() {
            Designation::Field(field) => {
                let member = Member::of(tree, outer.ty, field)?;
                tasks.push(task(Store {
                    offset: outer.offset + member.offset(),
                    ty: tree[field].ty(),
                    bits: member.bits(),
                    ..outer
                }));
            }
            Designation::Indices(first, last) if is_over_copy && first < last => {
                return Err(Diagnostic::error(
                    tree[list].span().first(),
                    "rucc does not lower a range that changes a copy",
                ));
            }
            Designation::Indices(first, last) => {
                let ty = tree.types().element(outer.ty).unwrap_or(Type::INVALID);
                let stride = tree.types().layout(ty).map_or(0, |it| it.size());
                let (from, total, mut filled) =
                    (outer.offset + first * stride, (last - first + 1) * stride, stride);
                tasks.push(task(Store { offset: from, ty, ..outer }));
                while filled < total {
                    let size = filled.min(total - filled);
                    let store = Store {
                        offset: from + filled,
                        ty,
                        bits: None,
                        source: Source::Copy { from, size },
                    };
                    tasks.push(Task { initializer: None, ..task(store) });
                    filled += size;
                }
            }
            _ => {
                tasks.push(task(outer));
                is_over_copy = true;
            }
        }
    }
    Ok(())
}
