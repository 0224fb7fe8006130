//! What the processor says of itself, for `-march=native`.

/// How to ask an x86 about itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Processor {
    /// `EAX` to `EDX` for a leaf and a subleaf.
    cpuid: fn(u32, u32) -> [u32; 4],
    /// `XCR0`, which says which registers the system saves.
    saved_state: fn() -> u64,
}

impl Processor {
    #[cfg(test)]
    pub(crate) fn answering(cpuid: fn(u32, u32) -> [u32; 4], saved_state: fn() -> u64) -> Self {
        Self { cpuid, saved_state }
    }

    pub(crate) fn cpuid(self, leaf: u32, subleaf: u32) -> [u32; 4] {
        (self.cpuid)(leaf, subleaf)
    }

    pub(crate) fn saved_state(self) -> u64 {
        (self.saved_state)()
    }

    /// The one that this runs on.
    #[cfg(target_arch = "x86_64")]
    pub(crate) const HOST: Option<Self> = {
        use std::arch::x86_64::{__cpuid_count, _xgetbv};

        fn cpuid(leaf: u32, subleaf: u32) -> [u32; 4] {
            #[allow(unsafe_code, unused_unsafe, reason = "it is safe in later releases of Rust")]
            // SAFETY: every x86 processor that Rust runs on has the instruction.
            let answer = unsafe { __cpuid_count(leaf, subleaf) };
            [answer.eax, answer.ebx, answer.ecx, answer.edx]
        }

        #[allow(unsafe_code)]
        fn saved_state() -> u64 {
            // SAFETY: the instruction exists wherever the system has turned XSAVE on.
            if is_x86_feature_detected!("xsave") { unsafe { _xgetbv(0) } } else { 0 }
        }

        Some(Self { cpuid, saved_state })
    };

    /// The one that this runs on.
    #[cfg(not(target_arch = "x86_64"))]
    pub(crate) const HOST: Option<Self> = None;
}
