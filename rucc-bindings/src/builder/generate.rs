//! Collects the choices of what is bound and how, and binds under them.

use bstr::ByteSlice;
use rucc_export::options::{EnumStyle, Style};
use rucc_export::{ItemKind, Patterns, Selection};

use super::Builder;
use crate::bindings::Bindings;
use crate::cargo;
use crate::choices::Choices;
use crate::error::Error;

impl Builder {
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
            self.choices
                .fault
                .get_or_insert(Error::new(format!("'{pattern}' is no pattern: {reason}")));
        }
        self
    }

    /// Reads the headers. In a build script, it tells cargo of the files and the variables that it read,
    /// and warns of each pattern that matches nothing.
    ///
    /// # Errors
    /// An error in the C, a flag or a compiler that rucc does not follow, or patterns that allow nothing.
    pub fn generate(&self) -> Result<Bindings, Error> {
        self.choices.fault.clone().map_or(Ok(()), Err)?;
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
}

fn with_new_patterns<T>(list: &mut Vec<(Patterns, T)>, choice: T) -> &mut Patterns {
    list.push((Patterns::default(), choice));
    &mut list.last_mut().expect("it has just got one").0
}
