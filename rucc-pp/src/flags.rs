//! The compiler's flags, as users of this crate give them. `rucc-compiler` knows what they mean.

use rucc_target::Target;

/// Everything on gcc's command line that changes the predefined macros, apart from the language,
/// `-D`, `-U` and what belongs to the [`Target`].
///
/// ```
/// use rucc_pp::{CompilerFlags, FlagEffect};
///
/// let mut target = rucc_target::Target::from_triple("x86_64-linux-gnu")?;
/// let mut flags = CompilerFlags::default();
/// assert_eq!(flags.apply("-fopenmp", &mut target), FlagEffect::Accepted);
/// assert_eq!(flags.apply("-mavx2", &mut target), FlagEffect::Accepted);
/// assert_eq!(flags.apply("-fopnemp", &mut target), FlagEffect::Unknown);
/// assert!(flags.openmp);
/// # Ok::<(), rucc_target::UnknownTriple>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CompilerFlags {
    /// `-undef`: define only the macros that the standards require.
    pub undef: bool,
    /// `-ffreestanding`: there may be no C library.
    pub freestanding: bool,
    /// `-fopenmp`, which also has macros expanded in `#pragma omp`.
    pub openmp: bool,
    /// `-fopenacc`, which also has macros expanded in `#pragma acc`.
    pub openacc: bool,
    /// The text of `__VERSION__`, where it is not just the claimed version's three numbers.
    pub version_text: Option<String>,
    /// All other flags. The fields above take the place of its own.
    #[doc(hidden)]
    pub others: rucc_compiler::CompilerFlags,
}

/// What became of a flag that was given to [`CompilerFlags::apply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum FlagEffect {
    /// It was applied, or it changes no macro in gcc.
    Accepted,
    /// It would change macros in gcc, and rucc does not follow it. The user should be warned.
    NotModelled,
    /// gcc has the flag, but not with this value.
    InvalidValue,
    /// gcc has no such flag for this target.
    Unknown,
}

impl CompilerFlags {
    /// Applies one of `-O…`, `-f…`, `-m…`, `-pthread` and `-undef`, here or to the target. Call it
    /// for each in the order of the command line.
    pub fn apply(&mut self, flag: &str, target: &mut Target) -> FlagEffect {
        let all = &mut self.others;
        (all.undef, all.freestanding, all.openmp, all.openacc) =
            (self.undef, self.freestanding, self.openmp, self.openacc);
        let effect = all.apply(flag, target);
        (self.undef, self.freestanding, self.openmp, self.openacc) =
            (all.undef, all.freestanding, all.openmp, all.openacc);
        match effect {
            rucc_compiler::FlagEffect::Accepted => FlagEffect::Accepted,
            rucc_compiler::FlagEffect::InvalidValue => FlagEffect::InvalidValue,
            rucc_compiler::FlagEffect::Unknown => FlagEffect::Unknown,
            _ => FlagEffect::NotModelled,
        }
    }

    /// All the flags, for the compiler.
    #[doc(hidden)]
    pub fn all(&self) -> rucc_compiler::CompilerFlags {
        let mut all = self.others.clone();
        (all.undef, all.freestanding, all.openmp, all.openacc) =
            (self.undef, self.freestanding, self.openmp, self.openacc);
        all.version_text.clone_from(&self.version_text);
        all
    }
}
