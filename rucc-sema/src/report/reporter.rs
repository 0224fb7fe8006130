//! Turns problems into diagnostics.

use rucc_ast::inspection::{Finding, Topic};
use rucc_ast::{ExprId, Node, Span, Tree};
use rucc_compiler::{Behaviour, Conduct};
use rucc_lex::{
    Concern, Diagnostic, FileKind, FixIt, Location, Severity, SourceMap, Warning, WarningPolicy,
};
use rucc_pp::{Options, Supply};

use super::gravity::Gravity;
use super::history::History;
use super::problem::Problem;
use super::wording::{Argument, fill};

/// Warnings past this many are dropped, so that they cannot use up the memory.
const MOST_WARNINGS: usize = 100_000;
/// A listing is for the constants, and says less of what it cannot read.
const MOST_LISTING_WARNINGS: usize = 1000;
/// The macros that are named under a diagnostic.
const MOST_EXPANSIONS: usize = 5;
/// A search for a near name looks at every name, so only the first few errors get one.
const MOST_SUGGESTIONS: usize = 20;

/// What a message is about, and whose verdict it is to be.
type Setting<'r, 'a> = (&'r Tree, &'r Supply<'a>, &'r Conduct);

/// Whom diagnostics are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Whoever wants gcc's verdict.
    Compiler,
    /// Whoever wants the constants: an error is a warning that something is missing, and no more.
    Listing,
    /// Whoever wants one value, or the errors that explain why there is none.
    Evaluation,
}

/// What a diagnostic points at.
#[derive(Clone, Copy)]
pub(crate) enum Site {
    Token(Location),
    /// Just after a token, where another is missing.
    After(Location, usize),
    Expression(ExprId),
    /// A token, with an expression to underline.
    Near(Location, ExprId),
    /// An operator, with its operands to underline.
    Between(Location, [ExprId; 2]),
}

impl From<Location> for Site {
    fn from(token: Location) -> Self {
        Self::Token(token)
    }
}

impl From<ExprId> for Site {
    fn from(expression: ExprId) -> Self {
        Self::Expression(expression)
    }
}

impl From<(Location, ExprId)> for Site {
    fn from((token, expression): (Location, ExprId)) -> Self {
        Self::Near(token, expression)
    }
}

pub(crate) struct Reporter {
    audience: Audience,

    diagnostics: Vec<Diagnostic>,
    policy: WarningPolicy,
    /// What `#pragma GCC diagnostic push` has saved.
    saved: Vec<WarningPolicy>,
    is_in_extension: bool,
    suggestions: usize,
    /// Where an `#include` has been offered, and of what.
    offered: Vec<(Location, &'static str)>,
    is_pedantic: bool,
    /// Every breach of the language's rules, shown or not.
    faults: usize,
    errors: usize,
    /// How many of the preprocessor's diagnostics are among these.
    adopted: usize,
    /// The diagnostic that notes go to, with how many of its last notes are about macros.
    open: Option<usize>,
    is_stopped: bool,
    /// Whether it was the preprocessor that stopped it. Any tokens that still come may be read, in silence.
    is_only_silenced: bool,
}

impl Reporter {
    pub(crate) fn new(audience: Audience, options: &Options) -> Self {
        let policy = options.warnings.clone();
        let (
            diagnostics,
            saved,
            is_in_extension,
            suggestions,
            faults,
            errors,
            adopted,
            open,
            is_stopped,
        ) = Default::default();
        let is_pedantic = policy.is_pedantic();
        Self {
            audience,
            diagnostics,
            policy,
            saved,
            is_in_extension,
            suggestions,
            offered: Vec::new(),
            is_pedantic,
            faults,
            errors,
            adopted,
            open,
            is_only_silenced: false,
            is_stopped,
        }
    }

    pub(crate) fn audience(&self) -> Audience {
        self.audience
    }

    /// Returns what has been said, and starts afresh for `audience`.
    pub(crate) fn restart(&mut self, audience: Audience) -> Vec<Diagnostic> {
        (self.audience, self.errors, self.open, self.is_stopped) = (audience, 0, None, false);
        std::mem::take(&mut self.diagnostics)
    }

    /// A number that grows with each error, so that what had one can be told.
    #[inline]
    pub(crate) fn faults(&self) -> usize {
        self.faults
    }

    /// Counts a use of something that had an error, of which no more is said.
    pub(crate) fn inherit_fault(&mut self) {
        self.faults += 1;
    }

