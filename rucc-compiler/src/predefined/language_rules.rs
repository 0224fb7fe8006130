//! Where compilers, their versions and their flags differ in what C they take.

use rucc_lex::{CStandard, Dialect};
use rucc_target::{Libc, Target};

bitflags::bitflags! {
    /// The behaviours that a checker asks for by name.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct LanguageRules: u32 {
        /// There is a C library, and `main` is special.
        const HOSTED = 1;
        /// `const` variables are folded, and `__builtin_constant_p` waits for the optimiser.
        const OPTIMIZES = 1 << 1;
        /// `extern inline` gives no code, and `inline` does.
        const GNU_INLINE = 1 << 2;
        /// Implicit `int`, implicit declarations and bad pointer conversions are errors.
        const LAXITY_IS_ERROR = 1 << 3;
        /// Such diagnostics have options of their own, such as `-Wreturn-mismatch`.
        const NAMES_LAXITY = 1 << 4;
        /// An enum may state its type, and its enumerators may outgrow `int`.
        const WIDE_ENUMS = 1 << 5;
        /// `{}` initializes anything, and `(...)` needs no parameter before it.
        const EMPTY_LISTS = 1 << 6;
        /// `()` is `(void)`, `auto` infers a type, and a compound literal may have a storage class.
        const C23_DECLARATIONS = 1 << 7;
        /// A tag may be defined again with the same contents.
        const REPEATED_TAGS = 1 << 8;
        /// A flexible array may be in a union, or alone in a struct.
        const LONE_FLEXIBLE_ARRAYS = 1 << 9;
        /// `_Generic` takes a type, as C2y allows.
        const GENERIC_OF_TYPE = 1 << 10;
        /// `-funsigned-bitfields`.
        const UNSIGNED_BIT_FIELDS = 1 << 11;
        /// `-flax-vector-conversions`.
        const LAX_VECTORS = 1 << 12;
        /// `-fcond-mismatch`.
        const MISMATCHED_BRANCHES = 1 << 13;
        /// `-fwrapv`: signed arithmetic wraps.
        const WRAPS = 1 << 14;
        /// `-fno-asm`: GNU's keywords without underscores are names.
        const NO_GNU_KEYWORDS = 1 << 15;
        /// `-fplan9-extensions`.
        const PLAN9 = 1 << 16;
        /// `-fpermissive`.
        const PERMISSIVE = 1 << 17;
        /// A zero of an enum's type or of `_Bool` can be assigned to a pointer.
        const ANY_ZERO_IS_NULL = 1 << 18;
        /// The arithmetic in an association that `_Generic` does not choose draws no warning.
        const QUIET_ASSOCIATIONS = 1 << 19;
        /// A pointer to a packed struct converts without a warning.
        const QUIET_PACKED_POINTERS = 1 << 20;
        /// Loops have names, and `if` and `switch` may declare, as C2y allows.
        const C2Y_STATEMENTS = 1 << 21;
        /// `-fblocks`. Only [`Self::on`] knows where that is the default.
        const BLOCKS = 1 << 22;
        /// `-fno-blocks`.
        const NO_BLOCKS = 1 << 23;
        /// `-fdeclspec`.
        const DECLSPEC = 1 << 24;
/// `-frounding-math`: what needs rounding waits for the mode that the program chooses.
const DYNAMIC_ROUNDING = 1 << 25;
        /// A declaration with `constexpr` or `auto` declares one name, and no tag.
        const UNDERSPECIFIED_ALONE = 1 << 26;
        /// `__builtin_classify_type` takes a type.
        const CLASSIFIES_TYPES = 1 << 27;
    }
}

impl LanguageRules {
    /// These rules, with those that the target's compiler has by default.
    #[must_use]
    pub fn on(self, target: &Target) -> Self {
        let has_blocks = target.libc == Libc::Apple && !self.contains(Self::NO_BLOCKS);
        if has_blocks { self | Self::BLOCKS } else { self }
    }

    /// These rules of the flags, with those that follow from the dialect and the version.
    pub(super) fn in_dialect(self, dialect: &Dialect) -> Self {
        let (since, given) = (|gcc| dialect.gcc.major >= gcc, self);
        let (c99, c23) = (dialect.is_c_since(CStandard::C99), dialect.is_c_since(CStandard::C23));
        if dialect.clang().is_some() {
            // clang takes these flags, and ignores them.
            return (given - Self::UNSIGNED_BIT_FIELDS - Self::PERMISSIVE)
                | Self::of_clang(c99, c23);
        }
        [
            (Self::GNU_INLINE, !c99),
            (Self::LAXITY_IS_ERROR, since(14) && c99 && !given.contains(Self::PERMISSIVE)),
            (
                Self::NAMES_LAXITY | Self::QUIET_ASSOCIATIONS | Self::QUIET_PACKED_POINTERS,
                since(14),
            ),
            (Self::WIDE_ENUMS | Self::EMPTY_LISTS | Self::ANY_ZERO_IS_NULL, since(13)),
            (Self::C23_DECLARATIONS | Self::UNDERSPECIFIED_ALONE, since(13) && c23),
            (Self::CLASSIFIES_TYPES, since(14)),
            (Self::REPEATED_TAGS, since(14) && c23),
            (Self::LONE_FLEXIBLE_ARRAYS | Self::GENERIC_OF_TYPE | Self::C2Y_STATEMENTS, since(15)),
        ]
        .into_iter()
        .filter(|&(_, holds)| holds)
        .fold(given, |all, (rule, _)| all | rule)
    }

    fn of_clang(is_c99: bool, is_c23: bool) -> Self {
        let mut rules = Self::LAXITY_IS_ERROR
            | Self::NAMES_LAXITY
            | Self::QUIET_ASSOCIATIONS
            | Self::QUIET_PACKED_POINTERS
            | Self::WIDE_ENUMS
            | Self::EMPTY_LISTS
            | Self::ANY_ZERO_IS_NULL
            | Self::LONE_FLEXIBLE_ARRAYS
            | Self::GENERIC_OF_TYPE
            | Self::LAX_VECTORS;
        rules.set(Self::GNU_INLINE, !is_c99);
        rules.set(Self::C23_DECLARATIONS | Self::REPEATED_TAGS, is_c23);
        rules
    }

    /// Whether `flag` turns one of these on or off.
    pub(super) fn is_flag(flag: &str) -> bool {
        flag.strip_prefix("-f")
            .is_some_and(|name| Self::empty().apply(name.trim_start_matches("no-"), true))
    }

    /// Takes `-f{name}` or `-fno-{name}`, if it is one of these.
    pub(super) fn apply(&mut self, name: &str, on: bool) -> bool {
        let (rule, is_set) = match name {
            "unsigned-bitfields" => (Self::UNSIGNED_BIT_FIELDS, on),
            "signed-bitfields" => (Self::UNSIGNED_BIT_FIELDS, !on),
            "lax-vector-conversions" => (Self::LAX_VECTORS, on),
            "cond-mismatch" => (Self::MISMATCHED_BRANCHES, on),
            "wrapv" => (Self::WRAPS, on),
            "strict-overflow" => (Self::WRAPS, !on),
            "asm" => (Self::NO_GNU_KEYWORDS, !on),
            "plan9-extensions" => (Self::PLAN9, on),
            "permissive" => (Self::PERMISSIVE, on),
            "declspec" => (Self::DECLSPEC, on),
            "blocks" => {
                self.set(Self::NO_BLOCKS, !on);
                (Self::BLOCKS, on)
            }
            _ => return false,
        };
        self.set(rule, is_set);
        true
    }
}
