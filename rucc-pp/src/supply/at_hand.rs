//! What a parser has of the preprocessor without the feature `fast`: the preprocessor itself.

use std::ops::{Deref, DerefMut};

use crate::feed::Feed;
use crate::preprocessor::Preprocessor;

#[derive(Debug)]
#[doc(hidden)]
pub struct Supply<'a>(&'a mut Preprocessor);

impl<'a> Supply<'a> {
    pub fn new(unit: &'a mut Preprocessor) -> Self {
        Self(unit)
    }

    pub fn alone(unit: &'a mut Preprocessor) -> Self {
        Self(unit)
    }

    pub fn feed(&mut self, to: &mut impl Feed) -> bool {
        self.0.feed(to)
    }

    pub fn run_ahead<T>(
        owner: &mut T,
        _: fn(&mut T) -> &mut Self,
        _: bool,
        work: impl FnOnce(&mut T),
    ) {
        work(owner)
    }

    pub fn preprocessor(&self) -> &Preprocessor {
        self.0
    }

    pub fn preprocessor_mut(&mut self) -> &mut Preprocessor {
        self.0
    }
}

impl Deref for Supply<'_> {
    type Target = Preprocessor;

    fn deref(&self) -> &Preprocessor {
        self.0
    }
}

impl DerefMut for Supply<'_> {
    fn deref_mut(&mut self) -> &mut Preprocessor {
        self.0
    }
}
