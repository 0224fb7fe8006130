/* <stdalign.h>: alignment, whose names are keywords in C++ and C23. */

#ifndef _STDALIGN_H
#define _STDALIGN_H

#if !defined __cplusplus && (!defined __STDC_VERSION__ || __STDC_VERSION__ <= 201710L \
    || (__GNUC__ < 13 && !defined __clang__))
#define alignas _Alignas
#define alignof _Alignof
#define __alignas_is_defined 1
#define __alignof_is_defined 1
#endif

#endif
