// gcc-12 -Wshadow=compatible-local
int global;
void f(int a, int global) {
  { char a; }
  { int a; } //~ shadow=compatible-local
  typedef int t;
  { int t; } //~ shadow=compatible-local
  enum { E };
  { char E; }
}
