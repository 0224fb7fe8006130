//! An explanation for people.

use std::fmt::Write;
use std::ops::Range;

use bstr::ByteSlice;
use rucc_export::{Color, visible};
use rucc_lex::{Location, SourceMap};
use rucc_pp::observe::{Condition, Include, Observation, Reason, Status, Step};
use unicode_width::UnicodeWidthStr;

use super::form::{Directive, Form, Row, Standing};

/// How many bytes are shown of a step's new part, of the text on each side of it, and of an argument.
const MOST_NEW: usize = 240;
const MOST_AROUND: usize = 100;
const MOST_ARGUMENT: usize = 60;
/// The same for a whole line.
const MOST_LINE: usize = 2000;
const MOST_ARGUMENTS: usize = 12;

const BOLD: &str = "1";
const NEW: &str = "1;32";
const FALSE: &str = "1;31";
const FAINT: &str = "2";

pub(super) struct Text {
    color: Color,
    text: String,
    has_started: bool,
}

impl Form for Text {
    fn most_steps(&self) -> usize {
        30
    }

    fn row(&mut self, row: Row<'_>, out: &mut Vec<u8>) {
        match row {
            Row::Step(step, number, (text, new), sources) => {
                self.call(step, number, sources);
                self.change(text, new);
            }
            Row::Other(observation, sources) => self.other(observation, sources),
            Row::OmittedSteps(count, macros) => {
                let list =
                    macros.iter().map(|(name, count)| format!("{} ({count})", visible(name)));
                let (steps, list) = (plural(count, "step"), list.collect::<Vec<_>>().join(", "));
                self.line(&format!("  {steps} left out, mostly of {list}"));
                self.line("  --only NAME chooses the macros, and --max-steps=N shows more");
            }
            Row::Nothing => self.line("  This directive replaces no macro and tests nothing"),
            Row::OmittedVisits(count) => self.line(&format!(
                "\nThe line is reached {} more; --max-steps=N shows them",
                plural(count, "time")
            )),
            Row::Macro(name, standing, sources) => self.standing(name, standing, sources),
            Row::Directive(directive, sources) => self.directive(directive, sources),
            Row::OmittedDirectives(count) => self.line(&format!(
                "\n{} left out; --max-steps=N shows more",
                plural(count, "directive")
            )),
        }
        out.extend(self.text.drain(..).as_str().bytes());
    }
}

impl Text {
    pub(super) fn new(color: Color) -> Self {
        Self { color, text: String::new(), has_started: false }
    }

    fn line(&mut self, line: &str) {
        _ = writeln!(self.text, "{}", line.trim_end());
    }

    fn paint(&self, ink: &str, text: &str) -> String {
        match self.color {
            Color::Always => format!("\x1b[{ink}m{text}\x1b[0m"),
            _ => text.into(),
        }
    }

    fn other(&mut self, observation: Observation<'_>, sources: &SourceMap) {
        match observation {
            Observation::Line(start) => {
                self.start_visit();
                self.quote(start, sources);
            }
            Observation::LeftAlone(name, reason) => {
                let why = match reason {
                    Reason::Recursive => "it came out of its own expansion",
                    Reason::NoParenthesis => "it takes arguments, and no '(' came next",
                    Reason::Stringized => "it is in the operand of #",
                    _ => "it is an operand of ##",
                };
                self.line(&format!("  {} is left alone: {why}", self.paint(BOLD, &visible(name))));
            }
            Observation::Result(text) => {
                let text = if text.is_empty() { "nothing".into() } else { middle(text, MOST_LINE) };
                self.line(&format!("  result: {}", self.paint(BOLD, &text)));
            }
            Observation::Condition(condition) => self.condition(condition, "  ", sources),
            Observation::Skipped(group, cause) => {
                self.start_visit();
                let line = sources.place(group).line;
                self.line(&match cause.holds() {
                    true => {
                        format!("The group at line {line} is skipped, as an earlier one was read:")
                    }
                    false => "The line is in a group that is skipped:".into(),
                });
                self.quote(cause.location(), sources);
                self.condition(cause, "  ", sources);
            }
            Observation::Include(include) => self.include(include, sources),
            _ => {}
        }
    }

    fn start_visit(&mut self) {
        if std::mem::replace(&mut self.has_started, true) {
            self.line("");
        }
    }

    fn standing(&mut self, name: &[u8], standing: &Standing, sources: &SourceMap) {
        self.start_visit();
        let what = match standing {
            Standing::Defined(location, _) => format!("is defined {}", origin(*location, sources)),
            Standing::Undefined => "is not defined at the end of the unit".into(),
            Standing::Unknown => "has no #define in this unit; a -D flag can give it one".into(),
        };
        self.line(&format!("{} {what}", self.paint(BOLD, &visible(name))));
        if let Standing::Defined(_, Some(text)) = standing {
            self.other(Observation::Result(text), sources);
        }
    }

    fn directive(&mut self, directive: &Directive<'_>, sources: &SourceMap) {
        self.line(&format!("  {}", self.written(directive.location, sources)));
        let Some(cause) = directive.skipped_by else { return };
        let why = if cause.holds() { "for the group of" } else { "by" };
        self.line(&format!("    is skipped {why} {}", self.written(cause.location(), sources)));
        self.condition(cause, "      ", sources);
        for &inner in &directive.inside {
            self.line(&format!("    and also stands under {}", self.written(inner, sources)));
        }
    }

