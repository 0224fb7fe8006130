// 3:3: error: 'x' is not declared
int main() {
  x();
  return 0;
}
