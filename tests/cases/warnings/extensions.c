/* flags: -Wall -Wextra -Wundef -Wunused-macros -pedantic -std=c89 */
/* flags: -Wall -Wextra -pedantic -std=gnu89 */
/* flags: -pedantic-errors -std=c99 */
/* flags: -Wall -pedantic -std=c2x */
/* flags: -Wall -pedantic -std=c23 -fgnuc-version=15.3.0 */
/* flags: -Wall -pedantic -std=gnu17 -fgnuc-version=15.3.0 */
/* flags: -Wall -pedantic -x c++ -std=c++98 */
/* flags: -Wall -pedantic -x c++ -std=c++17 */
/* flags: -Werror -Wall */
#define V(a, ...) a __VA_ARGS__
#define N(a...) a
#define O(...) __VA_OPT__(x)
#define U __VA_ARGS__
#define T(a, b) a b
V(1)
T(,)
a$b
__VA_ARGS__
__VA_OPT__
#if 1LL
#endif
#if 0b1
#endif
#if (1, 2)
#endif
#if 'ab'
#endif
#if 'abcde'
#endif
#if '\e'
#endif
#if '\q'
#endif
#if '\400'
#endif
#if 18446744073709551615
#endif
#if 99999999999999999999999
#endif
#if 9223372036854775807 + 1
#endif
#if -1 < 1u
#endif
#if UNDEFINED
#elifdef X
#else junk
#endif junk
#define D defined(T)
#if D
#endif
#warning w
#ident "i"
#include_next "../inc/plain.h"
/* a /* b */
x // c \
d
??= ??/
y
z \ 
w
#define W+1
#define X"a"
#define T(a, c) a c
#undef __FILE__
#define __LINE__ 1
#undef __STDC__
#define __STDC_VERSION__ 1
#undef __TIME__
#undef defined
#ifdef A B
#endif
T(1,
#define IN
2)
'open
\u00e9 \u0041
#if L'ab' + u'a'
#endif
#if 1i
#endif
#if 1z
#endif
#assert a(b)
