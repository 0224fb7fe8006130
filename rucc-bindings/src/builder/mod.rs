//! Collects the headers and their flags, and reads them.

#[cfg(feature = "patterns")]
mod generate;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use bstr::ByteSlice;
use rucc::flags::{Input, SourceKind};
use rucc::pp::{Macro, Preprocessor};

use crate::clang::ClangFlags;
use crate::compiler::{self, Setup, Wanted};
use crate::error::Error;
use crate::headers::{Headers, Source};
use crate::variables::Variables;

/// Says which headers to bind, and how.
///
/// In a pattern, `*` is any text, `?` any letter and `[a-z]` one of those. Names are C's, and a type
/// without a tag goes by its typedef. A file matches if its path does, or what follows a `/` in it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    headers: Vec<Source>,
    more_macros: String,
    build: cc::Build,
    flags: Vec<OsString>,
    clang_flags: Option<Vec<OsString>>,
    variables: Vec<(String, OsString)>,
    #[cfg(feature = "patterns")]
    choices: crate::choices::Choices,
}

impl Builder {
    /// A builder without headers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a header. Several are read as one unit, in their order.
    pub fn header(mut self, path: impl Into<PathBuf>) -> Self {
        self.headers.push(Source { path: path.into(), text: None });
        self
    }

    /// Adds a header that has this `text`, whatever is at its `path`. Others can include it.
    pub fn header_text(mut self, path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        self.headers.push(Source { path: path.into(), text: Some(text.into()) });
        self
    }

    /// Adds directives that are read after all headers. They are for more constants, so wrappers do not get them.
    pub fn more_macros(mut self, directives: &str) -> Self {
        self.more_macros += directives;
        self
    }

    /// Reads the headers with the compiler, flags, folders and macros of `build`, as it is now. Pass the one
    /// that compiles the library.
    pub fn cc(mut self, build: &cc::Build) -> Self {
        self.build = build.clone();
        self
    }

    /// Adds flags of the compiler's, such as `-I` and `-D`. They come after `cc`'s.
    pub fn flags(mut self, flags: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        for flag in flags {
            self.flags.push(flag.as_ref().to_owned());
        }
        self
    }

    /// Adds flags that were written for clang, such as `--target`. From now on, what `cc`'s compiler cannot read is
    /// read as clang would.
    pub fn clang_flags(mut self, flags: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let list = self.clang_flags.get_or_insert_default();
        for flag in flags {
            list.push(flag.as_ref().to_owned());
        }
        self
    }

    /// Takes this for the value of an environment variable, such as `TARGET`. An empty one unsets it.
    pub fn variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.to_owned(), value.into()));
        self
    }

    /// Only reads the headers, with the macros that `is_wanted` takes, for choices that this builder does not have.
    /// Its patterns and styles then count for nothing, and cargo is told of no file.
    ///
    /// # Errors
    /// An error in the C, or a flag or a compiler that rucc does not follow.
    pub fn read(
        &self,
        is_wanted: &dyn Fn(&Preprocessor, &Macro) -> bool,
    ) -> Result<Headers, Error> {
        let variables = Variables::new(&self.variables);
        let out_dir = variables.get("OUT_DIR").map(PathBuf::from);
        self.attempt(&variables, &mut |unit| {
            Headers::read(unit, is_wanted, &self.headers, out_dir.clone())
        })
    }

    /// The tokens that the headers expand to, with a line for each declaration, to see what the bindings are made of.
    ///
    /// # Errors
    /// As for [`Self::read`].
    pub fn expanded(&self) -> Result<String, Error> {
        self.attempt(&Variables::new(&self.variables), &mut |mut unit| {
            let mut text = String::new();
            while let Some(token) = unit.next_token() {
                let spelling = unit.spelling(token.symbol).to_str_lossy();
                text.extend([&*spelling, if spelling == ";" { "\n" } else { " " }]);
            }
            if unit.has_errors() {
                Err(Error::of(unit.diagnostics(), Some(unit.sources())))
            } else {
                Ok(text)
            }
        })
    }

    /// Has `read` try the headers as each compiler that may be meant, until it succeeds.
    fn attempt<T>(
        &self,
        variables: &Variables,
        read: &mut dyn FnMut(Preprocessor) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut headers = self.headers.clone();
        if !self.more_macros.is_empty() {
            headers.push(Source {
                path: "rucc-more-macros.h".into(),
                text: Some(self.more_macros.clone()),
            });
        }
        let (last, earlier) = headers.split_last().ok_or(Error::new("no header is named"))?;
        let clang = self.clang_flags.as_deref().map(ClangFlags::sort);
        let mut flags = self.flags.clone();
        if let Some(clang) = &clang {
            flags.extend_from_slice(clang.kept());
        }
        for header in earlier {
            flags.push("-include".into());
            flags.push((&header.path).into());
        }
        let wanted = Wanted {
            flags: &flags,
            input: &Input::of_kind(&last.path, Some(SourceKind::C)),
            headers: &headers,
        };
        let mut open =
            |Setup { options, cache }| match Preprocessor::open(&last.path, options, &cache) {
                Ok(unit) => read(unit),
                Err(cause) => {
                    Err(Error::new(format!("cannot read '{}': {cause}", last.path.display())))
                }
            };
        let own = variables.get("TARGET").unwrap_or_default();
        let other = clang.as_ref().and_then(|it| it.target_unlike(own));
        let mut first_fault = None;
        if other.is_none() {
            match compiler::set_up(self.build.clone(), variables, wanted) {
                Ok(setup) => match open(setup) {
                    Err(fault) if clang.is_some() => first_fault = Some(fault),
                    result => return result,
                },
                Err(fault) if clang.is_none() => return Err(fault),
                // Where the flags were the fault, clang has more to tell.
                Err(_) => {}
            }
        }
        compiler::set_up_clang(other.unwrap_or(own), wanted)
            .and_then(open)
            .map_err(|fault| first_fault.unwrap_or(fault))
    }
}
