//! Soft-float and fixed-width integers, in integer arithmetic only.
