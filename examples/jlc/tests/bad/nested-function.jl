// 3:8: error: expected ';', found '('
int main() {
  int f() { return 1; }
  return 0;
}
