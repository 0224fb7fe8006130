//! The flags that are meant for the compiler and yet change what the preprocessor defines.

use rucc_lex::Dialect;
use rucc_target::{Arch, Os, Target};

use super::clang_choices::ClangChoices;
use super::cxx_flags::CxxFlags;
use super::language_flags::LanguageFlags;
use super::math::MathFlags;
use super::optimization::Optimization;

/// Everything on gcc's command line that changes the predefined macros, apart from the language,
/// `-D`, `-U` and what belongs to the [`Target`].
///
/// ```
/// use rucc_compiler::{CompilerFlags, FlagEffect};
///
/// let mut target = rucc_target::Target::from_triple("x86_64-linux-gnu")?;
/// let mut flags = CompilerFlags::default();
/// assert_eq!(flags.apply("-fopenmp", &mut target), FlagEffect::Accepted);
/// assert_eq!(flags.apply("-mavx2", &mut target), FlagEffect::Accepted);
/// assert_eq!(flags.apply("-fopnemp", &mut target), FlagEffect::Unknown);
/// assert!(flags.openmp);
/// # Ok::<(), rucc_target::UnknownTriple>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CompilerFlags {
    /// `-undef`: define only the macros that the standards require.
    pub undef: bool,
    /// `-ffreestanding`: there may be no C library.
    pub freestanding: bool,
    /// `-fopenmp`, which also has macros expanded in `#pragma omp`.
    pub openmp: bool,
    /// `-fopenmp-simd`, which has macros expanded in some of those, and defines none.
    pub openmp_simd: bool,
    /// `-fopenacc`, which also has macros expanded in `#pragma acc`.
    pub openacc: bool,
    /// `-g` at any level above zero.
    pub debug_info: bool,
    /// `-pedantic-errors`, under which `__has_extension` is the same as `__has_feature`.
    pub pedantic_errors: bool,
    /// `-Wno-deprecated`, which drops C++'s `__DEPRECATED`.
    pub no_deprecation_warnings: bool,
    /// The text of `__VERSION__`, where it is not just the claimed version's three numbers.
    pub version_text: Option<String>,

    pub(crate) sanitizers: Sanitizers,
    pub(crate) features: super::feature_flags::FeatureFlags,
    pub(super) optimization: Optimization,
    pub(super) math: MathFlags,
    pub(super) cxx: CxxFlags,
    pub(super) stack_protector: Option<StackProtector>,
    /// The bits of `__CET__` that the last flag asks for, and those that all do.
    pub(super) control_flow_protection: Option<(u32, u32)>,
    pub(super) leading_underscore: Option<bool>,
    pub(super) gnu89_inline: bool,
    pub(super) no_inline: bool,
    pub(super) no_cfi_directives: bool,
    pub(super) transactional_memory: bool,
    pub(super) windows_threads: bool,
    pub(super) windows_unicode: bool,
    pub(super) clang: ClangChoices,
    pub(super) pthread: bool,
    /// The `-f` and `-m` flags, in order.
    pub(super) given: Vec<GivenFlag>,
    language: LanguageFlags,
    pub(super) pic: Option<Pic>,
    parallelizes_loops: bool,
    hardened: bool,
    pub(super) exceptions: Option<bool>,
    non_call_exceptions: Option<bool>,
    pub(super) unwind_tables: Option<bool>,
    pub(super) asynchronous_unwind_tables: Option<bool>,
    no_builtins: bool,
    disabled_builtins: Vec<String>,
}

/// The values of `__PIC__` and `__PIE__`: 1 for the small model, 2 for the large and 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pic {
    pub(super) code: u32,
    pub(super) executable: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StackProtector {
    Off,
    Default,
    All,
    Strong,
    Explicit,
}

rucc_base::flag_set! {
    /// The sanitizers that a program can detect.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct Sanitizers: u8 {
        const ADDRESS = 1;
        const HWADDRESS = 1 << 1;
        const THREAD = 1 << 2;
        const LEAK = 1 << 3;
        const UNDEFINED = 1 << 4;
    }
}

/// A flag as it was given, and whether the target or the language took it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GivenFlag {
    pub(super) spelling: String,
    pub(super) is_followed: bool,
}

impl Sanitizers {
    fn named(name: &str, on: bool) -> Self {
        match name {
            "all" => Self::all(),
            "address" | "kernel-address" => Self::ADDRESS,
            "hwaddress" | "kernel-hwaddress" => Self::HWADDRESS,
            "thread" => Self::THREAD,
            "leak" => Self::LEAK,
            "undefined" => Self::UNDEFINED,
            "pointer-compare" | "pointer-subtract" | "shadow-call-stack" => Self::empty(),
            "float-divide-by-zero" | "float-cast-overflow" => Self::empty(),
            // Any one of its checks turns it on, and the rest stay on without that one.
            _ if on => Self::UNDEFINED,
            _ => Self::empty(),
        }
    }
}

impl CompilerFlags {
    /// Takes `-f{name}` or `-fno-{name}`, if it is modelled here and is not about arithmetic.
    pub(super) fn apply_named(&mut self, name: &str, on: bool) -> bool {
        self.apply_feature(name, on) || self.language.apply(name, on) || self.cxx.apply(name, on)
    }

    /// Whether objects of different types are taken not to overlap.
    pub fn assumes_strict_aliasing(&self) -> bool {
        let last = self.given.iter().rfind(|it| it.spelling.ends_with("strict-aliasing"));
        last.map_or(!matches!(self.optimization, Optimization::None | Optimization::Light), |it| {
            it.spelling == "-fstrict-aliasing"
        })
    }

