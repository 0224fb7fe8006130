/* flags:  */
/* flags: -fgnuc-version=15.3.0 */
/* flags: -x c++ */
#define
#define 1
#define F(
#define F(a
#define F(a,)
#define F(a b)
#define F(1)
#define F(..., a)
#define F(__VA_ARGS__) x
#define F(a) ## a
#define F(a) a ##
#define F(...) __VA_OPT__
#define F(...) __VA_OPT__(
#undef
#undef A B
#if
#endif
#if 1 +
#elif (1
#elif 1)
#elif 1 2
#elif ()
#elif "s"
#elif 1 = 2
#elif defined
#endif
#if defined(A
#endif
#if 1 ? 2
#endif
#if 1 : 2
#endif
#if __has_include
#endif
#if __has_include(x)
#endif
#if __has_include("x"
#endif
#if __has_attribute(1)
#endif
#if __has_builtin()
#endif
__has_include("x")
#define __has_include 1
#ifdef
#endif
#else
#elif 1
#endif
#include
#include x
#include ""
#unknown
#elsif
#"s"
#define G(a, b) a
G(1)
G(1, 2,
  3)
_Pragma(1)
#if 1
#if 0
#else
G(1,
