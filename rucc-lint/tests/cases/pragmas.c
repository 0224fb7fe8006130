// gcc-12 -Wall -Wextra
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
void f(int a) {
#pragma GCC diagnostic pop
}
void g(int a, unsigned u,
       int spare) { //~ unused-parameter
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wempty-body"
    if (a < u);
#pragma GCC diagnostic pop
    if (a < u); //~ empty-body sign-compare
#pragma GCC diagnostic ignored "-Wall"
    a == 1; //~ unused-value
#pragma GCC diagnostic error "-Wconversion"
    a = u; //~ sign-conversion
}
