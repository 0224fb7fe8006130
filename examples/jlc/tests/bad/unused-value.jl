// 3:5: error: expected void, found int
int main() {
  1 + 2;
  return 0;
}
