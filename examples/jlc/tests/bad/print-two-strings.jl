// 3:3: error: 'printString' takes one string
int main() {
  printString("a", "b");
  return 0;
}
