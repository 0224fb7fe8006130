//! Calls. rucc says which bytes of each value travel in which way, so one method serves every target:
//! put the value in memory, and load its pieces from there.

use rucc::Diagnostic;
use rucc::ast::{CallingConvention, DeclId, ExprId, Type};
use rucc::lower::{Call, Extension, Mode, Move, Operand, Passing, Piece, RegisterClass};

use crate::{Function, Kind, Value, types::commas};

type Lowered = Result<Call, Diagnostic>;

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
        RegisterClass::Integer if piece.is_address() => "ptr".into(),
        RegisterClass::Vector => format!("<{} x i64>", piece.size() / 8),
        _ => format!("i{}", 8 * piece.size()),
    }
}

fn slots(passing: &Passing) -> Vec<Slot> {
    let align = passing.align();
    let pointer = |attributes| vec![Slot { ty: "ptr".into(), attributes, offset: None }];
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
        // LLVM would place a bare array as it does a block.
        (Mode::Memory, _) => pointer(format!("byval({{[{} x i8]}}) align {align}", passing.room())),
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
        match &self.results[..] {
            [] => "void".into(),
            [only] => only.ty.clone(),
            all => format!("{{ {} }}", commas(all.iter().map(|it| &it.ty))),
        }
    }

    /// The convention and the result, and then `name` and the parameters as `spell` has them.
    fn spelled(&self, name: &str, spell: impl Fn((usize, &Slot)) -> String) -> String {
        let first = self.results.first().map_or("", |it| &it.attributes);
        let extension = if first.ends_with("ext") { first } else { "" };
        let named = self.parameters.iter().enumerate().take(self.named.unwrap_or(usize::MAX));
        let list = commas(named.map(spell).chain(self.named.map(|_| "...".into())));
        format!("{} {extension} {} {name}({list})", self.convention, self.result_type())
    }

    /// What follows `declare` or `define`.
    pub(crate) fn head(&self, name: &str) -> String {
        self.spelled(name, |(index, it)| format!("{} {} %p{index}", it.ty, it.attributes))
    }
}

