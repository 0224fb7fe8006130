// gcc-12 -Wall
#define CALL g()
#define EACH(a) for (; a; a--)
void g(void);

void f(int a) {
    if (a) //~ misleading-indentation
        g();
        g();
    while (a--) //~ misleading-indentation
        g(); g();
    for (; a; a--); //~ misleading-indentation
        g();
    for (; a; a--);
    g();
    while (a--); //~ misleading-indentation
    {
    }
    if (a)
    g();
    g();
    if (a) g(); g(); //~ misleading-indentation
    g(); if (a) g(); g();
    if (a) g(); //~ misleading-indentation
           g();
    if (a) {
    } else //~ misleading-indentation
        g();
        g();
    if (a)
        g();
    else //~ misleading-indentation
        g();
        g();
    if (a) //~ misleading-indentation
	g();
        g();
    if (a)
        g();
#if 1
        g();
#endif
    if (a) //~ misleading-indentation
        g();

        /* A comment. */
        g();
    if (a) //~ misleading-indentation
        CALL;
        CALL;
        EACH(a)
        g();
        g();
    if (a) //~ misleading-indentation
        if (a > 1)
            g();
        g();
    if (a)
        g();
            g();
    while (a--)
        ;
        g();
    if (a) //~ misleading-indentation
        g();
        int b = 0; (void)b;
    if (a)
        g();
/* Further left. */
        g();
    if (a) {
    } else if (a > 1) //~ misleading-indentation
        g();
        g();
    if (a)
  g();
  g();
    if (a) //~ misleading-indentation
        g();
        out: g();
    if (a) goto out; else g(); g();
    while (a) //~ misleading-indentation
        if (a) {
        }
        g();
}
void hoisted(int a, int b) {
    if (a)
        b++;
    b = sizeof(struct { int c; });
    if (a)
        b++;
    b = sizeof(
        struct { int c; });
    while (a)
               b++;
    b = sizeof(struct { int c; });
}
