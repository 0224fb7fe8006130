//! What C a compiler takes on a target: all that the parser and the checker need to know of either.

mod behaviour;
mod conduct;
mod convention;
mod extended;
mod immediates;
mod modes;
mod neon;
mod own_options;
mod pragmas;
mod predeclared;
mod special;
mod va_list;
mod warnings;

pub use behaviour::Behaviour;
pub use conduct::Conduct;
pub use convention::CallingConvention;
pub use extended::{ExtendedType, Number, Predeclared};
pub use immediates::Immediates;
pub use own_options::OwnOptions;
pub use special::{AtomicForm, DerivedResult, SpecialBuiltin, builtin_never_returns};
pub use va_list::{VaList, VaListMember};
