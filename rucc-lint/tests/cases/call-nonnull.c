// gcc-12 -Wall
void some(int *, int *) __attribute__((nonnull(2)));
void all(int *, int, ...) __attribute__((nonnull));
void (*pointer)(int *) __attribute__((nonnull));
unsigned long strlen(const char *);
void *memcpy(void *, const void *, unsigned long);
void run(char *, ...) __attribute__((sentinel));
int execle(const char *, const char *, ...);
#define NIL ((void *)0)
int *const none = 0;
void f(int *p, int n) {
    some(0, p);
    some(p, 0); //~ nonnull
    some(p, //~ nonnull
         NIL);
    some(p, n ? p : 0); //~ nonnull
    some(p, 1 ? p : 0);
    some(p, (int *)(char *)0); //~ nonnull
    some(p, none);
    some(p, (n++, NIL));
    all(p, 0, 0);
    all(p, 0, NIL); //~ nonnull
    pointer(0); //~ nonnull
    n = strlen(0); //~ nonnull
    n = sizeof strlen(0); //~ nonnull
    n = 0 && strlen(0); //~ nonnull
    n = 1 ? 1 : strlen(0); //~ nonnull
    if (0) n = strlen(0); //~ nonnull
    memcpy(p, 0, 0); //~ nonnull
    run("a", "b"); //~ format
    run("a", 0); //~ format
    run("a", NIL);
    run(0); //~ format
    run("a",
        "b", p); //~ format
    execle("a", "b", NIL, p);
    execle("a", "b", p, NIL); //~ format
}
void copy(char *restrict, const char *restrict);
void reads(const char *restrict, const char *restrict);
void one(char *restrict, char *, ...);
int sprintf(char *restrict, const char *restrict, ...);
char *strcpy(char *restrict, const char *restrict);
struct { char a[4], *p; } r;
char *next(void);
void g(char *s, char *t) {
    copy(s, s); //~ restrict
    copy(s, t);
    copy(s + 1, s + 1); //~ restrict
    copy(s, s + 1);
    copy(0, 0);
    copy(r.a, r.a); //~ restrict
    copy(r.a, &r.a[0]);
    copy(next(), next());
    copy(
        r.p, //~ restrict
        r.p);
    copy(
        s,
        s); //~ restrict
    reads(s, s);
    reads("a", "a");
    one(s, s); //~ restrict
    one(s, t, s); //~ restrict
    one(t, s, s);
    sprintf(s, "%s", s);
    strcpy(s, s); //~ restrict
    memcpy(s, s, 4);
}
void *h(void) {
    __builtin_frame_address(0);
    return __builtin_return_address(1);
}
