// gcc-12 -Wall
void f(void) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-variable"
    { int a; }
#pragma GCC diagnostic pop
    int b; //~ unused-variable
}
