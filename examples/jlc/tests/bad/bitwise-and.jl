// 3:13: error: expected ';', found '&'
int main() {
  int x = 1 & 2;
  return 0;
}
