// gcc-12 -Wextra -std=gnu89 -Wno-unused-parameter
int a = 1 << 31;
int b = 1 << 30;
int c = -1 << 2;
unsigned d = 1u << 31;
int f(void *p, int *q, int n, void (*g)(void)) {
  p + 1;
  p++;
  p - p;
  g + 1;
  n = sizeof(void);
  n = sizeof *g;
  n = __alignof__(void);
  __extension__ (p + 1);
  &p[1]; //~ plain
  n = -1 << n;
  n = ~0 << 3;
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
