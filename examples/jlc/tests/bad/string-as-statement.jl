// 3:3: error: a string can only be the argument of printString
int main() {
  "a";
  return 0;
}
