//! Which concerns become warnings, which become errors, and which are dropped.

use super::warning::{TABLE, Trigger};
use super::{Diagnostic, Severity, Warning};
use crate::{FileKind, Location};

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
    enabled: Option<bool>,
    error: Option<bool>,
}

#[derive(Clone, Debug, Eq)]
struct Settings([Setting; TABLE.len()]);

impl PartialEq for Settings {
    /// With no early exit it is vectorised. Each replayed passage of a project compares them.
    fn eq(&self, other: &Self) -> bool {
        let bits = |it: &Setting| [it.enabled, it.error].map(|it| it.map_or(2, u8::from));
        self.0.iter().zip(&other.0).fold(true, |same, (a, b)| same & (bits(a) == bits(b)))
    }
}

/// What the `-W` flags of a command line ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WarningPolicy {
    settings: Settings,
    silent: bool,
    all: bool,
    extra: bool,
    unused: Option<bool>,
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
            extra: false,
            unused: None,
            errors: false,
            pedantic_errors: false,
            system_headers: false,
        }
    }
}

impl WarningPolicy {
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
            "-Wbidi-chars=none" => "no-bidi-chars",
            _ => flag.strip_prefix("-W").unwrap_or_default(),
        };
        let (name, on) = name.strip_prefix("no-").map_or((name, true), |name| (name, false));
        match name {
            "all" => self.all = on,
            "extra" => self.extra = on,
            "unused" => self.unused = Some(on),
            "implicit" | "error=implicit" => {
                return ["-int", "-function-declaration"]
                    .iter()
                    .all(|rest| self.apply(&[flag, rest].concat()));
            }
            "error" => self.errors = on,
            "system-headers" => self.system_headers = on,
            _ => {
                let as_error = name.strip_prefix("error=");
                let Some(warning) = Warning::from_name(as_error.unwrap_or(name)) else {
                    return false;
                };
                let setting = &mut self.settings.0[warning as usize];
                if as_error.is_some() {
                    setting.error = Some(on);
                }
                if on || as_error.is_none() {
                    setting.enabled = Some(on);
                }
            }
        }
        true
    }

    /// Whether `warning` is on.
    pub fn enables(&self, warning: Warning) -> bool {
        self.settings.0[warning as usize].enabled.unwrap_or_else(|| {
            match TABLE[warning as usize].2 {
                Trigger::Always => true,
                Trigger::Never => false,
                Trigger::All => self.all,
                Trigger::Pedantic => self.is_pedantic(),
                Trigger::AllOrPedantic => self.all || self.is_pedantic(),
                Trigger::Unused => self.unused.unwrap_or(self.all),
                Trigger::ExtraOrPedantic => self.extra || self.is_pedantic(),
            }
        })
    }

    /// Whether `warning` was asked for, by its name or by `-Wall`, and is not merely on by default.
    #[doc(hidden)]
    pub fn requests(&self, warning: Warning) -> bool {
        self.settings.0[warning as usize].enabled.unwrap_or(self.all)
    }

    /// Whether a flag turns `warning` on or off by its name.
    #[doc(hidden)]
    pub fn names(&self, warning: Warning) -> bool {
        self.settings.0[warning as usize].enabled.is_some()
    }

    /// Whether `-Wall` is on.
    #[doc(hidden)]
    pub fn wants_all(&self) -> bool {
        self.all
    }

    /// Whether `-pedantic` is on.
    pub fn is_pedantic(&self) -> bool {
        self.enables(Warning::Pedantic)
    }

    /// Whether warnings are shown in a file of this `kind`.
    #[doc(hidden)]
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
