// 3:11: error: 'main' is a function, not a variable
int main() {
  int x = main;
  return 0;
}
