/* flags: --builtin-headers -ffreestanding -P -imacros limits.h -imacros stdint.h  */
/* flags: --builtin-headers -ffreestanding -P -imacros limits.h -imacros stdint.h -funsigned-char -fshort-wchar */
/* flags: --builtin-headers -ffreestanding -P -imacros limits.h -imacros stdint.h --target=aarch64-linux-gnu */
/* flags: --builtin-headers -ffreestanding -P -imacros limits.h -imacros stdint.h -m32 */
/* flags: --builtin-headers -ffreestanding -P -imacros limits.h -imacros stdint.h -std=c89 */
/* flags: --builtin-headers -ffreestanding -P -imacros limits.h -imacros stdint.h -std=c2x */
/* flags: --builtin-headers -ffreestanding -P -imacros limits.h -imacros stdint.h -x c++ */
/* Prints each limit that is missing, each that is unsigned, and the width that it amounts to. */
#ifndef CHAR_MAX
no_CHAR_MAX
#else
#if CHAR_MAX - CHAR_MAX - 1 > 0
unsigned_CHAR_MAX
#endif
#if CHAR_MAX >> 62
bits_64_CHAR_MAX
#elif CHAR_MAX >> 30
bits_32_CHAR_MAX
#elif CHAR_MAX >> 14
bits_16_CHAR_MAX
#endif
#endif
#ifndef UCHAR_MAX
no_UCHAR_MAX
#else
#if UCHAR_MAX - UCHAR_MAX - 1 > 0
unsigned_UCHAR_MAX
#endif
#if UCHAR_MAX >> 62
bits_64_UCHAR_MAX
#elif UCHAR_MAX >> 30
bits_32_UCHAR_MAX
#elif UCHAR_MAX >> 14
bits_16_UCHAR_MAX
#endif
#endif
#ifndef SHRT_MAX
no_SHRT_MAX
#else
#if SHRT_MAX - SHRT_MAX - 1 > 0
unsigned_SHRT_MAX
#endif
#if SHRT_MAX >> 62
bits_64_SHRT_MAX
#elif SHRT_MAX >> 30
bits_32_SHRT_MAX
#elif SHRT_MAX >> 14
bits_16_SHRT_MAX
#endif
#endif
#ifndef UINT_MAX
no_UINT_MAX
#else
#if UINT_MAX - UINT_MAX - 1 > 0
unsigned_UINT_MAX
#endif
#if UINT_MAX >> 62
bits_64_UINT_MAX
#elif UINT_MAX >> 30
bits_32_UINT_MAX
#elif UINT_MAX >> 14
bits_16_UINT_MAX
#endif
#endif
#ifndef LONG_MAX
no_LONG_MAX
#else
#if LONG_MAX - LONG_MAX - 1 > 0
unsigned_LONG_MAX
#endif
#if LONG_MAX >> 62
bits_64_LONG_MAX
#elif LONG_MAX >> 30
bits_32_LONG_MAX
#elif LONG_MAX >> 14
bits_16_LONG_MAX
#endif
#endif
#ifndef ULLONG_MAX
no_ULLONG_MAX
#else
#if ULLONG_MAX - ULLONG_MAX - 1 > 0
unsigned_ULLONG_MAX
#endif
#if ULLONG_MAX >> 62
bits_64_ULLONG_MAX
#elif ULLONG_MAX >> 30
bits_32_ULLONG_MAX
#elif ULLONG_MAX >> 14
bits_16_ULLONG_MAX
#endif
#endif
#ifndef INT_FAST16_MAX
no_INT_FAST16_MAX
#else
#if INT_FAST16_MAX - INT_FAST16_MAX - 1 > 0
unsigned_INT_FAST16_MAX
#endif
#if INT_FAST16_MAX >> 62
bits_64_INT_FAST16_MAX
#elif INT_FAST16_MAX >> 30
bits_32_INT_FAST16_MAX
#elif INT_FAST16_MAX >> 14
bits_16_INT_FAST16_MAX
#endif
#endif
#ifndef UINT_LEAST32_MAX
no_UINT_LEAST32_MAX
#else
#if UINT_LEAST32_MAX - UINT_LEAST32_MAX - 1 > 0
unsigned_UINT_LEAST32_MAX
#endif
#if UINT_LEAST32_MAX >> 62
bits_64_UINT_LEAST32_MAX
#elif UINT_LEAST32_MAX >> 30
bits_32_UINT_LEAST32_MAX
#elif UINT_LEAST32_MAX >> 14
bits_16_UINT_LEAST32_MAX
#endif
#endif
#ifndef INTPTR_MAX
no_INTPTR_MAX
#else
#if INTPTR_MAX - INTPTR_MAX - 1 > 0
unsigned_INTPTR_MAX
#endif
#if INTPTR_MAX >> 62
bits_64_INTPTR_MAX
#elif INTPTR_MAX >> 30
bits_32_INTPTR_MAX
#elif INTPTR_MAX >> 14
bits_16_INTPTR_MAX
#endif
#endif
#ifndef SIZE_MAX
no_SIZE_MAX
#else
#if SIZE_MAX - SIZE_MAX - 1 > 0
unsigned_SIZE_MAX
#endif
#if SIZE_MAX >> 62
bits_64_SIZE_MAX
#elif SIZE_MAX >> 30
bits_32_SIZE_MAX
#elif SIZE_MAX >> 14
bits_16_SIZE_MAX
#endif
#endif
#ifndef WCHAR_MAX
no_WCHAR_MAX
#else
#if WCHAR_MAX - WCHAR_MAX - 1 > 0
unsigned_WCHAR_MAX
#endif
#if WCHAR_MAX >> 62
bits_64_WCHAR_MAX
#elif WCHAR_MAX >> 30
bits_32_WCHAR_MAX
#elif WCHAR_MAX >> 14
bits_16_WCHAR_MAX
#endif
#endif
#ifndef WINT_MAX
no_WINT_MAX
#else
#if WINT_MAX - WINT_MAX - 1 > 0
unsigned_WINT_MAX
#endif
#if WINT_MAX >> 62
bits_64_WINT_MAX
#elif WINT_MAX >> 30
bits_32_WINT_MAX
#elif WINT_MAX >> 14
bits_16_WINT_MAX
#endif
#endif
#if CHAR_MIN < 0
signed_char
#endif
CHAR_BIT INT_WIDTH INT64_C(1) UINT32_C(2) UINT8_C(3) UINTMAX_C(4)
