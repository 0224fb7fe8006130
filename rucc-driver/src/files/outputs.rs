//! The one owner of a run's outputs.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::mem::take;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Builder};
use std::vec::IntoIter;

use foldhash::HashSet;
use rucc::{OutputFile, Reads};
use rucc_lex::Diagnostic;
use rucc_pp::{Disk, FileSystem, SpareCore};

use super::identity::{Identity, folded};
use super::spool::{Spool, Spooled};
use crate::message::{cannot, error, shown};

/// A later unit may read the file that an output is to replace, so such outputs wait for the end of
/// the run. Each holds a descriptor, and macOS allows 256, so further ones are spooled.
const MOST_OPEN: usize = 200;
/// So many are not worth a second thread.
const FEW: usize = 4;

/// Why a job stopped early.
pub(crate) enum Halt {
    Error(Diagnostic),
    ClosedPipe,
}

impl From<Diagnostic> for Halt {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Error(diagnostic)
    }
}

/// Where a product is to go.
#[derive(Clone, Debug)]
pub(crate) enum Destination {
    Stdout,
    /// A file that the user calls `name`.
    File {
        name: PathBuf,
        located: PathBuf,
    },
    /// A file of `--out-dir`, whose folders are made with it.
    InTree(PathBuf),
}

impl Destination {
    /// What `name` means in `directory`. No name and `-` are standard output.
    pub(crate) fn new(directory: &Path, name: Option<&Path>) -> Self {
        match name.filter(|name| name.as_os_str() != "-") {
            Some(name) => Self::File { name: name.into(), located: directory.join(name) },
            None => Self::Stdout,
        }
    }
}

/// A product that is being written. Its file is dropped unless [`Outputs::keep`] takes it.
#[derive(Debug)]
pub(crate) struct Sink(Option<Draft>);

#[derive(Debug)]
struct Draft {
    name: PathBuf,
    file: OutputFile,
    replaces: Option<Identity>,
}

impl Sink {
    pub(crate) fn write<T>(
        &mut self,
        stdout: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> Result<T, Halt> {
        let result = write(self.0.as_mut().map_or(stdout, |draft| &mut draft.file));
        result.map_err(|cause| self.halt(&cause))
    }

    /// Like [`Self::write`], for threads that take turns.
    pub(crate) fn write_shared<T>(
        &mut self,
        stdout: &mut (dyn Write + Send),
        write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<T>,
    ) -> Result<T, Halt> {
        let result = write(self.0.as_mut().map_or(stdout, |draft| &mut draft.file));
        result.map_err(|cause| self.halt(&cause))
    }

    fn halt(&self, cause: &io::Error) -> Halt {
        let name = self.0.as_ref().map_or(Path::new("<stdout>"), |draft| &draft.name);
        match cause.kind() {
            ErrorKind::BrokenPipe => Halt::ClosedPipe,
            _ => cannot("write", name, cause).into(),
        }
    }
}

/// What an output takes for itself.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Claim {
    File(Identity),
    /// A name in a folder.
    Name(Identity, OsString),
}

/// All that one run writes, across its units and threads.
#[derive(Debug)]
pub(crate) struct Outputs {
    /// What the command line read, and what its units do.
    reads: [Reads; 2],
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    claims: HashSet<Claim>,
    uses_stdout: bool,
    waiting: Vec<Draft>,
    spooled: Vec<(PathBuf, Identity, Spooled)>,
    spool: Spool,
}

impl Outputs {
    pub(crate) fn new(reads: [&Reads; 2]) -> Self {
        Self { reads: reads.map(Reads::clone), state: Mutex::default() }
    }

    /// Starts a product, unless it would take the place of an input or of another product.
    pub(crate) fn open(&self, destination: &Destination) -> Result<Sink, Diagnostic> {
        let (name, located, create): (_, _, fn(&Path) -> _) = match destination {
            Destination::Stdout => {
                self.state().uses_stdout = true;
                return Ok(Sink(None));
            }
            Destination::File { name, located } => (name, located, OutputFile::create),
            Destination::InTree(path) => (path, path, OutputFile::create_with_folders),
        };
        let replaces = Disk::file_identity(located);
        self.spare_inputs(name, replaces)?;
        let file = create(located).map_err(|cause| cannot("write", name, &cause))?;
        let place = file.path().and_then(|path| {
            let folder = Disk.folder_identity(&path.parent()?.join("."))?;
            Some(Claim::Name(folder, folded(path.file_name()?)))
        });
        let mut claims = place.into_iter().chain(replaces.map(Claim::File));
        if !claims.all(|claim| self.state().claims.insert(claim)) {
            return Err(taken_twice(name));
        }
        Ok(Sink(Some(Draft { name: name.clone(), file, replaces })))
    }

