//! Which functions Rust calls as C does.

use bstr::ByteSlice;
use rucc_ast::{CallingConvention, DeclKind, Marks, Property, RecordId, Type, TypeKind};
use rucc_compiler::FlagClass;
use rucc_lex::Symbol;
use rucc_target::{Arch, Family, Os};

use super::by_value;
use super::derived::{Derivations, Special};
use super::plan::Contents;
use super::plans::Plans;
use crate::interface::Interface;

/// Fails under a flag of at least this `class`.
pub(super) fn under_flag(interface: &Interface<'_>, class: FlagClass) -> Result<(), String> {
    let flag = interface.header().unfollowed_flag(class);
    flag.map_or(Ok(()), |flag| Err(format!("rucc does not follow what '{flag}' does to it")))
}

/// Fails if there is an attribute or a pragma in `doubt`.
pub(super) fn not_followed(interface: &Interface<'_>, doubt: Option<Symbol>) -> Result<(), String> {
    let name = doubt.map(|name| interface.unit().spelling(name).to_str_lossy());
    name.map_or(Ok(()), |name| Err(format!("rucc does not follow what '{name}' does to it")))
}

/// A transparent union is passed as its first member. It stays where a union of pointers is passed so anyway.
pub(super) fn as_passed(interface: &Interface<'_>, ty: Type) -> Type {
    let (unit, types) = (interface.unit(), interface.unit().types());
    let Some(record) = types.record(ty).map(|id| &types[id]).filter(|it| it.is_union()) else {
        return ty;
    };
    let is_transparent = types.marks(ty).contains(Marks::TRANSPARENT)
        || record
            .declaration()
            .is_some_and(|it| unit.properties(it).contains(&Property::Transparent));
    let fields = &unit[record.fields()];
    let is_alike = fields.iter().all(|&it| types.pointee(unit[it].ty()).is_some())
        && matches!(
            types.target().arch,
            Arch::X86_64
                | Arch::X86
                | Arch::Aarch64
                | Arch::Arm
                | Arch::Riscv32
                | Arch::Riscv64
                | Arch::S390x
                | Arch::PowerPc64
        );
    fields.first().filter(|_| is_transparent && !is_alike).map_or(ty, |&first| unit[first].ty())
}

/// The name in Rust of the ABI of the function `ty`, or why Rust cannot call it.
pub(super) fn abi(
    interface: &Interface<'_>,
    (plans, derived): (&Plans<'_>, &Derivations<'_>),
    ty: Type,
) -> Result<&'static str, String> {
    let (unit, types) = (interface.unit(), interface.unit().types());
    let signature = types.signature(ty).ok_or("it is no function")?;
    under_flag(interface, FlagClass::Calls)?;
    not_followed(interface, types.doubt(ty))?;
    let parameters = unit[signature.parameters()].iter().map(|&ty| as_passed(interface, ty));
    let mut has_floats = false;
    // glibc takes such records, which are still bound under a comment on their alignment.
    let is_underaligned = |&ty: &Type| {
        types.pointee(ty).is_some_and(|to| types.record(to).is_none() && plans.is_underaligned(to))
    };
    if let Some(ty) = parameters.clone().find(is_underaligned) {
        return Err(format!(
            "it takes '{}', and Rust cannot align what that points to",
            unit.type_name(ty)
        ));
    }
    for ty in parameters.chain([signature.result()]) {
        if let Some(reason) =
            fault(interface, plans, ty).or_else(|| disguise(interface, (plans, derived), ty))
        {
            return Err(format!("it takes or returns '{}', {reason}", unit.type_name(ty)));
        }
        has_floats |= types.float_format(types.real_part(ty)).is_some()
            || types.record(ty).is_some() && plans.shape(ty).contents.contains(Contents::FLOAT);
    }
    if has_floats {
        under_flag(interface, FlagClass::Floats)?;
        if !types.target().passes_floats_as_rust() {
            return Err(
                "Rust passes floating-point numbers in other registers on this target".to_owned()
            );
        }
    }
    match (signature.convention(), signature.is_variadic()) {
        // The caller clears the arguments of a variadic function, whatever its attribute says.
        (CallingConvention::Default, _)
        | (CallingConvention::Stdcall | CallingConvention::Fastcall, true) => Ok("C"),
        (CallingConvention::Microsoft, false) if types.target().arch == Arch::X86_64 => Ok("win64"),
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
            (is_shifted || !by_value::was_seen_to_cross(shape, types.target()))
                .then_some("which Rust might pass in another way")
        }
        _ => None,
    }
}

/// Bytes that stand for something else are passed as integers are.
fn disguise(
    interface: &Interface<'_>,
    (plans, derived): (&Plans<'_>, &Derivations<'_>),
    ty: Type,
) -> Option<&'static str> {
    let types = interface.unit().types();
    let is_alike = match derived.specials_in(ty).any(|it| it.1 == Special::Opaque) {
        true => {
            types.pointee(ty).is_some()
                || types.integer_format(ty).is_some_and(|it| !it.is_signed() || it.bits() >= 32)
        }
        false => {
            types.record(ty).is_none()
                || !derived.offer(ty).is_disguised
                || Contents::PLAIN.contains(plans.shape(ty).contents)
        }
    };
    (!is_alike).then_some("of which Rust has only bytes")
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
            DeclKind::Field { width: Some(_), .. }
                if is_wide && types.target().family() == Family::Gcc =>
            {
                true
            }
            _ => is_free && (is_wide && !field.is_packed() || field.requested_align() >= Some(8)),
        }
    })
}
