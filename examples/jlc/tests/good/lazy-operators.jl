// Also C
boolean say(int n, boolean result) {
  printInt(n);
  return result;
}

int main() {
  boolean b = say(1, false) && say(2, true);
  b = say(3, true) || say(4, true);
  b = say(5, true) && say(6, false) || say(7, true) && say(8, true);
  int zero = 0;
  if (zero != 0 && 1 / zero > 0) printInt(-1);
  while (say(9, zero < 2) && say(10, true)) zero++;
  return 0;
}
