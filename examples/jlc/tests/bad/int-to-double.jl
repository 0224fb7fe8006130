// 3:14: error: expected double, found int
int main() {
  double d = 1;
  return 0;
}
