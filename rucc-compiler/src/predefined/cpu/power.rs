//! The macros of little-endian POWER8.

use rucc_target::{CodeModel, FloatType};

use crate::predefined::setting::Setting;
use crate::predefined::writer::Writer;

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, .. } = setting;
    for level in ["PPC", "PPCSQ", "PPCGR", "PPC64", "PWR4", "PWR5", "PWR5X", "PWR6", "PWR7", "PWR8"]
    {
        out.pieces(&["_ARCH_", level], &["1"]);
    }
    out.flags(&["__RECIP_PRECISION__", "__ALTIVEC__"]);
    out.define("__VEC__", "10206");
    out.flag_if(dialect.gnu, "__APPLE_ALTIVEC__");
    out.flags(&[
        "__VSX__",
        "__POWER8_VECTOR__",
        "__QUAD_MEMORY_ATOMIC__",
        "__CRYPTO__",
        "__FLOAT128__",
    ]);
    out.define("__float128", "__ieee128");
    let size = |float_type| target.float_layout(float_type).map_or(0, |float| float.layout.size);
    out.number("__SIZEOF_FLOAT128__", size(FloatType::GnuFloat128));
    out.flags(&["__RECIP__", "__RECIPF__", "__RSQRTE__", "__RSQRTEF__", "__FLOAT128_TYPE__"]);
    out.number("__SIZEOF_IBM128__", size(FloatType::Ibm128));
    out.number("__SIZEOF_IEEE128__", size(FloatType::Float128));
    out.flag("__BUILTIN_CPU_SUPPORTS__");
    if !dialect.is_assembler() {
        out.define("__vector", "__attribute__((altivec(vector__)))");
        out.define("__pixel", "__attribute__((altivec(pixel__))) unsigned short");
        out.define("__bool", "__attribute__((altivec(bool__))) unsigned");
        if dialect.gnu {
            // gcc makes keywords of these where a vector type follows.
            ["vector", "pixel", "bool", "_Bool"]
                .into_iter()
                .for_each(|name| out.define(name, name));
        }
    }
    write_builtin_aliases(out);
    out.flags(&["__HAVE_BSWAP__", "__LITTLE_ENDIAN__", "_LITTLE_ENDIAN"]);
    out.flags(&["__LONG_DOUBLE_128__", "__LONGDOUBLE128", "__LONG_DOUBLE_IBM128__"]);
    match target.code_model {
        Some(CodeModel::Small) => {}
        Some(CodeModel::Large) => out.flag("__CMODEL_LARGE__"),
        _ => out.flag("__CMODEL_MEDIUM__"),
    }
    out.define("_CALL_ELF", "2");
    out.define("__VEC_ELEMENT_REG_ORDER__", "__ORDER_LITTLE_ENDIAN__");
    out.define("__STRUCT_PARM_ALIGN__", "16");
}

/// The old names of built-in functions.
fn write_builtin_aliases(out: &mut Writer) {
    let logical = [
        ("xxl", "and"),
        ("xxl", "andc"),
        ("xxl", "nor"),
        ("xxl", "or"),
        ("xxl", "xor"),
        ("xx", "sel"),
        ("v", "perm"),
    ];
    for (prefix, operation) in logical {
        out.pieces(&["__builtin_vsx_", prefix, operation], &["__builtin_vec_", operation]);
    }
    for operation in ["madd", "msub", "nmadd", "nmsub"] {
        for (form, precision) in [("a", "dp"), ("m", "dp"), ("a", "sp"), ("m", "sp")] {
            out.pieces(
                &["__builtin_vsx_xv", operation, form, precision],
                &["__builtin_vsx_xv", operation, precision],
            );
        }
    }
    for function in ["fabs", "copysign", "nan", "nans", "inf", "huge_val"] {
        out.pieces(&["__builtin_", function, "q"], &["__builtin_", function, "f128"]);
    }
}
