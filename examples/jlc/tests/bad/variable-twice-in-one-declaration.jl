// 3:10: error: 'x' is declared twice
int main() {
  int x, x;
  return 0;
}
