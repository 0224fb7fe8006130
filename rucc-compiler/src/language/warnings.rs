//! Which of the warnings that read a tree each compiler gives.

use rucc_lex::Warning::{self, *};
use rucc_lex::{CStandard, WarningPolicy, WarningSet};

use rucc_target::{Arch, Target};

use super::conduct::Conduct;

/// Those that clang gives on every line on which rucc does.
const AS_CLANG: [Warning; 3] = [Switch, UnusedLocalTypedefs, UnusedParameter];

impl Conduct {
    /// Whether the compiler has `warning`, as rucc finds it.
    pub fn has_warning(&self, warning: Warning) -> bool {
        if self.dialect.clang().is_some() {
            return AS_CLANG.contains(&warning);
        }
        let since = match warning {
            EnumIntMismatch | XorUsedAsPow => 13,
            AllocSize | CallocTransposedArgs => 14,
            HeaderGuard | MissingParameterName | UnterminatedStringInitialization => 15,
            _ => 0,
        };
        self.dialect.gcc.major >= since
    }

    /// Whether a `switch` needs no case for an enumerator that may be unused.
    pub fn excuses_unused_enumerators(&self) -> bool {
        self.dialect.clang().is_some() || self.dialect.gcc.major >= 13
    }

    /// Whether `-Wcast-align` speaks without `=strict`, as where an access that is not aligned can trap.
    pub fn minds_alignment(&self, target: &Target) -> bool {
        matches!(target.arch, Arch::Arm | Arch::Riscv32 | Arch::Riscv64)
    }

    /// The warnings that it has and that `policy` asks for.
    pub fn warnings(&self, policy: &WarningPolicy) -> WarningSet {
        let is_on = |&warning: &Warning| match warning {
            // Without `-Wall` it is on only for what the standard forbids.
            ReturnType => policy.requests(warning),
            ShiftNegativeValue if !self.dialect.is_c_since(CStandard::C99) => {
                policy.enables(warning) && policy.names(warning)
            }
            _ => policy.enables(warning),
        };
        Warning::all()
            .filter(|_| !policy.is_silent())
            .filter(is_on)
            .filter(|&it| self.has_warning(it))
            .collect()
    }
}
