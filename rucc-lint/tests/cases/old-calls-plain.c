// gcc-12 -std=gnu89 -Wchar-subscripts -Wno-unused-parameter
void *realloc();
int table[9];
#define GROW(p) realloc(p, \
  size) //~ builtin-declaration-mismatch
#define AT(x) table[x] //~ char-subscripts
int f(p, size, s, c,
  untyped)
  char *p, *s, c; int size;
{
  GROW(p);
  realloc(p, 6); //~ builtin-declaration-mismatch
  realloc(p, 6ul);
  realloc(p,
    size + 1); //~ builtin-declaration-mismatch
  return AT(s[0]) //~ char-subscripts
    + AT(c);
}
char *malloc(); //~ builtin-declaration-mismatch
void *g(int n) { return malloc(n); }
