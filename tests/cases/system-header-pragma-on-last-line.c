/* The marker names the next line only if there is one. */
#include "inc/system-at-end.h"
#include "inc/system-unended.h"
#include "inc/system-at-crlf.h"
#include "inc/system-spliced.h"
#include "inc/system-before-blank.h"
#include "inc/system-with-extra.h"
