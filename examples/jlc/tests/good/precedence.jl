// Also C
int main() {
  printInt(1 + 2 * 3);
  printInt((1 + 2) * 3);
  printInt(10 - 4 - 3);
  printInt(100 / 10 / 5);
  printInt(2 * 7 % 4);
  printInt(-2 * -3);
  printInt(1 - -1);
  printInt(- -4);
  if (true || false && false) printInt(1);
  if (!false && !!true) printInt(2);
  if (1 + 1 < 3 == true) printInt(3);
  return 0;
}
