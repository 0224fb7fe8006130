/* flags:  */
/* flags: -CC */
/* flags: -std=c89 -pedantic -Wno-variadic-macros */
/* flags: -Wunused-macros */
/* A restored macro is a system header's only if the pragma that restored it stands in one. */
#include "inc/system.h"
a SYSTEM_MACRO(1) b
#pragma push_macro("SYSTEM_MACRO")
#undef SYSTEM_MACRO
#pragma pop_macro("SYSTEM_MACRO")
c SYSTEM_MACRO(2) d SYSTEM_MACRO() e
#define OWN(x) x /* kept */ own
#pragma push_macro("OWN")
#include "inc/pops-macro.h"
f OWN(3) g OWN() h
#pragma push_macro("__INT_MAX__")
#pragma pop_macro("__INT_MAX__")
#pragma push_macro("__LINE__")
#pragma pop_macro("__LINE__")
i __INT_MAX__ __LINE__ SYSTEM_MACRO(__INT_MAX__)
