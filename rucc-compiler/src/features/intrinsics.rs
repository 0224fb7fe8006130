//! The built-in functions that belong to one architecture in gcc, whichever extensions they need.

use rucc_lex::Dialect;
use rucc_target::Target;

use super::avr;
use super::name_index::NameIndex;

pub(super) static SIGNATURES: &str = include_str!("signatures.txt");
static INTRINSICS: NameIndex =
    NameIndex::new(SIGNATURES, include_bytes!(concat!(env!("OUT_DIR"), "/intrinsics.index")));

/// The starts of the names of intrinsics beyond x86, after `__builtin_`.
const FAMILIES: &str = "aarch64_ arm_ neon_ mve_ sve_ riscv_ altivec_ vsx_ vec_ mma_ ppc_ s390_";

/// The type of the intrinsic `name`, as signatures.txt spells it.
pub(super) fn signature(name: &[u8], target: &Target, dialect: &Dialect) -> Option<&'static str> {
    let stem = name.strip_prefix(b"__builtin_")?;
    avr::signature(stem, target).or_else(|| INTRINSICS.signature(stem, target, dialect))
}

/// Whether `name` may be an intrinsic of a gcc or a processor that the tables do not cover: beyond
/// x86 they are those of gcc 12, and leave out Arm's MVE.
pub(super) fn is_unmeasured(name: &[u8], target: &Target, dialect: &Dialect) -> bool {
    let is_in_family = |stem: &[u8]| FAMILIES.split(' ').any(|it| stem.starts_with(it.as_bytes()));
    target.processor().is_some_and(|it| dialect.gcc.major > 12 || it.has("__ARM_FEATURE_MVE"))
        && name.strip_prefix(b"__builtin_").is_some_and(is_in_family)
}
