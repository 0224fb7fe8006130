// gcc-12 -Wall -Wextra -Wduplicated-cond -Wduplicated-branches
#define NOTHING
#define TWO g(1); g(2) //~ multistatement-macros
#define TWO_OF(a) a++; a++
#define ONE g(1);
#define WHEN(a) if (a)
#define GUARDED(a) if (a) g(1); g(2)
#define WRAP(s) s
#define OUTER TWO
#define SIZE 1
#define CALL g(1)
int g(int);

void f(int a, int b) {
    if (a); //~ empty-body
    if (a) NOTHING; //~ empty-body
    if (a); else g(0);
    if (a) g(0); else; //~ empty-body
    do; while (a); //~ empty-body
    while (a--);
    if (a) if (b) g(0); else g(1); //~ dangling-else
    if (a) { if (b) g(0); else g(1); }
    if (a) while (b) if (b) g(0); else g(1); //~ dangling-else
    if (a) if (b) g(0); else g(1); else g(2);
    if (a) g(0); else if (b) if (a) g(1); else g(2); //~ dangling-else
    if (a) TWO;
    if (a) { TWO; }
    if (a) ONE;
    if (a) g(0); else TWO_OF(a); //~ multistatement-macros
    while (a) OUTER;
    WHEN(a) TWO;
    GUARDED(a);
    if (a) g(5); //~ duplicated-branches
    else g(5);
    if (a) { g(5); g(6); } else { g(5); g(6); } //~ duplicated-branches
    if (a) CALL; else CALL;
    if (a) g(SIZE); else g(1); //~ duplicated-branches
    if (a) {} else {}
    if (a) return; else return; //~ duplicated-branches
    if (a) b = 1; else b = 2;
    g(a ? 1 : 1); //~ duplicated-branches
    g(a ? b : b); //~ duplicated-branches
    g(a ? SIZE : 1); //~ duplicated-branches
    g(a ? g(1) : g(1)); //~ duplicated-branches
    if (a == 1) g(3);
    else if (b) g(4);
    else if (a == 1) g(5); //~ duplicated-cond
    if (a) g(3);
    else if (g(0)) g(4);
    else if (a) g(5);
    if (a) g(3);
    else { if (a) g(4); }
}
