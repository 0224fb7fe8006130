//! How diagnostics look.

/// What the flags that start with `-fdiagnostics-` ask for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub(super) reader: Reader,
    pub(super) color: Option<bool>,
    pub(super) hides_source: bool,
    pub(super) lists_fix_its: bool,
}

/// Whom diagnostics are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Reader {
    #[default]
    Person,
    Tool,
    /// A service that takes SARIF.
    Service,
}

impl Style {
    pub(crate) fn write_for(&mut self, reader: Reader) {
        self.reader = reader;
    }

    /// `None` leaves it to the environment.
    pub(crate) fn use_color(&mut self, color: Option<bool>) {
        self.color = color;
    }

    /// What the flags say of colour, if anything.
    pub(crate) fn color(self) -> Option<bool> {
        self.color
    }

    pub(crate) fn list_fix_its(&mut self, is_listed: bool) {
        self.lists_fix_its = is_listed;
    }

    pub(crate) fn show_source(&mut self, is_shown: bool) {
        self.hides_source = !is_shown;
    }
}
