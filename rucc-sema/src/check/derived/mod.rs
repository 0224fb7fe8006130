//! Types that are made of others, under the constraints of C.

mod declarator;
mod record;
mod room;
mod vector;

pub(super) use room::DerivedTypes;
