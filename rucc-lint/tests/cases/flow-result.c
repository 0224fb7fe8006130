// gcc-12 -Wall --check
void stop(void) __attribute__((noreturn));
void go(void); int get(void);
enum e { A, B };
int a1(int a) { if (a) return 1; } //~ return-type
int a2(int a) { if (a) return 1; stop(); }
int a3(void) { for (;;); }
int main(void) { }
int a4(enum e e) { switch (e) { case A: return 1; case B: return 2; } } //~ return-type
int a5(int a) { switch (a) { default: return 1; } }
int a6(int a) { do { if (a) return 1; } while (1); }
int a7(int a) { do { if (a) return 1; } while (0); } //~ return-type
int a8(int a) { if (a || 1) return 1; }
int a9(int a) { if (get() || 1) return 1; }
int b1(int a) { if (get() && 0) go(); else return 1; }
int b2(void) { __builtin_unreachable(); }
int b3(void) { __builtin_trap(); }
int b4(void) { __builtin_abort(); }
int b5(int a) { a ? stop() : stop(); }
int b6(int a) { a ? stop() : go(); } //~ return-type
int b7(int a) { ({ return a; }); }
int b8(int a) { (void)(0 || (stop(), 0)); }
int b9(int a) { (void)(a || (stop(), 0)); } //~ return-type
int c1(_Bool b) { switch ((int)b) { case 0: return 1; case 1: return 2; } } //~ return-type
int c2(int a) { switch (a & 1) { case 0: return 1; case 1: return 2; } } //~ return-type
int c3(unsigned char c) { switch (c) { case 0 ... 255: return 1; } }
int c4(void) { switch (1) { case 1: return 1; } }
int c5(void) { switch (2) { case 1: return 1; } } //~ return-type
int c6(void) { switch (2) { case 1: break; default: return 1; } }
int c7(void) { again: go(); goto again; }
int c8(void *p) { void *q = &&here; go(); goto *q; here: return 1; }
int c9(void) { asm goto("" :::: out); return 1; out:; } //~ return-type
int d1(void) { int one = 1; while (one) go(); } //~ return-type
int d2(void) { const int one = 1; while (one) go(); } //~ return-type
int d3(int a) { if (a) return 1; else if (!a) return 0; } //~ return-type
int d4(int a) { if (a == a) return 1; } //~ tautological-compare
int d5(unsigned a) { if (a >= 0) return 1; }
int d6(void) { while (!"text" == 0) go(); }
int d7(void) { if (!"text") go(); else stop(); }
int d8(void) { if (__builtin_expect(1, 1)) return 1; }
int d9(void) { if (__builtin_expect(!!(1), 0)) stop(); }
void (*pointer)(void) __attribute__((noreturn));
int e1(void) { pointer(); }
struct s { void (*die)(void) __attribute__((noreturn)); };
int e2(struct s *s) { s->die(); }
typedef void (*dying)(void) __attribute__((noreturn));
int e3(dying die) { (*die)(); }
void exit(int); void abort(void); void _exit(int); void _Exit(int);
int e4(void) { exit(1); }
int e5(void) { abort(); }
int e6(void) { _exit(1); }
int e7(void) { _Exit(1); }
static void spin(void) { for (;;); }
int e9(void) { spin(); } //~ return-type
static int f1(int a) { if (a) return 1; } //~ return-type unused-function
static inline int f2(int a) { if (a) return 1; }
static inline int f3(int a) { if (a) return 1; } //~ return-type
int f4(void) { return f3(1); }
inline int f5(int a) { if (a) return 1; }
extern inline int f6(int a) { if (a) return 1; } //~ return-type
int f7(int a) { if (a) return; //~ return-type
}
f8(int a) { if (a) return 1; //~ implicit-int
} //~ return-type
f9(int a) { go(); //~ implicit-int
} //~ return-type
int g1(int a) { int inner(int b) { if (b) return 1;
} return inner(a); } //~ return-type
int g3(int a) { __label__ out; void leave(void) { goto out; } leave(); return 1; out:; } //~ return-type
__attribute__((naked)) int g4(void) { asm("ret"); }
int g5(void) { asm("ret"); } //~ return-type
int g6(int a) { return sizeof(stop(), 1) ? 1 : 0; }
int g7(int a) { (void)sizeof(stop(), 1); } //~ return-type
int g8(int a) { while (1) { if (a) break; } } //~ return-type
int g9(int a) { while (1) { switch (a) { case 1: break; } } }
int h1(int a) { for (;;) { if (0) break; } }
int h2(int a) { if (__builtin_constant_p(a)) go(); else return 1; }
int h3(int a) { if (&a) return 1; } //~ address
int h4(int a) { if (go) return 1; } //~ address
int h5(int a) { while ((go(), 1)) ; }
int h6(int a) { while ((a = 1)) ; }
int h7(int a) { if (a ? 1 : 2) return 1; } //~ int-in-bool-context
int h9(int a) { if (a & 0) go(); else return 1; }
int i1(int a) { if (a | 1) return 1; }
struct s i2(void) { } //~ return-type
__attribute__((noreturn)) void n1(int a) { if (a) for (;;);
} //~ plain
__attribute__((noreturn)) void n2(int a) { if (a)
return; //~ plain
stop();
}
__attribute__((noreturn)) void n3(int a) {
if (a) return; //~ plain
go();
if (a > 1) return; //~ plain
go();
} //~ plain
__attribute__((noreturn)) int n4(int a) { go();
} //~ plain
_Noreturn void n5(void) { stop(); }
_Noreturn void n6(void) {
} //~ plain
static inline _Noreturn void n7(void) { go();
}
static inline int j10(int a) { if (a) return 1; }
static inline int j2(void) { return j10(1); }
static inline int j3(int a) { if (a) return 1; } //~ return-type
static int j4(void) { return j3(1); } //~ unused-function
static inline int j5(int a) { if (a) return 1; } //~ return-type
int (*j6)(int) = j5;
static inline int j7(int a) { if (a) return 1; }
int j8(void) { return 0 ? j7(1) : sizeof j7(2); }
static inline int j9(int a) { if (a) return 1; }
int k1(void) { if (0) j9(1); return 0; }
static inline __attribute__((always_inline)) int k2(int a) { if (a) return 1; } //~ return-type
int k3(void) { return k2(1); }
inline int k4(int a) { if (a) return 1; }
int k5(void) { return k4(1); }
static inline __attribute__((used)) int k6(int a) { if (a) return 1; } //~ return-type
int m1(void) { char local[2]; local[0] = get(); while (local) local[0]++; } //~ address
