// 4:3: error: 'printString' is a variable here, not a function
int main() {
  int printString;
  printString("a");
  return 0;
}
