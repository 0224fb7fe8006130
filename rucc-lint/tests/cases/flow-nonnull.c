// gcc-12 -Wall --check
#define N __attribute__((nonnull))
#define IS_NULL(p) ((p) == 0) //~ nonnull-compare
void go(void);
N int a1(int *p) { return p == 0; } //~ nonnull-compare
N int a2(int *p) { return 0 != p; } //~ nonnull-compare
N int a3(int *p) { return !p; } //~ nonnull-compare
N void a4(int *p) { if (p) go(); } //~ nonnull-compare
N int a5(int *p) { return p ? 1 : 2; } //~ nonnull-compare
N int a6(int *p, int *q) { return p == q; }
N int a7(int *p, int *q) { p = q; return p == 0; }
N int a8(int *p, int *q) { if (!p) p = q; return *p; } //~ nonnull-compare
N int a9(int *p, int *q) { int **r = &p; return p == 0 && r; }
N int b1(int *p) { return IS_NULL(p); }
N int b2(int *p) { return (char *)p == 0; } //~ nonnull-compare
N int b3(int *p) { return (long)p == 0; } //~ nonnull-compare
N int b4(int *p) { return p && *p; } //~ nonnull-compare
N _Bool b5(int *p) { return p; } //~ nonnull-compare
N int b6(int *p) { return sizeof(p == 0); }
N void b7(int *p) { while (p) p++; }
N void b8(int *p) { if (0) if (p) go(); }
__attribute__((nonnull(2))) int b9(int *p, int *q) { return !p; }
__attribute__((nonnull(2))) int c1(int *p, int *q) { return !q; } //~ nonnull-compare
N int c2(int *p) { int *q = p; return q == 0; }
N int c3(int p) { return p == 0; }
N static inline int c4(int *p) { return p == 0; }
N int c5(int *p, int a) { if (a) p++; return p == 0; }
N int c6(int *p, int a) { if (a) { p++; return 1; } return p == 0; } //~ nonnull-compare
N void c7(int *p) { (void)(p == 0); }
N void c8(int *p) { if (p == 0) {} }
N void c9(int *p) {
if ( //~ nonnull-compare
p
==
0)
go(); }
N void d1(int *p, int a) {
if (
a && //~ nonnull-compare
p
)
go(); }
N void d2(int *p, int a) {
if ( //~ nonnull-compare
!
p
)
go(); }
int d3(int p[static 1]) { return p == 0; }
unsigned long strlen(const char *s) { return s == 0; } //~ nonnull-compare
N int *d4(int *p, int *q) { return p ?: q; }
N int d5(int *volatile p) { return !p; }
