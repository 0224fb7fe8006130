//! What the maker of bindings may choose.

use crate::interface::Selection;

/// How a C enum appears in Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EnumStyle {
    /// An alias of its integer type, and a constant for each enumerator.
    #[default]
    Constants,
    /// A struct around the integer, with associated constants and the operators of a set of flags.
    Newtype,
    /// A Rust enum. Any other value than its enumerators' is then undefined behaviour.
    Rust,
}

/// How [`bind`](crate::bind) writes what is selected. Types go by their C names here.
pub trait RustOptions: Selection {
    /// The style of this enum.
    fn enum_style(&self, _name: &str) -> EnumStyle {
        EnumStyle::Constants
    }

    /// Whether an enumerator's constant starts with its enum's name.
    fn prefixes_enumerators(&self) -> bool {
        true
    }

    /// The traits that this type is to have beyond the usual ones.
    fn derives(&self, _name: &str) -> Vec<&str> {
        Vec::new()
    }

    /// Whether a string is a `&CStr`, and not an array of bytes.
    fn has_c_strings(&self) -> bool {
        false
    }

    /// Whether functions that have no symbol are bound through wrappers in C.
    fn wraps_functions(&self) -> bool {
        false
    }
}
