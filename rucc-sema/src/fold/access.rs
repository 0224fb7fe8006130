//! Operators that reach an object: `*`, `&`, `[]`, `.`, `->` and calls, with `sizeof` and
//! `__alignof__`, which ask about one.
//!
//! An address is known only when it started as an integer. That is enough for `offsetof` in its old
//! spelling, and for the registers of a device.

use rucc_base::Integer;
use rucc_lex::Symbol;

use super::{Folder, Operand, Operator, Place, Value};
use crate::fault::{Fault, Result};
use crate::types::{Kind, Type};

pub(super) const LINKED_ADDRESS: &str = "an address is not known until the program is linked";
const IN_MEMORY: &str = "what is in memory is not known until the program runs";

impl Folder<'_> {
    pub(super) fn address(&self, address: Option<u64>) -> Value {
        match address {
            Some(address) => self.size(address).value,
            None => Value::Unknown(self.fault(LINKED_ADDRESS)),
        }
    }

    pub(crate) fn address_of(&mut self, operand: Operand) -> Result<Operand> {
        let place = operand.place.filter(|place| place.width.is_none());
        let place = place.ok_or_else(|| self.fault("this has no address"))?;
        Ok(Operand::new(self.types.pointer_to(operand.ty), self.address(place.address)))
    }

    pub(crate) fn dereference(&mut self, operand: Operand) -> Result<Operand> {
        let pointer = self.load(operand);
        let ty =
            self.types.pointee(pointer.ty).ok_or_else(|| self.fault("this is not a pointer"))?;
        let address = match pointer.value {
            Value::Integer(address) => address.to_u128().map(|address| address as u64),
            _ => None,
        };
        Ok(Operand::unknown(ty, self.fault(IN_MEMORY)).at(Place { address, ..Place::default() }))
    }

    pub(crate) fn subscript(&mut self, base: Operand, index: Operand) -> Result<Operand> {
        if let (Kind::Vector(_), Some(vector)) = (base.ty.kind, self.types.sequence(base.ty)) {
            return Ok(Operand::unknown(vector.element, self.fault(IN_MEMORY)).at(Place::default()));
        }
        let character = match (base.ty.kind, &base.value, &index.value) {
            (Kind::Array(_), Value::String(text), Value::Integer(index)) => {
                let index = index.to_u128().and_then(|index| usize::try_from(index).ok());
                let bits = index.and_then(|index| text.elements().iter().chain(&[0]).nth(index));
                let format = self.types.format(text.element_type());
                bits.map(|&bits| Value::Integer(Integer::from_u128(format, bits.into()).value))
            }
            _ => None,
        };
        let pointer = self.binary(Operator::Add, base, index)?;
        let element = self.dereference(pointer)?;
        Ok(Operand { value: character.unwrap_or(element.value), ..element })
    }

    pub(crate) fn member(&mut self, record: Operand, name: Symbol) -> Result<Operand> {
        self.types.sized_shape(record.ty, self.at)?;
        let member = self.types.member(record.ty, name);
        let member = member.ok_or_else(|| Fault::about(self.at, "there is no member {}", name))?;
        let base = record.place.and_then(|place| place.address);
        let address = base.map(|base| base.wrapping_add((member.bit_offset / 8) as u64));
        let place = Place { address, width: member.width, align: Some(member.align) };
        Ok(Operand::unknown(member.ty.qualified(record.ty.qualifiers), self.fault(IN_MEMORY))
            .at(place))
    }

    pub(crate) fn call(&mut self, function: Operand) -> Result<Operand> {
        let pointer = self.load(function).ty;
        let signature = self.types.pointee(pointer).and_then(|ty| self.types.signature(ty));
        let result = signature.ok_or_else(|| self.fault("this is not a function"))?.result;
        Ok(Operand::unknown(result.unqualified(), self.fault("a function is called")))
    }

    /// The type of an operand of `sizeof`, `__alignof__` or `typeof`.
    pub(crate) fn type_of(&self, operand: &Operand) -> Result<Type> {
        match operand.place.and_then(|place| place.width) {
            Some(_) => Err(self.fault("a bit-field has no type or size of its own")),
            None => Ok(operand.ty),
        }
    }
}
