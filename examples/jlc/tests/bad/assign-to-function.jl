// 3:3: error: 'main' is a function, not a variable
int main() {
  main = 1;
  return 0;
}
