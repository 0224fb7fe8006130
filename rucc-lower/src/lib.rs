//! What a back end needs of a typed tree, in the terms of a machine.
//!
//! | question | ask |
//! | --- | --- |
//! | What must be emitted, and under which name? | [`Symbols`] |
//! | Which bytes does a static object have? | [`Image`], or [`StaticData`] for a listing |
//! | How is a call made, and how does `va_arg` fetch a value? | [`Calls`] |
//! | Which built-in function is this? | [`BuiltinCall`] |
//! | Where does a jump go, and what does it leave? Which cases has a `switch`? | [`Jumps`] |
//! | What do `++` and `+=` convert? | [`Update`], [`conversion`] |
//! | Where are a member's bits? | [`Member`] |
//! | What does an initializer store? | [`stores`] |
//!
//! No answer names a target, so a back end needs no test of one. Where rucc has no rule, there is an error.
//! `examples/c2llvm` is a whole compiler on this crate.
//!
//! ```
//! use rucc_lower::Image;
//!
//! let text = r#"struct { short port; const char *name; } service = { 80, "http" + 1 };"#;
//! let unit = rucc::Session::default().with_buffer("a.c", text).parse(["--target=s390x-linux-gnu"], "a.c")?;
//!
//! let image = Image::of(&unit, *unit.declarations().last().unwrap())?;
//! assert_eq!((image.size(), image.bytes(0..4)), (16, vec![0, 80, 0, 0]));
//! let pointer = image.relocations().next().unwrap();
//! assert_eq!((pointer.offset(), pointer.size(), pointer.target().offset()), (8, 8, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod builtin;
mod call;
mod code;
mod data;
mod names;
mod symbol;

pub use builtin::{
    Atomic, AtomicOperation, AtomicOutcome, BitOperation, Builtin, BuiltinCall, Operand,
};
pub use call::{
    Call, Calls, Counter, Extension, Mode, Move, Overflow, Passing, Piece, RegisterClass, VaArg,
};
pub use code::{
    Amount, BitField, Case, Exit, Jumps, Member, Source, Store, Update, complex_routine,
    conversion, stores,
};
pub use data::{Content, Image, Object, Part, Parts, Relocation, StaticData};
pub use symbol::{Binding, Emission, Symbol, Symbols, Visibility};
