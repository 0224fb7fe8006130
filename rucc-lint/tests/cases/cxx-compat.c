// gcc-12 -Wc++-compat
enum e { A }; enum o { B };
void take(int *, enum e);
int *f(void *p, enum o o) {
  int *q = p; //~ c++-compat
  q = (void *)0;
  q = (int *)p;
  p = q;
  take(p, A); //~ c++-compat
  take(q, 0); //~ c++-compat
  enum e e = 0; //~ c++-compat
  e = A;
  e = (enum e)1;
  e = e;
  e = o; //~ c++-compat
  e = q ? A : A;
  e = (0, A);
  e++; //~ c++-compat
  e |= 1; //~ c++-compat
  int class; //~ c++-compat
  class = 1; //~ c++-compat
  struct { int new; } s; //~ c++-compat
  int bool, and, wchar_t, nullptr, constexpr; //~ c++-compat
  return p; //~ c++-compat
}
struct empty {}; //~ c++-compat
char s[2] = "ab"; //~ c++-compat
