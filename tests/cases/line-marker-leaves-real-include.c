/* A line marker can leave a file that #include entered. Its real end then leaves the next level,
   or with none left, lends the includer its name and its last line. */
# 7 "outer.h" 1
#include "inc/marker-leaves.h"
after __INCLUDE_LEVEL__ __FILE__ __LINE__
#include "inc/marker-leaves.h"

blank __INCLUDE_LEVEL__ __FILE__ __LINE__
# 1 "again.h" 1
# 30 "" 2
#line 20
last __LINE__
#include "inc/plain.h"
end __INCLUDE_LEVEL__ __FILE__ __LINE__