    pub(crate) fn is_only_silenced(&self) -> bool {
        self.is_only_silenced
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Whether extensions are worth looking for.
    #[inline]
    pub(crate) fn is_pedantic(&self) -> bool {
        self.is_pedantic && !self.is_in_extension
    }

    #[inline]
    pub(crate) fn policy(&self) -> &WarningPolicy {
        &self.policy
    }

    /// Says whether `__extension__` is in force. Returns whether it was.
    #[inline]
    pub(crate) fn set_in_extension(&mut self, is_in_force: bool) -> bool {
        std::mem::replace(&mut self.is_in_extension, is_in_force)
    }

    /// Whether a near name is to be looked for, which counts as doing so.
    pub(crate) fn may_suggest(&mut self) -> bool {
        self.suggestions += usize::from(self.open.is_some());
        self.suggestions <= MOST_SUGGESTIONS && self.takes_advice()
    }

    /// Whether a diagnostic has just been made, for someone who can mend the text.
    pub(crate) fn takes_advice(&self) -> bool {
        self.open.is_some() && self.audience == Audience::Compiler
    }

    /// How often a near name has been wanted.
    pub(crate) fn suggestions(&self) -> usize {
        self.suggestions
    }

    /// Whether a warning would be kept.
    pub(crate) fn has_room(&self) -> bool {
        !self.is_stopped && self.diagnostics.len() < MOST_WARNINGS
    }

    /// Whether the warnings are as the flags have them, with no `push` open.
    pub(crate) fn follows_flags(&self, options: &Options) -> bool {
        self.saved.is_empty() && self.policy == options.warnings
    }

    /// How many diagnostics there are.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.diagnostics.len()
    }

    /// Has notes and edits go to the first error after `count` diagnostics. Returns its place, if it is among the
    /// `most` first errors of the unit.
    pub(crate) fn reopen_error(&mut self, count: usize, most: usize) -> Option<Location> {
        let is_error = |it: &Diagnostic| it.severity > Severity::Warning;
        let later = self.diagnostics.get(count..)?;
        let index = count + later.iter().position(is_error)?;
        let earlier = self.errors.saturating_sub(later.iter().filter(|it| is_error(it)).count());
        self.open = Some(index).filter(|_| earlier < most && self.audience == Audience::Compiler);
        self.diagnostics[self.open?].location
    }

    /// Whether `header` has not yet been offered at `at`, which counts as doing so.
    pub(crate) fn is_first_offer(&mut self, at: Location, header: &'static str) -> bool {
        let is_first = !self.offered.contains(&(at, header));
        self.offered.extend(is_first.then_some((at, header)));
        is_first
    }

    /// Offers `text` in place of the bytes `old` at `at`, for the diagnostic that was just made. It must be a user's
    /// file that has them, and no expansion.
    pub(crate) fn mend(&mut self, sources: &SourceMap, at: Location, old: &[u8], text: &str) {
        let (label, (file, offset)) = (sources.label(at), sources.file(at));
        if let Some(open) = self.open.filter(|_| self.takes_advice())
            && sources.use_location(at) == at
            && label.kind == FileKind::User
            && label.line.is_some()
            && file.text().get(offset..).is_some_and(|it| it.starts_with(old))
        {
            self.diagnostics[open].add_fix_it(FixIt::new(at..at.advanced(old.len()), text));
        }
    }

    pub(crate) fn push_policy(&mut self) {
        self.saved.push(self.policy.clone());
    }

    pub(crate) fn pop_policy(&mut self, options: &Options) {
        self.policy = self.saved.pop().unwrap_or_else(|| options.warnings.clone());
        self.is_pedantic = self.policy.is_pedantic();
    }

    pub(crate) fn apply_pragma(&mut self, action: &str, name: &str) {
        self.policy.apply_pragma(action.as_bytes(), name);
        self.is_pedantic = self.policy.is_pedantic();
    }

    /// Takes over the preprocessor's diagnostics, up to the first `count`.
    pub(crate) fn adopt(&mut self, unit: &Supply<'_>, count: usize) {
        for diagnostic in &unit.diagnostics()[self.adopted.min(count)..count] {
            if !self.is_stopped {
                self.push(diagnostic.clone(), unit);
                self.is_only_silenced = diagnostic.severity == Severity::Fatal;
            }
        }
        (self.adopted, self.open) = (count, None);
    }

