//! What gcc does with each `-f` and `-m` flag, read from the measurements in `gcc_flags.txt`.

use rucc_target::{Arch, Libc, Os, Target};

use crate::sorted_table::SortedTable;

const FLAGS: SortedTable = SortedTable::new(include_str!("gcc_flags.txt"));

/// What became of a flag that was given to [`CompilerFlags::apply`](super::CompilerFlags::apply).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum FlagEffect {
    /// It was applied, or it changes no macro in gcc.
    Accepted,
    /// It would change macros in gcc, and rucc does not follow it. The user should be warned.
    NotModelled,
    /// gcc has the flag, but not with this value.
    InvalidValue,
    /// gcc has no such flag for this target.
    Unknown,
}

/// What comes before a flag of this target in the table.
fn prefixes(target: &Target) -> [&'static str; 3] {
    ["", target.arch.family(), if target.libc == Libc::MinGw { "windows" } else { "" }]
}

/// The effect of a flag that the target did not take.
pub(super) fn look_up(flag: &str, target: &Target) -> FlagEffect {
    // The table was measured on Linux, with each gcc's default processor.
    let is_bare = target.os == Os::BareMetal;
    match (flag, look_up_measured(flag, target)) {
        ("-mabi=aapcs", _) if is_bare && target.arch == Arch::Arm => FlagEffect::Accepted,
        ("-mabi=aapcs-linux", FlagEffect::Accepted) if is_bare => FlagEffect::NotModelled,
        (_, FlagEffect::Accepted) if target.processor().is_some_and(|it| it.knows(flag)) => {
            FlagEffect::NotModelled
        }
        (_, effect) => effect,
    }
}

fn look_up_measured(flag: &str, target: &Target) -> FlagEffect {
    let Some((kind, name)) = flag.split_at_checked(2) else { return FlagEffect::Unknown };
    let (is_negative, name) = name.strip_prefix("no-").map_or((false, name), |name| (true, name));
    // The whole flag first, and then each start after which a value could follow. None is longer
    // than the limit, which keeps a huge argument from being copied over and over.
    let value_starts =
        name.match_indices(['=', '-']).map(|(index, _)| index + 1).take_while(|&end| end < 100);
    for end in [name.len()].into_iter().chain(value_starts) {
        for prefix in prefixes(target) {
            let Some(mut row) = FLAGS.row([prefix, kind, &name[..end]].concat().as_bytes()) else {
                continue;
            };
            let effect =
                match row.next().and_then(|marks| marks.as_bytes().get(usize::from(is_negative))) {
                    Some(b'+') => FlagEffect::Accepted,
                    Some(b'!') => FlagEffect::NotModelled,
                    _ => continue,
                };
            return match (&name[end..], row.clone().next()) {
                ("", _) if name.ends_with('=') => FlagEffect::InvalidValue,
                (_, None) => effect,
                (value, Some(_)) => match look_up_value(value, row) {
                    // gcc cannot list every architecture string.
                    FlagEffect::InvalidValue if effect == FlagEffect::NotModelled => effect,
                    effect => effect,
                },
            };
        }
    }
    // Only the flags of AVR's table of processors were measured, so any other might matter.
    if kind == "-m" && target.arch == Arch::Avr {
        FlagEffect::NotModelled
    } else {
        FlagEffect::Unknown
    }
}

fn look_up_value<'a>(value: &str, listed: impl Iterator<Item = &'a str> + Clone) -> FlagEffect {
    let changes_macros = |value: &str| {
        listed
            .clone()
            .find(|entry| entry.trim_end_matches('!') == value)
            .map(|entry| entry.ends_with('!'))
    };
    // A value may be a list, as in `-fsanitize=address,leak`, or have extensions, as in
    // `-mcpu=cortex-a53+crc`.
    let whole = changes_macros(value).or_else(|| match value.split_once('+') {
        Some((base, _)) => changes_macros(base).map(|_| true),
        None => value.split(',').try_fold(false, |any, item| Some(any | changes_macros(item)?)),
    });
    match whole {
        Some(true) => FlagEffect::NotModelled,
        Some(false) => FlagEffect::Accepted,
        None => FlagEffect::InvalidValue,
    }
}

pub(super) fn spellings(target: &Target) -> Vec<String> {
    let mut spellings = Vec::new();
    for mut row in FLAGS.rows() {
        let (Some(key), Some(marks)) = (row.next(), row.next()) else { continue };
        let (prefix, flag) = key.split_at(key.find('-').unwrap_or(0));
        let Some((kind, name)) =
            flag.split_at_checked(2).filter(|_| prefixes(target).contains(&prefix))
        else {
            continue;
        };
        for (no, _) in ["", "no-"].into_iter().zip(marks.chars()).filter(|&(_, mark)| mark != '.') {
            let values = row.clone().map(|value| value.trim_end_matches('!'));
            spellings.extend(
                [""].into_iter().chain(values).map(|value| [kind, no, name, value].concat()),
            );
        }
    }
    spellings
}
