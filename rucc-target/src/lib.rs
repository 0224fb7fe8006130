//! What C's types are on each target: one record of facts for each triple.
//!
//! Literals, predefined macros and struct layout all read the same [`Target`], so they cannot
//! disagree. This is the only crate that looks inside a triple.
//!
//! ```
//! use rucc_base::Format;
//! use rucc_target::Target;
//!
//! let arm = Target::from_triple("aarch64-unknown-linux-gnu")?;
//! assert_eq!(arm.triple(), "aarch64-linux-gnu");
//! assert_eq!(arm.long_double_format, Format::BINARY128);
//! assert!(!arm.char_is_signed);
//!
//! let windows = Target::from_triple("x86_64-w64-mingw32")?;
//! assert_eq!(windows.long.size, 4);
//! assert_eq!(windows.wchar_type().name(), "unsigned short");
//! # Ok::<(), rucc_target::UnknownTriple>(())
//! ```
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

#![forbid(unsafe_code)]

mod call_abi;
mod catalog;
#[cfg_attr(not(feature = "encodings"), path = "utf8.rs")]
mod charset;
mod conflict;
mod cpu;
mod execution;
mod flags;
#[cfg(feature = "target-lexicon")]
mod lexicon;
mod platform;
mod processor;
mod record;
mod rust;
mod scalar;
mod target;
mod triple;
mod x86;
mod x86_flags;

pub use call_abi::CallAbi;
pub use catalog::UnknownTriple;
pub use charset::Charset;
pub use conflict::FlagConflict;
pub use cpu::{CodeModel, Cpu};
pub use execution::ExecutionCharsets;
pub use platform::{Arch, BitFieldRules, ByteOrder, Family, Folders, Libc, Os, Variant, Version};
pub use processor::Processor;
pub use scalar::{BitInt, FloatLayout, FloatType, IntRank, IntType, Layout};
pub use target::Target;
pub use x86::{X86Cpu, X86Feature, X86Features, X86FloatUnit, X86Model};
