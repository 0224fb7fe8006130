/* The header's real end has no level to leave. */
#include "inc/marker-leaves-at-end.h"
after __FILE__ __LINE__
