//! clang's built-in functions: whether it has one, and its type.

use rucc_lex::{CStandard, CxxStandard, Dialect, TextBehaviour};
use rucc_target::Target;

use super::platform::on_target;
use crate::features::name_index::{Entry, NameIndex};
use crate::predefined::CompilerFlags;

static TABLE: &str = include_str!("builtins.txt");
static BARE: NameIndex =
    NameIndex::new(TABLE, include_bytes!(concat!(env!("OUT_DIR"), "/clang_bare.index")));
static PREFIXED: NameIndex =
    NameIndex::new(TABLE, include_bytes!(concat!(env!("OUT_DIR"), "/clang_prefixed.index")));

/// What the table says of a name that exists.
struct Builtin {
    entry: Entry,
    marks: &'static str,
    features: &'static str,
}

fn find(name: &[u8], target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> Option<Builtin> {
    let (index, stem) =
        name.strip_prefix(b"__builtin_").map_or((&BARE, name), |it| (&PREFIXED, it));
    let entry = index.entries(stem).find(|entry| on_target(entry.platforms, target))?;
    let mut conditions = entry.conditions.split(':');
    let (editions, marks, features) = (conditions.next()?, conditions.next()?, conditions.next()?);
    let is_met = |mark| match mark {
        'g' => dialect.gnu,
        'm' => dialect.has(TextBehaviour::MicrosoftText),
        'l' => flags.allows_builtin(name),
        _ => true,
    };
    (in_edition(editions, dialect) && marks.chars().all(is_met)).then_some(Builtin {
        entry,
        marks,
        features,
    })
}

fn in_edition(column: &str, dialect: &Dialect) -> bool {
    use {CStandard::*, CxxStandard::*};
    let (c, cxx) = column.split_once('/').unwrap_or_default();
    if dialect.is_cxx() {
        let editions = [Cxx98, Cxx11, Cxx14, Cxx17, Cxx20, Cxx23, Cxx26];
        let mut named = ["98", "11", "14", "17", "20", "23", "26"].into_iter().zip(editions);
        return named.any(|(name, first)| name == cxx && dialect.is_cxx_since(first));
    }
    let mut named = [("99", C99), ("11", C11), ("23", C23), ("2y", C2y)].into_iter();
    c == "89" || named.any(|(name, first)| name == c && dialect.is_c_since(first))
}

/// Whether the processor has one of the sets of extensions in a column such as `a|b+c`.
fn has_features(column: &str, target: &Target) -> bool {
    let Some(processor) = target.processor().filter(|_| !column.is_empty()) else { return false };
    let has = |name: &str| {
        processor.has(&format!("__{}__", name.to_uppercase().replace(['.', '-'], "_")))
    };
    column.split('|').any(|choice| choice.split('+').all(has))
}

pub(in crate::features) fn has_builtin(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> bool {
    find(name, target, dialect, flags)
        .is_some_and(|it| !it.marks.contains('o') || has_features(it.features, target))
}

/// Whether clang's answer to `__has_builtin(name)` follows the processor in a way that was not measured.
pub(in crate::features) fn is_builtin_unsure(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
) -> bool {
    const OPTIONAL: [&[u8]; 6] = [b"neon_", b"wasm_", b"lsx_", b"riscv_", b"arm_crc", b"arm_jcvt"];
    let Some(stem) = name.strip_prefix(b"__builtin_") else {
        return false;
    };
    let is_optional = OPTIONAL.iter().any(|start| stem.starts_with(start));
    // Whether a target has `__builtin_cpu_supports` and its kin does not follow its processor.
    let is_unsure = |it: Builtin| {
        it.features.is_empty()
            && (is_optional
                || it.entry.platforms.starts_with("powerpc")
                || it.marks.contains('o') && !stem.starts_with(b"cpu_"))
    };
    find(name, target, dialect, &CompilerFlags::default()).is_some_and(is_unsure)
}

/// The value of clang's `__has_constexpr_builtin(name)`.
pub fn has_constexpr_builtin(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> u32 {
    find(name, target, dialect, flags).is_some_and(|it| it.marks.contains('e')).into()
}

/// The signature of a function, whichever instruction sets are on, and whether it is the library's.
pub(in crate::features) fn builtin_function(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> Option<(&'static str, bool)> {
    let builtin = find(name, target, dialect, flags)?;
    let signature = builtin.entry.signature();
    (!signature.starts_with('\n')).then_some((signature, builtin.marks.contains('l')))
}
