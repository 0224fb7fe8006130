// 3:14: error: the exponent has no digits
int main() {
  double d = 1.e;
  return 0;
}
