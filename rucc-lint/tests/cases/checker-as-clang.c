// clang-22 -Wall
int table[2];
int f(char *s) {
  extern int never;
  return table[ //~ char-subscripts
    s[0]];
}
