// gcc-12 -Wall -Wextra
struct s { int m, a[2]; };
typedef int quiet __attribute__((unused));
void release(int *), use(int);
static int declared(void); //~ unused-function
static int excused(void) __attribute__((unused)); //~ unused-function
static int silent(void) {
} //~ return-type
static int stops(void) { __builtin_abort(); }
static int ends(void) { for (;;) use(0); } //~ return-type
int public(void) { return silent() + stops() + ends(); }
void prototype(int a);
int old(a, b)
    int a;
    int b; //~ unused-parameter
{ return a; }

void f(int a, //~ unused-parameter
       int b, //~ unused-but-set-parameter
       int c __attribute__((unused)),
       int d,
       quiet e, //~ unused-parameter
       int *p,
       int n, int row[n]) {
    int set;
    int array[2];
    struct s record;
    struct s deep;
    volatile int v;
    static int kept;
    int stepped = 0;
    int added = 0;
    int measured;
    int typed;
    int chained;
    int cleaned __attribute__((cleanup(release)));
    int initial = 1;
    int *pointer = p;
    int through[2];
    _Complex double z; //~ unused-but-set-variable
    b = set = array[0] = record.m = deep.a[1] = v = kept = 1;
    stepped++, added += 1;
    measured = typed = cleaned = initial = sizeof measured;
    __typeof__(typed) other = chained = 2;
    *pointer = *through = row[0] = other;
    __real__ z = 1;
    (void)d;
}
