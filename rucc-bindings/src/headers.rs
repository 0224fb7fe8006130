//! Headers that have been read, and are not yet bound.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rucc::ast::Header;
use rucc::pp::{Macro, PathBytes, Preprocessor};
use rucc_export::options::RustOptions;

use crate::bindings::Bindings;
use crate::error::Error;

/// A header that the builder was given.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// It stands in for the file.
    pub(crate) text: Option<String>,
}

/// What [`Builder::read`](crate::Builder::read) makes.
#[derive(Debug)]
pub struct Headers {
    preprocessor: Preprocessor,
    header: Header,
    sources: Vec<Source>,
    files: Vec<PathBuf>,
    out_dir: Option<PathBuf>,
}

impl Headers {
    pub(crate) fn read(
        mut preprocessor: Preprocessor,
        is_wanted: &dyn Fn(&Preprocessor, &Macro) -> bool,
        sources: &[Source],
        out_dir: Option<PathBuf>,
    ) -> Result<Self, Error> {
        let header = rucc::sema::read_header(&mut preprocessor, is_wanted);
        if header.unit().has_errors() {
            return Err(Error::of(header.unit().diagnostics(), Some(preprocessor.sources())));
        }
        let included = preprocessor
            .inclusions()
            .iter()
            .filter(|it| it.is_dependency)
            .map(|it| it.path.as_path().into_owned());
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        let plain = |path: &Path| Path::new(".").join(path);
        seen.extend(sources.iter().filter(|it| it.text.is_some()).map(|it| plain(&it.path)));
        for file in sources.last().map(|it| it.path.clone()).into_iter().chain(included) {
            files.extend(seen.insert(plain(&file)).then_some(file));
        }
        Ok(Self { preprocessor, header, sources: sources.to_vec(), files, out_dir })
    }

    /// Their declarations and constants, and the preprocessor, which has the definitions of their macros.
    pub fn parts(&mut self) -> (&Header, &mut Preprocessor) {
        (&self.header, &mut self.preprocessor)
    }

    /// The files that were read.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Bindings with these `options`.
    pub fn bind(&self, options: &dyn RustOptions) -> Bindings {
        let (texts, on_disk): (Vec<_>, Vec<_>) =
            self.sources.iter().partition(|it| it.text.is_some());
        let paths =
            on_disk.iter().map(|it| std::path::absolute(&it.path).unwrap_or(it.path.clone()));
        let text =
            texts.iter().flat_map(|it| [it.text.as_deref().unwrap_or_default(), "\n"]).collect();
        let made = rucc_export::bind(&self.header, options);
        Bindings::new(
            made,
            (paths.collect(), text),
            self.files.clone(),
            self.out_dir.clone().unwrap_or_default(),
        )
    }

    pub(crate) fn out_dir(&self) -> Option<&Path> {
        self.out_dir.as_deref()
    }
}
