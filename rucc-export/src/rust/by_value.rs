//! The records that Rust was seen to pass as C does, by the test `by_value` of `rucc-tests`.
//!
//! Rust passes a record by the fields that it sees. Where those are not the members that C sees, it
//! may pick other registers. So each target lists what a record may contain, and the rest is refused.

use rucc_target::{Arch, ByteOrder, Family, Libc, Os, Target};

use super::plan::{Contents, Shape};

/// What a record may contain on one target.
struct Seen {
    /// In one that is too large for registers.
    large: Contents,
    /// The largest size that may go in registers.
    limit: u64,
    /// In a smaller one, without floating-point numbers.
    integers: Contents,
    /// In a smaller one, with them.
    floats: Contents,
}

macro_rules! of {
    ($($flag:ident)*) => { Contents::empty()$(.union(Contents::$flag))* };
}

/// What every target passes alike, with what makes no difference to passing.
const PLAIN: Contents = of!(INTEGER FLOAT COMPLEX ARRAY PACKED);
/// All that Rust has a type for.
const SMALL: Contents = PLAIN.union(of!(
    POINTER WIDE UNION BIT_FIELD UNNAMED PADDING ODD_WORD ODD_SIZE ALIGNED REALIGNED EMPTY FLEXIBLE ATOMIC
));
const LARGE: Contents = SMALL.union(of!(FOREIGN));

impl Seen {
    fn on(target: &Target, contents: Contents) -> Option<Self> {
        let is_clang = target.family() == Family::Clang;
        let all = Self { large: LARGE, limit: 128, integers: SMALL, floats: SMALL };
        // clang sends these through memory, or as integers.
        let by_clang = if is_clang { of!(ATOMIC FLEXIBLE) } else { of!() };
        let by_microsoft = |contents| if target.libc == Libc::Msvc { contents } else { of!() };
        let hides_floats = of!(PADDING EMPTY) | by_clang;
        Some(match target.arch {
            Arch::X86_64 => {
                let odd = of!(ODD_WORD)
                    | if is_clang || target.os == Os::Windows {
                        of!(UNNAMED ATOMIC FLEXIBLE)
                    } else {
                        of!()
                    };
                Self { limit: 16, ..all.without(odd, of!(PADDING EMPTY)) }
            }
            Arch::X86 => {
                let large = LARGE
                    - if is_clang { of!(ALIGNED) | by_microsoft(of!(REALIGNED)) } else { of!() };
                let limit = if target.os == Os::Linux { 0 } else { 8 };
                let odd =
                    of!(ATOMIC FLEXIBLE ODD_SIZE ALIGNED) | by_microsoft(of!(REALIGNED EMPTY));
                Self { large, limit, ..all.without(odd, of!(PADDING EMPTY UNION UNNAMED)) }
            }
            Arch::Aarch64 => {
                // Whether a record starts at an even register goes by the alignment of its members.
                let is_repacked = contents.contains(of!(PACKED WIDE));
                let odd = by_microsoft(of!(EMPTY PADDING))
                    | if is_repacked { of!(REALIGNED ALIGNED) } else { of!() };
                Self { limit: 64, ..all.without(odd, hides_floats) }
            }
            Arch::Arm => Self { limit: 32, ..all.without(of!(), hides_floats | of!(PACKED)) },
            Arch::Riscv32 | Arch::Riscv64 | Arch::LoongArch64 => {
                // Two members go in registers however far apart they are.
                let is_sparse = contents.intersects(of!(REALIGNED EMPTY UNNAMED PADDING));
                let limit = if is_sparse { u64::MAX } else { 16 };
                Self { limit, ..all.without(of!(), hides_floats | of!(POINTER BIT_FIELD)) }
            }
            Arch::PowerPc => Self { limit: 8, ..all },
            Arch::PowerPc64 => {
                let is_big = target.byte_order == ByteOrder::Big;
                all.without(
                    of!(),
                    hides_floats | of!(UNNAMED) | if is_big { of!(UNION) } else { of!() },
                )
            }
            Arch::S390x => {
                Self { limit: 8, ..all.without(by_clang, of!(PADDING EMPTY UNION ARRAY UNNAMED)) }
            }
            Arch::Wasm32 => {
                Self { limit: 16, ..all.without(of!(UNION BIT_FIELD) | by_clang, of!()) }
            }
            Arch::Sparc64 => Self {
                limit: 32,
                ..all.without(
                    of!(),
                    hides_floats | of!(UNION ARRAY BIT_FIELD PACKED REALIGNED COMPLEX),
                )
            },
            _ => return None,
        })
    }

    fn without(self, in_any: Contents, with_floats: Contents) -> Self {
        Self {
            integers: self.integers - in_any,
            floats: self.floats - in_any - with_floats,
            ..self
        }
    }
}

pub(super) fn was_seen_to_cross(shape: Shape, target: &Target) -> bool {
    let Shape { size, contents, .. } = shape;
    let Some(seen) = Seen::on(target, contents) else { return false };
    match size {
        0 => {
            target.arch == Arch::X86_64
                && target.os != Os::Windows
                && seen.integers.contains(contents)
        }
        _ if size > seen.limit => seen.large.contains(contents),
        _ if contents.contains(Contents::FLOAT) => seen.floats.contains(contents),
        _ => seen.integers.contains(contents),
    }
}
