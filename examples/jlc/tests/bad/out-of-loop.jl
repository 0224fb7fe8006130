// 4:3: error: 'x' is not declared
int main() {
  while (false) int x;
  x--;
  return 0;
}
