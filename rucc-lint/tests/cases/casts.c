// gcc-12 -Wcast-qual -Wcast-align=strict -Wbad-function-cast -Wextra -Wno-unused
enum e { A }; struct open; struct s { int m; };
double real(void); int one(int); void *memory(void); enum e kind(void); _Bool truth(void); long two(long, char *); int old(); int many(int, ...); void never(void) __attribute__((noreturn));

void f(const char *s, char **p, const char **q, void *v, volatile int *n, struct open *o, const int (*a)[2], char *restrict *r) {
    (char *)s; //~ cast-qual
    (void *)s; //~ cast-qual
    (const void *)s;
    (const char **)p; //~ cast-qual
    (const char *const *)p;
    (char **)q; //~ cast-qual
    (void *)q;
    (const void **)p;
    (int *)n; //~ cast-qual
    (const int *)s; //~ cast-align
    (int *)v;
    (int *)o;
    (struct open *)p;
    (struct s *)*p; //~ cast-align
    (long)s;
    (char *)"x";
    (int *)a;
    (char **)r; //~ cast-qual
    (char *)(long)s;
    (void (*)(void))never;
    (int *)one;
    (long *)0;
    (int)real(); //~ bad-function-cast
    (float)real();
    (long)one(1);
    (double)one(1); //~ bad-function-cast
    (char *)memory();
    (long)memory(); //~ bad-function-cast
    (int)kind(); //~ bad-function-cast
    (enum e)one(1); //~ bad-function-cast
    (int)truth(); //~ bad-function-cast
    (_Bool)one(1); //~ bad-function-cast
    (void)real();
    (int)(real()); //~ bad-function-cast
    (int)-real();
    (int (*)(int, int))one; //~ cast-function-type
    (void (*)(void))one;
    (unsigned (*)(unsigned))one;
    (long (*)(int))one; //~ cast-function-type
    (void (*)(int))one; //~ cast-function-type
    (int (*)())one;
    (void (*)())one; //~ cast-function-type
    (int (*)(int))old;
    (long (*)(long, void *))two;
    (long (*)(void *, char *))two; //~ cast-function-type
    (int (*)(int, int))many;
    (int (*)(void))many; //~ cast-function-type
    (int (*)(int))many;
    (int (*)(int, ...))one;
    (int (*)(enum e))one;
    (int (*)(short))one; //~ cast-function-type
    (int (*)(void))one; //~ cast-function-type
}