    /// The line as it is written, after its place.
    fn written(&self, location: Location, sources: &SourceMap) -> String {
        let line = sources.place(location).line_text.trim_ascii().replace("\t", " ");
        format!("{}: {}", self.paint(BOLD, &at(location, sources)), middle(&line, MOST_LINE))
    }

    /// The line, and the directive that brought its file in.
    fn quote(&mut self, location: Location, sources: &SourceMap) {
        self.line(&self.written(location, sources));
        if let Some(directive) = sources.place(location).included_from {
            let from = self.paint(FAINT, &format!("included {}", origin(directive, sources)));
            self.line(&format!("  {from}"));
        }
    }

    fn call(&mut self, step: Step<'_>, number: usize, sources: &SourceMap) {
        let (mut call, arguments) = (self.paint(BOLD, &visible(step.name())), step.arguments());
        if !arguments.is_empty() {
            let shown = arguments.iter().take(MOST_ARGUMENTS).map(|it| middle(it, MOST_ARGUMENT));
            let more = (arguments.len() > MOST_ARGUMENTS).then(|| "[…]".into());
            call += &format!("({})", shown.chain(more).collect::<Vec<_>>().join(", "));
        }
        let defined = format!("defined {}", origin(step.definition(), sources));
        self.line(&format!("{number:>3}. {call}, {}", self.paint(FAINT, &defined)));
    }

    /// The line after a step, with the new part in colour or else underlined.
    fn change(&mut self, text: &[u8], new: Range<usize>) {
        let (before, after) = (&text[..new.start], &text[new.end..]);
        let before = match boundary(before, before.len().saturating_sub(MOST_AROUND)) {
            0 => visible(before).into_owned(),
            cut => format!("[…] {}", visible(&before[cut..])),
        };
        let after = match boundary(after, MOST_AROUND) {
            cut if cut == after.len() => visible(after).into_owned(),
            cut => format!("{} […]", visible(&after[..cut])),
        };
        let new = middle(&text[new], MOST_NEW);
        self.line(&format!("     {before}{}{after}", self.paint(NEW, &new)));
        let indent = " ".repeat(before.width());
        match new.width() {
            0 => self.line(&format!("     {indent}^ nothing")),
            _ if self.color == Color::Always => {}
            width => self.line(&format!("     {indent}^{}", "~".repeat(width - 1))),
        }
    }

    fn condition(&mut self, condition: &Condition, indent: &str, sources: &SourceMap) {
        let value = match condition.holds() {
            true => self.paint(NEW, "true"),
            false => self.paint(FALSE, "false"),
        };
        self.line(&format!("{indent}{value}: {}", middle(condition.text(), MOST_LINE)));
        let mut names = condition.names();
        for (name, status) in names.by_ref().take(self.most_steps()) {
            let status = match status {
                Status::Defined(location) => format!("is defined {}", origin(location, sources)),
                Status::Undefined(location) => {
                    format!("was undefined {}", origin(location, sources))
                }
                _ => "has never been defined".into(),
            };
            self.line(&format!("{indent}{} {status}", self.paint(BOLD, &visible(name))));
        }
        if let more @ 1.. = names.count() {
            let names = plural(more, "name");
            self.line(&format!("{indent}{names} left out, which --format=json lists"));
        }
    }

    fn include(&mut self, include: &Include, sources: &SourceMap) {
        for path in include.tried().filter(|&path| Some(path) != include.found()) {
            self.line(&format!("  {}", self.paint(FAINT, &format!("not at {}", visible(path)))));
        }
        let Some(found) = include.found() else {
            return self.line(&format!("  {}", self.paint(FALSE, "not found")));
        };
        self.line(&format!("  found {}", self.paint(NEW, &visible(found))));
        self.line(&match include.guard() {
            Some((name, location)) => format!(
                "  It is not read again: its guard {} is defined {}",
                visible(name),
                origin(location, sources)
            ),
            None if include.is_read() => "  It is read".into(),
            None => "  It is not read again, because of #pragma once or #import".into(),
        });
    }
}

fn at(location: Location, sources: &SourceMap) -> String {
    let place = sources.place(location);
    match place.line {
        0 => visible(place.file).into(),
        line => format!("{}:{line}", visible(place.file)),
    }
}

fn origin(location: Location, sources: &SourceMap) -> String {
    match sources.place(location).file {
        b"<built-in>" => "by the compiler".into(),
        b"<command-line>" | b"<command line>" => "by the command line".into(),
        _ => format!("at {}", at(location, sources)),
    }
}

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of the first character at or after `offset`.
fn boundary(text: &[u8], offset: usize) -> usize {
    (offset..text.len()).find(|&at| text[at] & 0xc0 != 0x80).unwrap_or(text.len())
}

/// `text`, without its middle if it is longer than `most`.
fn middle(text: &[u8], most: usize) -> String {
    if text.len() <= most {
        return visible(text).into();
    }
    let (head, tail) = (boundary(text, most / 2), boundary(text, text.len() - most / 2));
    format!("{} […] {}", visible(&text[..head]), visible(&text[tail..]))
}
