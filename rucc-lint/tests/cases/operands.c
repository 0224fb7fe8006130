// gcc-12 -Wextra -Wpointer-arith -Wshift-overflow=2 -Wno-unused-parameter
int a = 1 << 31; //~ shift-overflow
int b = 1 << 30;
int c = -1 << 2; //~ shift-negative-value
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
  n = -1 << n; //~ shift-negative-value
  n = ~0 << 3; //~ shift-negative-value
  n = 0 ? -1 << 2 : 0;
  n = sizeof(-1 << 2);
  n = q > 0; //~ extra
  n = 0 <= q; //~ extra
  n = q < (void *)0; //~ plain
  n = (void *)0 < q; //~ plain
  n = p >= (void *)0; //~ extra
  n = q > (int *)0;
  return q == 0;
}
