/* flags: -M -isystem clang/inc/far/../near */
/* flags: -MM -isystem clang/inc/far/../near */
/* A rule has each path as it was spelled, even that of a header which is only asked about. */
#include "inc/once.h"
#include "inc/once.h"
#include "inc/far/../once.h"
#include <name.h>
#if __has_include("inc/far/name.h")
#endif
