//! What a function's body leaves unsaid.

mod conversion;
mod jumps;
mod member;
mod stores;

pub use conversion::{Amount, Update, complex_routine, conversion};
pub use jumps::{Case, Exit, Jumps};
pub use member::{BitField, Member};
pub use stores::{Source, Store, stores};
