// 3:14: error: the number has more than one decimal point
int main() {
  double d = 1.2.3;
  return 0;
}
