//! How the work on an input ended.

use rucc_ast::Header;
use rucc_pp::Preprocessor;

use crate::files::Halt;
use crate::report::Report;

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// Everything was written.
    Success,
    /// There was an error.
    Failure,
    /// Nobody reads the output any more, so there is no point in going on.
    ClosedPipe,
}

/// What became of one input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub status: Status,
    /// What there is to say on standard error.
    pub report: Report,
    /// The finished unit, if it started. A process that is about to exit saves time by not dropping it.
    pub unit: Option<Preprocessor>,
    /// Likewise for what was made of it.
    #[doc(hidden)]
    pub header: Option<Header>,
}

impl Outcome {
    pub(crate) fn new(
        result: Result<(), Halt>,
        mut report: Report,
        unit: Option<Preprocessor>,
    ) -> Self {
        if let Err(Halt::Error(diagnostic)) = &result {
            report.add(diagnostic, None);
        }
        let status = match result {
            Err(Halt::ClosedPipe) => Status::ClosedPipe,
            _ if report.has_errors() => Status::Failure,
            _ => Status::Success,
        };
        Self { status, report, unit, header: None }
    }
}
