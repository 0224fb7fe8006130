/* flags: -C */
/* flags: -CC */
/* flags: -C -P */
/* flags: -CC -x c++ */
#define A 1 /* in a */ + 2 // line
#define F(x, /* parameter */ y) x /* body */ y #x
/* before */ #define NOT_A_DIRECTIVE
A /* after */ A // end
F(a /* in argument */, // second
  b) tail
F /* between */ (1,2)
F /* no call */ x
#if 1 /* in if */
/* two
   lines */ x
#else /* else */
/* skipped */
#endif // done
#include "../inc/defines.h" /* after include */
#pragma foo /* in pragma */ bar
a/**/b // splice \
 more
last
