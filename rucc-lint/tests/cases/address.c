// gcc-12 -Wall -Wno-unused
void use(int);
#define IS(x) ((x) != 0)
#define TEST(x) if (x) use(1)
#define NIL ((void *)0)
int a[3], b[3], n; extern int weak __attribute__((weak)); void g(void); struct s { int m[2], k, *p; } s;

void f(char *p, struct s *r, int i) {
    if (a) use(0); //~ address
    if (g) use(0); //~ address
    if (&n) use(0); //~ address
    if (&weak) use(0);
    if (!a) use(0); //~ address
    if (a && i) use(0); //~ address
    if (g == 0) use(0); //~ address
    if (a != NIL) use(0); //~ address
    if (&n == 0) use(0); //~ address
    if (&i) use(0); //~ address
    if (&p[1]) use(0); //~ address
    if (&p[i]) use(0); //~ address
    if (&p[0]) use(0);
    if (&*p) use(0);
    if (p + 1) use(0); //~ address
    if (p + i) use(0); //~ address
    if (p - 1) use(0); //~ address
    if (p + 1 == 0) use(0); //~ address
    if (p + i != 0) use(0); //~ address
    if (&a[1]) use(0); //~ address
    if (&a[i] == 0) use(0); //~ address
    if (r->m) use(0); //~ address
    if (&r->k) use(0); //~ address
    if (r->m == 0) use(0); //~ address
    if (!r->m) use(0); //~ address
    if (r->p) use(0);
    if (s.m) use(0); //~ address
    if (&s.k != 0) use(0); //~ address
    if (&r->m[1]) use(0); //~ address
    if (&r->p[1]) use(0); //~ address
    if (&r[1].k) use(0); //~ address
    if (p == "x") use(0); //~ address
    if ("x" != p) use(0); //~ address
    if ("x" == 0) use(0);
    if ("x") use(0);
    if (!"x") use(0);
    if (p < "x") use(0); //~ address
    if (p == (char *)"x") use(0);
    if (a == b) use(0); //~ array-compare
    if (a < b) use(0); //~ array-compare
    if (&a[0] == &b[0]) use(0);
    if (+n) use(0);
    if (a == &n) use(0);
    if ((char *)a) use(0); //~ address
    if ((char *)a == 0) use(0); //~ address
    if ((long)&n) use(0);
    if ((void *)g != 0) use(0); //~ address
    if (IS(a)) use(0);
    if (IS(&n)) use(0);
    if (IS(r->m)) use(0);
    if (a + 1) use(0); //~ address
    if (a + i == 0) use(0); //~ address
    TEST(a);
    TEST(r->m);
    TEST(p + 1);
    use(a ? 1 : 0); //~ address
    _Bool t = a; //~ address
    t = r->m; //~ address
}
