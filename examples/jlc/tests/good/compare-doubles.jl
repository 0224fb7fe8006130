// Also C
void compare(double a, double b) {
  int bits = 0;
  if (a < b) bits = bits + 1;
  if (a <= b) bits = bits + 10;
  if (a > b) bits = bits + 100;
  if (a >= b) bits = bits + 1000;
  if (a == b) bits = bits + 10000;
  if (a != b) bits = bits + 100000;
  printInt(bits);
}

int main() {
  double zero = 0.0;
  compare(1.5, 2.5);
  compare(2.5, 2.5);
  compare(3.5, 2.5);
  compare(zero, -zero);
  compare(zero / zero, 1.0);
  compare(zero / zero, zero / zero);
  return 0;
}
