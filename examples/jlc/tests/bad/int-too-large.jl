// 3:11: error: this number does not fit an int
int main() {
  int i = 2147483648;
  return 0;
}
