// Also C
int main() {
  int x = 1;
  {
    double x = 2.5;
    { boolean x = true; if (x) printString("inner"); }
    printDouble(x);
  }
  printInt(x);
  return 0;
}
