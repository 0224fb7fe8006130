// gcc-14 -Wformat=2 -Wnonnull
int printf(const char *, ...); unsigned long strlen(const char *);
void f(long l, char *p) {
    (void)sizeof(strlen(0));
    (void)(0 && printf("%d", l));
    (void)(0 ? printf(p) : 0);
    printf("%d", l); //~ format
}
