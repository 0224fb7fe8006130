//! The levels of `-O`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Optimization {
    #[default]
    None,
    /// `-O1` and `-Og`.
    Light,
    Speed,
    Size,
    Fast,
}

impl Optimization {
    /// Reads what follows `-O`.
    pub(super) fn parse(level: &str) -> Option<Self> {
        match level {
            "" | "g" | "1" => Some(Self::Light),
            "s" | "z" => Some(Self::Size),
            "fast" => Some(Self::Fast),
            _ if level.bytes().all(|digit| digit == b'0') => Some(Self::None),
            _ => level.bytes().all(|digit| digit.is_ascii_digit()).then_some(Self::Speed),
        }
    }

    pub(super) fn is_on(self) -> bool {
        self != Self::None
    }
}