    /// Ends the work.
    pub(crate) fn stop(&mut self, at: impl Into<Option<Location>>, message: String) {
        self.is_only_silenced = false;
        if !std::mem::replace(&mut self.is_stopped, true) {
            self.faults += 1;
            self.diagnostics.push(Diagnostic::new(Severity::Fatal, at, message));
        }
        self.open = None;
    }

    /// Returns whether a diagnostic was made.
    #[cold]
    pub(crate) fn report(
        &mut self,
        (tree, unit, conduct): Setting<'_, '_>,
        problem: Problem,
        site: Site,
        arguments: &[Argument<'_>],
    ) -> bool {
        let (gravity, is_about_use, template) = problem.row();
        let gravity = gravity.under(conduct);
        let concern = gravity.concern(conduct, &self.policy, self.is_in_extension);
        self.faults += usize::from(concern == Some(Concern::Error));
        self.open = None;
        let concern = match (self.audience, gravity) {
            _ if arguments.iter().any(Argument::is_invalid) => None,
            (Audience::Compiler, _)
            | (Audience::Listing, Gravity::Fault | Gravity::Warn(Some(Warning::Pragmas))) => {
                concern
            }
            (Audience::Listing, Gravity::Error | Gravity::Unsupported) => {
                Some(Concern::Warning(None))
            }
            _ => {
                concern.filter(|&concern| concern == Concern::Error && self.diagnostics.is_empty())
            }
        };
        let Some(concern) = concern else { return false };
        self.judge((tree, unit, conduct), (concern, is_about_use), site, &|| {
            fill(template, arguments, tree, unit.symbols())
        })
    }

    /// Reports what another crate has found and worded.
    #[cold]
    pub(crate) fn relay(
        &mut self,
        context: Setting<'_, '_>,
        concern: Concern,
        at: Location,
        message: String,
    ) {
        let is_silenced = matches!(concern, Concern::Extension(_)) && self.is_in_extension;
        self.open = None;
        if self.audience == Audience::Compiler && !is_silenced {
            self.judge(context, (concern, false), at.into(), &|| message.clone());
        }
    }

    /// Reports what an inspector has found in a stretch that began in the era `first` of `history`.
    #[cold]
    pub(crate) fn announce(
        &mut self,
        setting: Setting<'_, '_>,
        (history, first): (&History, usize),
        finding: Finding,
    ) {
        let ((tree, unit, _), (topic, node, is_about_use, said)) = (setting, finding.into_parts());
        let Some(at) = said.location else { return };
        let era = history.of((node, at), first, tree, unit.sources());
        let (warning, own_name) = match topic {
            Topic::Option(warning) if !era.wanted().contains(warning) => return,
            Topic::Option(warning) => (Some(warning), None),
            Topic::Own(name) => (None, name),
        };
        let site = if let Node::Expr(it) = node { Site::Near(at, it) } else { Site::Token(at) };
        let later = std::mem::replace(&mut self.policy, era.policy().clone());
        self.open = None;
        self.judge(setting, (Concern::Warning(warning), is_about_use), site, &|| {
            said.message.clone()
        });
        self.policy = later;
        let Some(made) = self.open.take().map(|open| &mut self.diagnostics[open]) else { return };
        for note in &said.notes {
            made.add_note(note.location.map(|at| in_users_text(at, unit.sources())), &note.message);
        }
        said.fix_its().iter().for_each(|edit| made.add_fix_it(edit.clone()));
        if let Some(name) = own_name {
            let prefix = if made.severity == Severity::Warning { "-W" } else { "-Werror=" };
            made.option = Some(format!("{prefix}{name}"));
        }
    }

    fn judge(
        &mut self,
        (tree, unit, conduct): Setting<'_, '_>,
        (concern, is_about_use): (Concern, bool),
        site: Site,
        message: &dyn Fn() -> String,
    ) -> bool {
        let sources = unit.sources();
        let (token, underlined) = match site {
            Site::Token(token) | Site::After(token, _) => (token, [None; 2]),
            Site::Expression(expression) => (tree[expression].location(), [Some(expression), None]),
            Site::Near(token, expression) => (token, [Some(expression), None]),
            Site::Between(token, operands) => (token, [Some(operands[0]), Some(operands[1])]),
        };
        let mut shown =
            if self.audience == Audience::Compiler { in_users_text(token, sources) } else { token };
        let kind = match self.audience {
            Audience::Compiler if is_about_use => sources.label(shown).kind,
            Audience::Compiler => {
                sources.label(outward(token, sources, &|at| sources.label(at).line.is_some())).kind
            }
            // Constants go missing for a fault in a system header too, so it is not kept quiet.
            _ => FileKind::User,
        };
        if matches!(concern, Concern::Warning(Some(_))) && conduct.does(Behaviour::BlamesUseOfMacro)
        {
            shown = sources.use_location(shown);
        }
        if let Site::After(_, length) = site {
            shown = shown.advanced(length);
        }
        if matches!(concern, Concern::Refused(_))
            && kind != FileKind::User
            && conduct.does(Behaviour::LaxityIsQuietInSystemHeaders)
        {
            return false;
        }
        let mut asked;
        let policy = match concern {
            // The dialect turns some warnings on.
            Concern::Required(Some(warning)) | Concern::Warning(Some(warning))
                if !self.policy.names(warning) && !self.policy.enables(warning) =>
            {
                asked = self.policy.clone();
                asked.apply(&format!("-W{}", warning.name()));
                &asked
            }
            _ => &self.policy,
        };
        let Some(mut diagnostic) =
            policy.judge(concern, shown, kind, message).filter(|_| !self.is_stopped)
        else {
            return false;
        };
        for expression in underlined.iter().flatten() {
            underline(&mut diagnostic, tree[*expression].span(), sources);
        }
        let count =
            if self.audience == Audience::Compiler { sources.expansions(shown).count() } else { 0 };
        for (index, expansion) in (0..count).zip(sources.expansions(shown)) {
            if index >= MOST_EXPANSIONS - 1 && index + 1 != count {
                continue;
            }
            let name = String::from_utf8_lossy(unit.spelling(expansion.name));
            diagnostic.add_note(expansion.call, format!("in the expansion of '{name}'"));
        }
        self.push(diagnostic, unit)
    }

    fn push(&mut self, diagnostic: Diagnostic, unit: &Supply<'_>) -> bool {
        let (limits, location) = (&unit.options().limits, diagnostic.location);
        let most =
            if self.audience == Audience::Compiler { MOST_WARNINGS } else { MOST_LISTING_WARNINGS };
        let warnings = self.diagnostics.len() - self.errors;
        if diagnostic.severity == Severity::Warning && warnings >= most {
            let last = Diagnostic::new(Severity::Warning, location, "later warnings are not shown");
            self.diagnostics.extend((warnings == most).then_some(last));
            return false;
        }
        self.errors += usize::from(diagnostic.severity > Severity::Warning);
        self.is_stopped |= diagnostic.severity == Severity::Fatal;
        self.open = Some(self.diagnostics.len());
        self.diagnostics.push(diagnostic);
        if self.errors == limits.errors
            && limits.errors != 0
            && self.audience != Audience::Evaluation
        {
            self.stop(location, limits.message_for_errors(&unit.options().warnings));
        }
        true
    }

    /// Adds a note to the diagnostic that was just made, if one was.
    #[cold]
    pub(crate) fn note(
        &mut self,
        (tree, unit, _): Setting<'_, '_>,
        problem: Problem,
        at: Option<Location>,
        arguments: &[Argument<'_>],
    ) {
        if let Some(open) = self.open {
            let at = at.map(|at| in_users_text(at, unit.sources()));
            self.diagnostics[open]
                .add_note(at, fill(problem.row().2, arguments, tree, unit.symbols()));
        }
    }
}

/// `token`, or the nearest macro call above it that is `wanted`, or else the outermost.
fn outward(token: Location, sources: &SourceMap, wanted: &dyn Fn(Location) -> bool) -> Location {
    if wanted(token) {
        return token;
    }
    let found = sources.expansions(token).find(|expansion| wanted(expansion.call));
    found.map_or_else(|| sources.use_location(token), |expansion| expansion.call)
}

/// Nobody can mend a macro of the system's, so its call is shown.
fn in_users_text(token: Location, sources: &SourceMap) -> Location {
    outward(token, sources, &|at| {
        sources.label(at).kind == FileKind::User && sources.label(at).line.is_some()
    })
}

fn underline(diagnostic: &mut Diagnostic, span: Span, sources: &SourceMap) {
    let is_in_macro = diagnostic.location.is_some_and(|at| sources.use_location(at) != at);
    let place = |token| if is_in_macro { token } else { sources.use_location(token) };
    diagnostic.add_range(place(span.first())..=place(span.last()));
}
