// gcc-12 -Wall -Wno-unused-but-set-variable
#define NOTHING 0 //~ unused-value
#define CALL(x) ((x), 0) //~ unused-value
#define CHECK(x) ((x) ? 0 : g())
int g(void), pure(int) __attribute__((pure)); void h(void); struct s { int m; } s(void); char *text(void); unsigned long strlen(const char *);

void f(int a, int *p, volatile int *v, int n[2]) {
    a; //~ unused-value
    1; //~ unused-value
    a == 1; //~ unused-value
    *p++; //~ unused-value
    (void)a;
    *v;
    a, g(); //~ unused-value
    g(), a; //~ unused-value
    g(), 0; //~ unused-value
    g(), g();
    (void)a, g();
    a, a, g(); //~ unused-value
    g(), a, g(); //~ unused-value
    g() + 1, g(); //~ unused-value
    g() + 1; //~ unused-value
    a && g(); //~ unused-value
    g() && a; //~ unused-value
    g() || g(); //~ unused-value
    a && (g(), 1);
    a || (a = 1);
    (long)g();
    (int)g();
    (char *)text();
    (void *)text();
    (unsigned)g();
    (char)(a = 1);
    sizeof a; //~ unused-value
    NOTHING;
    CALL(g());
    CALL(a);
    CHECK(a);
    a ? 1 : 0; //~ unused-value
    a ? g() : 0;
    a ? h() : h();
    a ? (void)0 : (void)0;
    pure(1); //~ unused-value
    strlen("x"); //~ unused-value
    pure(g());
    s().m; //~ unused-value
    *text(); //~ unused-value
    -g(); //~ unused-value
    !g(); //~ unused-value
    g() == 0; //~ unused-value
    n[g()]; //~ unused-value
    &a; //~ unused-value
    g; //~ unused-value
    "x"; //~ unused-value
    (void)0;
    __builtin_expect(g(), 0);
    *v + 1; //~ unused-value
    (g());
    0 && g(); //~ unused-value
    1 ? 0 : g(); //~ unused-value
    __builtin_constant_p(a); //~ unused-value
    for (a; g(); a + 1) h(); //~ unused-value
    ({ a; });
    ({ g(); a; });
    a = ({ a; a; }); //~ unused-value
    a = (1, 2); //~ unused-value
    a = sizeof(a, 1); //~ unused-value
    (struct s){1}; //~ unused-value
}
