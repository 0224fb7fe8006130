// gcc-12 -Wformat=2
int printf(const char *, ...); int scanf(const char *, ...);
#define SAY printf(*all)
void f(char **all, double x) {
    SAY; //~ format-security
    scanf("%*llg", &x); //~ format
    printf("%jm", x); //~ format
    printf("%y", x); //~ format format-extra-args
}
