// 3:10: error: expected boolean, found double
int main() {
  while (0.0);
  return 0;
}
