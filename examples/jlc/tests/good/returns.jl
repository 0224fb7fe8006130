// Also C
int sign(double x) {
  if (x < 0.0) return -1;
  else if (x > 0.0) { return 1; }
  else { { return 0; } }
}

int firstSquareOver(int n) {
  int i = 0;
  while (true) {
    if (i * i > n) return i * i;
    i++;
  }
  return -1;
}

void early(boolean stop) {
  if (stop) return;
  printString("went on");
}

int main() {
  printInt(sign(-2.0) + 10 * sign(3.0) + 100 * sign(0.0));
  printInt(firstSquareOver(50));
  early(true);
  early(false);
  return 0;
  printString("never");
}
