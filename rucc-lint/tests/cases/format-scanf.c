// gcc-12 -Wformat=2
int scanf(const char *, ...);
int sscanf(const char *, const char *, ...);
enum e { A } e;
void f(int n, char *s, float x, const int *c, void *p, unsigned char *u) {
    sscanf(s, "%9[a-z] %*d %n %u %f %p %c %%", s, &n, &n, &x, &p, u);
    scanf("%d", n); //~ format
    scanf("%lf", &x); //~ format
    scanf("%d", c); //~ format
    scanf("%d", p); //~ format
    scanf("%d", &e); //~ format
    scanf("%s", &s); //~ format
    scanf("%s", "text"); //~ format
    scanf("%hhd %hhu", s, s);
    scanf("%p", &s);
    scanf("%p", p); //~ format
    scanf("%ms %m[a] %5mc", &s, &s, &s);
    scanf("%ms", s); //~ format
    scanf("%ms", &u);
    scanf("%md", &n); //~ format
    scanf("%as", &x);
    scanf("%[a", s); //~ format
    scanf("%[]a] %[^]%d]", s, s);
    scanf("%[]", s); //~ format
    scanf("%0d", &n); //~ format
    scanf("%05d", &n);
    scanf("%*ld"); //~ format
    scanf("%*d", &n); //~ format-extra-args
    scanf("%*n"); //~ format
    scanf("%5n", &n); //~ format
    scanf("%.2f", &x); //~ format format-extra-args
    scanf("%-d", &n); //~ format format-extra-args
    scanf("%d", (int *)0); //~ format
    scanf("%d %d", &n); //~ format
    scanf("%2$d %1$s %*d", s, &n);
    scanf("%1$d %1$d", &n); //~ format
    scanf("%2$d", &n, &n); //~ format-extra-args
    scanf("%2$d", n, &n); //~ format
    scanf("%1$*d", &n); //~ format
    scanf(s); //~ format-security
}
