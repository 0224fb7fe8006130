//! An explanation as one JSON object a line.

use rucc_export::json::Object;
use rucc_lex::{Location, SourceMap};
use rucc_pp::observe::{Condition, Include, Observation, Reason, Status};

use super::form::{Form, Row, Standing};

pub(super) struct Json;

impl Form for Json {
    fn most_steps(&self) -> usize {
        10_000
    }

    fn row(&mut self, row: Row<'_>, out: &mut Vec<u8>) {
        if let Row::Nothing = row {
            return;
        }
        Object::write(out, |object| match row {
            Row::Nothing => {}
            Row::Step(step, number, (text, new), sources) => {
                object.string("kind", "step");
                object.number("number", number as u64);
                object.string("macro", step.name());
                place(object, step.definition(), sources);
                object.strings("arguments", step.arguments());
                object.string("text", text);
                object.number("start", new.start as u64);
                object.number("end", new.end as u64);
            }
            Row::Other(observation, sources) => other(object, observation, sources),
            Row::OmittedSteps(count, macros) => {
                object.string("kind", "omitted");
                object.number("steps", count as u64);
                object.array("macros", macros, |(name, count), out| {
                    Object::write(out, |object| {
                        object.string("macro", name);
                        object.number("steps", *count as u64);
                    })
                });
            }
            Row::OmittedVisits(count) => {
                object.string("kind", "omitted");
                object.number("visits", count as u64);
            }
            Row::Macro(name, standing, sources) => {
                object.string("kind", "macro");
                object.string("name", name);
                boolean(object, "defined", matches!(standing, Standing::Defined(..)));
                if let Standing::Defined(location, expansion) = standing {
                    place(object, *location, sources);
                    expansion.iter().for_each(|text| object.string("expansion", text));
                }
            }
            Row::Directive(directive, sources) => {
                object.string("kind", if directive.defines { "define" } else { "undef" });
                place(object, directive.location, sources);
                if let Some(cause) = directive.skipped_by {
                    Object::write(object.key("skipped_by"), |it| condition(it, cause, sources));
                    object.array("inside", &directive.inside, |&location, out| {
                        Object::write(out, |it| place(it, location, sources))
                    });
                }
            }
            Row::OmittedDirectives(count) => {
                object.string("kind", "omitted");
                object.number("directives", count as u64);
            }
        });
        out.push(b'\n');
    }
}

fn other(object: &mut Object<'_>, observation: Observation<'_>, sources: &SourceMap) {
    match observation {
        Observation::Line(start) => {
            object.string("kind", "line");
            place(object, start, sources);
        }
        Observation::LeftAlone(name, reason) => {
            object.string("kind", "left-alone");
            object.string("macro", name);
            let reason = match reason {
                Reason::Recursive => "recursive",
                Reason::NoParenthesis => "no-parenthesis",
                Reason::Stringized => "stringized",
                _ => "pasted",
            };
            object.string("reason", reason);
        }
        Observation::Result(text) => {
            object.string("kind", "result");
            object.string("text", text);
        }
        Observation::Condition(it) => {
            object.string("kind", "condition");
            condition(object, it, sources);
        }
        Observation::Skipped(group, cause) => {
            object.string("kind", "skipped");
            condition(object, cause, sources);
            object.number("group", sources.place(group).line);
        }
        Observation::Include(it) => include(object, it, sources),
        _ => {}
    }
}

fn place(object: &mut Object<'_>, location: Location, sources: &SourceMap) {
    let place = sources.place(location);
    object.string("file", place.file);
    object.number("line", place.line);
}

fn boolean(object: &mut Object<'_>, key: &str, value: bool) {
    object.key(key).extend(value.to_string().bytes());
}

fn condition(object: &mut Object<'_>, condition: &Condition, sources: &SourceMap) {
    place(object, condition.location(), sources);
    object.string("text", condition.text());
    boolean(object, "value", condition.holds());
    object.array("names", condition.names(), |(name, status), out| {
        Object::write(out, |object| {
            let (status, location) = match status {
                Status::Defined(location) => ("defined", Some(location)),
                Status::Undefined(location) => ("undefined", Some(location)),
                _ => ("never-defined", None),
            };
            object.string("name", name);
            object.string("status", status);
            location.inspect(|&location| place(object, location, sources));
        })
    });
}

fn include(object: &mut Object<'_>, include: &Include, sources: &SourceMap) {
    object.string("kind", "include");
    object.strings("tried", include.tried());
    match include.found() {
        Some(path) => object.string("found", path),
        None => object.key("found").extend(b"null"),
    }
    boolean(object, "read", include.is_read());
    if let Some((name, location)) = include.guard() {
        Object::write(object.key("guard"), |object| {
            object.string("name", name);
            place(object, location, sources);
        });
    }
}
