// Also C
int main() {
  printInt(7 / 2);
  printInt(-7 / 2);
  printInt(7 / -2);
  printInt(-7 / -2);
  printInt(7 % 3);
  printInt(-7 % 3);
  printInt(7 % -3);
  printInt(-7 % -3);
  printInt(0 / 5);
  printInt(5 / -1);
  return 0;
}
