// gcc-12 --check -Wall
static int plain, set, measured, tentative; //~ unused-variable
static int tentative; //~ unused-variable
static int later;
static int later = 1; //~ unused-variable
static const int constant = 1, table[] = {1}; //~ unused-const-variable
static const char *text = "a"; //~ unused-variable
static volatile int changing;
static int marked __attribute__((unused)), kept __attribute__((used));
static int placed __attribute__((section("s"))); //~ unused-variable
typedef int spare __attribute__((unused));
static spare typed;
static char rcsid[] = "$Id$"; //~ unused-variable
static void *self = &self;
static void idle(void);
static void idle(void) {} //~ unused-function
static void idle(void);
static inline void inlined(void) {}
static void forgiven(void) __attribute__((unused));
static void forgiven(void) {}
static void called(void) {}
static void caller(void) { called(); } //~ unused-function
__attribute__((constructor)) static void first(void) {}
static void target(void) {}
void other(void) __attribute__((alias("target")));
static void alias(void) __attribute__((alias("other")));
static void clean(int *p) {}
int f(void) { int a __attribute__((cleanup(clean))) = set = 1; return sizeof measured; }
void inner(void) {
    static int local; //~ unused-variable
}
