//! What each ABI answers.

use rucc_base::Format;

use super::passing::Passing;
use super::subject::{Form, Result, Subject};
use super::va_arg::VaArg;

/// The rules for one call. It is asked for the result first, and then for each argument. None is `void`.
pub(super) trait Abi {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing>;

    fn argument(&mut self, value: &Subject<'_>, is_named: bool) -> Result<Passing>;

    /// `passing` is what [`Self::argument`] has said of it, as the first of a call.
    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg>;

    /// Whether it has rules for a number of this form.
    fn knows(&self, form: Form) -> bool {
        !matches!(form, Form::Precise { .. } | Form::Float(Format::BINARY16))
    }

    /// Whether a call without a prototype is made as that of a variadic function.
    fn prepares_for_variadic(&self) -> bool {
        false
    }
}
