// 3:15: error: this " is not closed on its line
int main() {
  printString("a\
  b");
  return 0;
}
