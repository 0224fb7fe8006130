int main() {
  int i;
  double d;
  boolean b;
  printInt(i);
  printDouble(d);
  if (!b) printString("false");
  while (i < 2) {
    int fresh;
    printInt(fresh);
    fresh = 9;
    i++;
  }
  return 0;
}
