// 5:3: error: 'f' is a variable here, not a function
void f() {}
int main() {
  int f;
  f();
  return 0;
}
