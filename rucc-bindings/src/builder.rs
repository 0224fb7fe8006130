//! Collects what is asked for, and reads the headers.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use bstr::ByteSlice;
use rucc::flags::{Input, SourceKind};
use rucc::pp::{Macro, PathBytes, Preprocessor};
use rucc_export::{EnumStyle, Patterns, Selection};

use crate::bindings::Bindings;
use crate::cargo;
use crate::choices::Choices;
use crate::compiler::{self, Setup};
use crate::error::Error;
use crate::variables::Variables;

/// Says which headers to bind, and how.
///
/// In a pattern, `*` is any text, `?` any letter and `[a-z]` one of those. Names are C's, and a type
/// without a tag goes by its typedef. A file matches if its path does, or what follows a `/` in it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    headers: Vec<PathBuf>,
    build: cc::Build,
    flags: Vec<OsString>,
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
        self.headers.push(path.into());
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
        self.pick(pattern, |choices| &mut choices.opaque.names)
    }

    /// Makes the structs and unions of these files opaque.
    pub fn opaque_file(self, pattern: &str) -> Self {
        self.pick(pattern, |choices| &mut choices.opaque.files)
    }

    /// Derives a trait, such as `Default` or `serde::Serialize`, for the types with these names. One of
    /// the standard library's is left off a type that cannot have it. A record's `Default` is all zeros.
    pub fn derive(self, pattern: &str, name: &str) -> Self {
        self.pick(pattern, |choices| {
            &mut choices.derives.push_mut((Patterns::default(), name.to_owned())).0
        })
    }

    /// Gives the enums with these names a style. The last pattern that matches counts.
    pub fn enums(self, pattern: &str, style: EnumStyle) -> Self {
        self.pick(pattern, |choices| {
            &mut choices.enum_styles.push_mut((Patterns::default(), style)).0
        })
    }

    /// Names each enumerator's constant as C does, without its enum's name before it.
    pub fn bare_enumerators(mut self) -> Self {
        self.choices.has_bare_enumerators = true;
        self
    }

    /// Makes each string a `&CStr`, in place of an array of bytes.
    pub fn c_strings(mut self) -> Self {
        self.choices.has_c_strings = true;
        self
    }

    /// Binds `static` and `inline` functions too, through [`Bindings::write_wrappers`].
    pub fn wrap_functions(mut self) -> Self {
        self.choices.wraps_functions = true;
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
        let (variables, choices) = (Variables::new(&self.variables), self.choices.clone());
        let mut unit = self.open(&variables)?;
        let is_wanted = |unit: &Preprocessor, definition: &Macro| {
            choices.wanted().is_none_or(|wanted| {
                let name = unit.spelling(definition.name).to_str_lossy();
                wanted.contains(&name, &unit.sources().label(definition.location).name)
            })
        };
        let header = rucc::sema::read_header(&mut unit, is_wanted);
        if header.unit().has_errors() {
            return Err(Error::of(header.unit().diagnostics(), Some(unit.sources())));
        }
        let made = rucc_export::bind(&header, &choices);
        if made.count + made.omissions.len() == 0 && choices.wanted().is_some() {
            return Err(Error::new(
                "no declaration is allowed; in a pattern, '*' stands for any text",
            ));
        }
        let included = unit.inclusions().iter().filter(|it| it.is_dependency);
        let included = included.map(|it| it.path.as_path().into_owned());
        let files: Vec<_> = self.headers.last().cloned().into_iter().chain(included).collect();
        let out_dir = variables.get("OUT_DIR");
        if let Some(out_dir) = out_dir {
            cargo::watch(&files, out_dir.as_ref());
            choices.misses().for_each(|miss| cargo::warn(&miss));
        }
        let headers = self.headers.iter().map(|it| std::path::absolute(it).unwrap_or(it.clone()));
        Ok(Bindings::new(made, headers.collect(), files, out_dir.unwrap_or_default().into()))
    }

    fn open(&self, variables: &Variables) -> Result<Preprocessor, Error> {
        let (last, earlier) = self.headers.split_last().ok_or(Error::new("no header is named"))?;
        let mut arguments = self.flags.clone();
        arguments.extend(earlier.iter().flat_map(|header| ["-include".into(), header.into()]));
        let input = Input::of_kind(last, Some(SourceKind::C));
        let Setup { options, cache } =
            compiler::set_up(self.build.clone(), variables, (&arguments, &input))?;
        Preprocessor::open(last, options, &cache)
            .map_err(|cause| Error::new(format!("cannot read '{}': {cause}", last.display())))
    }
}
