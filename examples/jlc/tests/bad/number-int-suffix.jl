// 3:14: error: an int is decimal digits, and a double has a point and no suffix
int main() {
  double d = 1u;
  return 0;
}
