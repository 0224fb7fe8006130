//! The formats of `__DATE__`, `__TIME__` and `__TIMESTAMP__`.

use jiff::Timestamp;
use jiff::tz::Offset;

use crate::macros::Builtin;

/// The text of one of the three macros at `seconds` after 1970, or gcc's text for an unknown time.
pub(super) fn format(builtin: Builtin, seconds: Option<i64>) -> String {
    let (pattern, unknown) = match builtin {
        Builtin::Date => ("%b %e %Y", "??? ?? ????"),
        Builtin::Time => ("%H:%M:%S", "??:??:??"),
        _ => ("%a %b %e %H:%M:%S %Y", "??? ??? ?? ??:??:?? ????"),
    };
    let time = seconds.and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.map_or_else(
        || unknown.into(),
        |time| Offset::UTC.to_datetime(time).strftime(pattern).to_string(),
    )
}
