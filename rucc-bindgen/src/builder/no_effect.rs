//! The options that would change nothing in the API of C's bindings.

use std::path::{Path, PathBuf};

use super::Builder;
use crate::choices::Formatter;

macro_rules! without_effect {
    ($why:literal: $($method:ident($($ty:ty)?))*) => {$(
        #[doc = concat!("Has no effect: ", $why)]
        pub fn $method(self $(, _: $ty)?) -> Self {
            self
        }
    )*};
}

impl Builder {
    without_effect! {
        "only C++ needs it.":
        use_specific_virtual_function_receiver(bool) use_distinct_char16_t(bool) represent_cxx_operators(bool)
        generate_cxx_nonnull_references(bool) respect_cxx_access_specs(bool) vtable_generation(bool)
        generate_deleted_functions(bool) generate_pure_virtual_functions(bool) generate_private_functions(bool)
        disable_name_namespacing() conservative_inline_namespaces() ignore_methods()
    }

    without_effect! {
        "only Objective-C needs it.":
        objc_extern_crate(bool) block_extern_crate(bool)
    }

    without_effect! {
        "it is about libclang, or about debugging bindgen.":
        trust_clang_mangling(bool) detect_include_paths(bool) clang_macro_fallback_build_dir(impl AsRef<Path>)
        emit_clang_ast() emit_ir() emit_ir_graphviz(impl Into<String>) time_phases(bool) record_matches(bool)
    }

    without_effect! {
        "rucc writes the Rust in lines, and runs no formatter.":
        formatter(Formatter) rustfmt_bindings(bool) with_rustfmt(impl Into<PathBuf>) rustfmt_configuration_file(Option<PathBuf>)
    }

    without_effect! {
        "unsafe operations are always in blocks.":
        wrap_unsafe_ops(bool)
    }

    without_effect! {
        "any record that could have `PartialEq` can derive it.":
        impl_partialeq(bool)
    }
}
