/* flags: --target=s390x-linux-gnu -march=z13 -mzvector */
#define T int
#define E
#define B bool
#define P pixel
#define U T
#define F(x) int
#define TWO unsigned int
#define N foo
#define V vector
#define R R
#define S struct
#define G(x) x
1 vector T a;
2 vector E int a;
3 vector B int a;
4 vector P a;
5 vector U a;
6 vector F(1) a;
8 vector TWO a;
9 vector N a;
10 V T a;
11 vector R a;
12 vector E E T a;
13 vector bool T a;
14 __vector B int a;
15 G(vector T a);
16 G(vector) T a;
17 vector G(bool) int;
18 vector __LINE__;
19 vector vector int;
22 vector _Bool int; vector bool bool; vector bool pixel;
23 vector B B; vector P P;
24 vector const int; vector __int128 x; vector __ieee128; vector _Float128; vector __float128;
25 vector G(int) x; vector G() int;
