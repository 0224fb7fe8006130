//! The macros that a compiler defines before it reads any file. clang's are in `clang/`.
//!
//! They are written out as the text of `#define` lines, in the order of `gcc -E -dD`. Every size,
//! limit and type name is derived from the [`Target`](rucc_target::Target); only names that follow from nothing, such as
//! `__linux__`, are spelled out. This runs at every start, so it only copies short strings: the
//! digits of the floating-point limits are worked out by the build script.

mod abilities;
mod apply;
mod assertions;
mod atomics;
mod back_end;
mod clang;
mod clang_choices;
mod code_generation;
mod compiler;
mod cpu;
mod cxx;
mod cxx_flags;
mod feature_flags;
mod flag_class;
mod flags;
mod float_limits;
mod floats;
mod gcc_flags;
mod integers;
mod language_flags;
mod math;
mod optimization;
mod processor;
mod sections;
mod setting;
mod system;
mod target_pragma;
#[cfg(test)]
pub(crate) mod tests;
mod writer;

pub use assertions::predefined_assertions;
pub use back_end::CallRules;
pub use clang::oldest_system;
pub use code_generation::CodeGeneration;
pub use flag_class::FlagClass;
pub use flags::CompilerFlags;
pub(crate) use flags::Sanitizers;
pub use gcc_flags::FlagEffect;
pub(crate) use language_flags::LanguageFlags;
pub use sections::{write_builtin, write_command_line};
pub use target_pragma::macro_changes;
