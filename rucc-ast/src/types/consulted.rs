//! Which tags have been looked into. A tag can be completed at any time, so what mentions it does not tell that.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use rucc_lex::Symbol;

/// It notes nothing until it is first [taken](Self::take), and a clone notes nothing.
#[derive(Debug, Default)]
pub struct Consulted {
    is_on: bool,
    tags: Mutex<Vec<Symbol>>,
    /// The index of the last of them. Most questions are about the same tag as the one before.
    last: AtomicUsize,
}

impl Clone for Consulted {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Consulted {
    #[inline]
    pub(super) fn note(&self, tag: Option<Symbol>) {
        if self.is_on {
            self.add(tag);
        }
    }

    #[cold]
    fn add(&self, tag: Option<Symbol>) {
        if let Some(tag) = tag.filter(|it| it.index() != self.last.load(Relaxed)) {
            self.last.store(tag.index(), Relaxed);
            self.tags.lock().unwrap_or_else(PoisonError::into_inner).push(tag);
        }
    }

    /// The tags since the last call, some more than once.
    pub fn take(&mut self) -> impl Iterator<Item = Symbol> {
        (self.is_on, *self.last.get_mut()) = (true, Symbol::EMPTY.index());
        self.tags.get_mut().unwrap_or_else(PoisonError::into_inner).drain(..)
    }
}
