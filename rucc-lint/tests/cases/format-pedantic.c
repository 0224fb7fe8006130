// gcc-12 -Wformat -Wformat-signedness -pedantic -std=c99
int printf(const char *, ...);
int scanf(const char *, ...);
void date(const char *) __attribute__((format(strftime, 1, 0)));
enum e { A } e;
enum negative { B = -1 } negative;
struct { unsigned bits : 3; } b;
void f(int *p, int n, unsigned u, unsigned char c, short h, char *s, _Bool t, unsigned short w) {
    printf("%zu %lld %hhd %a %lf", sizeof n, 1LL, 1, 1., 1.);
    printf("%m"); //~ format
    printf("%'d", 1); //~ format
    printf("%qd", 1LL); //~ format
    printf("%Ld", 1LL); //~ format
    printf("%1$d", 1); //~ format
    printf("%p", p); //~ format
    printf("%p", s);
    printf("%s", &c);
    printf("%u", n); //~ format
    printf("%x", 1); //~ format
    printf("%d", 1u); //~ format
    printf("%d", u); //~ format
    printf("%u %d %x %hu", c, c, w, w);
    printf("%u", h); //~ format
    printf("%x", *s); //~ format
    printf("%u", t); //~ format
    printf("%u", b.bits); //~ format
    printf("%u", (int)c);
    printf("%u", c + 1); //~ format
    printf("%hhx", n);
    printf("%c", u); //~ format
    printf("%*d", u, 1); //~ format
    printf("%d", e); //~ format
    printf("%u", e);
    printf("%u", negative); //~ format
    printf("%u", A); //~ format
    printf("%zd", sizeof n); //~ format
    printf("%lc", L'a'); //~ format
    scanf("%u", p); //~ format
    scanf("%d", &e); //~ format
    scanf("%hhd", s); //~ format
    scanf("%hhu", s); //~ format
    scanf("%hhd", &c); //~ format
    scanf("%s", &c);
    scanf("%p", &s); //~ format
    scanf("%ms", &s); //~ format
    date("%F %Ey %Od");
    date("%s"); //~ format
    date("%-d"); //~ format
    date("%5d"); //~ format
    date("%Oj"); //~ format
}
