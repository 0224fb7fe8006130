//! What became of a macro: each `#define` and `#undef` of it, and the conditions that kept some from being read.
//!
//! The preprocessor does not look into a group that it skips, so those are read again here.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rucc_export::visible;
use rucc_lex::{
    Diagnostic, Lexer, Location, Punctuator, Severity, SourceFile, SourceMap, Symbol, Symbols,
    TokenFlags, TokenKind,
};
use rucc_pp::observe::{Condition, Observation, Observer, Status};
use rucc_pp::{Macro, Preprocessor};

use super::form::{Directive, Form, Row, Standing};
use crate::message::{advised, error};

/// How many conditions lie between the macro that is asked for and the last one that is explained.
const FURTHEST: usize = 4;
/// How many of the conditionals around a directive in a skipped group are kept.
const DEEPEST: usize = 8;

/// Explains `name`, and if it is not defined, the names that the conditions in its way have lacked.
pub(super) fn print(
    unit: &mut Preprocessor,
    name: &[u8],
    most_steps: Option<usize>,
    form: &mut dyn Form,
    out: &mut dyn Write,
) -> io::Result<Option<Diagnostic>> {
    let mut course = Course::default();
    unit.observe(&mut course);
    let shown = visible(name);
    if unit.diagnostics().iter().any(|it| it.severity == Severity::Fatal) {
        return Ok(Some(error(format!("the unit stops early, so '{shown}' cannot be explained"))));
    }
    let (history, macros) = (History::new(&course, unit), unit.macros());
    let macros: HashMap<_, _> =
        macros.iter().map(|it| (unit.spelling(it.name).to_vec(), it)).collect();
    if !macros.contains_key(name) && history.of(name).next().is_none() {
        let message = format!("no file of this unit defines '{shown}', even in a skipped group");
        return Ok(Some(advised(
            error(message),
            "it may be no macro, or be in a header that is not included",
        )));
    }

    let most = most_steps.unwrap_or(form.most_steps());
    let (mut text, mut count) = (Vec::new(), 0);
    let (mut pending, mut met) = (VecDeque::from([(name, 0)]), HashSet::from_iter([name]));
    while let Some((name, distance)) = pending.pop_front() {
        let standing = match macros.get(name) {
            Some(definition) => Standing::Defined(definition.location, expansion(unit, definition)),
            None if history.of(name).any(|it| it.defines) => Standing::Undefined,
            None => Standing::Unknown,
        };
        if count < most {
            form.row(Row::Macro(name, &standing, unit.sources()), &mut text);
        }
        for directive in history.of(name).filter(|it| distance == 0 || it.defines) {
            count += 1;
            if count <= most {
                form.row(Row::Directive(directive, unit.sources()), &mut text);
            }
            let is_wanting = !macros.contains_key(name) && directive.defines && distance < FURTHEST;
            let obstacle = directive.skipped_by.filter(|it| is_wanting && !it.holds());
            for (name, status) in obstacle.into_iter().flat_map(Condition::names) {
                if !matches!(status, Status::Defined(_)) && met.insert(name) {
                    pending.push_back((name, distance + 1));
                }
            }
        }
    }
    if count > most {
        form.row(Row::OmittedDirectives(count - most), &mut text);
    }
    out.write_all(&text).map(|()| None)
}

fn expansion(unit: &mut Preprocessor, definition: &Macro) -> Option<Vec<u8>> {
    let expanded = (!definition.is_function_like).then(|| unit.expand_name(definition.name))?;
    let mut text = Vec::new();
    for token in &expanded.tokens {
        let is_spaced = token.flags.contains(TokenFlags::SPACE_BEFORE) && !text.is_empty();
        text.extend(is_spaced.then_some(b' '));
        text.extend(unit.spelling(token.symbol));
    }
    (!expanded.depends_on_place && expanded.diagnostics.is_empty()).then_some(text)
}

/// Where each directive that is read starts, and each group that is skipped, with the condition that decides it.
#[derive(Default)]
struct Course(Vec<(Location, Option<Box<Condition>>)>);

impl Observer for Course {
    fn observe(&mut self, observation: Observation<'_>, sources: &SourceMap) {
        // A `#` can also be a digraph or a trigraph, or come after a splice.
        let may_be_hash = |(file, at): (&Arc<SourceFile>, usize)| {
            matches!(file.text().get(at), Some(b'#' | b'%' | b'?' | b'\\'))
        };
        match observation {
            Observation::Line(start) if may_be_hash(sources.file(start)) => {
                self.0.push((start, None))
            }
            Observation::Skipped(start, cause) => self.0.push((start, Some(cause.clone().into()))),
            _ => {}
        }
    }
}

/// The directives about each name, in order.
#[derive(Default)]
struct History<'a> {
    symbols: Symbols,
    directives: HashMap<Vec<u8>, Vec<Directive<'a>>>,
}

impl<'a> History<'a> {
    fn new(course: &'a Course, unit: &Preprocessor) -> Self {
        let (mut history, sources) = (Self::default(), unit.sources());
        let spot = |location| {
            let (file, offset) = sources.file(location);
            (Arc::as_ptr(file), offset)
        };
        // A file can be included many times. Each of its groups is told once as read, and once as skipped.
        let mut seen = HashSet::default();
        for (start, cause) in &course.0 {
            if seen.insert((spot(*start), cause.is_some())) {
                history.read(Lexer::at(sources, *start, &unit.options().dialect), cause.as_deref());
            }
        }
        for directives in history.directives.values_mut() {
            let place = |it: &Directive<'_>| spot(it.location);
            let read: HashSet<_> =
                directives.iter().filter(|it| it.skipped_by.is_none()).map(place).collect();
            directives.retain(|it| it.skipped_by.is_none() || !read.contains(&place(it)));
        }
        history
    }

    fn of(&self, name: &[u8]) -> impl Iterator<Item = &Directive<'a>> {
        self.directives.get(name).into_iter().flatten()
    }

    /// Reads one line, or with a condition the skipped group that follows that line.
    fn read(&mut self, mut lexer: Lexer, skipped_by: Option<&'a Condition>) {
        let mut inside = Vec::new();
        if skipped_by.is_some() {
            self.finish_line(&mut lexer);
        }
        loop {
            let first = lexer.next(&mut self.symbols);
            let location = first.location;
            if first.punctuator() == Some(Punctuator::Hash) {
                let [word, name] = self.words(&mut lexer);
                match self.symbols.spelling(word) {
                    word @ (b"define" | b"undef") => {
                        let inside = inside.iter().take(DEEPEST).copied().collect();
                        let directive =
                            Directive { location, defines: word == b"define", skipped_by, inside };
                        let name = self.symbols.spelling(name).to_vec();
                        self.directives.entry(name).or_default().push(directive);
                    }
                    b"if" | b"ifdef" | b"ifndef" => inside.push(location),
                    word @ (b"elif" | b"elifdef" | b"elifndef" | b"else" | b"endif") => {
                        if inside.pop().is_none() {
                            return;
                        }
                        inside.extend((word != b"endif").then_some(location));
                    }
                    _ => {}
                }
            }
            if skipped_by.is_none() || first.kind == TokenKind::End {
                return;
            }
            self.finish_line(&mut lexer);
        }
    }

    /// The next two tokens of the line.
    fn words(&mut self, lexer: &mut Lexer) -> [Symbol; 2] {
        [(); 2].map(|()| lexer.next_in_line(&mut self.symbols).symbol)
    }

    fn finish_line(&mut self, lexer: &mut Lexer) {
        while lexer.next_in_line(&mut self.symbols).kind != TokenKind::End {}
    }
}
