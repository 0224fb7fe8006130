//! Collects a unit's diagnostics, and owns the map that gives them places.

use rucc_lex::{
    Concern, Diagnostic, FileKind, Location, Severity, SourceMap, Token, WarningPolicy,
};

use crate::limits::{Limit, Limits};
use crate::mentions::Mentions;
use crate::piece::Piece;
use crate::trail::Trail;

/// Warnings past this many are dropped, so that they cannot use up the memory.
const MOST_WARNINGS: usize = 100_000;

/// A fatal error has been reported, and the unit ends here.
pub(crate) struct Stop;

pub(crate) struct Reporter {
    sources: SourceMap,
    trail: Trail,
    policy: WarningPolicy,
    limits: Limits,
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    mentions: Option<Box<Mentions>>,
    /// Whether the unit goes on after the fatal error of a header that is not found.
    outlives_missing_headers: bool,
}

impl Reporter {
    pub(crate) fn new(policy: WarningPolicy, limits: Limits) -> Self {
        let (sources, trail) = Default::default();
        Self {
            sources,
            trail,
            policy,
            limits,
            diagnostics: Vec::new(),
            errors: 0,
            mentions: None,
            outlives_missing_headers: false,
        }
    }

    #[inline]
    pub(crate) fn sources(&self) -> &SourceMap {
        &self.sources
    }

    pub(crate) fn sources_mut(&mut self) -> &mut SourceMap {
        &mut self.sources
    }

    #[inline]
    pub(crate) fn mentions(&self) -> Option<&Mentions> {
        self.mentions.as_deref()
    }

    pub(crate) fn record_mentions(&mut self) {
        self.mentions.get_or_insert_default();
    }

    /// Notes that `name` means the macro that is defined at `definition`, if that is being recorded.
    #[inline]
    pub(crate) fn mention(&mut self, name: Piece, definition: Option<Location>) {
        if let Some(mentions) = &mut self.mentions {
            mentions.add_name(name.symbol, self.trail.spelling(name.location), definition);
        }
    }

    /// Likewise for a call, which is part of the text from `first` to `last`.
    #[cold]
    pub(crate) fn mention_call(
        &mut self,
        name: Piece,
        definition: Location,
        [first, last]: [Location; 2],
    ) {
        self.mention(name, Some(definition));
        let [first, last] = [first, last].map(|it| self.trail.spelling(it));
        self.mentions.iter_mut().for_each(|it| it.add_call(first, last));
    }

    pub(crate) fn outlive_missing_headers(&mut self) {
        self.outlives_missing_headers = true;
    }

    /// What becomes of the unit after the fatal error of a missing header.
    pub(crate) fn after_missing_header(&self, stop: Stop) -> Result<(), Stop> {
        if self.outlives_missing_headers { Ok(()) } else { Err(stop) }
    }

    #[inline]
    pub(crate) fn trail(&self) -> &Trail {
        &self.trail
    }

    pub(crate) fn trail_mut(&mut self) -> &mut Trail {
        &mut self.trail
    }

    #[inline]
    pub(crate) fn policy(&self) -> &WarningPolicy {
        &self.policy
    }

    pub(crate) fn policy_mut(&mut self) -> &mut WarningPolicy {
        &mut self.policy
    }

    #[inline]
    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The token that a caller sees, with a location that lasts.
    pub(crate) fn deliver(&mut self, mut piece: Piece) -> Result<Token, Stop> {
        self.keep(std::slice::from_mut(&mut piece))?;
        Ok(piece.delivered())
    }

    /// Gives `pieces` locations that last after their expansions are forgotten.
    #[inline]
    pub(crate) fn keep(&mut self, pieces: &mut [Piece]) -> Result<(), Stop> {
        let kept = self.trail.keep(pieces, &mut self.sources);
        kept.map_err(|at| self.fatal(at, "this unit has more tokens than there are locations"))
    }

    #[inline]
    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Starts afresh, until [`Self::restore`] is given the result.
    pub(crate) fn set_aside(&mut self) -> (Vec<Diagnostic>, usize) {
        (std::mem::take(&mut self.diagnostics), std::mem::take(&mut self.errors))
    }

    /// Returns what was reported since [`Self::set_aside`].
    pub(crate) fn restore(
        &mut self,
        (diagnostics, errors): (Vec<Diagnostic>, usize),
    ) -> Vec<Diagnostic> {
        self.errors = errors;
        std::mem::replace(&mut self.diagnostics, diagnostics)
    }

