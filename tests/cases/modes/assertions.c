/* flags:  */
/* flags: -pedantic */
/* flags: -Wno-deprecated */
/* flags: -fgnuc-version=15.3.0 -Wall */
#assert p(a b)
#assert p(c)
#assert p(c)
#if #p(a  b) && #p && !#p(d) && !#q
yes
#endif
#unassert p(c)
#if #p(c)
no
#endif
#unassert p
#if #p
no
#endif
#assert
#assert q
#assert q()
#assert q(a
#assert 1(a)
#import "../inc/plain.h"
#import "../inc/plain.h"
#include "../inc/plain.h"
