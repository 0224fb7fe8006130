// Also C
int main() {
  printInt(0);
  printInt(-5);
  printInt(100);
  printInt(9);
  printInt(10);
  printInt(-10);
  printInt(1000000000);
  printInt(2147483647);
  printInt(-2147483648);
  printInt(- 2147483648);
  printInt(-2147483647 - 1);
  return 0;
}
