//! The names of calling conventions.

use rucc_ast::CallingConvention;

/// The attribute that asks for `convention`, with its argument.
pub(crate) fn attribute_of(convention: CallingConvention) -> Option<(&'static str, Option<u8>)> {
    let name = match convention {
        CallingConvention::Microsoft => "ms_abi",
        CallingConvention::SystemV => "sysv_abi",
        CallingConvention::Stdcall => "stdcall",
        CallingConvention::Fastcall => "fastcall",
        CallingConvention::Thiscall => "thiscall",
        CallingConvention::Registers(count) => return Some(("regparm", Some(count))),
        CallingConvention::Vector => "aarch64_vector_pcs",
        CallingConvention::Vectorcall => "vectorcall",
        CallingConvention::Regcall => "regcall",
        _ => return None,
    };
    Some((name, None))
}
