// Each paragraph is a program to damage. They are short, and dense in what the checker keeps track of.
typedef struct s { int a : 3, : 0; union { char b[4]; long c; }; struct s *next; double d[]; } t;
t v = { 1, { "abc" }, &v }, *p = &v; struct { t *q; int n[2][2]; } w[] = { [1].n[0] = 1, 2, 3, [3 ... 5] = { &v } };
unsigned long n = sizeof w + __builtin_offsetof(t, b[2]) + _Alignof(t);

enum e { A = -1, B, C = 0x7fffffffffffffff, D = sizeof(enum e *) }; enum f : unsigned char { E = 255 };
int f(enum e x) { switch (x) { case A: case 1 ... 9: return B; default: break; case C: x++; } return E << 63; }

int f(int n, int a[n][n + 1], int (*b)[*]); int f(int n, int a[n][n + 1], int (*b)[n]) { typedef int r[n]; r c, *d = &c;
struct z { int m[n]; } y; goto l; l: return sizeof c + sizeof *d + sizeof y + a[1][2] + (b + 1 - b); }
int g(void) { return f(1, 0, 0) + sizeof(typeof(f) *); } typeof(f) h; int k = sizeof(h(0, 0, 0));

void f(void) { extern int x[sizeof(int)]; extern typeof(1 + 2) y; static const int z = 4; int g(int n, int a[n]);
extern int d __attribute__((deprecated("old"), aligned(8))); enum { K = z } e; h(K); }
int x[4], y, d; void i(void) { g(1, x); h(y + d); } int g(int, int *); int h();

int f(a, b, c) char a; float b; int c[a]; { return a ? b : *c; } int f(); int g(void) { return f(1, 2.0, 0); }
static inline int s(void); int s(void) { static int u = 1; return u; } extern int t[]; int t[]; int t[3];

int f(int x) { __label__ out; static void *t[] = { &&a, &&out }; static long d = &&a - &&out;
int g(int y) { if (y) goto out; return x + y; } a: goto *t[x]; out: return ({ int z = g(1); z; }) ?: 2; }

typedef int v4 __attribute__((vector_size(16))); typedef float f4 __attribute__((vector_size(4 * sizeof(float))));
v4 k = { 1, 2 }; v4 f(v4 a, f4 b) { a[1] = b[0]; a = __builtin_shuffle(a, k) + 1 << (b < 2.0f);
return __builtin_convertvector(b, v4) + __builtin_shufflevector(a, a, 0, 1, 7, -1) + (v4)b; }

_Complex double z = 1.0 + 2.0i; const float h = 1e38f / 0.0; long double l = 0x1p-16445L; __int128 w = (__int128)1 << 127;
int a[(int)2.5 + (1 / 1) % -1], b = -2147483647 - 1, c = ~0u >> 31; double f(void) { __real__ z += __imag__ z * ~z; return z / h; }

constexpr int n = 3; constexpr struct p { int x, y[2]; } o = { 1, { 2 } }; static_assert(o.x < n, "no"); auto q = nullptr;
unsigned _BitInt(65) b = 3uwb; _BitInt(7) c = -1wb; [[nodiscard("why"), gnu::const]] bool f(...); alignas(16) typeof_unqual(n) m = {};
void g(int) { [[maybe_unused]] constexpr double d = n; f(); switch (m) { case n: [[fallthrough]]; default: } l: int *r = &(static int){ 1 }; }

_Atomic int a; _Atomic(long *) p; _Thread_local int t; void f(int *q) { a += 1; p++; __atomic_load_n(q, 5);
__atomic_compare_exchange(q, q, &t, 0, 2, 2); __sync_fetch_and_add(q, 1); __builtin_add_overflow(1, 2u, q); }

int f(const char *s, ...) { __builtin_va_list l; __builtin_va_start(l, s); __auto_type n = __builtin_va_arg(l, int);
return _Generic(n, int: 1, char *: s, default: 0) + __builtin_choose_expr(__builtin_types_compatible_p(int, long), s, 2)
+ __builtin_constant_p(n) + __builtin_strlen("ab" + 1) + __builtin_clz(0) + __builtin_isnan(1.0) + __builtin_object_size(s, 0); }

register int r asm("ebx"); asm("nop"); int g(void) asm("h"); void f(int x, int *p) { asm volatile("" : [o] "=r"(x), "+m"(*p) : "i"(1), "0"(x) : "memory");
asm goto("%l0" : : : : l); l: for (int i = 0; i < x; i++) { do continue; while (0); if (x) break; else while (*p--) ; } }

#pragma pack(push, 2)
struct a { char c; long long l : 33; _Bool b : 1; } __attribute__((packed, aligned(4))); union u { int *i; long *l; } __attribute__((transparent_union));
#pragma pack(pop)
#pragma GCC diagnostic ignored "-Wpedantic"
typedef int m __attribute__((mode(QI))); void c(m *); void t(union u) __attribute__((nonnull(1), weak)); void f(struct a v) { m x __attribute__((cleanup(c))) = v.l + 1; t(&x); t((union u)(int *)0); }

const char s[] = "a\0b", *t = "xy" + 1; unsigned short w[2] = u"ab"; int l[] = L"é"; const int k[2][2] = { 1, 2, 3 }; int e = k[1][0] + "ab"[1];
char *p = (char *)&l[1] - 2; int *c = (int[]){ 1, [4] = 2 }; long d = &l[1] - l; char big[1 << 28] = { [0 ... (1 << 28) - 1] = 1 };

extern int t[4]; struct q { int a, b[2]; }; const struct q k = { 1, { 2, 3 } }; typedef int (*fn)(int, ...);
#define A (t + sizeof(struct n { int m[2]; enum { I = 4 } e; }))
#define B (sizeof(struct n) + I + k.b[1])
#define C ((typeof(1 + 2))sizeof(int[t[0]]) + (int){ 2 })
#define D (A - t + B + undeclared(1) + __builtin_abs(-2))
#define E ({ const int x = 1; x; }) + sizeof((fn)0)
#define F (&((struct q *)0)->b[I])
int z[B];

const int c = 1; struct o; void f(struct o *p, struct i { int a; } q) { struct o { typeof(c + 1) m; } r = { c }; extern struct o e; extern const int k; r = (struct o){ .m = k }; }
const int k = 2; struct o { char a[2]; } (*g(void))[2]; int h(void) { return (*g())->a[k] + sizeof __func__, (void)0, c ? 0 : *(int *)0; }
