//! What floats need to become text and back.
//!
//! Both directions come down to one question, which `scale` answers: what are the leading bits of
//! an integer times a power of ten? `parse` asks it of the digits, and `print` of the significand.

pub(super) mod digits;
pub(super) mod powers;
pub(super) mod scale;
