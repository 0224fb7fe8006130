// gcc-12 -Wformat=2
int printf(const char *, ...);
int vprintf(const char *, __builtin_va_list);
enum e { A };
struct bits { unsigned long narrow : 3, wide : 40; long long half : 32; } b;
void types(long n, char *s, double d, unsigned long z, unsigned u, enum e e, float x, _Bool t) {
    printf("%ld %s %f %zu %d %u %x %lf %c %hhd", n, s, d, z, u, e, t, x, 'a', 1);
    printf("%d", n); //~ format
    printf("%lld", n); //~ format
    printf("%zd %td %jd", z, z, n);
    printf("%Lf", d); //~ format
    printf("%f", 1); //~ format
    printf("%s", (void *)s); //~ format
    printf("%s %s", (unsigned char *)s, (const signed char *)s);
    printf("%s", (volatile char *)s);
    printf("%s", &s); //~ format
    printf("%s", 0); //~ format
    printf("%p %p %p", s, &s, types);
    printf("%p", 0); //~ format
    printf("%n", &u);
    printf("%n", (const int *)s); //~ format
    printf("%n", (int *)0); //~ format
    printf("%hhn", s);
    printf("%ls %lc", L"a", L'a');
    printf("%ls", s); //~ format
    printf("%lu", b.narrow); //~ format
    printf("%lu", b.wide); //~ format
    printf("%llu", b.wide); //~ format
    printf("%d %d", b.narrow, b.half);
    printf("%d", b); //~ format
    printf("%f", (_Float64)1); //~ format
    printf("%*d %.*s", u, 1, 1, s);
    printf("%*d", n, 1); //~ format
    printf("%.*s", z, s); //~ format
}
void counts(char *s, __builtin_va_list list) {
    printf("%s %s", s); //~ format
    printf("%s", s, s); //~ format-extra-args
    printf("%*d"); //~ format
    printf(""); //~ format-zero-length
    printf("", 1); //~ format-zero-length
    printf("a\0b"); //~ format-contains-nul
    printf("a\0%d", 1); //~ format-contains-nul format-extra-args
    printf("%d\0", 1); //~ format-contains-nul
    printf("%y", 1); //~ format format-extra-args
    printf("%y %s", s); //~ format
    printf("%"); //~ format
    printf("%l", 1); //~ format format-extra-args
    printf("%5%"); //~ format
    printf("%-%d", 1); //~ format
    printf("%hs", s); //~ format
    printf("%hs %d", s, s); //~ format
    printf("%llld", 1); //~ format format-extra-args
    printf("%m");
    vprintf("%d %s", list);
    vprintf("%y", list); //~ format
    vprintf(s, list);
    printf(s); //~ format-security
    printf(s, 1); //~ format-nonliteral
    printf(0); //~ nonnull
    printf((char *)L"a"); //~ format
}
void flags(char *s) {
    printf("%#s", s); //~ format
    printf("%--d", 1); //~ format
    printf("% +d", 1); //~ format
    printf("%-05d", 1); //~ format
    printf("%05.2d", 1); //~ format
    printf("%05.2f %.f", 1., 1.);
    printf("%.2c", 1); //~ format
    printf("%+u", 1); //~ format
    printf("%08p", s); //~ format
    printf("%'d %Id", 1, 1);
    printf("%.-1d", 1); //~ format format-extra-args
}
void positions(char *s) {
    printf("%2$d %1$s %1$s", s, 1);
    printf("%2$d %1$s", 1, s); //~ format
    printf("%1$d %d", 1, 1); //~ format
    printf("%d %1$d", 1, 1); //~ format
    printf("%2$d", 1, 1); //~ format
    printf("%1$d", 1, 1); //~ format-extra-args
    printf("%3$d", 1, 1); //~ format
    printf("%0$d", 1); //~ format
    printf("%1$*2$d %m", 1, 1);
    printf("%1$*d", 1, 1); //~ format
    printf("%*1$d", 1, 1); //~ format
    printf("%1$m", 1); //~ format
}
static const char text[] = "%s", cut[2] = "%d", roomy[9] = "%d";
static const char *const pointer = "%s";
static char changing[] = "%s";
const char *tr(const char *) __attribute__((format_arg(1)));
const char *plural(const char *, const char *, int) __attribute__((format_arg(1), format_arg(2)));
char *gettext(const char *);
void sources(int n, char *s) {
    const char local[] = "%s";
    printf(text, n); //~ format
    printf(local, n); //~ format
    printf(cut, n); //~ format
    printf(roomy, n);
    printf(pointer, n); //~ format-nonliteral
    printf(changing, n); //~ format-nonliteral
    printf(&"x%ld"[1], n); //~ format
    printf("%s%d" + 2, n);
    printf("%s" + n, n); //~ format-nonliteral
    printf("%s" + 5, n); //~ format-nonliteral
    printf(n ? "%d" : "%s", n); //~ format
    printf(n ? "%d" : "none", n);
    printf(n ? "a" : "b", n); //~ format-extra-args
    printf(n ? "" : "b");
    printf(n ? s : "%d", n); //~ format-nonliteral
    printf(n ? s : "b"); //~ format-security
    printf(1 ? "%d" : "%s", n);
    printf(n ? "%d" : 0, n); //~ nonnull
    printf(tr("%s"), n); //~ format
    printf(tr(s), n); //~ format-nonliteral
    printf(plural("one", "%d", n), n);
    printf(plural("%d", "%s", n), n); //~ format
    printf(gettext("%s"), n); //~ format
    printf((n++, "%s"), n); //~ format-nonliteral
    printf((const char *)(void *)"%s", n); //~ format
    (void)sizeof(printf("%s", n)); //~ format
    if (0) printf("%s", n); //~ format
    0 && printf("%s", n); //~ format
}
typedef void logger(int, const char *, ...) __attribute__((format(printf, 2, 3)));
typedef void (*hook)(const char *, ...) __attribute__((__format__(__printf__, 1, 2)));
struct sink { void (*say)(const char *, ...) __attribute__((format(gnu_printf, 1, 2))); hook hooks[2]; };
void (__attribute__((format(printf, 1, 2))) *inner)(const char *, ...);
logger note;
__typeof__(note) copy;
hook fetch(void);
void carriers(struct sink *sink, logger *log, hook h, void (*plain)(const char *, ...)) {
    sink->say("%s", 1); //~ format
    (*sink->say)("%s", 1); //~ format
    sink->hooks[1]("%s", 1); //~ format
    log(0, "%s", 1); //~ format
    note(0, "%s", 1); //~ format
    h("%s", 1); //~ format
    inner("%s", 1); //~ format
    fetch()("%s", 1); //~ format
    ((hook)plain)("%s", 1); //~ format
    plain("%s", 1);
    __builtin_snprintf(0, 0, "%s", 1); //~ format
}
