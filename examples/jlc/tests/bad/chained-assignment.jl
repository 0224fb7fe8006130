// 4:9: error: expected ';', found '='
int main() {
  int x, y;
  x = y = 1;
  return 0;
}
