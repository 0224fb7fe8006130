/* flags: -dI -C */
#include /* a */ "../inc/nothing.h" /* b */ // c
#include "../inc/nothing.h" /* d
 e */
x
