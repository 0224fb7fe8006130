// 3:25: error: 'x' is not declared
int main() {
  if (true) int x; else x = 1;
  return 0;
}
