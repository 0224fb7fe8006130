//! The attributes that stand for OpenMP's directives, which exist only under its flags.

use rucc_lex::Dialect;

use super::attributes::AttributeSyntax;
use super::availability::without_underscores;
use crate::predefined::CompilerFlags;

/// Whether `scope::name` stands for a directive of OpenMP under these flags. [`has_attribute`](crate::has_attribute)
/// knows none of those.
pub fn has_openmp_attribute(
    syntax: AttributeSyntax,
    scope: &[u8],
    name: &[u8],
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> bool {
    let is_known = match (dialect.clang(), without_underscores(scope), without_underscores(name)) {
        (Some(_), ..) => {
            syntax != AttributeSyntax::Gnu
                && scope == b"omp"
                && matches!(name, b"directive" | b"sequence")
        }
        (None, b"omp", b"directive" | b"sequence") => dialect.is_cxx() || dialect.gcc.major >= 14,
        (None, b"omp", b"decl") => dialect.gcc.major >= 14,
        _ => false,
    };
    is_known && (flags.openmp || flags.openmp_simd)
}
