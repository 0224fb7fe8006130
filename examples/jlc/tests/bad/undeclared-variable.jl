// 3:3: error: 'x' is not declared
int main() {
  x = 1;
  return 0;
}
