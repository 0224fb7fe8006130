#include "show.h"
typedef int twice;
static void release(int *p) { SHOW(*p); }
static int apply(int (*f)(int), int x) { return f(x); }
static int classify(long long x)
{
    switch (x) {
    case -9223372036854775807LL - 1: return 0;
    case -5 ... sizeof(int): x++; __attribute__((fallthrough));
    case 'a': return x;
    case 1LL << 40:
        int late = 3;
        return late;
    default:
    }
    return -1;
}

int main(void)
{
    __label__ out;
    auto int ahead(int);
    int base = 10, i = 0;
    int twice(int x) { SHOW_TEXT(__func__); if (x < 0) goto out; return 2 * x + base; }
    int ahead(int x) { return x + 1; }
    static void *const places[] = { &&one, &&two };
    static const int gap = &&two - &&two;
    SHOW(apply(twice, ahead(1)) + gap);
    goto *places[i];
one: __attribute__((cold));
    SHOW(({ __label__ again; int k = 0; again: if (++k < 3) goto again; k; }) + ({ __label__ again; again: 1; }));
    goto *(i++, places[i]);
two:
    { int guard __attribute__((cleanup(release))) = 42; }
    if (i) { if (!i) SHOW(1); } else SHOW(2);
    if (i) while (0) if (i) SHOW(3); else SHOW(4); else SHOW(5);
    if (!i) inside: SHOW(6); else if (i++ == 1) goto inside;
    do i--; while (i > 0);
#pragma GCC unroll 2
    for (int a = 0, *b = &a; *b < 2; a++) SHOW(a);
#pragma GCC ivdep
    for (int a = 0; a < 1; a++) continue;
    switch (i) case 0: SHOW(7);
    SHOW(classify(-3) + classify('a') + classify(1LL << 40) + classify(99));
    SHOW(__builtin_LINE());
    SHOW_TEXT(__builtin_FUNCTION());
    SHOW_TEXT(__PRETTY_FUNCTION__);
    twice(-1);
    SHOW(8);
out:
}
