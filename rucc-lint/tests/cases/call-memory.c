// gcc-12 -Wall
typedef unsigned long size_t;
void *memset(void *, int, size_t), *memcpy(void *, const void *, size_t), *memchr(const void *, int, size_t);
char *strncpy(char *, const char *, size_t), *strncat(char *, const char *, size_t), *strndup(const char *, size_t);
int memcmp(const void *, const void *, size_t), strncmp(const char *, const char *, size_t);
int snprintf(char *, size_t, const char *, ...);
void bzero(void *, size_t), bcopy(const void *, void *, size_t);
struct s { int a[4]; } r;
#define ZERO 0
int a[8], one[1], grid[2][3];
char text[8], other[8], longer[9];
void f(int *p, char *s, char *t, struct s *q, void *v, char **list, int n) {
    memset(a, 0, 8); //~ memset-elt-size
    memset(&a, 0, 8); //~ memset-elt-size
    memset(r.a, 0, 4); //~ memset-elt-size
    memset(grid, 0, 2); //~ memset-elt-size
    memset(one, 0, 1); //~ memset-elt-size
    memset(text, 0, 8);
    memset(a, 0, sizeof a);
    memset(a, sizeof a, 0); //~ memset-transposed-args
    memset(a, n, ZERO); //~ memset-transposed-args
    memset(a, 1, '\0'); //~ memset-transposed-args
    memset(a, 1, 0L); //~ memset-transposed-args
    memset(a, 1, (0));
    memset(a, 1, 1 - 1);
    memset(a, 0, 0);
    memset(a, 1 - 1, 0); //~ memset-transposed-args
    memset( //~ memset-transposed-args
        a,
        1,
        0);
    memset(p, 0, sizeof p); //~ sizeof-pointer-memaccess
    memset(p, 0, (sizeof p)); //~ sizeof-pointer-memaccess
    memset(p, 0, sizeof *p);
    memset(p, 0, sizeof p * 2);
    memset(p, 0, sizeof(int *)); //~ sizeof-pointer-memaccess
    memset(p, 0, sizeof(char *));
    memset(&p, 0, sizeof p);
    memset(&r, 0, sizeof &r); //~ sizeof-pointer-memaccess
    memset((void *)q, 0, sizeof q);
    memset((char *)q, 0, sizeof q);
    memset(v, 0, sizeof v); //~ sizeof-pointer-memaccess
    memset(v, 0, sizeof(void *));
    memset(s, 0, sizeof t); //~ sizeof-pointer-memaccess
    memset(s, 0, sizeof(char *)); //~ sizeof-pointer-memaccess
    memset(list, 0, sizeof *list);
    memset(text, 0, sizeof s); //~ sizeof-pointer-memaccess
    memset(q,
        0,
        sizeof
        (q)); //~ sizeof-pointer-memaccess
    memcpy(p, a, sizeof p); //~ sizeof-pointer-memaccess
    memcpy(a, p, sizeof p); //~ sizeof-pointer-memaccess
    memcpy(v, &v, sizeof v);
    memcpy(&v, v, sizeof v);
    memcpy(s, &t, sizeof t);
    memcpy(v, q, sizeof(struct s *)); //~ sizeof-pointer-memaccess
    memcpy(v, q, sizeof(const struct s *));
    n = memcmp(q, &r, sizeof q); //~ sizeof-pointer-memaccess
    n = strncmp(s, t, sizeof t); //~ sizeof-pointer-memaccess
    n = strncmp(s, "a", sizeof(char *));
    n = strncmp(s, text, sizeof text);
    strncpy(s, t, sizeof t); //~ sizeof-pointer-memaccess
    strncpy(s, text, sizeof text);
    strncpy(other, text, sizeof text);
    strncpy(longer, text, sizeof text); //~ sizeof-pointer-memaccess
    strncpy(s, "abc", sizeof "abc"); //~ sizeof-pointer-memaccess
    strncpy(text, s, sizeof text);
    strncat(s, text, sizeof text);
    strncat(other, text, sizeof text);
    s = strndup(t, sizeof t); //~ sizeof-pointer-memaccess
    v = memchr(p, 0, sizeof p); //~ sizeof-pointer-memaccess
    snprintf(s, sizeof s, "a"); //~ sizeof-pointer-memaccess
    bzero(q, sizeof q); //~ sizeof-pointer-memaccess
    bcopy(q, v, sizeof q); //~ sizeof-pointer-memaccess
}
