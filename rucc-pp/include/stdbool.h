/* <stdbool.h>: the boolean type, whose names are keywords in C++ and C23. */

#ifndef _STDBOOL_H
#define _STDBOOL_H

#ifdef __cplusplus
#define _Bool bool
#elif !defined __STDC_VERSION__ || __STDC_VERSION__ <= 201710L || (__GNUC__ < 13 && !defined __clang__)
#define bool _Bool
#define true 1
#define false 0
#endif

#define __bool_true_false_are_defined 1

#endif
