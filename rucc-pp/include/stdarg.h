/* <stdarg.h>: variable arguments.

   A C library that defines __need___va_list first gets only the type, under a reserved name. */

#ifndef __GNUC_VA_LIST
#define __GNUC_VA_LIST
typedef __builtin_va_list __gnuc_va_list;
#endif

#ifdef __need___va_list
#undef __need___va_list
#elif !defined _STDARG_H
#define _STDARG_H

#if !defined _VA_LIST_DEFINED && !defined _VA_LIST_T && !defined __DEFINED_va_list
#define _VA_LIST_DEFINED
#define _VA_LIST_T
#define __DEFINED_va_list
typedef __gnuc_va_list va_list;
#endif

#if defined __STDC_VERSION__ && __STDC_VERSION__ > 201710L && (__GNUC__ >= 13 || defined __clang__)
#define __STDC_VERSION_STDARG_H__ 202311L
#define va_start(list, ...) __builtin_va_start(list, 0)
#else
#define va_start(list, last) __builtin_va_start(list,last)
#endif
#define va_arg(list, type) __builtin_va_arg(list,type)
#define va_end(list) __builtin_va_end(list)
#define __va_copy(to, from) __builtin_va_copy(to,from)
#if !defined __STRICT_ANSI__ || (defined __STDC_VERSION__ && __STDC_VERSION__ >= 199901L) \
    || (defined __cplusplus && __cplusplus >= 201103L)
#define va_copy(to, from) __builtin_va_copy(to,from)
#endif

#endif
