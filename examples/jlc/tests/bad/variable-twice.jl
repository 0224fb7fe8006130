// 5:10: error: 'x' is declared twice
int main() {
  int x;
  { int x; }
  double x;
  return 0;
}
