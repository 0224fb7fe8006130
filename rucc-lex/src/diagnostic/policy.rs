//! Which concerns become warnings, which become errors, and which are dropped.

use super::message::{Diagnostic, Severity};
use super::warning::{TABLE, Trigger, Warning};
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

rucc_base::flag_set! {
    /// What flags and pragmas have said of a warning, besides its level.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    struct Said: u8 {
        /// Its level was set by its name.
        const NAMED = 1;
        /// Its level was set by a group.
        const IMPLIED = 1 << 1;
        /// Groups leave it alone, as gcc's do once it has been asked for by name.
        const PINNED = 1 << 2;
        /// A pragma hides it. It keeps its level, which its members go by.
        const IGNORED = 1 << 3;
        const ERROR = 1 << 4;
        const NO_ERROR = 1 << 5;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Setting {
    level: u8,
    said: Said,
}

impl Setting {
    /// Whether it is on, if anything has said so.
    fn is_on(self) -> Option<bool> {
        let is_set = self.said.intersects(Said::NAMED | Said::IMPLIED | Said::IGNORED);
        is_set.then_some(self.level > 0 && !self.said.contains(Said::IGNORED))
    }

    fn is_error(self) -> Option<bool> {
        self.said.intersects(Said::ERROR | Said::NO_ERROR).then(|| self.said.contains(Said::ERROR))
    }

    fn classify(&mut self, is_error: Option<bool>) {
        if let Some(is_error) = is_error {
            self.said.set(Said::ERROR | Said::NO_ERROR | Said::IGNORED, false);
            self.said |= if is_error { Said::ERROR } else { Said::NO_ERROR };
        }
    }
}

/// What a flag or a pragma asks of a warning or a group.
#[derive(Clone, Copy)]
struct Change {
    level: Option<u8>,
    is_error: Option<bool>,
}

#[derive(Clone, Debug, Eq)]
struct Settings([Setting; TABLE.len()]);

impl PartialEq for Settings {
    /// With no early exit it is vectorised. Each replayed passage of a project compares them.
    fn eq(&self, other: &Self) -> bool {
        let bits = |it: &Setting| u16::from_le_bytes([it.level, it.said.bits()]);
        self.0.iter().zip(&other.0).fold(true, |same, (a, b)| same & (bits(a) == bits(b)))
    }
}

/// What the `-W` flags of a command line ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WarningPolicy {
    settings: Settings,
    silent: bool,
    fatal_errors: bool,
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
            fatal_errors: false,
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

            _ => flag.strip_prefix("-W").unwrap_or_default(),
        };
        let (name, on) = name.strip_prefix("no-").map_or((name, true), |name| (name, false));
        let switch = match name {
            "error" => &mut self.errors,
            "system-headers" => &mut self.system_headers,
            "fatal-errors" => &mut self.fatal_errors,
            _ => {
                let classified = name.strip_prefix("error=");
                let Some((warning, level)) = Warning::with_level(classified.unwrap_or(name)) else {
                    return false;
                };
                let level = if on { Some(level) } else { classified.is_none().then_some(0) };
                self.change(warning, Change { level, is_error: classified.map(|_| on) });
                return true;
            }
        };
        *switch = on;
        true
    }

    /// Applies `#pragma GCC diagnostic ACTION "-WNAME"`. Returns whether `action` is one that takes a name.
    pub fn apply_pragma(&mut self, action: &[u8], name: &str) -> bool {
        let is_error = match action {
            b"ignored" => None,
            b"warning" => Some(false),
            b"error" => Some(true),
            _ => return false,
        };
        let on = is_error.is_some();
        match Warning::with_level(name) {
            None if name == "system-headers" && (on || self.groups_overrule) => {
                self.system_headers = on
            }
            None => {}
            Some((warning, level)) if on => {
                self.change(warning, Change { level: Some(level), is_error })
            }
            Some((warning, _)) if self.groups_overrule => {
                self.change(warning, Change { level: Some(0), is_error })
            }
            Some((warning, _)) => self.settings.0[warning as usize].said |= Said::IGNORED,
        }
        true
    }

    fn change(&mut self, warning: Warning, change: Change) {
        let setting = &mut self.settings.0[warning as usize];
        setting.classify(change.is_error);
        if let Some(level) = change.level {
            setting.level = level;
            setting.said |= Said::NAMED;
            setting.said.set(Said::PINNED, !self.groups_overrule);
        }
        // In gcc, `-Wno-error=` concerns only the option that it names.
        if change.level.is_some() || self.groups_overrule {
            self.change_members(warning, change);
        }
    }

    fn change_members(&mut self, group: Warning, change: Change) {
        for (member, by) in group.members() {
            let is_on =
                self.level(by.group) >= by.from && by.partner.is_none_or(|it| self.level(it) > 0);
            let setting = &mut self.settings.0[member as usize];
            if setting.said.contains(Said::PINNED) {
                continue;
            }
            setting.classify(change.is_error.filter(|_| is_on || change.level.is_none()));
            if change.level.is_some() {
                setting.level = if is_on { by.gives } else { 0 };
                setting.said = (setting.said - Said::NAMED) | Said::IMPLIED;
            }
            self.change_members(member, change);
        }
    }

    /// Whether `warning` is on.
    #[inline]
    pub fn enables(&self, warning: Warning) -> bool {
        self.settings.0[warning as usize].is_on().unwrap_or_else(|| {
            match TABLE[warning as usize].2 {
                Trigger::Always => true,
                Trigger::Never => false,
                Trigger::Pedantic => {
                    self.settings.0[Warning::Pedantic as usize].is_on() == Some(true)
                }
            }
        })
    }

    /// The level that flags and pragmas give to `warning`, as in `-Wformat=2`. It is zero if none does.
    pub fn level(&self, warning: Warning) -> u8 {
        self.settings.0[warning as usize].level
    }

    /// Whether `warning` was asked for, by its name or by `-Wall`, and is not merely on by default.
    pub fn requests(&self, warning: Warning) -> bool {
        self.settings.0[warning as usize].is_on().unwrap_or(self.wants_all())
    }

    /// Whether a flag turns `warning` on by its name, or off in any way.
    pub fn names(&self, warning: Warning) -> bool {
        let setting = self.settings.0[warning as usize];
        setting.said.contains(Said::NAMED) || setting.is_on() == Some(false)
    }

    /// Whether `-Wall` is on.
    pub fn wants_all(&self) -> bool {
        self.level(Warning::All) > 0
    }

    /// Whether `-w` is on.
    pub fn is_silent(&self) -> bool {
        self.silent
    }

    /// Whether `-Wfatal-errors` is on.
    pub fn stops_at_first_error(&self) -> bool {
        self.fatal_errors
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
        let mut verdict = self.verdict(concern, location.into(), kind);
        if let Some(diagnostic) = &mut verdict {
            diagnostic.message = message();
        }
        verdict
    }

    /// The same without its message.
    fn verdict(
        &self,
        concern: Concern,
        at: Option<Location>,
        kind: FileKind,
    ) -> Option<Diagnostic> {
        let (warning, required) = match concern {
            Concern::Error => return Some(Diagnostic::error(at, "")),
            Concern::Refused(warning)
                if self.settings.0[warning as usize].is_error() != Some(false) =>
            {
                let option = Some(format!("-W{}", warning.name()));
                return self
                    .enables(warning)
                    .then(|| Diagnostic { option, ..Diagnostic::error(at, "") });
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
        let chosen = warning.and_then(|warning| self.settings.0[warning as usize].is_error());
        let is_error = chosen.unwrap_or(by_standard || self.errors);
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        let mut diagnostic = Diagnostic::new(severity, at, "");
        diagnostic.option = match (warning, is_error && !by_standard) {
            (Some(warning), true) => Some(format!("-Werror={}", warning.name())),
            (Some(warning), false) => Some(format!("-W{}", warning.name())),
            (None, promoted) => promoted.then(|| "-Werror".to_owned()),
        };
        Some(diagnostic)
    }
}
