// gcc-12 -Wall -Wextra -Wno-unused -Wno-sign-compare
void use(int);
#define POSITIVE(x) ((x) >= 0) //~ type-limits
#define ZERO 0
#define BIG(x) ((x) > 300) //~ type-limits
#define C (*&c)
enum e { A, B }; struct { unsigned b : 3; int s : 1; enum e e : 2; } r;

void f(int i, unsigned u, unsigned char c, char sc, short s, long l, enum e e, _Bool t) {
    use(u >= 0); //~ type-limits
    use(u < 0); //~ type-limits
    use(0 > u); //~ type-limits
    use(u > 0);
    use(u <= 0);
    use(u <= -1u);
    use(u > 0xffffffff);
    use(c >= 0); //~ type-limits
    use(c < 0); //~ type-limits
    use(c == 256); //~ type-limits
    use(c != -1); //~ type-limits
    use(c <= 255); //~ type-limits
    use(c > 254);
    use(sc == 200); //~ type-limits
    use(sc > 127); //~ type-limits
    use(sc == 0x80u); //~ type-limits
    use(sc == -1u);
    use(sc < 200u);
    use(sc >= 0u);
    use(s < 40000); //~ type-limits
    use(i < 0x80000000L); //~ type-limits
    use(i > 2147483647);
    use(u > 0xffffffffL); //~ type-limits
    use((long)u < 0); //~ type-limits
    use((int)c < 0); //~ type-limits
    use((unsigned)i < 0); //~ type-limits
    use((unsigned char)i > 255); //~ type-limits
    use((c & 1) > 300);
    use((c >> 1) > 300); //~ type-limits
    use((c >> 1) >= 0); //~ type-limits
    use((i & 255) > 300);
    use(c + 1 > 300);
    use(u - 1 >= 0); //~ type-limits
    use(sizeof i >= 0);
    use((c | c) < 0); //~ type-limits
    use(c / 2 < 0); //~ type-limits
    use(e >= 0);
    use(e < 0);
    use(e >= A);
    use(u >= A); //~ type-limits
    use(r.b > 7);
    use(r.b >= 0);
    use(r.e > 3);
    use(r.e >= 0);
    use(t >= 0); //~ bool-compare
    use(t > 1); //~ bool-compare
    use(t == 2); //~ bool-compare
    use(t == 1);
    use(t < 1);
    use((i < 1) == 2); //~ bool-compare
    use((i < 1) >= 0); //~ bool-compare
    use(!i > 1); //~ bool-compare logical-not-parentheses
    use((i && l) != -1); //~ bool-compare
    use(POSITIVE(u));
    use(POSITIVE(c));
    use(u >= ZERO); //~ type-limits
    use(BIG(c));
    use(C > 300); //~ type-limits
    use(sizeof(u >= 0)); //~ type-limits
    use(0 && u >= 0); //~ type-limits
    use((i = c) > 300);
    use((c = i) > 300); //~ type-limits
    use(c++ > 300); //~ type-limits
    use((u = i) < 0); //~ type-limits
}
