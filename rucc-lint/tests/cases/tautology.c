// gcc-12 -Wall -Wlogical-op -Wno-unused
void use(int);
#define SAME(a, b) ((a) == (b))
#define FLAG 4
#define AND(a, b) ((a) && (b))
#define ERRNO (*p)
int n[2], g(void); enum { E = 4 };

void f(int a, int b, double d, int *p, unsigned char c, volatile int v, unsigned u, _Bool t) {
    use(a == a); //~ tautological-compare
    use(a < a); //~ tautological-compare
    use(d != d);
    use(SAME(a, a));
    use(*p == *p); //~ tautological-compare
    use(p[0] == p[0]); //~ tautological-compare
    use(n[0] == n[0]);
    use(n[a] == n[a]); //~ tautological-compare
    use(a + b == b + a); //~ tautological-compare
    use((long)a == (long)a);
    use(c == c); //~ tautological-compare
    use(v == v);
    use(g() == g());
    use(p == p); //~ tautological-compare
    use(1 == 1);
    use((a & 4) == 3); //~ tautological-compare
    use((a & 4) == 4);
    use((a & FLAG) != 1); //~ tautological-compare
    use((a | 4) == 3); //~ tautological-compare
    use((a | 4) == 7);
    use(3 == (4 & a)); //~ tautological-compare
    use((c & 4) == 3); //~ tautological-compare
    use((a & 4) == E);
    use((a & 4) > 8);
    use((a & 4) == -1); //~ tautological-compare
    use((u & 4) == 3L); //~ tautological-compare
    use(a && 4); //~ logical-op
    use(a || 2); //~ logical-op
    use(a && 1);
    use(a && FLAG); //~ logical-op
    use(a && E); //~ logical-op
    use(a < b && 4);
    use(!a && 4);
    use(p && 4); //~ logical-op
    use(t && 4); //~ logical-op
    use(4 && a);
    use(g() && 4); //~ logical-op
    use(AND(a, 4));
    use(a < 0 && a > 9); //~ logical-op
    use(a != 1 || a != 2); //~ logical-op
    use(a == 1 && a == 2); //~ logical-op
    use(a == 1 || a == 2);
    use(a < 5 || a > 3); //~ logical-op
    use(a < 5 || a >= 5); //~ logical-op
    use(a && a); //~ logical-op
    use(a || a); //~ logical-op
    use(a && !a); //~ logical-op
    use(p || !p); //~ logical-op
    use(a == 1 || a == 1); //~ logical-op
    use(a < b && a < b); //~ logical-op
    use(a == b || a != b);
    use(a > 0 && a >= 1);
    use(a == 1 && a != 2);
    use(c < 0 && c > 9);
    use(u < 1 && u > 9); //~ logical-op
    use(d < 0 && d > 9);
    use(g() && g());
    use(b && a == 1 && a == 2);
    use(ERRNO == 1 || ERRNO == 1); //~ logical-op
    use(a == FLAG || a == E); //~ logical-op
    use((a & 1) && (a & 1)); //~ logical-op
    use(a && 4 - 4);
    use(a && sizeof a); //~ logical-op
}