    pub(crate) fn last_mut(&mut self) -> Option<&mut Diagnostic> {
        self.diagnostics.last_mut()
    }

    /// Moves each diagnostic after the first `count` to `location`.
    pub(crate) fn relocate(&mut self, count: usize, location: Location) {
        self.diagnostics[count..]
            .iter_mut()
            .for_each(|diagnostic| diagnostic.location = Some(location));
    }

    /// Reports a concern if the policy wants it. Returns the diagnostic, for notes to be added.
    #[cold]
    pub(crate) fn report(
        &mut self,
        concern: Concern,
        location: Location,
        message: impl FnOnce() -> String,
    ) -> Option<&mut Diagnostic> {
        let location = self.trail.spelling(location);
        self.report_as(self.sources.label(location).kind, concern, location, message)
    }

    /// Like [`Self::report`], as if `location` were in a file of this `kind`.
    #[cold]
    pub(crate) fn report_as(
        &mut self,
        kind: FileKind,
        concern: Concern,
        location: Location,
        message: impl FnOnce() -> String,
    ) -> Option<&mut Diagnostic> {
        let diagnostic =
            self.policy.judge(concern, self.trail.spelling(location), kind, message)?;
        self.push_within_limits(diagnostic, location)
    }

    /// Says that rucc does not know what the compiler does. No flag hides that, nor does a system header.
    #[cold]
    pub(crate) fn doubt(&mut self, severity: Severity, location: Location, message: String) {
        self.push_within_limits(
            Diagnostic::new(severity, self.trail.spelling(location), message),
            location,
        );
    }

    fn push_within_limits(
        &mut self,
        mut diagnostic: Diagnostic,
        location: Location,
    ) -> Option<&mut Diagnostic> {
        if diagnostic.severity == Severity::Warning {
            match (self.diagnostics.len() - self.errors).cmp(&MOST_WARNINGS) {
                std::cmp::Ordering::Less => {}
                std::cmp::Ordering::Equal => {
                    diagnostic = Diagnostic::new(
                        Severity::Warning,
                        location,
                        "later warnings are not shown",
                    );
                }
                std::cmp::Ordering::Greater => return None,
            }
        } else if self.has_too_many_errors() {
            return None;
        }
        Some(self.push(diagnostic))
    }

    fn push(&mut self, diagnostic: Diagnostic) -> &mut Diagnostic {
        self.errors += usize::from(diagnostic.severity > Severity::Warning);
        let place = self.diagnostics.len();
        self.diagnostics.push(diagnostic);
        &mut self.diagnostics[place]
    }

    #[cold]
    pub(crate) fn error(
        &mut self,
        location: Location,
        message: impl Into<String>,
    ) -> Option<&mut Diagnostic> {
        self.report(Concern::Error, location, || message.into())
    }

    #[cold]
    pub(crate) fn fatal(&mut self, location: Location, message: impl Into<String>) -> Stop {
        self.push(Diagnostic::new(Severity::Fatal, self.trail.spelling(location), message));
        Stop
    }

    #[cold]
    pub(crate) fn past_limit(&mut self, limit: Limit, location: Location) -> Stop {
        self.fatal(location, self.limits.message(limit))
    }

    /// Whether so much has been reported that warnings are dropped.
    pub(crate) fn is_flooded(&self) -> bool {
        self.diagnostics.len() >= MOST_WARNINGS
    }

    fn has_too_many_errors(&self) -> bool {
        self.limits.errors != 0 && self.errors >= self.limits.errors
    }

    /// Stops the unit once it has as many errors as it may.
    #[inline]
    pub(crate) fn check_errors(&mut self, location: Location) -> Result<(), Stop> {
        if self.has_too_many_errors() {
            Err(self.fatal(location, self.limits.message_for_errors(&self.policy)))
        } else {
            Ok(())
        }
    }

    /// Gives `notes` to each diagnostic after the first `count`.
    pub(crate) fn annotate(&mut self, count: usize, notes: &[(Location, String)]) {
        for diagnostic in &mut self.diagnostics[count..] {
            for (location, message) in notes {
                diagnostic.add_note(self.trail.spelling(*location), message);
            }
        }
    }
}
