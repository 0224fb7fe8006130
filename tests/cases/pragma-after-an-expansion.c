/* flags: -fgnuc-version=13.3.0 */
/* flags: -P -fgnuc-version=15.3.0 */
#define NONE
#define ID(x) x
NONE
#pragma GCC diagnostic push
ID(y)
#pragma message "a"
z
  #pragma GCC diagnostic pop
#define PUSH _Pragma("GCC diagnostic push")
PUSH PUSH
