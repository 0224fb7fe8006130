//! The flags that change a target.

use crate::conflict::FlagConflict;
use crate::cpu::Cpu;
use crate::platform::{Arch, BitFieldRules, ByteOrder, Family, Libc, Os, Variant, Version};
use crate::scalar::{FloatType, Layout};
use crate::target::Target;
use crate::triple::Triple;
use crate::{record, x86_flags};

impl Target {
    /// The target that a compiler of this family makes of a triple, when it is given no flag.
    pub(crate) fn new(name: &'static str, triple: Triple, family: Family) -> Self {
        let mut target = record::of(name, triple, family);
        target.follow_processor();
        target
    }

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
                let record = Self::new(self.triple, self.parts, self.family);
                (self.wchar_width, self.wchar_is_signed) =
                    (record.wchar_width, record.wchar_is_signed);
            }
            _ if flag.starts_with("-arch=") => {
                return self.set_apple_processor(&flag["-arch=".len()..]).is_some();
            }
            _ => return self.apply_machine_flag(flag).is_some(),
        }
        true
    }

    /// Whether gcc has `#pragma GCC target` here.
    pub fn has_target_pragma(&self) -> bool {
        use Arch::*;
        self.arch.is_x86()
            || self.family == Family::Gcc && matches!(self.arch, Aarch64 | Arm | PowerPc64 | S390x)
    }

    /// Applies one option of `#pragma GCC target`, such as `avx2`. Returns whether it is followed.
    #[must_use]
    pub fn apply_pragma_option(&mut self, option: &str) -> bool {
        match (&mut self.cpu, self.arch) {
            (_, Arch::X86 | Arch::X86_64) => self.apply_flag(&format!("-m{option}")),
            (Cpu::Measured(processor), Arch::Aarch64 | Arch::Arm) => processor.apply_pragma(option),
            _ => false,
        }
    }

    fn apply_machine_flag(&mut self, flag: &str) -> Option<()> {
        let name = flag.strip_prefix("-m")?;
        if let Some((os, variant)) =
            name.split_once("-version-min=").and_then(|it| apple_system(it.0))
        {
            return self.set_apple_system(os, variant, Version::parse(name.split_once('=')?.1)?);
        }
        match (&mut self.cpu, name) {
            (_, "ms-bitfields" | "no-ms-bitfields")
                if self.arch.is_x86() || self.family == Family::Clang =>
            {
                let usual =
                    Self::new(self.triple, Triple { os: Os::Linux, ..self.parts }, self.family);
                let is_on = name == "ms-bitfields" || self.libc == Libc::Msvc;
                self.bit_fields = if is_on { BitFieldRules::Microsoft } else { usual.bit_fields };
            }
            (Cpu::X86(cpu), _) => {
                let cpu = cpu.clone();
                x86_flags::apply(self, cpu, name)?;
            }
            (_, "32" | "64" | "x32") => self.set_width(name)?,
            (_, "long-double-64" | "long-double-80" | "long-double-128") if self.arch.is_x86() => {
                x86_flags::set_long_double(self, name);
            }
            (Cpu::Measured(processor), _) => {
                processor.apply(flag).then_some(())?;
                self.follow_processor();
            }
        }
        Some(())
    }

    /// Takes `-m32`, `-mx32` or `-m64`, where the processor has no such switch of its own.
    fn set_width(&mut self, width: &str) -> Option<()> {
        let variant = if width == "x32" { Variant::X32 } else { Variant::Plain };
        match (self.arch.is_x86(), width) {
            (true, "32") if self.libc != Libc::Apple => {
                self.move_to(Triple { arch: Arch::X86, variant, ..self.parts })
            }
            (true, _) if self.libc == Libc::Glibc || self.arch == Arch::X86 && width == "64" => {
                self.move_to(Triple { arch: Arch::X86_64, variant, ..self.parts })
            }
            _ => {
                let is_taken = self.family == Family::Clang
                    || matches!(self.arch, Arch::PowerPc64 | Arch::S390x);
                (is_taken && width == self.pointer.bits().to_string()).then_some(())
            }
        }
    }

    /// Takes Apple's `-arch NAME`.
    fn set_apple_processor(&mut self, name: &str) -> Option<()> {
        let arch = Triple::of_processor(name).filter(|it| it.variant == Variant::Plain)?.arch;
        (self.libc == Libc::Apple && matches!(arch, Arch::X86_64 | Arch::Aarch64)).then_some(())?;
        self.move_to(Triple { arch, ..self.parts })
    }

    /// Takes a flag such as `-mios-version-min=`. A version in the triple counts for more.
    fn set_apple_system(&mut self, os: Os, variant: Variant, version: Version) -> Option<()> {
        (self.libc == Libc::Apple).then_some(())?;
        if self.parts.version.is_some() && self.is_version_fixed {
            return Some(());
        }
        let is_simulated = self.arch == Arch::X86_64 && os != Os::MacOs;
        let variant = match variant {
            _ if self.os == os && self.parts.variant != Variant::Plain => self.parts.variant,
            _ if is_simulated => Variant::Simulator,
            _ => variant,
        };
        self.move_to(Triple { os, variant, version: Some(version), ..self.parts })?;
        self.is_version_fixed = false;
        Some(())
    }

    /// Becomes the target of another triple, keeping what flags have changed.
    pub(crate) fn move_to(&mut self, triple: Triple) -> Option<()> {
        if triple == self.parts {
            return Some(());
        }
        let usual = Self::new(self.triple, self.parts, self.family);
        let mut moved = Self::new(self.triple, triple, self.family);
        if let (Cpu::Measured(new), Cpu::Measured(old)) = (&mut moved.cpu, &self.cpu) {
            match triple.arch.family() == "riscv" {
                true => *new = old.clone(),
                false => new.inherit(old).then_some(())?,
            }
        }
        macro_rules! keep_changed {
            ($($field:ident)*) => { $(if self.$field != usual.$field { moved.$field = self.$field; })* };
        }
        keep_changed!(code_model char_is_signed bit_fields short_enums wchar_width wchar_is_signed
            long_double_format packs_structs max_member_alignment ms_extensions is_version_fixed);
        if self.long_double_format != usual.long_double_format {
            x86_flags::lay_out_long_double(&mut moved, None);
        }
        // The compiler stays where it is installed, and keeps the other ABI in a subfolder.
        let is_home = Triple::parse(self.triple).is_some_and(|home| home.is_like(&triple));
        let width = if triple.variant == Variant::X32 {
            "x32"
        } else if triple.arch == Arch::X86 {
            "32"
        } else {
            "64"
        };
        moved.folders.multilib = Some(width).filter(|_| {
            !is_home && self.arch.is_x86() && triple.arch.is_x86() && self.os == Os::Linux
        });
        moved.folders.gcc = self.folders.gcc;
        *self = moved;
        self.follow_processor();
        Some(())
    }

    /// Brings the types into line with what the processor's flags amount to.
    fn follow_processor(&mut self) {
        let Cpu::Measured(processor) = &self.cpu else { return };
        let width = processor.value("__riscv_xlen");
        let arch =
            width.map_or(self.arch, |it| if it == "32" { Arch::Riscv32 } else { Arch::Riscv64 });
        if arch != self.arch {
            self.move_to(Triple { arch, ..self.parts });
            return;
        }
        if matches!(arch, Arch::Arm | Arch::Aarch64) {
            let is_big = processor.has("__ARM_BIG_ENDIAN");
            self.byte_order = if is_big { ByteOrder::Big } else { ByteOrder::Little };
        }
        let half = processor.has(":half").then_some(0);
        match (self.family, arch) {
            (Family::Gcc, Arch::Arm) => self.float16_since_gcc = half,
            (Family::Gcc, Arch::PowerPc64) => {
                self.has_gnu_float128 = processor.has("__FLOAT128__");
                self.float128 = processor.has("__FLOAT128_TYPE__").then_some(Layout::natural(16));
            }
            (Family::Gcc, Arch::Aarch64) => {
                let since_gcc = if self.byte_order == ByteOrder::Big { u32::MAX } else { 14 };
                self.bit_int.iter_mut().for_each(|rules| rules.since_gcc = since_gcc);
            }
            (Family::Gcc, _) => {}
            (Family::Clang, _) => {
                self.float16_since_gcc = half;
                self.bfloat16_since_gcc = half.filter(|_| arch != Arch::S390x);
                if matches!(arch, Arch::PowerPc | Arch::PowerPc64) {
                    self.has_gnu_float128 = processor.has("__FLOAT128__");
                    self.q_suffix = self.has_gnu_float128.then_some(FloatType::Float128);
                }
            }
        }
    }

    /// Lets the user's flags take the place of those that came with the target's name.
    pub(crate) fn settle_defaults(&mut self) {
        self.is_version_fixed = false;
        if let Cpu::Measured(processor) = &mut self.cpu {
            processor.settle();
        }
    }

    /// Checks the flags that were applied against each other, and against this major version of gcc.
    pub fn check_flags(&self, gcc_major: u32) -> Result<(), FlagConflict> {
        match &self.cpu {
            Cpu::X86(cpu) => cpu.check(gcc_major),
            Cpu::Measured(processor) => {
                processor.in_gcc(gcc_major).map(drop).ok_or(FlagConflict::NotFollowed { gcc_major })
            }
        }
    }
}

/// The system that the start of a flag such as `-mios-version-min=` names.
fn apple_system(name: &str) -> Option<(Os, Variant)> {
    let simulated = name.strip_suffix("simulator").map(|name| name.trim_end_matches('-'));
    let os = match simulated.unwrap_or(name) {
        "macos" | "macosx" if simulated.is_none() => Os::MacOs,
        "ios" | "iphoneos" | "iphone" => Os::Ios,
        "tvos" | "appletvos" | "appletv" => Os::TvOs,
        "watchos" | "watch" => Os::WatchOs,
        _ => return None,
    };
    Some((os, if simulated.is_some() { Variant::Simulator } else { Variant::Plain }))
}
