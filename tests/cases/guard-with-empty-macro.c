/* A macro in the condition may give something else the next time, even one that is empty now. */
#define MORE
#include "inc/guard-with-macro.h"
#include "inc/guard-with-macro.h"
#undef MORE
#define MORE || 1
#include "inc/guard-with-macro.h"
