//! What `va_list` is on each target.

use rucc_target::{Arch, IntRank, IntType, Libc, Target};

use super::conduct::Conduct;
use VaListMember::{Integer, Pointer};

/// The type of `__builtin_va_list`.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum VaList {
    /// `char *`.
    Text,
    /// `void *`.
    Pointer,
    /// `struct __va_list`, with these members.
    Record(Vec<(&'static str, VaListMember)>),
    /// An array of one `struct __va_list_tag`, with these members.
    Array(Vec<(&'static str, VaListMember)>),
}

/// The type of a member of a [`VaList`].
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum VaListMember {
    /// `void *`.
    Pointer,
    /// This integer type.
    Integer(IntType),
}

impl Conduct {
    /// The target's `va_list`.
    pub fn va_list(&self, target: &Target) -> VaList {
        let [byte, int, unsigned, long] = [
            IntRank::Char.unsigned(),
            IntRank::Int.signed(),
            IntRank::Int.unsigned(),
            IntRank::Long.signed(),
        ]
        .map(Integer);
        match target.arch {
            Arch::Arm if !matches!(target.libc, Libc::Apple | Libc::Msvc | Libc::MinGw) => {
                VaList::Record(vec![("__ap", Pointer)])
            }
            arch if target.va_list.size <= target.pointer.size => match arch {
                Arch::PowerPc64 | Arch::Nvptx64 | Arch::Aarch64 | Arch::Arm => VaList::Text,
                _ if arch.is_x86() => VaList::Text,
                _ => VaList::Pointer,
            },
            Arch::Aarch64 => VaList::Record(vec![
                ("__stack", Pointer),
                ("__gr_top", Pointer),
                ("__vr_top", Pointer),
                ("__gr_offs", int),
                ("__vr_offs", int),
            ]),
            Arch::PowerPc => VaList::Array(vec![
                ("gpr", byte),
                ("fpr", byte),
                ("reserved", Integer(IntRank::Short.unsigned())),
                ("overflow_arg_area", Pointer),
                ("reg_save_area", Pointer),
            ]),
            Arch::S390x => VaList::Array(vec![
                ("__gpr", long),
                ("__fpr", long),
                ("__overflow_arg_area", Pointer),
                ("__reg_save_area", Pointer),
            ]),
            _ => VaList::Array(vec![
                ("gp_offset", unsigned),
                ("fp_offset", unsigned),
                ("overflow_arg_area", Pointer),
                ("reg_save_area", Pointer),
            ]),
        }
    }
}
