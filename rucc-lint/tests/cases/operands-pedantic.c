// gcc-12 -pedantic
int b = 1 << 30;
unsigned d = 1u << 31;
int f(void *p, int *q, int n, void (*g)(void)) {
  p + 1; //~ pointer-arith
  p++; //~ pointer-arith
  p - p; //~ pointer-arith
  g + 1; //~ pointer-arith
  n = sizeof(void); //~ pointer-arith
  n = sizeof *g; //~ pointer-arith
  n = __alignof__(void); //~ pointer-arith
  __extension__ (p + 1);
  &p[1]; //~ plain pointer-arith
  n = -1 << n;
  n = ~0 << 3;
  n = 0 ? -1 << 2 : 0;
  n = sizeof(-1 << 2);
  n = q > 0; //~ pedantic
  n = 0 <= q; //~ pedantic
  n = q < (void *)0; //~ plain
  n = (void *)0 < q; //~ plain
  n = p >= (void *)0;
  n = q > (int *)0;
  return q == 0;
}
