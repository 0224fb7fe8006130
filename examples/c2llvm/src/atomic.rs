//! Atomic access. All of it is made of a load and a compare-and-exchange, in the strongest order.

use rucc::ast::{BinaryOperator, ExprId, Type, UnaryOperator};
use rucc::lower::{Atomic, AtomicOperation::*, AtomicOutcome, Operand};

use crate::{Function, Value, place::Place};

/// `__ATOMIC_SEQ_CST`.
const STRONGEST: u32 = 5;

impl Function<'_> {
    pub(crate) fn atomic(&mut self, atomic: Atomic, arguments: &[ExprId], id: ExprId) -> Value {
        let (ty, object) = (atomic.ty(), self.behind(arguments[0], atomic.ty()));
        arguments[atomic.orders()..].iter().for_each(|&it| _ = self.value(it));
        let (old, new) = match atomic.operation() {
            operation @ (Exchange(it) | Update(_, it) | Nand(it)) => {
                let moves = matches!(operation, Update(..)) && self.types.pointee(ty).is_some();
                let operand = self.operand(it, if moves { self.word(0).ty } else { ty });
                self.atomic_update(&object, |f, old| match operation {
                    Update(operator, _) => f.binary(operator, [old, operand], ty, id),
                    Nand(_) => {
                        let both = f.real(BinaryOperator::And, &old, &operand);
                        f.unary(UnaryOperator::Complement, both)
                    }
                    _ => operand,
                })
            }
            CompareExchange { expected, desired } => {
                let [expected, desired] = [expected, desired].map(|it| {
                    let Operand::Behind(pointer) = it else {
                        let value = self.operand(it, ty);
                        return self.spill(value, 0);
                    };
                    self.value(pointer).text
                });
                let success = self.compare_exchange(&object, &expected, &desired);
                (self.load(&self.at(ty, expected)), success)
            }
            _ => (self.atomic_load(&object), Value::VOID),
        };
        if let AtomicOutcome::OldInto(pointer) = atomic.outcome() {
            let place = self.behind(pointer, ty);
            return self.store(&place, old);
        }
        if atomic.outcome() == AtomicOutcome::Old { old } else { new }
    }

    /// The integer type in which LLVM can access `object` at once. For any other size there is a library.
    fn atomic_unit(&self, object: &Place) -> Option<(String, String)> {
        let size =
            Some(self.fixed_size(object.ty)).filter(|it| it.is_power_of_two() && *it <= 8)?;
        Some((format!("i{}", 8 * size), format!("seq_cst, align {size}")))
    }

    fn call_library(&mut self, name: &str, result: Type, object: &Place, rooms: &[&str]) -> Value {
        let mut all = vec![self.word(self.fixed_size(object.ty)), self.pointer(&object.address)];
        all.extend(rooms.iter().map(|it| self.pointer(it)));
        all.extend(rooms.iter().map(|_| self.typed(Type::INT, STRONGEST)));
        self.routine(name, result, all)
    }

    /// New room with the bytes that `object` has.
    fn atomic_copy(&mut self, object: &Place) -> Place {
        let room = self.temporary(object.ty, 0);
        if let Some((int, order)) = self.atomic_unit(object) {
            let bytes = compute!(self, "load atomic {int}, ptr {} {order}", object.address);
            self.write(format!("{int} {bytes}"), &room, 0);
        } else {
            self.call_library("__atomic_load", Type::VOID, object, &[&room]);
        }
        self.at(object.ty.unqualified(), room)
    }

    pub(crate) fn atomic_load(&mut self, object: &Place) -> Value {
        let copy = self.atomic_copy(object);
        self.load(&copy)
    }

    /// Gives `object` the bytes at `new` if it has those at `old`, or else puts its own there.
    fn compare_exchange(&mut self, object: &Place, old: &str, new: &str) -> Value {
        let Some((int, order)) = self.atomic_unit(object) else {
            return self.call_library("__atomic_compare_exchange", Type::BOOL, object, &[old, new]);
        };
        let ([a, b], end) = ([old, new].map(|it| self.read(&int, it, 0)), self.fresh());
        let operands = format!("ptr {}, {int} {a}, {int} {b}", object.address);
        let pair =
            format!("{{ {int}, i1 }} {}", compute!(self, "cmpxchg {operands} seq_cst {order}"));
        let [seen, success] = [0, 1].map(|index| compute!(self, "extractvalue {pair}, {index}"));
        self.jump_if(&self.typed(Type::BOOL, &success), true, &end);
        self.write(format!("{int} {seen}"), old, 0);
        self.label(&end);
        self.typed(Type::BOOL, success)
    }

    /// Replaces the value of `object` with what `change` makes of it, and tries again if another thread
    /// was faster. Gives the old value and the new.
    pub(crate) fn atomic_update(
        &mut self,
        object: &Place,
        change: impl FnOnce(&mut Self, Value) -> Value,
    ) -> (Value, Value) {
        let (seen, again) = (self.atomic_copy(object), self.fresh());
        self.label(&again);
        let old = self.load(&seen);
        let new = change(self, old.clone());
        let new = self.convert(new, seen.ty);
        let desired = self.spill(new.clone(), self.fixed_size(object.ty));
        let success = self.compare_exchange(object, &seen.address, &desired);
        self.jump_if(&success, false, &again);
        (old, new)
    }
}
