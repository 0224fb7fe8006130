//! What C a compiler takes on a target: all that the parser and the checker need to know of either.

mod behaviour;
mod conduct;
mod convention;
mod extended;
mod modes;
mod neon;
mod own_options;
mod predeclared;
mod va_list;

pub use behaviour::Behaviour;
pub use conduct::Conduct;
pub use convention::CallingConvention;
pub use extended::{ExtendedType, Number, Predeclared};
pub use own_options::OwnOptions;
pub use va_list::{VaList, VaListMember};
