//! What gcc knows of its built-in functions without any attribute being written.
//!
//! The attributes are those that `__builtin_has_attribute` reports, from gcc 12 to 15. Names are given without
//! `__builtin_`, and positions count from zero.

/// A kind of format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Printf,
    Scanf,
    Strftime,
    Strfmon,
}

/// Whose conversions a format has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Gnu,
    Microsoft,
}

/// What the attribute `format` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    pub(crate) family: Family,
    pub(crate) style: Style,
    pub(crate) text: u16,
    /// The first argument that it converts, unless they are in a `va_list` or there are none.
    pub(crate) first: Option<u16>,
}

/// What a function is for, where some warning cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Absolute,
    Sized(Access),
}

/// Which arguments of a function give memory, and which its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Access {
    pub(super) pointers: [u8; 2],
    pub(super) size: u8,
    pub(super) work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    Fill,
    Bytes,
    Text,
    TextCopy,
}

pub(super) fn role(name: &str) -> Option<Role> {
    let sized = |pointers, size, work| Role::Sized(Access { pointers, size, work });
    Some(match name {
        "abs" | "labs" | "llabs" | "imaxabs" | "fabs" | "fabsf" | "fabsl" | "cabs" | "cabsf"
        | "cabsl" => Role::Absolute,
        "memset" => sized([0, 0], 2, Work::Fill),
        "memchr" | "__memset_chk" => sized([0, 0], 2, Work::Bytes),
        "bzero" => sized([0, 0], 1, Work::Bytes),
        "memcpy" | "memmove" | "memcmp" | "bcopy" | "bcmp" | "__memcpy_chk" | "__memmove_chk" => {
            sized([0, 1], 2, Work::Bytes)
        }
        "strncmp" | "strncasecmp" => sized([0, 1], 2, Work::Text),
        "strncpy" | "strncat" | "stpncpy" | "__strncpy_chk" | "__strncat_chk" | "__stpncpy_chk" => {
            sized([0, 1], 2, Work::TextCopy)
        }
        "strndup" | "snprintf" | "vsnprintf" | "__snprintf_chk" | "__vsnprintf_chk" => {
            sized([0, 0], 1, Work::Text)
        }
        _ => return None,
    })
}

pub(super) fn format(name: &str, native: Style) -> Option<Format> {
    use Family::*;
    let name = name.trim_start_matches('_');
    let (takes_list, name) = name.strip_prefix('v').map_or((false, name), |rest| (true, rest));
    let (family, text) = match name {
        "printf" | "printf_unlocked" => (Printf, 0),
        "fprintf" | "fprintf_unlocked" | "sprintf" | "printf_chk" => (Printf, 1),
        "snprintf" | "fprintf_chk" => (Printf, 2),
        "sprintf_chk" => (Printf, 3),
        "snprintf_chk" => (Printf, 4),
        "scanf" => (Scanf, 0),
        "fscanf" | "sscanf" => (Scanf, 1),
        "strftime" => (Strftime, 2),
        "strfmon" => (Strfmon, 2),
        _ => return None,
    };
    let first = (!takes_list && family != Strftime).then_some(text + 1);
    Some(Format { family, style: native, text, first })
}

/// A bit for each argument that is not to be null, apart from a format.
pub(super) fn nonnull(name: &str, gcc: u32) -> u64 {
    match name {
        "fputc" | "fputc_unlocked" | "fputs" | "fputs_unlocked" | "fwrite" | "fwrite_unlocked"
        | "putc" | "putc_unlocked" | "puts" | "puts_unlocked" | "index" | "rindex" | "stpcpy"
        | "strcasecmp" | "strcat" | "strchr" | "strcmp" | "strcpy" | "strcspn" | "strdup"
        | "strlen" | "strpbrk" | "strrchr" | "strspn" | "strstr" | "posix_memalign" | "nan"
        | "nanf" | "nanl" | "__stpcpy_chk" | "__strcat_chk" | "__strcpy_chk" => u64::MAX,
        // Since gcc 15 these take a null pointer with a size of zero.
        "bcmp" | "bcopy" | "bzero" | "memchr" | "memcmp" | "memcpy" | "memmove" | "mempcpy"
        | "memset" | "stpncpy" | "strncasecmp" | "strncat" | "strncmp" | "strncpy" | "strndup"
        | "strnlen" | "__memcpy_chk" | "__memmove_chk" | "__mempcpy_chk" | "__memset_chk"
        | "__stpncpy_chk" | "__strncat_chk" | "__strncpy_chk"
            if gcc < 15 =>
        {
            u64::MAX
        }
        "fprintf" | "fprintf_unlocked" | "sprintf" | "vfprintf" | "vsprintf" | "__fprintf_chk"
        | "__vfprintf_chk" | "__sprintf_chk" | "__vsprintf_chk" | "strncat" | "__strncat_chk" => 1,
        _ => translated(name),
    }
}

/// A bit for the argument that the function translates, as `format_arg` says.
pub(super) fn translated(name: &str) -> u64 {
    match name {
        "gettext" => 1,
        "dgettext" | "dcgettext" => 2,
        _ => 0,
    }
}

/// How many arguments follow the null pointer that ends a list.
pub(super) fn sentinel(name: &str) -> Option<u16> {
    match name {
        "execl" | "execlp" => Some(0),
        "execle" => Some(1),
        _ => None,
    }
}

/// The arguments whose product is the size of what it allocates.
pub(super) fn allocated(name: &str) -> [Option<u16>; 2] {
    match name {
        "malloc" | "alloca" => [Some(0), None],
        "realloc" | "aligned_alloc" => [Some(1), None],
        "calloc" => [Some(0), Some(1)],
        _ => [None; 2],
    }
}

pub(super) fn has_needed_result(name: &str) -> bool {
    allocated(name)[0].is_some() || matches!(name, "strdup" | "strndup")
}