    /// Takes the finished products of one unit: all of them, or none.
    pub(crate) fn keep(&self, sinks: impl IntoIterator<Item = Sink>) -> Result<(), Diagnostic> {
        let drafts: Vec<_> = sinks.into_iter().filter_map(|sink| sink.0).collect();
        drafts.iter().try_for_each(|draft| self.check(draft))?;
        drafts.into_iter().try_for_each(|draft| match draft.replaces.zip(draft.file.path()) {
            None => self.commit(draft),
            Some((replaced, path)) => {
                let (path, mut state) = (path.to_owned(), self.state());
                if state.waiting.len() < MOST_OPEN {
                    state.waiting.push(draft);
                } else {
                    let spooled = state.spool.put(draft.file, path);
                    let spooled = spooled.map_err(|cause| cannot("write", &draft.name, &cause))?;
                    state.spooled.push((draft.name, replaced, spooled));
                }
                Ok(())
            }
        })
    }

    /// Ends the run. Returns why outputs were not written, if any were not.
    pub(crate) fn finish(self, spare_core: SpareCore) -> Vec<Diagnostic> {
        let mut state = self.state();
        let (waiting, spooled) = (take(&mut state.waiting), take(&mut state.spooled));
        let spool = take(&mut state.spool);
        drop(state);
        let spooled = spooled.into_iter().map(|(name, replaced, spooled)| {
            let file = spool.take(&spooled).map_err(|cause| cannot("write", &name, &cause))?;
            Ok(Draft { name, file, replaces: Some(replaced) })
        });
        let mut faults = self.commit_all(waiting, spare_core);
        faults.extend(spooled.filter_map(|draft| draft.and_then(|it| self.commit(it)).err()));
        faults
    }

    /// To free the file that one replaces takes about a millisecond, so a spare core starts from the other end.
    fn commit_all(&self, drafts: Vec<Draft>, spare_core: SpareCore) -> Vec<Diagnostic> {
        let helper = (drafts.len() > FEW).then(spare_core).flatten();
        let rest = Mutex::new(drafts.into_iter());
        let commit_from = |end: fn(&mut IntoIter<Draft>) -> Option<Draft>| {
            let take = || end(&mut rest.lock().unwrap_or_else(PoisonError::into_inner));
            Vec::from_iter(std::iter::from_fn(take).filter_map(|draft| self.commit(draft).err()))
        };
        thread::scope(|scope| {
            let helper = helper.and_then(|settle| {
                let work = || {
                    settle();
                    commit_from(IntoIter::next_back)
                };
                Builder::new().spawn_scoped(scope, work).ok()
            });
            let mut faults = commit_from(IntoIter::next);
            let later = helper.map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
            faults.extend(later.into_iter().flatten().rev());
            faults
        })
    }

    fn commit(&self, draft: Draft) -> Result<(), Diagnostic> {
        self.check(&draft)?;
        draft.file.commit().map_err(|cause| cannot("write", &draft.name, &cause))
    }

    fn check(&self, draft: &Draft) -> Result<(), Diagnostic> {
        let is_stdout = |file| {
            self.state().uses_stdout && Disk::file_identity("/dev/stdout".as_ref()) == Some(file)
        };
        if draft.file.path().is_some() && draft.replaces.is_some_and(is_stdout) {
            return Err(taken_twice(&draft.name));
        }
        self.spare_inputs(&draft.name, draft.replaces)
    }

    fn spare_inputs(&self, name: &Path, replaces: Option<Identity>) -> Result<(), Diagnostic> {
        match replaces.is_some_and(|file| self.reads.iter().any(|reads| reads.contains(file))) {
            true => {
                Err(error(format!("'{}' is an input, so it cannot be an output too", shown(name))))
            }
            false => Ok(()),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn taken_twice(name: &Path) -> Diagnostic {
    error(format!("'{}' cannot take two outputs of one run", shown(name)))
}