impl Function<'_> {
    /// LLVM's operands for a value that is sent.
    fn take_apart(&mut self, passing: &Passing, value: Value) -> Vec<String> {
        let (name, ty) = (self.fresh(), passing.ty().unqualified());
        let room = self.slot(name, passing.room(), passing.align().max(self.align(ty)));
        self.store(&self.at(ty, &room), value);
        let operand = |it: Slot| it.offset.map_or(room.clone(), |at| self.read(it.ty, &room, at));
        slots(passing).into_iter().map(operand).collect()
    }

    /// The value that has come as these operands.
    fn put_together(&mut self, passing: &Passing, operands: impl Iterator<Item = String>) -> Value {
        let mut room = self.temporary(passing.ty(), passing.room());
        for (slot, operand) in slots(passing).into_iter().zip(operands) {
            match slot.offset {
                Some(offset) => self.write(format!("{} {operand}", slot.ty), &room, offset),
                None => room = operand,
            }
        }
        self.load(&self.at(passing.ty().unqualified(), room))
    }

    pub(crate) fn invoke(&mut self, callee: &str, call: Lowered, arguments: Vec<Value>) -> Value {
        let Some(call) = self.module.check(call) else { return Value::VOID };
        let (prototype, result) = (Prototype::of(&call), call.result());
        let room = (result.mode() == Mode::Pointer).then(|| self.temporary(result.ty(), 0));
        let (mut operands, mut results) = (Vec::from_iter(room.clone()), Vec::from_iter(room));
        for (passing, value) in call.arguments().iter().zip(arguments) {
            operands.extend(self.take_apart(passing, value));
        }
        let list = prototype.parameters.iter().zip(operands);
        let list = commas(list.map(|(it, text)| format!("{} {} {text}", it.ty, it.attributes)));
        let text = format!("call {} {callee}({list})", prototype.spelled("", |it| it.1.ty.clone()));
        match prototype.results.len() {
            0 => self.add(&text),
            1 => results.push(compute!(self, "{text}")),
            count => {
                let (all, ty) = (compute!(self, "{text}"), prototype.result_type());
                results
                    .extend((0..count).map(|it| compute!(self, "extractvalue {ty} {all}, {it}")));
            }
        }
        self.put_together(result, results.into_iter())
    }

    /// Calls a function of the run-time library.
    pub(crate) fn routine(&mut self, name: &str, result: Type, arguments: Vec<Value>) -> Value {
        let types = Vec::from_iter(arguments.iter().map(|it| it.ty));
        let call = self.module.calls.of_types(result, &types);
        call.iter().for_each(|it| self.module.declare(name, &Prototype::of(it)));
        self.invoke(&format!("@{name}"), call, arguments)
    }

    /// The start of a function: each argument goes to its parameter.
    pub(crate) fn receive(&mut self, parameters: &[DeclId]) {
        let first = usize::from(self.call.result().mode() == Mode::Pointer);
        let mut operands = (first..).map(|index| format!("%p{index}"));
        for (passing, &parameter) in self.call.arguments().iter().zip(parameters) {
            let (value, place) =
                (self.put_together(passing, &mut operands), self.variable(parameter));
            self.store(&self.at(place.ty.unqualified(), place.address), value);
        }
        for &it in parameters {
            self.measure(self.unit.unadjusted_type(it).unwrap_or(self.unit[it].ty()));
        }
    }

    /// `return`. Without a value, the result is all zeros.
    pub(crate) fn give_back(&mut self, value: Value) {
        let (passing, prototype) = (self.call.result(), Prototype::of(self.call));
        let (ty, slots) = (prototype.result_type(), prototype.results);
        let mut result = if slots.is_empty() { "" } else { "zeroinitializer" }.to_owned();
        if value.kind != Kind::Void && passing.mode() == Mode::Pointer {
            self.store(&self.at(passing.ty().unqualified(), "%p0"), value);
        } else if value.kind != Kind::Void {
            for (index, text) in self.take_apart(passing, value).into_iter().enumerate() {
                let insert =
                    format!("insertvalue {ty} {result}, {} {text}, {index}", slots[index].ty);
                result = if slots.len() == 1 { text } else { compute!(self, "{insert}") };
            }
        }
        emit!(self, "ret {ty} {result}");
    }

    /// `va_arg`, by the recipe that [`VaArg`](rucc::lower::VaArg) documents.
    pub(crate) fn va_arg(&mut self, list: ExprId, id: ExprId) -> Value {
        let (ty, word) = (self.unit[id].ty(), self.word(0).kind);
        let Ok(fetch) = self.module.calls.va_arg(ty) else {
            return self.refuse(id, "this 'va_arg'");
        };
        let list = self.operand(Operand::va_list(self.unit, list), Type::NULL_POINTER).text;
        let room = self.temporary(ty, 8);
        let gather = |f: &mut Self, start: &str, moves: &[Move]| {
            for it in moves {
                let (to, from) = (f.offset(&room, it.to()), f.offset(start, it.from()));
                f.copy(&to, &from, it.size());
            }
        };
        let round = |f: &mut Self, int: &str, text: String, align: u64| {
            compute!(f, "and {int} -{align}, {}", compute!(f, "add {int} {text}, {}", align - 1))
        };
        let (mut fits, mut counts) = (self.typed(Type::BOOL, !fetch.counters().is_empty()), vec![]);
        for counter in fetch.counters() {
            let int = format!("i{}", 8 * counter.size());
            let count = self.read(&int, &list, counter.offset());
            let start = round(self, &int, count, counter.align());
            let end = format!("{int} {}", compute!(self, "add {int} {start}, {}", counter.step()));
            let is_left = compute!(self, "icmp sle {end}, {}", counter.limit());
            fits.text = compute!(self, "and {fits}, {is_left}");
            counts.push((counter, format!("{int} {start}"), end));
        }
        self.branch(&fits, |f, fits| {
            for (counter, start, end) in counts.iter().filter(|it| fits || it.0.always_steps()) {
                f.write(end, &list, counter.offset());
                let (area, scale) = (f.read("ptr", &list, counter.area()), counter.scale());
                let saved = compute!(f, "getelementptr [{scale} x i8], ptr {area}, {start}");
                gather(f, &saved, if fits { counter.moves() } else { &[] });
            }
            if let (stack, false) = (fetch.overflow(), fits) {
                let next = f.read(word, &list, stack.offset());
                let start = round(f, &word.to_string(), next, stack.align());
                let start = compute!(f, "inttoptr {word} {start} to ptr");
                let end = f.offset(&start, stack.step());
                f.write(f.pointer(end), &list, stack.offset());
                gather(f, &start, stack.moves());
            }
        });
        let address = if fetch.is_pointer() { self.read("ptr", &room, 0) } else { room };
        self.load(&self.at(ty, address))
    }
}
