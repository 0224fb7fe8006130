//! A listing as JSON: one object a line, for each name on each target.

use std::io::{self, Write};

use rucc::base::{Float, Format};
use rucc_export::json::{Object, hexadecimal};
use rucc_lex::literal::{Constant, Real};
use rucc_sema::DefinitionKind;
use rucc_target::Target;

use super::rows::{Line, Row, Worth};

pub(super) fn write(
    lines: &[Line<'_>],
    targets: &[&Target],
    out: &mut impl Write,
) -> io::Result<()> {
    let mut buffer = Vec::new();
    for (row, target) in lines.iter().flat_map(|line| line.iter().zip(targets)) {
        let Some(row) = row else { continue };
        buffer.clear();
        Object::write(&mut buffer, |object| {
            object.string("name", &row.name);
            if targets.len() > 1 {
                object.string("target", target.triple());
            }
            describe(row, target, object);
        });
        buffer.push(b'\n');
        out.write_all(&buffer)?;
    }
    Ok(())
}

fn describe(row: &Row, target: &Target, object: &mut Object<'_>) {
    match &row.origin {
        Some(origin) => {
            object.string(
                "kind",
                if origin.kind == DefinitionKind::Macro { "macro" } else { "enumerator" },
            );
            object.string("file", &origin.file);
            object.number("line", origin.line);
        }
        None => object.string("kind", "expression"),
    }
    match &row.value {
        Ok(Worth::Value(value)) => {
            object.string("type", value.type_name());
            value.declared_type.iter().for_each(|name| object.string("declared_type", name));
            object.string("value", value.to_string());
            object.string("bytes", hexadecimal(&value.constant.bytes(target)));
            if let Constant::Real(Real::Float(_, float)) = value.constant {
                describe_fields(float, object);
            }
        }
        Ok(Worth::Address(address)) => {
            object.string("type", address.type_name());
            object.string("value", address.to_string());
            object.string("base", address.base());
            object.key("offset").extend(address.offset().to_string().bytes());
        }
        Ok(Worth::Register(register)) => {
            object.string("type", register.type_name());
            object.string("value", register.to_string());
            object.string("address", format!("{:#x}", register.address()));
        }
        Err(reason) => object.string("reason", reason),
    }
}

/// The bits of each field, as they are stored. A pair of doubles has no fields of its own.
fn describe_fields(float: Float, object: &mut Object<'_>) {
    let format = float.format();
    object.string("format", format.name());
    if format.precision() != Format::DOUBLE_DOUBLE.precision() {
        let bits = format!("{:01$b}", float.to_bits(), format.storage_bits() as usize);
        let (sign, rest) = bits.split_at(1);
        let (exponent, significand) = rest.split_at(format.max_exponent().ilog2() as usize + 2);
        object.string("sign", sign);
        object.string("exponent", exponent);
        object.string("significand", significand);
    }
}
