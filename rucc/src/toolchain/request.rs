//! What flags and variables ask of the search for a toolchain.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::compiler::Compiler;
use crate::host::Host;

/// What the command line and the environment say about where to look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToolchainRequest {
    /// `--sysroot`.
    pub sysroot: Option<PathBuf>,
    /// `-isysroot`, which takes precedence.
    pub isysroot: Option<PathBuf>,
    /// `--gcc-install-dir`: a folder such as `/usr/lib/gcc/x86_64-linux-gnu/12`.
    pub gcc_install_dir: Option<PathBuf>,
    /// `--builtin-headers`: use rucc's freestanding headers even where a compiler has its own.
    pub builtin_headers: bool,
    /// The variable `SDKROOT`, for Apple's targets.
    pub sdk_root: Option<PathBuf>,
    /// The variable `INCLUDE`, for MSVC: folders between semicolons.
    pub msvc_include: Option<String>,
    /// The folder from which relative paths are followed. They keep their spelling.
    pub working_directory: PathBuf,
    /// The compiler that was named, if one was.
    pub(super) compiler: Option<Arc<Compiler>>,
    /// The target as it was spelled, since clang names folders so.
    pub(super) triple: Option<String>,
    /// Whether the variable `INCLUDE` or `/X` keeps Visual Studio from being looked for.
    pub(super) lists_msvc_folders: bool,
    /// `/winsysroot`.
    pub(super) windows_sysroot: Option<PathBuf>,
    /// The variable `PATH`.
    pub(super) programs: Option<OsString>,
    /// Each `-specs`.
    pub(super) specs: Vec<PathBuf>,
    pub(super) clang: ClangRequest,
}

/// The library that `-stdlib=` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CxxLibrary {
    Gnu,
    Llvm,
}

/// The flags that only clang has for its search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ClangRequest {
    pub(super) cxx_library: Option<CxxLibrary>,
    /// `-nostdlibinc`.
    pub(super) no_library: bool,
    /// `-nobuiltininc`.
    pub(super) no_own_headers: bool,
    /// `-resource-dir`.
    pub(super) resources: Option<PathBuf>,
    /// `--gcc-toolchain`.
    pub(super) gcc_prefix: Option<PathBuf>,
}

impl ToolchainRequest {
    pub(crate) fn add_specs(&mut self, file: PathBuf) {
        self.specs.push(file);
    }

    pub(crate) fn set_windows_sysroot(&mut self, folder: PathBuf) {
        self.windows_sysroot = Some(folder);
    }

    pub(crate) fn set_cxx_library(&mut self, library: Option<CxxLibrary>) {
        self.clang.cxx_library = library;
    }

    pub(crate) fn leave_out_library(&mut self) {
        self.clang.no_library = true;
    }

    pub(crate) fn leave_out_own_headers(&mut self) {
        self.clang.no_own_headers = true;
    }

    pub(crate) fn set_resources(&mut self, folder: PathBuf) {
        self.clang.resources = Some(folder);
    }

    pub(crate) fn set_gcc_prefix(&mut self, folder: PathBuf) {
        self.clang.gcc_prefix = Some(folder);
    }

    /// Takes what it leaves open from `first`, the request of clang's configuration files.
    pub(crate) fn follow(&mut self, first: Self) {
        for (own, earlier) in [
            (&mut self.sysroot, first.sysroot),
            (&mut self.isysroot, first.isysroot),
            (&mut self.gcc_install_dir, first.gcc_install_dir),
            (&mut self.clang.resources, first.clang.resources),
            (&mut self.clang.gcc_prefix, first.clang.gcc_prefix),
        ] {
            *own = own.take().or(earlier);
        }
        self.clang.cxx_library = self.clang.cxx_library.or(first.clang.cxx_library);
        self.clang.no_library |= first.clang.no_library;
        self.clang.no_own_headers |= first.clang.no_own_headers;
    }

    /// This request, for the compiler and the triple that were named.
    pub(crate) fn for_compiler(
        &self,
        compiler: Option<Arc<Compiler>>,
        triple: Option<String>,
    ) -> Self {
        Self { compiler, triple, ..self.clone() }
    }

    /// Adds MSVC's folders: those of `/imsvc`, and then those of `INCLUDE` unless `/X` is given.
    pub(crate) fn list_msvc_folders(&mut self, named: &[String], no_variable: bool, host: &Host) {
        let listed =
            host.variable("INCLUDE").filter(|_| !no_variable && self.windows_sysroot.is_none());
        self.lists_msvc_folders = listed.is_some() || no_variable;
        let mut lists = named.to_vec();
        lists.extend(listed.map(|list| list.to_string_lossy().into()));
        self.msvc_include = (!lists.is_empty()).then(|| lists.join(";"));
    }

    /// Has the search start from `directory` on `host`.
    pub(crate) fn place(&mut self, directory: &Path, host: &Host) {
        self.sdk_root = host.variable("SDKROOT").map(Into::into);
        self.programs = host.variable("PATH").map(Into::into);
        // Units in different folders share a search, unless it has a relative path.
        let paths = [
            &self.sysroot,
            &self.isysroot,
            &self.gcc_install_dir,
            &self.sdk_root,
            &self.windows_sysroot,
            &self.clang.resources,
            &self.clang.gcc_prefix,
        ];
        if paths.into_iter().flatten().chain(&self.specs).any(|path| path.is_relative())
            || self.msvc_include.is_some()
        {
            self.working_directory = directory.into();
        }
    }
}
