//! The flags of gcc that change a target.

use std::fmt;

use crate::{Aarch64Cpu, Arch, ArmCpu, BitFieldRules, Target, X86Cpu, x86};

/// A target's processor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "records are constants, which cannot hold a box")]
#[doc(hidden)]
pub enum Cpu {
    /// An x86 of either width.
    X86(X86Cpu),
    /// A 64-bit Arm.
    Aarch64(Aarch64Cpu),
    /// A 32-bit Arm.
    Arm(ArmCpu),
    /// The default processor of the triple, which no flag changes.
    Baseline,
}

/// How far apart code and data may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(hidden)]
pub enum CodeModel {
    /// AArch64's `tiny`.
    Tiny,
    /// `small`, which RISC-V calls `medlow`.
    Small,
    /// x86-64's `kernel`.
    Kernel,
    /// `medium`, which RISC-V calls `medany`.
    Medium,
    /// `large`.
    Large,
}

impl Target {
    /// Applies a flag such as `-fshort-wchar`, `-m32` or `-mavx2`.
    ///
    /// Returns `false`, and changes nothing, if the flag is not one that is modelled for this
    /// target.
    ///
    /// ```
    /// let mut target = rucc_target::Target::from_triple("x86_64-linux-gnu")?;
    /// assert!(target.apply_flag("-m32"));
    /// assert_eq!((target.pointer.size, target.long_double.size), (4, 12));
    /// # Ok::<(), rucc_target::UnknownTriple>(())
    /// ```
    #[must_use]
    pub fn apply_flag(&mut self, flag: &str) -> bool {
        match flag {
            "-fsigned-char" | "-fno-unsigned-char" => self.char_is_signed = true,
            "-funsigned-char" | "-fno-signed-char" => self.char_is_signed = false,
            "-fshort-enums" => self.short_enums = true,
            "-fno-short-enums" => self.short_enums = false,
            "-fpack-struct" => self.packs_structs = true,
            "-fno-pack-struct" => self.packs_structs = false,
            "-fpack-struct=1" | "-fpack-struct=2" | "-fpack-struct=4" | "-fpack-struct=8"
            | "-fpack-struct=16" => {
                self.max_member_alignment = flag["-fpack-struct=".len()..].parse().ok()
            }
            "-fms-extensions" | "-fplan9-extensions" => self.ms_extensions = true,
            "-fno-ms-extensions" => self.ms_extensions = false,
            "-fshort-wchar" => (self.wchar_width, self.wchar_is_signed) = (16, false),
            "-fno-short-wchar" => {
                let record = Self::all().iter().find(|record| record.triple == self.triple);
                let record = record.expect("every target starts as a record");
                (self.wchar_width, self.wchar_is_signed) =
                    (record.wchar_width, record.wchar_is_signed);
            }
            _ => {
                return flag
                    .strip_prefix("-m")
                    .and_then(|name| self.apply_machine_flag(name))
                    .is_some();
            }
        }
        true
    }

    fn apply_machine_flag(&mut self, name: &str) -> Option<()> {
        if let Some(model) = name.strip_prefix("cmodel=") {
            self.code_model = Some(code_model(self.arch, model)?);
            return Some(());
        }
        match (&mut self.cpu, name) {
            (Cpu::X86(_), "ms-bitfields") => self.bit_fields = BitFieldRules::Microsoft,
            (Cpu::X86(_), "no-ms-bitfields") => self.bit_fields = BitFieldRules::SystemV,
            (Cpu::X86(cpu), _) => {
                let cpu = cpu.clone();
                x86::apply(self, cpu, name)?;
            }
            (Cpu::Aarch64(cpu), _) => cpu.apply(name)?,
            (Cpu::Arm(cpu), _) => cpu.apply(name)?,
            (Cpu::Baseline, _) => return None,
        }
        Some(())
    }

    /// Checks the flags that were applied against each other, and against this major version of gcc.
    pub fn check_flags(&self, gcc_major: u32) -> Result<(), FlagConflict> {
        match &self.cpu {
            Cpu::X86(cpu) => cpu.check(gcc_major),
            _ => Ok(()),
        }
    }
}

fn code_model(arch: Arch, name: &str) -> Option<CodeModel> {
    use Arch::{Aarch64, PowerPc64, Riscv32, Riscv64, X86, X86_64};
    Some(match (arch, name) {
        (Aarch64, "tiny") => CodeModel::Tiny,
        (X86 | X86_64 | Aarch64 | PowerPc64, "small") | (Riscv32 | Riscv64, "medlow") => {
            CodeModel::Small
        }
        (X86 | X86_64, "kernel") => CodeModel::Kernel,
        (X86 | X86_64 | PowerPc64, "medium") | (Riscv32 | Riscv64, "medany") => CodeModel::Medium,
        (X86 | X86_64 | Aarch64 | PowerPc64, "large") => CodeModel::Large,
        _ => return None,
    })
}

/// A flag that gcc would refuse once it had read the whole command line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlagConflict {
    /// The flag belongs to other versions of gcc.
    NotInVersion {
        /// The flag.
        flag: String,
        /// The version that lacks it.
        gcc_major: u32,
    },
    /// The flag names a 32-bit processor, and the target is 64-bit.
    Not64Bit {
        /// The flag.
        flag: String,
    },
}

impl fmt::Display for FlagConflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotInVersion { flag, gcc_major } => {
                write!(
                    f,
                    "gcc {gcc_major} has no '{flag}'; -fgnuc-version= chooses another version"
                )
            }
            Self::Not64Bit { flag } => {
                write!(f, "'{flag}' names a 32-bit processor, so it needs -m32")
            }
        }
    }
}

impl std::error::Error for FlagConflict {}
