// 3:12: error: a string can only be the argument of printString
int main() {
  printInt("1");
  return 0;
}
