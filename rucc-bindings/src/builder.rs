//! Collects what is asked for, and reads the headers.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use bstr::ByteSlice;
use rucc::flags::{Input, SourceKind};
use rucc::pp::{Macro, Preprocessor};
use rucc_export::options::{EnumStyle, Style};
use rucc_export::{ItemKind, Patterns, Selection};

use crate::bindings::Bindings;
use crate::cargo;
use crate::choices::Choices;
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
    choices: Choices,
    /// The first pattern that was not one.
    fault: Option<Error>,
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
        self.flags.extend(flags.into_iter().map(|flag| flag.as_ref().to_owned()));
        self
    }

    /// Adds flags that were written for clang, such as `--target`. From now on, what `cc`'s compiler cannot read is
    /// read as clang would.
    pub fn clang_flags(mut self, flags: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.clang_flags
            .get_or_insert_default()
            .extend(flags.into_iter().map(|flag| flag.as_ref().to_owned()));
        self
    }

    /// Takes this for the value of an environment variable, such as `TARGET`. An empty one unsets it.
    pub fn variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.to_owned(), value.into()));
        self
    }

    /// Binds the items with these names, and the types that they need. If nothing is allowed by name or
    /// by file, everything is.
    pub fn allow(self, pattern: &str) -> Self {
        self.pick(pattern, |choices| &mut choices.allowed.names)
    }

    /// Binds the items of these files, and the types that they need.
    pub fn allow_file(self, pattern: &str) -> Self {
        self.pick(pattern, |choices| &mut choices.allowed.files)
    }

    /// Leaves out the items with these names. If a type among them is needed, define it beside the
    /// bindings, with C's layout and as `Copy`.
    pub fn block(self, pattern: &str) -> Self {
        self.pick(pattern, |choices| &mut choices.blocked.names)
    }

    /// Leaves out the items of these files.
    pub fn block_file(self, pattern: &str) -> Self {
        self.pick(pattern, |choices| &mut choices.blocked.files)
    }

    /// Gives the structs and unions with these names their size and alignment, and no fields.
    pub fn opaque(self, pattern: &str) -> Self {
        self.pick(pattern, |choices| &mut choices.opaque.0.names)
    }

    /// Makes the structs and unions of these files opaque.
    pub fn opaque_file(self, pattern: &str) -> Self {
        self.pick(pattern, |choices| &mut choices.opaque.0.files)
    }

    /// Derives a trait, such as `Default` or `serde::Serialize`, for the types with these names. One of
    /// the standard library's brings those that it needs, on the members' types too, and is left off a type that
    /// cannot have it. A record's `Default` is all zeros.
    pub fn derive(self, pattern: &str, name: &str) -> Self {
        self.pick(pattern, |choices| with_new_patterns(&mut choices.derives, name.to_owned()))
    }

    /// Gives the enums with these names a style. The last pattern that matches counts.
    pub fn enums(self, pattern: &str, style: EnumStyle) -> Self {
        self.pick(pattern, |choices| with_new_patterns(&mut choices.enum_styles, style))
    }

    /// Names each enumerator's constant as C does, without its enum's name before it.
    pub fn bare_enumerators(mut self) -> Self {
        self.choices.style |= Style::BARE_ENUMERATORS;
        self
    }

    /// Makes each string a `&CStr`, in place of an array of bytes.
    pub fn c_strings(mut self) -> Self {
        self.choices.style |= Style::C_STRINGS;
        self
    }

    /// Binds `static` and `inline` functions too, through [`Bindings::write_wrappers`].
    pub fn wrap_functions(mut self) -> Self {
        self.choices.style |= Style::WRAPPERS;
        self
    }

    /// Makes more choices for the whole file, such as [`Style::ALL_PADDING_FIELDS`].
    pub fn style(mut self, style: Style) -> Self {
        self.choices.style |= style;
        self
    }

    /// Gives the functions and variables to a struct with this name, which loads them when the program runs. It
    /// needs the crate `libloading`.
    pub fn dynamic_library(mut self, name: &str) -> Self {
        self.choices.library = Some(name.to_owned());
        self
    }

    fn pick(mut self, pattern: &str, list: impl FnOnce(&mut Choices) -> &mut Patterns) -> Self {
        if let Err(reason) = list(&mut self.choices).add(pattern) {
            self.fault.get_or_insert(Error::new(format!("'{pattern}' is no pattern: {reason}")));
        }
        self
    }

    /// Reads the headers. In a build script, it tells cargo of the files and the variables that it read,
    /// and warns of each pattern that matches nothing.
    ///
    /// # Errors
    /// An error in the C, a flag or a compiler that rucc does not follow, or patterns that allow nothing.
    pub fn generate(&self) -> Result<Bindings, Error> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let choices = self.choices.clone();
        let headers = self.read(&|unit, definition| {
            !definition.is_predefined
                && choices.wanted().is_none_or(|wanted| {
                    let name = unit.spelling(definition.name).to_str_lossy();
                    wanted.contains(
                        ItemKind::Macro,
                        &name,
                        &unit.sources().label(definition.location).name,
                    )
                })
        })?;
        let bindings = headers.bind(&choices);
        if bindings.is_of_nothing() && choices.wanted().is_some() {
            return Err(Error::new(
                "no declaration is allowed; in a pattern, '*' stands for any text",
            ));
        }
        if let Some(out_dir) = headers.out_dir() {
            cargo::watch(headers.files(), out_dir);
            choices.misses().for_each(|miss| cargo::warn(&miss));
        }
        Ok(bindings)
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
        headers.extend((!self.more_macros.is_empty()).then(|| Source {
            path: "rucc-more-macros.h".into(),
            text: Some(self.more_macros.clone()),
        }));
        let (last, earlier) = headers.split_last().ok_or(Error::new("no header is named"))?;
        let clang = self.clang_flags.as_deref().map(ClangFlags::sort);
        let mut flags = self.flags.clone();
        flags.extend(clang.iter().flat_map(|it| it.kept().iter().cloned()));
        flags.extend(earlier.iter().flat_map(|header| ["-include".into(), (&header.path).into()]));
        let wanted = Wanted {
            flags: &flags,
            input: &Input::of_kind(&last.path, Some(SourceKind::C)),
            headers: &headers,
        };
        let open = |Setup { options, cache }| {
            Preprocessor::open(&last.path, options, &cache).map_err(|cause| {
                Error::new(format!("cannot read '{}': {cause}", last.path.display()))
            })
        };
        let own = variables.get("TARGET").unwrap_or_default();
        let other = clang.as_ref().and_then(|it| it.target_unlike(own));
        let mut first_fault = None;
        if other.is_none() {
            match compiler::set_up(self.build.clone(), variables, wanted).map(|it| read(open(it)?))
            {
                Ok(Ok(headers)) => return Ok(headers),
                Ok(Err(fault)) | Err(fault) if clang.is_none() => return Err(fault),
                // Where the flags were the fault, clang has more to tell.
                failed => first_fault = failed.ok().and_then(Result::err),
            }
        }
        let as_clang = compiler::set_up_clang(other.unwrap_or(own), wanted);
        as_clang.and_then(|it| read(open(it)?)).map_err(|fault| first_fault.unwrap_or(fault))
    }
}

fn with_new_patterns<T>(list: &mut Vec<(Patterns, T)>, choice: T) -> &mut Patterns {
    list.push((Patterns::default(), choice));
    &mut list.last_mut().expect("it has just got one").0
}
