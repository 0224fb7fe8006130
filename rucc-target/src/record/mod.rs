//! Builds the record of a target in layers: the processor's ABI, then what the platform changes,
//! then where the compilers differ.

mod abi;
mod defaults;
mod folders;
mod platform;

use crate::triple::Triple;
use crate::{Family, Target};

impl Target {
    /// The target that a compiler of this family makes of a triple, when it is given no flag.
    pub(crate) fn new(name: &'static str, triple: Triple, family: Family) -> Self {
        let mut target = Self {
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

        target.follow_processor();
        target
    }
}
