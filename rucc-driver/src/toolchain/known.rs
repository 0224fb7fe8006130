//! The toolchains that a run has found, so that each is looked for once.

use std::sync::{Arc, Mutex, PoisonError};

use rucc_target::{Folders, Target};

use super::find::{NotAGccInstallation, Toolchain, ToolchainRequest};

#[derive(Debug, Default)]
pub(crate) struct Toolchains(Mutex<Vec<Arc<Found>>>);

/// The result of one search, with what it depended on.
#[derive(Debug)]
pub(crate) struct Found {
    target: (&'static str, Folders),
    request: ToolchainRequest,
    toolchain: Arc<Toolchain>,
    has_c_library: bool,
}

impl Toolchains {
    pub(crate) fn find(
        &self,
        target: &Target,
        request: ToolchainRequest,
    ) -> Result<Arc<Found>, NotAGccInstallation> {
        let key = (target.triple(), target.folders);
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = known.iter().find(|it| it.target == key && it.request == request) {
            return Ok(found.clone());
        }
        let toolchain = Arc::new(Toolchain::find(target, &request)?);
        let has_c_library = toolchain.has_c_library();
        Ok(known
            .push_mut(Arc::new(Found { target: key, request, toolchain, has_c_library }))
            .clone())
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
