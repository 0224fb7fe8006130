// gcc-12 -Wall --check
void stop(void) __attribute__((noreturn)); void go(void); void longjmp(void *, int) __attribute__((noreturn));
int a1(int a) { //~ infinite-recursion
return a1(a - 1) + 1; }
int a2(int a) { return a ? a2(a - 1) : 0; }
void a3(int a) { if (a) a3(1); else a3(2); } //~ infinite-recursion
void a4(int a) { if (a) stop(); a4(1); } //~ infinite-recursion
void a5(int a) { for (;;) go(); }
void a6(int a) { if (a) for (;;) go(); a6(1); } //~ infinite-recursion
void a7(int a) { while (1) { go(); if (a) a7(1); } } //~ infinite-recursion
void a8(void *p) { if (p) longjmp(p, 1); a8(p); } //~ infinite-recursion
void a9(int a) { if (0) a9(1); }
void b1(int a) { if (1) b1(1); } //~ infinite-recursion
int b2(int a) { return a && b2(a); }
int b3(int a) { return b3(a) && a; } //~ infinite-recursion
int b4(int a) { return sizeof b4(a); }
void b5(void); void b6(void) { b5(); } void b5(void) { b6(); }
static void b7(void) { b7(); } //~ infinite-recursion unused-function
static inline void b8(void) { b8(); }
__attribute__((noreturn)) void b9(int a) { if (a) stop(); b9(1); }
__attribute__((noreturn)) void c1(int a) { c1(1); }
void c2(void) { (*c2)(); } //~ infinite-recursion
void c3(void) { stop(); c3(); }
void c4(int a) { if (a) __builtin_unreachable(); c4(a); } //~ infinite-recursion
void c5(int a) { if (a) __builtin_trap(); c5(a); } //~ infinite-recursion
void c6(void);
void
c6(void) { c6(); } //~ infinite-recursion
void exit(int);
void c7(int a) { if (a) exit(1); c7(a); } //~ infinite-recursion
extern inline __attribute__((gnu_inline)) int c8(int a) { return c8(a); }
int c9(void) { return c8(1); }
void siglongjmp(void *, int) __attribute__((noreturn));
void d1(void *p) { if (p) siglongjmp(p, 1); d1(p); }
void d2(void *p) { if (p) __builtin_longjmp(p, 1); d2(p); }
