// Also C
double mix(int a, double b, boolean c, double d, int e) {
  if (c == (a < e)) return b - d;
  return d - b;
}

int main() {
  printDouble(mix(1, 5.0, true, 2.0, 3));
  printDouble(mix(1, 5.0, false, 2.0, 3));
  return 0;
}
