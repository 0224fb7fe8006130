// Also C
int main() {
  printString("Hello, world");
  return 0;
}
