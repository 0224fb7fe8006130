// 3:14: error: expected an expression, found ')'
int main() {
  printInt(1,);
  return 0;
}
