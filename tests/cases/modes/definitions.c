/* flags: -dU */
/* flags: -dU -P */
/* flags: -dI */
/* flags: -dI -P */
#define A  1   +  2
#define F( x , y... )  x##y   # x
#define V(...) __VA_OPT__( a ) __VA_ARGS__
#define E
#define G() A
#include "../inc/defines.h"
#define H "../inc/plain.h"
#include H
#if defined A && defined(B) || C
#endif
#ifndef D
x G() F(1,2)
#endif
#undef A
A V(1) E __LINE__
#pragma push_macro("E")
#undef E
#define E 2
E
#pragma pop_macro("E")
E
#import "../inc/once.h"
