/* flags: -Iclang/inc/far */
/* flags: -Iclang/inc/far --target=x86_64-pc-windows-msvc */
#include "inc/near/outer.h"
