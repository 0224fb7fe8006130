//! The formats of `__DATE__`, `__TIME__` and `__TIMESTAMP__`.

use std::ops::RangeInclusive;

use datealgo::{date_to_weekday, datetime_to_secs, secs_to_datetime};

use crate::macros::Builtin;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The formats have four places for the year.
const SHOWN: RangeInclusive<i64> =
    datetime_to_secs((1000, 1, 1, 0, 0, 0))..=datetime_to_secs((9999, 12, 31, 23, 59, 59));

/// The text of one of the three macros at `seconds` after 1970, or gcc's text for an unknown time.
pub(super) fn format(builtin: Builtin, seconds: Option<i64>) -> String {
    let [weekday, date, time, year] = seconds
        .filter(|seconds| SHOWN.contains(seconds))
        .map_or_else(|| ["???", "??? ??", "??:??:??", "????"].map(String::from), parts);
    match builtin {
        Builtin::Date => format!("{date} {year}"),
        Builtin::Time => time,
        _ => format!("{weekday} {date} {time} {year}"),
    }
}

fn parts(seconds: i64) -> [String; 4] {
    let (year, month, day, hour, minute, second) = secs_to_datetime(seconds);
    [
        WEEKDAYS[usize::from(date_to_weekday((year, month, day)) - 1)].into(),
        format!("{} {day:2}", MONTHS[usize::from(month - 1)]),
        format!("{hour:02}:{minute:02}:{second:02}"),
        year.to_string(),
    ]
}
