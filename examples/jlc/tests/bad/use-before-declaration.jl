// 3:12: error: 'x' is not declared
int main() {
  printInt(x);
  int x;
  return 0;
}
