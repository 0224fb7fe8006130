//! Which functions Rust calls as C does.
//!
//! Rust passes a record by the fields that it sees. Where those are not the members that C sees, it
//! may pick other registers. Such a record is refused, unless its size sends it through memory anyway.

use rucc_ast::{CallingConvention, DeclKind, RecordId, Signature, Type, TypeKind};
use rucc_target::{Arch, Os};

use super::plan::{Contents, Shape};
use super::plans::Plans;
use crate::interface::Interface;

/// The name of the function's ABI in Rust, or why Rust cannot call it.
pub(super) fn abi(
    interface: &Interface<'_>,
    plans: &Plans<'_>,
    signature: &Signature,
) -> Result<&'static str, String> {
    let unit = interface.unit();
    for &ty in unit[signature.parameters()].iter().chain([&signature.result()]) {
        let fault = fault(interface, plans, ty);
        fault.map_or(Ok(()), |reason| {
            Err(format!("it takes or returns '{}', {reason}", unit.type_name(ty)))
        })?;
    }
    match (signature.convention(), signature.is_variadic()) {
        // The caller clears the arguments of a variadic function, whatever its attribute says.
        (CallingConvention::Default, _)
        | (CallingConvention::Stdcall | CallingConvention::Fastcall, true) => Ok("C"),
        (CallingConvention::Microsoft, false) => Ok("win64"),
        (CallingConvention::SystemV, false) => Ok("sysv64"),
        (CallingConvention::Stdcall, false) => Ok("stdcall"),
        (CallingConvention::Fastcall, false) => Ok("fastcall"),
        (CallingConvention::Thiscall, false) => Ok("thiscall"),
        _ => Err("stable Rust lacks its calling convention".to_owned()),
    }
}

fn fault(interface: &Interface<'_>, plans: &Plans<'_>, ty: Type) -> Option<&'static str> {
    let types = interface.unit().types();
    let (arch, is_windows) = (types.target().arch, types.target().os == Os::Windows);
    match types.kind(ty) {
        TypeKind::Void => None,
        _ if types.layout(ty).is_none() => Some("whose size is not known"),
        TypeKind::Vector(..) => Some("which stable Rust cannot pass"),
        _ if plans.is_foreign(ty) => Some("which Rust does not have"),
        TypeKind::Complex(_) => {
            let is_a_pair = matches!(
                arch,
                Arch::X86_64 | Arch::Aarch64 | Arch::Arm | Arch::Riscv32 | Arch::Riscv64
            );
            (!is_a_pair || is_windows).then_some("which is not passed as a struct is")
        }
        TypeKind::Record(id) => {
            let shape = plans.shape(ty);
            let is_shifted = arch == Arch::Arm && (shape.align >= 8) != starts_even(interface, id);
            (is_shifted || !is_passed_alike(shape, arch))
                .then_some("which Rust might pass in another way")
        }
        _ => None,
    }
}

/// Whether 32-bit Arm passes the record from an even register. C goes by the alignment of its members,
/// and rustc by its own.
fn starts_even(interface: &Interface<'_>, id: RecordId) -> bool {
    let (unit, types) = (interface.unit(), interface.unit().types());
    let is_free = types[id].packing().is_none_or(|most| most >= 8);
    unit[types[id].fields()].iter().map(|&field| &unit[field]).any(|field| {
        let ty = types.element(field.ty()).unwrap_or(field.ty());
        let is_wide = types.layout(ty).is_some_and(|layout| layout.align() >= 8);
        match field.kind() {
            DeclKind::Field { width: Some(_), .. } if is_wide => true,
            _ => is_free && (is_wide && !field.is_packed() || field.requested_align() >= Some(8)),
        }
    })
}

fn is_passed_alike(Shape { size, contents, .. }: Shape, arch: Arch) -> bool {
    let has = |any: Contents| contents.intersects(any);
    let most_in_registers = match arch {
        Arch::X86 => 0,
        Arch::X86_64 => 16,
        _ => 128,
    };
    if size > most_in_registers && !has(Contents::VECTOR) || contents.is_empty() {
        return true;
    }
    let unlike_c = Contents::PADDING | Contents::EMPTY | Contents::BIT_FIELD | Contents::ALIGNED;
    let hides_floats = match arch {
        Arch::X86_64 => Contents::PADDING,
        Arch::Aarch64 | Arch::Arm => Contents::PADDING | Contents::EMPTY,
        Arch::Riscv32 | Arch::Riscv64 => unlike_c,
        _ => unlike_c | Contents::UNION,
    };
    !(has(Contents::FOREIGN)
        || has(Contents::FLOAT) && has(hides_floats)
        || arch == Arch::X86_64 && has(Contents::ODD_WORD))
}
