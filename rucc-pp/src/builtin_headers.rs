//! The freestanding headers that rucc brings for targets whose compiler is not installed.
//!
//! They are written over the predefined macros, so one copy serves every target.

/// The text of the built-in header with this name.
pub(crate) fn find(name: &[u8]) -> Option<&'static str> {
    Some(match name {
        b"float.h" => include_str!("../include/float.h"),
        b"iso646.h" => include_str!("../include/iso646.h"),
        b"limits.h" => include_str!("../include/limits.h"),
        b"stdalign.h" => include_str!("../include/stdalign.h"),
        b"stdarg.h" => include_str!("../include/stdarg.h"),
        b"stdatomic.h" => include_str!("../include/stdatomic.h"),
        b"stdbool.h" => include_str!("../include/stdbool.h"),
        b"stdckdint.h" => include_str!("../include/stdckdint.h"),
        b"stddef.h" => include_str!("../include/stddef.h"),
        b"stdint.h" => include_str!("../include/stdint.h"),
        b"stdnoreturn.h" => include_str!("../include/stdnoreturn.h"),
        _ => return None,
    })
}
