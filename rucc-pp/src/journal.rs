//! How a unit knows that the passage it is recording has depended on nothing unrecorded.
//!
//! A unit's state is of three kinds. A passage records what it needs of macros, of the counter and of
//! its place in the file. Scratch state is dead between two lines. All the rest is [`Watched`], and
//! cannot be read or written without spoiling the recording.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// Whether a passage is being recorded and is still good. Clones share the answer.
#[derive(Clone, Default)]
pub(crate) struct Journal(Arc<AtomicBool>);

impl Journal {
    #[inline]
    pub(crate) fn is_on(&self) -> bool {
        self.0.load(Relaxed)
    }

    pub(crate) fn start(&self) {
        self.0.store(true, Relaxed);
    }

    /// Ends the recording, if there is one.
    #[inline]
    pub(crate) fn stop(&self) {
        self.0.store(false, Relaxed);
    }

    pub(crate) fn watch<T>(&self, value: T) -> Watched<T> {
        Watched { value, journal: self.clone() }
    }
}

/// State that passages do not record. Any use of it stops the journal.
pub(crate) struct Watched<T> {
    value: T,
    journal: Journal,
}

impl<T> Deref for Watched<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.journal.stop();
        &self.value
    }
}

impl<T> DerefMut for Watched<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        self.journal.stop();
        &mut self.value
    }
}
