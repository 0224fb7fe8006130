//! A header's constants and layouts, as plain data.

use std::fmt;

use rucc_base::IntegerFormat;
use rucc_lex::literal::{Constant, Real};
use rucc_lex::{Diagnostic, Location, Symbol};

use crate::types::Type;

/// The value of a constant expression. It is shown as its [`Constant`] is, except that a pointer is
/// in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// The value and its bytes. An enum has its underlying type, and a pointer that of `size_t`.
    pub constant: Constant,
    /// For an integer cast to a pointer, the pointer's type without typedef names.
    pub pointer_type: Option<String>,
    /// The typedef or enum that names its type, such as `mode_t` or `enum color`.
    pub declared_type: Option<String>,
}

impl Value {
    /// The type without typedef names: `unsigned long`, `char[4]`, `void *`.
    pub fn type_name(&self) -> String {
        self.pointer_type.clone().unwrap_or_else(|| self.constant.type_name())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.constant, &self.pointer_type) {
            (Constant::Real(Real::Integer(_, address)), Some(_)) => {
                write!(f, "{:#x}", address.to_u128().unwrap_or_default())
            }
            (constant, _) => constant.fmt(f),
        }
    }
}

/// How a name is defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DefinitionKind {
    /// By `#define` or `-D`.
    Macro,
    /// In an `enum`.
    Enumerator,
    /// It is an expression that was asked about, and has no name.
    Expression,
}

/// A macro or an enumerator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// Its name.
    pub name: String,
    /// Which of the two it is.
    pub kind: DefinitionKind,
    /// Where it is defined. For an enumerator that a macro made, this is the macro's call.
    pub location: Location,
    /// Its value, or why it is not a constant.
    pub value: Result<Value, Diagnostic>,
    pub(super) place: Option<Place>,
    pub(super) symbol: Symbol,
    pub(super) ty: Type,
}

impl Definition {
    /// What is known of it, if it is an address that the linker fills in. It then has no [`Self::value`].
    pub fn address(&self) -> Option<&LinkedAddress> {
        if let Some(Place::Linked(address)) = &self.place { Some(address) } else { None }
    }

    /// What is known of it, if it is an object at a fixed address. It then has no [`Self::value`].
    pub fn register(&self) -> Option<&Register> {
        if let Some(Place::Register(register)) = &self.place { Some(register) } else { None }
    }

    /// Its name, as the tree has names.
    pub fn symbol(&self) -> Symbol {
        self.symbol
    }

    /// Its type as it is written and its value, or why it is no constant. A pointer is an integer.
    pub fn constant(&self) -> Result<(Type, &Constant), &str> {
        self.value.as_ref().map(|value| (self.ty, &value.constant)).map_err(|it| &*it.message)
    }
}

/// What is known of an expression that has no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Linked(LinkedAddress),
    Register(Register),
}

/// An object at a fixed address, such as `(*(volatile uint8_t *)0x25)`. It is shown as `*0x25`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Register {
    pub(super) address: u64,
    pub(super) type_name: String,
    pub(super) integer: Option<IntegerFormat>,
    pub(super) is_const: bool,
}

impl Register {
    /// Its address.
    pub fn address(&self) -> u64 {
        self.address
    }

    /// Its type with its qualifiers, and without typedef names.
    pub fn type_name(&self) -> &str {
        &self.type_name
    }

    /// Its width and signedness, if it is an integer.
    pub fn integer_format(&self) -> Option<IntegerFormat> {
        self.integer
    }

    /// Whether it may only be read.
    pub fn is_const(&self) -> bool {
        self.is_const
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "*{:#x}", self.address)
    }
}

/// The address of a variable, a function or a literal, with an offset. It is shown as `&table + 8`, in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedAddress {
    pub(super) base: String,
    pub(super) offset: i64,
    pub(super) type_name: String,
}

impl LinkedAddress {
    /// The name of the variable or function. A string is in quotes, and a compound literal is as `(int[2]){...}`.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// The bytes from its start.
    pub fn offset(&self) -> i64 {
        self.offset
    }

    /// The type of the expression, without typedef names.
    pub fn type_name(&self) -> &str {
        &self.type_name
    }
}

impl fmt::Display for LinkedAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.offset {
            0 => write!(f, "&{}", self.base),
            offset => write!(
                f,
                "&{} {} {}",
                self.base,
                if offset < 0 { '-' } else { '+' },
                offset.unsigned_abs()
            ),
        }
    }
}

/// The layout of a complete struct or union.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordLayout {
    /// How C names the type: `struct stat`, else a typedef, else `__typeof__` of a member.
    pub name: String,
    /// Its `sizeof`.
    pub size: u64,
    /// Its `_Alignof`.
    pub align: u64,
    /// Its named members in order, with those of anonymous members among them.
    pub members: Vec<MemberLayout>,
}

/// The place of a member.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemberLayout {
    /// Its name.
    pub name: String,
    /// The bits before it. Within a byte, a big-endian target counts from the most significant.
    pub bit_offset: u128,
    /// Its width, if it is a bit-field.
    pub bit_width: Option<u32>,
}
