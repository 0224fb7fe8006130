// 3:13: error: '<' does not take boolean and int
int main() {
  if (1 < 2 < 3);
  return 0;
}
