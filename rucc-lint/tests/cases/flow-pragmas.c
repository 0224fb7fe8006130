// gcc-12 -Wextra --check
void go(void);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma GCC diagnostic warning "-Wimplicit-fallthrough=3"
void a(int x) { switch (x) { case 1: go(); //~ implicit-fallthrough
case 2: go(); } }
#pragma GCC diagnostic pop
#pragma GCC diagnostic warning "-Wreturn-type"
int b(int x) { if (x) return 1; } //~ return-type
static inline int c(int x) {
    int y;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
    return x + y;
#pragma GCC diagnostic pop
}
int d(void) { return c(1); }
