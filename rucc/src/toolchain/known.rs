//! The toolchains that a run has found, so that each is looked for once.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rucc_target::{Family, Folders, Target};

use super::compiler::Compiler;
use super::disk::Disk;
use super::find::{NotAGccInstallation, Toolchain};
use super::request::ToolchainRequest;
use crate::files::Reads;

/// A compiler's name, and the `PATH` in which it was looked for.
type Sought = (PathBuf, Option<OsString>);

#[derive(Debug)]
pub(crate) struct Toolchains {
    reads: Reads,
    found: Mutex<Vec<Arc<Found>>>,
    compilers: Mutex<Vec<(Sought, Option<Arc<Compiler>>)>>,
}

/// The result of one search, with what it depended on.
#[derive(Debug)]
pub(crate) struct Found {
    target: (&'static str, Family, Folders, Option<&'static str>),
    request: ToolchainRequest,
    toolchain: Arc<Toolchain>,
    has_c_library: bool,
}

impl Toolchains {
    /// The files that are read in a search are added to `reads`.
    pub(crate) fn new(reads: &Reads) -> Self {
        Self { reads: reads.clone(), found: Mutex::default(), compilers: Mutex::default() }
    }

    /// The compiler that `name` runs in `directory`, if it is a gcc or a clang.
    pub(crate) fn compiler(
        &self,
        name: &Path,
        path: Option<&OsStr>,
        directory: &Path,
    ) -> Option<Arc<Compiler>> {
        let key = if name.components().count() > 1 { directory.join(name) } else { name.into() };
        let key = (key, path.map(OsStr::to_owned));
        let mut known = self.compilers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, compiler)) = known.iter().find(|(known, _)| *known == key) {
            return compiler.clone();
        }
        let compiler =
            Compiler::locate(name, path, &Disk::new(directory, &self.reads)).map(Arc::new);
        known.push((key, compiler.clone()));
        compiler
    }

    pub(crate) fn find(
        &self,
        target: &Target,
        request: ToolchainRequest,
    ) -> Result<Arc<Found>, NotAGccInstallation> {
        let key = (target.triple(), target.family(), target.folders, target.multilib());
        let mut known = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = known.iter().find(|it| it.target == key && it.request == request) {
            return Ok(found.clone());
        }
        let toolchain = Arc::new(Toolchain::find_noting(target, &request, &self.reads)?);
        let has_c_library = toolchain.has_c_library();
        let found = Arc::new(Found { target: key, request, toolchain, has_c_library });
        known.push(found.clone());
        Ok(found)
    }
}

impl Found {
    pub(crate) fn request(&self) -> &ToolchainRequest {
        &self.request
    }

    pub(crate) fn toolchain(&self) -> &Arc<Toolchain> {
        &self.toolchain
    }

    pub(crate) fn has_c_library(&self) -> bool {
        self.has_c_library
    }
}
