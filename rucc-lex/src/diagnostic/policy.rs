//! Which concerns become warnings, which become errors, and which are dropped.

use super::message::{Diagnostic, Severity};
use super::warning::{Group, TABLE, Trigger, Warning};
use crate::behaviour::TextBehaviour;
use crate::dialect::Dialect;
use crate::source::{FileKind, Location};

/// How gcc treats something that it finds, before the `-W` flags have their say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Concern {
    /// Always an error.
    Error,
    /// A warning, with its name if it has one.
    Warning(Option<Warning>),
    /// A warning that the standard requires, which `-pedantic-errors` makes an error.
    Required(Option<Warning>),
    /// Like [`Concern::Required`], but shown only under `-pedantic`.
    Extension(Option<Warning>),
    /// An error, unless a flag that names it makes it a warning or turns it off.
    Refused(Warning),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Setting {
    /// What the last flag or pragma that names it says.
    enabled: Option<bool>,
    /// What the last of its groups says.
    implied: Option<bool>,
    error: Option<bool>,
    /// Whether groups leave it alone, as gcc's do once it has been asked for by name.
    is_pinned: bool,
}

/// What a flag or a pragma asks of a warning or a group.
#[derive(Clone, Copy)]
struct Change {
    enabled: Option<bool>,
    error: Option<bool>,
    /// In gcc, `-Wno-error=` and `ignored` concern only the option that they name.
    only_classifies: bool,
}

#[derive(Clone, Debug, Eq)]
struct Settings([Setting; TABLE.len()]);

impl PartialEq for Settings {
    /// With no early exit it is vectorised. Each replayed passage of a project compares them.
    fn eq(&self, other: &Self) -> bool {
        let bits = |it: &Setting| {
            [it.enabled, it.implied, it.error, Some(it.is_pinned)].map(|it| it.map_or(2, u8::from))
        };
        self.0.iter().zip(&other.0).fold(true, |same, (a, b)| same & (bits(a) == bits(b)))
    }
}

/// What the `-W` flags of a command line ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WarningPolicy {
    settings: Settings,
    silent: bool,
    all: bool,
    pinned_groups: [bool; Group::ALL.len()],
    /// As in clang, a group is only short for its members.
    groups_overrule: bool,
    errors: bool,
    pedantic_errors: bool,
    system_headers: bool,
}

impl Default for WarningPolicy {
    /// What gcc does without flags.
    fn default() -> Self {
        Self {
            settings: Settings([Setting::default(); TABLE.len()]),
            silent: false,
            all: false,
            pinned_groups: Default::default(),
            groups_overrule: false,
            errors: false,
            pedantic_errors: false,
            system_headers: false,
        }
    }
}

impl WarningPolicy {
    /// What the compiler of `dialect` does without flags.
    pub fn of(dialect: &Dialect) -> Self {
        Self { groups_overrule: dialect.has(TextBehaviour::GroupsOverruleNames), ..Self::default() }
    }

    /// Applies `-w`, `-pedantic`, `-pedantic-errors` or a `-W` flag. Returns whether the flag
    /// concerns anything that rucc warns about.
    pub fn apply(&mut self, flag: &str) -> bool {
        let name = match flag {
            "-w" => {
                self.silent = true;
                return true;
            }
            "-pedantic" => "pedantic",
            "-pedantic-errors" => {
                self.pedantic_errors = true;
                "pedantic"
            }
            "-W" => "extra",
            "-Werror-implicit-function-declaration" => "error=implicit-function-declaration",
            "-Wbidi-chars=none" => "no-bidi-chars",
            _ => flag.strip_prefix("-W").unwrap_or_default(),
        };
        let (name, on) = name.strip_prefix("no-").map_or((name, true), |name| (name, false));
        let (name, enabled, error) = match (name, name.strip_prefix("error=")) {
            ("error", _) => {
                self.errors = on;
                return true;
            }
            ("system-headers", _) => {
                self.system_headers = on;
                return true;
            }
            (_, Some(name)) => (name, on.then_some(true), Some(on)),
            (_, None) => (name, Some(on), None),
        };
        self.change(name, Change { enabled, error, only_classifies: enabled.is_none() })
    }

    /// Applies `#pragma GCC diagnostic ACTION "-WNAME"`. Returns whether `action` is one that takes a name.
    pub fn apply_pragma(&mut self, action: &[u8], name: &str) -> bool {
        let (on, error) = match action {
            b"ignored" => (false, None),
            b"warning" => (true, Some(false)),
            b"error" => (true, Some(true)),
            _ => return false,
        };
        match name {
            "system-headers" if on || self.groups_overrule => self.system_headers = on,
            _ => _ = self.change(name, Change { enabled: Some(on), error, only_classifies: !on }),
        }
        true
    }

