//! clang's `__has_feature`, `__has_extension`, `__has_warning` and `__is_identifier`.
//!
//! The tables have a letter for each edition. What depends on the target or a flag is decided here.

use rucc_lex::{CStandard as C, CxxStandard as Cxx, Dialect, Language, TextBehaviour};
use rucc_target::{Arch, Libc, Target};

use crate::features::availability::without_underscores;
use crate::predefined::CompilerFlags;
use crate::sorted_table::SortedTable;

static FEATURES: SortedTable = SortedTable::new(include_str!("features.txt"));
static KEYWORDS: SortedTable = SortedTable::new(include_str!("keywords.txt"));
static WARNINGS: SortedTable = SortedTable::new(include_str!("warnings.txt"));

/// The letter of `column` for the dialect's edition. Assembly counts as C.
fn letter(column: &str, dialect: &Dialect) -> u8 {
    let index = match dialect.language {
        Language::C(C::C89 | C::C94) => 0,
        Language::C(C::C99) => 1,
        Language::C(C::C23) => 3,
        Language::C(C::C2y) => 4,
        Language::Cxx(Cxx::Cxx98) => 5,
        Language::Cxx(Cxx::Cxx11) => 6,
        Language::Cxx(Cxx::Cxx14) => 7,
        Language::Cxx(Cxx::Cxx17) => 8,
        Language::Cxx(Cxx::Cxx20) => 9,
        Language::Cxx(Cxx::Cxx23) => 10,
        Language::Cxx(_) => 11,
        _ => 2,
    };
    column.as_bytes()[index]
}

/// Whether clang has a feature or, if `extension` is set, at least accepts it.
pub(in crate::features) fn has_feature(
    name: &[u8],
    extension: bool,
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> bool {
    let Ok(name) = str::from_utf8(without_underscores(name)) else { return false };
    let extension = extension && !flags.pedantic_errors;
    let is_on = match FEATURES.row(name.as_bytes()).and_then(|mut row| row.next()) {
        Some(column) => matches!((letter(column, dialect), extension), (b'F', _) | (b'e', true)),
        None => false,
    };
    let (asked, is_apple) = (flags.features.decide(name), target.libc == Libc::Apple);
    let is_arm = matches!(target.arch, Arch::Arm | Arch::Aarch64);
    match name {
        "blocks" => asked.unwrap_or(is_apple),
        "define_target_os_macros" => extension && asked.unwrap_or(is_apple),
        "matrix_types" => extension && asked == Some(true),
        // Only optimised code can be checked so.
        "object_size_sanitizer" => {
            asked == Some(true)
                && flags.language().contains(crate::predefined::LanguageFlags::OPTIMIZE)
        }
        "cxx_exceptions" => dialect.is_cxx() && flags.has_exceptions(dialect),
        "cxx_rtti" => dialect.is_cxx() && flags.has_rtti(),
        "is_sealed" => dialect.is_cxx() && dialect.has(TextBehaviour::MicrosoftText),
        "tls" | "c_thread_local" | "cxx_thread_local" => {
            is_on && !matches!(target.arch, Arch::Avr | Arch::Nvptx64)
        }
        "swiftasynccc" => is_on && (is_arm || target.arch == Arch::X86_64),
        "swiftcc" => {
            let others = matches!(target.arch, Arch::S390x | Arch::PowerPc64 | Arch::Wasm32);
            is_on && (is_arm || target.arch.is_x86() || others)
        }
        _ if ARM64E.split(' ').any(|it| name.strip_prefix("ptrauth_") == Some(it)) => {
            asked.unwrap_or_else(|| target.canonical_triple().starts_with("arm64e"))
        }
        _ => asked.unwrap_or(is_on),
    }
}

/// The kinds of pointer authentication that Apple's `arm64e` has.
const ARM64E: &str = "calls indirect_gotos intrinsics member_function_pointer_type_discrimination \
    objc_interface_sel objc_isa objc_method_list_pointer objc_signable_class qualifier returns \
    vtable_pointer_address_discrimination vtable_pointer_type_discrimination";

/// The value of clang's `__has_warning`, for an option such as `-Wall`.
pub fn has_warning(option: &[u8]) -> bool {
    option.strip_prefix(b"-W").is_some_and(|name| WARNINGS.row(name).is_some())
}

/// The value of clang's `__is_identifier(name)`: whether it is none of its keywords.
pub fn is_identifier(name: &[u8], dialect: &Dialect) -> bool {
    let Some(column) = KEYWORDS.row(name).and_then(|mut row| row.next()) else { return true };
    !match letter(column, dialect) {
        b'K' => true,
        b'g' => dialect.gnu,
        b'm' => dialect.has(TextBehaviour::MicrosoftText),
        b'w' => dialect.has(TextBehaviour::MsvcQuirks),
        _ => false,
    }
}
