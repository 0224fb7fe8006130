// Also C
int main() {
  double x = 7.5;
  printDouble(x + 0.25 * 2.0);
  printDouble(x - 10.0);
  printDouble(x / 2.5);
  printDouble(-x);
  printDouble(1.0 / 3.0 * 30.0);
  if (0.1 + 0.2 != 0.3) printString("inexact");
  return 0;
}
