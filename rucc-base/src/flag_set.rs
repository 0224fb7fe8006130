//! Sets of flags that are quick to compile. One `bitflags!` takes as long as three hundred lines of other code.

/// Declares a set of flags, in the syntax of `bitflags!`, with only the operations that rucc needs. After
/// `with bitflags;` it has all of that crate's.
#[doc(hidden)]
#[macro_export]
macro_rules! flag_set {
    (with bitflags; $(#[$meta:meta])* pub struct $name:ident: $bits:ty { $($flags:tt)* }) => {
        $(#[$meta])*
        pub struct $name($bits);

        bitflags::bitflags! {
            impl $name: $bits { $($flags)* }
        }

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), "("))?;
                bitflags::parser::to_writer(self, &mut *f)?;
                f.write_str(if self.is_empty() { "0x0)" } else { ")" })
            }
        }
    };
    ($(#[$meta:meta])* $vis:vis struct $name:ident: $bits:ty {
        $($(#[$doc:meta])* const $flag:ident = $value:expr;)*
    }) => {
        $(#[$meta])*
        $vis struct $name($bits);

        #[allow(dead_code, reason = "no set needs every operation")]
        impl $name {
            $($(#[$doc])* $vis const $flag: Self = Self($value);)*

            /// No flag.
            #[inline]
            $vis const fn empty() -> Self {
                Self(0)
            }

            /// Every flag.
            #[inline]
            $vis const fn all() -> Self {
                Self(0 $(| Self::$flag.0)*)
            }

            /// A bit for each flag.
            #[inline]
            $vis const fn bits(self) -> $bits {
                self.0
            }

            /// Whether it has all of `other`.
            #[inline]
            $vis const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether it has any of `other`.
            #[inline]
            $vis const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The flags that either has, as `|` gives them.
            #[inline]
            $vis const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// Turns those of `other` on or off.
            #[inline]
            $vis const fn set(&mut self, other: Self, is_on: bool) {
                self.0 = if is_on { self.0 | other.0 } else { self.0 & !other.0 };
            }
        }

        $crate::flag_set!(@operator $name, BitOr::bitor, |a, b| a | b);
        $crate::flag_set!(@operator $name, BitAnd::bitand, |a, b| a & b);
        $crate::flag_set!(@operator $name, Sub::sub, |a, b| a & !b);

        impl core::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }
    };
    (@operator $name:ident, $trait:ident::$method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl core::ops::$trait for $name {
            type Output = Self;

            #[inline]
            fn $method(self, Self($b): Self) -> Self {
                let Self($a) = self;
                Self($bits)
            }
        }
    };
}
