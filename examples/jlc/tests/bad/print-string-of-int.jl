// 3:3: error: 'printString' takes one string
int main() {
  printString(1);
  return 0;
}
