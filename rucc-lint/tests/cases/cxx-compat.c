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
  int class; //~ c++-compat
  class = 1; //~ c++-compat
  struct { int new; } s; //~ c++-compat
  return p; //~ c++-compat
}
struct empty {}; //~ c++-compat
char s[2] = "ab"; //~ c++-compat
int alignas; //~ c++-compat
int alignof; //~ c++-compat
int bool; //~ c++-compat
int catch; //~ c++-compat
int const_cast; //~ c++-compat
int constexpr; //~ c++-compat
int decltype; //~ c++-compat
int delete; //~ c++-compat
int dynamic_cast; //~ c++-compat
int explicit; //~ c++-compat
int export; //~ c++-compat
int false; //~ c++-compat
int friend; //~ c++-compat
int mutable; //~ c++-compat
int namespace; //~ c++-compat
int noexcept; //~ c++-compat
int nullptr; //~ c++-compat
int operator; //~ c++-compat
int private; //~ c++-compat
int protected; //~ c++-compat
int public; //~ c++-compat
int reinterpret_cast; //~ c++-compat
int static_assert; //~ c++-compat
int static_cast; //~ c++-compat
int template; //~ c++-compat
int this; //~ c++-compat
int thread_local; //~ c++-compat
int throw; //~ c++-compat
int true; //~ c++-compat
int try; //~ c++-compat
int typeid; //~ c++-compat
int typename; //~ c++-compat
int using; //~ c++-compat
int virtual; //~ c++-compat
int and; //~ c++-compat
int wchar_t;
int and_eq; //~ c++-compat
int bitand; //~ c++-compat
int bitor; //~ c++-compat
int compl; //~ c++-compat
int not; //~ c++-compat
int not_eq; //~ c++-compat
int or; //~ c++-compat
int or_eq; //~ c++-compat
int xor; //~ c++-compat
int xor_eq; //~ c++-compat
