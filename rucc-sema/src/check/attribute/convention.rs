//! The attributes that say how a function is called.

use rucc_ast::{Attribute, CallingConvention, ExprKind, Marks, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;

use super::room::Attributes;

impl Attributes<'_, '_> {
    /// The convention that `attribute` asks for, unless it names none that rucc knows on this target.
    pub(super) fn convention(&self, attribute: Attribute) -> Option<CallingConvention> {
        use CallingConvention::*;
        let name = self.cx.spelling(attribute.name());
        let argument = self.cx[attribute.arguments()].first().map(|&it| &self.cx[it]);
        if name == "pcs" && self.cx.does(Behaviour::PcsIsPartOfType) {
            let ExprKind::String(name) = argument?.kind() else { return None };
            return Some(if self.cx[name].narrow_bytes()? == b"aapcs" { Aapcs } else { AapcsVfp });
        }
        self.cx.conduct().convention(name, argument.and_then(|it| it.bits()), self.cx.target())
    }

    /// Whether `attribute` is for the nearest function in a declarator, and not for what is declared.
    pub(super) fn is_about_calls(&self, attribute: &Attribute) -> bool {
        self.convention(*attribute).is_some()
            || matches!(self.cx.spelling(attribute.name()), "pcs" | "cmse_nonsecure_call")
    }

    /// The function `ty`, or the pointer to one, with this convention too. Some do not go together.
    pub(super) fn with_convention(&mut self, ty: Type, added: CallingConvention) -> Option<Type> {
        use CallingConvention::*;
        let Some(&signature) = self.cx.types().signature(self.cx.types().pointee(ty).unwrap_or(ty))
        else {
            return Some(ty);
        };
        let convention = match (signature.convention(), added) {
            (_, Stdcall | Fastcall)
                if signature.is_variadic()
                    && self.cx.does(Behaviour::VariadicsIgnoreCalleeCleanup) =>
            {
                return Some(ty);
            }
            (Default, _) => added,
            (Stdcall | StdcallRegisters(_), Registers(count))
            | (Registers(count) | StdcallRegisters(count), Stdcall) => StdcallRegisters(count),
            (own, _) => (own == added).then_some(own)?,
        };
        Some(self.change_function(ty, |this, _| {
            this.cx.types_mut().function(signature.with_convention(convention))
        }))
    }

    /// `ty` under the `attribute` that rucc does not follow, which no declaration keeps if it `is_unspelled`.
    pub(super) fn with_doubt(&mut self, ty: Type, attribute: Symbol, is_unspelled: bool) -> Type {
        self.change_function(ty, |this, ty| {
            let types = this.cx.types_mut();
            let ty = if is_unspelled { types.marked(ty, Marks::UNSPELLED) } else { ty };
            types.doubted(ty, attribute)
        })
    }

    /// Changes the function that `ty` points to, or else `ty` itself.
    fn change_function(&mut self, ty: Type, change: impl FnOnce(&mut Self, Type) -> Type) -> Type {
        let Some(function) =
            self.cx.types().pointee(ty).filter(|&it| self.cx.types().signature(it).is_some())
        else {
            return change(self, ty);
        };
        let (function, types) = (change(self, function), self.cx.types_mut());
        let pointer = types.pointer_to(function);
        types.in_variety(pointer, types.variety(ty)).qualified(ty.qualifiers())
    }
}
