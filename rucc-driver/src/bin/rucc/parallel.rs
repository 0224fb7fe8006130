//! Runs the entries of a project on threads, and prints their results in the database's order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use rucc_driver::{Project, Report, Run, Status, Transcript};

use crate::progress::Progress;
use crate::shares::Shares;
use crate::show;

/// As much as a main thread usually has, so that a raised limit on nesting works as for one unit.
const STACK_SIZE: usize = 8 << 20;

pub(crate) fn run(
    run: &Run<'_>,
    project: &Project,
    jobs: Option<NonZeroUsize>,
    rules: &mut (dyn Write + Send),
    transcript: &mut Transcript,
) -> io::Result<Status> {
    let jobs = jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let progress = Progress::new(project.len());
    let printer = Mutex::new(Printer {
        rules,
        transcript,
        progress,
        waiting: BTreeMap::new(),
        next: 0,
        result: Ok(Status::Success),
    });
    let threads = jobs.min(project.len()).max(1);
    let folders = Vec::from_iter(project.files().map(Path::parent));
    let shares = Mutex::new(Shares::new(&folders, threads));
    let work = |thread| {
        let claim = || shares.lock().unwrap_or_else(|poison| poison.into_inner()).claim(thread);
        while let Some(index) = claim() {
            let mut rule = Vec::new();
            let outcome = project.run_within(run, index, &mut rule);
            let finished = Finished { status: outcome.status, rule, report: outcome.report };
            let mut printer = printer.lock().unwrap_or_else(|poison| poison.into_inner());
            printer.take(index, finished);
            if printer.result.is_err() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        for thread in 1..threads {
            _ = thread::Builder::new()
                .stack_size(STACK_SIZE)
                .spawn_scoped(scope, move || work(thread));
        }
        work(0);
    });
    let mut printer = printer.into_inner().unwrap_or_else(|poison| poison.into_inner());
    printer.progress.hide();
    printer.result
}

struct Finished {
    status: Status,
    rule: Vec<u8>,
    report: Report,
}

struct Printer<'a> {
    rules: &'a mut (dyn Write + Send),
    transcript: &'a mut Transcript,
    progress: Progress,
    /// Entries that finished before an earlier one.
    waiting: BTreeMap<usize, Finished>,
    next: usize,
    result: io::Result<Status>,
}

impl Printer<'_> {
    fn take(&mut self, index: usize, finished: Finished) {
        self.waiting.insert(index, finished);
        while let (Ok(status), Some(entry)) = (&self.result, self.waiting.remove(&self.next)) {
            self.next += 1;
            let status = entry.status.max(*status);
            let messages = self.transcript.pass_news(entry.report);
            if !messages.is_empty() || !entry.rule.is_empty() {
                self.progress.hide();
            }
            show(&messages);
            self.result = self.rules.write_all(&entry.rule).map(|()| status);
        }
        self.progress.advance();
    }
}
