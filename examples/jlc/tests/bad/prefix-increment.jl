// 4:3: error: expected an expression, found '++'
int main() {
  int x;
  ++x;
  return 0;
}
