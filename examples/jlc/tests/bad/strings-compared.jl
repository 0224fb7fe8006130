// 3:7: error: a string can only be the argument of printString
int main() {
  if ("a" == "a");
  return 0;
}
