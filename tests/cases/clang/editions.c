/* flags: -std=c89 */
/* flags: -std=gnu89 */
/* flags: -std=c99 */
/* flags: -std=c23 */
/* flags: -x c++ -std=c++98 */
/* flags: -x c++ */
/* What clang lexes and elides in each edition. */
#define a expanded
#define JOIN(x, y) x##y
#define SOLE(...) first , ## __VA_ARGS__ last
0x1p+a; 1p+a; 1$a; JOIN(:, :); SOLE(); ??!;
#if 0
#elifndef UNDEFINED
elifndef;
#endif
#if true
true is a keyword;
#endif
#if 0o17 == 15 && !(4 >> -1)
octal and shifts;
#endif
