// gcc-12 -Wall -Wextra -Wno-unused -Wno-implicit-int
const
const int a; //~ duplicate-decl-specifier
typedef const int c; const c b;
int *const const p; //~ duplicate-decl-specifier
#define CONST const
CONST const int d;
const CONST int d2;
volatile int volatile e; //~ duplicate-decl-specifier
int
static f; //~ old-style-declaration
const static int g; //~ old-style-declaration
inline static int h(void) { return 0; }
__attribute__((unused)) static int i;
int typedef j; //~ old-style-declaration
_Noreturn extern void k(void);
static __thread int l;
int __thread m; //~ old-style-declaration
_Alignas(8) static int n;
void o(const register int x); //~ old-style-declaration
const //~ ignored-qualifiers
int
q(void);
volatile void *r(void);
c s(void); //~ ignored-qualifiers
int *const
t(void); //~ ignored-qualifiers
const void u(void); //~ ignored-qualifiers
const void v(void) {} //~ ignored-qualifiers
const int (*w)(void); //~ ignored-qualifiers
typedef volatile int x(void); //~ ignored-qualifiers
_Atomic int y(void); //~ ignored-qualifiers
int z(a,
  b)
  int a;
{ return a + b; }
int *
const
(*aa)(void); //~ ignored-qualifiers
static
c //~ ignored-qualifiers
ab(void);
void _Atomic ac(void) {} //~ plain
