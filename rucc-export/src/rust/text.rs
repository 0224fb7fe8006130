//! Formatting onto the end of a string.

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        _ = $out.write_fmt(format_args!($($format)*));
    }};
}

pub(super) use put;
