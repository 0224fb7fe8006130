/* flags: -xc++ */
/* flags: -Dnot=! */
/* C++'s operator makes a guard, and a macro for it does not. */
#include "inc/guard-with-not.h"
#include "inc/guard-with-not.h"
