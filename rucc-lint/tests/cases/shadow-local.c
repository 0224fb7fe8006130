// gcc-12 -Wshadow=local
int global;
void f(int a, int global) {
  { char a; } //~ shadow=local
  { int a; } //~ shadow=compatible-local
  typedef int t;
  { int t; } //~ shadow=compatible-local
  enum { E };
  { char E; } //~ shadow=local
}
