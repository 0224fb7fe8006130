//! All that the generator asks.

use rucc_lex::literal::Constant;

use super::choices::{AliasStyle, EnumStyle, MacroStyle, Style, Text, UnionStyle, Visibility};
use super::subjects::{Enumerator, Field, Subject};
use super::traits::Traits;
use crate::interface::Selection;

/// How [`bind`](crate::bind) writes what is selected. Each method has an answer of its own, so implement only those that
/// are to differ.
#[allow(unused_variables, reason = "the parameters' names are documentation")]
pub trait RustOptions: Selection {
    /// The choices for the whole file.
    fn style(&self) -> Style {
        Style::empty()
    }

    /// A piece of the output.
    fn text(&self, which: Text) -> Option<&str> {
        None
    }

    /// The minor number of the oldest Rust that is to compile the bindings, from 57 on.
    fn oldest_rust(&self) -> u64 {
        u64::MAX
    }

    /// Another name for an item. It still gets a `_` if Rust cannot have it.
    fn rename(&self, item: Subject<'_>) -> Option<String> {
        None
    }

    /// Another name for a member.
    fn rename_field(&self, field: Field<'_>) -> Option<String> {
        None
    }

    /// Another symbol for a function or a variable.
    fn link_name(&self, item: Subject<'_>) -> Option<String> {
        None
    }

    /// Another ABI for a function or a typedef of one, such as `C-unwind`.
    fn abi(&self, item: Subject<'_>) -> Option<&str> {
        None
    }

    /// The style of an enum. It is asked once, and may change the enumerators.
    fn enum_style(&self, item: Subject<'_>, enumerators: &mut [Enumerator<'_>]) -> EnumStyle {
        EnumStyle::Constants
    }

    /// The style of a typedef.
    fn alias_style(&self, item: Subject<'_>) -> AliasStyle {
        AliasStyle::Alias
    }

    /// The style of a union.
    fn union_style(&self, item: Subject<'_>) -> UnionStyle {
        UnionStyle::WrapSome
    }

    /// The type of a macro that has this `value`.
    fn macro_style(&self, item: Subject<'_>, value: &Constant) -> MacroStyle {
        MacroStyle::AsInC
    }

    /// The traits that a type is to have if it can. Each brings those that it needs, on the types of the members too.
    fn traits(&self, item: Subject<'_>) -> Traits {
        Traits::DEBUG | Traits::COPY
    }

    /// Those that a type must not get, though something needs them.
    fn barred_traits(&self, item: Subject<'_>) -> Traits {
        Traits::empty()
    }

    /// Those that the user has given to a type that is not in the bindings. `Default` says that it may be all zeros.
    fn traits_elsewhere(&self, item: Subject<'_>) -> Traits {
        Traits::COPY
    }

    /// More paths for a type to derive, whatever it has in it.
    fn derives(&self, item: Subject<'_>) -> Vec<String> {
        Vec::new()
    }

    /// Lines such as `#[must_use]`, for a struct, a union, an enum or a newtype.
    fn attributes(&self, item: Subject<'_>) -> Vec<String> {
        Vec::new()
    }

    /// The same for a field.
    fn field_attributes(&self, field: Field<'_>) -> Vec<String> {
        Vec::new()
    }

    /// Who can use a field, or the methods of a bit-field.
    fn visibility(&self, field: Field<'_>) -> Visibility {
        Visibility::Public
    }

    /// The Markdown for a comment that has this text. Otherwise the text is shown as it is.
    fn documentation(&self, comment: &str) -> Option<String> {
        None
    }

    /// Hears of each item that is written.
    fn written(&self, item: Subject<'_>) {}
}
