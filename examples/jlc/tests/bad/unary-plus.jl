// 3:11: error: expected an expression, found '+'
int main() {
  int x = +1;
  return 0;
}
