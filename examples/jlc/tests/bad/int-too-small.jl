// 3:12: error: this number does not fit an int
int main() {
  int i = -2147483649;
  return 0;
}
