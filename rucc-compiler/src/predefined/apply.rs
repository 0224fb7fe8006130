//! Hands each flag to what it changes: the target, or one compiler's choices.

use rucc_target::{Arch, Family, Libc, Target};

use super::clang;
use super::flags::CompilerFlags;
use super::flags::GivenFlag;
use super::gcc_flags::{self, FlagEffect};
use super::language_flags::LanguageFlags;
use super::optimization::Optimization;

impl CompilerFlags {
    /// Whether a flag chooses the processor's width or the system, and so is to be applied before
    /// the others, wherever it stands.
    pub fn acts_first(flag: &str) -> bool {
        matches!(flag, "-m32" | "-mx32" | "-m64") || flag.starts_with("-arch=")
    }

    /// Applies one of `-O…`, `-f…`, `-m…`, `-pthread` and `-undef`, here or to the target. Call it
    /// for each in the order of the command line.
    pub fn apply(&mut self, flag: &str, target: &mut Target) -> FlagEffect {
        match (self.apply_any(flag, target), flag) {
            // Their own macros are followed, but not what an imported header sees and defines.
            (FlagEffect::Accepted, "-fmodules" | "-fmodules-ts") => FlagEffect::NotModelled,
            (effect, _) => effect,
        }
    }

    fn apply_any(&mut self, flag: &str, target: &mut Target) -> FlagEffect {
        self.features.note(flag);
        if let Some(level) = flag.strip_prefix("-O") {
            let Some(optimization) = Optimization::parse(level) else {
                return FlagEffect::InvalidValue;
            };
            self.optimization = optimization;
            return FlagEffect::Accepted;
        }
        if self.apply_driver_flag(flag, target) {
            return FlagEffect::Accepted;
        }
        let is_taken = target.apply_flag(flag);
        let effect =
            if is_taken { FlagEffect::Accepted } else { self.apply_to_compiler(flag, target) };
        self.given.push(GivenFlag {
            spelling: flag.to_owned(),
            is_followed: is_taken || LanguageFlags::is_flag(flag),
        });
        effect
    }

    fn apply_to_compiler(&mut self, flag: &str, target: &mut Target) -> FlagEffect {
        if target.family() == Family::Clang {
            return clang::apply(self, flag, target);
        }

        // The table lacks the numbers that may follow this flag, of which only 128 changes nothing.
        if target.arch == Arch::PowerPc64 && flag == "-mlong-double-64" {
            return FlagEffect::NotModelled;
        }
        let measured = gcc_flags::look_up(flag, target);
        let (FlagEffect::Accepted | FlagEffect::NotModelled, Some(name)) =
            (measured, flag.strip_prefix("-f"))
        else {
            return measured;
        };
        let (name, on) = name.strip_prefix("no-").map_or((name, true), |name| (name, false));
        match name.split_once('=') {
            Some(("exec-charset", name)) if target.charsets.choose_narrow(name) => {
                FlagEffect::Accepted
            }
            Some(("wide-exec-charset", name)) if target.charsets.choose_wide(name) => {
                FlagEffect::Accepted
            }
            Some(("exec-charset" | "wide-exec-charset", _)) => FlagEffect::NotModelled,
            _ if self.apply_named(name, on) || self.math.apply(name, on) => FlagEffect::Accepted,
            _ => measured,
        }
    }

    /// What follows `prefix` in the last flag that has it.
    pub(super) fn last_value(&self, prefix: &str) -> Option<&str> {
        self.given.iter().rev().find_map(|it| it.spelling.strip_prefix(prefix))
    }

    pub(crate) fn ignores_signed_zeros(&self, dialect: &rucc_lex::Dialect) -> bool {
        self.math.resolve(self.optimization, dialect).no_signed_zeros
    }

    /// Whether complex numbers may be divided in another way than by default.
    pub(crate) fn relaxes_complex_division(&self, dialect: &rucc_lex::Dialect) -> bool {
        !self.math.resolve(self.optimization, dialect).has_full_complex_range
    }

    /// Every `-f` and `-m` flag that gcc has for this target, for suggesting the nearest.
    pub fn known_flags(target: &Target) -> Vec<String> {
        gcc_flags::spellings(target)
    }

    fn apply_driver_flag(&mut self, flag: &str, target: &Target) -> bool {
        match (flag, target.libc) {
            ("-undef", _) => self.undef = true,
            ("-pthread", _) => self.pthread = true,
            ("-mthreads", Libc::MinGw) => self.windows_threads = true,
            ("-municode", Libc::MinGw) => self.windows_unicode = true,
            _ => return false,
        }
        true
    }
}
