/* flags: -Wundef -Wunused-macros */
/* flags: -Wundef -Wunused-macros -fgnuc-version=13.3.0 */
/* flags: -Wundef -Wunused-macros -fgnuc-version=15.3.0 */
/* flags: -Werror -fgnuc-version=15.3.0 */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wundef"
#pragma GCC diagnostic ignored "-Wunused-macros"
#define QUIET
#if A
#endif
#pragma GCC diagnostic error "-Wundef"
#if B
#endif
#pragma GCC diagnostic warning "-Wcpp"
#warning w
#pragma GCC diagnostic pop
#define LOUD
#if C
#endif
_Pragma("GCC diagnostic ignored \"-Wcpp\"")
#warning w
#pragma GCC diagnostic warning "-Wcomment"
/* /* */
#pragma GCC diagnostic ignored "-Wbuiltin-macro-redefined"
#undef __FILE__
#pragma GCC diagnostic pop
#if D
#endif
