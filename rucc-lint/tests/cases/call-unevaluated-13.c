// gcc-13 -Wformat=2 -Wnonnull
int printf(const char *, ...); unsigned long strlen(const char *);
void f(long l, char *p) {
    (void)sizeof(strlen(0)); //~ nonnull
    (void)(0 && printf("%d", l)); //~ format
    (void)(0 ? printf(p) : 0); //~ format-security
    printf("%d", l); //~ format
}
