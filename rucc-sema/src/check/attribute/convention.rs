//! The attributes that say how a function is called.

use rucc_ast::{Attribute, CallingConvention, DeclId, Type};
use rucc_lex::Behaviour;
use rucc_target::{Arch, Os};

use crate::check::checker::Checker;

pub(super) const CONVENTIONS: [&str; 9] = [
    "ms_abi",
    "sysv_abi",
    "stdcall",
    "fastcall",
    "thiscall",
    "regparm",
    "aarch64_vector_pcs",
    "vectorcall",
    "regcall",
];

impl Checker<'_> {
    pub(super) fn with_convention(&mut self, attribute: Attribute, ty: Type) -> Type {
        let (arch, is_windows) = (self.target().arch, self.target().os == Os::Windows);
        let count = self.tree[attribute.arguments()].first().and_then(|&it| self.tree[it].bits());
        let convention = match (self.spelling(attribute.name()), arch) {
            ("ms_abi", Arch::X86_64) if !is_windows => CallingConvention::Microsoft,
            ("sysv_abi", Arch::X86_64) if is_windows => CallingConvention::SystemV,
            ("stdcall", Arch::X86) => CallingConvention::Stdcall,
            ("fastcall", Arch::X86) => CallingConvention::Fastcall,
            ("thiscall", Arch::X86) => CallingConvention::Thiscall,
            ("regparm", Arch::X86) if let Some(count @ 1..=3) = count => {
                CallingConvention::Registers(count as u8)
            }
            ("aarch64_vector_pcs", _) => CallingConvention::Vector,
            ("vectorcall", Arch::X86 | Arch::X86_64) => CallingConvention::Vectorcall,
            ("regcall", Arch::X86 | Arch::X86_64) => CallingConvention::Regcall,
            _ => return ty,
        };
        let (is_clang, types) = (self.does(Behaviour::ClangAttributes), self.tree.types_mut());
        let (pointee, variety) = (types.pointee(ty), types.variety(ty));
        let Some(&signature) = types.signature(pointee.unwrap_or(ty)) else { return ty };
        if is_clang
            && signature.is_variadic()
            && matches!(convention, CallingConvention::Stdcall | CallingConvention::Fastcall)
        {
            return ty;
        }
        let function = types.function(signature.with_convention(convention));
        let Some(pointer) = pointee.map(|_| types.pointer_to(function)) else { return function };
        types.in_variety(pointer, variety).qualified(ty.qualifiers())
    }

    /// To clang, a function that is declared again keeps its convention without saying so.
    pub(in crate::check) fn inherit_convention(&mut self, earlier: DeclId, later: DeclId) {
        let [Some(old), Some(new)] =
            [earlier, later].map(|it| self.types().signature(self.tree[it].ty()).copied())
        else {
            return;
        };
        if new.convention() == CallingConvention::Default && old.convention() != new.convention() {
            let ty = self.tree.types_mut().function(new.with_convention(old.convention()));
            self.tree[later].set_type(ty);
        }
    }
}
