//! The ways to call a function.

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

#[doc(hidden)]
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
