//! What the processor says of itself, for `-march=native`.

use rucc_driver::Processor;

#[cfg(target_arch = "x86_64")]
pub(crate) const HOST: Option<Processor> = {
    use std::arch::x86_64::{__cpuid_count, _xgetbv};

    fn cpuid(leaf: u32, subleaf: u32) -> [u32; 4] {
        let answer = __cpuid_count(leaf, subleaf);
        [answer.eax, answer.ebx, answer.ecx, answer.edx]
    }

    #[allow(unsafe_code)]
    fn saved_state() -> u64 {
        // SAFETY: the instruction exists wherever the system has turned XSAVE on.
        if is_x86_feature_detected!("xsave") { unsafe { _xgetbv(0) } } else { 0 }
    }

    Some(Processor { cpuid, saved_state })
};

#[cfg(not(target_arch = "x86_64"))]
pub(crate) const HOST: Option<Processor> = None;
