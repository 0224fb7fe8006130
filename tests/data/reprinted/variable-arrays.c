#include "show.h"
static int calls;
static int next(void) { return ++calls; }
int sum(int n, int m, int a[n][m]);
int sum(int n, int m, int a[*][*]);
int sum(int n, int m, int a[n][m]) { m = 0; __auto_type row = a + 1; return sizeof *row + a[n - 1][1]; }
int early(int n; int a[n][n], int n) { return sizeof *a; }
int old(a, n) int n; int a[n][n]; { return sizeof *a; }
int through(int (*f)(int n, int m, int a[n][m]), void *p) { return f(2, 2, p); }
int effect(int n, int a[n++]) { return n; }

int main(void)
{
    int n = 2, grid[2][2] = { 1, 2, 3, 4 };
    int a[next()][next()], (*p)[n] = grid;
    n = 5;
    SHOW(sizeof a + sizeof *p + p[1][1] + calls);
    __typeof__(int[next()]) b, c, *d = &b;
    SHOW(sizeof b + sizeof c + sizeof *d + calls);
    __typeof__(*p++) e, f;
    SHOW(sizeof e + sizeof f + (p - grid));
    __auto_type g = &a;
    const __auto_type h = (char (*)[next()])grid;
    SHOW(sizeof *g + sizeof *h + calls);
    typedef int row[next()];
    typedef row *const fixed;
    typedef char (*const direct)[next()];
    row r;
    SHOW(sizeof r + sizeof *(fixed)grid + sizeof *(direct)grid + calls);
    SHOW(sizeof(char[next()]) + sizeof(char (*)[n]) + _Alignof(row));
    struct v { char head; int tail[next()]; struct v *link; } v;
    typedef struct v *link;
    link l = &v;
    l->link = l;
    SHOW(sizeof v + __builtin_offsetof(struct v, link) + __builtin_offsetof(struct v, tail[n]) + calls);
    for (int i[next()], j = 0; j < 1; j++) SHOW(sizeof i);
    for (int i[next()];;) { SHOW(sizeof i); break; }
    __auto_type escaped = ({ int k = 3; (int (*)[k])grid; });
    SHOW(sizeof *escaped);
    SHOW(sum(2, 2, grid) + early(grid, 2) + old(grid, 2) + through(sum, grid));
    SHOW(effect(1, 0));
    SHOW(sizeof *(n ? p : 0) + sizeof *(p ?: 0));
    return 0;
}
