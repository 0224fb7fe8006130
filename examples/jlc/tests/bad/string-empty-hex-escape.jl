// 3:15: error: '\x' has no hexadecimal digits after it
int main() {
  printString("\x");
  return 0;
}
