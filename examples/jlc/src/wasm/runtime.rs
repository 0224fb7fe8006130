//! The functions that every module has. They need nothing but WASI.
//!
//! A `code!` is in stack order, laid out by hand so that a line does one thing.

use wasm_encoder::Instruction::{self, *};
use wasm_encoder::ValType::{self, I32, I64};
use wasm_encoder::{MemArg, MemArgTarget};

use super::{Callee, Data, Function, Import, Module, Node, Routine};
use crate::run::Fault;

const STDIN: i32 = 0;
const STDOUT: i32 = 1;
const STDERR: i32 = 2;

// The start of memory. Strings follow it.
/// WASI's description of a buffer: an address and a length.
const IOVEC: i32 = 0;
/// Where WASI says how many bytes it moved.
const MOVED: i32 = 8;
const INPUT_BYTE: i32 = 12;
/// The 12 bytes before this hold the longest `int` and a line feed.
const DIGITS_END: i32 = 28;

const BYTE: MemArg =
    MemArg { offset: 0, align: 0, target: MemArgTarget::Memory(0), ordering: None };
const WORD: MemArg = MemArg { align: 2, ..BYTE };
const END_OF_INPUT: i32 = -1;

/// A module that has all but the program's own functions.
pub(super) fn module(main: Callee) -> Module {
    let mut data = Data(vec![0; DIGITS_END as usize]);
    let start = routine(Routine::Start, [], None, [], code![main, Import::ProcExit]);
    let mut functions = vec![start, write(), fail(), print_int(), next_byte(), read_int(&mut data)];
    functions.extend([divide(&mut data), remainder(&mut data)]);
    Module { imports: vec![Import::FdWrite, Import::FdRead, Import::ProcExit], functions, data }
}

pub(super) fn print_line(text: &[u8], data: &mut Data) -> Vec<Node> {
    data.add_line(text).into_iter().chain(code![I32Const(STDOUT), Routine::Write]).collect()
}

fn routine<const P: usize, const L: usize>(
    routine: Routine,
    parameters: [ValType; P],
    result: Option<ValType>,
    locals: [ValType; L],
    body: Vec<Node>,
) -> Function {
    // No name of a program has a dot.
    let (id, name) = (routine.into(), format!("runtime.{routine:?}"));
    Function { id, name, parameters: parameters.into(), result, locals: locals.into(), body }
}

fn ascii(character: u8) -> Instruction<'static> {
    I32Const(character.into())
}

fn when(then: Vec<Node>) -> Node {
    Node::If(None, then, Vec::new())
}

/// Ends the run with `fault`, if the top of the stack is true.
fn when_fail(fault: Fault, data: &mut Data) -> Node {
    let message = data.add_line(fault.to_string().as_bytes());
    when(message.into_iter().chain(code![Routine::Fail]).collect())
}

/// WASI may write less than it is given, so this loops.
#[rustfmt::skip]
fn write() -> Function {
    let [address, length, descriptor] = [0, 1, 2];
    routine(Routine::Write, [I32; 3], None, [], code![
        Node::While(code![LocalGet(length)], code![
            I32Const(IOVEC), LocalGet(address), I32Store(WORD),
            I32Const(IOVEC + 4), LocalGet(length), I32Store(WORD),
            LocalGet(descriptor), I32Const(IOVEC), I32Const(1), I32Const(MOVED), Import::FdWrite,
            when(code![I32Const(Fault::STATUS), Import::ProcExit]),
            LocalGet(address), I32Const(MOVED), I32Load(WORD), I32Add, LocalSet(address),
            LocalGet(length), I32Const(MOVED), I32Load(WORD), I32Sub, LocalSet(length),
        ]),
    ])
}

#[rustfmt::skip]
fn fail() -> Function {
    let [address, length] = [0, 1];
    routine(Routine::Fail, [I32; 2], None, [], code![
        LocalGet(address), LocalGet(length), I32Const(STDERR), Routine::Write,
        I32Const(Fault::STATUS), Import::ProcExit,
    ])
}

#[rustfmt::skip]
fn divide(data: &mut Data) -> Function {
    let [dividend, divisor] = [0, 1];
    routine(Routine::Divide, [I32; 2], Some(I32), [], code![
        LocalGet(divisor), I32Eqz, when_fail(Fault::DivisionByZero, data),
        // `i32.div_s` traps on -2147483648 / -1, which has to wrap.
        LocalGet(divisor), I32Const(-1), I32Eq,
        Node::If(
            Some(I32),
            code![I32Const(0), LocalGet(dividend), I32Sub],
            code![LocalGet(dividend), LocalGet(divisor), I32DivS],
        ),
    ])
}

