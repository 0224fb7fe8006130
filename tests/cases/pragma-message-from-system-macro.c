/* flags: */
/* flags: -fgnuc-version=15.3.0 */
#include "inc/says.h"
SAY("a")
x SAY("a") y
  SAYS
x SAYS y
x _Pragma("message(\"c\")") y
