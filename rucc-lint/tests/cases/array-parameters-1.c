// gcc-12 -Warray-parameter=1
void a(int x[2]);
void a(int x[3]);
void a(int x[2]);
void a(int x[]);
void a(int *x); //~ array-parameter
void b(int *x);
void b(int x[]);
void b(int x[1]);
void b(int x[0]);
void b(int x[static 1]); //~ array-parameter
void c(int x[]);
void c(int *x);
void c(int x[4]);
void d(int x[static 2]);
void d(int x[2]);
void d(int x[static 3]); //~ array-parameter
void e(int n, int x[n]);
void e(int m, int x[m]);
void e(int n, int *x);
void e(int n, int x[]);
void e(int n, int x[3]);
void e(int n, int x[*]);
void e(int n, int x[n + 1]);
void f(int n, int *x);
void f(int n,
  int x[n]);
void f(int n, int x[*]);
void g(int n, int m, int x[n]);
void g(int n, int m, int x[m]);
void h(int n, int x[n + 1]);
void h(int n, int x[n + 1]) {}
typedef int four[4];
void i(four x);
void i(int *x); //~ array-parameter
void i(int x[4]);
void j();
void j(int x[2]);
void j(int x[3]);
void l(int n, int x[2]);
void l(int n, int x[n]);
void m(__builtin_va_list x);
void m(__builtin_va_list x);
void n(int x[2][3]);
void n(int (*x)[3]); //~ array-parameter