#[rustfmt::skip]
fn remainder(data: &mut Data) -> Function {
    let [dividend, divisor] = [0, 1];
    routine(Routine::Remainder, [I32; 2], Some(I32), [], code![
        LocalGet(divisor), I32Eqz, when_fail(Fault::DivisionByZero, data),
        LocalGet(dividend), LocalGet(divisor), I32RemS,
    ])
}

/// Every `int` has a magnitude that is not positive, -2147483648 included, so the digits come from
/// that. They are stored from the last to the first.
#[rustfmt::skip]
fn print_int() -> Function {
    let [value, rest, at] = [0, 1, 2];
    routine(Routine::PrintInt, [I32], None, [I32; 2], code![
        LocalGet(value), I32Const(0), I32GtS,
        Node::If(Some(I32), code![I32Const(0), LocalGet(value), I32Sub], code![LocalGet(value)]),
        LocalSet(rest),
        I32Const(DIGITS_END - 1), LocalTee(at), ascii(b'\n'), I32Store8(BYTE),
        // All the work is in the condition, so that 0 has a digit.
        Node::While(code![
            LocalGet(at), I32Const(1), I32Sub, LocalTee(at),
            ascii(b'0'), LocalGet(rest), I32Const(10), I32RemS, I32Sub, I32Store8(BYTE),
            LocalGet(rest), I32Const(10), I32DivS, LocalTee(rest),
        ], code![]),
        LocalGet(value), I32Const(0), I32LtS,
        when(code![LocalGet(at), I32Const(1), I32Sub, LocalTee(at), ascii(b'-'), I32Store8(BYTE)]),
        LocalGet(at), I32Const(DIGITS_END), LocalGet(at), I32Sub, I32Const(STDOUT), Routine::Write,
    ])
}

/// Nothing is read ahead, because the host's `readDouble` shares the input.
#[rustfmt::skip]
fn next_byte() -> Function {
    routine(Routine::NextByte, [], Some(I32), [], code![
        I32Const(IOVEC), I32Const(INPUT_BYTE), I32Store(WORD),
        I32Const(IOVEC + 4), I32Const(1), I32Store(WORD),
        I32Const(STDIN), I32Const(IOVEC), I32Const(1), I32Const(MOVED), Import::FdRead,
        I32Const(MOVED), I32Load(WORD), I32Eqz, I32Or,
        Node::If(
            Some(I32),
            code![I32Const(END_OF_INPUT)],
            code![I32Const(INPUT_BYTE), I32Load8U(BYTE)],
        ),
    ])
}

/// Reads what the interpreter's `readInt` reads: blank lines, then a number alone on its line.
#[rustfmt::skip]
fn read_int(data: &mut Data) -> Function {
    let [byte, is_negative, magnitude] = [0, 1, 2];
    routine(Routine::ReadInt, [], Some(I32), [I32, I32, I64], code![
        Node::While(code![Routine::NextByte, LocalTee(byte), ascii(b' '), I32LeU], code![]),
        LocalGet(byte), ascii(b'-'), I32Eq, LocalTee(is_negative),
        LocalGet(byte), ascii(b'+'), I32Eq, I32Or, when(code![Routine::NextByte, LocalSet(byte)]),
        LocalGet(byte), ascii(b'0'), I32Sub, I32Const(10), I32GeU, when_fail(Fault::NoInt, data),
        Node::While(code![LocalGet(byte), ascii(b'0'), I32Sub, I32Const(10), I32LtU], code![
            LocalGet(magnitude), I64Const(10), I64Mul,
            LocalGet(byte), ascii(b'0'), I32Sub, I64ExtendI32U, I64Add, LocalTee(magnitude),
            I32Const(i32::MAX), LocalGet(is_negative), I32Add, I64ExtendI32U, I64GtU,
            when_fail(Fault::NoInt, data),
            Routine::NextByte, LocalSet(byte),
        ]),
        Node::While(code![
            LocalGet(byte), ascii(b'\n'), I32Ne,
            LocalGet(byte), I32Const(END_OF_INPUT), I32Ne, I32And,
        ], code![
            LocalGet(byte), ascii(b' '), I32GtU, when_fail(Fault::NoInt, data),
            Routine::NextByte, LocalSet(byte),
        ]),
        LocalGet(is_negative),
        Node::If(
            Some(I64),
            code![I64Const(0), LocalGet(magnitude), I64Sub],
            code![LocalGet(magnitude)],
        ),
        I32WrapI64,
    ])
}
