//! The builder. Its options are tables, in `options.rs`.

mod no_effect;
mod options;

use std::io;
use std::path::{Path, PathBuf};

use rucc_export::options::Traits;

use crate::bindings::Bindings;
use crate::callbacks::ParseCallbacks;
use crate::choices::{Abi, CodegenConfig};
use crate::error::BindgenError;
use crate::patterns::RegexSet;
use crate::reading;
use crate::settings::Settings;

/// Says which headers to bind, and how.
///
/// A pattern is a regular expression that must match a whole name, or the whole path by which a file was found. A type
/// goes by its name in Rust, before any callback renames it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    settings: Settings,
    /// Each option that was given, with its values.
    calls: Vec<String>,
}

/// A builder without headers.
pub fn builder() -> Builder {
    Builder::default()
}

impl Default for Builder {
    fn default() -> Self {
        Self { settings: Settings::usual(), calls: Vec::new() }
    }
}

impl Builder {
    /// Reads the headers and makes the bindings.
    ///
    /// # Errors
    /// An error in the C, a header in C++ or Objective-C, or an option that cannot be followed.
    pub fn generate(self) -> Result<Bindings, BindgenError> {
        reading::generate(&self.settings).map(Bindings::new)
    }

    /// Writes the tokens that the headers expand to into `__bindgen.i`.
    ///
    /// # Errors
    /// If the headers cannot be read, or the file cannot be written.
    pub fn dump_preprocessed_input(&self) -> io::Result<()> {
        std::fs::write(
            "__bindgen.i",
            reading::preprocessed(&self.settings).map_err(io::Error::other)?,
        )
    }

    /// Each option that was given, as `--its-name` and its values. No program takes these: they are for people, and for
    /// telling two builders apart.
    pub fn command_line_flags(&self) -> Vec<String> {
        self.calls.clone()
    }

    /// Adds headers.
    pub fn headers<I: IntoIterator<Item: Into<String>>>(self, headers: I) -> Self {
        headers.into_iter().fold(self, Self::header)
    }

    /// Adds a header that has this text, and is in no file. Others can include it.
    pub fn header_contents(mut self, name: &str, contents: &str) -> Self {
        self.settings.contents.push((name.into(), contents.into()));
        self.noted("header_contents", &[name, contents])
    }

    /// Adds some of clang's flags.
    pub fn clang_args<I: IntoIterator<Item: AsRef<str>>>(self, flags: I) -> Self {
        flags.into_iter().fold(self, |builder, flag| builder.clang_arg(flag.as_ref()))
    }

    /// Adds callbacks.
    pub fn parse_callbacks(mut self, callbacks: Box<dyn ParseCallbacks>) -> Self {
        self.settings.listeners.add(callbacks);
        self
    }

    /// The kinds of item that are bound.
    pub fn with_codegen_config(mut self, kinds: CodegenConfig) -> Self {
        self.settings.kinds = kinds;
        self.noted("with_codegen_config", &[&kinds.bits().to_string()])
    }

    /// Whether types get `PartialEq` where they can. Without it they get no `Eq`.
    pub fn derive_partialeq(self, is_on: bool) -> Self {
        self.derive("derive_partialeq", is_on, Traits::PARTIAL_EQ, Traits::EQ)
    }

    /// Whether they get `Eq`, with `PartialEq`.
    pub fn derive_eq(self, is_on: bool) -> Self {
        let implied = if is_on { Traits::PARTIAL_EQ } else { Traits::empty() };
        self.derive("derive_eq", is_on, Traits::EQ | implied, Traits::empty())
    }

    /// Whether they get `PartialOrd`, with `PartialEq`. Without it they get no `Ord`.
    pub fn derive_partialord(self, is_on: bool) -> Self {
        self.derive("derive_partialord", is_on, Traits::PARTIAL_ORD, Traits::ORD)
    }

    fn derive(mut self, method: &str, is_on: bool, traits: Traits, dependent: Traits) -> Self {
        self.settings.traits.set(if is_on { traits } else { traits | dependent }, is_on);
        self.noted(method, &[&is_on.to_string()])
    }

    /// Gives these functions, and these typedefs of functions, another ABI.
    pub fn override_abi<T: Into<String>>(mut self, abi: Abi, pattern: T) -> Self {
        let (mut patterns, pattern) = (RegexSet::new(), pattern.into());
        patterns.insert(&pattern);
        self.settings.abis.push((abi, patterns));
        self.noted("override_abi", &[abi.word(), &pattern])
    }

    /// Gives one field of one type an attribute, without its `#[…]`.
    pub fn field_attribute<T: Into<String>, F: Into<String>, A: Into<String>>(
        mut self,
        type_name: T,
        field: F,
        attribute: A,
    ) -> Self {
        let all = [type_name.into(), field.into(), attribute.into()];
        self.settings.field_attributes.push(all.clone());
        self.noted("field_attribute", &[&all[0], &all[1], &all[2]])
    }

    /// Adds a line at the start of a module that [`Self::enable_cxx_namespaces`] makes. C has only `root`.
    pub fn module_raw_line<T: Into<String>, U: Into<String>>(mut self, module: T, line: U) -> Self {
        let (module, line) = (module.into(), line.into());
        if module == "root" {
            self.settings.module_preamble.extend([&line, "\n"]);
        }
        self.noted("module_raw_line", &[&module, &line])
    }

    /// Writes a make rule for `target` to `path`, with the files that were read.
    pub fn depfile<H: Into<String>, D: Into<PathBuf>>(mut self, target: H, path: D) -> Self {
        let (target, path) = (target.into(), path.into());
        self.settings.depfile = Some((target.clone(), path.clone()));
        self.noted("depfile", &[&target, &path.to_string_lossy()])
    }

    /// What follows a function's name in that of its wrapper, in place of `__extern`.
    pub fn wrap_static_fns_suffix<T: AsRef<str>>(mut self, suffix: T) -> Self {
        self.settings.wrapper_suffix = Some(suffix.as_ref().into());
        self.noted("wrap_static_fns_suffix", &[suffix.as_ref()])
    }

    /// The wrappers' file, which gets the extension `c`. At first it is `bindgen/extern` in the folder for temporary files.
    pub fn wrap_static_fns_path<T: AsRef<Path>>(mut self, path: T) -> Self {
        self.settings.wrappers = Some(path.as_ref().into());
        self.noted("wrap_static_fns_path", &[&path.as_ref().to_string_lossy()])
    }

    fn noted(mut self, method: &str, values: &[&str]) -> Self {
        self.calls.push(format!("--{}", method.replace('_', "-")));
        values.iter().for_each(|&it| self.calls.push(it.into()));
        self
    }
}
