//! How grave a problem is, which depends on the dialect and the compiler.

use rucc_compiler::{Behaviour, Conduct};
use rucc_lex::{CStandard, Concern, Warning, WarningPolicy};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gravity {
    Error,
    /// An error of the unit even where only its constants are listed.
    Fault,
    /// An error that is rucc's shortcoming, and not the user's.
    Unsupported,
    Warn(Option<Warning>),
    /// A warning that only some compilers have. Ask `Context::wants` before looking for it.
    Asked(Warning),
    /// A warning that `-pedantic-errors` makes an error.
    Required(Option<Warning>),
    /// The same, under `-pedantic` only.
    Extension,
    /// The same, before this standard.
    NewIn(CStandard),
    /// The same, with no option.
    UnnamedNewIn(CStandard),
    /// A warning of its own, which is also that of `-pedantic` in C89 unless a flag names it.
    NotC89(Warning),
    /// [`Self::Required`], until compilers made it an error.
    Lax(Warning),
    /// The same, with no option before then.
    UnnamedLax(Warning),
    /// [`Self::Lax`] since C99, and in C89 a warning on request.
    OnlyC89(Warning),
    /// [`Self::Required`], with an option only in compilers that name laxity.
    LaterNamed(Warning),
    /// The first where the compiler has this behaviour, and else the second.
    If(Behaviour, &'static Self, &'static Self),
    /// It is never said by itself. A note is added to another.
    Silent,
}

impl Gravity {
    /// What it is for this compiler, which is not [`Self::If`].
    pub(super) fn under(self, conduct: &Conduct) -> Self {
        let Self::If(behaviour, then, otherwise) = self else { return self };
        if conduct.does(behaviour) { then } else { otherwise }.under(conduct)
    }

    /// `is_extension` tells whether `__extension__` is in force.
    pub(super) fn concern(
        self,
        conduct: &Conduct,
        policy: &WarningPolicy,
        is_extension: bool,
    ) -> Option<Concern> {
        let dialect = conduct.dialect();
        let is_pedantic = policy.is_pedantic() && !is_extension;
        let (is_c99, is_named) =
            (dialect.is_c_since(CStandard::C99), conduct.does(Behaviour::NamesLaxity));
        Some(match self {
            Self::Error | Self::Fault | Self::Unsupported => Concern::Error,
            Self::Silent => return None,
            Self::Asked(warning) => (policy.enables(warning) && conduct.has_warning(warning))
                .then_some(Concern::Warning(Some(warning)))?,
            Self::UnnamedNewIn(standard) => {
                (is_pedantic && !dialect.is_c_since(standard)).then_some(Concern::Required(None))?
            }
            Self::If(..) => return self.under(conduct).concern(conduct, policy, is_extension),
            Self::Warn(Some(Warning::OldStyleDefinition)) => {
                Concern::Warning(Some(Warning::OldStyleDefinition))
            }
            Self::Required(Some(Warning::OldStyleDefinition)) => {
                Concern::Required(Some(Warning::OldStyleDefinition))
            }
            Self::Warn(Some(warning)) | Self::Required(Some(warning))
                if !policy.enables(warning) =>
            {
                return None;
            }
            Self::Required(Some(Warning::PointerArith | Warning::OverlengthStrings))
                if is_extension =>
            {
                return None;
            }
            Self::Warn(warning) => Concern::Warning(warning),
            Self::Required(warning) => Concern::Required(warning),
            Self::NewIn(standard) if dialect.is_c_since(standard) => return None,
            Self::Extension | Self::NewIn(_) => {
                is_pedantic.then_some(Concern::Required(Some(Warning::Pedantic)))?
            }
            Self::NotC89(warning) if is_pedantic && !is_c99 => Concern::Required(Some(warning)),
            Self::NotC89(Warning::LongLong) if is_extension || !policy.names(Warning::LongLong) => {
                return None;
            }
            Self::NotC89(warning) => {
                policy.enables(warning).then_some(Concern::Warning(Some(warning)))?
            }
            Self::OnlyC89(warning) if !is_c99 => {
                policy.requests(warning).then_some(Concern::Warning(Some(warning)))?
            }
            Self::Lax(warning) | Self::UnnamedLax(warning) | Self::OnlyC89(warning)
                if conduct.does(Behaviour::LaxityIsError) =>
            {
                Concern::Refused(warning)
            }
            Self::UnnamedLax(Warning::ReturnMismatch)
                if !is_named && (policy.wants_all() || policy.names(Warning::ReturnType)) =>
            {
                policy
                    .enables(Warning::ReturnType)
                    .then_some(Concern::Required(Some(Warning::ReturnType)))?
            }
            Self::UnnamedLax(_) | Self::LaterNamed(_) if !is_named => Concern::Required(None),
            Self::Lax(warning)
            | Self::UnnamedLax(warning)
            | Self::OnlyC89(warning)
            | Self::LaterNamed(warning) => Concern::Required(Some(warning)),
        })
    }
}
