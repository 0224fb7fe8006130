// 4:7: error: expected int, found double
int main() {
  int i;
  i = 1.0;
  return 0;
}
