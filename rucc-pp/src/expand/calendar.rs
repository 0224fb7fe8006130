//! The formats of `__DATE__`, `__TIME__` and `__TIMESTAMP__`.

use jiff::SignedDuration;
use jiff::civil::date;

use crate::macros::Builtin;

/// The text of one of the three macros at `seconds` after 1970, or gcc's text for an unknown time.
pub(super) fn format(builtin: Builtin, seconds: Option<i64>) -> String {
    let (pattern, unknown) = match builtin {
        Builtin::Date => ("%b %e %Y", "??? ?? ????"),
        Builtin::Time => ("%H:%M:%S", "??:??:??"),
        _ => ("%a %b %e %H:%M:%S %Y", "??? ??? ?? ??:??:?? ????"),
    };
    let epoch = date(1970, 1, 1).at(0, 0, 0, 0);
    let time =
        seconds.and_then(|seconds| epoch.checked_add(SignedDuration::from_secs(seconds)).ok());
    time.map_or_else(|| unknown.into(), |time| time.strftime(pattern).to_string())
}
