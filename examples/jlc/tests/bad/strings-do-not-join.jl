// 3:19: error: expected ',' or ')', found '"b"'
int main() {
  printString("a" "b");
  return 0;
}
