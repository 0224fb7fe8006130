//! What a target knows of its processor.

use crate::processor::Processor;
use crate::x86::X86Cpu;

/// A target's processor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "a box would cost gcc's commonest target an allocation"
)]
#[doc(hidden)]
pub enum Cpu {
    /// An x86 of either width, in gcc.
    X86(X86Cpu),
    /// Any other, or one of clang's.
    Measured(Processor),
}

/// How far apart code and data may lie on x86.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodeModel {
    /// `small`.
    Small,
    /// x86-64's `kernel`.
    Kernel,
    /// `medium`.
    Medium,
    /// `large`.
    Large,
}
