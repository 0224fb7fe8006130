// gcc-12 --check -Wimplicit-fallthrough=5
void g(void);
void f(int a) {
    switch (a) {
    case 0: g(); /*anything*/ //~ implicit-fallthrough
    case 1: g(); /*FALLTHRU*/ //~ implicit-fallthrough
    case -1: g(); //~ implicit-fallthrough
    default: g();
    }
}
