//! Conversions, as casts wherever C has one that means the same.

use rucc_ast::{Conversion, ExprId, ExprKind, Type, TypeKind};
use rucc_target::{Arch, FloatType};

use super::piece::{Level, Piece, Role, value};
use super::printer::Printer;

impl Printer<'_> {
    pub(super) fn cast_to(&mut self, ty: Type) {
        put!(self, "(");
        self.type_name(ty);
        put!(self, ")");
    }

    /// Whether the implicit conversion of `operand` to `ty` is left to the compiler.
    pub(super) fn stays_implicit(
        &self,
        conversion: Conversion,
        operand: ExprId,
        ty: Type,
        role: Role,
    ) -> bool {
        let types = self.types;
        match conversion {
            Conversion::Load | Conversion::Splat => true,
            Conversion::ArrayToPointer | Conversion::FunctionToPointer
                if role == Role::Designator =>
            {
                true
            }
            Conversion::Identity if types.record(ty).is_some() => {
                types.record(ty) == types.record(self.unit[operand].ty())
            }
            Conversion::Arithmetic if role == Role::Operand => self.keeps_precision(operand, ty),
            // A second spelling would evaluate the lengths again.
            _ if types.is_variably_modified(ty) => true,
            _ => {
                let pointee = types.pointee(ty).filter(|_| types.typedef(ty).is_none());
                pointee.is_some_and(|it| self.is_va_list_tag(it)) || ty == Type::NULL_POINTER
            }
        }
    }

    /// Whether `operand` may have more precision than a cast to `ty` would leave it.
    fn keeps_precision(&self, operand: ExprId, ty: Type) -> bool {
        let float = |ty| match self.types.kind(self.types.real_part(ty)) {
            TypeKind::Float(float) => Some(float),
            _ => None,
        };
        let is_computed_wider = match float(ty) {
            Some(FloatType::Float16 | FloatType::BFloat16) => true,
            Some(
                FloatType::Float | FloatType::Double | FloatType::Float32 | FloatType::Float64,
            ) => self.types.target().arch == Arch::X86,
            _ => false,
        };
        let node = &self.unit[operand];
        let is_stored = matches!(node.kind(), ExprKind::Convert(Conversion::Load, _));
        is_computed_wider && !(is_stored && float(node.ty()).is_some())
    }

    /// Puts the conversion of `operand` to `ty` that the source does not write.
    pub(super) fn implicit(&mut self, operand: ExprId, ty: Type, role: Role) -> Level {
        match self.types.kind(ty) {
            // Arithmetic on a bit-field that is wider than `int` is done in its own width.
            TypeKind::BitField { width, is_signed } if role == Role::Operand => {
                put!(self, "(");
                self.bit_field_holder(width, is_signed);
                put!(self, "){ ", value(operand), " }.bits");
                Level::Postfix
            }
            TypeKind::BitField { width, is_signed } => {
                let holder = self.types.integer_holding(width.into(), is_signed);
                put!(
                    self,
                    holder.map_or(Piece::Unprintable("this conversion"), |it| format!("({it})")
                        .into())
                );
                put!(self, Piece::Expr(operand, Level::Unary, Role::Designator));
                Level::Unary
            }
            _ => self.cast(operand, ty),
        }
    }

    /// The left side of `a ?: b`. Its conversion only widens it, so it may come before the test.
    pub(super) fn condition_and_value(&mut self, condition: ExprId, ty: Type) {
        let (types, from) = (self.types, self.unit[condition].ty());
        let conversion = match types.pointee(ty) {
            Some(_) => Conversion::PointerToPointer,
            None => Conversion::Arithmetic,
        };
        let to = types.canonical(ty);
        if to == types.canonical(from)
            || to == Type::VOID
            || self.stays_implicit(conversion, condition, ty, Role::Operand)
        {
            put!(self, Piece::Expr(condition, Level::LogicalOr, Role::Value));
        } else {
            self.implicit(condition, ty, Role::Operand);
        }
        put!(self, " ?: ");
    }

    pub(super) fn cast(&mut self, operand: ExprId, ty: Type) -> Level {
        let from = self.unit[operand].ty();
        // C23 lets two structs with one tag stand for each other, and here their tags differ.
        if let (Some(a), Some(b)) = (self.types.record(from), self.types.record(ty))
            && a != b
            && self.types[a].tag().is_some()
            && self.types[a].tag() == self.types[b].tag()
        {
            put!(self, "(union { ");
            self.type_name(from);
            put!(self, " from; ");
            self.type_name(ty);
            put!(self, " to; }){ ", value(operand), " }.to");
            return Level::Postfix;
        }
        self.cast_to(ty);
        put!(self, Piece::Expr(operand, Level::Unary, Role::Designator));
        Level::Unary
    }
}
