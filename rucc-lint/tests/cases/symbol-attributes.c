// gcc-12
void t(int) __attribute__((section("a")));
void t(int) __attribute__((section("b"))); //~ attributes
extern int v __attribute__((section("a")));
int v __attribute__((section("b"))); //~ attributes
void u(int) __attribute__((section("a")));
void u(int) __attribute__((section("a")));
void c(void) __attribute__((constructor(100))); //~ prio-ctor-dtor
void d(void) __attribute__((destructor(0))); //~ prio-ctor-dtor
void e(void) __attribute__((constructor(101)));
#pragma GCC visibility pop //~ pragmas