    /// Those that change what C the compiler takes.
    pub(crate) fn language(&self) -> LanguageFlags {
        let mut language = self.language;
        language.set(LanguageFlags::OPTIMIZE, self.optimization.is_on());
        language.set(LanguageFlags::GNU89_INLINE, self.gnu89_inline);
        let rounds_late = |flag: &GivenFlag| match &*flag.spelling {
            "-frounding-math" | "-ffp-model=strict" => Some(true),
            "-fno-rounding-math" | "-ffast-math" => Some(false),
            other => other.starts_with("-ffp-model=").then_some(false),
        };
        language.set(
            LanguageFlags::ROUNDING_MATH,
            self.given.iter().rev().find_map(rounds_late) == Some(true),
        );
        language
    }

    /// Takes `-f{name}` or `-fno-{name}`, which gcc is known to accept, if it is modelled here.
    fn apply_feature(&mut self, name: &str, on: bool) -> bool {
        let pic =
            |code, executable| Some(if on { Pic { code, executable } } else { Pic::default() });
        let protector = |kind| Some(if on { kind } else { StackProtector::Off });
        match name.split_once('=').unwrap_or((name, "")) {
            ("pic", _) => self.pic = pic(1, 0),
            ("PIC", _) => self.pic = pic(2, 0),
            ("pie", _) => self.pic = pic(1, 1),
            ("PIE", _) => self.pic = pic(2, 2),
            ("freestanding", _) => (self.freestanding, self.no_builtins) = (on, on),
            ("hosted", _) => (self.freestanding, self.no_builtins) = (!on, !on),
            ("builtin", _) => self.no_builtins = !on,
            ("inline", _) => self.no_inline = !on,
            ("gnu89-inline", _) => self.gnu89_inline = on,
            ("leading-underscore", _) => self.leading_underscore = Some(on),
            ("openmp", _) => self.openmp = on,
            ("openmp-simd", _) => self.openmp_simd = on,
            ("openacc", _) => self.openacc = on,
            ("gnu-tm", _) => self.transactional_memory = on,
            ("tree-parallelize-loops", threads) => {
                self.parallelizes_loops = !matches!(threads, "0" | "1")
            }
            ("exceptions" | "handle-exceptions", _) => self.exceptions = Some(on),
            ("non-call-exceptions", _) => self.non_call_exceptions = Some(on),
            ("unwind-tables", _) => self.unwind_tables = Some(on),
            ("asynchronous-unwind-tables", _) => self.asynchronous_unwind_tables = Some(on),
            ("dwarf2-cfi-asm", _) => self.no_cfi_directives = !on,
            ("hardened", _) => self.hardened = on,
            ("stack-protector", _) => self.stack_protector = protector(StackProtector::Default),
            ("stack-protector-all", _) => self.stack_protector = protector(StackProtector::All),
            ("stack-protector-strong", _) => {
                self.stack_protector = protector(StackProtector::Strong)
            }
            ("stack-protector-explicit", _) => {
                self.stack_protector = protector(StackProtector::Explicit)
            }
            ("cf-protection", kind) => {
                let bits = kind.split(',').map(|kind| match kind {
                    "branch" => 1,
                    "return" => 2,
                    "full" | "" => 3,
                    "check" => 8,
                    _ => 0,
                });
                let last = bits.fold(0, |all, bits| all | bits);
                let earlier =
                    self.control_flow_protection.filter(|_| last != 0).map_or(0, |it| it.1);
                self.control_flow_protection = Some((last, earlier | last));
            }
            ("sanitize", names) => names
                .split(',')
                .for_each(|name| self.sanitizers.set(Sanitizers::named(name, on), on)),
            _ => match name.strip_prefix("builtin-") {
                Some(function) if !on => self.disabled_builtins.push(function.to_owned()),
                _ => return false,
            },
        }
        true
    }

    /// Whether a library function is also a built-in one under its own name.
    pub(crate) fn allows_builtin(&self, name: &[u8]) -> bool {
        !self.no_builtins
            && !self.disabled_builtins.iter().any(|disabled| disabled.as_bytes() == name)
    }

    pub(crate) fn has_exceptions(&self, dialect: &Dialect) -> bool {
        self.exceptions.or(self.non_call_exceptions).unwrap_or(dialect.is_cxx())
    }

    pub(crate) fn has_rtti(&self) -> bool {
        self.cxx.rtti != Some(false)
    }

    pub(super) fn is_hardened(&self) -> bool {
        self.hardened
    }

    /// Whether the compiler's own run-time libraries will start threads.
    pub(super) fn runs_threads(&self) -> bool {
        self.openmp || self.openacc || self.transactional_memory || self.parallelizes_loops
    }

    pub(super) fn has_unwind_tables(&self, target: &Target) -> bool {
        let by_default =
            !matches!(target.arch, Arch::Arm | Arch::Riscv32 | Arch::Riscv64 | Arch::Avr);
        self.asynchronous_unwind_tables.unwrap_or(by_default)
            || self.unwind_tables.unwrap_or(target.arch == Arch::Aarch64)
            || self.non_call_exceptions == Some(true)
    }

    /// Debian's compilers make position-independent executables unless they are told otherwise.
    pub(super) fn pic(&self, target: &Target) -> Pic {
        let asked = self.pic.unwrap_or_default();
        match target.os {
            Os::Linux => self.pic.unwrap_or(Pic { code: 2, executable: 2 }),
            Os::Windows if target.arch == Arch::X86 => Pic { code: 0, ..asked },
            Os::Windows => Pic { code: 1, ..asked },
            _ => asked,
        }
    }
}
