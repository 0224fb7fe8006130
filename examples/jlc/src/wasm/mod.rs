//! Stage 4: structured WebAssembly, and stage 5: its encoding.
//!
//! Control flow is still a tree, with no branch depths to count, and a call still names its target.
//! [`encode()`] flattens the one and numbers the other.

/// A sequence of [`Node`]s, from instructions, callees and nodes.
macro_rules! code {
    ($($part:expr),* $(,)?) => { vec![$($crate::wasm::Node::from($part)),*] };
}

mod encode;
mod lower;
mod print;
mod runtime;

use wasm_encoder::{Instruction, ValType};

pub(crate) use encode::encode;
pub(crate) use lower::lower;

pub(crate) struct Module {
    /// Only those that may be called, so a program that needs no more than WASI asks for no more.
    imports: Vec<Import>,
    functions: Vec<Function>,
    /// The first bytes of memory.
    data: Data,
}

struct Function {
    id: Callee,
    name: String,
    parameters: Vec<ValType>,
    result: Option<ValType>,
    /// Numbered after the parameters.
    locals: Vec<ValType>,
    body: Vec<Node>,
}

enum Node {
    /// An instruction that holds no others and names no function.
    Plain(Instruction<'static>),
    Call(Callee),
    /// Takes its condition from the stack. Each branch leaves a value of the type, if there is one.
    If(Option<ValType>, Vec<Node>, Vec<Node>),
    /// A condition and a body.
    While(Vec<Node>, Vec<Node>),
}

impl From<Instruction<'static>> for Node {
    fn from(instruction: Instruction<'static>) -> Self {
        Self::Plain(instruction)
    }
}

impl<T: Into<Callee>> From<T> for Node {
    fn from(callee: T) -> Self {
        Self::Call(callee.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Callee {
    Import(Import),
    Routine(Routine),
    Defined(usize),
}

impl From<Import> for Callee {
    fn from(import: Import) -> Self {
        Self::Import(import)
    }
}

impl From<Routine> for Callee {
    fn from(routine: Routine) -> Self {
        Self::Routine(routine)
    }
}

/// The functions of [`runtime`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Routine {
    Start,
    Write,
    Fail,
    Divide,
    Remainder,
    PrintInt,
    NextByte,
    ReadInt,
}

/// A function of the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Import {
    FdWrite,
    FdRead,
    ProcExit,
    PrintDouble,
    ReadDouble,
}

impl Import {
    /// Its module and its name.
    pub(crate) fn path(self) -> (&'static str, &'static str) {
        const WASI: &str = "wasi_snapshot_preview1";
        match self {
            Self::FdWrite => (WASI, "fd_write"),
            Self::FdRead => (WASI, "fd_read"),
            Self::ProcExit => (WASI, "proc_exit"),
            Self::PrintDouble => ("javalette", "printDouble"),
            Self::ReadDouble => ("javalette", "readDouble"),
        }
    }

    fn signature(self) -> (&'static [ValType], Option<ValType>) {
        match self {
            Self::FdWrite | Self::FdRead => (&[ValType::I32; 4], Some(ValType::I32)),
            Self::ProcExit => (&[ValType::I32], None),
            Self::PrintDouble => (&[ValType::F64], None),
            Self::ReadDouble => (&[], Some(ValType::F64)),
        }
    }
}

struct Data(Vec<u8>);

impl Data {
    /// Stores `text` and a line feed, and returns the code that pushes their address and length.
    fn add_line(&mut self, text: &[u8]) -> Vec<Node> {
        let address = self.0.len() as i32;
        self.0.extend(text);
        self.0.push(b'\n');
        code![Instruction::I32Const(address), Instruction::I32Const(text.len() as i32 + 1)]
    }
}
