//! Builds the record of a target in layers: the processor's ABI, then what the platform changes,
//! then where the compilers differ.

mod abi;
mod defaults;
mod folders;
mod platform;

use crate::platform::Family;
use crate::target::Target;
use crate::triple::Triple;

/// The types that a compiler of this family gives a triple, before its processor has a say.
pub(crate) fn of(name: &'static str, triple: Triple, family: Family) -> Target {
    let mut target = Target {
        triple: name,
        parts: triple,
        family,
        os: triple.os,
        libc: triple.libc,
        byte_order: triple.byte_order,
        folders: folders::of(&triple),
        ..abi::of(&triple, defaults::cpu(&triple, family))
    };
    platform::apply(&mut target);
    match family {
        Family::Gcc => platform::as_in_gcc(&mut target),
        Family::Clang => platform::as_in_clang(&mut target),
    }
    target
}
