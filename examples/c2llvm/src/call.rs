//! Calls. rucc says which bytes of each value travel in which way, so one method serves every target:
//! put the value in memory, and load its pieces from there.

use rucc::Diagnostic;
use rucc::ast::{CallingConvention, DeclId, ExprId, Type};
use rucc::lower::{Call, Extension, Mode, Move, Operand, Passing, Piece, RegisterClass};

use crate::Result;
use crate::function::Function;
use crate::types::{Kind, Value};

/// One parameter or result of LLVM's.
struct Slot {
    ty: String,
    attributes: String,
    /// Where its bytes are in C's value, unless it is the address of that.
    offset: Option<u64>,
}

fn piece_type(piece: Piece) -> String {
    match piece.class() {
        RegisterClass::Float(format) => Kind::Float(format).to_string(),
        RegisterClass::Vector => format!("<{} x i64>", piece.size() / 8),
        _ => format!("i{}", 8 * piece.size()),
    }
}

fn slots(passing: &Passing) -> Vec<Slot> {
    let (align, pointer) =
        (passing.align(), |attributes| vec![Slot { ty: "ptr".into(), attributes, offset: None }]);
    let slot = |piece: Piece| {
        let attributes = match piece.extension() {
            Extension::Sign => "signext",
            Extension::Zero => "zeroext",
            _ => "",
        };
        Slot { ty: piece_type(piece), attributes: attributes.into(), offset: Some(piece.offset()) }
    };
    match (passing.mode(), passing.pieces().next()) {
        (Mode::Block, Some(first)) => {
            let ty = format!("[{} x {}]", passing.pieces().len(), piece_type(first));
            vec![Slot { ty, attributes: format!("alignstack({align})"), offset: Some(0) }]
        }
        (Mode::Memory, _) => pointer(format!("byval([{} x i8]) align {align}", passing.room())),
        (Mode::Pointer, _) => pointer(String::new()),
        _ => passing.pieces().map(slot).collect(),
    }
}

/// A function's type in LLVM.
pub(crate) struct Prototype {
    convention: &'static str,
    /// Several come back as a struct.
    results: Vec<Slot>,
    parameters: Vec<Slot>,
    /// How many of those are before a `...`.
    named: Option<usize>,
}

impl Prototype {
    pub(crate) fn of(call: &Call) -> Self {
        let (mut results, mut parameters) = (slots(call.result()), Vec::new());
        if call.result().mode() == Mode::Pointer {
            let attributes = format!("sret([{} x i8])", call.result().room());
            parameters.extend(results.pop().map(|it| Slot { attributes, ..it }));
        }
        let count =
            |named| parameters.len() + call.arguments()[..named].iter().flat_map(slots).count();
        let named = call.named().map(count);
        parameters.extend(call.arguments().iter().flat_map(slots));
        let convention = match call.convention() {
            CallingConvention::Microsoft => "win64cc",
            CallingConvention::SystemV => "x86_64_sysvcc",
            _ => "",
        };
        Self { convention, results, parameters, named }
    }

    fn result_type(&self) -> String {
        let types = Vec::from_iter(self.results.iter().map(|it| &*it.ty));
        match types[..] {
            [] => "void".into(),
            [only] => only.into(),
            _ => format!("{{ {} }}", types.join(", ")),
        }
    }

    /// The convention and the result, and then `name` and the parameters as `spell` has them.
    fn spelled(&self, name: &str, spell: impl Fn((usize, &Slot)) -> String) -> String {
        let extension = self
            .results
            .first()
            .map(|it| &*it.attributes)
            .filter(|it| it.ends_with("ext"))
            .unwrap_or_default();
        let named =
            self.parameters.iter().enumerate().take(self.named.unwrap_or(usize::MAX)).map(spell);
        let list = Vec::from_iter(named.chain(self.named.map(|_| "...".into()))).join(", ");
        format!("{} {extension} {} {name}({list})", self.convention, self.result_type())
    }

