int say(int n) {
  printInt(n);
  return n;
}

int digits(int a, int b, int c) { return a * 100 + b * 10 + c; }

int main() {
  printInt(say(1) - say(2) * say(3));
  printInt(digits(say(4), digits(0, 0, say(5)), say(6)));
  if (say(7) > say(8)) printInt(0);
  return 0;
}
