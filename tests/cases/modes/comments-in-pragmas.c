/* flags: -C */
/* flags: -C -Wundef -fgnuc-version=15.3.0 */
#pragma /* 1 */ message /* 2 */ "a" // 3
#pragma GCC diagnostic /* 4 */ ignored "-Wundef" /* 5
 */ // 6
#pragma other // 7
#if UNKNOWN // 8
#endif
x _Pragma("message /* 9 */ 1") y
