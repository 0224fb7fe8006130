// gcc-12 -Wmissing-prototypes -Wmissing-declarations -Wredundant-decls -Wnested-externs -Wvolatile-register-var
register volatile long r __asm__("rbx"); //~ volatile-register-var
int a();
int a(void) { return 0; } //~ missing-prototypes
int b(void) { return 0; } //~ missing-prototypes
static int c(void) { return 0; }
inline int d(void) { return 0; }
int e(void);
int e(void); //~ redundant-decls
int e(void) { return 0; }
int e(void); //~ redundant-decls
int abs(int);
int labs(); //~ builtin-declaration-mismatch
extern int x;
extern int x; //~ redundant-decls
int x;
int x; //~ redundant-decls
int x = 1;
extern int x; //~ redundant-decls
static int y;
static int y = 1;
typedef int t;
typedef int t;
static int later();
int old() { return later(); } //~ missing-prototypes
static int later(void) { return 0; } //~ missing-prototypes
static int unused();
static int unused(void) { return 0; }
static int afterwards();
static int afterwards(void) { return afterwards(); }
int main(void) {
    extern int z; //~ nested-externs
    extern int x; //~ nested-externs redundant-decls
    int g(void); //~ nested-externs
    register volatile long q __asm__("r12");
    implicit(); //~ implicit-function-declaration nested-externs
    puts(""); //~ implicit-function-declaration
    return c() + z;
}
int implicit(void) { return 0; } //~ missing-prototypes
int again(void) { return 0; } //~ missing-prototypes
int other(void) { //~ missing-prototypes
    extern int z; //~ nested-externs redundant-decls
    return unknown(); //~ implicit-function-declaration nested-externs
}
int last(void) { //~ missing-prototypes
    return unknown();
}
int unknown(void); //~ redundant-decls
