//! How nodes refer to each other and to the source.

use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::Range;

use rucc_lex::Location;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) fn at(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(index as u32))
            }

            /// A small number, for tables beside the tree. Ids of one kind count up from zero.
            #[inline]
            pub fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    )*};
}

ids! {
    /// Names a [`Decl`](crate::Decl).
    DeclId,
    /// Names a [`Stmt`](crate::Stmt).
    StmtId,
    /// Names an [`Expr`](crate::Expr).
    ExprId,
    /// Names an [`InitializerList`](crate::InitializerList).
    InitializerListId,
    /// Names an [`Asm`](crate::Asm).
    AsmId,
    /// Names a string literal.
    StringId,
    /// Names a [`Record`](crate::Record).
    RecordId,
    /// Names an [`Enumeration`](crate::Enumeration).
    EnumId,
}

/// Some `T`s that lie in a row in the tree. Index the tree with it for the slice.
#[derive(Debug, PartialEq, Eq)]
pub struct List<T> {
    start: u32,
    length: u32,
    item: PhantomData<T>,
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { start: 0, length: 0, item: PhantomData }
    }
}

impl<T> List<T> {
    #[inline]
    pub(crate) fn append(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = pool.len();
        for item in items {
            pool.push(item);
        }
        Self { start: start as u32, length: (pool.len() - start) as u32, item: PhantomData }
    }

    /// A copy at the end of the `pool` that it is in.
    #[inline]
    pub(crate) fn duplicated(self, pool: &mut Vec<T>) -> Self
    where
        T: Copy,
    {
        let start = pool.len() as u32;
        pool.extend_from_within(self.range());
        Self { start, ..self }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.length as usize
    }

    /// The number of items.
    #[inline]
    pub fn len(self) -> usize {
        self.length as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.length == 0
    }
}

/// The first and the last token of a node. The unit's [`SourceMap`](rucc_lex::SourceMap) tells for
/// each where it is written, and which macros it came through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    first: Location,
    last: Location,
}

impl Span {
    /// From the token at `first` to that at `last`.
    #[inline]
    pub fn new(first: Location, last: Location) -> Self {
        Self { first, last }
    }

    /// Where the first token starts.
    #[inline]
    pub fn first(self) -> Location {
        self.first
    }

    /// Where the last token starts.
    #[inline]
    pub fn last(self) -> Location {
        self.last
    }
}

impl From<Location> for Span {
    #[inline]
    fn from(token: Location) -> Self {
        Self::new(token, token)
    }
}
