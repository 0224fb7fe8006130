/* The end of a file leaves one level, even if a line marker entered that. */
#include "inc/marker-enters.h"
after __INCLUDE_LEVEL__ __FILE__ __LINE__
#include "inc/plain.h"
#warning here
# 1 "other.h" 1 3
#define A
# 3 "./wrong.c" 2
last __INCLUDE_LEVEL__
