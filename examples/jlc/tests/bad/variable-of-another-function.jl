// 4:3: error: 'x' is not declared
void f(int x) {}
int main() {
  x = 1;
  return 0;
}
