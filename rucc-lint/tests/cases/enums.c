// gcc-12 -Wall -Wextra -Wno-unused
void use(int);
enum a { A, A2 }; enum b { B }; enum { C }; typedef enum { D } d; void g(enum a); struct { enum b m : 2; } s;
enum a result(enum b y) { return y; } //~ enum-conversion

void f(enum a x, enum b y, d z) {
    g(y); //~ enum-conversion
    g(B); //~ enum-conversion
    g(C); //~ enum-conversion
    g(D); //~ enum-conversion
    g(1);
    g(A);
    x = B; //~ enum-conversion
    x = z; //~ enum-conversion
    x = (enum a)y;
    x = s.m; //~ enum-conversion
    s.m = A;
    x = x ? A : B;
    x = y + 0;
    x |= y;
    enum a w = B; //~ enum-conversion
    use(x == y); //~ enum-compare
    use(x == B); //~ enum-compare
    use(A == B); //~ enum-compare
    use(x < C); //~ enum-compare
    use(x == D); //~ enum-compare
    use((int)x == y); //~ sign-compare
    use(s.m == A); //~ enum-compare
    use(x == A2);
}
