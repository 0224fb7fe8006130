// 3:8: error: Javalette has no use for this character
int main() {
  int a\
  b;
  return 0;
}
