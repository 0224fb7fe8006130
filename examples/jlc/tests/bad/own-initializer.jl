// 3:11: error: 'x' is not declared
int main() {
  int x = x;
  return 0;
}