    /// What follows `declare` or `define`.
    pub(crate) fn head(&self, name: &str) -> String {
        self.spelled(name, |(index, it)| format!("{} {} %p{index}", it.ty, it.attributes))
    }
}

impl Function<'_> {
    /// LLVM's operands for a value that is sent.
    fn take_apart(&mut self, passing: &Passing, value: Value) -> Result<Vec<String>> {
        let value = self.convert(value, passing.ty().unqualified());
        let (name, align) = (self.fresh(), passing.align().max(self.align(value.ty)));
        let room = self.slot(name, passing.room(), align);
        self.store(&self.at(value.ty, &room), value)?;
        let operand = |slot: Slot| match slot.offset {
            Some(offset) => {
                compute!(self, "load {}, ptr {}, align 1", slot.ty, self.offset(&room, offset))
            }
            None => room.clone(),
        };
        Ok(slots(passing).into_iter().map(operand).collect())
    }

    /// The value that has come as these operands.
    fn put_together(
        &mut self,
        passing: &Passing,
        operands: &mut impl Iterator<Item = String>,
    ) -> Result<Value> {
        let mut room = self.temporary(passing.ty(), passing.room());
        for (slot, operand) in slots(passing).into_iter().zip(operands) {
            match slot.offset {
                Some(offset) => emit!(
                    self,
                    "store {} {operand}, ptr {}, align 1",
                    slot.ty,
                    self.offset(&room, offset)
                ),
                None => room = operand,
            }
        }
        self.load(&self.at(passing.ty().unqualified(), room))
    }

    pub(crate) fn invoke(
        &mut self,
        callee: &str,
        call: &Call,
        arguments: Vec<Value>,
    ) -> Result<Value> {
        let (prototype, result) = (Prototype::of(call), call.result());
        let mut results = Vec::from_iter(
            (result.mode() == Mode::Pointer).then(|| self.temporary(result.ty(), 0)),
        );
        let mut operands = results.clone();
        for (passing, value) in call.arguments().iter().zip(arguments) {
            operands.extend(self.take_apart(passing, value)?);
        }
        let list = prototype
            .parameters
            .iter()
            .zip(operands)
            .map(|(it, text)| format!("{} {} {text}", it.ty, it.attributes));
        let text = format!(
            "call {} {callee}({})",
            prototype.spelled("", |(_, it)| it.ty.clone()),
            Vec::from_iter(list).join(", ")
        );
        match prototype.results.len() {
            0 => self.add(&text),
            1 => results.push(compute!(self, "{text}")),
            count => {
                let (all, ty) = (compute!(self, "{text}"), prototype.result_type());
                results.extend(
                    (0..count).map(|index| compute!(self, "extractvalue {ty} {all}, {index}")),
                );
            }
        }
        self.put_together(result, &mut results.into_iter())
    }

    /// Calls a function of the run-time library.
    pub(crate) fn routine(
        &mut self,
        name: &str,
        result: Type,
        arguments: Vec<Value>,
    ) -> Result<Value> {
        let call = self
            .module
            .calls
            .of_types(result, &Vec::from_iter(arguments.iter().map(|it| it.ty)))?;
        self.invoke(&self.module.routine(name, &Prototype::of(&call)), &call, arguments)
    }

    /// The start of a function: each argument goes to its parameter.
    pub(crate) fn receive(&mut self, parameters: &[DeclId]) -> Result<()> {
        let call = self.call.clone();
        let mut operands = (usize::from(call.result().mode() == Mode::Pointer)..)
            .map(|index| format!("%p{index}"));
        for (passing, &parameter) in call.arguments().iter().zip(parameters) {
            let (value, mut place) =
                (self.put_together(passing, &mut operands)?, self.variable(parameter));
            place.ty = place.ty.unqualified();
            self.store(&place, value)?;
        }
        parameters.iter().try_for_each(|&it| {
            self.measure(self.unit.unadjusted_type(it).unwrap_or(self.unit[it].ty()))
        })
    }

    /// `return`. Without a value, the result is all zeros.
    pub(crate) fn give_back(&mut self, value: Option<Value>) -> Result<()> {
        let (passing, ty) = (*self.call.result(), Prototype::of(&self.call).result_type());
        let mut result = if ty == "void" { String::new() } else { "zeroinitializer".into() };
        match value.filter(|it| self.kind(it.ty) != Kind::Void) {
            Some(value) if passing.mode() == Mode::Pointer => {
                drop(self.store(&self.at(passing.ty().unqualified(), "%p0"), value)?)
            }
            Some(value) => {
                let (operands, slots) = (self.take_apart(&passing, value)?, slots(&passing));
                for (index, (text, slot)) in operands.into_iter().zip(&slots).enumerate() {
                    result = if slots.len() == 1 {
                        text
                    } else {
                        compute!(self, "insertvalue {ty} {result}, {} {text}, {index}", slot.ty)
                    };
                }
            }
            None => {}
        }
        emit!(self, "ret {ty} {result}");
        Ok(())
    }

    /// `va_arg`, by the recipe that [`VaArg`](rucc::lower::VaArg) documents.
    pub(crate) fn va_arg(&mut self, list: ExprId, id: ExprId) -> Result<Value> {
        let (ty, at) = (self.unit[id].ty(), self.unit[id].location());
        let fetch = self.module.calls.va_arg(ty).map_err(|it| Diagnostic::error(at, it.message))?;
        let list = self.operand(Operand::va_list(self.unit, list), Type::NULL_POINTER)?.text;
        let (room, word) = (self.temporary(ty, 8), self.kind(self.word()));
        let gather = |f: &mut Self, start: &str, moves: &[Move]| {
            for it in moves {
                let (to, from) = (f.offset(&room, it.to()), f.offset(start, it.from()));
                f.copy(&to, &from, it.size());
            }
        };
        let (mut fits, mut counts) = ((!fetch.counters().is_empty()).to_string(), Vec::new());
        for counter in fetch.counters() {
            let (member, int, align) = (
                self.offset(&list, counter.offset()),
                format!("i{}", 8 * counter.size()),
                counter.align(),
            );
            let raised = compute!(
                self,
                "add {int} {}, {}",
                compute!(self, "load {int}, ptr {member}"),
                align - 1
            );
            let start = compute!(self, "and {int} {raised}, -{align}");
            let end = compute!(self, "add {int} {start}, {}", counter.step());
            fits = compute!(
                self,
                "and i1 {fits}, {}",
                compute!(self, "icmp sle {int} {end}, {}", counter.limit())
            );
            counts.push((counter, member, int, start, end));
        }
        self.branch(&fits, |f, fits| {
            for (counter, member, int, start, end) in
                counts.iter().filter(|it| fits || it.0.always_steps())
            {
                emit!(f, "store {int} {end}, ptr {member}");
                let area = compute!(f, "load ptr, ptr {}", f.offset(&list, counter.area()));
                let saved = compute!(
                    f,
                    "getelementptr [{} x i8], ptr {area}, {int} {start}",
                    counter.scale()
                );
                gather(f, &saved, if fits { counter.moves() } else { &[] });
            }
            if !fits {
                let (stack, member) =
                    (fetch.overflow(), f.offset(&list, fetch.overflow().offset()));
                let next = compute!(f, "load ptr, ptr {member}");
                let start = compute!(
                    f,
                    "call ptr @llvm.ptrmask(ptr {}, {word} -{})",
                    f.offset(&next, stack.align() - 1),
                    stack.align()
                );
                emit!(f, "store ptr {}, ptr {member}", f.offset(&start, stack.step()));
                gather(f, &start, stack.moves());
            }
            Ok(())
        })?;
        let address =
            if fetch.is_pointer() { compute!(self, "load ptr, ptr {room}") } else { room };
        self.load(&self.at(ty, address))
    }
}
