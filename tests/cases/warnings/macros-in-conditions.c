/* flags: -Wundef -Wextra */
/* flags: -Wundef -Wsystem-headers */
#include "../inc/says.h"
#if IS_NEW
#endif
#define HAS(x) (x || defined(Y))
#if HAS(\
 0)
#endif
