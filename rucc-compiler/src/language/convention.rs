//! The ways to call a function.

use rucc_target::Arch::{Aarch64, Arm, X86, X86_64};
use rucc_target::{Os, Target};

use super::conduct::Conduct;

/// How a function is called, where an attribute makes that differ from the target's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CallingConvention {
    /// The target's own.
    #[default]
    Default,
    /// `ms_abi`.
    Microsoft,
    /// `sysv_abi`.
    SystemV,
    /// `stdcall`.
    Stdcall,
    /// `fastcall`.
    Fastcall,
    /// `thiscall`.
    Thiscall,
    /// `regparm`, with its number.
    Registers(u8),
    /// `aarch64_vector_pcs`.
    Vector,
    /// `vectorcall`.
    Vectorcall,
    /// `regcall`.
    Regcall,
    /// `stdcall` together with `regparm`, with its number.
    StdcallRegisters(u8),
    /// clang's `pcs("aapcs")`.
    Aapcs,
    /// clang's `pcs("aapcs-vfp")`.
    AapcsVfp,
    /// `preserve_most`.
    PreserveMost,
    /// `preserve_all`.
    PreserveAll,
    /// `preserve_none`.
    PreserveNone,
    /// `swiftcall`.
    Swift,
    /// `swiftasynccall`.
    SwiftAsync,
}

impl CallingConvention {
    /// The attribute that asks for it, and what follows that one's name.
    pub fn attribute(self) -> Option<(&'static str, &'static str)> {
        let name = match self {
            Self::Default => return None,
            Self::Microsoft => "ms_abi",
            Self::SystemV => "sysv_abi",
            Self::Stdcall | Self::StdcallRegisters(_) => "stdcall",
            Self::Fastcall => "fastcall",
            Self::Thiscall => "thiscall",
            Self::Registers(_) => "regparm",
            Self::Vector => "aarch64_vector_pcs",
            Self::Vectorcall => "vectorcall",
            Self::Regcall => "regcall",
            Self::Aapcs => return Some(("pcs", "(\"aapcs\")")),
            Self::AapcsVfp => return Some(("pcs", "(\"aapcs-vfp\")")),
            Self::PreserveMost => "preserve_most",
            Self::PreserveAll => "preserve_all",
            Self::PreserveNone => "preserve_none",
            Self::Swift => "swiftcall",
            Self::SwiftAsync => "swiftasynccall",
        };
        Some((name, ""))
    }

    /// The number of `regparm`.
    pub fn registers(self) -> Option<u8> {
        if let Self::Registers(count) | Self::StdcallRegisters(count) = self {
            Some(count)
        } else {
            None
        }
    }

    /// The `__attribute__((...))` that asks for it.
    pub fn spelled(self) -> Option<String> {
        let (name, arguments) = self.attribute()?;
        Some(match self {
            Self::Registers(count) => format!("__attribute__((__regparm__({count})))"),
            Self::StdcallRegisters(count) => {
                format!("__attribute__((__stdcall__, __regparm__({count})))")
            }
            _ => format!("__attribute__((__{name}__{arguments}))"),
        })
    }
}

impl Conduct {
    /// The convention of the attribute `name`, which has a `number` if it is `regparm`. There is none if rucc
    /// knows of no such convention on this target.
    pub fn convention(
        &self,
        name: &str,
        number: Option<u64>,
        target: &Target,
    ) -> Option<CallingConvention> {
        use CallingConvention::*;
        let is_windows = matches!(target.os, Os::Windows | Os::Uefi);
        Some(match (name, target.arch) {
            ("ms_abi", X86_64 | Aarch64) if is_windows => Default,
            ("ms_abi", X86_64 | Aarch64) => Microsoft,
            ("sysv_abi", X86_64) if is_windows => SystemV,
            ("sysv_abi", X86_64) => Default,
            ("stdcall", X86) => Stdcall,
            ("fastcall", X86) => Fastcall,
            ("thiscall", X86) => Thiscall,
            ("regparm", X86) => match number? {
                0 => Default,
                count => Registers(u8::try_from(count).ok().filter(|&count| count <= 3)?),
            },
            ("vectorcall", X86 | X86_64) => Vectorcall,
            ("regcall", X86 | X86_64) => Regcall,
            ("cdecl" | "stdcall" | "fastcall" | "thiscall", _) | ("regparm", X86_64) => Default,
            ("aarch64_vector_pcs", Aarch64) => Vector,
            ("preserve_most", X86_64 | Aarch64) => PreserveMost,
            ("preserve_all", X86_64 | Aarch64) => PreserveAll,
            ("preserve_none", X86_64 | Aarch64) => PreserveNone,
            ("swiftcall", X86_64 | Aarch64 | Arm) => Swift,
            ("swiftasynccall", X86_64 | Aarch64 | Arm) => SwiftAsync,
            _ => return None,
        })
    }
}
