// 3:10: error: outside strings and comments a program is ASCII, and never UTF-16
int main() {
  int café;
  return 0;
}
