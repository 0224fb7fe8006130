// gcc-12 --check -Wimplicit-fallthrough=1
void g(void);
void f(int a) {
    switch (a) {
    case 0: g(); /*anything*/
    case 1: g(); /*FALLTHRU*/
    case -1: g(); //~ implicit-fallthrough
    default: g();
    }
}
