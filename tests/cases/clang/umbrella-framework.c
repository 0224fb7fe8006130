/* flags: -Fclang/inc */
#include <Outer/outer.h>
