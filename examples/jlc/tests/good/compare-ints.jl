// Also C
void compare(int a, int b) {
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
  compare(1, 2);
  compare(2, 2);
  compare(3, 2);
  compare(-1, 1);
  compare(-2147483648, 2147483647);
  return 0;
}
