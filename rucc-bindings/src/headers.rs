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
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        let mut is_new = |path: &Path| seen.insert(Path::new(".").join(path));
        for source in sources {
            if source.text.is_some() {
                is_new(&source.path);
            }
        }
        if let Some(last) = sources.last()
            && is_new(&last.path)
        {
            files.push(last.path.clone());
        }
        for inclusion in preprocessor.inclusions() {
            let path = inclusion.path.as_path();
            if inclusion.is_dependency && is_new(&path) {
                files.push(path.into_owned());
            }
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
        let (mut paths, mut text) = (Vec::new(), String::new());
        for Source { path, text: own } in &self.sources {
            match own {
                Some(own) => text.extend([own, "\n"]),
                None => paths.push(std::path::absolute(path).unwrap_or(path.clone())),
            }
        }
        let made = rucc_export::bind(&self.header, options);
        Bindings::new(
            made,
            (paths, text),
            self.files.clone(),
            self.out_dir.clone().unwrap_or_default(),
        )
    }

    pub(crate) fn out_dir(&self) -> Option<&Path> {
        self.out_dir.as_deref()
    }
}
