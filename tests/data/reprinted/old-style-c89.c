/* flags: -std=c89 */
#include "show.h"
static counter;
half(x, c, f) char c; float f; { return x / 2 + c + f; }
double mean();
double mean(a, b) register double a; short b; { return (a + b) / 2; }
int proto(char, float);
int proto(c, f) char c; float f; { return c + f; }
static __inline__ int first(int *__restrict p) { return *p; }
int inline = 1, restrict = 2, asm = 3, typeof = 4;
char *(*table[2])();

main()
{
    unsigned u = 1;
    int i = -1;
    SHOW(half(9, 300, 1.5f) + later(2) + counter);
    SHOW_REAL(mean(1.0f, 2));
    SHOW(proto(257, 2) + first(&i) + inline + restrict + asm + typeof);
    SHOW(i < u);
    SHOW_TEXT("?\?/ ??( \\ \"\0011\377");
    SHOW(sizeof 2147483648 + '\377' + 'ab' + '?');
    switch (u) { case -1: case 4294967294u: return 1; default: ; }
    return 0;
}
later(n) { return n + strlen("abc"); }
