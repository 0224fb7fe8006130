//! Diagnostics for services, as a SARIF 2.1.0 log in the shape of gcc's.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use rucc_export::diagnostics::{ColumnUnit, Columns, Extent, Extents};
use rucc_export::json::Object;
use rucc_lex::{Diagnostic, FixIt, Location, Severity, SourceMap};

use super::uri::uri;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// What relative URIs start from.
const BASE: &str = "PWD";

/// The results of any number of units.
#[derive(Debug, Default)]
pub(super) struct Log {
    results: Vec<Vec<u8>>,
    /// What has no place in a file. Code scanning refuses a log with such a result.
    notifications: Vec<Vec<u8>>,
    rules: BTreeSet<String>,
    /// Some unit was not read to its end, so there may be more to find.
    is_cut_short: bool,
}

/// Makes the log of one unit.
#[derive(Debug)]
pub(super) struct Sarif {
    log: Log,
    places: Places,
}

#[derive(Debug)]
struct Places {
    /// Where the unit's relative paths start. It is empty for the process's own folder.
    directory: PathBuf,
    columns: Columns,
    extents: Extents,
}

impl Sarif {
    pub(super) fn new(directory: &Path) -> Self {
        let (columns, extents) = (Columns::new(ColumnUnit::Character), Extents::default());
        let places = Places { directory: directory.into(), columns, extents };
        Self { log: Log::default(), places }
    }

    pub(super) fn add(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        let level = level(diagnostic);
        let rule = diagnostic.option.as_deref().unwrap_or(level);
        let placed = |location: Option<Location>| {
            sources.zip(location).filter(|(sources, at)| sources.place(*at).line > 0)
        };
        self.log.is_cut_short |= diagnostic.severity == Severity::Fatal
            || (diagnostic.severity == Severity::Error && diagnostic.location.is_none());
        if placed(diagnostic.location).is_none() {
            return self.notify(diagnostic);
        }
        let Self { log, places } = self;
        log.rules.insert(rule.into());
        Object::write(log.results.push_mut(Vec::new()), |result| {
            result.string("ruleId", rule);
            result.string("level", level);
            write_message(result, &diagnostic.message);
            result.array("locations", placed(diagnostic.location), |at, out| {
                Object::write(out, |location| places.write(location, at, diagnostic.ranges()));
            });
            if let Some(sources) = sources.filter(|_| !diagnostic.fix_its().is_empty()) {
                result.array("fixes", [diagnostic.fix_its()], |edits, out| {
                    Object::write(out, |fix| places.write_fix(fix, sources, edits));
                });
            }
            if diagnostic.notes.is_empty() {
                return;
            }
            result.array(
                "relatedLocations",
                (0_u32..).zip(&diagnostic.notes),
                |(id, note), out| {
                    Object::write(out, |location| {
                        // The schema forbids equal items, and two notes can be alike.
                        location.number("id", id);
                        if let Some(at) = placed(note.location) {
                            places.write(location, at, &[]);
                        }
                        write_message(location, &note.message);
                    });
                },
            );
        });
    }

    /// Adds something that is about the run, and no finding.
    pub(super) fn notify(&mut self, diagnostic: &Diagnostic) {
        let notes = diagnostic.notes.iter().map(|note| &*note.message);
        let parts: Vec<_> = [&*diagnostic.message].into_iter().chain(notes).collect();
        Object::write(self.log.notifications.push_mut(Vec::new()), |notification| {
            notification.string("level", level(diagnostic));
            write_message(notification, &parts.join("; "));
        });
    }

    pub(super) fn results_mut(&mut self) -> &mut Vec<Vec<u8>> {
        &mut self.log.results
    }

    pub(super) fn into_log(self) -> Log {
        self.log
    }
}

impl Log {
    pub(super) fn append(&mut self, later: Self) {
        self.results.extend(later.results);
        self.notifications.extend(later.notifications);
        self.rules.extend(later.rules);
        self.is_cut_short |= later.is_cut_short;
    }

