/* <stddef.h>: common definitions.

   A C library asks for single definitions by defining __need_size_t and the like first. */

#if !defined __need_size_t && !defined __need_ptrdiff_t && !defined __need_wchar_t \
    && !defined __need_wint_t && !defined __need_NULL
#define __need_size_t
#define __need_ptrdiff_t
#define __need_wchar_t
#define __need_NULL

#ifndef _STDDEF_H
#define _STDDEF_H

#define offsetof(type, member) __builtin_offsetof (type, member)

#if (defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L) \
    || (defined __cplusplus && __cplusplus >= 201103L)
#if defined __clang__ && defined _MSC_VER
typedef double max_align_t;
#elif defined __clang__ && defined __APPLE__
typedef long double max_align_t;
#else
typedef struct {
    long long __long_long __attribute__((__aligned__(__alignof__(long long))));
    long double __long_double __attribute__((__aligned__(__alignof__(long double))));
#if defined __i386__ && !defined __clang__
    __float128 __float_128;
#endif
} max_align_t;
#endif
#endif

#if defined __cplusplus && __cplusplus >= 201103L
typedef decltype(nullptr) nullptr_t;
#elif defined __STDC_VERSION__ && __STDC_VERSION__ > 201710L && (__GNUC__ >= 13 || defined __clang__)
#define __STDC_VERSION_STDDEF_H__ 202311L
#define unreachable() (__builtin_unreachable())
typedef __typeof__(nullptr) nullptr_t;
#endif

#endif
#endif

/* Other headers define these types too, under the guards that are tested and set here: Apple's,
   then Microsoft's and MinGW's, then musl's. */

#if defined __need_size_t && !defined _SIZE_T && !defined _SIZE_T_DEFINED && !defined __DEFINED_size_t
#define _SIZE_T
#define _SIZE_T_DEFINED
#define __DEFINED_size_t
/* Without this, glibc's <glob.h> makes its own type of the name. */
#define __size_t
typedef __SIZE_TYPE__ size_t;
#endif
#undef __need_size_t

#if defined __need_ptrdiff_t && !defined _PTRDIFF_T && !defined _PTRDIFF_T_DEFINED \
    && !defined __DEFINED_ptrdiff_t
#define _PTRDIFF_T
#define _PTRDIFF_T_DEFINED
#define __DEFINED_ptrdiff_t
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#endif
#undef __need_ptrdiff_t

#if defined __need_wchar_t && !defined _WCHAR_T && !defined _WCHAR_T_DEFINED \
    && !defined __DEFINED_wchar_t && !defined __cplusplus
#define _WCHAR_T
#define _WCHAR_T_DEFINED
#define __DEFINED_wchar_t
typedef __WCHAR_TYPE__ wchar_t;
#endif
#undef __need_wchar_t

#if defined __need_wint_t && !defined _WINT_T
#define _WINT_T
typedef __WINT_TYPE__ wint_t;
#endif
#undef __need_wint_t

#ifdef __need_NULL
#undef NULL
#if defined __cplusplus && defined __clang__ && (defined _MSC_VER || defined __MINGW32__)
#define NULL 0
#elif defined __cplusplus
#define NULL __null
#else
#define NULL ((void *)0)
#endif
#endif
#undef __need_NULL