    fn change(&mut self, name: &str, change: Change) -> bool {
        let (group, warning) = (Group::from_name(name), Warning::from_name(name));
        let pins = !change.only_classifies && !self.groups_overrule;
        if let Some(group) = group.filter(|_| pins || self.groups_overrule) {
            self.pinned_groups[group as usize] |= pins;
            self.change_members(group, change);
        }
        if let Some(warning) = warning {
            let setting = &mut self.settings.0[warning as usize];
            setting.enabled = change.enabled.or(setting.enabled);
            setting.error = change.error.or(setting.error);
            setting.is_pinned |= pins;
        }
        group.is_some() || warning.is_some()
    }

    fn change_members(&mut self, group: Group, change: Change) {
        if group == Group::All {
            self.all = change.enabled.unwrap_or(self.all);
        }
        for &inner in group.subgroups() {
            if !self.pinned_groups[inner as usize] {
                self.change_members(inner, change);
            }
        }
        for member in group.members() {
            let setting = &mut self.settings.0[member as usize];
            if !setting.is_pinned {
                setting.error = change.error.or(setting.error);
                if change.enabled.is_some() {
                    (setting.enabled, setting.implied) = (None, change.enabled);
                }
            }
        }
    }

    /// Whether `warning` is on.
    pub fn enables(&self, warning: Warning) -> bool {
        let Setting { enabled, implied, .. } = self.settings.0[warning as usize];
        enabled.or(implied).unwrap_or_else(|| match TABLE[warning as usize].2 {
            Trigger::Always => true,
            Trigger::Never => false,
            Trigger::Pedantic => self.is_pedantic(),
        })
    }

    /// Whether `warning` was asked for, by its name or by `-Wall`, and is not merely on by default.
    pub fn requests(&self, warning: Warning) -> bool {
        let Setting { enabled, implied, .. } = self.settings.0[warning as usize];
        enabled.or(implied).unwrap_or(self.all)
    }

    /// Whether a flag turns `warning` on by its name, or off in any way.
    pub fn names(&self, warning: Warning) -> bool {
        let Setting { enabled, implied, .. } = self.settings.0[warning as usize];
        enabled.is_some() || implied == Some(false)
    }

    /// Whether `-Wall` is on.
    pub fn wants_all(&self) -> bool {
        self.all
    }

    /// Whether `-pedantic` is on.
    pub fn is_pedantic(&self) -> bool {
        self.enables(Warning::Pedantic)
    }

    /// Whether warnings are shown in a file of this `kind`.
    pub fn is_heard_in(&self, kind: FileKind) -> bool {
        kind == FileKind::User || self.system_headers
    }

    /// The diagnostic, if any, for a concern at `location`, which is in a file of this `kind`.
    pub fn judge(
        &self,
        concern: Concern,
        location: impl Into<Option<Location>>,
        kind: FileKind,
        message: impl FnOnce() -> String,
    ) -> Option<Diagnostic> {
        let (warning, required) = match concern {
            Concern::Error => return Some(Diagnostic::new(Severity::Error, location, message())),
            Concern::Refused(warning) if self.settings.0[warning as usize].error != Some(false) => {
                let option = Some(format!("-W{}", warning.name()));
                return self
                    .enables(warning)
                    .then(|| Diagnostic { option, ..Diagnostic::error(location, message()) });
            }
            Concern::Refused(warning) => (Some(warning), true),
            Concern::Warning(warning) => (warning, false),
            Concern::Required(warning) => (warning, true),
            Concern::Extension(warning) => (warning, self.is_pedantic().then_some(true)?),
        };
        let hidden = !self.is_heard_in(kind);
        if self.silent || hidden || warning.is_some_and(|warning| !self.enables(warning)) {
            return None;
        }
        let by_standard = required && self.pedantic_errors;
        let chosen = warning.and_then(|warning| self.settings.0[warning as usize].error);
        let is_error = chosen.unwrap_or(by_standard || self.errors);
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        let mut diagnostic = Diagnostic::new(severity, location, message());
        diagnostic.option = match (warning, is_error && !by_standard) {
            (Some(warning), true) => Some(format!("-Werror={}", warning.name())),
            (Some(warning), false) => Some(format!("-W{}", warning.name())),
            (None, promoted) => promoted.then(|| "-Werror".to_owned()),
        };
        Some(diagnostic)
    }
}
