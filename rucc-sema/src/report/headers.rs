//! Which header declares a well-known name, and where a file can include it.

use bstr::ByteSlice;

/// Each header with its names.
const HEADERS: [(&str, &str); 20] = [
    ("assert.h", "assert static_assert"),
    (
        "ctype.h",
        "isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit \
        tolower toupper",
    ),
    ("errno.h", "errno EACCES EAGAIN EDOM EEXIST EILSEQ EINTR EINVAL EIO ENOENT ENOMEM ERANGE"),
    ("fcntl.h", "open fcntl O_APPEND O_CREAT O_RDONLY O_RDWR O_TRUNC O_WRONLY"),
    ("float.h", "DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN LDBL_MAX LDBL_MIN"),
    ("inttypes.h", "imaxabs strtoimax strtoumax PRId32 PRId64 PRIu32 PRIu64 PRIx32 PRIx64"),
    (
        "limits.h",
        "CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN SCHAR_MAX \
        SCHAR_MIN SHRT_MAX SHRT_MIN UCHAR_MAX UINT_MAX ULLONG_MAX ULONG_MAX USHRT_MAX",
    ),
    (
        "math.h",
        "acos asin atan atan2 cbrt ceil ceilf cos cosf cosh exp expf fabs fabsf floor floorf fmax fmin fmod \
        frexp hypot isfinite isinf isnan ldexp log log10 log2 logf lround modf pow powf round roundf sin sinf sinh \
        sqrt sqrtf tan tanh trunc HUGE_VAL INFINITY NAN",
    ),
    ("setjmp.h", "jmp_buf longjmp setjmp"),
    ("signal.h", "raise sig_atomic_t signal SIGABRT SIGINT SIGSEGV SIGTERM SIG_DFL SIG_IGN"),
    ("stdalign.h", "alignas alignof"),
    ("stdarg.h", "va_arg va_copy va_end va_list va_start"),
    ("stdbool.h", "bool false true"),
    ("stddef.h", "NULL max_align_t offsetof ptrdiff_t size_t wchar_t"),
    (
        "stdint.h",
        "int8_t int16_t int32_t int64_t intmax_t intptr_t uint8_t uint16_t uint32_t uint64_t uintmax_t \
        uintptr_t INT8_MAX INT8_MIN INT16_MAX INT16_MIN INT32_MAX INT32_MIN INT64_C INT64_MAX INT64_MIN INTPTR_MAX \
        PTRDIFF_MAX SIZE_MAX UINT8_MAX UINT16_MAX UINT32_C UINT32_MAX UINT64_C UINT64_MAX UINTPTR_MAX",
    ),
    (
        "stdio.h",
        "BUFSIZ EOF FILE FILENAME_MAX SEEK_CUR SEEK_END SEEK_SET fclose feof ferror fflush fgetc fgets fopen \
        fpos_t fprintf fputc fputs fread fscanf fseek ftell fwrite getc getchar perror printf putc putchar puts \
        rewind scanf snprintf sprintf sscanf stderr stdin stdout ungetc vfprintf vprintf vsnprintf vsprintf",
    ),
    (
        "stdlib.h",
        "EXIT_FAILURE EXIT_SUCCESS RAND_MAX abort abs atexit atof atoi atol bsearch calloc exit free getenv \
        labs malloc qsort rand realloc srand strtod strtol strtoll strtoul strtoull system",
    ),
    (
        "string.h",
        "memchr memcmp memcpy memmove memset strcat strchr strcmp strcpy strcspn strerror strlen strncat \
        strncmp strncpy strpbrk strrchr strspn strstr strtok",
    ),
    (
        "time.h",
        "CLOCKS_PER_SEC clock clock_t difftime gmtime localtime mktime strftime time time_t",
    ),
    (
        "unistd.h",
        "STDERR_FILENO STDIN_FILENO STDOUT_FILENO dup2 fork getpid isatty lseek pid_t sleep ssize_t unlink",
    ),
];

pub(crate) fn header_of(name: &str) -> Option<&'static str> {
    HEADERS.iter().find(|row| row.1.split(' ').any(|it| it == name)).map(|row| row.0)
}

/// The offset in a file at which an `#include` reaches what follows `before`. That is after the last of the
/// includes at the top that no closed conditional holds, or else at the start.
pub(crate) fn place_for_include(before: &[u8]) -> usize {
    let mut end = if before.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    // An include after the first brace may be inside a function or a table.
    let first_brace = before.find_byte(b'{').unwrap_or(before.len());
    // The best place as each open conditional found it.
    let (mut best, mut outer, mut is_in_comment) = (end, Vec::new(), false);
    for line in before[end..].lines_with_terminator() {
        end += line.len();
        let was_in_comment = is_in_comment;
        match (line.rfind("/*"), line.rfind("*/")) {
            (None, None) => {}
            (opening, closing) => is_in_comment = opening > closing,
        }
        let directive = line.trim_ascii_start().strip_prefix(b"#").map(<[u8]>::trim_ascii_start);
        match directive {
            _ if was_in_comment => {}
            Some(it) if it.starts_with(b"if") => outer.push(best),
            Some(it) if it.starts_with(b"el") => best = outer.last().copied().unwrap_or(best),
            Some(it) if it.starts_with(b"endif") => best = outer.pop().unwrap_or(best),
            // A macro such as `_GNU_SOURCE` must come before any header.
            Some(it)
                if it.starts_with(b"include")
                    || it.starts_with(b"define") && it.contains_str("_SOURCE") =>
            {
                let is_whole = line.ends_with(b"\n")
                    && !line.trim_ascii_end().ends_with(b"\\")
                    && !is_in_comment;
                if is_whole && end <= first_brace {
                    best = end;
                }
            }
            _ => {}
        }
    }
    best
}
