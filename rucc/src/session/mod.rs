//! From flags and a file to a unit, with what units share.

#[cfg(feature = "tools")]
mod programs;

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rucc_pp::{Cache, FileSystem, FlagClass, Preprocessor};

use crate::error::{Error, error, shown};
use crate::files::{Buffers, Reads, Sources};
use crate::flags::{Flags, Input, PassedOver, Purpose, Setup};
use crate::host::Host;
use crate::toolchain::Toolchains;
use rucc_target::Charset;

/// Reads units, which share its toolchains, headers and look-ups, across threads too.
///
/// It assumes that the files on disk do not change, so make a new one when they may have.
#[derive(Debug)]
pub struct Session {
    host: Host,
    toolchains: Toolchains,
    buffers: Arc<Buffers>,
    /// One for each `-finput-charset`.
    caches: Mutex<Vec<(Option<Charset>, Cache)>>,
    reads: Reads,
}

/// One with no variables or clock, in the process's folder.
impl Default for Session {
    fn default() -> Self {
        Self::new(Host::default())
    }
}

impl Session {
    /// A session that knows nothing of the disk yet.
    pub fn new(host: Host) -> Self {
        let (buffers, caches, reads) = Default::default();
        Self { host, toolchains: Toolchains::new(&reads), buffers, caches, reads }
    }

    /// Reads `bytes` in place of the source or header at `path`, however a unit spells that path. Neither
    /// the file nor its folder need be on disk. A later buffer for the same file replaces this one.
    ///
    /// ```
    /// let session = rucc::Session::default()
    ///     .with_buffer("new/main.c", "#include \"size.h\"\n_Static_assert(SIZE == 2, \"\");")
    ///     .with_buffer("new/size.h", "#define SIZE 1");
    /// assert!(session.parse(["--target=avr"], "new/main.c")?.has_errors());
    ///
    /// let session = session.with_buffer("new/size.h", "#define SIZE 2");
    /// assert!(!session.parse(["--target=avr"], "new/main.c")?.has_errors());
    /// # Ok::<(), rucc::Error>(())
    /// ```
    #[must_use]
    pub fn with_buffer(mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        // The caches know the older text.
        self.caches = Mutex::default();
        Arc::make_mut(&mut self.buffers).insert(&self.host.directory().join(path), bytes.into());
        self
    }

    /// Reads `path` from the disk again.
    #[must_use]
    pub fn without_buffer(mut self, path: impl AsRef<Path>) -> Self {
        self.caches = Mutex::default();
        Arc::make_mut(&mut self.buffers).remove(&self.host.directory().join(path));
        self
    }

    /// A preprocessor for `file` under the compiler's `flags`, with the headers of the toolchain that they
    /// choose. Flags about the compiler's outputs, such as `-c`, `-o` and `-MD`, have no effect.
    ///
    /// # Errors
    /// A bad flag, one that would change a value and that rucc does not follow, or a file that cannot be read.
    pub fn open(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
    ) -> Result<Preprocessor, Error> {
        let (flags, file) = (self.flags(flags)?, file.as_ref());
        let setup = self.configure(&flags, &Input::of_kind(file, flags.kind()), Purpose::Values)?;
        let options = setup.into_options();
        if let Some(flag) = options.flags.first_unfollowed(&options.target, FlagClass::Unknown) {
            let message = format!("rucc does not follow '{flag}', so the values could be wrong");
            return Err(Error::Unsupported(error(message)));
        }
        Preprocessor::open(file, options, &self.cache(&flags))
            .map_err(|cause| Error::unreadable(file, cause))
    }

    /// The first step of [`Self::open`]: reads the flags, and the response files among them.
    ///
    /// # Errors
    /// An unknown flag, a bad value, or a word that is no flag.
    pub fn flags(
        &self,
        words: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Flags, Error> {
        let mut flags = Flags::new("rucc".as_ref(), self.host.directory());
        let words = words.into_iter().map(|word| word.as_ref().as_encoded_bytes().to_vec());
        flags.read(&flags.read_response_files(words.collect())?, &mut PassedOver)?;
        match flags.take_inputs().first().map(|stray| shown(stray.path())) {
            Some(stray) => {
                Err(Error::flag(format!("'{stray}' is among the flags, but is no flag")))
            }
            None => Ok(flags),
        }
    }

    /// The second step: finds the target and the toolchain, and the options that `flags` give to `input`.
    ///
    /// # Errors
    /// An unknown target or language, a flag that the target lacks, or a bad variable or file of
    /// predefined macros. For values, also whatever rucc does not follow.
    pub fn configure(
        &self,
        flags: &Flags,
        input: &Input,
        purpose: Purpose,
    ) -> Result<Setup, Error> {
        flags.configure((input, purpose), &self.host(flags), &self.toolchains)
    }

    /// The cache through which the units of `flags` read their files.
    pub fn cache(&self, flags: &Flags) -> Cache {
        let mut caches = self.caches.lock().unwrap_or_else(PoisonError::into_inner);
        match caches.iter().find(|(charset, _)| *charset == flags.charset()) {
            Some((_, cache)) => cache.clone(),
            None => {
                let cache = Cache::new(self.sources(flags));
                caches.push((flags.charset(), cache.clone()));
                cache
            }
        }
    }

    /// The text of the source at `path`, as a unit of `flags` would get it.
    ///
    /// # Errors
    /// Whatever keeps it from being read.
    pub fn read(&self, flags: &Flags, path: &Path) -> io::Result<Vec<u8>> {
        let content =
            self.sources(flags).read(&flags.directory().join(path), flags.limits().file_size);
        content.map(|content| content.bytes)
    }

    /// The host, under any variables that the program of `flags` is run with.
    pub fn host(&self, flags: &Flags) -> Cow<'_, Host> {
        match flags.variables() {
            [] => Cow::Borrowed(&self.host),
            own => Cow::Owned(self.host.clone().with_variables(own.iter().cloned())),
        }
    }

    /// The files on disk that it has read.
    pub fn reads(&self) -> &Reads {
        &self.reads
    }

    fn sources(&self, flags: &Flags) -> Sources {
        Sources::new(flags.charset(), &self.buffers, &self.reads)
    }
}
