// 3:11: error: '%' does not take double and double
int main() {
  if (1.0 % 2.0);
  return 0;
}
