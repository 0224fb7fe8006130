//! The built-in functions, and atomic access. rucc has made a few operations of their hundreds of names.

use rucc::ast::{BinaryOperator, ExprId, Type, UnaryOperator};
use rucc::lower::{
    Atomic, AtomicOperation, AtomicOutcome, BitOperation, Builtin, BuiltinCall, Operand,
};

use crate::Result;
use crate::function::{Function, unsupported};
use crate::place::Place;
use crate::types::Value;

/// LLVM's comparisons, by a bit each for equal, greater, less and unordered.
const PREDICATES: &str = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true";
/// The masks of `llvm.is.fpclass`, in the order of [`Builtin::Classify`].
const CLASSES: [u32; 6] = [0x3, 0x200, 0x4, 0x108, 0x90, 0x60];
/// `__ATOMIC_SEQ_CST`. It serves for every order.
const STRONGEST: u32 = 5;

impl Function<'_> {
    pub(crate) fn operand(&mut self, operand: Operand, ty: Type) -> Result<Value> {
        let value = match operand {
            Operand::Value(it) => self.value(it)?,
            Operand::Behind(it) => self.value(it).and_then(|it| self.load(&self.at(ty, it)))?,
            Operand::AddressOf(it) => Value::new(ty, self.place(it)?.address),
            Operand::Number(it) => Value::new(Type::INT, it),
            _ => {
                return unsupported(self.unit[self.decl].location(), "an operand in this function");
            }
        };
        Ok(self.convert(value, ty))
    }

    pub(crate) fn builtin(&mut self, call: BuiltinCall<'_>, id: ExprId) -> Result<Value> {
        let (ty, arguments, kind) = (call.result(), call.arguments(), self.kind(call.result()));
        let address = |f: &mut Self, list| f.operand(list, Type::NULL_POINTER);
        match call.builtin() {
            Builtin::VaStart(list) => {
                emit!(self, "call void @llvm.va_start(ptr {})", address(self, list)?)
            }
            Builtin::VaEnd(list) => {
                emit!(self, "call void @llvm.va_end(ptr {})", address(self, list)?)
            }
            Builtin::VaCopy(to, from) => emit!(
                self,
                "call void @llvm.va_copy(ptr {}, ptr {})",
                address(self, to)?,
                address(self, from)?
            ),
            Builtin::Unreachable => self.add("unreachable"),
            Builtin::Trap => self.add("call void @llvm.trap()"),
            Builtin::Fence => self.add("fence seq_cst"),
            Builtin::Constant(number) => return self.operand(Operand::Number(number), ty),
            Builtin::Atomic(atomic) => {
                return self.atomic(atomic, arguments, id).map(|it| self.convert(it, ty));
            }
            Builtin::Other => {
                return unsupported(
                    self.unit[id].location(),
                    &format!("'{}'", self.unit.name(call.function())),
                );
            }
            builtin => {
                let values =
                    arguments.iter().map(|&it| self.value(it)).collect::<Result<Vec<_>>>()?;
                let (x, last, own) =
                    (&values[0], &values[values.len() - 1], self.kind(values[0].ty));
                let text = match builtin {
                    Builtin::Hint => return Ok(self.convert(x.clone(), ty)),
                    Builtin::Alloca(align) => compute!(self, "alloca i8, {own} {x}, align {align}"),
                    Builtin::FrameAddress => compute!(self, "call ptr @llvm.frameaddress(i32 {x})"),
                    Builtin::ReturnAddress => {
                        compute!(self, "call ptr @llvm.returnaddress(i32 {x})")
                    }
                    Builtin::Magnitude => compute!(self, "call {own} @llvm.fabs({own} {x})"),
                    Builtin::CopySign => {
                        compute!(self, "call {own} @llvm.copysign({own} {x}, {own} {last})")
                    }
                    Builtin::Complex => return Ok(self.complex(ty, [x.clone(), last.clone()])),
                    Builtin::Bits(operation) => return Ok(self.bits(operation, &values, ty)),
                    Builtin::Overflow(operator) => self.overflow(operator, &values)?,
                    Builtin::SignBit => {
                        let one = self.convert(Value::new(Type::INT, 1), x.ty);
                        let signed =
                            compute!(self, "call {own} @llvm.copysign({own} {one}, {own} {x})");
                        compute!(
                            self,
                            "zext i1 {} to {kind}",
                            compute!(self, "fcmp olt {own} {signed}, zeroinitializer")
                        )
                    }
                    Builtin::Compare([less, equal, greater, unordered]) => {
                        let index = [unordered, less, greater, equal]
                            .iter()
                            .fold(0, |all, &it| 2 * all + usize::from(it));
                        let predicate = PREDICATES.split(' ').nth(index).unwrap_or_default();
                        compute!(
                            self,
                            "zext i1 {} to {kind}",
                            compute!(self, "fcmp {predicate} {own} {x}, {last}")
                        )
                    }
                    Builtin::Classify(answers) => answers.into_iter().zip(CLASSES).try_fold(
                        "0".into(),
                        |other: String, (answer, mask)| {
                            let is_it = compute!(
                                self,
                                "call i1 @llvm.is.fpclass({} {last}, i32 {mask})",
                                self.kind(last.ty)
                            );
                            Result::Ok(compute!(
                                self,
                                "select i1 {is_it}, {kind} {}, {kind} {other}",
                                self.operand(answer, ty)?
                            ))
                        },
                    )?,
                    _ => return unsupported(self.unit[id].location(), "this built-in function"),
                };
                return Ok(Value::new(ty, text));
            }
        }
        Ok(Value::void())
    }

    fn bits(&mut self, operation: BitOperation, values: &[Value], ty: Type) -> Value {
        let (x, int, kind) = (&values[0], self.kind(values[0].ty), self.kind(ty));
        let zeros = |f: &mut Self, end, of: &str| {
            compute!(f, "call {int} @llvm.ct{end}z({int} {of}, i1 false)")
        };
        let text = match operation {
            BitOperation::LeadingZeros => zeros(self, 'l', &x.text),
            BitOperation::TrailingZeros => zeros(self, 't', &x.text),
            BitOperation::FirstSet => compute!(self, "add {int} {}, 1", zeros(self, 't', &x.text)),
            BitOperation::RedundantSigns => {
                let flipped = compute!(
                    self,
                    "xor {int} {x}, {}",
                    compute!(self, "ashr {int} {x}, {}", int.bits() - 1)
                );
                compute!(self, "sub {int} {}, 1", zeros(self, 'l', &flipped))
            }
            BitOperation::Ones => compute!(self, "call {int} @llvm.ctpop({int} {x})"),
            BitOperation::Parity => compute!(
                self,
                "and {int} {}, 1",
                compute!(self, "call {int} @llvm.ctpop({int} {x})")
            ),
            _ => compute!(self, "call {int} @llvm.bswap({int} {x})"),
        };
        let result = self.convert(Value::new(x.ty, text), ty);
        let for_zero = values
            .get(1)
            .cloned()
            .or((operation == BitOperation::FirstSet).then(|| Value::new(ty, 0)));
        let Some(for_zero) = for_zero.map(|it| self.convert(it, ty)) else { return result };
        Value::new(
            ty,
            compute!(
                self,
                "select i1 {}, {kind} {result}, {kind} {for_zero}",
                self.truth(x.clone())
            ),
        )
    }

    /// Computes in a type that holds any result, and sees whether that survives the narrower one.
    fn overflow(&mut self, operator: BinaryOperator, values: &[Value]) -> Result<String> {
        let stored = self.types.pointee(values[2].ty);
        let [a, b, goal] =
            [values[0].ty, values[1].ty, stored.unwrap_or(values[2].ty)].map(|it| self.kind(it));
        let wide = (a.bits() + b.bits()).max(goal.bits()) + 2;
        let [x, y] = [(&values[0], a), (&values[1], b)]
            .map(|(it, kind)| self.resize(&it.text, kind.bits(), wide, kind.is_signed()));
        let verb = if operator == BinaryOperator::Add {
            "add"
        } else if operator == BinaryOperator::Subtract {
            "sub"
        } else {
            "mul"
        };
        let exact = compute!(self, "{verb} i{wide} {x}, {y}");
        let cut = self.resize(&exact, wide, goal.bits(), false);
        stored.map(|ty| self.store(&self.at(ty, &values[2]), Value::new(ty, &cut))).transpose()?;
        Ok(compute!(
            self,
            "icmp ne i{wide} {exact}, {}",
            self.resize(&cut, goal.bits(), wide, goal.is_signed())
        ))
    }

    fn atomic(&mut self, atomic: Atomic, arguments: &[ExprId], id: ExprId) -> Result<Value> {
        let (ty, object) = (atomic.ty(), self.value(arguments[0])?);
        let object = self.at(ty, object);
        arguments[atomic.orders()..].iter().try_for_each(|&it| self.value(it).map(drop))?;
        let [old, new] = match atomic.operation() {
            AtomicOperation::Exchange(new) => {
                let new = self.operand(new, ty)?;
                self.atomic_update(&object, |_, _| Ok(new.clone()))?
            }
            AtomicOperation::Update(operator, it) => {
                let operand = self
                    .operand(it, if self.types.pointee(ty).is_some() { self.word() } else { ty })?;
                self.atomic_update(&object, |f, old| {
                    f.binary(operator, old, operand.clone(), ty, id)
                })?
            }
            AtomicOperation::Nand(it) => {
                let operand = self.operand(it, ty)?;
                self.atomic_update(&object, |f, old| {
                    f.binary(BinaryOperator::And, old, operand.clone(), ty, id)
                        .map(|it| f.unary(UnaryOperator::Complement, it, ty))
                })?
            }
            AtomicOperation::CompareExchange { expected, desired } => {
                let [expected, desired] = [expected, desired].map(|it| match it {
                    Operand::Behind(pointer) => self.value(pointer).map(|it| self.at(ty, it)),
                    _ => self.operand(it, ty).and_then(|it| self.spill(it, 0)),
                });
                let (expected, desired) = (expected?, desired?);
                let success =
                    self.compare_exchange(&object, &expected.address, &desired.address)?;
                [self.load(&expected)?, Value::new(Type::BOOL, success)]
            }
            _ => [self.atomic_load(&object)?, Value::void()],
        };
        match atomic.outcome() {
            AtomicOutcome::OldInto(pointer) => {
                self.value(pointer).and_then(|it| self.store(&self.at(ty, it), old))
            }
            AtomicOutcome::Old => Ok(old),
            _ => Ok(new),
        }
    }

    /// The integer type in which LLVM can access `object` at once. For any other size there is a library.
    fn atomic_unit(&self, object: &Place) -> Option<(String, u64)> {
        let size = self.fixed_size(object.ty);
        (size.is_power_of_two() && size <= 8).then(|| (format!("i{}", 8 * size), size))
    }

    fn atomic_routine(
        &mut self,
        name: &str,
        result: Type,
        object: &Place,
        rooms: &[&str],
    ) -> Result<Value> {
        let size = Value::new(self.word(), self.fixed_size(object.ty));
        let pointers = [&*object.address]
            .into_iter()
            .chain(rooms.iter().copied())
            .map(|it| Value::new(Type::NULL_POINTER, it));
        let orders = rooms.iter().map(|_| Value::new(Type::INT, STRONGEST));
        self.routine(name, result, [size].into_iter().chain(pointers).chain(orders).collect())
    }

    /// New room with the bytes that `object` has.
    fn atomic_copy(&mut self, object: &Place) -> Result<Place> {
        let room = self.temporary(object.ty, 0);
        match self.atomic_unit(object) {
            Some((int, size)) => emit!(
                self,
                "store {int} {}, ptr {room}",
                compute!(self, "load atomic {int}, ptr {} seq_cst, align {size}", object.address)
            ),
            None => drop(self.atomic_routine("__atomic_load", Type::VOID, object, &[&room])?),
        }
        Ok(self.at(object.ty.unqualified(), room))
    }

    pub(crate) fn atomic_load(&mut self, object: &Place) -> Result<Value> {
        self.atomic_copy(object).and_then(|it| self.load(&it))
    }

    /// Gives `object` the bytes at `desired` if it has those at `expected`, or else gives `expected` its own.
    fn compare_exchange(
        &mut self,
        object: &Place,
        expected: &str,
        desired: &str,
    ) -> Result<String> {
        let Some((int, size)) = self.atomic_unit(object) else {
            return Ok(self
                .atomic_routine(
                    "__atomic_compare_exchange",
                    Type::BOOL,
                    object,
                    &[expected, desired],
                )?
                .text);
        };
        let [old, new] =
            [expected, desired].map(|it| compute!(self, "load {int}, ptr {it}, align 1"));
        let pair = compute!(
            self,
            "cmpxchg ptr {}, {int} {old}, {int} {new} seq_cst seq_cst, align {size}",
            object.address
        );
        let [seen, success] =
            [0, 1].map(|index| compute!(self, "extractvalue {{ {int}, i1 }} {pair}, {index}"));
        self.branch(&success, |f, holds| {
            Ok(if !holds {
                emit!(f, "store {int} {seen}, ptr {expected}, align 1")
            })
        })?;
        Ok(success)
    }

    /// Replaces the value of `object` with what `change` makes of it, and tries again if another thread was faster.
    pub(crate) fn atomic_update(
        &mut self,
        object: &Place,
        change: impl FnOnce(&mut Self, Value) -> Result<Value>,
    ) -> Result<[Value; 2]> {
        let (seen, again) = (self.atomic_copy(object)?, self.fresh());
        self.label(&again);
        let old = self.load(&seen)?;
        let new = change(self, old.clone()).map(|it| self.convert(it, seen.ty))?;
        let desired = self.spill(new.clone(), self.fixed_size(object.ty))?;
        let success = self.compare_exchange(object, &seen.address, &desired.address)?;
        self.branch(&success, |f, holds| {
            Ok(if !holds {
                emit!(f, "br label %{again}")
            })
        })?;
        Ok([old, new])
    }
}