    /// Appends the document as one line.
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        Object::write(out, |log| {
            log.string("$schema", SCHEMA);
            log.string("version", "2.1.0");
            log.array("runs", [self], |this, out| Object::write(out, |run| this.write_run(run)));
        });
        out.push(b'\n');
    }

    fn write_run(&self, run: &mut Object<'_>) {
        Object::write(run.key("tool"), |tool| {
            Object::write(tool.key("driver"), |driver| {
                driver.string("name", "rucc");
                driver.string("version", env!("CARGO_PKG_VERSION"));
                driver.array("rules", &self.rules, |id, out| {
                    Object::write(out, |rule| rule.string("id", id));
                });
            });
        });
        run.array("invocations", [!self.is_cut_short], |is_whole, out| {
            Object::write(out, |it| {
                it.key("executionSuccessful").extend(is_whole.to_string().bytes());
                if !self.notifications.is_empty() {
                    let all = &self.notifications;
                    it.array("toolExecutionNotifications", all, |one, out| out.extend(one));
                }
            });
        });
        if let Ok(folder) = std::env::current_dir() {
            let folder = uri(&folder, b"");
            let folder = format!("{}/", folder.strip_suffix('/').unwrap_or(&folder));
            Object::write(run.key("originalUriBaseIds"), |bases| {
                Object::write(bases.key(BASE), |base| base.string("uri", folder));
            });
        }
        run.string("columnKind", "unicodeCodePoints");
        run.array("results", &self.results, |result, out| out.extend(result));
    }
}

fn level(diagnostic: &Diagnostic) -> &'static str {
    if diagnostic.severity == Severity::Warning { "warning" } else { "error" }
}

/// A single brace would start a placeholder.
fn write_message(owner: &mut Object<'_>, text: &str) {
    let text = text.replace('{', "{{").replace('}', "}}");
    Object::write(owner.key("message"), |message| message.string("text", text));
}

impl Places {
    fn write(
        &mut self,
        location: &mut Object<'_>,
        (sources, caret): (&SourceMap, Location),
        ranges: &[RangeInclusive<Location>],
    ) {
        let extents = self.extents.of(sources, caret, ranges);
        Object::write(location.key("physicalLocation"), |physical| {
            self.write_artifact(physical, sources.place(caret).file);
            self.write_region(sources, extents[0], physical.key("region"));
        });
        if extents.len() > 1 {
            location.array("annotations", &extents[1..], |&extent, out| {
                self.write_region(sources, extent, out);
            });
        }
    }

    fn write_artifact(&self, owner: &mut Object<'_>, file: &[u8]) {
        Object::write(owner.key("artifactLocation"), |artifact| {
            let uri = uri(&self.directory, file);
            artifact.string("uri", &uri);
            if !uri.starts_with("file:") {
                artifact.string("uriBaseId", BASE);
            }
        });
    }

    fn write_fix(&mut self, fix: &mut Object<'_>, sources: &SourceMap, edits: &[FixIt]) {
        let file = |edit: &FixIt| sources.place(edit.replaced().start).file;
        fix.array("artifactChanges", edits.chunk_by(|a, b| file(a) == file(b)), |edits, out| {
            Object::write(out, |change| {
                self.write_artifact(change, file(&edits[0]));
                change.array("replacements", edits, |edit, out| {
                    Object::write(out, |it| self.write_replacement(it, sources, edit));
                });
            });
        });
    }

    fn write_replacement(
        &mut self,
        replacement: &mut Object<'_>,
        sources: &SourceMap,
        edit: &FixIt,
    ) {
        let [start, end] =
            [edit.replaced().start, edit.replaced().end].map(|at| self.position(sources, at, 0));
        Object::write(replacement.key("deletedRegion"), |region| {
            region.number("startLine", start.0.max(1));
            region.number("startColumn", start.1);
            region.number("endLine", end.0.max(1));
            region.number("endColumn", end.1);
        });
        Object::write(replacement.key("insertedContent"), |it| it.string("text", edit.text()));
    }

    /// The line and the column that are `past` bytes after `at`.
    fn position(&mut self, sources: &SourceMap, at: Location, past: usize) -> (u32, u32) {
        let (place, file) = (sources.place(at), sources.file(at).0);
        let bytes = place.column as usize - 1 + past;
        (place.line, self.columns.width(file, place.line_text, bytes).saturating_add(1))
    }

    /// A region ends before its `endColumn`.
    fn write_region(&mut self, sources: &SourceMap, extent: Extent, out: &mut Vec<u8>) {
        let (start, end) =
            (self.position(sources, extent.start, 0), self.position(sources, extent.finish, 1));
        Object::write(out, |region| {
            region.number("startLine", start.0.max(1));
            region.number("startColumn", start.1);
            // `#line` can put the end before the start.
            if end > start {
                if end.0 > start.0 {
                    region.number("endLine", end.0);
                }
                region.number("endColumn", end.1);
            }
        });
    }
}
