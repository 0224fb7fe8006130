// 4:7: error: expected ';', found '='
int main() {
  int x;
  (x) = 1;
  return 0;
}
