#include "show.h"
typedef long T;
struct s { int a; };
enum { A = 3 };
T wide(T x) { return x >> 33; }
struct s *same(struct s *p) { return p; }
typedef int linked;
struct outer { struct inner { int (*get)(struct outer *); } in; int v; };
static int get(struct outer *o) { return o->v; }
int in_prototype(struct proto { char c[3]; } *p, enum { B = 7 } e) { return sizeof *p + e + B; }
struct proto { char c[9]; };
enum { B = 1 };
typedef struct { int x; } point, *point_ptr;
typedef const struct { int y; } frozen;
struct anonymous_1 { int anonymous_1; union { int u; struct { char lo, hi; }; }; };

int main(void)
{
    struct s global = { 4 };
    {
        int T = 1, T_1 = 2;
        struct s { char c[20]; } local = { "x" };
        enum { A = 9 };
        SHOW(wide(T + T_1));
        SHOW(same((void *)&global)->a + sizeof local + A);
        { typedef char T; T c = 300; SHOW(wide(c) + c); }
    }
    { extern int linked(void); SHOW(sizeof linked()); }
    __auto_type v = ({ struct hidden { int i; struct hidden *next; } h = { 5 }; h; });
    __typeof__(({ typedef struct { short q[3]; } Q; enum e { E = 2 }; struct { Q q; enum e e; } r; r; })) w = { { { 1, 2 } }, 2 };
    v.next = &v;
    SHOW(v.next->i + w.q.q[1] + w.e + sizeof w);
    { struct a; struct b { struct a *a; }; struct a { struct b b; int n; } a = { { &a }, 6 }; SHOW(a.b.a->n); }
    { struct s; struct s *p = 0; struct s { double d; }; SHOW((long)(p + 1)); }
    struct outer o = { { get }, 8 };
    SHOW(o.in.get(&o) + in_prototype(0, 1) + sizeof(struct proto) + B);
    point p = { 1 };
    point_ptr q = &p;
    frozen f = { 2 };
    __auto_type thawed = f;
    thawed.y += q->x;
    SHOW(thawed.y);
    struct anonymous_1 n = { 1, .hi = 2 };
    SHOW(n.anonymous_1 + n.u + n.hi);
    if (sizeof(enum { C = 4 })) SHOW(C);
    for (struct { int i; } *i = 0, j = { 0 }; j.i < 2; j.i++) SHOW(j.i + !i);
    return A - 3;
}
