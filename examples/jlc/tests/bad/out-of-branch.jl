// 4:3: error: 'x' is not declared
int main() {
  if (true) int x;
  x = 1;
  return 0;
}
