// gcc-12 -Wall -Wno-unused --check
void go(void); int get(void); void put(int); void set(int *); void stop(void) __attribute__((noreturn));
struct s { int a, b; }; void take(struct s); void fill(struct s *);
int a1(void) { int a; return a; } //~ uninitialized
int a2(void) { int a, b; b = a + 1; return b; } //~ uninitialized
int a3(void) { int a; set(&a); return a; }
int a4(int c) { int a; if (c) a = 1; return a; }
int a5(int c) { int a; if (c) return a; return 0; }
int a6(int c) { int a; if (c) go(); return a; } //~ uninitialized
int a7(int c) { int a; if (c) return 0; return a; }
int a8(int c) { int a; if (c) stop(); return a; }
int a9(void) { int a; go(); return a; } //~ uninitialized
void b1(void) { int a;
put(a); //~ uninitialized
put(a); }
void b2(void) { int a; a++; } //~ uninitialized
void b3(void) { int a; a += 1; put(a); } //~ uninitialized
void b4(void) { int a; (void)a; a; }
void b5(void) { int a = a; put(a); }
void b6(void) { int a = a + 1; put(a); } //~ uninitialized
void b7(void) { int a; a = a; put(a); } //~ uninitialized
void b8(void) { int a, b = a; } //~ uninitialized
void b9(void) { int a; put(sizeof a); }
void c1(void) { int *p; *p = 1; } //~ uninitialized
void c2(void) { struct s *p; put(p->a); } //~ uninitialized
void c3(void) { struct s v; put(v.a); } //~ uninitialized
void c4(void) { struct s v; v.a = 1; put(v.b); } //~ uninitialized
void c5(void) { struct s v; v.a = 1; put(v.a); }
void c6(void) { struct s v; take(v); }
void c7(void) { struct s v, w; w = v; take(w); } //~ uninitialized
void c8(void) { struct s v; go(); put(v.a); } //~ uninitialized
void c9(void) { struct s v; fill(&v); put(v.a); }
void d1(void) { int v[2]; put(v[0]); } //~ uninitialized
void d2(int i) { int v[2]; put(v[i]); } //~ uninitialized
void d3(void) { int v[2]; v[0] = 1; put(v[1]); } //~ uninitialized
void d4(void) { int a; put(a); set(&a); } //~ uninitialized
void d5(void) { int a; go(); put(a); set(&a); }
void d6(void) { volatile int a; put(a); } //~ uninitialized
void d7(void) { static int a; put(a); }
void d8(int n) { int a; while (n--) a++; }
void d9(int n) { int a; do a++; while (n--); put(a); } //~ uninitialized
void e1(int n) { int i; for (; i < n; i++) go(); } //~ uninitialized
void e2(int n) { int a; while (n--) go(); put(a); } //~ uninitialized
void e3(int n) { int a; for (;;) put(a); } //~ uninitialized
void e4(int n) { int a; if (a) go(); } //~ uninitialized
void e5(int n) { int a; if (a) {} }
void e6(int n) { int a; switch (a) { case 1: go(); } } //~ uninitialized
void e7(int n) { int a; put(n && a); }
void e8(int n) { int a; put(a && n); } //~ uninitialized
void e9(int n) { int a; put(n ? a : 0); }
void f1(int n) { int a; put(a * 0); }
void f2(int n) { int a; put(a - a); }
void f3(int n) { int a; put(a ^ a); }
void f4(int n) { int a; asm("" : "=r"(a)); put(a); }
void f6(int n) { int a; asm("" :: "r"(a)); } //~ uninitialized
void f7(int n) { register long a asm("rsp"); put(a); }
void f8(int n) { int a; if (0) put(a); }
void f9(int n) { int a; if (1) put(a); } //~ uninitialized
void g2(int n) { int a; void inner(void) { a = 1; } inner(); put(a); }
void g3(int n) { int a; n = a; } //~ uninitialized
void g4(int n) { double d; put(d); } //~ uninitialized
void g5(int n) { int a; int v[a]; set(v); } //~ uninitialized
void g6(int n) { int a; struct s v = { a, 1 }; take(v); } //~ uninitialized
void g7(int n) { _Complex double z; __real__ z = 1; __imag__ z = 2; put(z); }
void g8(int n) { void (*f)(void); f(); } //~ uninitialized
void h2(int n) { int a; while (n) { int b; a = 1; } put(a); }
void h3(int n) { int a; if (n) { go(); } else { put(n); } if (n > 1) return; put(a); }
void h4(int n) { int a;
put( //~ uninitialized
n
+
a
); }
void h5(int n) { int a;
put( //~ uninitialized
a
); }
int h6(int n) { int a;
return
a //~ uninitialized
; }
void h7(int n) { int a;
n
= //~ uninitialized
a
; put(n); }
void h8(int n) { int a;
if ( //~ uninitialized
a
) go(); }
void h9(int n) { int a;
int
b //~ uninitialized
=
a
; put(b); }
void i1(int n) { char a;
put( //~ uninitialized
a
); }
void i2(int n) { struct s *p;
put( //~ uninitialized
p
->
a
); }
void i3(int n) { int a;
if ( //~ uninitialized
a
>
n
) go(); }
void i4(int n) { struct s *p;
p
->
a
= //~ uninitialized
1; }
static inline int i5(void) { int a; return a; }
void i6(int n) { int a; again: put(a); a = 1; if (n) goto again; } //~ uninitialized
void i7(int n) { int a; switch (n) { case 1: go(); break; default: go(); } put(a); } //~ uninitialized
void i8(int n) { int a; if (n) for (;;); put(a); }
void i9(int n) { struct { int a : 1, b : 1; } v; v.a = 1; put(v.a); }
void j10(int n) { union { int a; char b; } v; v.b = 1; put(v.a); }
void j2(int n) { struct s v; v.a++; } //~ uninitialized
void j3(int n) { struct { } v, w; w = v; }
struct s j4(void) { struct s v; return v; } //~ uninitialized
struct s j5(void) { struct s v; v.a = 1; return v; }
void j6(int n) { int a __attribute__((uninitialized)); put(a); } //~ uninitialized
void j7(int n) { int a; while (1) { if (n) break; go(); } put(a); } //~ uninitialized
void j8(int n) { int a; for (int i = 0; i < 3; i++) put(a); }
void j9(int n) { int a; put(({ a; })); } //~ uninitialized
void k1(int n) { int a; put((go(), a)); } //~ uninitialized
void k2(int n) { int a; -a; a + get(); }
void k3(int n) { int a; put(__builtin_constant_p(a)); }
void k4(int n) { int a; if (n) put(a); else put(a); }
void k5(int n) { int a; put(n);
if (n) put(a);
put(a); }
int setjmp(void *) __attribute__((returns_twice));
void k6(void *p) { int a; if (setjmp(p)) go(); put(a); a = 1; go(); }
void k7(int n) { int a; a &= 0; put(a); }
void k8(int n) { int a; a |= 1; put(a); } //~ uninitialized
void k9(int n) { _Atomic int a; put(a); } //~ uninitialized
void m1(void) { struct s *p; put((char *)&p->b - (char *)p); }
void m2(void) { int a; if (a && 0) go(); }
void m3(void) { int a; if (a) {} else {} }
void m4(void) { int a; a ^= a; put(a); }
void m5(void) { int a; a -= a; put(a); }
void m6(void) { int a; a |= ~0; put(a); }
void m7(void) { unsigned a; put(a >= 0); }
void m8(void) { int a; put(a ? 1 : 1); }
void m9(int n) { struct s *p; n = 1 +
p->a; put(n); } //~ uninitialized
void n1(void) { int a; struct s v = { 1, //~ uninitialized
a }; take(v); }
void n2(void) { int a; put(a | 1); } //~ uninitialized
