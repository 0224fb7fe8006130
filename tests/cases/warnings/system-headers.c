/* flags: -Wundef -Wunused-macros */
/* flags: -Wundef -Wsystem-headers */
/* flags: -Wundef -pedantic-errors -Wno-cpp */
/* flags: -w -Werror */
/* flags: -Werror=undef -Wno-endif-labels -Wsystem-headers */
#include "../inc/system.h"
a SYSTEM_MACRO(b) c
#define SYSTEM_MACRO 2
#define UNUSED 1
#define UNUSED 1
#undef UNUSED
