//! The built-in functions. rucc has made a few operations of their hundreds of names.

use rucc::ast::{BinaryOperator, ExprId, Type};
use rucc::lower::{BitOperation, Builtin::*, BuiltinCall, Operand};

use crate::{Function, Kind, Value};

/// LLVM's comparisons, by a bit each for equal, greater, less and unordered.
const PREDICATES: &str = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true";
/// The masks of `llvm.is.fpclass`, in the order of [`Classify`].
const CLASSES: [u32; 6] = [0x3, 0x200, 0x4, 0x108, 0x90, 0x60];

impl Function<'_> {
    pub(crate) fn operand(&mut self, operand: Operand, ty: Type) -> Value {
        let value = match operand {
            Operand::Value(it) => self.value(it),
            Operand::Behind(it) => {
                let place = self.behind(it, ty);
                self.load(&place)
            }
            Operand::AddressOf(it) => Value { text: self.place(it).address, ..self.pointer(0) },
            Operand::Number(it) => self.typed(Type::INT, it),
        };
        self.convert(value, ty)
    }

    pub(crate) fn builtin(&mut self, call: BuiltinCall<'_>, id: ExprId) -> Value {
        let list = |f: &mut Self, it| f.operand(it, Type::NULL_POINTER);
        match call.builtin() {
            VaStart(it) => emit!(self, "call void @llvm.va_start({})", list(self, it)),
            VaEnd(it) => emit!(self, "call void @llvm.va_end({})", list(self, it)),
            VaCopy(a, b) => {
                emit!(self, "call void @llvm.va_copy({}, {})", list(self, a), list(self, b))
            }
            Unreachable => self.add("unreachable"),
            Trap => self.add("call void @llvm.trap()"),
            Fence => self.add("fence seq_cst"),
            Constant(number) => return self.typed(Type::INT, number),
            Atomic(atomic) => return self.atomic(atomic, call.arguments(), id),
            Other => return self.refuse(id, &format!("'{}'", self.unit.name(call.function()))),
            _ => return self.on_values(call, id),
        }
        Value::VOID
    }

    /// Those that evaluate all their arguments, and compute something of them.
    fn on_values(&mut self, call: BuiltinCall<'_>, id: ExprId) -> Value {
        let values = Vec::from_iter(call.arguments().iter().map(|&it| self.value(it)));
        let (x, last) = (&values[0], &values[values.len() - 1]);
        let (mut ty, kind) = (call.result(), x.kind);
        let text = match call.builtin() {
            Hint => return x.clone(),
            Complex => return self.complex(ty, [x.clone(), last.clone()]),
            Bits(operation) => return self.bits(operation, &values, ty),
            Alloca(align) => compute!(self, "alloca i8, {x}, align {align}"),
            FrameAddress => compute!(self, "call ptr @llvm.frameaddress({x})"),
            ReturnAddress => compute!(self, "call ptr @llvm.returnaddress({x})"),
            Magnitude => compute!(self, "call {kind} @llvm.fabs({x})"),
            CopySign => compute!(self, "call {kind} @llvm.copysign({x}, {last})"),
            Overflow(operator) => self.overflow(operator, &values),
            SignBit => {
                let one = self.convert(self.typed(Type::INT, 1), x.ty);
                let signed = compute!(self, "call {kind} @llvm.copysign({one}, {x})");
                ty = Type::BOOL;
                compute!(self, "fcmp olt {kind} {signed}, zeroinitializer")
            }
            Compare([less, equal, greater, unordered]) => {
                let index = equal as usize + 2 * greater as usize + 4 * less as usize;
                let predicate = PREDICATES.split(' ').nth(index + 8 * unordered as usize);
                ty = Type::BOOL;
                compute!(self, "fcmp {} {x}, {last:#}", predicate.unwrap_or_default())
            }
            Classify(answers) => {
                answers.iter().zip(CLASSES).fold("0".into(), |other, (&it, mask)| {
                    let is_it = compute!(self, "call i1 @llvm.is.fpclass({last}, i32 {mask})");
                    let (answer, other) = (self.operand(it, ty), self.typed(ty, other));
                    compute!(self, "select i1 {is_it}, {answer}, {other}")
                })
            }
            _ => return self.refuse(id, "this built-in function"),
        };
        self.typed(ty, text)
    }

    fn bits(&mut self, operation: BitOperation, values: &[Value], ty: Type) -> Value {
        use BitOperation::*;
        let (x, int) = (&values[0], values[0].kind);
        let call = |f: &mut Self, name, rest| compute!(f, "call {int} @llvm.{name}({x}{rest})");
        let text = match operation {
            LeadingZeros => call(self, "ctlz", ", i1 0"),
            TrailingZeros => call(self, "cttz", ", i1 0"),
            FirstSet => compute!(self, "add {int} {}, 1", call(self, "cttz", ", i1 0")),
            RedundantSigns => {
                let signs = compute!(self, "ashr {x}, {}", int.bits() - 1);
                let flipped = compute!(self, "xor {x}, {signs}");
                let zeros = compute!(self, "call {int} @llvm.ctlz({int} {flipped}, i1 0)");
                compute!(self, "sub {int} {zeros}, 1")
            }
            Ones => call(self, "ctpop", ""),
            Parity => compute!(self, "and {int} {}, 1", call(self, "ctpop", "")),
            _ => call(self, "bswap", ""),
        };
        let result = self.convert(self.typed(x.ty, text), ty);
        let for_zero =
            (operation == FirstSet).then(|| self.typed(ty, 0)).or(values.get(1).cloned());
        let Some(for_zero) = for_zero.map(|it| self.convert(it, ty)) else { return result };
        let is_set = self.truth(x.clone());
        Value { text: compute!(self, "select {is_set}, {result}, {for_zero}"), ..result }
    }

    /// Computes in a width that holds any result, and sees whether that survives the narrower one.
    fn overflow(&mut self, operator: BinaryOperator, values: &[Value]) -> String {
        let stored = self.types.pointee(values[2].ty);
        let goal = stored.map_or(values[2].kind, |it| Kind::of(self.types, it));
        let wide = (values[0].kind.bits() + values[1].kind.bits()).max(goal.bits()) + 2;
        let widen = |it: &Value| self.resize(&it.text, it.kind.bits(), wide, it.kind.is_signed());
        let [x, y] = [&values[0], &values[1]].map(widen);
        let exact =
            compute!(self, "{} i{wide} {x}, {y}", crate::arithmetic::instructions(operator)[0]);
        let cut = self.resize(&exact, wide, goal.bits(), false);
        stored.map(|ty| self.store(&self.at(ty, &values[2].text), self.typed(ty, &cut)));
        let back = self.resize(&cut, goal.bits(), wide, goal.is_signed());
        compute!(self, "icmp ne i{wide} {exact}, {back}")
    }
}
