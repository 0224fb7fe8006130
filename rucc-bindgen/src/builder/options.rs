//! The options that have one of a few usual forms.

use rucc_export::options::{Style, Traits};

use super::Builder;
use crate::choices::{
    AliasVariation, CodegenConfig, EnumVariation, FieldVisibilityKind, MacroTypeVariation,
    NonCopyUnionStyle,
};
use crate::rust_version::{RustEdition, RustTarget};
use crate::settings::{List, Switches};

/// Each adds a pattern to a list. `$text` is an expression of `$pattern` that gives a `&str`.
macro_rules! lists {
    ($pattern:ident: $bound:path, $text:expr; $($(#[$doc:meta])+ $method:ident: $list:ident;)*) => {$(
        $(#[$doc])+
        pub fn $method<T: $bound>(mut self, $pattern: T) -> Self {
            let text: &str = $text;
            self.settings.add(List::$list, text);
            self.noted(stringify!($method), &[text])
        }
    )*};
}

/// Each sets some flags if it is given `$on`, and otherwise clears them.
macro_rules! switches {
    ($($(#[$doc:meta])+ $method:ident($on:literal): $field:ident, $flags:expr;)*) => {$(
        $(#[$doc])+
        pub fn $method(mut self, is_on: bool) -> Self {
            self.settings.$field.set($flags, is_on == $on);
            self.noted(stringify!($method), &[&is_on.to_string()])
        }
    )*};
}

/// Each has a `$change` to make to the `$settings`, with no argument, with a `$value`, or with a text.
macro_rules! changes {
    ($settings:ident; $($(#[$doc:meta])+ $method:ident(): $change:expr;)*) => {$(
        $(#[$doc])+
        pub fn $method(mut self) -> Self {
            let $settings = &mut self.settings;
            $change;
            self.noted(stringify!($method), &[])
        }
    )*};
    ($settings:ident, $text:ident; $($(#[$doc:meta])+ $method:ident(): $change:expr;)*) => {$(
        $(#[$doc])+
        pub fn $method<T: Into<String>>(self, $text: T) -> Self {
            let $text = $text.into();
            let mut builder = self.noted(stringify!($method), &[&$text]);
            let $settings = &mut builder.settings;
            $change;
            builder
        }
    )*};
    ($settings:ident, $value:ident; $($(#[$doc:meta])+ $method:ident($ty:ty): $change:expr;)*) => {$(
        $(#[$doc])+
        pub fn $method(mut self, $value: $ty) -> Self {
            let $settings = &mut self.settings;
            $change;
            self.noted(stringify!($method), &[&$value.to_string()])
        }
    )*};
}

impl Builder {
    lists! {
        pattern: AsRef<str>, pattern.as_ref();
        /// Binds these types, and what they need. If nothing is allowed, everything is.
        allowlist_type: AllowedTypes;
        /// Binds these functions, and what they need.
        allowlist_function: AllowedFunctions;
        /// Binds these variables and macros, and the nameless enums that have such an enumerator.
        allowlist_var: AllowedVariables;
        /// Binds these items of any kind, and what they need.
        allowlist_item: AllowedItems;
        /// Binds the items of these files, and what they need.
        allowlist_file: AllowedFiles;
        /// Leaves out these types. Define those that are needed beside the bindings.
        blocklist_type: BlockedTypes;
        /// Leaves out these functions.
        blocklist_function: BlockedFunctions;
        /// Leaves out these variables and macros.
        blocklist_var: BlockedVariables;
        /// Leaves out these items of any kind.
        blocklist_item: BlockedItems;
        /// Leaves out the items of these files.
        blocklist_file: BlockedFiles;
        /// Gives these structs, unions and typedefs only their size and alignment.
        opaque_type: Opaque;
        /// Makes each of these enums a module of constants. A nameless one goes by its enumerators too.
        constified_enum_module: ModuleEnums;
        /// Makes each of these enums a struct that has `|` and `&`.
        bitfield_enum: FlagEnums;
        /// Makes each of these enums a struct with associated constants.
        newtype_enum: NewtypeEnums;
        /// Makes each of these enums a struct with constants beside it.
        newtype_global_enum: GlobalEnums;
        /// Makes these Rust enums. Any other value than their enumerators' is then undefined behaviour.
        rustified_enum: RustEnums;
        /// The same, marked as `#[non_exhaustive]`.
        rustified_non_exhaustive_enum: OpenEnums;
        /// Makes each of these enums an alias and constants.
        constified_enum: ConstantEnums;
        /// Makes these typedefs aliases.
        type_alias: Aliases;
        /// Makes each of these typedefs a struct around its type.
        new_type_alias: Newtypes;
        /// The same, which dereferences to that type.
        new_type_alias_deref: Dereferencing;
        /// Gives these unions [`NonCopyUnionStyle::BindgenWrapper`].
        bindgen_wrapper_union: StructUnions;
        /// Gives these unions [`NonCopyUnionStyle::ManuallyDrop`].
        manually_drop_union: ManualUnions;
    }

    lists! {
        pattern: Into<String>, &pattern.into();
        /// Keeps `PartialEq`, and what needs it, from these types.
        no_partialeq: NoPartialEq;
        /// Keeps `Copy` and `Clone` from these types.
        no_copy: NoCopy;
        /// Keeps `Debug` from these types.
        no_debug: NoDebug;
        /// Keeps `Default` from these types.
        no_default: NoDefault;
        /// Keeps `Hash` from these types.
        no_hash: NoHash;
        /// Marks these types as `#[must_use]`.
        must_use_type: MustUse;
    }

    switches! {
        /// Whether each record's layout is asserted. It is at first.
        layout_tests(false): style, Style::NO_LAYOUT_CHECKS;
        /// Whether doc comments become documentation. They do at first.
        generate_comments(false): style, Style::NO_COMMENTS;
        /// Whether an enumerator's constant starts with its enum's name. It does at first.
        prepend_enum_name(false): style, Style::BARE_ENUMERATORS;
        /// Whether `size_t` is `usize`, and `ssize_t` is `isize`. They are at first.
        size_t_is_usize(false): style, Style::SIZE_ALIASES;
        /// Whether `inline` functions are bound, though the library may lack their symbols.
        generate_inline_functions(false): style, Style::NO_INLINE_FUNCTIONS;
        /// Whether an item that is allowed brings the types that it needs. It does at first.
        allowlist_recursively(false): switches, Switches::NO_RECURSION;
        /// Whether a record that cannot derive `Debug` gets one that shows what it can.
        impl_debug(true): style, Style::WRITTEN_DEBUG;
        /// Whether a string is a `&CStr`.
        generate_cstr(true): style, Style::C_STRINGS;
        /// Whether a parameter such as `int a[4]` is a pointer to the whole array.
        array_pointers_in_arguments(true): style, Style::ARRAY_POINTERS;
        /// Whether an enum stands on a type such as `u32`, and not `c_uint`.
        translate_enum_integer_types(true): style, Style::SIZED_ENUMS;
        /// Whether all padding in a struct has a field.
        explicit_padding(true): style, Style::ALL_PADDING_FIELDS;
        /// Whether items are grouped by their kind.
        sort_semantically(true): style, Style::SORTED;
        /// Whether functions and variables share their `extern` blocks.
        merge_extern_blocks(true): style, Style::MERGED_BLOCKS;
        /// Whether `static` functions are bound, through a file of C that you compile and link.
        wrap_static_fns(true): style, Style::WRAPPERS;
        /// Whether a [library](Self::dynamic_library_name) fails to load unless it has every symbol.
        dynamic_link_require_all(true): style, Style::WHOLE_LIBRARY;
        /// Whether a macro gets a type of 8 or 16 bits if it fits in one.
        fit_macro_constants(true): switches, Switches::NARROW_MACROS;
        /// Whether a tag starts with `struct_`, `union_` or `enum_`.
        c_naming(true): switches, Switches::C_NAMES;
        /// rucc has no records that end in a slice, so `true` is an error.
        flexarray_dst(true): switches, Switches::FLEXIBLE_SLICES;
        /// rucc has no types for Apple's blocks, so `true` is an error.
        generate_block(true): switches, Switches::BLOCKS;
        /// Whether types get `Copy` and `Clone` where they can. They do at first.
        derive_copy(true): traits, Traits::COPY;
        /// Whether they get `Debug`. They do at first.
        derive_debug(true): traits, Traits::DEBUG;
        /// Whether records get a `Default` of all zeros.
        derive_default(true): traits, Traits::DEFAULT;
        /// Whether types get `Hash`.
        derive_hash(true): traits, Traits::HASH;
        /// Whether they get `Ord` and `PartialOrd`, with what those need.
        derive_ord(true): traits, Traits::ORD | Traits::PARTIAL_ORD;
    }

    changes! {
        settings;
        /// Has paths start with `::core`, and not `::std`.
        use_core(): settings.style.set(Style::STD, false);
        /// Leaves out the comment that says what made the file.
        disable_header_comment(): settings.style |= Style::NO_BANNER;
        /// Spells `float` as `c_float`, and `double` as `c_double`.
        no_convert_floats(): settings.style |= Style::C_FLOATS;
        /// Marks a function as `#[must_use]` if C does.
        enable_function_attribute_detection(): settings.style |= Style::MUST_USE;
        /// Calls a tag that is defined inside `struct outer` by its own name, and not `outer_inner`.
        disable_nested_struct_naming(): settings.style = (settings.style - Style::QUALIFIED_TAGS) | Style::BARE_TAGS;
        /// Binds no function.
        ignore_functions(): settings.kinds -= CodegenConfig::FUNCTIONS;
        /// Also binds the macros that the compiler and the flags define.
        emit_builtins(): settings.switches |= Switches::BUILTINS;
        /// Binds every macro that is an integer constant, with casts, `sizeof` and calls of other macros too.
        clang_macro_fallback(): settings.switches |= Switches::ALL_MACROS;
        /// Makes each union a struct whose fields give references to the members.
        disable_untagged_union(): settings.switches |= Switches::NO_UNIONS;
        /// Puts all items in the module `root`.
        enable_cxx_namespaces(): settings.switches |= Switches::ROOT_MODULE;
        /// Warns of each item that is left out, and of each pattern that matches nothing.
        emit_diagnostics(): settings.switches |= Switches::DIAGNOSTICS;
    }

    changes! {
        settings, text;
        /// Adds a header. Several are read as one unit, in their order.
        header(): settings.headers.push(text);
        /// Adds one of clang's flags.
        clang_arg(): settings.clang_flags.push(text);
        /// The path of the module that has `c_int` and its like.
        ctypes_prefix(): settings.c_types = Some(text);
        /// What comes before the number of an anonymous member.
        anon_fields_prefix(): settings.anonymous_member = Some(text);
        /// Adds a line before all items.
        raw_line(): settings.preamble += &(text + "\n");
        /// Adds an attribute, with its `#[…]`, to each `extern` block.
        extern_block_attrs(): settings.block_attributes += &(text + "\n");
        /// The WebAssembly module that functions are imported from.
        wasm_import_module_name(): settings.block_attributes += &format!("#[link(wasm_import_module = {text:?})]\n");
        /// Gives the functions and variables to a struct with this name, which loads them through `libloading`.
        dynamic_library_name(): settings.library = Some(text);
    }

    changes! {
        settings, value;
        /// The style of the enums that no list has.
        default_enum_style(EnumVariation): settings.enums = value;
        /// The style of the typedefs that no list has.
        default_alias_style(AliasVariation): settings.aliases = value;
        /// The style of the unions that no list has.
        default_non_copy_union_style(NonCopyUnionStyle): settings.unions = value;
        /// The type of a macro that is not negative.
        default_macro_constant_type(MacroTypeVariation): settings.macros = value;
        /// Who can use fields.
        default_visibility(FieldVisibilityKind): settings.visibility = value;
        /// The oldest Rust that is to compile the bindings.
        rust_target(RustTarget): settings.rust = Some(value);
        /// An edition that they are to compile in.
        rust_edition(RustEdition): settings.edition = Some(value);
    }
}
