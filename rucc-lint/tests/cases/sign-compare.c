// gcc-12 -Wextra -Wno-unused
void use(int);
enum e { A, B }; int abs(int); struct { unsigned b : 3; int s : 4; unsigned w : 32; } r;

void f(int i, unsigned u, unsigned char c, signed char sc, long l, unsigned long z, enum e e, unsigned short us, char *p) {
    use(i < u); //~ sign-compare
    use(c < u);
    use(sc < u); //~ sign-compare
    use(1 < u);
    use(l < u);
    use(i == z); //~ sign-compare
    use((i & 7) < u);
    use(u == -1); //~ sign-compare
    use(u < -1); //~ sign-compare
    use(i == 1u);
    use(i < 1u); //~ sign-compare
    use(i == 0x80000000); //~ sign-compare
    use(i < sizeof i); //~ sign-compare
    use(i == sizeof i);
    use(sc == 1u);
    use(sc < 1u); //~ sign-compare
    use(sc < sizeof i); //~ sign-compare
    use(sc == c);
    use(sc < (unsigned)c); //~ sign-compare
    use(i < (unsigned)c); //~ sign-compare
    use(~c == 1); //~ sign-compare
    use(~c == -2);
    use(~c == c); //~ sign-compare
    use((unsigned char)~c == 1);
    use(i ? i : u); //~ sign-compare
    use(i ? 1 : u);
    use(i ? -1 : u); //~ sign-compare
    use(i ? c : u);
    use(i ? sc : u); //~ sign-compare
    use(1 ? i : u); //~ sign-compare
    use(i ? u : i < 1);
    use(e < i); //~ sign-compare
    use(e == i); //~ sign-compare
    use(e == A);
    use(e == -1); //~ sign-compare
    use(e < u);
    use(c + c < u);
    use(c + 1 < u); //~ sign-compare
    use(c - 1 < u); //~ sign-compare
    use(c * 2 < u);
    use(c * us < u);
    use(c << 1 < u); //~ sign-compare
    use(c >> 1 < u);
    use(c >> i < u); //~ sign-compare
    use((c | 1) < u);
    use((c | c << 8) < u); //~ sign-compare
    use(c / 2 < u);
    use(i % 8 < u); //~ sign-compare
    use(c % i < u);
    use(1 << i < u); //~ sign-compare
    use(abs(i) < u);
    use(i * i < u);
    use((i ? 1 : 2) < u);
    use((i = 1) < u);
    use((int)u < u); //~ sign-compare
    use((int)c < u);
    use((long)u < z);
    use(p - p < z);
    use(r.b < u);
    use(r.s < u); //~ sign-compare
    use(r.w < i); //~ sign-compare
    use(r.b < i);
    use((i < 1) < u);
    use((i & 7) + 1 < u); //~ sign-compare
    use((i & 7) >> 1 < u);
    use((i & 7) << 1 < u);
    use(-c < u); //~ sign-compare
    use((i & c) < u);
    use(((i & 7) | 8) < u);
    use(sizeof(i < u));
    use(0 && i < u);
    use((i ? 1 : 2) + 1 < u);
    use(i < 0u); //~ type-limits
    use(i >= 0u); //~ type-limits
    use((i & 7) * 2 < u);
    use(us + 0 < u);
}
